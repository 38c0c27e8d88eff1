//! The managed model, as a server answers it: a member's link, with the model's calls beside the API's.

mod discreet;
mod meter;
pub(crate) mod wire;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use majlis_engine::{Conversation, Image, Model, Painter, Progress};
use majlis_link::{Answer, Call, Handler, answer};
use majlis_protocol::{ManagedOffer, Problem, Said, Terms};
use serde_json::{Value, json};
use tokio::sync::mpsc::unbounded_channel;

use crate::routes::Cast;
use crate::{App, lock};
use discreet::Discretion;
use meter::Meter;
use wire::{Bytes, Ended, Opening, Part, Request, SentTurn, Standing};

/// What stands between a model and those who may not see its keys.
pub(crate) struct Screen {
    discretion: Option<Discretion>,
    meter: Option<Meter>,
}

pub(crate) struct MemberCalls {
    app: App,
    meter: Meter,
    /// Answers the API's methods.
    api: Arc<dyn Handler>,
    last_id: AtomicU64,
    conversations: Mutex<HashMap<u64, Arc<tokio::sync::Mutex<Kept>>>>,
}

struct Kept {
    model: Arc<dyn Model>,
    conversation: Box<dyn Conversation>,
    turns: usize,
}

impl App {
    /// `payer` is a member's key. Members read all of a team's rooms, so there none shows a key's end.
    pub(crate) fn screen(&self, payer: Option<&str>, secrets: &[String]) -> Screen {
        Screen {
            discretion: (payer.is_some() || self.store.is_team()).then(|| Discretion::new(secrets)),
            meter: payer.map(|key| Meter { app: self.clone(), key: key.into() }),
        }
    }
}

impl Screen {
    pub fn model(&self, model: Arc<dyn Model>) -> Arc<dyn Model> {
        let model = self.discretion.iter().fold(model, |model, discretion| Arc::new(discretion.around(model)));
        self.meter.iter().fold(model, |model, meter| Arc::new(meter.around(model)))
    }

    pub fn painter(&self, painter: Arc<dyn Painter>) -> Arc<dyn Painter> {
        let painter = self.discretion.iter().fold(painter, |painter, discretion| Arc::new(discretion.around(painter)));
        self.meter.iter().fold(painter, |painter, meter| Arc::new(meter.around(painter)))
    }
}

#[async_trait]
impl Handler for MemberCalls {
    async fn answer(&self, mut call: Call) -> Answer {
        match call.method.as_str() {
            wire::STANDING => answer(&Standing { offer: self.offer()?, budget: self.meter.budget().await? }),
            wire::WINDOW => answer(&self.model(&call.read::<String>()?).await?.window().await),
            wire::CONVERSE => self.converse(&call).await,
            wire::REPLY => call.cancelled.run_until_cancelled(self.reply(&call)).await.ok_or(Problem::Cancelled)?,
            wire::PAINT => call.cancelled.run_until_cancelled(self.paint(&call)).await.ok_or(Problem::Cancelled)?,
            _ => {
                self.name_the_payer(&mut call.params).map_err(Problem::bad_call)?;
                self.api.answer(call).await
            }
        }
    }
}

impl MemberCalls {
    pub fn new(app: &App, key: &str, api: Arc<dyn Handler>) -> Self {
        let (meter, (last_id, conversations)) = (Meter { app: app.clone(), key: key.into() }, Default::default());
        Self { app: app.clone(), meter, api, last_id, conversations }
    }

    /// A run's terms go with it to whichever server runs it. Whatever the member put there is replaced.
    fn name_the_payer(&self, params: &mut Value) -> serde_json::Result<()> {
        if params.is_array() {
            return Err(serde::de::Error::custom("the parameters must be named"));
        }
        let paid = |terms: Terms| Terms { payer: Some(self.meter.key.clone()), ..terms };
        if let Some(given) = params.get_mut("said") {
            let said: Said = serde_json::from_value(given.take())?;
            *given = json!(Said { terms: Some(paid(said.terms.unwrap_or_default())), ..said });
        }
        if let Some(given) = params.get_mut("terms") {
            *given = json!(paid(serde_json::from_value(given.take())?));
        }
        Ok(())
    }

    fn offer(&self) -> Result<Option<ManagedOffer>, Problem> {
        let settings = self.app.standing_settings()?;
        let (main, others) = (self.app.main_model(&settings.models, None).ok(), self.app.other_models(&settings));
        let (cheap, picture) = (others.cheap.map(|model| model.name), others.picture.map(|model| model.name));
        Ok(main.map(|main| ManagedOffer { main: main.name, cheap, picture }))
    }

    async fn cast(&self) -> Result<(Cast, Screen), Problem> {
        let cast = self.app.cast(&self.app.standing_settings()?, None).await;
        let cast = cast.map_err(|problem| if problem == Problem::NoModel { Problem::NoTeamModel } else { problem })?;
        let screen = self.app.screen(Some(&self.meter.key), &cast.secrets);
        Ok((cast, screen))
    }

    async fn model(&self, name: &str) -> Result<Arc<dyn Model>, Problem> {
        let (Cast { main, side, .. }, screen) = self.cast().await?;
        Ok(screen.model(Arc::new(if name == wire::CHEAP { side } else { main })))
    }

    async fn converse(&self, call: &Call) -> Answer {
        let Opening { model, system, tools } = call.read()?;
        let (id, model) = (self.last_id.fetch_add(1, Relaxed), self.model(&model).await?);
        let kept = Kept { conversation: model.converse(&system, &tools), model, turns: 0 };
        lock(&self.conversations).insert(id, Arc::new(kept.into()));
        if call.part(&id).await.is_ok() {
            call.cancelled.cancelled().await;
        }
        lock(&self.conversations).remove(&id);
        answer(&())
    }

    async fn reply(&self, call: &Call) -> Answer {
        let Request { conversation, first, turns, max_output } = call.read::<Request<Vec<SentTurn>>>()?;
        let kept = lock(&self.conversations).get(&conversation).cloned();
        let kept = kept.ok_or_else(|| Problem::bad_call("there is no such conversation"))?;
        let kept = &mut *kept.lock().await;
        let known = kept.turns.checked_sub(first).ok_or_else(|| Problem::bad_call("turns were left out"))?;
        for (turn, images) in turns.into_iter().skip(known) {
            kept.conversation
                .push(turn, images.into_iter().map(|(mime, Bytes(bytes))| Image { mime, bytes }).collect());
            kept.turns += 1;
        }
        // The model tells of its progress without waiting, and the link may be busy.
        let (sender, mut parts) = unbounded_channel();
        let ask = async {
            let mut on_progress = move |progress: Progress<'_>| drop(sender.send(Part::of(progress)));
            kept.conversation.reply(max_output, &mut on_progress).await
        };
        let pass_on = async {
            while let Some(part) = parts.recv().await {
                let _ = call.part(&part).await;
            }
        };
        let (outcome, ()) = tokio::join!(ask, pass_on);
        answer(&Ended { outcome, window: kept.model.window().await })
    }

    async fn paint(&self, call: &Call) -> Answer {
        let (Cast { painter, .. }, screen) = self.cast().await?;
        let painter = screen.painter(painter.ok_or(Problem::NoTeamModel)?);
        let (bytes, spend) = painter.paint(&call.read::<String>()?).await?;
        answer(&(Bytes(bytes), spend))
    }
}
