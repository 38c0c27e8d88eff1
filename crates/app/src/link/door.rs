//! Lets devices in, and gives each the calls that are its kind's.

use std::sync::Arc;

use async_trait::async_trait;
use majlis_link::{Doorkeeper, Handler, NoCalls, Peer};
use majlis_protocol::api::Client;
use majlis_protocol::{DeviceKind, Event, Grant, Problem, Welcome};

use super::pairing::digest;
use super::remote::Remote;
use super::team::Colleague;
use super::{Connected, FOLDERS};
use crate::managed::MemberCalls;
use crate::{App, lock};

const LINKS_OF_A_DEVICE: usize = 8;
const MOST_FOLDERS: usize = 64;

#[async_trait]
impl Doorkeeper for App {
    async fn admit(&self, key: &str, token: Option<&str>) -> Result<(Welcome, Arc<dyn Handler>), Problem> {
        if key == self.links.identity().await?.public {
            return Ok((Welcome { name: String::new(), kind: None }, Arc::new(Colleague(self.clone()))));
        }
        let mut device = self.store.device(key).await?;
        if let (None, Some(token)) = (&device, token) {
            self.store.pair(&digest(token), key).await?.then_some(()).ok_or(Problem::PairingCodeSpent)?;
            device = self.store.device(key).await?;
        }
        let device = device.ok_or(Problem::NotPaired)?;
        let remote = |client| Arc::new(Remote { app: self.clone(), client, device: key.into() });
        let handler: Arc<dyn Handler> = match device.kind {
            DeviceKind::Phone => remote(Client::Mirror),
            DeviceKind::Member => Arc::new(MemberCalls::new(self, key, remote(Client::Member))),
            DeviceKind::Machine => Arc::new(NoCalls),
            DeviceKind::Computer => Arc::new(crate::sync::Handover { app: self.clone(), device: key.into() }),
        };
        Ok((Welcome { name: device.name, kind: Some(device.kind) }, handler))
    }

    async fn attend(&self, key: &str, welcome: Welcome, peer: &Peer) {
        let Some(kind) = welcome.kind else { return peer.closed().await };
        {
            let mut connected = lock(&self.links.connected);
            let earlier = connected.iter().rev().filter(|one| one.key == key);
            earlier
                .skip(if kind == DeviceKind::Machine { 0 } else { LINKS_OF_A_DEVICE - 1 })
                .for_each(|one| one.peer.close());
            connected.push(Connected { key: key.into(), welcome, peer: peer.clone() });
        }
        if self.note_arrival(key, kind, peer).await.is_ok() {
            peer.closed().await;
        }
        peer.close();
        let has_left = {
            let mut connected = lock(&self.links.connected);
            connected.retain(|one| !one.peer.is_closed());
            connected.iter().all(|one| one.key != key)
        };
        if has_left && self.store.note_departure(key).await.is_ok() {
            self.bus.tell(Event::Devices);
        }
    }
}

impl App {
    async fn note_arrival(&self, key: &str, kind: DeviceKind, peer: &Peer) -> Result<(), Problem> {
        self.store.device(key).await?.ok_or(Problem::NotPaired)?;
        let mut folders: Vec<Grant> =
            if kind == DeviceKind::Machine { peer.call(FOLDERS, ()).await? } else { Vec::new() };
        folders.retain(|folder| folder.path.len() <= 1024);
        folders.truncate(MOST_FOLDERS);
        self.store.note_arrival(key, &folders).await?;
        self.bus.tell(Event::Devices);
        Ok(())
    }
}
