use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Problem;

/// The `base_url` of a model that Majlis itself runs on this computer.
pub const ON_THIS_COMPUTER: &str = "local";

/// Which model does what.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Models {
    pub main: Option<ModelSettings>,
    /// Tried in order when the main model cannot answer.
    pub fallbacks: Vec<ModelSettings>,
    /// For titles and summaries.
    pub cheap: Option<ModelSettings>,
    /// For `generate_image`, which is offered only if there is one.
    pub picture: Option<ModelSettings>,
    /// For searching by meaning. With none, a model on this computer is used.
    pub embedding: Option<ModelSettings>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Main,
    /// Goes to the end of the fallbacks.
    Fallback,
    Cheap,
    Picture,
    Embedding,
}

impl Models {
    pub fn all(&self) -> impl Iterator<Item = &ModelSettings> {
        self.with_roles().map(|(_, model)| model)
    }

    pub fn with_roles(&self) -> impl Iterator<Item = (Role, &ModelSettings)> {
        let roles = [
            (Role::Main, self.main.as_slice()),
            (Role::Fallback, &self.fallbacks),
            (Role::Cheap, self.cheap.as_slice()),
            (Role::Picture, self.picture.as_slice()),
            (Role::Embedding, self.embedding.as_slice()),
        ];
        roles.into_iter().flat_map(|(role, models)| models.iter().map(move |model| (role, model)))
    }

    /// A model of `None` clears the role.
    pub fn assign(&mut self, role: Role, model: Option<ModelSettings>) {
        match (role, model) {
            (Role::Main, model) => self.main = model,
            (Role::Cheap, model) => self.cheap = model,
            (Role::Picture, model) => self.picture = model,
            (Role::Embedding, model) => self.embedding = model,
            (Role::Fallback, None) => self.fallbacks.clear(),
            (Role::Fallback, Some(model)) => {
                self.fallbacks.retain(|other| !other.is(&model));
                self.fallbacks
                    .extend(Some(model).filter(|model| self.main.as_ref().is_none_or(|main| !main.is(model))));
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct ModelSettings {
    /// The address that the provider's SDK takes, such as `https://api.deepseek.com`, or `local`.
    pub base_url: String,
    /// When absent, that of the provider at this address, or else `chat`.
    pub api: Option<WireFormat>,
    /// For a `local` model, its id or the path of a GGUF file.
    pub name: String,
    /// In tokens. This and `price` override what the provider or the catalogue says.
    pub context_window: Option<u64>,
    pub price: Option<Price>,
}

impl ModelSettings {
    /// It is reached at a web address, with the keys that are stored for that.
    pub fn has_address(&self) -> bool {
        ![ON_THIS_COMPUTER, crate::AT_THE_TEAM].contains(&self.base_url.as_str())
    }

    /// The same model, whatever is overridden.
    pub fn is(&self, other: &Self) -> bool {
        (&self.base_url, &self.name) == (&other.base_url, &other.name)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum WireFormat {
    /// OpenAI's Chat Completions, which most other providers also speak.
    #[default]
    Chat,
    /// OpenAI's Responses.
    Responses,
    Anthropic,
    Gemini,
    Ollama,
}

/// US dollars for a million tokens. A cache price that is absent counts as the input price.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Price {
    pub input: f64,
    pub output: f64,
    pub cache_read: Option<f64>,
    pub cache_write: Option<f64>,
}

/// What the provider or the catalogue says of a model. What neither says is absent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct ModelFacts {
    pub name: String,
    pub context_window: Option<u64>,
    pub max_output: Option<u64>,
    pub price: Option<Price>,
    /// A model that cannot call tools cannot do tasks.
    pub calls_tools: Option<bool>,
    pub reasons: Option<bool>,
}

/// A place to get a model from.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Provider {
    pub name: String,
    /// `{resource}` in it stands for a part that the user must fill in.
    pub base_url: String,
    pub api: WireFormat,
    /// It is a server running on this computer, and needs no key.
    pub local: bool,
    /// The environment variable in which a key for it was found.
    pub key_variable: Option<String>,
}

/// An address that a model is set up at, or that keys are stored for.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Account {
    /// The provider's name, or else the host.
    pub name: String,
    pub base_url: String,
    /// In the order in which they are tried.
    pub keys: Vec<KeyInfo>,
}

/// All that a client ever learns of a stored key.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct KeyInfo {
    pub id: String,
    /// Its last characters.
    pub end: String,
    pub state: KeyState,
}

/// What this process has seen of a key. It is never stored.
#[derive(Clone, Debug, Default, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum KeyState {
    #[default]
    Untried,
    Working,
    /// It hit a limit or ran out of credit, and other keys come first for this long.
    Cooling {
        seconds: u32,
        problem: Problem,
    },
    Refused,
}

/// A move to another key or model.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Switch {
    /// Why the one before was left.
    pub cause: Problem,
    pub model: String,
    /// The end of the new key, when the model stayed the same.
    pub key_end: Option<String>,
}

/// The models that Majlis can download and run itself.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LocalOffer {
    pub models: Vec<LocalModel>,
    pub memory_bytes: u64,
    /// Whether `llama-server` is installed. Without it, a model can be downloaded but not run.
    pub can_run: bool,
    /// The command that installs it on this system.
    pub install_command: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct LocalModel {
    /// `OWNER/REPOSITORY/FILE` on huggingface.co.
    pub id: String,
    pub name: String,
    /// Approximate until it is downloaded.
    pub bytes: u64,
    /// More than zero for a download that can be resumed.
    pub downloaded: u64,
    pub is_ready: bool,
    pub is_downloading: bool,
    pub fits: bool,
    /// The best that fits this computer's memory.
    pub recommended: bool,
}

/// One line of a check-up.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Finding {
    pub subject: Subject,
    /// Which one, where there are several: a path, or a model and the end of its key.
    pub name: String,
    /// Absent if all is well.
    pub problem: Option<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Data,
    Settings,
    Vault,
    Sandbox,
    Connector,
    Model,
}
