use std::sync::Arc;

use majlis_engine::{CallContext, Effect};
use majlis_typeset::ChartKind;
use majlis_workspace::Remake;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::Desk;
use crate::typed::{Outcome, TypedTool};

/// Draw a .png from a Markdown table: labels first, then a column for each series.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DrawChart {
    path: String,
    #[schemars(with = "String", extend("enum" = ["bar", "stacked", "line", "pie", "scatter"]))]
    kind: Kind,
    title: String,
    table: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Bar,
    Stacked,
    Line,
    Pie,
    Scatter,
}

impl TypedTool for DrawChart {
    const NAME: &'static str = "draw_chart";
    const EFFECT: Effect = Effect::Changes;

    async fn run(self, desk: &Arc<Desk>, _: &CallContext) -> Outcome {
        let Self { path, kind, title, table } = self;
        if !path.to_lowercase().ends_with(".png") {
            return Err("`path` must end in .png.".into());
        }
        let kind = match kind {
            Kind::Bar => ChartKind::Bar,
            Kind::Stacked => ChartKind::StackedBar,
            Kind::Line => ChartKind::Line,
            Kind::Pie => ChartKind::Pie,
            Kind::Scatter => ChartKind::Scatter,
        };
        let chart = tokio::task::spawn_blocking(move || majlis_typeset::chart(kind, &title, &table)).await??;
        desk.remake(path, Remake::Whole, move |_| Ok((chart.bytes, chart.notes.join(" ")))).await
    }
}
