//! Models behind the engine's `Model` trait: the wire formats, what each failure means, and the
//! rotation over keys and fallbacks that the engine never sees.

mod embeddings;
mod endpoint;
mod exchange;
mod facts;
mod failure;
mod growing_body;
mod keys;
mod painter;
mod presets;
mod rotation;
mod route;
mod schema;
mod throttle;
mod transcript;
mod wire;

pub use endpoint::Endpoint;
pub use facts::{Cache, Directory};
pub use keys::{Key, KeyBoard};
pub use presets::{find_providers, key_from_environment};
pub use rotation::RotatingModel;
pub use route::{Delegate, Launcher, Route};
pub use schema::schema_objection;
