//! The agent's side: a tool with one more argument, which says where it runs.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_engine::{CallContext, Effect, Job, Signal, Tool, ToolOutput, ToolSpec, spill};
use majlis_link::Asked;
use majlis_protocol::*;
use serde_json::{Value, json};
use tokio_util::sync::CancellationToken;

use super::{TOOLS, ToolErrand, Word};
use crate::Desk;
use crate::gate::{Need, Refusal};
use crate::typed::{Outcome, ToolError, failure};

const ARGUMENT: &str = "machine";
const MOST_KEPT: usize = 16;
const LOOK_AGAIN: Duration = Duration::from_millis(500);

/// The paired machines, for one run.
#[async_trait]
pub trait Machines: Send + Sync {
    fn names(&self) -> Vec<String>;

    async fn is_online(&self, machine: &str) -> Result<bool, Problem>;

    async fn send(&self, machine: &str, errand: ToolErrand) -> Result<Asked, Problem>;

    async fn reply(&self, machine: &str, reply: Reply) -> Result<(), Problem>;
}

/// The user's answer to a machine's request.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Reply {
    pub(super) request: String,
    pub(super) is_allowed: bool,
}

struct Routed {
    here: Arc<dyn Tool>,
    desk: Arc<Desk>,
    machines: Arc<dyn Machines>,
    member: String,
}

/// One call on a machine.
struct Trip {
    desk: Arc<Desk>,
    machines: Arc<dyn Machines>,
    machine: String,
    asked: Asked,
    /// The machine's id for each thing that it has kept or begun, and this room's.
    ids: Vec<(String, String)>,
    refusal: Option<Refusal>,
}

pub fn with_machines(tools: &mut [Arc<dyn Tool>], desk: &Arc<Desk>, machines: &Arc<dyn Machines>, member: &Member) {
    for tool in tools.iter_mut().filter(|tool| TOOLS.contains(&tool.name().as_str())) {
        let (desk, machines, member) = (desk.clone(), machines.clone(), member.to_string());
        *tool = Arc::new(Routed { here: tool.clone(), desk, machines, member });
    }
}

#[async_trait]
impl Tool for Routed {
    fn spec(&self) -> ToolSpec {
        let mut spec = self.here.spec();
        spec.parameters["properties"][ARGUMENT] =
            json!({ "type": "string", "description": "Where it runs, if not here." });
        spec
    }

    fn name(&self) -> String {
        self.here.name()
    }

    /// It journals its own start, so that a call which was only waiting for its machine is not left uncertain.
    fn effect(&self) -> Effect {
        if self.has_effects() { Effect::Once } else { Effect::ReadOnly }
    }

    async fn call(&self, mut arguments: Value, cx: &CallContext) -> ToolOutput {
        let named = arguments.as_object_mut().and_then(|arguments| arguments.shift_remove(ARGUMENT));
        let outcome = match named.filter(|name| !name.is_null() && name != "") {
            Some(name) => self.call_there(name.as_str().unwrap_or_default(), arguments, cx).await,
            None => self.call_here(arguments, cx).await,
        };
        outcome.unwrap_or_else(failure)
    }
}

impl Routed {
    fn has_effects(&self) -> bool {
        self.here.effect() != Effect::ReadOnly
    }

    async fn note_start(&self, cx: &CallContext) -> Result<(), Problem> {
        if self.has_effects() { cx.journal.append(Body::Started { call: cx.call.clone() }).await } else { Ok(()) }
    }

    async fn call_here(&self, arguments: Value, cx: &CallContext) -> Outcome {
        self.note_start(cx).await?;
        Ok(self.here.call(arguments, cx).await)
    }

    async fn call_there(&self, named: &str, arguments: Value, cx: &CallContext) -> Outcome {
        let names = self.machines.names();
        let machine = names.iter().find(|name| name.to_lowercase() == named.trim().to_lowercase());
        let machine =
            machine.ok_or_else(|| format!("there is no machine {named}. Use one of: {}.", names.join(", ")))?;
        loop {
            if let Some(not_run) = self.wait_for(machine, cx).await? {
                return Ok(not_run);
            }
            self.note_start(cx).await?;
            let (member, tool, arguments) = (self.member.clone(), self.name(), arguments.clone());
            let errand = ToolErrand { member, tool, arguments, budget: cx.budget };
            let travel = async {
                let asked = self.machines.send(machine, errand).await?;
                let (desk, machines, machine) = (self.desk.clone(), self.machines.clone(), machine.clone());
                Trip { desk, machines, machine, asked, ids: Vec::new(), refusal: None }.output(cx).await
            };
            match travel.await {
                Err(Problem::LinkLost) if self.has_effects() => {
                    return Ok(ToolOutput::new(OperationState::Uncertain, cut_off(machine)));
                }
                Err(Problem::LinkLost | Problem::MachineOffline { .. }) => tokio::time::sleep(LOOK_AGAIN).await,
                outcome => return Ok(outcome?),
            }
        }
    }

