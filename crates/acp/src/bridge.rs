//! The MCP server that a guest calls back. It runs no tool itself: each call becomes a step of the guest's, on the bus.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use agent_client_protocol::v1::schema::{EnvVariable, McpServer, McpServerStdio};
use base64::prelude::{BASE64_STANDARD, Engine};
use interprocess::local_socket::tokio::{Listener, Stream, prelude::*};
use interprocess::local_socket::{GenericFilePath, ListenerOptions};
use majlis_engine::{Image, ToolSpec};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig, Tool,
};
use rmcp::service::RequestContext;
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tokio_util::task::AbortOnDropHandle;

use crate::relay::{ADDRESS, ADMITTED, CREDENTIAL, ROLE};
use crate::{BRIDGE_NAME, Happening};

const KNOCK_LIMIT: Duration = Duration::from_secs(5);

/// The tools that are served, as they are now.
pub type Menu = Arc<dyn Fn() -> Vec<ToolSpec> + Send + Sync>;

/// A call's result.
pub struct Served {
    pub text: String,
    pub has_failed: bool,
    pub pictures: Vec<Image>,
}

/// Dropping it cuts every connection, removes the socket and forgets the credential.
pub struct Bridge {
    relay: PathBuf,
    address: PathBuf,
    credential: String,
    _serving: AbortOnDropHandle<()>,
    _folder: tempfile::TempDir,
}

#[derive(Clone)]
struct Handler {
    menu: Menu,
    happenings: mpsc::UnboundedSender<Happening>,
}

impl Bridge {
    /// `relay` is a Majlis program, which the guest starts as its MCP server.
    pub fn open(relay: PathBuf, menu: Menu, happenings: mpsc::UnboundedSender<Happening>) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("majlis-").tempdir()?;
        let random = || uuid::Uuid::new_v4().simple().to_string();
        let address =
            if cfg!(windows) { format!(r"\\.\pipe\majlis-{}", random()).into() } else { folder.path().join("bridge") };
        let listener =
            ListenerOptions::new().name(address.as_path().to_fs_name::<GenericFilePath>()?).create_tokio()?;
        let credential = random();
        let serving = tokio::spawn(serve(listener, credential.clone(), Handler { menu, happenings }));
        Ok(Self { relay, address, credential, _serving: AbortOnDropHandle::new(serving), _folder: folder })
    }

    pub(crate) fn as_server(&self) -> McpServer {
        let variables = vec![
            EnvVariable::new(ADDRESS, self.address.to_string_lossy()),
            EnvVariable::new(CREDENTIAL, &self.credential),
        ];
        McpServer::Stdio(McpServerStdio::new(BRIDGE_NAME, &self.relay).args(vec![ROLE.into()]).env(variables))
    }
}

async fn serve(listener: Listener, credential: String, handler: Handler) {
    let mut connections = JoinSet::new();
    while let Ok(stream) = listener.accept().await {
        while connections.try_join_next().is_some() {}
        connections.spawn(attend(stream, credential.clone(), handler.clone()));
    }
}

async fn attend(mut stream: Stream, credential: String, handler: Handler) -> Option<()> {
    let mut shown = vec![0; credential.len()];
    tokio::time::timeout(KNOCK_LIMIT, stream.read_exact(&mut shown)).await.ok()?.ok()?;
    // Hashes are compared in constant time.
    (blake3::hash(&shown) == blake3::hash(credential.as_bytes())).then_some(())?;
    stream.write_all(&ADMITTED).await.ok()?;
    let service = handler.serve(tokio::io::split(stream)).await.ok()?;
    service.waiting().await.ok().map(drop)
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new(BRIDGE_NAME, env!("CARGO_PKG_VERSION")))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tool = |ToolSpec { name, description, parameters }| {
            Tool::new(name, description, parameters.as_object().cloned().unwrap_or_default())
        };
        Ok(ListToolsResult::with_all_items((self.menu)().into_iter().map(tool).collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        _: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let tool = request.name.into_owned();
        if (self.menu)().iter().all(|served| served.name != tool) {
            return Err(ErrorData::invalid_params(format!("There is no tool {tool}."), None));
        }
        let (answer, answered) = oneshot::channel();
        let _ = self.happenings.send(Happening::Calls {
            tool,
            arguments: request.arguments.unwrap_or_default().into(),
            answer,
        });
        let Served { text, has_failed, pictures } =
            answered.await.map_err(|_| ErrorData::internal_error("The run has ended.", None))?;
        let pictures =
            pictures.into_iter().map(|Image { mime, bytes }| ContentBlock::image(BASE64_STANDARD.encode(bytes), mime));
        let content = [ContentBlock::text(text)].into_iter().chain(pictures).collect();
        Ok(if has_failed { CallToolResult::error(content) } else { CallToolResult::success(content) }.into())
    }
}
