//! The loop with a fake model, tools and journal, on a paused clock.
#![allow(clippy::unwrap_used)]

use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use majlis_engine::*;
use majlis_protocol::*;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

/// Plays every part, and notes all that happens in one log.
#[derive(Clone, Default)]
struct Stage(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    log: Vec<String>,
    replies: Vec<Vec<ToolCall>>,
    unread: Vec<Arc<Message>>,
    last_seq: Seq,
}

impl Stage {
    fn note(&self, line: String) {
        self.0.lock().unwrap().log.push(line);
    }

    /// Each call is a tool, a name for the log, and the seconds that it takes.
    async fn play(calls: &[(&str, &str, u64)], stop_after: u64) -> (StopReason, String) {
        let stage = Self::default();
        let call = |(tool, id, seconds): &(&str, &str, u64)| ToolCall {
            id: id.to_string(),
            tool: tool.to_string(),
            arguments: json!({ "id": id, "seconds": seconds }).to_string(),
        };
        stage.0.lock().unwrap().replies.push(calls.iter().map(call).collect());
        stage.append(Body::Said(Said { to: vec![Member::Commander], ..Said::default() })).await.unwrap();
        let tools =
            [Effect::ReadOnly, Effect::Changes].map(|effect| Arc::new(Slow(stage.clone(), effect)) as Arc<dyn Tool>);
        let setup = Setup {
            model: Arc::new(stage.clone()),
            side_model: Arc::new(stage.clone()),
            system: String::new(),
            tools: tools.into(),
            changing_tools: None,
            dateline: Box::new(|_| None),
        };
        let stop = CancellationToken::new();
        let mut agent =
            Agent::new(setup, Member::Commander, RunId("run".into()), CallContext::new(Arc::new(stage.clone()), &stop));
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_secs(stop_after)).await;
            stop.cancel();
        });
        (agent.work().await.reason, stage.0.lock().unwrap().log.join(", "))
    }
}

#[async_trait]
impl Model for Stage {
    async fn window(&self) -> u64 {
        100_000
    }

    fn converse(&self, _: &str, _: &[ToolSpec]) -> Box<dyn Conversation> {
        Box::new(self.clone())
    }
}

#[async_trait]
impl Conversation for Stage {
    fn push(&mut self, _: Arc<Turn>, _: Vec<Image>) {}

    async fn reply(
        &mut self,
        _: Option<u64>,
        _: &mut (dyn for<'a> FnMut(Progress<'a>) + Send),
    ) -> Result<Completion, ModelError> {
        let calls = self.0.lock().unwrap().replies.pop().unwrap_or_default();
        Ok(Completion { calls, spend: Spend { model: "fake".into(), usage: None }, replay: None, truncated: false })
    }
}

#[async_trait]
impl Journal for Stage {
    async fn append(&self, body: Body) -> Result<(), Problem> {
        match &body {
            Body::Started { call } => self.note(format!("{call} pending")),
            Body::Result(result) => self.note(format!("{} stored {:?}", result.call, result.state)),
            _ => {}
        }
        let mut state = self.0.lock().unwrap();
        state.last_seq += 1;
        let (id, room, run) = (MessageId::generate(), RoomId::generate(), RunId("run".into()));
        let (author, seen_by) = (Member::Commander, vec![Member::Commander]);
        let message = Message { id, room, seq: state.last_seq, run, author, seen_by, task: None, at: 0, body };
        state.unread.push(Arc::new(message));
        Ok(())
    }

    async fn spend(&self, _: Spend) -> Result<(), Problem> {
        Ok(())
    }

    fn limit_reached(&self) -> Option<StopReason> {
        None
    }

    async fn claim_step(&self) -> Result<(), StopReason> {
        Ok(())
    }

    fn may_speak(&self) -> bool {
        true
    }

    async fn ask(&self, _: ConsentRequest, _: Duration, _: &CancellationToken) -> Result<Response, Problem> {
        Ok(Decision::Unanswered.into())
    }

    fn unread(&self) -> Vec<Arc<Message>> {
        std::mem::take(&mut self.0.lock().unwrap().unread)
    }

    async fn arrival(&self) {
        std::future::pending().await
    }

    async fn user_words(&self) -> Result<Vec<String>, Problem> {
        Ok(Vec::new())
    }

    async fn keep(&self, _: Vec<u8>) -> Result<BlobId, Problem> {
        Ok(BlobId::generate())
    }

    async fn kept(&self, _: &BlobId) -> Result<Option<Vec<u8>>, Problem> {
        Ok(None)
    }

    fn signal(&self, _: Signal<'_>) {}
}

struct Slow(Stage, Effect);

#[async_trait]
impl Tool for Slow {
    fn spec(&self) -> ToolSpec {
        let name = if self.1 == Effect::ReadOnly { "read" } else { "write" };
        ToolSpec { name: name.into(), description: String::new(), parameters: json!({}) }
    }

    fn effect(&self) -> Effect {
        self.1
    }

    async fn call(&self, arguments: Value, _: &CallContext) -> ToolOutput {
        let id = arguments["id"].as_str().unwrap();
        self.0.note(format!("{id} begins"));
        tokio::time::sleep(Duration::from_secs(arguments["seconds"].as_u64().unwrap())).await;
        self.0.note(format!("{id} ends"));
        ToolOutput::done(id)
    }
}

#[tokio::test(start_paused = true)]
async fn reads_run_together_a_write_runs_alone_and_results_keep_their_order() {
    let (reason, log) =
        Stage::play(&[("read", "a", 3), ("read", "b", 1), ("write", "c", 1), ("read", "d", 1)], 100).await;
    assert_eq!(reason, StopReason::Answered);
    assert_eq!(
        log,
        "a begins, b begins, b ends, a ends, a stored Done, b stored Done, \
         c pending, c begins, c ends, c stored Done, d begins, d ends, d stored Done"
    );
}

#[tokio::test(start_paused = true)]
async fn stop_drops_a_slow_read_keeps_a_finished_one_and_starts_nothing_more() {
    let (reason, log) = Stage::play(&[("read", "a", 900), ("read", "b", 1), ("write", "c", 1)], 5).await;
    assert_eq!(reason, StopReason::Cancelled);
    assert_eq!(log, "a begins, b begins, b ends, a stored Failed, b stored Done, c stored Failed");
}

#[tokio::test(start_paused = true)]
async fn a_run_has_no_overall_time_limit() {
    const WEEK: u64 = 7 * 24 * 3600;
    assert_eq!(Stage::play(&[("write", "a", WEEK)], 2 * WEEK).await.0, StopReason::Answered);
}
