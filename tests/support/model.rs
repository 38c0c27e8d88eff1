//! A scripted Chat Completions server. Like a real one, it refuses a history whose calls and results do not pair up.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use serde_json::{Value, json};

use super::{Request, Response, Server};

pub type Call = (&'static str, Value);

pub fn delta(delta: Value) -> Value {
    json!({ "choices": [{ "index": 0, "delta": delta }] })
}

pub fn finish(reason: &str) -> Value {
    json!({ "choices": [{ "index": 0, "delta": {}, "finish_reason": reason }] })
}

/// Exactly these chunks, with no end marker.
pub fn chunks(chunks: impl IntoIterator<Item = Value>) -> Response {
    Response::new(
        200,
        "text/event-stream",
        chunks.into_iter().map(|chunk| format!("data: {chunk}\n\n")).collect::<String>(),
    )
}

pub fn says(text: &str) -> Response {
    chunks([delta(json!({ "content": text })), finish("stop")])
}

/// Arguments that are a string are sent as they stand.
pub fn calls(calls: impl IntoIterator<Item = Call>) -> Response {
    static IDS: AtomicUsize = AtomicUsize::new(0);
    let calls = calls.into_iter().enumerate().map(|(index, (name, arguments))| {
        let arguments = arguments.as_str().map_or_else(|| arguments.to_string(), str::to_owned);
        let id = format!("call_{}", IDS.fetch_add(1, SeqCst));
        delta(json!({ "tool_calls": [{ "index": index, "id": id, "function": { "name": name, "arguments": arguments } }] }))
    });
    chunks(calls.chain([finish("tool_calls")]))
}

pub fn refuses(status: u16, code: &str, message: &str) -> Response {
    Response::json(status, json!({ "error": { "message": message, "code": code } }))
}

pub fn read(path: &str) -> Call {
    ("read_file", json!({ "path": path }))
}

pub fn write(path: &str, content: &str) -> Call {
    ("write_file", json!({ "path": path, "content": content }))
}

pub fn edit(path: &str, old: &str, new: &str) -> Call {
    ("edit_file", json!({ "path": path, "old": old, "new": new }))
}

pub fn bash(command: &str) -> Call {
    ("bash", json!({ "command": command }))
}

pub fn online(command: &str) -> Call {
    ("bash", json!({ "command": command, "network": true }))
}

pub fn fetch(url: &str) -> Call {
    ("web_fetch", json!({ "url": url }))
}

pub fn background(command: &str) -> Call {
    ("bash", json!({ "command": command, "background": true }))
}

pub fn role(heading: &str, url: &str, name: &str) -> String {
    format!("{heading}\nbase_url = '{url}'\nname = '{name}'\n")
}

impl Response {
    pub fn with_usage(mut self, input: usize) -> Self {
        let usage = json!({ "choices": [], "usage": { "prompt_tokens": input, "completion_tokens": 20 } });
        self.pieces.push(format!("data: {usage}\n\ndata: [DONE]\n\n").into());
        self
    }
}

impl Request {
    pub fn messages(&self) -> &[Value] {
        self.body["messages"].as_array().map_or(&[], Vec::as_slice)
    }

    pub fn texts_of(&self, role: &str) -> Vec<String> {
        let text = |content: &Value| content.as_str().or(content[0]["text"].as_str()).unwrap().to_owned();
        self.messages()
            .iter()
            .filter(|message| message["role"] == role)
            .map(|message| text(&message["content"]))
            .collect()
    }

    pub fn results(&self) -> Vec<String> {
        self.texts_of("tool")
    }

    pub fn key(&self) -> &str {
        self.headers.get("authorization").map_or("", |value| value.trim_start_matches("Bearer "))
    }

    pub fn last_result(&self) -> String {
        self.results().pop().unwrap()
    }

    pub fn tools(&self) -> Vec<&str> {
        self.body["tools"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(|tool| tool["function"]["name"].as_str())
            .collect()
    }

    fn is_well_paired(&self) -> bool {
        let mut owed = Vec::new();
        for message in self.messages() {
            if message["role"] == "tool" {
                let Some(index) = owed.iter().position(|id| *id == &message["tool_call_id"]) else { return false };
                owed.remove(index);
            } else if owed.is_empty() {
                owed.extend(message["tool_calls"].as_array().into_iter().flatten().map(|call| &call["id"]));
            } else {
                return false;
            }
        }
        owed.is_empty()
    }
}

pub struct Model {
    pub url: String,
    server: Server,
}

impl Model {
    /// `script` answers the n-th request that offers tools, and `aside` those that offer none.
    pub fn with_asides(
        script: impl Fn(&Request, usize) -> Response + Send + Sync + 'static,
        aside: impl Fn(&Request) -> Response + Send + Sync + 'static,
    ) -> Self {
        let count = AtomicUsize::new(0);
        let server = Server::start(move |request| match request.path.as_str() {
            "/v1/models" => Response::json(200, json!({ "data": [{ "id": "scripted" }] })),
            "/v1/chat/completions" if !request.is_well_paired() => {
                refuses(400, "invalid", "each call needs one result")
            }
            "/v1/chat/completions" if request.tools().is_empty() => aside(request),
            "/v1/chat/completions" => script(request, count.fetch_add(1, SeqCst)),
            _ => refuses(404, "not_found", "no such page"),
        });
        Self { url: format!("{}/v1", server.url), server }
    }

    pub fn new(script: impl Fn(&Request, usize) -> Response + Send + Sync + 'static) -> Self {
        Self::with_asides(script, |_| says("Short notes"))
    }

    /// Gives the replies in order, and then says that it is done.
    pub fn playing(replies: impl IntoIterator<Item = Response>) -> Self {
        let replies: Vec<_> = replies.into_iter().collect();
        Self::new(move |_, n| replies.get(n).cloned().unwrap_or_else(|| says("Done.")))
    }

    /// Makes one call in each step.
    pub fn calling(steps: impl IntoIterator<Item = Call>) -> Self {
        Self::playing(steps.into_iter().map(|call| calls([call])))
    }

    pub fn requests(&self) -> Vec<Request> {
        self.server.seen().into_iter().filter(|request| !request.tools().is_empty()).collect()
    }

    /// This model in `config.toml`, under a heading such as `[models.main]`.
    pub fn toml(&self, heading: &str) -> String {
        role(heading, &self.url, "scripted")
    }

    /// All but the requests for lists of models.
    pub fn posts(&self) -> Vec<Request> {
        self.server.seen().into_iter().filter(|request| !request.raw.is_empty()).collect()
    }

    pub fn last(&self) -> Request {
        self.requests().pop().unwrap()
    }

    pub fn summaries(&self) -> Vec<Request> {
        self.server
            .seen()
            .into_iter()
            .filter(|request| request.tools().is_empty() && request.raw.contains("Log:"))
            .collect()
    }
}
