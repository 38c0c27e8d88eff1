//! Runs the calls of one reply: neighbouring reads or dispatches at once, each call with effects alone.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use futures_util::{FutureExt, StreamExt, TryFutureExt, future, stream};
use majlis_protocol::{Body, Detail, OperationState, Problem, ToolCall, ToolResult};
use serde_json::Value;
use tokio::sync::mpsc::unbounded_channel;

use crate::{CallContext, Effect, Tool, ToolOutput, ToolSource, ToolSpec, repeats, spill, tokens};

const MOST_AT_ONCE: usize = 16;

pub(crate) struct Toolbox {
    tools: HashMap<String, Arc<dyn Tool>>,
    /// Of those that are offered.
    pub specs: Vec<ToolSpec>,
    fixed: Vec<Arc<dyn Tool>>,
    source: Option<Arc<dyn ToolSource>>,
    /// The source's, when its tools were taken.
    version: Option<u64>,
}

impl Toolbox {
    pub fn new(fixed: Vec<Arc<dyn Tool>>, source: Option<Arc<dyn ToolSource>>) -> Self {
        let mut toolbox = Self { tools: HashMap::new(), specs: Vec::new(), fixed, source, version: None };
        toolbox.fill();
        toolbox
    }

    /// Takes in what has changed at the source, and says whether the model is now offered something else.
    pub fn refresh(&mut self) -> bool {
        self.source.as_ref().map(|source| source.version()) != self.version && self.fill() != self.specs
    }

    pub fn tokens(&self) -> u64 {
        self.specs.iter().map(|spec| tokens::estimate(&format!("{}{}", spec.description, spec.parameters))).sum()
    }

    /// Returns the specs that it had before. The first tool with a name keeps it.
    fn fill(&mut self) -> Vec<ToolSpec> {
        self.version = self.source.as_ref().map(|source| source.version());
        self.tools.clear();
        let before = std::mem::take(&mut self.specs);
        for tool in self.fixed.iter().cloned().chain(self.source.iter().flat_map(|source| source.tools())) {
            let spec = tool.is_offered().then(|| tool.spec());
            let name = spec.as_ref().map_or_else(|| tool.name(), |spec| spec.name.clone());
            if let Entry::Vacant(place) = self.tools.entry(name) {
                place.insert(tool);
                self.specs.extend(spec);
            }
        }
        before
    }

    /// Stores one result for each call, in the declared order, and returns the step's signature. A call that
    /// gives up ends the member's work, so those after it do not start.
    pub async fn run(&self, calls: &[ToolCall], cx: &CallContext) -> Result<(u64, Option<Problem>), Problem> {
        let mut gave_up = None;
        let (mut signature, mut times_made) = (0u64, HashMap::new());
        for group in calls.chunk_by(|a, b| {
            self.effect(a) == self.effect(b) && matches!(self.effect(a), Effect::ReadOnly | Effect::Delegates)
        }) {
            // Giving several workers the same task is no repeat, and they queue by themselves.
            let delegates = self.effect(&group[0]) == Effect::Delegates;
            let mut running = Vec::new();
            for call in group {
                let times =
                    *times_made.entry((&call.tool, &call.arguments)).and_modify(|times| *times += 1).or_insert(1);
                running.push(self.run_one(call, if delegates { 1 } else { times }, cx).boxed());
            }
            // The calls go on while a result is stored: one that stood still might hold the journal.
            let (sender, mut outputs) = unbounded_channel();
            let work = stream::iter(running)
                .buffered(if delegates { group.len() } else { MOST_AT_ONCE })
                .map(move |output| sender.send(output).is_ok())
                .count();
            let store = async {
                for call in group {
                    let Some(output) = outputs.recv().await else { break };
                    let mut output = output?;
                    signature = signature.wrapping_add(repeats::signature(call, &output));
                    if let Some(Detail::GaveUp { missing, detail }) = &output.detail {
                        gave_up = Some(Problem::Unsupported { missing: *missing, detail: detail.clone() });
                        cx.stop.cancel();
                    }
                    let (text, spilled) = spill(std::mem::take(&mut output.text), cx).await?;
                    cx.journal.append(Body::Result(ToolResult { text, spilled, ..result_of(call, output) })).await?;
                }
                Ok::<_, Problem>(())
            };
            future::join(work, store.inspect_err(|_| cx.stop.cancel())).await.1?;
        }
        Ok((signature, gave_up))
    }

    fn effect(&self, call: &ToolCall) -> Effect {
        self.tools.get(&call.tool).map_or(Effect::ReadOnly, |tool| tool.effect())
    }

    async fn run_one(&self, call: &ToolCall, times_made: usize, cx: &CallContext) -> Result<ToolOutput, Problem> {
        if cx.stop.is_cancelled() {
            return Ok(never_started());
        }
        if times_made >= repeats::STOP_AT {
            return Ok(ToolOutput::failed("not run, because this reply keeps repeating the same call."));
        }
        let Some(tool) = self.tools.get(&call.tool) else {
            let names: Vec<_> = self.specs.iter().map(|spec| spec.name.as_str()).collect();
            return Ok(ToolOutput::failed(format!(
                "there is no tool \"{}\". Use one of: {}.",
                call.tool,
                names.join(", ")
            )));
        };
        let arguments = match parse_arguments(&call.arguments) {
            Ok(arguments) => arguments,
            Err(advice) => return Ok(ToolOutput::failed(advice)),
        };
        let cx = &CallContext { call: call.id.clone(), ..cx.clone() };
        Ok(match tool.effect() {
            Effect::ReadOnly => cx.stop.run_until_cancelled(tool.call(arguments, cx)).await.unwrap_or_else(|| {
                ToolOutput::failed("interrupted before it finished. It changed nothing.").with(Detail::NeverStarted)
            }),
            Effect::Changes => {
                cx.journal.append(Body::Started { call: call.id.clone() }).await?;
                tool.call(arguments, cx).await
            }
            Effect::Once | Effect::Delegates => tool.call(arguments, cx).await,
        })
    }
}

fn parse_arguments(text: &str) -> Result<Value, String> {
    match serde_json::from_str(if text.trim().is_empty() { "{}" } else { text }) {
        Ok(object @ Value::Object(_)) => Ok(object),
        Ok(_) => Err("the arguments must be one JSON object. Nothing ran. Send the call again.".into()),
        Err(cause) if cause.is_eof() => Err("the arguments were cut off before their JSON ended, so nothing ran. \
             Send the call again, and write long content in smaller parts."
            .into()),
        Err(cause) => Err(format!("the arguments are not valid JSON ({cause}), so nothing ran. Send the call again.")),
    }
}

/// The truthful result of a call whose run died: it either may have had effects, or had none.
pub fn unfinished_result(call: &ToolCall, started: bool) -> ToolResult {
    let cut_off =
        "Interrupted: Majlis closed while this was running. It may have had effects, so check before repeating it.";
    result_of(call, if started { ToolOutput::new(OperationState::Uncertain, cut_off) } else { never_started() })
}

fn never_started() -> ToolOutput {
    ToolOutput::new(OperationState::Failed, "Not run: this call never started, because the run was stopped first.")
        .with(Detail::NeverStarted)
}

pub fn result_of(call: &ToolCall, ToolOutput { state, text, pictures, detail }: ToolOutput) -> ToolResult {
    ToolResult { call: call.id.clone(), tool: call.tool.clone(), state, text, pictures, spilled: None, detail }
}
