//! The one call that a paired computer has: it is given the sync key and the target, and is then forgotten.

use std::sync::Arc;
use std::time::Duration;

use majlis_link::{Answer, Call, Handler, NoCalls, PairingCode, answer, dial};
use majlis_protocol::{DeviceKind, Event, Problem, SyncTarget};
use majlis_sync::SyncKey;
use tokio::time::timeout;

use crate::App;

const METHOD: &str = "sync_key";
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) struct Handover {
    pub app: App,
    /// Its public key.
    pub device: String,
}

#[async_trait::async_trait]
impl Handler for Handover {
    async fn answer(&self, call: Call) -> Answer {
        if call.method != METHOD {
            return Err(call.unknown());
        }
        let Self { app, device } = self;
        let (key, state) = (app.sync_key().await?, app.sync_state().await?);
        let name = app.store.device(device).await?.ok_or(Problem::NotPaired)?.name;
        // Forgetting it cuts the link, so that waits until it has the key, which it shows by giving the call up.
        let give = async {
            if call.part(&(key.phrase(), state.target)).await.is_ok() {
                call.cancelled.cancelled().await;
            }
        };
        let _ = timeout(PATIENCE, give).await;
        app.revoke(&name).await?;
        app.bus.tell(Event::Devices);
        answer(&())
    }
}

pub(super) async fn ask(code: &str) -> Result<(SyncKey, SyncTarget), Problem> {
    let code = PairingCode::parse(code)?;
    let (peer, welcome) = dial(&code.credential()?, Some(&code.token), Arc::new(NoCalls)).await?;
    let take = async {
        if welcome.kind != Some(DeviceKind::Computer) {
            return Err(Problem::WrongPairingCode);
        }
        let given = peer.ask(METHOD, ()).await?.part::<(String, SyncTarget)>().await?;
        given.ok_or(Problem::LinkLost)
    };
    let given = take.await;
    if given.is_ok() {
        // The host cuts the link once it has forgotten this computer.
        let _ = timeout(PATIENCE, peer.closed()).await;
    }
    peer.close();
    given.and_then(|(phrase, target)| Ok((SyncKey::from_phrase(&phrase)?, target)))
}
