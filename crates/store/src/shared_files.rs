//! A team's settings, agents and skills live in the database. Each process keeps a copy in its data folder, where all
//! the rest of Majlis reads and edits them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use majlis_protocol::{Problem, VaultKeeper};
use serde::{Deserialize, Serialize};

use crate::sql::{encode, query, query_as};
use crate::{Store, Vault, files};

const VERSION: u32 = 1;
const LEDGER: &str = "shared.json";
const SHARED: [&str; 4] = ["config.toml", "connectors.json", "agents", "skills"];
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
    /// The first value that is offered stays.
    pub async fn team_fact(&self, name: &str, offered: &str) -> Result<String, Problem> {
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
        let (_turn, path) = (self.sharing.lock().await, self.home.join(LEDGER));
        let earlier = files::read_if_present(&path).map_err(|cause| files::failed(&path, cause))?;
        let earlier: Ledger = earlier.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
        let team = self.team_fact("id", &self.process).await?;
        let mut agreed = if earlier.team == team { earlier.digests.clone() } else { Digests::new() };
        let (here, there) = (self.digests_here(), self.digests_there().await?);
        for name in here.keys().chain(there.keys()).cloned().collect::<BTreeSet<_>>() {
            let (own, theirs) = (here.get(&name), there.get(&name));
            let settled = if own == theirs || (theirs == agreed.get(&name) && self.push(&name, own, theirs).await?) {
                own
            } else {
                self.pull(&name, own.is_some() && own != agreed.get(&name)).await?;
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

    fn digests_here(&self) -> Digests {
        let entries = self.shared_roots().flat_map(|root| walkdir::WalkDir::new(self.home.join(root))).flatten();
        let digest = |entry: walkdir::DirEntry| {
            let name = entry.path().strip_prefix(&self.home).ok()?.to_str()?.replace('\\', "/");
            Some((name, blake3::hash(&fs::read(entry.path()).ok()?).to_string()))
        };
        entries.filter(|entry| entry.path().is_file()).filter_map(digest).collect()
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

    async fn pull(&self, name: &str, was_edited: bool) -> Result<(), Problem> {
        let path = self.home.join(name);
        let bytes: Option<Vec<u8>> =
            query_as("SELECT bytes FROM shared_files WHERE path = $1").bind(name).fetch_optional(self).await?;
        if was_edited {
            let aside = self.home.join("replaced").join(crate::now().to_string()).join(name);
            files::create_private_dir(aside.parent().unwrap_or(&aside))?;
            fs::copy(&path, &aside).map_err(|cause| files::failed(&aside, cause))?;
        }
        files::create_private_dir(path.parent().unwrap_or(&path))?;
        match bytes {
            Some(bytes) => files::replace(&path, bytes),
            None => fs::remove_file(&path)
                .or_else(|cause| if path.exists() { Err(files::failed(&path, cause)) } else { Ok(()) }),
        }
    }
}
