//! The one call that a paired computer has: it is given the sync key and the target, and is then forgotten.

use std::sync::Arc;

use majlis_link::{Answer, Call, Handler, NoCalls, PairingCode, answer, dial};
use majlis_protocol::{DeviceKind, Event, Problem, SyncTarget};
use majlis_sync::SyncKey;

use crate::App;

const METHOD: &str = "sync_key";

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
        // Forgetting it comes first, so that of two calls only one is answered.
        let name = app.store.device(device).await?.ok_or(Problem::NotPaired)?.name;
        app.store.revoke(&name).await?.then_some(()).ok_or(Problem::NotPaired)?;
        app.bus.tell(Event::Devices);
        answer(&(key.phrase(), state.target))
    }
}

pub(super) async fn ask(code: &str) -> Result<(SyncKey, SyncTarget), Problem> {
    let code = PairingCode::parse(code)?;
    let (peer, welcome) = dial(&code.credential()?, Some(&code.token), Arc::new(NoCalls)).await?;
    let given: Result<(String, SyncTarget), _> = match welcome.kind {
        Some(DeviceKind::Computer) => peer.call(METHOD, ()).await,
        _ => Err(Problem::WrongPairingCode),
    };
    peer.close();
    given.and_then(|(phrase, target)| Ok((SyncKey::from_phrase(&phrase)?, target)))
}