    /// Returns the call's result if it is not to run after all.
    async fn wait_for(&self, machine: &str, cx: &CallContext) -> Result<Option<ToolOutput>, ToolError> {
        if self.machines.is_online(machine).await? {
            return Ok(None);
        }
        cx.journal.signal(Signal::Activity(Activity::WaitingForMachine { name: machine.into() }));
        let mut not_run = None;
        while not_run.is_none() && !self.machines.is_online(machine).await? {
            if cx.stop.run_until_cancelled(tokio::time::sleep(LOOK_AGAIN)).await.is_none() {
                not_run =
                    Some(ToolOutput::failed(format!("not run: {machine} was offline.")).with(Detail::NeverStarted));
            } else if cx.journal.is_spoken_to() {
                not_run = Some(ToolOutput::failed(format!("not run: {machine} is offline, and a message has come.")));
            }
        }
        cx.journal.signal(Signal::Activity(Activity::Working));
        Ok(not_run)
    }
}

fn cut_off(machine: &str) -> String {
    format!(
        "Cut off: the link to {machine} was lost while this ran. It may have had effects, so check before repeating it. \
         Your next call there waits until {machine} is back."
    )
}

impl Trip {
    async fn output(mut self, cx: &CallContext) -> Result<ToolOutput, Problem> {
        let Word::Output { state, text, mut pictures, detail } = self.hear(&cx.stop, cx).await? else {
            return Err(Problem::LinkLost);
        };
        pictures.retain_mut(|picture| self.own_id(&picture.blob.0).map(|id| picture.blob.0 = id).is_some());
        let job = matches!(detail, Some(Detail::Job { .. })).then(|| self.desk.next_job());
        // A machine can tell of its own work, and of nothing that would steer the room.
        let detail = match detail {
            Some(Detail::Refused { .. }) if self.refusal.is_some() => {
                return self.refusal.take().map(Refusal::into_output).ok_or(Problem::LinkLost);
            }
            Some(Detail::Job { job: theirs }) => job.clone().map(|job| {
                self.ids.push((theirs, job.clone()));
                Detail::Job { job }
            }),
            Some(Detail::Read { path, start, end, total, stamp, pages }) => {
                Some(Detail::Read { path: on_machine(&self.machine, &path), start, end, total, stamp, pages })
            }
            Some(Detail::Changed { change, stamp }) => {
                let change = FileChange { path: on_machine(&self.machine, &change.path), ..change };
                Some(Detail::Changed { change, stamp })
            }
            told @ Some(Detail::Searched { .. } | Detail::Ran { .. } | Detail::Refused { .. }) => told,
            _ => None,
        };
        let text = self.in_own_terms(text);
        match job {
            Some(id) => self.follow_job(id, cx.clone()),
            None => while let Ok(Some(_)) = self.asked.part::<Word>().await {},
        }
        Ok(ToolOutput { state, text, pictures, detail })
    }

    fn follow_job(mut self, id: String, cx: CallContext) {
        let job = Job { stop: cx.stop.child_token(), ended: CancellationToken::new(), is_worker: false };
        cx.jobs.add(&id, job.clone());
        cx.background.clone().spawn(async move {
            let _ends = job.ended.drop_guard();
            let mut ended = match self.hear(&job.stop, &cx).await {
                Ok(Word::JobEnded(ended)) => JobEnded { job: id, text: self.in_own_terms(ended.text), ..ended },
                _ => {
                    let (text, state) = (format!("{id}: {}", cut_off(&self.machine)), OperationState::Uncertain);
                    let ended = JobEnded { job: id, command: String::new(), exit_code: None, state, text };
                    return cx.journal.append(Body::JobEnded(ended)).await;
                }
            };
            if job.stop.is_cancelled() && !cx.stop.is_cancelled() {
                ended.state = OperationState::Done;
            }
            ended.text = spill(ended.text, &cx).await?.0;
            cx.journal.append(Body::JobEnded(ended)).await
        });
    }

    /// Deals with the machine's requests, and gives the next word that is for the model.
    async fn hear(&mut self, stop: &CancellationToken, cx: &CallContext) -> Result<Word, Problem> {
        loop {
            match self.asked.part_unless(stop).await?.ok_or(Problem::LinkLost)? {
                Word::Ask(ConsentRequest { id, category, subject, paths, content, .. }) => {
                    let need =
                        Need { paths, content, party: Some(self.machine.clone()), ..Need::new(category, &subject) };
                    let may_ask = matches!(category, Category::Network | Category::Delete);
                    self.refusal = if may_ask { self.desk.gate.permit(need, cx).await.err() } else { None };
                    let reply = Reply { request: id, is_allowed: may_ask && self.refusal.is_none() };
                    self.machines.reply(&self.machine, reply).await.map_err(|_| Problem::LinkLost)?;
                }
                Word::Kept { .. } if self.ids.len() >= MOST_KEPT => return Err(Problem::TooManyCalls),
                Word::Kept { blob, base64 } => {
                    let bytes = BASE64_STANDARD.decode(base64).map_err(Problem::storage)?;
                    self.ids.push((blob.0, cx.journal.keep(bytes).await?.0));
                }
                word => return Ok(word),
            }
        }
    }

    fn own_id(&self, theirs: &str) -> Option<String> {
        self.ids.iter().find(|(id, _)| id == theirs).map(|(_, own)| own.clone())
    }

    fn in_own_terms(&self, text: String) -> String {
        self.desk.redact(self.ids.iter().fold(text, |text, (theirs, own)| text.replacen(theirs, own, 1)))
    }
}
