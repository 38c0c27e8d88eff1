//! Fetches a repository. The user's own git does the talking, with their keys and proxy. Nothing in the repository runs.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use git2::{ObjectType, Oid, Repository, TreeWalkMode, TreeWalkResult};
use majlis_protocol::{Problem, one_line};
use majlis_workspace::{paths, shell};

const TIME_LIMIT: Duration = Duration::from_secs(600);
pub(crate) const COMMITS_KEPT: usize = 50;
const MOST_FILES: usize = 100_000;
const MOST_MB: usize = 1024;
const LINK_MODE: i32 = 0o120_000;

/// Where a repository is. It is only ever made from what the user typed, so a local path is one that they chose.
pub(crate) struct Address {
    url: String,
    protocol: &'static str,
    /// A branch or tag, after a #.
    branch: Option<String>,
}

impl Address {
    pub fn typed(text: &str) -> Result<Self, Problem> {
        let (text, refused) = (text.trim(), || Problem::BadRepository { address: text.trim().to_owned() });
        let (place, branch) = match text.rsplit_once('#') {
            Some((place, branch)) if !Path::new(text).exists() => (place, Some(branch.to_owned())),
            _ => (text, None),
        };
        let address = |url: &str, protocol| Ok(Self { url: url.to_owned(), protocol, branch: branch.clone() });
        let local = |path: &Path| address(&paths::real_path(path).map_err(|_| refused())?.to_string_lossy(), "file");
        let is_host = |host: &str| {
            host.starts_with(char::is_alphanumeric) && host.chars().all(|c| c.is_alphanumeric() || "@.-_".contains(c))
        };
        if paths::expand_home(place).is_dir() {
            return local(&paths::expand_home(place));
        }
        match (url::Url::parse(place).ok().filter(|_| place.contains("://")), place.split_once([':', '/'])) {
            (Some(mut url), _) if url.password().is_some() => {
                let _ = (url.set_password(None), url.set_username(""));
                let detail =
                    "the address holds a password, which would be stored as it is; use ssh, or let git keep it";
                Err(Problem::FetchFailed { address: url.into(), detail: detail.into() })
            }
            (Some(url), _) => match url.scheme() {
                "https" => address(url.as_str(), "https"),
                "ssh" if !url.host_str().is_none_or(|host| host.starts_with('-')) => address(url.as_str(), "ssh"),
                "file" => local(&url.to_file_path().map_err(|()| refused())?),
                _ => Err(refused()),
            },
            (None, Some((host, path))) if is_host(host) && !path.starts_with([':', '-']) => {
                match place[host.len()..].starts_with(':') {
                    true => address(place, "ssh"),
                    false if host.contains('.') => address(&format!("https://{place}"), "https"),
                    false => Err(refused()),
                }
            }
            _ => Err(refused()),
        }
    }

    /// The repository's own name, then that with its owner's before it, in signs that any file system takes.
    pub fn names(&self) -> [String; 2] {
        let path = self.url.trim_end_matches(['/', '\\']).trim_end_matches(".git").trim_end_matches('/');
        let mut parts = path.rsplit(['/', '\\', ':']);
        let (own, owner) = (parts.next().unwrap_or(path), parts.next().unwrap_or_default());
        [own.to_owned(), format!("{owner}-{own}")].map(|name| {
            let name = name.replace(|c: char| !c.is_alphanumeric() && !"._-".contains(c), "-");
            let name: String = name.trim_matches(['.', '-']).chars().take(64).collect();
            if name.is_empty() { "package".into() } else { name }
        })
    }

    /// Clones it to `folder`, which must not exist, and returns its commit. One that holds a link is never checked out.
    pub async fn clone_to(&self, folder: &Path) -> Result<String, Problem> {
        let failed = |detail: String| Problem::FetchFailed { address: self.to_string(), detail };
        let (depth, target) = (format!("--depth={COMMITS_KEPT}"), folder.to_string_lossy());
        let branch = self.branch.as_ref().map(|branch| format!("--branch={branch}"));
        let options =
            "git -c init.defaultRefFormat=files clone --quiet --no-checkout --no-local --template=".split(' ');
        let words = options.chain(branch.as_deref()).chain([depth.as_str(), "--", &self.url, &target]);
        // This also holds for where a server redirects to, and for what the user's git settings rewrite it to.
        let allowed = if self.protocol == "file" { "file" } else { "https:ssh" };
        let variables = [("GIT_ALLOW_PROTOCOL".to_owned(), allowed.to_owned())];
        let (git, _output, _) =
            shell::attach(&shell::line(words), &variables, folder.parent().unwrap_or(folder), None).await?;
        let log = git.log();
        let code = tokio::time::timeout(TIME_LIMIT, git.wait()).await;
        if code.map_err(|_| failed(format!("it took over {} minutes", TIME_LIMIT.as_secs() / 60)))? != Some(0) {
            return Err(failed(one_line(&log.text().replace("fatal: ", ""))));
        }
        let (folder, address) = (folder.to_owned(), self.to_string());
        let checked_out = tokio::task::spawn_blocking(move || check_out(&folder, address));
        checked_out.await.map_err(Problem::storage)?
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{}", self.url, self.branch.as_ref().map(|branch| format!("#{branch}")).unwrap_or_default())
    }
}

fn check_out(folder: &Path, address: String) -> Result<String, Problem> {
    let refused = |detail: &str| Problem::FetchFailed { address: address.clone(), detail: detail.into() };
    let failed = |cause: git2::Error| refused(cause.message());
    let repository = Repository::open(folder).map_err(failed)?;
    let commit = repository.head().and_then(|head| head.peel_to_commit()).map_err(|_| refused("it has no commits"))?;
    let (files, objects) = (files(&repository).map_err(failed)?, repository.odb().map_err(failed)?);
    if let Some((path, _)) = files.iter().find(|(_, (_, mode))| *mode == LINK_MODE) {
        return Err(Problem::HoldsLink { path: path.clone() });
    }
    let bytes: usize = files.values().filter_map(|(id, _)| objects.read_header(*id).ok()).map(|(size, _)| size).sum();
    if files.len() > MOST_FILES || bytes > MOST_MB << 20 {
        return Err(refused(&format!("it is over the limit of {MOST_FILES} files or {MOST_MB} MB")));
    }
    repository
        .checkout_head(Some(git2::build::CheckoutBuilder::new().force().disable_filters(true)))
        .map_err(failed)?;
    Ok(commit.id().to_string())
}

/// The files of its latest commit, each with its content's id and its mode. It stops just past the limit.
pub(crate) fn files(repository: &Repository) -> Result<BTreeMap<String, (Oid, i32)>, git2::Error> {
    let mut files = BTreeMap::new();
    repository.head()?.peel_to_tree()?.walk(TreeWalkMode::PreOrder, |folder, entry| {
        if entry.kind() == Some(ObjectType::Blob) {
            let path = format!("{folder}{}", String::from_utf8_lossy(entry.name_bytes()));
            files.insert(path, (entry.id(), entry.filemode()));
        }
        if files.len() > MOST_FILES { TreeWalkResult::Skip } else { TreeWalkResult::Ok }
    })?;
    Ok(files)
}
