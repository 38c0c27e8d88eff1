//! Inviting, listing and revoking devices.

use majlis_link::{Host, PairingCode, address_of, random_token, relay};
use majlis_protocol::*;
use qrcode::{Color, EcLevel, QrCode};

use super::hosting::{listening_address, reachable};
use crate::{App, lock};

const CODE_MINUTES: i64 = 10;
const MOST_DEVICES: usize = 1000;

pub(super) fn digest(token: &str) -> String {
    blake3::hash(token.as_bytes()).to_string()
}

pub(super) fn given(text: &Option<String>) -> Option<&str> {
    text.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl App {
    pub(crate) async fn link_status(&self) -> Result<LinkStatus, Problem> {
        let is_here = lock(&self.links.host).is_some();
        let presence = match is_here {
            true => Presence::Here,
            false if self.store.colleagues().await?.is_empty() => Presence::Off,
            false => Presence::Elsewhere,
        };
        let devices = self.store.devices().await?.into_iter().map(|record| record.device).collect();
        Ok(LinkStatus { presence, problem: lock(&self.links.problem).clone(), devices })
    }

    pub(crate) fn save_link(&self, link: LinkSettings) -> Result<(), Problem> {
        [&link.relay, &link.address].into_iter().filter_map(given).try_for_each(|typed| address_of(typed).map(drop))?;
        if let Some(page) = given(&link.page) {
            majlis_net::parse_url(page).map_err(|_| Problem::BadUrl { url: page.into() })?;
        }
        self.settings.update(|settings| settings.link = link)?;
        self.links.stirred.notify_one();
        Ok(())
    }

    pub(crate) async fn invite_device(&self, kind: DeviceKind, name: &str) -> Result<Invitation, Problem> {
        if kind == DeviceKind::Computer {
            self.sync_state().await?;
        }
        let (name, devices) = (name.trim(), self.store.devices().await?);
        // A machine's stands before a colon in paths, where one letter would be a drive.
        let detail = if !(2..=40).contains(&name.chars().count()) || name.contains(|c: char| c == ':' || c.is_control())
        {
            Some("its name must have 2 to 40 characters, and no colon")
        } else if devices.iter().any(|record| record.device.name.to_lowercase() == name.to_lowercase()) {
            Some("another has its name, so revoke that one first")
        } else {
            (devices.len() >= MOST_DEVICES).then_some("there are too many devices already")
        };
        if let Some(detail) = detail {
            return Err(Problem::BadDevice { name: name.into(), detail: detail.into() });
        }
        let (settings, identity) =
            (LinkSettings { on: true, ..self.settings.load()?.link }, self.links.identity().await?);
        let address = match (given(&settings.relay), given(&settings.address), self.store.colleagues().await?.first()) {
            (Some(relay), ..) => relay::address_at(&address_of(relay)?, identity),
            (_, Some(address), _) => Host::direct_address(&address_of(address)?),
            (.., Some(host)) => Host::direct_address(&address_of(&host.address)?),
            _ => Host::direct_address(&address_of(&reachable(listening_address(&settings)))?),
        };
        let (token, expires) = (random_token()?, majlis_store::now() + CODE_MINUTES * 60_000);
        self.store.invite(&digest(&token), kind, name, expires).await?;
        let code = PairingCode { address, host: identity.public.clone(), token }.to_string();
        let page = given(&settings.page).filter(|_| matches!(kind, DeviceKind::Phone | DeviceKind::Member));
        let link = page.map_or(code.clone(), |page| format!("{page}#{code}"));
        let qr = QrCode::with_error_correction_level(&link, EcLevel::L)
            .map_err(|_| Problem::BadUrl { url: link.clone() })?;
        let row = |row: &[Color]| row.iter().map(|square| square.select('#', ' ')).collect();
        let squares = qr.to_colors().chunks(qr.width()).map(row).collect();
        self.save_link(settings).map(|()| Invitation { code, link, squares, expires })
    }

    pub(crate) async fn revoke(&self, name: &str) -> Result<(), Problem> {
        if !self.store.revoke(name).await? {
            return Err(Problem::UnknownDevice { name: name.into() });
        }
        self.cut_revoked().await
    }

    pub(super) async fn cut_revoked(&self) -> Result<(), Problem> {
        // One that connects after this look was paired by then, and looks for itself.
        let linked: Vec<_> =
            lock(&self.links.connected).iter().map(|one| (one.key.clone(), one.peer.clone())).collect();
        if !linked.is_empty() {
            let devices = self.store.devices().await?;
            let is_revoked = |key: &String| devices.iter().all(|record| record.device.id != *key);
            linked.iter().filter(|(key, _)| is_revoked(key)).for_each(|(_, peer)| peer.close());
        }
        Ok(())
    }
}
