//! Fetches one file from huggingface.co, going on from where an earlier attempt ended.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use reqwest::header::{ACCEPT_ENCODING, LOCATION, RANGE};
use reqwest::{Response, StatusCode};
use serde_json::Value;
use sha2::{Digest, Sha256};
use tokio::time::timeout;

const HUB: &str = "https://huggingface.co";
const SILENCE: Duration = Duration::from_secs(60);
const REPORT_EVERY: Duration = Duration::from_millis(200);
const MOST_REDIRECTS: usize = 10;
const LONGEST_LISTING: usize = 16 << 20;

type Failure = Box<dyn std::error::Error + Send + Sync>;

/// A file on the hub, with the size and SHA-256 that it must have.
pub(crate) struct Listed<'a> {
    pub repository: &'a str,
    pub name: &'a str,
    pub bytes: u64,
    pub checksum: &'a str,
}

/// The variable is that by which the hub's own tools are pointed at a mirror.
fn hub() -> String {
    std::env::var("HF_ENDPOINT").unwrap_or(HUB.into()).trim_end_matches('/').to_owned()
}

/// Holds the file to the checksum that the hub lists.
pub(crate) async fn fetch(
    id: &str,
    partial: &Path,
    whole: &Path,
    on_progress: &(impl Fn(u64, u64) + Sync),
) -> Result<(), Failure> {
    let (repository, name) = id.rsplit_once('/').ok_or("it has no file name")?;
    let listing = get(&format!("{}/api/models/{repository}/tree/main", hub()), 0).await?;
    let listing: Vec<Value> = serde_json::from_slice(&majlis_net::read_bounded(listing, LONGEST_LISTING).await?.0)?;
    let listed =
        listing.iter().find(|file| file["path"] == name).ok_or_else(|| format!("{repository} has no file {name}"))?;
    let (bytes, checksum) =
        listed["size"].as_u64().zip(listed["lfs"]["oid"].as_str()).ok_or("the hub lists no checksum for it")?;
    fetch_listed(&Listed { repository, name, bytes, checksum }, partial, whole, on_progress).await
}

/// Only a file with the right checksum ever gets the name `whole`.
pub(crate) async fn fetch_listed(
    &Listed { repository, name, bytes: total, checksum }: &Listed<'_>,
    partial: &Path,
    whole: &Path,
    on_progress: &(impl Fn(u64, u64) + Sync),
) -> Result<(), Failure> {
    fs::create_dir_all(partial.parent().unwrap_or(partial))?;
    let file = File::options().create(true).append(true).open(partial)?;
    file.try_lock().map_err(|_| "another Majlis process is downloading it")?;
    let url = format!("{}/{repository}/resolve/main/{name}", hub());
    while let before = file.metadata()?.len()
        && before < total
    {
        // A connection that drops after some progress is simply picked up again.
        let outcome = append(&url, &file, total, on_progress).await;
        if file.metadata()?.len() <= before {
            return Err(outcome.err().unwrap_or_else(|| "the server sent less than the whole file".into()));
        }
    }
    on_progress(total, total);
    file.sync_all()?;
    let to_check = File::open(partial)?;
    if tokio::task::spawn_blocking(|| sha256(to_check)).await?? != checksum {
        fs::remove_file(partial)?;
        return Err("the file did not match its checksum, and was deleted".into());
    }
    Ok(fs::rename(partial, whole)?)
}

async fn append(
    url: &str,
    mut file: &File,
    total: u64,
    on_progress: &(impl Fn(u64, u64) + Sync),
) -> Result<(), Failure> {
    let mut done = file.metadata()?.len();
    let mut response = get(url, done).await?;
    if response.status() != StatusCode::PARTIAL_CONTENT {
        file.set_len(0)?;
        done = 0;
    }
    let mut reported = None::<Instant>;
    while done < total
        && let Some(chunk) = timeout(SILENCE, response.chunk()).await?.map_err(majlis_net::NetError::from)?
    {
        if reported.is_none_or(|at| at.elapsed() >= REPORT_EVERY) {
            on_progress(done, total);
            reported = Some(Instant::now());
        }
        file.write_all(&chunk)?;
        done += chunk.len() as u64;
    }
    Ok(())
}

/// The hub sends large files on to its storage. No key is involved, so following is safe.
async fn get(url: &str, from: u64) -> Result<Response, Failure> {
    let mut url = majlis_net::parse_url(url)?;
    for _ in 0..MOST_REDIRECTS {
        let request = majlis_net::client(&url)?.get(url.clone()).header(ACCEPT_ENCODING, "identity");
        let request = if from > 0 { request.header(RANGE, format!("bytes={from}-")) } else { request };
        let response = timeout(SILENCE, request.send()).await?.map_err(majlis_net::NetError::from)?;
        match response.headers().get(LOCATION) {
            Some(location) if response.status().is_redirection() => url = url.join(location.to_str()?)?,
            _ if response.status().is_success() => return Ok(response),
            _ => return Err(majlis_net::NetError::Status(response.status()).into()),
        }
    }
    Err(majlis_net::NetError::Redirects.into())
}

fn sha256(mut file: File) -> std::io::Result<String> {
    let (mut hasher, mut buffer) = (Sha256::new(), vec![0; 1 << 20]);
    while let length @ 1.. = file.read(&mut buffer)? {
        hasher.update(&buffer[..length]);
    }
    Ok(hex::encode(hasher.finalize()))
}
