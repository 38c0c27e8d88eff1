//! Follows a run to its report, and passes on what the user types: steering, or an answer to a request for consent.

use std::collections::VecDeque;
use std::process::ExitCode;

use console::Style;
use majlis_app::{App, Subscription};
use majlis_protocol::{
    Body, Category, Confinement, ConsentRequest, Decision, Detail, Event, Member, Problem, RoomId, Said, StopReason,
};

use crate::form::{Form, Step};
use crate::keyboard::{Signals, typed_lines};
use crate::output::{Output, visible};
use crate::place::Place;
use crate::transcript::Transcript;

pub const STOPPED_SHORT: u8 = 3;

pub struct Follower<'a> {
    app: Place<'a>,
    output: Output,
    events: Subscription,
    signals: Signals,
    transcript: Transcript,
    /// Why every command asks, on a system with no sandbox.
    has_explained: bool,
    /// The first is the one on show.
    questions: VecDeque<(Member, ConsentRequest)>,
    /// How far that one has been answered, if it is a connector's question.
    form: Option<Form>,
    /// Whom a typed line with no @ is for, if not whoever has the floor.
    agent: Option<String>,
}

impl<'a> Follower<'a> {
    /// Make it before the run starts, so that no event is missed.
    pub fn new(app: &'a App, output: Output, agent: Option<String>) -> Result<Self, Problem> {
        let signals = Signals::listen().map_err(Problem::storage)?;
        Ok(Self {
            app: Place::Here(app),
            output,
            has_explained: false,
            events: app.subscribe(),
            signals,
            transcript: Transcript::new(output),
            questions: VecDeque::new(),
            form: None,
            agent,
        })
    }

    /// For a room on the team's server, whose sandbox is not this computer's.
    pub fn of_team(app: &'a App, output: Output, events: Subscription) -> Result<Self, Problem> {
        let transcript = Transcript::of_team(output);
        Ok(Self { app: Place::Team(app), events, transcript, has_explained: true, ..Self::new(app, output, None)? })
    }

    pub async fn follow(mut self, room: RoomId) -> Result<ExitCode, Problem> {
        let mut typed = typed_lines();
        let reason = loop {
            tokio::select! {
                biased;
                () = self.signals.next() => self.app.stop(room.clone()).await?,
                Some(envelope) = self.events.recv() => {
                    if let Some(reason) = self.on_event(envelope.event)? {
                        break reason;
                    }
                }
                Some(line) = typed.recv() => self.on_line(line, &room).await?,
            }
        };
        // The run's temporary folder goes with it.
        self.app.shut_down().await;
        Ok(match reason {
            StopReason::Answered => ExitCode::SUCCESS,
            StopReason::ModelError => ExitCode::FAILURE,
            _ => ExitCode::from(STOPPED_SHORT),
        })
    }

    fn on_event(&mut self, event: Event) -> Result<Option<StopReason>, Problem> {
        self.transcript.show(&event);
        if let Event::Message { message } = &event
            && would_leave_sandbox(&message.body)
            && !std::mem::replace(&mut self.has_explained, true)
            && let Confinement::None { detail } = majlis_app::confinement().clone()
        {
            self.transcript.line(&Problem::NoSandbox { detail }.to_string(), Style::new().yellow());
        }
        let shown = self.questions.front().cloned();
        match event {
            Event::RunFailed { problem, .. } => return Err(problem),
            Event::Message { message } => match &message.body {
                // A line that was typed just too late has started another run.
                Body::Report(report) if !self.transcript.expects_more() => return Ok(Some(report.reason)),
                Body::Asked(request) => self.questions.push_back((message.author.clone(), request.clone())),
                Body::Decided { request, .. } => self.questions.retain(|(_, question)| question.id != *request),
                _ => {}
            },
            _ => {}
        }
        if self.questions.front() != shown.as_ref() {
            self.form = self.questions.front().and_then(|(_, request)| form_for(request));
            self.prompt();
        }
        Ok(None)
    }

    async fn on_line(&mut self, text: String, room: &RoomId) -> Result<(), Problem> {
        if let (Some((_, question)), Some(form)) = (self.questions.front(), &mut self.form) {
            match form.take(&text) {
                Step::Next => self.prompt(),
                Step::Filled(values) => self.app.fill_in(room.clone(), question.id.clone(), values).await?,
                Step::Declined => self.app.decide(room.clone(), question.id.clone(), Decision::Deny).await?,
            }
            return Ok(());
        }
        let is_for_connector = self.questions.front().is_some_and(|(_, it)| it.category == Category::Connectors);
        let decision = match text.trim().to_lowercase().as_str() {
            "o" | "once" | "y" | "yes" => Some(Decision::Once),
            "r" | "run" | "this run" => Some(Decision::ThisRun),
            "a" | "always" if is_for_connector => Some(Decision::Always),
            "d" | "deny" | "n" | "no" => Some(Decision::Deny),
            _ => None,
        };
        if let (Some((_, question)), Some(decision)) = (self.questions.front(), decision) {
            return self.app.decide(room.clone(), question.id.clone(), decision).await;
        }
        let to = self.agent.iter().filter(|_| !text.contains('@')).cloned().map(Member::Agent).collect();
        match self.app.send(room.clone(), Said { text, to, ..Said::default() }).await {
            Ok(()) => self.transcript.expect_message(),
            Err(Problem::EmptyMessage) => {}
            Err(problem) => self.output.problem(&problem),
        }
        self.prompt();
        Ok(())
    }

    fn prompt(&mut self) {
        if let Some(form) = &self.form {
            return self.transcript.line(&form.prompt(), Style::new().bold());
        }
        let Some((asker, request)) = self.questions.front() else { return };
        let ConsentRequest { category, subject, paths, content, leaves_sandbox, can_last, party, .. } = request;
        let asker = if *asker == Member::Commander { "The commander".into() } else { asker.to_string() };
        let deed = party.as_ref().map_or(category.in_words().into(), |name| format!("use the connector {name}"));
        let mut lines = vec![format!("{asker} asks to {deed}:")];
        let shown = subject.split('\n').chain(content.split_terminator('\n'));
        lines.extend(shown.map(|line| format!("    {}", visible(line))));
        let label = if *category == Category::Delete { "There is no copy of" } else { "It concerns" };
        lines.extend((!paths.is_empty()).then(|| format!("{label}: {}", paths.join(", "))));
        lines.extend(
            leaves_sandbox.then(|| "Nothing would confine it, and undo covers only this room's folders.".to_owned()),
        );
        lines.push(
            match (category.is_address(), can_last) {
                (true, _) => "Allow its host for this [r]un, or [d]eny?",
                _ if *category == Category::Connectors => "Allow [o]nce, for this [r]un, [a]lways, or [d]eny?",
                (_, true) => "Allow [o]nce, for this [r]un, or [d]eny?",
                (_, false) => "Allow [o]nce, or [d]eny?",
            }
            .into(),
        );
        self.transcript.line(&lines.join("\n"), Style::new().bold());
    }
}

fn form_for(ConsentRequest { category, party, subject, fields, content, .. }: &ConsentRequest) -> Option<Form> {
    let page = Some(content.as_str()).filter(|page| !page.is_empty());
    (*category == Category::Input).then(|| Form::new(party.as_deref().unwrap_or_default(), subject, fields, page))
}

fn would_leave_sandbox(body: &Body) -> bool {
    match body {
        Body::Asked(request) => request.category == Category::Outside,
        Body::Result(result) => matches!(result.detail, Some(Detail::Refused { category: Category::Outside, .. })),
        _ => false,
    }
}
