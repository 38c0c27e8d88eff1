//! Each format says how a turn is written and how a reply is read. All else is shared.

mod anthropic;
mod chat;
pub(crate) mod gemini;
mod ollama;
mod responses;

use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_engine::{Image, ToolSpec};
use majlis_protocol::{ModelFacts, ToolCall, Usage, WireFormat};
use serde_json::{Value, json};

use crate::failure::{Class, Failure};
use crate::presets::Quirks;

/// Said in the user's place, where a format has no room for a picture in a tool's result.
const PICTURES_FOLLOW: &str = "[From Majlis, not the user] The pictures from the results above.";

pub(crate) trait Wire: Sync {
    /// Relative to the base address.
    fn path(&self, model: &str) -> String;

    fn opening(&self, target: &Target, system: &str, tools: &[ToolSpec]) -> Opening;

    fn user(&self, target: &Target, text: &str, images: &[Image], follows_input: bool) -> Vec<Value>;

    /// A reply, and the results of its calls.
    fn step(&self, target: &Target, step: &Step) -> Vec<Value>;

    /// The fields that may differ from one request to the next.
    fn closing(&self, target: &Target, max_output: Option<u64>) -> Value;

    fn decoder(&self) -> Box<dyn Decoder>;
}

pub(crate) fn of(format: WireFormat) -> &'static dyn Wire {
    match format {
        WireFormat::Chat => &chat::Chat,
        WireFormat::Responses => &responses::Responses,
        WireFormat::Anthropic => &anthropic::Anthropic,
        WireFormat::Gemini => &gemini::Gemini,
        WireFormat::Ollama => &ollama::Ollama,
    }
}

pub(crate) struct Target {
    pub model: String,
    pub quirks: Quirks,
    pub facts: ModelFacts,
}

pub(crate) struct Opening {
    pub fields: Value,
    /// The name of the history's array, and its first items.
    pub array: &'static str,
    pub items: Vec<Value>,
}

pub(crate) struct Step<'a> {
    pub text: &'a str,
    pub reasoning: &'a str,
    /// What this model's decoder kept of the reply, if it is this model's.
    pub replay: Option<&'a Value>,
    pub outcomes: Vec<Outcome<'a>>,
}

pub(crate) struct Outcome<'a> {
    pub call: &'a ToolCall,
    pub text: &'a str,
    pub failed: bool,
    pub images: &'a [Image],
}

impl Step<'_> {
    fn images(&self) -> Vec<Image> {
        self.outcomes.iter().flat_map(|outcome| outcome.images).cloned().collect()
    }
}

impl Outcome<'_> {
    /// Servers parse earlier calls too, and one broken call would fail every later request.
    fn arguments(&self) -> Value {
        serde_json::from_str(&self.call.arguments).ok().filter(Value::is_object).unwrap_or_else(|| json!({}))
    }

    fn arguments_text(&self) -> String {
        if self.arguments() == json!({}) { "{}".into() } else { self.call.arguments.clone() }
    }

    /// A name that a model made up may hold what no provider takes back.
    fn tool(&self) -> &str {
        if is_plain(&self.call.tool, 64) { &self.call.tool } else { "unknown_tool" }
    }

    /// The call's id if it `fits` this provider, or else nine letters and digits made from it.
    fn id(&self, fits: impl Fn(&str) -> bool) -> String {
        let hashed = || format!("{:09x}", xxhash_rust::xxh3::xxh3_64(self.call.id.as_bytes()) >> 28);
        if fits(&self.call.id) { self.call.id.clone() } else { hashed() }
    }
}

pub(crate) trait Decoder: Send {
    /// Takes one event's data.
    fn feed(&mut self, data: &str, draft: &mut Draft) -> Result<(), Failure>;
}

/// A reply as it comes in.
#[derive(Default)]
pub(crate) struct Draft {
    /// Text and reasoning since they were last passed on.
    pub text: String,
    pub reasoning: String,
    pub calls: Vec<ToolCall>,
    pub usage: Option<Usage>,
    pub replay: Option<Value>,
    /// Set once the reply is complete, though its usage may still be to come.
    pub end: Option<End>,
    /// Nothing more will come.
    pub is_closed: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum End {
    Whole,
    /// At the output limit.
    Truncated,
}

fn parse<T: serde::de::DeserializeOwned>(data: &str) -> Result<T, Failure> {
    serde_json::from_str(data)
        .map_err(|cause| Failure::new(Class::Address, format!("its reply cannot be read: {cause}")))
}

pub(crate) fn is_plain(name: &str, longest: usize) -> bool {
    (1..=longest).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte))
}

fn base64(image: &Image) -> String {
    BASE64_STANDARD.encode(&image.bytes)
}

fn data_url(image: &Image) -> String {
    format!("data:{};base64,{}", image.mime, base64(image))
}

/// Sets a field, unless its list is empty.
fn set_list(object: &mut Value, name: &str, list: impl Iterator<Item = Value>) {
    let list: Vec<_> = list.collect();
    if !list.is_empty() {
        object[name] = list.into();
    }
}

pub(crate) fn items(array: &Value) -> impl Iterator<Item = &Value> {
    array.as_array().into_iter().flatten()
}

pub(crate) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn count(value: &Value) -> u64 {
    value.as_u64().unwrap_or(0)
}
