//! Takes links for as long as the settings say so. With SQLite one process does, and in a team every server.

use std::convert::Infallible;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use majlis_link::{Host, address_of};
use majlis_protocol::{Event, LinkSettings, Problem};
use majlis_store::{LINK, OutsideChanges};
use majlis_triggers::AlwaysOn;

use super::pairing::given;
use crate::{App, lock};

const RETRY: Duration = Duration::from_secs(2);
const SWEEPS_APART: Duration = Duration::from_millis(100);

/// Behind a relay, only this computer's other processes connect directly.
pub(super) fn listening_address(settings: &LinkSettings) -> &str {
    given(&settings.listen).unwrap_or(if given(&settings.relay).is_some() { "127.0.0.1:0" } else { "0.0.0.0:8788" })
}

/// With this computer's address on its network in place of "any".
pub(super) fn reachable(listening: &str) -> String {
    let Some(any) = listening.parse::<SocketAddr>().ok().filter(|address| address.ip().is_unspecified()) else {
        return listening.into();
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let outward = interfaces.iter().filter(|one| one.is_oper_up() && !one.is_loopback()).map(|one| one.ip());
    SocketAddr::new(outward.min().unwrap_or([127, 0, 0, 1].into()), any.port()).to_string()
}

impl App {
    /// For a command that runs a room: unless another process does so, it takes links while it lasts.
    pub fn take_links_meanwhile(&self) {
        if !self.store.is_team() && self.settings.load().is_ok_and(|settings| settings.link.on) {
            let app = self.clone();
            tokio::spawn(async move {
                let mut changes = OutsideChanges::watch(app.store.clone()).await?;
                tokio::select! {
                    never = app.attend_link(None) => match never {},
                    () = async { while changes.next().await.is_ok() { app.links.stir() } } => Ok::<_, Problem>(()),
                }
            });
        }
    }

    pub(crate) fn link_routes(&self) -> axum::Router {
        let links = self.links.clone();
        Host::routes(move || lock(&links.host).clone())
    }

    /// `served` is where `link_routes` are served already.
    pub(crate) async fn attend_link(&self, served: Option<&str>) -> Infallible {
        loop {
            let settings = self.always_on.settings().link.clone();
            if !settings.on && !self.store.is_team() {
                self.show_link_problem(None);
                self.links.stirred.notified().await;
                continue;
            }
            let outcome = self.host(&settings, served).await;
            if lock(&self.links.host).take().is_some() {
                lock(&self.links.connected).iter().for_each(|one| one.peer.close());
                self.bus.tell(Event::Devices);
            }
            if outcome != Ok(true) {
                self.show_link_problem(outcome.err());
                let _ = tokio::time::timeout(RETRY, self.links.stirred.notified()).await;
            }
        }
    }

    /// Until the settings change. Returns false at once if another process is the host.
    async fn host(&self, settings: &LinkSettings, served: Option<&str>) -> Result<bool, Problem> {
        let lease = if self.store.is_team() { None } else { self.store.lease(LINK).await? };
        if lease.is_none() && !self.store.is_team() {
            return Ok(false);
        }
        let (listener, address) = match served {
            Some(address) => (None, address.to_owned()),
            None => {
                let listener = AlwaysOn::listen(listening_address(settings)).await?;
                let address = listener.local_addr().map_err(Problem::storage)?.to_string();
                (Some(listener), address)
            }
        };
        let relay = given(&settings.relay).map(address_of).transpose()?;
        let host = Host::new(self.links.identity().await?.clone(), Arc::new(self.clone()));
        *lock(&self.links.host) = Some(host.clone());
        self.store.announce(&self.overrides.advertise.clone().unwrap_or_else(|| reachable(&address))).await?;
        *lock(&self.links.problem) = None;
        self.bus.tell(Event::Devices);
        let directly = async { Some(majlis_link::serve(listener?, self.link_routes()).await) };
        let relayed = async { Some(host.wait_at(relay.as_ref()?, |problem| self.show_link_problem(problem)).await) };
        let is_same = |now: &LinkSettings| {
            (now.on || self.store.is_team(), &now.relay, &now.listen) == (true, &settings.relay, &settings.listen)
        };
        let sweep = async {
            while is_same(&self.always_on.settings().link) {
                if let Err(problem) = self.cut_revoked().await {
                    tracing::warn!(%problem, "revoked devices could not be looked for");
                    self.links.stir();
                }
                tokio::time::sleep(SWEEPS_APART).await;
                self.links.stirred.notified().await;
            }
        };
        tokio::select! {
            Some(never) = directly => match never {},
            Some(never) = relayed => match never {},
            () = sweep => Ok(true),
        }
    }

    fn show_link_problem(&self, problem: Option<Problem>) {
        if std::mem::replace(&mut *lock(&self.links.problem), problem.clone()) != problem {
            self.bus.tell(Event::Devices);
        }
    }
}

impl super::Links {
    pub fn stir(&self) {
        self.stirred.notify_one();
    }
}
