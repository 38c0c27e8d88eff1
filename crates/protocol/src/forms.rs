use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Values by name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Values(
    #[ts(type = "Record<string, string | number | boolean | Array<string>>")]
    pub  serde_json::Map<String, serde_json::Value>,
);

/// One thing that a connector asks the user for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct FormField {
    pub name: String,
    pub title: String,
    pub description: String,
    pub is_required: bool,
    pub input: FormInput,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum FormInput {
    Text {
        default: Option<String>,
    },
    Number {
        default: Option<f64>,
        is_whole: bool,
        least: Option<f64>,
        most: Option<f64>,
    },
    Switch {
        default: Option<bool>,
    },
    /// Each option is a value and its label. With `takes_several`, the answer is a list.
    Choice {
        options: Vec<(String, String)>,
        default: Vec<String>,
        takes_several: bool,
    },
}
