//! One guest process, from its start to its end.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use agent_client_protocol::schema::ProtocolVersion;
use agent_client_protocol::v1::ConnectionTo;
use agent_client_protocol::v1::schema::{
    CancelNotification, ContentBlock, ImageContent, Implementation, InitializeRequest, McpServer, NewSessionRequest,
    PermissionOptionKind, PromptRequest, RequestPermissionOutcome, RequestPermissionRequest, RequestPermissionResponse,
    SelectedPermissionOutcome, SessionNotification, StopReason, TextContent,
};
use agent_client_protocol::{Agent, ByteStreams, Client, Error};
use base64::prelude::{BASE64_STANDARD, Engine};
use majlis_engine::Image;
use majlis_protocol::Problem;
use majlis_workspace::shell::{self, Attached};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::sync::{mpsc, oneshot};
use tokio_util::compat::{TokioAsyncReadCompatExt, TokioAsyncWriteCompatExt};
use tokio_util::sync::CancellationToken;

use crate::{Bridge, Happening};

/// Some fetch themselves when they are first started.
const START_LIMIT: Duration = Duration::from_secs(90);
const CANCEL_LIMIT: Duration = Duration::from_millis(400);
const LOG_LINES: usize = 5;

/// How a guest is started.
#[derive(Clone)]
pub struct Launch {
    pub command: String,
    pub variables: Vec<(String, String)>,
}

impl Launch {
    /// Other variables hold such things as a model's name or a folder, which the guest may well speak of.
    pub fn secrets(&self) -> impl Iterator<Item = &String> {
        let is_secret = |name: &str| {
            ["KEY", "TOKEN", "SECRET", "PASS", "CREDENTIAL", "AUTH"].iter().any(|word| name.contains(word))
        };
        self.variables.iter().filter(move |(name, _)| is_secret(&name.to_uppercase())).map(|(_, value)| value)
    }
}

pub struct Prompt {
    pub text: String,
    /// Left out for a guest that takes none.
    pub pictures: Vec<Image>,
}

pub struct Session {
    process: Attached,
    pipes: (ChildStdout, ChildStdin),
}

impl Session {
    /// `exits` is for undo, as a command's.
    pub async fn start(launch: &Launch, folder: &Path, exits: Option<File>) -> Result<Self, Problem> {
        let (process, output, input) = shell::attach(&launch.command, &launch.variables, folder, exits).await?;
        Ok(Self { process, pipes: (output, input) })
    }

    /// Whether it answers ACP's greeting. It is asked nothing else.
    pub async fn probe(self) -> Result<(), String> {
        let (output, input) = self.pipes;
        let talk = Client.v1().connect_with(ByteStreams::new(input.compat_write(), output.compat()), async |agent| {
            greet(&agent).await.map(drop)
        });
        conclude(talk.await, self.process).await
    }

    /// Sends each prompt, until there are no more or `stop` fires. Nothing of the guest or its bridge is left afterwards.
    pub async fn hold(
        self,
        folder: &Path,
        bridge: Bridge,
        mut prompts: mpsc::UnboundedReceiver<Prompt>,
        happenings: mpsc::UnboundedSender<Happening>,
        stop: &CancellationToken,
    ) {
        let ((output, input), told, asked) = (self.pipes, happenings.clone(), happenings.clone());
        let converse = async |agent: ConnectionTo<Agent>| {
            let Some(opened) = stop.run_until_cancelled(open(&agent, folder, bridge.as_server())).await else {
                return Ok(());
            };
            let (session, takes_pictures) = opened?;
            while let Some(Some(prompt)) = stop.run_until_cancelled(prompts.recv()).await {
                let request = PromptRequest::new(session.clone(), blocks(prompt, takes_pictures));
                let mut turn = std::pin::pin!(agent.send_request(request).block_task());
                let Some(response) = stop.run_until_cancelled(&mut turn).await else {
                    agent.send_notification(CancelNotification::new(session))?;
                    let _ = tokio::time::timeout(CANCEL_LIMIT, turn).await;
                    break;
                };
                let _ = happenings.send(Happening::TurnEnded(ending(response?.stop_reason)));
            }
            Ok(())
        };
        let talk = Client
            .v1()
            .on_receive_notification(
                async move |news: SessionNotification, _| {
                    if let Some(happening) = Happening::of(news.update) {
                        let _ = told.send(happening);
                    }
                    Ok(())
                },
                agent_client_protocol::on_receive_notification!(),
            )
            .on_receive_request(
                async move |request: RequestPermissionRequest, responder, _| {
                    let (answer, answered) = oneshot::channel();
                    let _ = asked.send(Happening::Asks(request.tool_call.clone().into(), answer));
                    // Its other messages must go on coming while the user thinks.
                    tokio::spawn(async move { responder.respond(permission(&request, answered.await.ok())) });
                    Ok(())
                },
                agent_client_protocol::on_receive_request!(),
            )
            .connect_with(ByteStreams::new(input.compat_write(), output.compat()), converse);
        let outcome = talk.await;
        drop(bridge);
        if let Err(why) = conclude(outcome, self.process).await {
            let _ = happenings.send(Happening::TurnEnded(Err(why)));
        }
    }
}

