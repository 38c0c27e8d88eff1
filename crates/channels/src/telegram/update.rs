//! An update as an event.

use serde_json::Value;

use crate::{Incoming, text};

const MEDIA: [&str; 10] =
    ["photo", "document", "audio", "voice", "video", "video_note", "sticker", "location", "contact", "poll"];

/// Nothing for what nobody wrote, such as a member's joining.
pub fn event(update: &Value, bot: &Value) -> Option<Incoming> {
    let edited = update.get("edited_message");
    let message = edited.or(update.get("message"))?;
    let (chat, number) = (message["chat"]["id"].as_i64()?, message["message_id"].as_i64()?);
    // When someone writes as a group or a channel, `from` is a stand-in that all such senders share.
    let sender = message.get("sender_chat").unwrap_or(&message["from"]);
    let sender_id = sender["id"].as_i64()?.to_string();
    let (words, entities) = match message["text"].as_str() {
        Some(words) => (words, &message["entities"]),
        None => (message["caption"].as_str().unwrap_or_default(), &message["caption_entities"]),
    };
    // A live location is edited every few seconds.
    let attachment = attachment(message).filter(|_| edited.is_none());
    if words.is_empty() && attachment.is_none() {
        return None;
    }
    let is_forwarded = message.get("forward_origin").is_some();
    let mut entities = entities.as_array().into_iter().flatten();
    // The words hold only a link's label.
    let links =
        String::from_iter(entities.clone().filter_map(|entity| Some(format!("[Link: {}]\n", entity["url"].as_str()?))));
    let notes = [
        edited.map(|_| "[Edited]"),
        is_forwarded.then_some("[Forwarded]"),
        Some(words),
        Some(&links),
        attachment.as_deref(),
    ];
    // Each message in a topic is marked as answering the one that opened it.
    let answered = message.get("reply_to_message").filter(|answered| answered.get("forum_topic_created").is_none());
    Some(Incoming {
        id: id_of(message) + &edited.map(|message| format!(":{}", message["edit_date"])).unwrap_or_default(),
        thread: match message["message_thread_id"].as_i64().filter(|_| message["is_topic_message"] == true) {
            Some(topic) => format!("{chat}/{topic}"),
            None => chat.to_string(),
        },
        sender: sender["username"].as_str().unwrap_or(&sender_id).to_owned(),
        alias: Some(sender_id),
        text: text::paragraphs(notes.into_iter().flatten()),
        is_addressed: message["chat"]["type"] == "private"
            || answered.is_some_and(|answered| answered["from"]["id"] == bot["id"])
            || !is_forwarded && entities.any(|entity| calls(bot, words, entity) == Some(true)),
        answers: edited.or(answered).map(id_of),
        reply_to: number.to_string(),
        flaw: None,
    })
}

/// Messages are numbered within their chat.
pub fn id_of(message: &Value) -> String {
    format!("{}:{}", message["chat"]["id"], message["message_id"])
}

fn attachment(message: &Value) -> Option<String> {
    let kind = MEDIA.into_iter().find(|kind| message.get(kind).is_some())?;
    Some(format!("[Attached, not read: {}]", text::one_line(message[kind]["file_name"].as_str().unwrap_or(kind))))
}

fn calls(bot: &Value, words: &str, entity: &Value) -> Option<bool> {
    let (offset, length) = (entity["offset"].as_u64()? as usize, entity["length"].as_u64()? as usize);
    let marked = String::from_utf16_lossy(&Vec::from_iter(words.encode_utf16().skip(offset).take(length)));
    match (entity["type"].as_str()?, marked.split_once('@')) {
        ("mention" | "bot_command", Some((_, name))) => Some(name.eq_ignore_ascii_case(bot["username"].as_str()?)),
        ("bot_command", None) => Some(offset == 0),
        ("text_mention", _) => Some(entity["user"]["id"] == bot["id"]),
        _ => None,
    }
}
