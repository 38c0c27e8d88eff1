//! A Telegram bot, by long polling.

mod api;
mod markup;
mod update;

use std::collections::HashMap;

use async_trait::async_trait;
use reqwest::StatusCode;
use serde_json::{Value, json};
use tokio::sync::Mutex;

use crate::cursor::Cursor;
use crate::{Channel, Failure, Inlet, Outgoing, Unsent};
use api::{Api, Fault};

const POLL_SECONDS: u64 = 50;

pub struct Telegram {
    api: Api,
    /// By reply, the ids of the pieces that have arrived, so that a retry goes on after them.
    partly_sent: Mutex<HashMap<String, Vec<String>>>,
}

impl Telegram {
    pub fn new(api_url: Option<&str>, token: &str) -> Result<Self, Failure> {
        Ok(Self { api: Api::new(api_url, token)?, partly_sent: Mutex::default() })
    }

    /// An offset confirms, for good, every update before it.
    async fn updates(&self, offset: Option<i64>, seconds: u64) -> Result<Vec<Value>, Failure> {
        let mut query = json!({ "timeout": seconds, "allowed_updates": ["message", "edited_message"] });
        if let Some(offset) = offset {
            query["offset"] = offset.into();
        }
        serde_json::from_value(self.api.call_patiently("getUpdates", &query).await?).map_err(|cause| cause.to_string())
    }

    async fn forget_history(&self) -> Result<(), Failure> {
        if let Some(offset) = offset_after(&self.updates(Some(-1), 0).await?) {
            self.updates(Some(offset), 0).await?;
        }
        Ok(())
    }

    /// Returns the new message's id. `place` is changed if the chat has moved.
    async fn send_piece(&self, place: &mut Value, piece: &str) -> Result<String, Unsent> {
        let (mut is_plain, mut has_moved) = (false, false);
        loop {
            let mut message = place.clone();
            message["text"] = if is_plain { piece.into() } else { markup::to_html(piece).into() };
            if !is_plain {
                message["parse_mode"] = "HTML".into();
            }
            match self.api.call("sendMessage", &message).await {
                Ok(sent) => return Ok(update::id_of(&sent)),
                Err(Fault { moved_to: Some(chat), .. }) if !has_moved => {
                    (*place, has_moved) = (place_in(chat), true);
                }
                Err(Fault { status: StatusCode::BAD_REQUEST, .. }) if !is_plain => is_plain = true,
                Err(fault) => return Err(crate::http::unsent(fault.status, fault.why, fault.wait)),
            }
        }
    }
}

#[async_trait]
impl Channel for Telegram {
    async fn listen(&self, inlet: &dyn Inlet) -> Result<(), Failure> {
        let bot = self.api.call_patiently("getMe", &json!({})).await?;
        let cursor = Cursor::new(inlet, bot["id"].to_string());
        if cursor.place::<()>().await?.is_none() {
            self.forget_history().await?;
        }
        // Telegram keeps the place. An offset is sent just once, after its updates are stored: after a quiet week the
        // ids begin anew at random, and an old offset could confirm what was never read.
        let (mut offset, mut seconds) = (None, 0);
        loop {
            let updates = self.updates(offset, seconds).await?;
            cursor.take(updates.iter().filter_map(|update| update::event(update, &bot)).collect(), &()).await?;
            (offset, seconds) = (offset_after(&updates), POLL_SECONDS);
        }
    }

    async fn test(&self) -> Result<String, Failure> {
        let ask = async |method| self.api.call(method, &json!({})).await.map_err(|fault| fault.why);
        let bot = ask("getMe").await?;
        if ask("getWebhookInfo").await?["url"].as_str().is_some_and(|url| !url.is_empty()) {
            return Err("the bot sends its messages to a webhook: remove that, or make another bot for Majlis".into());
        }
        Ok(format!("The bot is @{}.", bot["username"].as_str().unwrap_or_default()))
    }

    async fn send(&self, Outgoing { id, thread, reply_to, text, .. }: &Outgoing) -> Result<Vec<String>, Unsent> {
        let (chat, topic) = thread.split_once('/').unwrap_or((thread, ""));
        let chat =
            chat.parse().map_err(|_| Unsent::Refused(format!("\"{thread}\" is not a Telegram chat's number")))?;
        let mut place = place_in(chat);
        if let Ok(topic) = topic.parse::<i64>() {
            place["message_thread_id"] = topic.into();
        }
        // Groups have negative ids. In a private chat it is plain who is being answered.
        if let Some(message) = reply_to.parse::<i64>().ok().filter(|_| chat < 0) {
            place["reply_parameters"] = json!({ "message_id": message, "allow_sending_without_reply": true });
        }
        let arrived = self.partly_sent.lock().await.get(id).map_or(0, Vec::len);
        for piece in markup::split(text).iter().skip(arrived) {
            let sent = self.send_piece(&mut place, piece).await?;
            self.partly_sent.lock().await.entry(id.clone()).or_default().push(sent);
        }
        self.partly_sent.lock().await.remove(id).ok_or(Unsent::Refused("the reply is empty".into()))
    }
}

fn offset_after(updates: &[Value]) -> Option<i64> {
    updates.iter().rev().find_map(|update| update["update_id"].as_i64()).map(|id| id + 1)
}

/// A preview would have Telegram fetch an address that a model wrote.
fn place_in(chat: i64) -> Value {
    json!({ "chat_id": chat, "link_preview_options": { "is_disabled": true } })
}
