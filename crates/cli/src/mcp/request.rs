//! Requests to a connector that the user types, which are their own consent.

use std::pin::pin;

use async_trait::async_trait;
use clap::Subcommand;
use console::Style;
use majlis_app::App;
use majlis_app::mcp::{Call, CallError, Caller, Content, Inquiry, Reply, Target};
use majlis_protocol::{Activity, Problem, Values};
use tokio::sync::Mutex;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio_util::sync::CancellationToken;

use super::id_of;
use crate::form::{Form, Step};
use crate::keyboard::{Signals, is_attended, typed_lines};
use crate::output::{self, Output};
use crate::transcript::progress_line;

#[derive(Subcommand)]
pub enum Request {
    /// Call a connector's tool yourself.
    Call {
        /// The connector, as `majlis mcp list` names it.
        name: String,
        /// The tool, by the server's own name for it.
        tool: String,
        /// Its arguments, as one object.
        #[arg(value_name = "JSON", default_value = "{}", value_parser = values)]
        arguments: Values,
        /// The answer to a question that the connector asks. With neither this nor a terminal, it is declined.
        #[arg(long, value_name = "JSON", value_parser = values)]
        answer: Option<Values>,
    },
    /// List a connector's resources.
    Resources {
        /// The connector, as `majlis mcp list` names it.
        name: String,
    },
    /// Print a resource.
    Read {
        /// The connector, as `majlis mcp list` names it.
        name: String,
        /// The resource, as `majlis mcp resources` lists it.
        uri: String,
    },
    /// Print one of a connector's prompts, or list them.
    Prompt {
        /// The connector, as `majlis mcp list` names it.
        name: String,
        /// The prompt to print.
        prompt: Option<String>,
        /// Its arguments, as one object.
        #[arg(value_name = "JSON", default_value = "{}", value_parser = values)]
        arguments: Values,
    },
}

fn values(text: &str) -> Result<Values, String> {
    serde_json::from_str(text).map_err(|cause| format!("it must be one JSON object ({cause})"))
}

impl Request {
    pub async fn perform(&self, app: &App, output: Output) -> Result<bool, Problem> {
        let (Self::Call { name, .. } | Self::Resources { name } | Self::Read { name, .. } | Self::Prompt { name, .. }) =
            self;
        let target = app.hub().target(&id_of(app, name)?)?;
        let answer = if let Self::Call { answer, .. } = self { answer.clone() } else { None };
        let user = User { connector: target.name.clone(), answer, typed: Mutex::default() };
        let (stop, mut signals) = (CancellationToken::new(), Signals::listen().map_err(Problem::storage)?);
        let mut request = pin!(self.make(app, &target, app.call_by(&user, &stop)?, output));
        loop {
            tokio::select! {
                outcome = &mut request => return outcome.map_err(|error| error.into_problem(&target)),
                () = signals.next() => stop.cancel(),
            }
        }
    }

    async fn make(&self, app: &App, target: &Target, call: Call<'_>, output: Output) -> Result<bool, CallError> {
        let hub = app.hub();
        let content = match self {
            Self::Call { tool, arguments, .. } => hub.call_tool(target, tool, arguments.0.clone().into(), call).await?,
            Self::Read { uri, .. } => hub.read_resource(target, uri, call).await?,
            Self::Prompt { prompt: Some(prompt), arguments, .. } => {
                hub.prompt(target, prompt, arguments.clone(), call).await?
            }
            Self::Prompt { prompt: None, .. } => {
                let prompts = hub.connector(&target.id)?.prompts;
                let lines = prompts.iter().map(|prompt| {
                    let arguments: Vec<_> = prompt.arguments.iter().map(|it| it.name.as_str()).collect();
                    format!("{}({})  {}", prompt.name, arguments.join(", "), prompt.description)
                });
                output.result(&prompts, |_| lines);
                return Ok(true);
            }
            Self::Resources { .. } => {
                let resources = hub.resources(target, call).await?;
                output.result(&resources, |_| resources.iter().map(ToString::to_string));
                return Ok(true);
            }
        };
        let Content { text, pictures, is_error, .. } = &content;
        let notes = pictures.iter().map(|picture| format!("[A picture, as {}. --json gives its bytes.]", picture.mime));
        output.result(&content, |_| [text.clone()].into_iter().chain(notes));
        Ok(!is_error)
    }
}

struct User {
    connector: String,
    answer: Option<Values>,
    /// The keyboard is read only once there is a question.
    typed: Mutex<Option<UnboundedReceiver<String>>>,
}

#[async_trait]
impl Caller for User {
    fn progress(&self, progress: Activity) {
        progress_line(&progress).iter().for_each(|line| output::progress(line, Style::new().dim()));
    }

    async fn ask(&self, Inquiry { message, fields, url }: &Inquiry) -> Reply {
        if !is_attended() || self.answer.is_some() {
            let page = url.as_deref().unwrap_or_default();
            output::progress(format!("{} asks: {message} {page}", self.connector).trim_end(), Style::new().dim());
            return self.answer.clone().map_or(Reply::Decline, Reply::Accept);
        }
        let (mut form, mut typed) =
            (Form::new(&self.connector, message, fields, url.as_deref()), self.typed.lock().await);
        loop {
            output::progress(&form.prompt(), Style::new().bold());
            match typed.get_or_insert_with(typed_lines).recv().await.map(|line| form.take(&line)) {
                Some(Step::Next) => {}
                Some(Step::Filled(values)) => return Reply::Accept(values),
                Some(Step::Declined) => return Reply::Decline,
                None => return Reply::Cancel,
            }
        }
    }
}
