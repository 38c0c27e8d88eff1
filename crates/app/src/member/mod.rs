//! This computer as a member of a team: joining and leaving, and calls to its server.

mod line;
mod model;

use std::convert::Infallible;
use std::time::Duration;

use majlis_protocol::*;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::App;
use crate::managed::wire::{self, Standing};
pub(crate) use line::Line;
pub(crate) use model::TeamModel;

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

impl App {
    /// Calls a method of the API on the team's server. It is never repeated, so `LinkLost` leaves its effect unknown.
    pub async fn call_team(&self, method: &str, params: Value) -> Result<Box<RawValue>, Problem> {
        self.line.call(method, params).await
    }

    /// Passes on the server's events, and connects again whenever the link is lost. It ends when it is dropped, or with
    /// `NoTeam` or `NotPaired`.
    ///
    /// Each connection, the first too, begins with a batch of one `Refresh` whose cursor is 0, which no other event has.
    /// Cursors belong to one connection, so a client then forgets those that it holds, and loads again what is on show.
    /// This computer's own events have a `Devices` whenever the link comes or goes.
    pub async fn follow_team(&self, mut on_batch: impl FnMut(Vec<Envelope>)) -> Result<Infallible, Problem> {
        let mut pause = FIRST_PAUSE;
        loop {
            let mut was_connected = false;
            let follow = async {
                let mut asked = self.line.peer().await?.ask("subscribe", ()).await?;
                while let Some(batch) = asked.part::<Vec<Envelope>>().await? {
                    if !std::mem::replace(&mut was_connected, true) {
                        self.bus.tell(Event::Devices);
                        on_batch(vec![Envelope { cursor: 0, event: Event::Refresh }]);
                    }
                    if !batch.is_empty() {
                        on_batch(batch);
                    }
                }
                Ok(())
            };
            if let Err(problem @ (Problem::NoTeam | Problem::NotPaired)) = follow.await {
                return Err(problem);
            }
            if was_connected {
                self.bus.tell(Event::Devices);
                pause = FIRST_PAUSE;
            }
            tokio::time::sleep(pause).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    pub(crate) async fn describe_team(&self) -> Result<Option<Team>, Problem> {
        let Some((name, address)) = self.line.card().await? else { return Ok(None) };
        let (problem, offer, budget) = match self.line.call(wire::STANDING, ()).await {
            Ok(Standing { offer, budget }) => (None, offer, Some(budget)),
            Err(problem) => (Some(problem), None, None),
        };
        Ok(Some(Team { name, address, problem, offer, budget }))
    }

    pub(crate) async fn join(&self, code: &str) -> Result<Team, Problem> {
        self.line.join(code).await?;
        self.bus.tell(Event::Devices);
        self.describe_team().await?.ok_or(Problem::NoTeam)
    }

    pub(crate) async fn quit_team(&self) -> Result<(), Problem> {
        self.line.leave().await?;
        self.bus.tell(Event::Devices);
        self.settings.update(|Settings { models, .. }| {
            models.fallbacks.retain(|model| model.base_url != AT_THE_TEAM);
            for role in [&mut models.main, &mut models.cheap, &mut models.picture] {
                role.take_if(|model| model.base_url == AT_THE_TEAM);
            }
        })
    }

    /// A role that the server has no model for stays as it is.
    pub(crate) async fn take_team_model(&self) -> Result<(), Problem> {
        let ManagedOffer { cheap, picture, .. } = self.team_offer().await?;
        let model =
            |name: &str| ModelSettings { base_url: AT_THE_TEAM.into(), name: name.into(), ..Default::default() };
        self.settings.update(|Settings { models, .. }| {
            models.main = Some(model(wire::MAIN));
            models.fallbacks.retain(|fallback| !fallback.is(&model(wire::MAIN)));
            models.cheap = cheap.map(|_| model(wire::CHEAP)).or(models.cheap.take());
            models.picture = picture.map(|_| model(wire::PICTURE)).or(models.picture.take());
        })
    }

    pub(crate) async fn team_offer(&self) -> Result<ManagedOffer, Problem> {
        self.line.call::<Standing>(wire::STANDING, ()).await?.offer.ok_or(Problem::NoTeamModel)
    }
}
