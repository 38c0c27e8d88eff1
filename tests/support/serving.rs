//! `majlis serve`, with a webhook source and a server that takes its replies.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::{Value, json};

use super::{Call, Desk, Model, Request, Response, Server, says, signal, wait_until};

pub const TOKEN: &str = "stand-in-token-0123456789";

pub struct Served {
    pub child: Child,
    pub address: String,
}

pub fn reply(thread: &str, text: &str) -> Call {
    ("reply", json!({ "thread": thread, "text": text }))
}

pub fn job(task: &str, subscribe: &[&str]) -> Call {
    ("run_worker", json!({ "task": task, "subscribe": subscribe }))
}

pub fn recall(id: &str) -> Call {
    ("recall", json!({ "id": id }))
}

pub fn passes() -> Response {
    says("<pass />")
}

/// A `[[source]]` on which ana and omar count.
pub fn webhook(name: &str, outside: &Server, more: &str) -> String {
    format!(
        "[[source]]\nname = '{name}'\nkind = 'webhook'\nallow = ['ana', 'Omar']\nreply_url = '{}/{name}'\n{more}\n",
        outside.url
    )
}

impl Server {
    pub fn taking_replies() -> Self {
        Self::start(|_| Response::new(200, "text/plain", ""))
    }

    /// Waits for this many, and gives their texts.
    pub fn replies(&self, count: usize) -> Vec<String> {
        wait_until(&format!("{count} replies have come"), || self.seen().len() >= count);
        self.seen().iter().map(|request| request.body["text"].as_str().unwrap().to_owned()).collect()
    }
}

impl Request {
    pub fn is_router(&self) -> bool {
        self.tools().contains(&"reply")
    }

    /// The messages that have come since its last reply.
    pub fn news(&self) -> Vec<String> {
        let since = self.messages().iter().rev().take_while(|message| message["role"] != "assistant");
        let mut news: Vec<_> = since
            .filter(|message| message["role"] == "user")
            .map(|message| message["content"].as_str().unwrap().to_owned())
            .collect();
        news.reverse();
        news
    }
}

impl Model {
    /// The router makes the calls that `route` gives for each new message, and `work` answers for the workers.
    pub fn routing(
        route: impl Fn(&str) -> Vec<Call> + Send + Sync + 'static,
        work: impl Fn(&Request) -> Response + Send + Sync + 'static,
    ) -> Self {
        Self::new(move |request, _| {
            if !request.is_router() {
                return work(request);
            }
            let made: Vec<_> = request.news().iter().flat_map(|news| route(news)).collect();
            if made.is_empty() { passes() } else { super::calls(made) }
        })
    }

    pub fn router_requests(&self) -> Vec<Request> {
        self.requests().into_iter().filter(Request::is_router).collect()
    }

    /// Waits until a request of the router's holds this, and gives the first that does.
    pub fn router_hears(&self, part: &str) -> Request {
        let find = || self.router_requests().into_iter().find(|request| request.raw.contains(part));
        wait_until(&format!("the router hears {part}"), || find().is_some());
        find().unwrap()
    }
}

impl Desk {
    pub fn serve(&self, model: &Model, args: &[&str]) -> Served {
        self.serve_with(model, args, &[])
    }

    pub fn serve_with(&self, model: &Model, args: &[&str], variables: &[(&str, &str)]) -> Served {
        let base = ["serve", "--listen", "127.0.0.1:0", "--base-url", &model.url, "--model", "scripted"];
        let mut command = self.command(&[&base, args].concat());
        Served::start(command.env("MAJLIS_TOKEN", TOKEN).env("TZ", "UTC").envs(variables.iter().copied()))
    }

    /// What `majlis always ARGS --json` prints, as a list.
    pub fn always(&self, args: &[&str]) -> Vec<Value> {
        self.succeeds(&[&["always", "--json"], args].concat()).json().as_array().cloned().unwrap_or_default()
    }

    /// Oldest first.
    pub fn wait_for_jobs(&self, states: &str) {
        let now = || {
            let mut jobs = self.always(&["jobs"]);
            jobs.sort_by_key(|job| job["began"].as_i64());
            jobs.iter().map(|job| job["state"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
        };
        wait_until(&format!("the jobs are {states}"), || now() == states);
    }

    /// Of each trigger, oldest first.
    pub fn fates(&self) -> String {
        self.always(&["log"])
            .iter()
            .rev()
            .map(|trigger| trigger["fate"].as_str().unwrap())
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// The status and the body, or nothing if no answer came.
pub fn http(address: &str, line: &str, headers: &str, body: &str) -> Option<(u16, String)> {
    let mut stream = TcpStream::connect(address).ok()?;
    let _ = write!(
        stream,
        "{line} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n{headers}Content-Length: {}\r\n\r\n{body}",
        body.len()
    );
    let mut answer = Vec::new();
    let _ = stream.read_to_end(&mut answer);
    let answer = String::from_utf8(answer).ok()?;
    Some((answer.split(' ').nth(1)?.parse().ok()?, answer.split_once("\r\n\r\n")?.1.to_owned()))
}

pub fn post_hook(address: &str, source: &str, event: &Value) -> Option<u16> {
    let answer = http(
        address,
        &format!("POST /hooks/{source}"),
        &format!("Authorization: Bearer {TOKEN}\r\n"),
        &event.to_string(),
    );
    answer.map(|(status, _)| status)
}

impl Served {
    #[track_caller]
    pub fn post(&self, source: &str, event: Value) {
        assert_eq!(post_hook(&self.address, source, &event), Some(202));
    }

    /// From ana, with the text as its id.
    #[track_caller]
    pub fn says(&self, thread: &str, text: &str) {
        let (source, thread) = thread.split_once('/').unwrap();
        self.post(source, json!({ "id": text, "thread": thread, "sender": "ana", "text": text }));
    }

    pub fn end(mut self, name: &str) {
        signal(&self.child, name);
        self.child.wait().unwrap();
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}
