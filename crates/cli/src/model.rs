use clap::{Args, Subcommand, ValueEnum, value_parser};
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{KeySource, ModelFacts, ModelSettings, Price, Problem, Provider, Role, RoomId, WireFormat};

use crate::key::{ask_key, key_in};
use crate::output::Output;
use crate::settings;

#[derive(Subcommand)]
pub enum Model {
    /// List the model servers on this computer, and the hosted providers.
    Find,
    /// List a provider's models, with their windows and prices.
    List {
        #[command(flatten)]
        address: Address,
    },
    /// Test a model, and save it. Its key is read from MAJLIS_API_KEY or asked for, and goes in the vault.
    Set {
        #[command(flatten)]
        address: Address,
        /// A model that `majlis model list` shows.
        #[arg(long, value_name = "NAME")]
        model: String,
        /// What it is used for.
        #[arg(long, value_enum, default_value_t = Job::Main)]
        role: Job,
        /// Use it in this room alone, from its next run on. It is not tested.
        #[arg(long, value_name = "ID", conflicts_with = "role")]
        room: Option<String>,
        /// Its context window in tokens [default: what the provider says].
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
        context_window: Option<u64>,
        /// US dollars a million tokens [default: what the provider says].
        #[arg(long, value_name = "INPUT,OUTPUT[,CACHE_READ[,CACHE_WRITE]]", value_parser = parse_price)]
        price: Option<Price>,
    },
    /// Take a role's model away. Its keys stay.
    Remove {
        /// The role to take it from.
        #[arg(long, value_enum, default_value_t = Job::Main)]
        role: Job,
        /// Of the fallbacks, only this one.
        #[arg(long, value_name = "NAME")]
        model: Option<String>,
        /// Return this room to the main model.
        #[arg(long, value_name = "ID", conflicts_with_all = ["role", "model"])]
        room: Option<String>,
    },
}

#[derive(Args)]
pub struct Address {
    /// A provider that `majlis model find` lists.
    #[arg(long, value_name = "NAME", required_unless_present = "base_url", conflicts_with = "base_url")]
    provider: Option<String>,
    /// The address that the provider's SDK takes, or `local` for a GGUF file that Majlis runs itself.
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// Its wire format [default: the provider's own, or chat].
    #[arg(long, value_enum)]
    api: Option<Wire>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Wire {
    Chat,
    Responses,
    Anthropic,
    Gemini,
    Ollama,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Job {
    /// Does the tasks.
    Main,
    /// Tried, in the order added, when the main model cannot answer.
    Fallback,
    /// For titles and summaries.
    Cheap,
    /// For making pictures.
    Picture,
    /// For searching by meaning, in place of the model on this computer.
    Embedding,
}

impl Model {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        match self {
            Self::Find => {
                output.result(&app.find_providers().await?, |found| found.iter().map(provider_line).collect::<Vec<_>>())
            }
            Self::List { address } => {
                let (base_url, api, key) = address.resolve(app).await?;
                output.result(&app.list_models(base_url, api, key).await?, |models| {
                    models.iter().map(facts_line).collect::<Vec<_>>()
                });
            }
            Self::Set { address, model, role, room, context_window, price } => {
                let (base_url, api, key) = address.resolve(app).await?;
                let model = ModelSettings { base_url, api, name: model, context_window, price };
                if let Some(room) = room {
                    if let KeySource::Typed { key } = key {
                        app.add_key(model.base_url.clone(), key).await?;
                    }
                    output.result(&app.set_room_model(RoomId(room), Some(model)).await?, |_| []);
                    return Ok(());
                }
                let overview = match app.connect_model(role.into(), model.clone(), key).await {
                    Err(Problem::KeyRefused { host, .. }) if console::user_attended_stderr() => {
                        app.connect_model(role.into(), model, KeySource::Typed { key: ask_key(&host)? }).await
                    }
                    other => other,
                };
                output.result(&overview?, settings::describe);
            }
            Self::Remove { room: Some(room), .. } => {
                output.result(&app.set_room_model(RoomId(room), None).await?, |_| [])
            }
            Self::Remove { role, model, .. } => {
                let mut models = app.overview().await?.settings.models;
                match model {
                    Some(name) => models.fallbacks.retain(|fallback| fallback.name != name),
                    None => models.assign(role.into(), None),
                }
                output.result(&app.set_models(models).await?, settings::describe);
            }
        }
        Ok(())
    }
}

impl Address {
    pub async fn resolve(self, app: &App) -> Result<(String, Option<WireFormat>, KeySource), Problem> {
        let (api, key) = (self.api.map(WireFormat::from), key_in("MAJLIS_API_KEY"));
        let Some(name) = self.provider else { return Ok((self.base_url.unwrap_or_default(), api, key)) };
        let found = app.find_providers().await?.into_iter().find(|provider| provider.name.eq_ignore_ascii_case(&name));
        let provider =
            found.ok_or_else(|| Problem::file(&name, "`majlis model find` lists the providers that can be reached"))?;
        let key = if provider.key_variable.is_some() && matches!(key, KeySource::Stored) {
            KeySource::Environment
        } else {
            key
        };
        Ok((provider.base_url, api, key))
    }
}

impl From<Wire> for WireFormat {
    fn from(wire: Wire) -> Self {
        match wire {
            Wire::Chat => Self::Chat,
            Wire::Responses => Self::Responses,
            Wire::Anthropic => Self::Anthropic,
            Wire::Gemini => Self::Gemini,
            Wire::Ollama => Self::Ollama,
        }
    }
}

impl From<Job> for Role {
    fn from(job: Job) -> Self {
        match job {
            Job::Main => Self::Main,
            Job::Fallback => Self::Fallback,
            Job::Cheap => Self::Cheap,
            Job::Picture => Self::Picture,
            Job::Embedding => Self::Embedding,
        }
    }
}

fn parse_price(text: &str) -> Result<Price, &'static str> {
    let amounts: Option<Vec<f64>> =
        text.split(',').map(|part| part.trim().parse().ok().filter(|n: &f64| n.is_finite() && *n >= 0.0)).collect();
    match amounts.as_deref() {
        Some([input, output, cache @ ..]) if cache.len() <= 2 => Ok(Price {
            input: *input,
            output: *output,
            cache_read: cache.first().copied(),
            cache_write: cache.get(1).copied(),
        }),
        _ => Err("give two to four amounts, such as 2.5,10"),
    }
}

fn provider_line(Provider { name, base_url, local, key_variable, .. }: &Provider) -> String {
    let note = key_variable.as_ref().map(|variable| format!("key in {variable}")).or(local.then(|| "running".into()));
    format!("{name:16}{base_url:56}{}", note.unwrap_or_default()).trim_end().to_owned()
}

fn facts_line(ModelFacts { name, context_window, price, calls_tools, .. }: &ModelFacts) -> String {
    let window = context_window.map_or("window unknown".into(), |tokens| format!("{tokens} tokens"));
    let price =
        price.map_or("price unknown".into(), |price| format!("${:.2} in, ${:.2} out", price.input, price.output));
    format!("{name:44}{window:>16}  {price}{}", if *calls_tools == Some(false) { "  (no tools)" } else { "" })
}
