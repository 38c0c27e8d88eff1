//! What the user does to connectors: add, edit, test, switch, remove, allow, and sign in and out.

use futures_util::future::join_all;
use majlis_protocol::{Connector, ConnectorForm, ConnectorTransport, Member, Problem};

use crate::catalogue::id_of;
use crate::hub::Shared;
use crate::registry::{Entry, position};
use crate::sealed::Sealed;
use crate::sign_in::SignIn;
use crate::{Hub, Listing, Target, bad, blocking, lock, transport};

const LONGEST_NAME: usize = 80;

impl Hub {
    /// Its secrets are left out.
    pub async fn form(&self, id: &str) -> Result<ConnectorForm, Problem> {
        let server = self.server(id)?;
        Ok(ConnectorForm {
            name: server.entry.name.clone(),
            transport: transport::without_secrets(server.transport().await?),
        })
    }

    /// Saves it and tests it. Consent and tokens were given to one transport, and do not pass to another.
    pub async fn save(&self, form: ConnectorForm, replaces: Option<String>) -> Result<Connector, Problem> {
        let form = ConnectorForm { name: form.name.trim().to_owned(), ..form };
        if !(1..=LONGEST_NAME).contains(&form.name.chars().count()) || form.name.contains(char::is_control) {
            return Err(bad(format!("a name must be one line of 1 to {LONGEST_NAME} characters")));
        }
        let (id, shared) = (id_of(&form), self.shared.clone());
        let saved = id.clone();
        let outdated = self.shared.registry.change(move |entries| {
            let old = replaces.map(|id| position(entries, &id)).transpose()?;
            if position(entries, &id).is_ok_and(|namesake| Some(namesake) != old) {
                return Err(Problem::ConnectorExists { name: form.name });
            }
            // With a vault that is lost, all can still be entered again.
            let stored = old.and_then(|old| Sealed::transport(&shared.vault, &entries[old].key).get().ok()?);
            let transport = transport::complete(form.transport, stored.as_ref())?;
            if let Some(old) = old.filter(|_| stored.as_ref() == Some(&transport)) {
                (entries[old].id, entries[old].name) = (id, form.name);
                return Ok(None);
            }
            let entry = Entry {
                id,
                name: form.name,
                key: uuid::Uuid::now_v7().simple().to_string(),
                edition: 0,
                is_local: matches!(transport, ConnectorTransport::Local { .. }),
                place: transport::place(&transport)?,
                is_on: old.is_none_or(|old| entries[old].is_on),
                is_signed_in: false,
                needs_sign_in: false,
                always: Vec::new(),
            };
            Sealed::transport(&shared.vault, &entry.key).put(&transport)?;
            Ok(entries.splice(old.map_or(entries.len()..entries.len(), |old| old..old + 1), [entry]).next())
        });
        if let Some(outdated) = outdated.await? {
            self.discard(outdated).await?;
        }
        self.test(&saved).await
    }

    /// Connects afresh. A failure is no error here, but the connector's state.
    pub async fn test(&self, id: &str) -> Result<Connector, Problem> {
        self.restart(id, |_| {}).await?;
        let server = self.server(id)?;
        let link = server.probe().await;
        if let (Ok(link), false) = (link, server.entry.is_on) {
            link.closing.cancel();
            server.tasks.wait().await;
        }
        self.connector(id)
    }

    /// Says of each that is on, by its name, whether it can be reached. Unlike `test`, it cuts off no call.
    pub async fn check_all(&self) -> Result<Vec<(String, Result<(), Problem>)>, Problem> {
        let check = async |entry: Entry| (entry.name, async { self.server(&entry.id)?.link().await.map(drop) }.await);
        Ok(join_all(self.entries()?.into_iter().filter(|entry| entry.is_on).map(check)).await)
    }

    pub async fn switch(&self, id: &str, is_on: bool) -> Result<Connector, Problem> {
        if self.entry(id)?.is_on != is_on {
            self.restart(id, move |entry| entry.is_on = is_on).await?;
        }
        self.connector(id)
    }

    pub async fn remove(&self, id: &str) -> Result<(), Problem> {
        self.follow();
        let id = id.to_owned();
        let removed = self.shared.registry.change(move |entries| Ok(entries.remove(position(entries, &id)?))).await?;
        self.discard(removed).await
    }

