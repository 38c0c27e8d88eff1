use async_trait::async_trait;
use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_engine::Painter;
use majlis_protocol::{Problem, Spend, Usage, WireFormat};
use serde_json::json;

use crate::Route;
use crate::failure::{Class, Failure};
use crate::wire::{gemini, items};

#[async_trait]
impl Painter for Route {
    async fn paint(&self, prompt: &str) -> Result<(Vec<u8>, Spend), Problem> {
        if let Some(delegate) = &self.delegate {
            return delegate.paint(prompt).await;
        }
        self.facts().await;
        let (bytes, usage) = self.with_each_key(|key| self.ask_for_picture(prompt, key)).await?;
        Ok((bytes, self.spend(usage)))
    }
}

impl Route {
    async fn ask_for_picture(&self, prompt: &str, key: &str) -> Result<(Vec<u8>, Option<Usage>), Failure> {
        let answer;
        let (encoded, usage) = if self.endpoint.api == WireFormat::Gemini {
            let body = json!({
                "contents": [{ "role": "user", "parts": [{ "text": prompt }] }],
                "generationConfig": { "responseModalities": ["TEXT", "IMAGE"] },
            });
            answer = self
                .endpoint
                .json(&format!("v1beta/models/{}:generateContent", self.model.name), key, Some(&body), self.silence)
                .await?;
            let mut parts = items(&answer["candidates"][0]["content"]["parts"]);
            (parts.find_map(|part| part["inlineData"]["data"].as_str()), gemini::usage(&answer["usageMetadata"]))
        } else {
            let mut body = json!({ "model": self.model.name, "prompt": prompt });
            // OpenAI's own models always answer in base64 and refuse the field. Others default to a link.
            if !self.model.name.contains("gpt-image") {
                body["response_format"] = "b64_json".into();
            }
            answer = self.endpoint.json("images/generations", key, Some(&body), self.silence).await?;
            let counts = answer["usage"]["input_tokens"].as_u64().zip(answer["usage"]["output_tokens"].as_u64());
            (
                answer["data"][0]["b64_json"].as_str(),
                counts.map(|(input, output)| Usage { input, output, ..Usage::UNKNOWN }),
            )
        };
        let bytes = encoded.and_then(|encoded| BASE64_STANDARD.decode(encoded).ok());
        Ok((bytes.ok_or_else(|| Failure::new(Class::Request, "its answer holds no picture"))?, usage))
    }
}
