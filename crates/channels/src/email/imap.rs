//! The inbox, opened to be read only. Each exchange has a deadline, since a dead connection says nothing.

use std::fmt::Debug;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use async_imap::error::Error;
use async_imap::types::{Fetch, UnsolicitedResponse};
use async_imap::{Client, Session};
use futures_util::TryStreamExt;
use majlis_protocol::Timestamp;
use rustls_platform_verifier::ConfigVerifierExt;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_rustls::TlsConnector;
use tokio_rustls::rustls::ClientConfig;

use super::Account;
use super::server::{Security, Server};
use crate::{Failure, clock, text};

const ANSWER_LIMIT: Duration = Duration::from_secs(60);
const DOWNLOAD_LIMIT: Duration = Duration::from_secs(600);
/// Routers drop a quiet connection long before the 29 minutes that IMAP allows.
const RENEW_IDLE: Duration = Duration::from_secs(300);
const POLL: Duration = Duration::from_secs(30);
/// Room for 25 MB of attachments, once they are encoded.
const LARGEST: u32 = 36 << 20;

trait Stream: AsyncRead + AsyncWrite + Debug + Send + Sync + Unpin {}
impl<T: AsyncRead + AsyncWrite + Debug + Send + Sync + Unpin> Stream for T {}

pub struct Inbox {
    session: Session<Box<dyn Stream>>,
    can_idle: bool,
    uid_next: Option<u32>,
    pub validity: u32,
    pub count: usize,
}

pub struct Raw {
    pub bytes: Vec<u8>,
    /// Of a mail that is too large there is only the header.
    pub is_whole: bool,
}

impl Inbox {
    pub async fn open(server: &Server, account: &Account) -> Result<Self, Failure> {
        let opening = async {
            let client = connect(server).await?;
            let mut session =
                client.login(&account.user, &account.password).await.map_err(|(cause, _)| match cause {
                    Error::No(_) => {
                        io::Error::other("it refused the user name or password, and may need an app password").into()
                    }
                    cause => cause,
                })?;
            let can_idle = session.capabilities().await?.has_str("IDLE");
            let mailbox = session.examine("INBOX").await?;
            let validity = mailbox.uid_validity.ok_or(Error::ConnectionLost)?;
            Ok(Self { session, can_idle, uid_next: mailbox.uid_next, validity, count: mailbox.exists as usize })
        };
        within(ANSWER_LIMIT, opening).await.map_err(|why| text::without_secret(&why, &account.password))
    }

    /// The UID of the first mail to arrive since it was opened.
    pub async fn next_uid(&mut self) -> Result<u32, Failure> {
        match self.uid_next {
            Some(uid) => Ok(uid),
            None => Ok(self.list(1).await?.iter().map(|(uid, _)| uid.saturating_add(1)).max().unwrap_or(1)),
        }
    }

    /// Each UID from `first`, with when its mail arrived.
    pub async fn list(&mut self, first: u32) -> Result<Vec<(u32, Timestamp)>, Failure> {
        within(ANSWER_LIMIT, self.session.noop()).await?;
        while self.session.unsolicited_responses.try_recv().is_ok() {}
        let found = self.ask(&format!("{first}:*"), "(UID INTERNALDATE)", ANSWER_LIMIT).await?;
        // A date that cannot be read must not hide a mail.
        let arrived = |mail: &Fetch| mail.internal_date().map_or_else(clock::now, |date| date.timestamp_millis());
        let found = found.iter().filter_map(|mail| Some((mail.uid?, arrived(mail))));
        // `n:*` gives the newest mail even when its UID is below n.
        Ok(found.filter(|(uid, _)| *uid >= first).collect())
    }

    /// Nothing if the server does not hand it over, as when it has been deleted.
    pub async fn fetch(&mut self, uid: u32) -> Result<Option<Raw>, Failure> {
        let uid = uid.to_string();
        let sizes = self.ask(&uid, "RFC822.SIZE", ANSWER_LIMIT).await?;
        let Some(is_whole) = sizes.iter().find_map(|mail| Some(mail.size? <= LARGEST)) else { return Ok(None) };
        let found = self.ask(&uid, if is_whole { "BODY.PEEK[]" } else { "BODY.PEEK[HEADER]" }, DOWNLOAD_LIMIT).await?;
        let bytes = found.iter().find_map(|mail| mail.body().or(mail.header()));
        Ok(bytes.map(|bytes| Raw { bytes: bytes.to_vec(), is_whole }))
    }

    /// Returns when there may be new mail, and by `latest`.
    pub async fn wait(mut self, latest: Option<Timestamp>) -> Result<Self, Failure> {
        let left = latest.map_or(Duration::MAX, |at| Duration::from_millis((at - clock::now()).max(0).unsigned_abs()));
        if !self.can_idle {
            tokio::time::sleep(left.min(POLL)).await;
            return Ok(self);
        }
        let news = self.session.unsolicited_responses.clone();
        let mut idle = self.session.idle();
        within(ANSWER_LIMIT, idle.init()).await?;
        // Mail that came since the last listing has been announced already, and will not be again.
        if !std::iter::from_fn(|| news.try_recv().ok()).any(|news| matches!(news, UnsolicitedResponse::Exists(_))) {
            let (change, _keeps_waiting) = idle.wait();
            if let Ok(Err(cause)) = timeout(left.min(RENEW_IDLE), change).await {
                return Err(failure(&cause));
            }
        }
        self.session = within(ANSWER_LIMIT, idle.done()).await?;
        Ok(self)
    }

    async fn ask(&mut self, uids: &str, items: &str, limit: Duration) -> Result<Vec<Fetch>, Failure> {
        let found = within(limit, async { self.session.uid_fetch(uids, items).await?.try_collect().await }).await?;
        // The library takes a connection that closes for the end of the answer.
        within(ANSWER_LIMIT, self.session.run_command_and_check_ok("NOOP")).await?;
        Ok(found)
    }
}

async fn connect(server: &Server) -> Result<Client<Box<dyn Stream>>, Error> {
    let mut stream: Box<dyn Stream> = Box::new(TcpStream::connect((server.host.as_str(), server.port)).await?);
    if server.security == Security::Tls {
        stream = encrypt(stream, &server.host).await?;
    }
    let mut client = Client::new(stream);
    let _greeting = client.read_response().await?.ok_or(Error::ConnectionLost)?;
    if server.security == Security::StartTls {
        let started = client.run_command_and_check_ok("STARTTLS", None).await;
        started.map_err(|_| io::Error::other("it offers no encryption on this port, so try port 993"))?;
        client = Client::new(encrypt(client.into_inner(), &server.host).await?);
    }
    Ok(client)
}

async fn encrypt(stream: Box<dyn Stream>, host: &str) -> io::Result<Box<dyn Stream>> {
    let config = ClientConfig::with_platform_verifier().map_err(io::Error::other)?;
    let name = host.to_owned().try_into().map_err(io::Error::other)?;
    Ok(Box::new(TlsConnector::from(Arc::new(config)).connect(name, stream).await?))
}

async fn within<T>(limit: Duration, exchange: impl Future<Output = Result<T, Error>>) -> Result<T, Failure> {
    timeout(limit, exchange).await.map_err(|_| "the IMAP server has gone silent")?.map_err(|cause| failure(&cause))
}

fn failure(cause: &Error) -> Failure {
    // What the library cannot parse it quotes in full, and that may be a mail.
    let why = majlis_net::root_cause(cause);
    format!("the IMAP server cannot be used: {}", &why[..why.floor_char_boundary(200)])
}
