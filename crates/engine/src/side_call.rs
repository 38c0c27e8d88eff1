use majlis_protocol::Spend;

use crate::{Model, ModelError, Progress, Turn};

const MOST_TRIES: usize = 32;

/// One short question with no tools, such as for a title or a summary.
pub async fn ask(
    model: &dyn Model,
    system: &str,
    question: &str,
    max_output: u64,
) -> Result<(String, Spend), ModelError> {
    let mut conversation = model.converse(system, &[]);
    conversation.push(Turn::user(question).into(), Vec::new());
    let mut answer = String::new();
    let mut collect = |progress: Progress<'_>| {
        if let Progress::Delta { text, .. } = progress {
            answer += text;
        }
    };
    let completion = conversation.reply(Some(max_output), &mut collect).await?;
    Ok((answer.trim().to_owned(), completion.spend))
}

/// The first object in an answer that has this form. Models put words or a code fence around it.
pub fn json_in<T: serde::de::DeserializeOwned>(answer: &str) -> Option<T> {
    let mut starts = answer.match_indices('{').take(MOST_TRIES);
    starts.find_map(|(at, _)| serde_json::Deserializer::from_str(&answer[at..]).into_iter().next()?.ok())
}
