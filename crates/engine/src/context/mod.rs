//! What a model is shown, as a fold over its member's slice. A live run and a reloaded room go
//! through the same fold, so they send the same bytes.

mod meter;
mod wording;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use majlis_protocol::*;

use crate::{Turn, tokens};
use meter::Meter;
pub use wording::signed;

/// Gives the date to add to a message, where the system prompt's date does not cover it.
pub type Dateline = Box<dyn Fn(Timestamp) -> Option<String> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The user or a giver of work, in this run or an earlier one.
    Request { this_run: bool },
    /// Majlis, or what another member posted.
    Note,
    /// A reply or one of its results.
    Step,
    /// What the last compaction left.
    Summary,
}

pub(crate) struct Entry {
    pub seq: Seq,
    pub origin: Origin,
    pub turn: Arc<Turn>,
    pub tokens: u64,
    /// It is a skill's instructions, which a summary would lose.
    pub is_skill: bool,
    /// It needs an answer. Otherwise it waits for a request that is made anyway.
    wakes: bool,
}

impl Entry {
    fn new(seq: Seq, origin: Origin, turn: Turn) -> Self {
        Self { seq, origin, tokens: tokens::of_turn(&turn), turn: Arc::new(turn), is_skill: false, wakes: false }
    }
}

pub(crate) struct Context {
    member: Member,
    run: RunId,
    dateline: Dateline,
    entries: Vec<Entry>,
    /// Messages to the model that no request has held yet.
    waiting: Vec<Entry>,
    /// Calls of the last reply that have no result yet.
    unanswered: Vec<String>,
    /// The calls of the last reply, each with whether it has yet to have any effect.
    last_calls: Vec<(ToolCall, bool)>,
    was_cut: bool,
    call_ids: HashSet<String>,
    /// Those that replies have held. Two computers that went on with a room can have used the same, which providers refuse.
    used_ids: HashSet<String>,
    /// What such calls of the last reply are shown as.
    aliases: HashMap<String, String>,
    /// Where each task's outcome came as a message.
    outcomes: HashMap<TaskId, Seq>,
    /// Where the member was last given a task.
    brief: Seq,
    /// The run is being resumed, and what the last step left undone comes first.
    pub is_resuming: bool,
    /// The last step gave the floor away, which counts as an answer.
    pub has_handed_off: bool,
    pub meter: Meter,
    pub last_seq: Seq,
    /// Rises whenever entries are rewritten rather than added to.
    pub prefix: u32,
}

