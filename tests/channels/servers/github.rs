//! The part of GitHub's REST API that Majlis uses, with one repository.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};

use crate::support::{Request, Response, Server};

pub const GITHUB_TOKEN: &str = "token-of-github";
pub const REPOSITORY: &str = "acme/site";
/// The server's clock stands still.
pub const GITHUB_NOW: &str = "2026-05-04T12:00:00Z";

pub struct GithubServer {
    pub server: Server,
    state: Arc<Mutex<Repository>>,
}

#[derive(Default)]
pub struct Repository {
    /// By their paths within the repository, newest first.
    lists: HashMap<String, Vec<Value>>,
    /// Each with its path within the repository.
    pub posted: Vec<(String, Value)>,
    /// Each stands in for the next answer.
    pub faults: VecDeque<Response>,
    pub unchanged_answers: usize,
}

pub fn github_comment(id: u64, number: u64, login: &str, body: &str) -> Value {
    json!({
        "id": id,
        "issue_url": format!("https://github.test/repos/{REPOSITORY}/issues/{number}"),
        "user": { "login": login },
        "body": body,
        "created_at": GITHUB_NOW,
        "updated_at": GITHUB_NOW,
    })
}

impl GithubServer {
    pub fn start() -> Self {
        let state = Arc::<Mutex<Repository>>::default();
        let inner = state.clone();
        let answer = move |request: &Request| {
            inner.lock().unwrap().answer(request).header("Date", "Mon, 04 May 2026 12:00:00 GMT")
        };
        Self { server: Server::start(answer), state }
    }

    pub fn repository(&self) -> MutexGuard<'_, Repository> {
        self.state.lock().unwrap()
    }
}

impl Repository {
    pub fn add(&mut self, list: &str, item: Value) {
        self.lists.entry(list.into()).or_default().insert(0, item);
    }

    fn answer(&mut self, request: &Request) -> Response {
        let (path, query) = request.path.split_once('?').unwrap_or((&request.path, ""));
        if request.headers.get("authorization") != Some(&format!("Bearer {GITHUB_TOKEN}")) {
            return Response::json(401, json!({ "message": "Bad credentials" }));
        } else if path == "/user" {
            return Response::json(200, json!({ "login": "majlis-bot" }));
        } else if let Some(fault) = self.faults.pop_front() {
            return fault;
        }
        let Some(path) = path.strip_prefix(&format!("/repos/{REPOSITORY}")) else {
            return Response::json(404, json!({ "message": "Not Found" }));
        };
        let found = match path.trim_start_matches('/') {
            path if !request.raw.is_empty() => return Response::json(201, self.create(path, &request.body)),
            "" => json!({ "default_branch": "trunk" }),
            "git/ref/heads/trunk" => json!({ "object": { "sha": "old-commit" } }),
            "git/commits/old-commit" => json!({ "tree": { "sha": "old-tree" } }),
            "git/trees/old-tree" => json!({ "tree": [{ "path": "run.sh", "mode": "100755" }], "truncated": false }),
            list => return self.page(list, query, request),
        };
        Response::json(200, found)
    }

    fn create(&mut self, path: &str, body: &Value) -> Value {
        self.posted.push((path.into(), body.clone()));
        match Vec::from_iter(path.split('/'))[..] {
            ["issues", number, "comments"] => {
                let (id, words) = (9000 + self.posted.len() as u64, body["body"].as_str().unwrap());
                let comment = github_comment(id, number.parse().unwrap(), "majlis-bot", words);
                self.add(path, comment.clone());
                self.add("issues/comments", comment.clone());
                comment
            }
            ["git", kind] => json!({ "sha": format!("new-{}", kind.trim_end_matches('s')) }),
            _ => json!({ "number": 8, "html_url": format!("https://github.test/{REPOSITORY}/pull/8") }),
        }
    }

    fn page(&mut self, list: &str, query: &str, request: &Request) -> Response {
        let number = |name: &str| query.split('&').find_map(|pair| pair.strip_prefix(name)?.parse::<usize>().ok());
        let (size, page) = (number("per_page=").unwrap_or(30), number("page=").unwrap_or(1));
        let all = self.lists.get(list).cloned().unwrap_or_default();
        let tag = format!("W/\"{}-{page}\"", all.len());
        if request.headers.get("if-none-match") == Some(&tag) {
            self.unchanged_answers += 1;
            return Response::new(304, "application/json", "");
        }
        let items = json!(all.chunks(size).nth(page - 1).unwrap_or_default());
        let body =
            if list == "actions/runs" { json!({ "total_count": all.len(), "workflow_runs": items }) } else { items };
        let relation = if all.len() > size * page { "next" } else { "first" };
        Response::json(200, body)
            .header("ETag", &tag)
            .header("Link", &format!("<https://github.test/>; rel=\"{relation}\""))
    }
}
