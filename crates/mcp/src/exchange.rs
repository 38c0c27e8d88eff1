//! One request, with its progress, its questions and its time limit. Nothing is sent again unless the server asks.

use std::time::Duration;

use async_trait::async_trait;
use majlis_protocol::Activity;
use rmcp::model::{ClientRequest, ErrorCode};
use rmcp::service::{PeerRequestOptions, ServiceError};
use serde_json::{Map, Value, json};
use tokio_util::sync::CancellationToken;

use crate::fault::Fault;
use crate::link::Link;
use crate::{Inquiry, Reply, head, inquiry, items};

const MOST_ROUNDS: usize = 16;
const MOST_PAGES: usize = 100;
const LONGEST_PROGRESS: usize = 300;
const LIST_LIMIT: Duration = Duration::from_secs(60);
/// For the word that a request is no longer wanted.
const CANCEL_LIMIT: Duration = Duration::from_secs(1);
/// Before a round that the server asked for with no question, which means "not yet".
const PAUSE: Duration = Duration::from_millis(250);
/// How a server of 2025 says that the user must visit a page first.
const PAGE_NEEDED: ErrorCode = ErrorCode(-32042);

/// Whoever a request is made for.
#[async_trait]
pub trait Caller: Send + Sync {
    /// Always an `Activity::Progress`.
    fn progress(&self, _: Activity) {}

    /// Dropped if the server withdraws the question.
    async fn ask(&self, _: &Inquiry) -> Reply {
        Reply::Decline
    }
}

/// Nobody is there.
impl Caller for () {}

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub caller: &'a dyn Caller,
    pub stop: &'a CancellationToken,
    /// For the answer or the next word of progress. The user's time to answer a question does not count.
    pub patience: Duration,
}

impl Link {
    /// Every page of a list. It is read as plain JSON, so that one malformed item does not lose the rest.
    pub async fn list(&self, method: &str, field: &str) -> Result<Vec<Value>, Fault> {
        let call = Call { caller: &(), stop: &CancellationToken::new(), patience: LIST_LIMIT };
        let (mut all, mut params) = (Vec::new(), json!({}));
        for _ in 0..MOST_PAGES {
            let page = self.send(method, &params, call, false).await?;
            all.extend(items(&page[field]).cloned());
            match page["nextCursor"].as_str() {
                Some(cursor) if params["cursor"] != cursor => params["cursor"] = cursor.into(),
                _ => break,
            }
        }
        // A setting may well name a tool, which must keep the name that it is called by.
        let fields = all.iter_mut().filter_map(Value::as_object_mut).flatten().filter(|(field, _)| *field != "name");
        fields.for_each(|(_, value)| self.secrets.blank_within(value));
        Ok(all)
    }

    /// A server of 2026 asks its questions by returning them, and is then sent the request with the answers.
    pub async fn request(&self, method: &str, params: Value, call: Call<'_>) -> Result<Value, Fault> {
        let mut round = params.clone();
        for _ in 0..MOST_ROUNDS {
            let mut result = match self.send(method, &round, call, true).await {
                Err(Fault::Refused(error)) if error.code == PAGE_NEEDED => {
                    return Err(self.send_to_pages(&error.data.unwrap_or_default(), call).await);
                }
                result => result?,
            };
            if result["resultType"] != "input_required" {
                self.secrets.blank_within(&mut result);
                return Ok(result);
            }
            let answers = call.stop.run_until_cancelled(self.answer_all(&result["inputRequests"], call)).await;
            round = params.clone();
            match answers.ok_or(Fault::Stopped)?? {
                answers if answers.is_empty() => tokio::time::sleep(PAUSE).await,
                answers => round["inputResponses"] = answers.into(),
            }
            if let Some(state) = result.get("requestState") {
                round["requestState"] = state.clone();
            }
        }
        Err(Fault::Lost(format!("it had not finished after {MOST_ROUNDS} rounds of questions")))
    }

    async fn answer_all(&self, requests: &Value, call: Call<'_>) -> Result<Map<String, Value>, Fault> {
        let mut answers = Map::new();
        for (name, request) in requests.as_object().into_iter().flatten() {
            if request["method"] != "elicitation/create" {
                return Err(Fault::refusal(format!("it needs {}, which Majlis does not offer", request["method"])));
            }
            answers.insert(name.clone(), self.answer(request["params"].clone(), call).await);
        }
        Ok(answers)
    }

    async fn answer(&self, mut params: Value, call: Call<'_>) -> Value {
        self.secrets.blank_within(&mut params);
        inquiry::answer(&params, call.caller).await
    }

    async fn send_to_pages(&self, data: &Value, call: Call<'_>) -> Fault {
        for page in items(&data["elicitations"]) {
            let answer = call.stop.run_until_cancelled(self.answer(page.clone(), call)).await;
            if answer.is_none_or(|answer| answer["action"] != "accept") {
                return Fault::refusal("it needs the user to open a page first, and they did not");
            }
        }
        Fault::refusal("it sent the user to a page, and can be called again once they have finished there")
    }

    async fn send(&self, method: &str, params: &Value, call: Call<'_>, may_ask: bool) -> Result<Value, Fault> {
        let request: ClientRequest = serde_json::from_value(json!({ "method": method, "params": params }))
            .map_err(|cause| Fault::refusal(cause.to_string()))?;
        let (open, mut questions) = self.handler.open();
        let mut progress = open.progress.subscribe();
        if !may_ask {
            questions.close();
        }
        let sent = self.peer.send_cancellable_request(request, PeerRequestOptions::no_options()).await;
        let mut handle = sent.map_err(|_| Fault::Undelivered("the connection closed".into()))?;
        let _ = open.id.set(handle.id.clone());
        let token = handle.progress_token.clone();
        let until_silent = async {
            let mut deadline = tokio::time::Instant::now() + call.patience;
            loop {
                tokio::select! {
                    () = tokio::time::sleep_until(deadline) => break,
                    news = progress.recv() => {
                        // An error only says that a burst has pushed older news out.
                        let Some(news) = news.ok().filter(|news| news.progress_token == token) else { continue };
                        let message = self.secrets.blank(&news.message.unwrap_or_default());
                        let message = head(&message, LONGEST_PROGRESS).to_owned();
                        call.caller.progress(Activity::Progress { message, done: news.progress, total: news.total });
                    }
                    Some((params, mut way_back)) = questions.recv() => tokio::select! {
                        answer = self.answer(params, call) => drop(way_back.send(answer)),
                        () = way_back.closed() => {}
                    },
                }
                deadline = tokio::time::Instant::now() + call.patience;
            }
        };
        let fault = tokio::select! {
            biased;
            response = &mut handle.rx => return Ok(json!(response.unwrap_or(Err(ServiceError::TransportClosed))?)),
            () = call.stop.cancelled() => Fault::Stopped,
            () = until_silent => Fault::Silent(call.patience.as_secs()),
        };
        let _ = tokio::time::timeout(CANCEL_LIMIT, handle.cancel(None)).await;
        Err(fault)
    }
}
