//! A team's settings, agents and skills live in the database. Each process keeps a copy in its data folder, where all
//! the rest of Majlis reads and edits them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use majlis_protocol::{Problem, VaultKeeper};
use serde::{Deserialize, Serialize};

use crate::sql::{encode, query, query_as};
use crate::{FileLock, Store, Vault, files};

const VERSION: u32 = 1;
const LEDGER: &str = "shared.json";
const SHARED: [&str; 4] = ["config.toml", "connectors.json", "agents", "skills"];
/// Ends the digest of a file that can be run.
const RUNS: &str = "+x";
const VAULT: &str = "vault.json";

type Digests = BTreeMap<String, String>;

/// What this data folder and the database last agreed on.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Ledger {
    version: u32,
    /// Another database that is empty must not pass for one in which everything was deleted.
    team: String,
    digests: Digests,
}

impl Store {
    /// As `team_fact`, encrypted if the servers are given a key.
    pub async fn team_secret(&self, name: &str, offered: &str) -> Result<String, Problem> {
        Vault::open_for_team(name, &self.team_fact(name, &Vault::seal_for_team(name, offered)?).await?)
    }

    /// The first value that is offered stays.
    async fn team_fact(&self, name: &str, offered: &str) -> Result<String, Problem> {
        query("INSERT INTO facts VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(name)
            .bind(offered)
            .execute(self)
            .await?;
        query_as("SELECT value FROM facts WHERE name = $1").bind(name).fetch_one(self).await
    }

    /// Stores what has been edited here, and fetches what has been edited elsewhere. Where both have, the database's
    /// stays, and this folder's is put aside.
    pub async fn share_files(&self) -> Result<(), Problem> {
        if !self.is_team() {
            return Ok(());
        }
        let (_turn, path, home) = (self.sharing.lock().await, self.home.join(LEDGER), self.home.clone());
        let _only =
            tokio::task::spawn_blocking(move || FileLock::wait(&home, "sharing")).await.map_err(Problem::storage)??;
        let earlier = files::read_if_present(&path).map_err(|cause| files::failed(&path, cause))?;
        let earlier: Ledger = earlier.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        let team = self.team_fact("id", &self.process).await?;
        let mut agreed = if earlier.team == team { earlier.digests.clone() } else { Digests::new() };
        let (here, there) = (self.digests_here()?, self.digests_there().await?);
        for name in here.keys().chain(there.keys()).cloned().collect::<BTreeSet<_>>() {
            let (own, theirs) = (here.get(&name), there.get(&name));
            // A missing settings file or folder is a data folder that has been cleared, and no wish to clear the team's.
            let is_meant = own.is_some() || name.split_once('/').is_some_and(|(root, _)| self.home.join(root).exists());
            let may_push = is_meant && theirs == agreed.get(&name);
            let settled = if own == theirs || (may_push && self.push(&name, own, theirs).await?) {
                own
            } else {
                self.pull(&name, agreed.get(&name)).await?;
                theirs
            };
            agreed.remove(&name);
            agreed.extend(settled.map(|digest| (name, digest.clone())));
        }
        agreed.retain(|name, _| here.contains_key(name) || there.contains_key(name));
        let ledger = Ledger { version: VERSION, team, digests: agreed };
        if ledger == earlier { Ok(()) } else { files::replace(&path, &encode(&ledger)?) }
    }

    /// A vault is of use to the others only under the key that they are all given.
    fn shared_roots(&self) -> impl Iterator<Item = &'static str> {
        let is_common = Vault::is_keyed_by_environment()
            && Vault::new(&self.home).keeper().is_none_or(|keeper| keeper == VaultKeeper::Environment);
        SHARED.into_iter().chain(is_common.then_some(VAULT))
    }

    fn digests_here(&self) -> Result<Digests, Problem> {
        let (roots, mut digests) = (self.shared_roots().map(|root| self.home.join(root)), Digests::new());
        for entry in roots.filter(|root| root.exists()).flat_map(walkdir::WalkDir::new) {
            let path = entry.map_err(Problem::storage)?.into_path();
            let name = path.strip_prefix(&self.home).unwrap_or(&path).to_string_lossy().replace('\\', "/");
            if path.is_file() && !name.contains("/.tmp") {
                digests.extend(digest_of(&path)?.map(|digest| (name, digest)));
            }
        }
        Ok(digests)
    }

    async fn digests_there(&self) -> Result<Digests, Problem> {
        let all: Vec<(String, String)> = query_as("SELECT path, digest FROM shared_files").fetch_all(self).await?;
        let roots: Vec<_> = self.shared_roots().collect();
        let is_shared = |path: &str| {
            path.split('/').next().is_some_and(|root| roots.contains(&root)) && path.split('/').all(|part| part != "..")
        };
        Ok(all.into_iter().filter(|(path, _)| is_shared(path)).collect())
    }

    /// Says whether the database still held `theirs`.
    async fn push(&self, name: &str, own: Option<&String>, theirs: Option<&String>) -> Result<bool, Problem> {
        let change = match own {
            None => query("DELETE FROM shared_files WHERE path = $1 AND digest = $2").bind(name).bind(theirs),
            Some(digest) => query(
                "INSERT INTO shared_files VALUES ($1, $3, $4)
                 ON CONFLICT (path) DO UPDATE SET digest = $3, bytes = $4 WHERE shared_files.digest IN ($2, $3)",
            )
            .bind(name)
            .bind(theirs)
            .bind(digest)
            .bind(fs::read(self.home.join(name)).map_err(|cause| files::failed(name.as_ref(), cause))?),
        };
        let is_stored = change.execute(self).await? == 1;
        if let crate::Database::Team(team) = &self.database {
            team.send_news(true).await?;
        }
        Ok(is_stored)
    }

    /// What it deletes is kept too, and what it replaces unless that is as was `agreed`.
    async fn pull(&self, name: &str, agreed: Option<&String>) -> Result<(), Problem> {
        let path = self.home.join(name);
        let find = query_as::<(Vec<u8>, String)>("SELECT bytes, digest FROM shared_files WHERE path = $1");
        let theirs = find.bind(name).fetch_optional(self).await?;
        if digest_of(&path)?.is_some_and(|own| theirs.is_none() || Some(&own) != agreed) {
            let aside = self.home.join("replaced").join(crate::now().to_string()).join(name);
            files::create_private_dir(aside.parent().unwrap_or(&aside))?;
            let kept = if theirs.is_none() { fs::rename(&path, &aside) } else { fs::copy(&path, &aside).map(drop) };
            kept.map_err(|cause| files::failed(&aside, cause))?;
        }
        let Some((bytes, digest)) = theirs else { return Ok(()) };
        files::create_private_dir(path.parent().unwrap_or(&path))?;
        files::replace(&path, bytes)?;
        #[cfg(unix)]
        if digest.ends_with(RUNS) {
            fs::set_permissions(&path, PermissionsExt::from_mode(0o700))
                .map_err(|cause| files::failed(&path, cause))?;
        }
        Ok(())
    }
}

/// Nothing if it has gone.
fn digest_of(path: &Path) -> Result<Option<String>, Problem> {
    let digest = fs::read(path).and_then(|bytes| {
        #[cfg(unix)]
        if fs::metadata(path)?.permissions().mode() & 0o100 != 0 {
            return Ok(format!("{}{RUNS}", blake3::hash(&bytes)));
        }
        Ok(blake3::hash(&bytes).to_string())
    });
    match digest {
        Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some).map_err(|cause| files::failed(path, cause)),
    }
}
