//! GitHub's issues and pull requests, by polling or by signed webhooks.

mod api;
mod comment;
mod events;
mod hook;
mod poll;
mod pull_request;

use std::sync::OnceLock;

use async_trait::async_trait;
use serde_json::json;

use crate::clock::{self, DAY};
use crate::cursor::Cursor;
use crate::{Channel, Failure, HookRefusal, HookRequest, Incoming, Inlet, Outgoing, PullRequest, Unsent};
use api::Api;

pub struct Github {
    api: Api,
    repositories: Vec<String>,
    /// With one, events come by webhook.
    signing: Option<String>,
    login: OnceLock<String>,
}

impl Github {
    pub fn new(
        api_url: Option<&str>,
        token: &str,
        repositories: &[String],
        signing: Option<&str>,
    ) -> Result<Self, Failure> {
        let is_name = |name: &str| {
            !matches!(name, "" | "." | "..")
                && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter))
        };
        let is_repository =
            |full: &&String| full.split_once('/').is_some_and(|(owner, name)| is_name(owner) && is_name(name));
        if let Some(wrong) = repositories.iter().find(|full| !is_repository(full)) {
            return Err(format!("\"{wrong}\" is not a repository: give it as owner/name"));
        } else if repositories.is_empty() {
            return Err("the source names no repository".into());
        }
        Ok(Self {
            api: Api::new(api_url, token)?,
            repositories: repositories.to_vec(),
            signing: signing.map(str::to_owned),
            login: OnceLock::new(),
        })
    }

    /// Whose token it is.
    async fn login(&self) -> Result<&str, Unsent> {
        if let Some(login) = self.login.get() {
            return Ok(login);
        }
        let user = self.api.get("/user").await?;
        let login = user["login"].as_str().ok_or(Unsent::Later("GitHub did not say whose token it is".into(), None))?;
        Ok(self.login.get_or_init(|| login.to_owned()))
    }

    /// As the settings spell it, which is how threads do.
    fn repository(&self, name: &str) -> Result<&str, Failure> {
        let known = self.repositories.iter().find(|known| known.eq_ignore_ascii_case(name));
        known.map(String::as_str).ok_or(format!("{name} is not among the source's repositories"))
    }

    async fn has_posted(&self, comments: &str, outgoing: &Outgoing) -> Result<bool, Unsent> {
        // GitHub's clock is not this one.
        let since = clock::instant(outgoing.written - DAY).strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
        let login = self.login().await?;
        let posted = self.api.list(&format!("{comments}?since={since}&per_page=100"), None, |_| true).await?;
        Ok(posted.iter().any(|posted| comment::reply_id(posted, login) == Some(&outgoing.id)))
    }
}

#[async_trait]
impl Channel for Github {
    async fn listen(&self, inlet: &dyn Inlet) -> Result<(), Failure> {
        self.api.rest().await;
        let login = self.login().await?;
        if self.signing.is_none() {
            return poll::run(&self.api, login, &self.repositories, Cursor::new(inlet, self.api.server())).await;
        }
        // Should polling be turned on again, it starts from then.
        Cursor::new(inlet, "webhook").take(Vec::new(), &()).await?;
        std::future::pending().await
    }

    async fn test(&self) -> Result<String, Failure> {
        let mut found = format!("The token is {}'s, and reads {}.", self.login().await?, self.repositories.join(", "));
        for repository in &self.repositories {
            self.api.get(&format!("/repos/{repository}/issues?per_page=1")).await?;
            let runs = format!("/repos/{repository}/actions/runs?per_page=1");
            if self.signing.is_none() && matches!(self.api.get(&runs).await, Err(Unsent::Refused(_))) {
                found += &format!(" It may not read the Actions of {repository}, so no CI results will come.");
            }
        }
        Ok(found)
    }

    async fn send(&self, outgoing: &Outgoing) -> Result<Vec<String>, Unsent> {
        let thread =
            outgoing.thread.split_once('#').and_then(|(name, number)| Some((name, number.parse::<u64>().ok()?)));
        let (name, number) =
            thread.ok_or(Unsent::Refused(format!("\"{}\" is not owner/name#number", outgoing.thread)))?;
        let comments = format!("/repos/{}/issues/{number}/comments", self.repository(name).map_err(Unsent::Refused)?);
        if !(outgoing.is_retry && self.has_posted(&comments, outgoing).await?) {
            self.api.post(&comments, json!({ "body": comment::write(&outgoing.id, &outgoing.text) })).await?;
        }
        Ok(vec![outgoing.id.clone()])
    }

    async fn hook(&self, request: &HookRequest<'_>) -> Result<Vec<Incoming>, HookRefusal> {
        let (kind, payload) = hook::open(request, self.signing.as_deref().ok_or(HookRefusal::NotAHook)?)?;
        let name = payload["repository"]["full_name"].as_str().unwrap_or_default();
        let Ok(repository) = self.repository(name) else { return Ok(Vec::new()) };
        // Without it a mention would pass for chatter, and be dropped for good.
        let login = self.login().await.map_err(|why| HookRefusal::Later(why.into()))?;
        Ok(hook::events(&events::Reader { repository, login }, kind, &payload))
    }

    async fn open_pull_request(&self, request: &PullRequest) -> Result<(String, String, String), Failure> {
        let repository = self.repository(&request.repository)?;
        let (number, page) = pull_request::open(&self.api, repository, request).await?;
        Ok((events::thread(repository, number), String::new(), page))
    }
}