    pub fn is_always_allowed(&self, target: &Target, agent: &Member) -> bool {
        self.entries().unwrap_or_default().iter().any(|entry| entry.key == target.key && entry.always.contains(agent))
    }

    pub async fn allow_always(&self, target: &Target, agent: Member) -> Result<(), Problem> {
        let add = move |entry: &mut Entry| entry.always.extend(Some(agent).filter(|it| !entry.always.contains(it)));
        self.shared.registry.amend(&target.key, add).await.map(|()| self.follow())
    }

    pub async fn revoke(&self, id: &str, agent: Member) -> Result<Connector, Problem> {
        self.shared.registry.amend(&self.entry(id)?.key, move |entry| entry.always.retain(|it| *it != agent)).await?;
        self.connector(id)
    }

    /// So that a later agent of the same name inherits nothing.
    pub async fn forget_agent(&self, agent: Member) -> Result<(), Problem> {
        for entry in self.entries()?.iter().filter(|entry| entry.always.contains(&agent)) {
            self.revoke(&entry.id, agent.clone()).await?;
        }
        Ok(())
    }

    /// The page for the user to open. The sign-in then finishes by itself, unless another is begun.
    pub async fn begin_sign_in(&self, id: &str) -> Result<String, Problem> {
        let server = self.server(id)?;
        let (name, secrets) = (server.entry.name.clone(), server.secrets.clone());
        let failed = move |detail: &str| Problem::SignInFailed { name: name.clone(), detail: secrets.blank(detail) };
        let given_up = server.stop.child_token();
        if let Some(earlier) = lock(&server.signing_in).given_up.replace(given_up.clone()) {
            earlier.cancel();
        }
        let (transport, record) = (server.transport().await?, server.account.change(async |_| {}).await?);
        let sign_in = SignIn::begin(&transport, record).await.map_err(|cause| failed(&cause.to_string()))?;
        let (page, account) = (sign_in.page.to_string(), server.account.clone());
        let (registry, key) = (self.shared.registry.clone(), server.entry.key.clone());
        lock(&server.signing_in).task = Some(server.tasks.spawn(async move {
            let tokens =
                given_up.run_until_cancelled(sign_in.finish()).await.ok_or_else(|| failed("it was given up"))?;
            let tokens = tokens.map_err(|cause| failed(&cause.to_string()))?;
            account.change(async |record| record.tokens = Some(tokens)).await?;
            registry.amend(&key, |entry| (entry.is_signed_in, entry.needs_sign_in) = (true, false)).await
        }));
        Ok(page)
    }

    pub async fn finish_sign_in(&self, id: &str) -> Result<Connector, Problem> {
        let server = self.server(id)?;
        let failed = |detail: &str| Problem::SignInFailed { name: server.entry.name.clone(), detail: detail.into() };
        let task = lock(&server.signing_in).task.take().ok_or_else(|| failed("none was under way"))?;
        task.await.map_err(|cause| failed(&cause.to_string()))??;
        self.test(id).await
    }

    pub async fn sign_out(&self, id: &str) -> Result<Connector, Problem> {
        // First, so that nothing under way can store tokens afterwards.
        self.restart(id, |_| {}).await?;
        self.server(id)?.account.change(async |record| record.tokens = None).await?;
        self.restart(id, |entry| entry.needs_sign_in |= std::mem::take(&mut entry.is_signed_in)).await?;
        self.connector(id)
    }

    /// Makes a change, and ends the server wherever it runs.
    async fn restart(&self, id: &str, change: impl FnOnce(&mut Entry) + Send + 'static) -> Result<(), Problem> {
        let change = |entry: &mut Entry| {
            entry.edition = entry.edition.wrapping_add(1);
            change(entry);
        };
        self.shared.registry.amend(&self.entry(id)?.key, change).await?;
        self.settle().await
    }

    /// Leaves nothing of an entry that is no longer in the registry.
    async fn discard(&self, Entry { key, .. }: Entry) -> Result<(), Problem> {
        self.settle().await?;
        let shared = self.shared.clone();
        blocking(move || {
            let Shared { vault, cache, .. } = &*shared;
            Listing::forget(cache, &key);
            Sealed::account(vault, &key).forget().and(Sealed::transport(vault, &key).forget())
        })
        .await
    }
}
