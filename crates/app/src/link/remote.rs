//! The API for a phone or a team's member. The table says which methods they have; this keeps their arguments from
//! granting or installing anything, and their answers from holding a secret.

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use async_trait::async_trait;
use majlis_link::{Answer, Call, Handler, answer};
use majlis_protocol::api::{self, Api, Client};
use majlis_protocol::*;
use majlis_room::Subscription;
use serde::Deserialize;
use serde_json::Value;

use crate::App;

const FRAME: Duration = Duration::from_millis(16);
const EVENTS_AT_ONCE: usize = 256;
/// A client that falls this far behind is cut off, and catches up from the store.
const MOST_UNSENT: usize = 200_000;
pub(super) const SUBSCRIBE: &str = "subscribe";

pub(super) struct Remote {
    pub app: App,
    pub client: Client,
    /// Its key.
    pub device: String,
}

/// Those that are looked at, of whichever method has them.
#[derive(Deserialize)]
struct Arguments {
    room: Option<RoomId>,
    said: Option<Said>,
    terms: Option<Terms>,
    request: Option<String>,
    decision: Option<Decision>,
}

#[async_trait]
impl Handler for Remote {
    async fn answer(&self, call: Call) -> Answer {
        tracing::debug!(device = &self.device[..8], method = call.method, "a call came over the link");
        if call.method != SUBSCRIBE {
            return self.app.answer_anywhere(self.client, &call.method, call.params).await;
        }
        self.app.links.followers.fetch_add(1, Relaxed);
        self.app.links.followed.notify_one();
        let outcome = stream(self.app.bus.subscribe_to_team(), &call).await;
        self.app.links.followers.fetch_sub(1, Relaxed);
        outcome
    }
}

/// Its first part is empty, and says that no later event can be missed.
pub(super) async fn stream(mut events: Subscription, call: &Call) -> Answer {
    let mut batch = Vec::new();
    while events.len() < MOST_UNSENT {
        call.part(&batch).await?;
        batch.clear();
        if events.is_empty() {
            tokio::time::sleep(FRAME).await;
        }
        if call
            .cancelled
            .run_until_cancelled(events.recv_many(&mut batch, EVENTS_AT_ONCE))
            .await
            .is_none_or(|count| count == 0)
        {
            return answer(&());
        }
    }
    Err(Problem::LinkLost)
}

impl App {
    /// In this process.
    pub(super) async fn answer_remote(&self, client: Client, method: &str, params: Value) -> Answer {
        let Arguments { room, said, terms, request, decision } =
            Arguments::deserialize(&params).map_err(|cause| Problem::BadCall { detail: cause.to_string() })?;
        let limits_alone = |terms: &Terms| {
            let payer = terms.payer.clone().filter(|_| client == Client::Member);
            *terms
                == Terms { max_steps: terms.max_steps, budget_tokens: terms.budget_tokens, payer, ..Terms::default() }
        };
        let terms_pass = terms.iter().chain(said.iter().filter_map(|said| said.terms.as_ref())).all(limits_alone);
        let needs_host = |question: &Question| {
            Some(&question.request.id) == request.as_ref() && !question.request.can_be_allowed_afar()
        };
        let answer_passes = decision == Some(Decision::Deny)
            || (decision != Some(Decision::Always)
                && (request.is_none() || !self.bus.questions().iter().any(needs_host)));
        if client == Client::Local
            || !terms_pass
            || !answer_passes
            || said.iter().any(|said| !said.attachments.is_empty())
        {
            return Err(Problem::OnlyAtHost);
        }
        match (method, room, said) {
            ("overview", ..) => answer(&self.remote_overview(client)?),
            ("always_on", ..) => answer(&without_addresses(self.always_on().await?)),
            // The drafts are those of whoever sits at the host.
            ("open_room", Some(room), _) => answer(&RoomView { draft: Said::default(), ..self.open_room(room).await? }),
            ("send", Some(room), Some(said)) => answer(&self.say(&room, &said).await?),
            ("start_room", _, Some(said)) => {
                let room = self.create_room(&self.folder_for(None)?, &said, None).await?;
                answer(&self.unless_it_fails(room.clone(), self.say(&room.id, &said)).await?)
            }
            _ => api::dispatch(self, client, method, params).await,
        }
    }

    fn remote_overview(&self, client: Client) -> Result<Overview, Problem> {
        let whole = self.describe()?;
        let Settings { appearance, limits, always_on, .. } = whole.settings;
        let always_on = AlwaysOnSettings { listen: None, ..always_on };
        let workspace = Some(self.folder_for(None)?.display().to_string());
        let settings = Settings { workspace, appearance, limits, always_on, ..Settings::default() };
        let (accounts, search_key_end, vault, settings_problem) = Default::default();
        Ok(Overview { client, settings, accounts, search_key_end, vault, settings_problem, ..whole })
    }
}

/// An address can hold a token.
fn without_addresses(mut status: AlwaysOnStatus) -> AlwaysOnStatus {
    for source in &mut status.sources {
        if let SourceLink::Webhook { reply_url: url }
        | SourceLink::Telegram { api_url: url }
        | SourceLink::Github { api_url: url, .. } = &mut source.settings.link
        {
            *url = None;
        }
    }
    AlwaysOnStatus { secrets: Vec::new(), ..status }
}
