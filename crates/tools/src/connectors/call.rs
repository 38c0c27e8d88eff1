//! What every call to a connector goes through: consent, progress, the connector's questions, and the result.

use std::time::Duration;

use async_trait::async_trait;
use majlis_engine::{CallContext, Signal, ToolOutput};
use majlis_mcp::{Call, CallError, Caller, Content, Inquiry, Reply, Target};
use majlis_protocol::{Activity, Category, Decision, Detail, MessageId, OperationState};
use serde_json::Value;

use super::Access;
use crate::gate::Need;
use crate::read_file::show_picture;
use crate::typed::{ToolError, failure};

/// Of one result. Each is sent again with every later request.
const MOST_PICTURES: usize = 8;

/// One call.
pub(super) struct Visit<'a> {
    access: &'a Access,
    target: &'a Target,
    tool: &'a str,
    cx: &'a CallContext,
}

impl Access {
    pub(super) fn visit<'a>(&'a self, target: &'a Target, tool: &'a str, cx: &'a CallContext) -> Visit<'a> {
        Visit { access: self, target, tool, cx }
    }
}

impl Visit<'_> {
    pub fn call(&self) -> Call<'_> {
        let patience = Duration::from_secs(self.access.desk.limits.command_seconds.into());
        Call { caller: self, stop: &self.cx.stop, patience }
    }

    /// `request` is begun only with consent.
    pub async fn make(
        &self,
        arguments: &Value,
        request: impl Future<Output = Result<Content, CallError>>,
    ) -> ToolOutput {
        if let Err(refusal) = self.consent(arguments).await {
            return failure(refusal);
        }
        let outcome = request.await;
        // Its progress is no longer news.
        self.cx.journal.signal(Signal::Activity(Activity::Working));
        let cut = |cause: String| {
            let text = format!("{cause} It may have had effects, so check before repeating it.");
            ToolOutput::new(OperationState::Uncertain, text)
        };
        let output = match outcome {
            Ok(content) => self.show(content).await,
            Err(CallError::Failed(problem)) => ToolOutput::failed(problem),
            Err(CallError::Mistaken(detail)) => ToolOutput::failed(format!("the connector refused the call: {detail}")),
            Err(CallError::Cut(problem)) => cut(format!("Cut off. {problem}")),
            Err(CallError::Stopped { was_sent: true }) => cut("Interrupted before the connector answered.".into()),
            Err(CallError::Stopped { was_sent: false }) => {
                return ToolOutput::failed("stopped before the call was sent.").with(Detail::NeverStarted);
            }
        };
        let detail = Detail::Connector { connector: self.target.name.clone(), tool: self.tool.into() };
        ToolOutput { text: self.access.desk.redact(output.text), ..output }.with(detail)
    }

    async fn consent(&self, arguments: &Value) -> Result<(), ToolError> {
        let Access { hub, desk, agent } = self.access;
        if hub.is_always_allowed(self.target, agent) {
            return Ok(());
        }
        let need = Need {
            scope: format!("{} {agent:?}", self.target.key),
            party: Some(self.target.name.clone()),
            content: desk.redact(format!("{arguments:#}")),
            ..Need::new(Category::Connectors, self.tool)
        };
        if desk.gate.ask(need, self.cx).await?.decision == Decision::Always {
            hub.allow_always(self.target, agent.clone()).await?;
        }
        Ok(())
    }

    async fn show(&self, Content { text, pictures, is_error, .. }: Content) -> ToolOutput {
        if is_error {
            return ToolOutput::failed(if text.is_empty() { "the tool failed, and did not say why." } else { &text });
        }
        let (mut lines, mut shown) = (vec![text], Vec::new());
        for picture in pictures.iter().take(MOST_PICTURES) {
            match show_picture(self.tool, picture.bytes(), self.cx).await {
                Ok(output) => {
                    lines.push(output.text);
                    shown.extend(output.pictures);
                }
                // The call itself has worked, and must not seem to need repeating.
                Err(_) => lines.push(format!("[A picture, as {}, which cannot be shown.]", picture.mime)),
            }
        }
        if pictures.len() > MOST_PICTURES {
            lines.push(format!("[Only the first {MOST_PICTURES} of {} pictures are shown.]", pictures.len()));
        }
        lines.retain(|line| !line.is_empty());
        let text = if lines.is_empty() { "[Done, with no output.]".into() } else { lines.join("\n") };
        ToolOutput { pictures: shown, ..ToolOutput::done(text) }
    }
}

#[async_trait]
impl Caller for Visit<'_> {
    fn progress(&self, progress: Activity) {
        self.cx.journal.signal(Signal::Activity(progress));
    }

    async fn ask(&self, Inquiry { message, fields, url }: &Inquiry) -> Reply {
        let need = Need {
            // Declining one question is no answer to the next.
            scope: MessageId::generate().0,
            party: Some(self.target.name.clone()),
            content: url.clone().unwrap_or_default(),
            fields: fields.clone(),
            ..Need::new(Category::Input, message)
        };
        // If the server stops waiting, this future is dropped, and the guard closes the request.
        let cx = CallContext { stop: self.cx.stop.child_token(), ..self.cx.clone() };
        let _guard = cx.stop.drop_guard_ref();
        match self.access.desk.gate.ask(need, &cx).await {
            Ok(response) => Reply::Accept(response.values),
            Err(refusal) if refusal.is_unanswered() => Reply::Cancel,
            Err(_) => Reply::Decline,
        }
    }
}
