//! A remote server's OAuth tokens. A refresh token may work only once, so refreshing is done by one request at a time,
//! among all processes, and is seen through to the vault even if the call that needed it is stopped.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use majlis_protocol::Problem;
use majlis_store::FileLock;
use reqwest::header::{ACCEPT, CONTENT_TYPE};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::sync::Mutex;
use tokio_util::task::TaskTracker;
use url::form_urlencoded;

use crate::blocking;
use crate::sealed::Sealed;
use crate::secrets::Secrets;

pub(crate) const ISSUER_LIMIT: Duration = Duration::from_secs(30);
pub(crate) const LARGEST_ANSWER: usize = 1 << 20;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// The last `WWW-Authenticate` header, which says where to sign in and for which scopes.
    pub challenge: String,
    pub tokens: Option<Tokens>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tokens {
    pub access: String,
    pub refresh: Option<String>,
    /// In milliseconds since 1970.
    pub expires: Option<i64>,
    pub scopes: Vec<String>,
    pub issuer: Option<String>,
    pub endpoint: String,
    pub resource: String,
    pub client_id: String,
    pub client_secret: Option<String>,
    /// The issuer takes the client's secret in the form, and not in a header.
    pub posts_secret: bool,
}

pub(crate) struct Account {
    sealed: Sealed,
    home: PathBuf,
    lock_name: String,
    secrets: Secrets,
    tasks: TaskTracker,
    /// Empty until the vault has been read.
    record: Mutex<Option<Record>>,
}

impl Account {
    pub fn new(sealed: Sealed, home: PathBuf, key: &str, secrets: Secrets, tasks: TaskTracker) -> Arc<Self> {
        Arc::new(Self { sealed, home, lock_name: format!("connector-{key}"), secrets, tasks, record: Mutex::default() })
    }

    /// The access token, if the user is signed in.
    pub async fn token(self: &Arc<Self>) -> Result<Option<String>, String> {
        match self.record().await.map_err(|problem| problem.to_string())?.tokens {
            Some(tokens) if tokens.refresh.is_some() && tokens.expires.is_some_and(|at| at <= majlis_store::now()) => {
                self.renew(Some(tokens.access)).await
            }
            tokens => Ok(tokens.map(|tokens| tokens.access)),
        }
    }

    /// A token other than the `stale` one, or none if the user must sign in again.
    pub async fn renew(self: &Arc<Self>, stale: Option<String>) -> Result<Option<String>, String> {
        let account = self.clone();
        let renewing = self.tasks.spawn(async move {
            let mut failure = None;
            let renew = async |record: &mut Record| {
                if let Some(tokens) = record.tokens.clone().filter(|tokens| Some(&tokens.access) == stale.as_ref()) {
                    match tokens.refreshed().await {
                        Ok(fresh) => record.tokens = fresh,
                        Err(cause) => failure = Some(cause),
                    }
                }
            };
            let record = account.change(renew).await.map_err(|problem| problem.to_string())?;
            failure.map_or(Ok(record.tokens.map(|tokens| tokens.access)), Err)
        });
        renewing.await.map_err(|cause| cause.to_string())?
    }

    pub async fn record(&self) -> Result<Record, Problem> {
        let mut held = self.record.lock().await;
        match &*held {
            Some(record) => Ok(record.clone()),
            None => Ok(held.insert(self.read().await?).clone()),
        }
    }

    /// It starts from the vault, where another process may have left something newer.
    pub async fn change(&self, change: impl AsyncFnOnce(&mut Record)) -> Result<Record, Problem> {
        let mut held = self.record.lock().await;
        let (home, name) = (self.home.clone(), self.lock_name.clone());
        let _lock = blocking(move || FileLock::wait(&home, &name)).await?;
        let before = self.read().await?;
        let mut record = before.clone();
        change(&mut record).await;
        self.learn(&record);
        *held = Some(record.clone());
        if record != before {
            let (sealed, record) = (self.sealed.clone(), record.clone());
            blocking(move || sealed.put(&record)).await?;
        }
        Ok(record)
    }

    async fn read(&self) -> Result<Record, Problem> {
        let sealed = self.sealed.clone();
        let record = blocking(move || sealed.get()).await?.unwrap_or_default();
        self.learn(&record);
        Ok(record)
    }

    fn learn(&self, record: &Record) {
        if let Some(Tokens { access, refresh, client_secret, .. }) = &record.tokens {
            [access].into_iter().chain(refresh).chain(client_secret).for_each(|secret| self.secrets.add(secret));
        }
    }
}

impl Tokens {
    /// With what a token endpoint answered.
    pub fn with(self, answer: &Value) -> Option<Self> {
        // A little early, so that it does not run out on the way.
        let lifetime = answer["expires_in"].as_i64().map(|seconds| seconds.saturating_sub((seconds / 10).min(30)));
        Some(Self {
            access: answer["access_token"].as_str()?.to_owned(),
            refresh: answer["refresh_token"].as_str().map(str::to_owned).or(self.refresh),
            expires: lifetime.map(|seconds| majlis_store::now().saturating_add(seconds.saturating_mul(1000))),
            ..self
        })
    }

    /// Only the issuer's own refusal signs the user out. Any other failure is an error, and may pass.
    async fn refreshed(self) -> Result<Option<Self>, String> {
        let Some(refresh) = &self.refresh else { return Ok(None) };
        let (status, answer) = self.exchange(refresh).await.map_err(|cause| cause.to_string())?;
        match crate::text(&answer["error"]) {
            "invalid_grant" | "invalid_client" | "unauthorized_client" if !status.is_server_error() => Ok(None),
            _ => self.with(&answer).map(Some).ok_or_else(|| format!("the sign-in service answered {status}")),
        }
    }

    async fn exchange(&self, refresh: &str) -> Result<(reqwest::StatusCode, Value), majlis_net::NetError> {
        let url = majlis_net::parse_url(&self.endpoint)?;
        let mut request = majlis_net::client(&url)?.post(url).timeout(ISSUER_LIMIT);
        let mut fields =
            vec![("grant_type", "refresh_token"), ("refresh_token", refresh), ("resource", &self.resource)];
        let encoded = |text: &str| form_urlencoded::byte_serialize(text.as_bytes()).collect::<String>();
        match self.client_secret.as_deref() {
            Some(secret) if self.posts_secret => {
                fields.extend([("client_id", &*self.client_id), ("client_secret", secret)])
            }
            Some(secret) => request = request.basic_auth(encoded(&self.client_id), Some(encoded(secret))),
            None => fields.push(("client_id", &self.client_id)),
        }
        let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
        let request =
            request.header(CONTENT_TYPE, "application/x-www-form-urlencoded").header(ACCEPT, "application/json");
        let response = request.body(form).send().await?;
        let status = response.status();
        let (body, _) = majlis_net::read_bounded(response, LARGEST_ANSWER).await?;
        Ok((status, serde_json::from_slice(&body).unwrap_or_default()))
    }
}
