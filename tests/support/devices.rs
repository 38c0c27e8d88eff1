//! The other end of a link: a relay, a daemon, and a client that calls as a phone does.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::Arc;

use majlis_link::{Credential, NoCalls, PairingCode, Peer, dial};
use majlis_protocol::{Envelope, Problem};
use tokio::sync::mpsc::unbounded_channel;

use super::{Desk, Served, Value, json, said};

pub struct Linked {
    pub peer: Peer,
    pub credential: Credential,
}

impl Served {
    /// Waits for its first line, whose last word is its `address`.
    pub fn start(command: &mut Command) -> Self {
        let (mut child, mut line) = (command.stderr(Stdio::inherit()).spawn().unwrap(), String::new());
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        Self { address: line.trim().rsplit([' ', '/']).next().unwrap().to_owned(), child }
    }
}

impl Desk {
    pub fn relay(&self) -> Served {
        Served::start(&mut self.command(&["relay", "--listen", "127.0.0.1:0"]))
    }

    /// `args` follow `majlis pair`.
    pub fn invite(&self, args: &[&str]) -> String {
        self.succeeds(&[&["pair"], args].concat()).out.trim().to_owned()
    }

    /// It lends this desk's folder.
    pub fn daemon(&self, args: &[&str]) -> Served {
        Served::start(&mut self.command(&[&["daemon", "--folder", &self.folder()], args].concat()))
    }
}

impl Linked {
    /// It waits for the host to be there.
    pub async fn join(code: &str) -> Result<Self, Problem> {
        let code = PairingCode::parse(code)?;
        let credential = code.credential()?;
        for _ in 0..600 {
            match dial(&credential, Some(&code.token), Arc::new(NoCalls)).await {
                Err(Problem::Unreachable { .. }) => tokio::time::sleep(std::time::Duration::from_millis(50)).await,
                outcome => return outcome.map(|(peer, _)| Self { peer, credential }),
            }
        }
        panic!("the host never came")
    }

    /// At a server that has the same key.
    pub async fn again(&self, server: Option<&Served>) -> Result<Self, Problem> {
        let address = server.map_or(self.credential.address.clone(), |server| format!("ws://{}/link", server.address));
        let credential = Credential { address, ..self.credential.clone() };
        Ok(Self { peer: dial(&credential, None, Arc::new(NoCalls)).await?.0, credential })
    }

    pub async fn tries(&self, method: &str, params: Value) -> Result<Value, Problem> {
        self.peer.call(method, params).await
    }

    pub async fn call(&self, method: &str, params: Value) -> Value {
        self.tries(method, params).await.unwrap()
    }

    /// Gives the room's id.
    pub async fn start_room(&self, text: &str) -> Value {
        self.call("start_room", json!({ "workspace": "", "said": said(text) })).await["id"].clone()
    }

    pub async fn events(&self) -> majlis_app::Subscription {
        let ((sender, events), mut asked) = (unbounded_channel(), self.peer.ask("subscribe", ()).await.unwrap());
        asked.part::<Value>().await.unwrap();
        tokio::spawn(async move {
            while let Ok(Some(batch)) = asked.part::<Vec<Envelope>>().await {
                batch.into_iter().for_each(|envelope| drop(sender.send(envelope)));
            }
        });
        events
    }
}
