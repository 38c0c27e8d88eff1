//! The part of the Bot API that Majlis uses.

use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Request, Response, Server};

pub const BOT_TOKEN: &str = "900:token-of-the-bot";

pub struct TelegramServer {
    pub server: Server,
    shared: Arc<(Mutex<Bot>, Condvar)>,
}

#[derive(Default)]
pub struct Bot {
    pub unconfirmed: Vec<Value>,
    pub last_update: i64,
    pub sent: Vec<Value>,
    /// Each stands in for the next answer to its method. With no response, that call goes through.
    pub faults: VecDeque<(&'static str, Option<Response>)>,
}

/// From the owner. Groups have negative ids.
pub fn chat_message(chat: i64, number: i64, text: &str) -> Value {
    json!({
        "message_id": number,
        "from": { "id": 42, "is_bot": false, "first_name": "Display name", "username": "owner" },
        "chat": { "id": chat, "type": if chat > 0 { "private" } else { "supergroup" } },
        "date": 1_800_000_000,
        "text": text,
    })
}

pub fn bot_error(code: u16, description: &str, parameters: Value) -> Response {
    Response::json(
        code,
        json!({ "ok": false, "error_code": code, "description": description, "parameters": parameters }),
    )
}

impl TelegramServer {
    pub fn start() -> Self {
        let shared = Arc::<(Mutex<Bot>, Condvar)>::default();
        let inner = shared.clone();
        Self { server: Server::start(move |request| answer(&inner, request)), shared }
    }

    pub fn bot(&self) -> MutexGuard<'_, Bot> {
        self.shared.0.lock().unwrap()
    }

    pub fn push(&self, kind: &str, content: Value) {
        let mut bot = self.bot();
        bot.last_update += 1;
        let update = json!({ "update_id": bot.last_update, kind: content });
        bot.unconfirmed.push(update);
        self.shared.1.notify_all();
    }
}

fn answer((bot, arrived): &(Mutex<Bot>, Condvar), Request { path, body, .. }: &Request) -> Response {
    let Some(method) = path.strip_prefix(&format!("/bot{BOT_TOKEN}/")) else {
        return bot_error(401, "Unauthorized", Value::Null);
    };
    let mut bot = bot.lock().unwrap();
    if let Some((_, Some(fault))) = bot.faults.pop_front_if(|(name, _)| *name == method) {
        return fault;
    }
    let result = match method {
        "getMe" => json!({ "id": 900, "is_bot": true, "first_name": "Majlis", "username": "majlis_bot" }),
        "getWebhookInfo" => json!({ "url": "", "pending_update_count": bot.unconfirmed.len() }),
        "getUpdates" => {
            let offset = body["offset"].as_i64().unwrap_or(0);
            let first = if offset < 0 { bot.last_update + 1 + offset } else { offset };
            bot.unconfirmed.retain(|update| update["update_id"].as_i64() >= Some(first));
            // A real poll is held for longer.
            let hold = Duration::from_millis(body["timeout"].as_u64().unwrap_or(0) * 10);
            json!(arrived.wait_timeout_while(bot, hold, |bot| bot.unconfirmed.is_empty()).unwrap().0.unconfirmed)
        }
        "sendMessage" => {
            let text = body["text"].as_str().unwrap();
            let pieces = text.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, shown)| shown));
            let shown = if body["parse_mode"] == "HTML" { pieces.collect() } else { text.to_owned() };
            let shown = ["&lt;", "&gt;", "&amp;"].iter().fold(shown, |shown, entity| shown.replace(entity, "."));
            if !(1..=4096).contains(&shown.encode_utf16().count()) {
                return bot_error(400, "Bad Request: message is too long", Value::Null);
            }
            bot.sent.push(body.clone());
            json!({ "message_id": 1000 + bot.sent.len(), "chat": { "id": body["chat_id"] } })
        }
        _ => return bot_error(404, "Not Found", Value::Null),
    };
    Response::json(200, json!({ "ok": true, "result": result }))
}
