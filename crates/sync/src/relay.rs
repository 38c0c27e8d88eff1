//! A relay's store. It keeps packs that it cannot read, for whoever shows the password that they were put under.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Path as Named, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::routing::get;
use futures_util::StreamExt;
use majlis_protocol::Problem;
use tokio::sync::{Mutex, Semaphore};

use crate::{pack, target};

const UPLOADS_AT_ONCE: usize = 4;
const SILENCE: Duration = Duration::from_secs(20);
/// What a small file counts as, so that the quotas also bound the number of files.
const SMALLEST: u64 = 16 << 10;

type Refusal = (StatusCode, String);

/// In megabytes.
#[derive(Clone, Copy)]
pub struct Quotas {
    pub each: u64,
    pub total: u64,
}

struct Shelves {
    root: PathBuf,
    quotas: Quotas,
    /// Bytes, by folder.
    used: Mutex<HashMap<PathBuf, u64>>,
    uploads: Semaphore,
}

pub fn routes(folder: &Path, quotas: Quotas) -> Result<axum::Router, Problem> {
    let root = folder.join("v1");
    let weigh = || {
        std::fs::create_dir_all(&root)?;
        let mut used = HashMap::new();
        for space in std::fs::read_dir(&root)?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()) {
            let bytes = target::list(&space)?.values().map(|size| SMALLEST.max(*size)).sum();
            used.insert(space, bytes);
        }
        Ok(used)
    };
    let used = Mutex::new(weigh().map_err(|cause: std::io::Error| Problem::file(folder, cause))?);
    let shelves = Shelves { root, quotas, used, uploads: Semaphore::new(UPLOADS_AT_ONCE) };
    let routes = axum::Router::new().route("/store", get(list)).route("/store/{name}", get(read).put(write));
    Ok(routes.with_state(Arc::new(shelves)))
}

impl Shelves {
    fn space(&self, headers: &HeaderMap) -> Result<PathBuf, Refusal> {
        let password =
            headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
        let password = password.ok_or((StatusCode::UNAUTHORIZED, "a password is needed".into()))?;
        Ok(self.root.join(&blake3::hash(password.as_bytes()).to_hex()[..32]))
    }

    fn file(&self, headers: &HeaderMap, name: &str) -> Result<PathBuf, Refusal> {
        let path = self.space(headers)?.join(name);
        pack::is_name(name).then_some(path).ok_or((StatusCode::BAD_REQUEST, "that is no pack's name".into()))
    }
}

async fn list(State(shelves): State<Arc<Shelves>>, headers: HeaderMap) -> Result<Vec<u8>, Refusal> {
    let space = shelves.space(&headers)?;
    on_disk(move || Ok(serde_json::to_vec(&target::list(&space)?)?)).await
}

async fn read(
    State(shelves): State<Arc<Shelves>>,
    Named(name): Named<String>,
    headers: HeaderMap,
) -> Result<Vec<u8>, Refusal> {
    let path = shelves.file(&headers, &name)?;
    on_disk(move || target::read(&path)).await
}

async fn write(
    State(shelves): State<Arc<Shelves>>,
    Named(name): Named<String>,
    headers: HeaderMap,
    body: Body,
) -> Result<(), Refusal> {
    let (space, path) = (shelves.space(&headers)?, shelves.file(&headers, &name)?);
    let busy = |_| (StatusCode::TOO_MANY_REQUESTS, "the relay is busy".into());
    let _turn = tokio::time::timeout(SILENCE, shelves.uploads.acquire()).await.map_err(busy)?;
    let bytes = receive(body).await?;
    let (mut used, size, Quotas { each, total }) =
        (shelves.used.lock().await, SMALLEST.max(bytes.len() as u64), shelves.quotas);
    if used.get(&space).unwrap_or(&0) + size > each.saturating_mul(1 << 20) {
        return Err((StatusCode::INSUFFICIENT_STORAGE, format!("the quota of {each} MB is used up")));
    }
    if used.values().sum::<u64>() + size > total.saturating_mul(1 << 20) {
        return Err((StatusCode::INSUFFICIENT_STORAGE, "the relay is full".into()));
    }
    on_disk(move || target::write(&path, &bytes)).await?;
    *used.entry(space).or_default() += size;
    Ok(())
}

async fn receive(body: Body) -> Result<Vec<u8>, Refusal> {
    let (mut pieces, mut bytes) = (body.into_data_stream(), Vec::new());
    let cut = || (StatusCode::BAD_REQUEST, "the upload was cut off".to_owned());
    while let Some(piece) = tokio::time::timeout(SILENCE, pieces.next()).await.map_err(|_| cut())? {
        bytes.extend_from_slice(&piece.map_err(|_| cut())?);
        if bytes.len() as u64 > pack::LARGEST_MB << 20 {
            return Err((StatusCode::PAYLOAD_TOO_LARGE, format!("a file may have {} MB", pack::LARGEST_MB)));
        }
    }
    Ok(bytes)
}

async fn on_disk<T: Send + 'static>(work: impl FnOnce() -> std::io::Result<T> + Send + 'static) -> Result<T, Refusal> {
    let outcome = tokio::task::spawn_blocking(work).await.unwrap_or_else(|cause| Err(cause.into()));
    outcome.map_err(|cause| match cause.kind() {
        ErrorKind::NotFound => (StatusCode::NOT_FOUND, "there is no such file".into()),
        ErrorKind::AlreadyExists => (StatusCode::CONFLICT, "a file cannot be replaced".into()),
        kind => (StatusCode::INTERNAL_SERVER_ERROR, kind.to_string()),
    })
}
