//! One link for every kind of device: calls both ways, in a Noise channel, over a WebSocket that may pass a relay.
//! `docs/link.md` gives the wire format.

mod channel;
mod credential;
mod door;
mod pace;
mod peer;
pub mod relay;
mod socket;

pub use credential::{Credential, Identity, PairingCode, random_token};
pub use door::{Doorkeeper, Host, dial};
pub use peer::{Answer, Asked, Call, Handler, NoCalls, Peer, answer};
pub use socket::{address_of, serve};

use std::sync::{Mutex, MutexGuard, PoisonError};

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
