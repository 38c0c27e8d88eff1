//! Where the packs are: a folder, or a relay's store.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use majlis_protocol::{Problem, SyncTarget};
use reqwest::{Method, StatusCode};

use crate::{SyncKey, blocking, pack};

const LARGEST: u64 = pack::LARGEST_MB << 20;
const SLOWEST_TRANSFER: Duration = Duration::from_secs(600);

/// Names, with sizes.
pub(crate) type Listing = BTreeMap<String, u64>;

pub struct Target {
    place: SyncTarget,
    /// The name of the subfolder, or the password. Each relay is shown another, so that none can write at another.
    space: String,
}

impl Target {
    pub fn new(place: &SyncTarget, key: &SyncKey) -> Self {
        let space = match place {
            SyncTarget::Folder { .. } => key.name_for("folder"),
            SyncTarget::Relay { url } => key.name_for(&format!("relay {url}")),
        };
        Self { place: place.clone(), space }
    }

    /// Whether anything has been synced there with this key.
    pub async fn is_in_use(&self) -> Result<bool, Problem> {
        Ok(self.list().await?.keys().any(|name| pack::is_name(name)))
    }

    pub(crate) async fn list(&self) -> Result<Listing, Problem> {
        match self.folder() {
            Some(folder) => self.on_disk(move || list(&folder)).await,
            None => serde_json::from_slice(&self.ask(Method::GET, "", Vec::new()).await?)
                .map_err(|_| self.failed("it is not a Majlis relay")),
        }
    }

    pub(crate) async fn read(&self, name: &str) -> Result<Vec<u8>, Problem> {
        match self.folder().map(|folder| folder.join(name)) {
            Some(path) => self.on_disk(move || read(&path)).await,
            None => self.ask(Method::GET, name, Vec::new()).await,
        }
    }

    /// It counts only once it has been read back.
    pub(crate) async fn write(&self, name: &str, bytes: Vec<u8>) -> Result<(), Problem> {
        if bytes.len() as u64 > LARGEST {
            return Err(self.failed(format_args!("one run is over the limit of {} MB", pack::LARGEST_MB)));
        }
        let digest = blake3::hash(&bytes);
        match self.folder().map(|folder| folder.join(name)) {
            Some(path) => self.on_disk(move || write(&path, &bytes)).await?,
            None => drop(self.ask(Method::PUT, name, bytes).await?),
        }
        let is_kept = blake3::hash(&self.read(name).await?) == digest;
        is_kept.then_some(()).ok_or_else(|| Problem::SyncNotKept { target: self.place.to_string() })
    }

    fn folder(&self) -> Option<PathBuf> {
        if let SyncTarget::Folder { path } = &self.place { Some(Path::new(path).join(&self.space)) } else { None }
    }

    async fn on_disk<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> io::Result<T> + Send + 'static,
    ) -> Result<T, Problem> {
        blocking(|| Ok(work())).await?.map_err(|cause| match cause.kind() {
            ErrorKind::NotFound => self.failed("it is not there"),
            _ => self.failed(cause),
        })
    }

    async fn ask(&self, method: Method, name: &str, body: Vec<u8>) -> Result<Vec<u8>, Problem> {
        let address = format!("{}/store/{name}", self.place);
        let url = majlis_net::parse_url(address.trim_end_matches('/')).map_err(|cause| self.failed(cause))?;
        let request = majlis_net::client(&url).map_err(|cause| self.failed(cause))?.request(method, url);
        let response = request.bearer_auth(&self.space).timeout(SLOWEST_TRANSFER).body(body).send().await;
        let response = response.map_err(|cause| self.failed(majlis_net::root_cause(&cause)))?;
        let status = response.status();
        let (bytes, _) =
            majlis_net::read_bounded(response, LARGEST as usize).await.map_err(|cause| self.failed(cause))?;
        match status {
            _ if status.is_success() => Ok(bytes),
            StatusCode::NOT_FOUND if name.is_empty() => {
                Err(self.failed("it is no relay that was started with --store"))
            }
            _ => {
                let words = String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).into_owned();
                Err(self.failed(format!("{status} {words}").trim()))
            }
        }
    }

    fn failed(&self, cause: impl std::fmt::Display) -> Problem {
        Problem::SyncFailed { target: self.place.to_string(), detail: cause.to_string() }
    }
}

/// A missing folder is an empty one, unless the one above it is missing too, as on a drive that is not plugged in.
pub(crate) fn list(folder: &Path) -> io::Result<Listing> {
    let entries = match fs::read_dir(folder) {
        Err(cause) if cause.kind() == ErrorKind::NotFound && folder.parent().is_some_and(Path::is_dir) => {
            return Ok(Listing::new());
        }
        entries => entries?,
    };
    let mut listing = Listing::new();
    for entry in entries {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            listing.extend(entry.metadata().ok().filter(fs::Metadata::is_file).map(|file| (name, file.len())));
        }
    }
    Ok(listing)
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?.take(LARGEST).read_to_end(&mut bytes).map(|_| bytes)
}

/// It appears whole, and never in another's place.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir(folder).or_else(|cause| if folder.is_dir() { Ok(()) } else { Err(cause) })?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
}
