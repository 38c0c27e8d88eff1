//! A result, a resource or a prompt, as text and pictures.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::Value;

use crate::{items, text, written};

#[derive(Default, Serialize)]
pub struct Content {
    pub text: String,
    pub pictures: Vec<Picture>,
    pub structured: Option<Value>,
    /// The tool says that it failed.
    pub is_error: bool,
}

#[derive(Serialize)]
pub struct Picture {
    pub mime: String,
    pub base64: String,
}

impl Picture {
    pub fn bytes(&self) -> Vec<u8> {
        decode(&self.base64)
    }
}

impl Content {
    pub(crate) fn of_result(result: &Value) -> Self {
        let mut content = Self { is_error: result["isError"] == true, ..Self::default() };
        content.structured = result.get("structuredContent").filter(|it| !it.is_null()).cloned();
        match &result["content"] {
            Value::Null if content.structured.is_none() => content.add_bare(result),
            blocks => content.add_blocks(blocks),
        }
        // A server is meant to repeat it as text, but some give only a summary there.
        let is_repeated = |json: &Value| {
            let mut blocks = items(&result["content"]).map(|block| text(&block["text"]));
            // It must be an object, so a plain value comes wrapped in one, under any name.
            let wrapped = json.as_object().filter(|fields| fields.len() == 1).and_then(|fields| fields.values().next());
            blocks.any(|block| {
                wrapped.is_some_and(|value| value == block)
                    || serde_json::from_str::<Value>(block).is_ok_and(|it| it == *json || Some(&it) == wrapped)
            })
        };
        if let Some(json) = content.structured.as_ref().filter(|json| !is_repeated(json)).map(Value::to_string) {
            content.add_text(&json);
        }
        content
    }

    pub(crate) fn of_resource(result: &Value) -> Self {
        let mut content = Self::default();
        items(&result["contents"]).for_each(|resource| content.add_resource(resource));
        content
    }

    pub(crate) fn of_prompt(result: &Value) -> Self {
        let mut content = Self::default();
        items(&result["messages"]).for_each(|message| content.add_blocks(&message["content"]));
        content
    }

    /// A server that returns its data with no wrapping has still answered, and must not seem to have found nothing.
    fn add_bare(&mut self, result: &Value) {
        let mut data = result.clone();
        if let Value::Object(fields) = &mut data {
            fields
                .retain(|name, value| !value.is_null() && !["_meta", "isError", "resultType"].contains(&name.as_str()));
        }
        if !data.is_null() && data.as_object().is_none_or(|fields| !fields.is_empty()) {
            self.add_text(&written(&data));
        }
    }

    fn add_blocks(&mut self, blocks: &Value) {
        match blocks {
            Value::Null => {}
            Value::Array(blocks) => blocks.iter().for_each(|block| self.add_block(block)),
            block => self.add_block(block),
        }
    }

    fn add_block(&mut self, block: &Value) {
        match text(&block["type"]) {
            "text" | "" => self.add_text(&written(block.get("text").unwrap_or(block))),
            "json" => self.add_text(&block.to_string()),
            "image" | "audio" => self.add_bytes(text(&block["mimeType"]), text(&block["data"])),
            "resource" => self.add_resource(&block["resource"]),
            "resource_link" => {
                let [uri, name, description] = ["uri", "name", "description"].map(|field| text(&block[field]));
                self.add_text(format!("[The resource {uri}: {name}] {description}").trim_end());
            }
            other => self.add_text(&format!("[Content of the kind \"{other}\", which cannot be shown.]")),
        }
    }

    fn add_resource(&mut self, resource: &Value) {
        match resource["blob"].as_str() {
            Some(blob) => self.add_bytes(resource["mimeType"].as_str().unwrap_or("data"), blob),
            None => self.add_text(text(&resource["text"])),
        }
    }

    fn add_bytes(&mut self, mime: &str, base64: &str) {
        if mime.starts_with("image/") && !mime.contains("svg") {
            return self.pictures.push(Picture { mime: mime.into(), base64: base64.into() });
        }
        let bytes = decode(base64);
        match str::from_utf8(&bytes) {
            Ok(text) if !text.contains('\0') && !mime.starts_with("audio/") => self.add_text(text),
            _ => self.add_text(&format!("[{} bytes of {mime}, which cannot be shown.]", bytes.len())),
        }
    }

    fn add_text(&mut self, text: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(text);
    }
}

fn decode(base64: &str) -> Vec<u8> {
    BASE64_STANDARD.decode(base64.replace(['\r', '\n'], "")).unwrap_or_default()
}
