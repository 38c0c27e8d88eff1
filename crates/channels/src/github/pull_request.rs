//! Makes a commit on a new branch through the API, so that no clone and no git is needed.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::api::Api;
use super::comment;
use crate::{Failure, PullRequest, clock, text};

/// Returns its number, and the address of its page.
pub async fn open(api: &Api, repository: &str, request: &PullRequest) -> Result<(u64, String), Failure> {
    let is_wrong = |path: &str| path.split('/').any(|part| matches!(&*part.to_lowercase(), "" | "." | ".." | ".git"));
    if let Some((path, _)) = request.files.iter().find(|(path, _)| is_wrong(path)) {
        return Err(format!("\"{path}\" is not a path within the repository"));
    } else if request.files.is_empty() {
        return Err("a pull request needs at least one file".into());
    }
    let root = format!("/repos/{repository}");
    let create = async |kind: &str, body| field(&api.post(&format!("{root}/git/{kind}"), body).await?["sha"]);
    let base = field(&api.get(&root).await?["default_branch"])?;
    let parent = field(&api.get(&format!("{root}/git/ref/heads/{base}")).await?["object"]["sha"])?;
    let base_tree = field(&api.get(&format!("{root}/git/commits/{parent}")).await?["tree"]["sha"])?;
    let present = api.get(&format!("{root}/git/trees/{base_tree}?recursive=1")).await?;

    let mut entries = Vec::new();
    for (path, content) in &request.files {
        let blob = match content {
            Some(bytes) => {
                Some(create("blobs", json!({ "content": BASE64_STANDARD.encode(bytes), "encoding": "base64" })).await?)
            }
            None => None,
        };
        let is_program =
            present["tree"].as_array().into_iter().flatten().any(|old| old["path"] == *path && old["mode"] == "100755");
        entries.push(
            json!({ "path": path, "mode": if is_program { "100755" } else { "100644" }, "type": "blob", "sha": blob }),
        );
    }
    let title = text::one_line(&request.title);
    let tree = create("trees", json!({ "base_tree": base_tree, "tree": entries })).await?;
    let commit = create("commits", json!({ "message": title, "tree": tree, "parents": [parent] })).await?;
    let branch = format!("majlis/{}", text::digest(format!("{commit} {}", clock::now()), 10));
    api.post(&format!("{root}/git/refs"), json!({ "ref": format!("refs/heads/{branch}"), "sha": commit })).await?;

    let pull = json!({ "title": title, "body": comment::write(&branch, &request.body), "head": branch, "base": base });
    let pull = api.post(&format!("{root}/pulls"), pull).await?;
    Ok((pull["number"].as_u64().ok_or(INCOMPLETE)?, field(&pull["html_url"])?))
}

const INCOMPLETE: &str = "GitHub's answer lacks what its API promises";

fn field(value: &Value) -> Result<String, Failure> {
    Ok(value.as_str().ok_or(INCOMPLETE)?.to_owned())
}