/// Says whether it takes pictures.
async fn greet(agent: &ConnectionTo<Agent>) -> Result<bool, Error> {
    let greeting = InitializeRequest::new(ProtocolVersion::V1)
        .client_info(Implementation::new("majlis", env!("CARGO_PKG_VERSION")));
    let answer = in_time(agent.send_request(greeting).block_task()).await?;
    if answer.protocol_version != ProtocolVersion::V1 {
        return Err(fault("it does not speak version 1 of ACP"));
    }
    Ok(answer.agent_capabilities.prompt_capabilities.image)
}

async fn open(
    agent: &ConnectionTo<Agent>,
    folder: &Path,
    bridge: McpServer,
) -> Result<(agent_client_protocol::v1::schema::SessionId, bool), Error> {
    let takes_pictures = greet(agent).await?;
    let session =
        in_time(agent.send_request(NewSessionRequest::new(folder).mcp_servers(vec![bridge])).block_task()).await?;
    Ok((session.session_id, takes_pictures))
}

async fn in_time<T>(answer: impl Future<Output = Result<T, Error>>) -> Result<T, Error> {
    let late = |_| fault(&format!("it did not answer as an ACP agent within {} s", START_LIMIT.as_secs()));
    tokio::time::timeout(START_LIMIT, answer).await.map_err(late)?
}

fn fault(why: &str) -> Error {
    let mut error = Error::internal_error();
    error.message = why.into();
    error
}

fn blocks(Prompt { text, pictures }: Prompt, takes_pictures: bool) -> Vec<ContentBlock> {
    let pictures = pictures.into_iter().filter(|_| takes_pictures);
    let pictures = pictures
        .map(|Image { mime, bytes }| ContentBlock::Image(ImageContent::new(BASE64_STANDARD.encode(bytes), mime)));
    [ContentBlock::Text(TextContent::new(text))].into_iter().chain(pictures).collect()
}

fn ending(reason: StopReason) -> Result<(), String> {
    Err(match reason {
        StopReason::EndTurn => return Ok(()),
        StopReason::MaxTokens | StopReason::MaxTurnRequests => "it reached a limit of its own",
        StopReason::Refusal => "its model declined",
        _ => "it broke off",
    }
    .into())
}

/// Never one of the guest's "always" choices, which it would remember where the user cannot see or revoke it.
fn permission(request: &RequestPermissionRequest, is_allowed: Option<bool>) -> RequestPermissionResponse {
    let wanted =
        is_allowed.map(|yes| if yes { PermissionOptionKind::AllowOnce } else { PermissionOptionKind::RejectOnce });
    let chosen = request.options.iter().find(|option| Some(option.kind) == wanted);
    RequestPermissionResponse::new(chosen.map_or(RequestPermissionOutcome::Cancelled, |option| {
        RequestPermissionOutcome::Selected(SelectedPermissionOutcome::new(option.option_id.clone()))
    }))
}

/// Ends the process, and adds its last words to a failure.
async fn conclude(outcome: Result<(), Error>, process: Attached) -> Result<(), String> {
    let log = process.log();
    let code = process.end().await;
    let Err(error) = outcome else { return Ok(()) };
    let why = match (agent_client_protocol::is_incoming_transport_closed(&error), code) {
        (true, Some(code)) => format!("it ended with exit code {code}"),
        _ => error.to_string(),
    };
    let log = log.text();
    let lines: Vec<_> = log.lines().collect();
    Err(match &lines[lines.len().saturating_sub(LOG_LINES)..] {
        [] => why,
        last => format!("{why}; it printed: {}", last.join(" ")),
    })
}