impl Context {
    /// `overhead` is the tokens of the system prompt and the tools.
    pub fn new(member: Member, run: RunId, dateline: Dateline, overhead: u64) -> Self {
        Self {
            member,
            run,
            dateline,
            entries: Vec::new(),
            waiting: Vec::new(),
            unanswered: Vec::new(),
            last_calls: Vec::new(),
            was_cut: false,
            call_ids: HashSet::new(),
            used_ids: HashSet::new(),
            aliases: HashMap::new(),
            outcomes: HashMap::new(),
            brief: 0,
            is_resuming: false,
            has_handed_off: false,
            meter: Meter::new(overhead),
            last_seq: 0,
            prefix: 0,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn is_called(&self) -> bool {
        self.waiting.iter().any(|entry| entry.wakes)
    }

    pub fn apply(&mut self, message: &Message) {
        let Message { seq, author, .. } = message;
        self.last_seq = *seq;
        let this_run = message.run == self.run;
        let request = |turn| Entry { wakes: true, ..Entry::new(*seq, Origin::Request { this_run }, turn) };
        let note = |turn, wakes| Entry { wakes, ..Entry::new(*seq, Origin::Note, turn) };
        let date = || (self.dateline)(message.at);
        let entry = match &message.body {
            Body::Said(Said { arrival: Some(arrival), text, to, .. }) => match **arrival {
                _ if !to.contains(&self.member) => return,
                Arrival::Brief { .. } => request(wording::note(text)),
                Arrival::Nudge { .. } => note(wording::note(text), true),
                _ => note(Turn::user(signed(author, text)), true),
            },
            Body::Said(said) if said.is_summons() => return,
            Body::Said(said) if said.to.contains(&self.member) => request(wording::said(said, date())),
            Body::Said(said) => note(wording::overheard_user(said), false),
            Body::Assigned(work) if work.member == self.member => {
                self.brief = *seq;
                request(wording::assigned(author, work, date()))
            }
            Body::Finished(Outcome { task, state, .. }) if *author == self.member => {
                if *state == TaskState::Done {
                    return self.close_brief();
                }
                self.outcomes.insert(task.clone(), *seq);
                note(
                    wording::note("That task was ended unfinished. Do not go on with it unless it is given again."),
                    false,
                )
            }
            Body::Reply(reply) if *author == self.member => return self.apply_reply(*seq, reply, this_run),
            Body::Reply(reply) => note(wording::overheard(author, &reply.text), false),
            Body::Result(result) => return self.apply_result(*seq, result),
            Body::JobEnded(job) => note(wording::note(&job.text), true),
            Body::Finished(Outcome { task, told: Some(told), .. }) => {
                self.outcomes.insert(task.clone(), *seq);
                note(wording::note(&told.text), told.wakes.as_ref() == Some(&self.member))
            }
            Body::Resumed { .. } | Body::Continued { .. } => {
                if let Body::Continued { task } = &message.body {
                    // The outcome that said that it was cut no longer holds.
                    let told = self.outcomes.remove(task);
                    self.waiting.retain(|entry| Some(entry.seq) != told);
                    if *author != self.member {
                        return;
                    }
                }
                self.is_resuming = this_run;
                if !self.was_cut || self.is_called() {
                    return;
                }
                note(wording::note("Go on from where your reply was cut off."), true)
            }
            Body::FloorReturned { unfinished } if self.member == Member::Commander => {
                note(wording::floor_returned(author, unfinished), !unfinished.is_empty())
            }
            Body::FloorReturned { .. } => note(wording::note("You no longer have the floor."), false),
            Body::Nudge => note(wording::nudge(), false),
            Body::Checked { checks, goes_back: true } => note(wording::failed_checks(checks), true),
            Body::Undone { direction, paths, count, .. } => note(wording::undone(*direction, paths, *count), false),
            Body::Compacted(compaction) => return self.apply_compaction(compaction),
            Body::PicturesRefused { messages, .. } => return self.withhold_pictures(messages),
            Body::Assigned(_)
            | Body::Finished(_)
            | Body::Started { .. }
            | Body::Asked(_)
            | Body::Decided { .. }
            | Body::Checked { .. }
            | Body::Switched(_)
            | Body::Report(_)
            | Body::Damaged => return,
        };
        self.waiting.push(entry);
    }

    /// The calls of the last reply that a resume is to run. A request that has come since may have called them off.
    pub fn unrun_calls(&self) -> Vec<ToolCall> {
        if self.waiting.iter().any(|entry| matches!(entry.origin, Origin::Request { .. })) {
            return Vec::new();
        }
        self.last_calls.iter().filter(|(_, is_unrun)| *is_unrun).map(|(call, _)| call.clone()).collect()
    }

    pub fn ends_in_answer(&self) -> bool {
        self.entries
            .last()
            .is_some_and(|entry| matches!(&*entry.turn, Turn::Assistant { calls, .. } if calls.is_empty()))
    }

    /// Lets the waiting messages up to `heard` join the history. Says whether a request was among them.
    pub fn hear(&mut self, heard: Seq) -> bool {
        self.has_handed_off = false;
        for call in std::mem::take(&mut self.unanswered) {
            let seq = self.entries.last().map_or(0, |entry| entry.seq);
            self.push(Entry::new(seq, Origin::Step, wording::lost_result(call)));
        }
        let joining: Vec<_> = self.waiting.extract_if(.., |entry| entry.seq <= heard).collect();
        let has_request = joining.iter().any(|entry| matches!(entry.origin, Origin::Request { .. }));
        joining.into_iter().for_each(|entry| self.push(entry));
        has_request
    }

    /// Some servers leave call ids out, or use the same one in every reply.
    pub fn make_ids_unique(&mut self, calls: &mut [ToolCall]) {
        for (index, call) in calls.iter_mut().enumerate() {
            if call.id.is_empty() || !self.call_ids.insert(call.id.clone()) {
                // Nine letters and digits, which is all that the strictest provider takes.
                call.id = format!("m{:06x}{index:02x}", self.last_seq);
            }
        }
    }

    pub fn withhold_pictures(&mut self, messages: &[Seq]) {
        for entry in self.entries.iter_mut().chain(&mut self.waiting).filter(|entry| messages.contains(&entry.seq)) {
            wording::withhold_pictures(Arc::make_mut(&mut entry.turn));
            entry.tokens = tokens::of_turn(&entry.turn);
        }
        self.rewritten();
    }

    /// The entries to blame for a refused request: those with pictures that no reply has followed,
    /// or else all that have pictures.
    pub fn suspect_pictures(&self) -> Vec<&Entry> {
        let last_reply = self.entries.iter().rposition(|entry| matches!(*entry.turn, Turn::Assistant { .. }));
        let from =
            |start| self.entries.iter().skip(start).filter(|e| !e.turn.pictures().is_empty()).collect::<Vec<_>>();
        Some(from(last_reply.unwrap_or(0))).filter(|new| !new.is_empty()).unwrap_or_else(|| from(0))
    }

    /// A task that is done need not be kept word for word.
    fn close_brief(&mut self) {
        let brief = self.entries.iter_mut().rfind(|entry| entry.seq == self.brief && entry.seq > 0);
        brief.into_iter().for_each(|entry| entry.origin = Origin::Note);
    }

    fn apply_reply(&mut self, seq: Seq, reply: &Reply, this_run: bool) {
        self.hear(reply.heard);
        self.is_resuming = false;
        if let Some(usage) = reply.usage {
            self.meter.report(usage.input, this_run);
        }
        self.last_calls = reply.calls.iter().map(|call| (call.clone(), false)).collect();
        self.was_cut = reply.cut && reply.calls.is_empty() && !reply.text.is_empty();
        if reply.text.is_empty() && reply.calls.is_empty() && reply.mark.is_none() {
            return;
        }
        let mut turn = wording::reply(reply);
        self.aliases.clear();
        if let Turn::Assistant { calls, replay, .. } = &mut turn {
            for (index, call) in calls.iter_mut().enumerate().filter(|(_, call)| !self.used_ids.insert(call.id.clone()))
            {
                let alias = format!("s{seq:06x}{index:02x}");
                self.aliases.insert(std::mem::replace(&mut call.id, alias.clone()), alias);
                *replay = None;
            }
            self.unanswered = calls.iter().map(|call| call.id.clone()).collect();
        }
        self.call_ids.extend(self.unanswered.iter().cloned());
        self.push(Entry::new(seq, Origin::Step, turn));
    }

    /// A result whose reply is damaged or summed up would be refused by the provider, and is left out.
    fn apply_result(&mut self, seq: Seq, result: &ToolResult) {
        let Some((_, is_unrun)) = self.last_calls.iter_mut().find(|(call, _)| call.id == result.call) else { return };
        *is_unrun = matches!(result.detail, Some(Detail::NeverStarted | Detail::Task { is_cut: true, .. }));
        self.has_handed_off |= result.detail == Some(Detail::HandedOff);
        let (text, failed, pictures) =
            (result.text.clone(), result.state != OperationState::Done, result.pictures.clone());
        let id = self.aliases.get(&result.call).unwrap_or(&result.call).clone();
        let entry = Entry::new(seq, Origin::Step, Turn::Result { call: id.clone(), text, failed, pictures });
        let entry = Entry { is_skill: matches!(result.detail, Some(Detail::Skill { .. })), ..entry };
        if self.unanswered.extract_if(.., |call| *call == id).next().is_some() {
            return self.push(entry);
        }
        // A resume ran it again, before any reply had built on the earlier result.
        if let Some(earlier) =
            self.entries.iter_mut().rfind(|entry| matches!(&*entry.turn, Turn::Result { call, .. } if *call == id))
        {
            self.meter.add(entry.tokens);
            (*earlier, self.prefix) = (entry, self.prefix + 1);
        }
    }

    fn apply_compaction(&mut self, compaction: &Compaction) {
        let survives = |entry: &Entry| match entry.origin {
            Origin::Request { .. } | Origin::Note => entry.seq > compaction.heard,
            Origin::Step => entry.seq >= compaction.keep_from,
            Origin::Summary => false,
        };
        // The calls of a reply that is about to go must not be answered later.
        self.hear(0);
        let requests = compaction.requests.iter().map(|text| {
            let earlier = self.entries.iter().rfind(|entry| entry.turn.text() == text).map(|entry| entry.origin);
            let this_run = earlier == Some(Origin::Request { this_run: true });
            Entry::new(0, Origin::Request { this_run }, Turn::user(text))
        });
        let mut entries: Vec<_> = requests.collect();
        let skill = |text| Entry { is_skill: true, ..Entry::new(0, Origin::Summary, Turn::user(text)) };
        entries.extend(compaction.skills.iter().map(skill));
        entries.push(Entry::new(0, Origin::Summary, wording::summary(&compaction.summary)));
        entries.extend(self.entries.drain(..).filter(survives));
        self.entries = entries;
        self.waiting.retain(survives);
        self.rewritten();
    }

    fn push(&mut self, entry: Entry) {
        self.meter.add(entry.tokens);
        self.entries.push(entry);
    }

    fn rewritten(&mut self) {
        self.prefix += 1;
        // Signed reasoning is bound to all that came before it, and is refused once that has changed.
        for entry in &mut self.entries {
            if matches!(*entry.turn, Turn::Assistant { .. })
                && let Turn::Assistant { replay, .. } = Arc::make_mut(&mut entry.turn)
            {
                *replay = None;
            }
        }
        self.meter.restart(self.entries.iter().map(|entry| entry.tokens).sum());
    }
}
