//! Well-known connectors.

use majlis_protocol::{ConnectorForm, ConnectorTransport, KnownConnector};

use crate::custom_id;

pub fn catalogue() -> Vec<KnownConnector> {
    serde_json::from_str(include_str!("../catalogue.json")).unwrap_or_default()
}

/// Only the catalogue's own address or command earns its id, so that no other server can pass for it.
pub(crate) fn id_of(form: &ConnectorForm) -> String {
    let is_same = |known: &KnownConnector| {
        known.form.name == form.name && destination(&known.form.transport) == destination(&form.transport)
    };
    if catalogue().iter().any(is_same) { form.name.clone() } else { custom_id(&form.name) }
}

fn destination(transport: &ConnectorTransport) -> &str {
    let (ConnectorTransport::Local { command: it, .. } | ConnectorTransport::Remote { url: it, .. }) = transport;
    it.trim()
}
