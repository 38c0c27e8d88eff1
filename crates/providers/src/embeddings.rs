use futures_util::{StreamExt, TryStreamExt, stream};
use majlis_protocol::{Problem, Spend, Usage, WireFormat};
use serde_json::{Value, json};

use crate::Route;
use crate::failure::{Class, Failure};
use crate::wire::items;

/// The most that the strictest provider takes in one request.
const TEXTS_A_REQUEST: usize = 10;
const REQUESTS_AT_ONCE: usize = 4;

impl Route {
    /// A vector for each text, in order.
    pub async fn embed(&self, texts: &[String]) -> Result<(Vec<Vec<f32>>, Spend), Problem> {
        let requests: Vec<_> = texts
            .chunks(TEXTS_A_REQUEST)
            .map(|texts| self.with_each_key(move |key| self.ask_for_vectors(texts, key)))
            .collect();
        let answers: Vec<_> = stream::iter(requests).buffered(REQUESTS_AT_ONCE).try_collect().await?;
        let input = answers.iter().map(|(_, tokens)| *tokens).sum::<Option<u64>>();
        let spend = self.spend(input.map(|input| Usage { input, ..Usage::UNKNOWN }));
        Ok((answers.into_iter().flat_map(|(vectors, _)| vectors).collect(), spend))
    }

    async fn ask_for_vectors(&self, texts: &[String], key: &str) -> Result<(Vec<Vec<f32>>, Option<u64>), Failure> {
        let name = &self.model.name;
        let (path, body, list, field) = if self.endpoint.api == WireFormat::Gemini {
            let request =
                |text| json!({ "model": format!("models/{name}"), "content": { "parts": [{ "text": text }] } });
            let body = json!({ "requests": texts.iter().map(request).collect::<Value>() });
            (format!("v1beta/models/{name}:batchEmbedContents"), body, "embeddings", "values")
        } else {
            let path = if self.endpoint.api == WireFormat::Ollama { "v1/embeddings" } else { "embeddings" };
            (path.into(), json!({ "model": name, "input": texts }), "data", "embedding")
        };
        let answer = self.endpoint.json(&path, key, Some(&body), self.silence).await?;
        let mut entries: Vec<_> = items(&answer[list]).collect();
        entries.sort_by_key(|entry| entry["index"].as_u64());
        let vector =
            |entry: &&Value| entry[field].as_array()?.iter().map(|value| Some(value.as_f64()? as f32)).collect();
        let vectors =
            entries.iter().map(vector).collect::<Option<Vec<_>>>().filter(|vectors| vectors.len() == texts.len());
        let vectors =
            vectors.ok_or_else(|| Failure::new(Class::Request, "its answer holds no vector for each text"))?;
        Ok((vectors, answer["usage"]["prompt_tokens"].as_u64()))
    }
}
