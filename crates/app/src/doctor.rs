use futures_util::future::join_all;
use majlis_engine::ToolSpec;
use majlis_protocol::{Confinement, Finding, ModelSettings, Problem, Role, Settings, Subject, key_end};

use crate::{App, blocking};

impl App {
    pub(crate) async fn check_up(&self) -> Vec<Finding> {
        let (settings, vault) = (self.settings.load(), self.vault.clone());
        let (limits, sandbox) = match majlis_workspace::confinement().clone() {
            Confinement::Full => (String::new(), Ok(())),
            Confinement::Partial { detail } => {
                (format!("a command could change the permissions of files outside, as {detail}"), Ok(()))
            }
            Confinement::None { detail } => (String::new(), Err(Problem::NoSandbox { detail })),
        };
        let mut findings = vec![
            finding(Subject::Data, self.home.display(), self.store.check().await),
            finding(Subject::Settings, self.settings.path().display(), settings.clone().map(drop)),
            finding(Subject::Vault, "", blocking(move || vault.check()).await),
            finding(Subject::Sandbox, limits, sandbox),
        ];
        let connectors =
            self.connectors.check_all().await.unwrap_or_else(|problem| vec![(String::new(), Err(problem))]);
        findings.extend(connectors.into_iter().map(|(name, outcome)| finding(Subject::Connector, name, outcome)));
        let Ok(settings) = settings else { return findings };
        if settings.models.main.is_none() {
            findings.push(finding(Subject::Model, "", Err(Problem::NoModel)));
        }
        let checks: Vec<_> =
            settings.models.with_roles().map(|(role, model)| self.check_model(role, model, &settings)).collect();
        findings.extend(join_all(checks).await.into_iter().flatten());
        findings
    }

    async fn check_model(&self, role: Role, model: &ModelSettings, settings: &Settings) -> Vec<Finding> {
        let keys = match self.stored_keys(&model.base_url).await {
            Ok(keys) if keys.is_empty() => vec![None],
            Ok(keys) => keys.into_iter().map(Some).collect(),
            Err(problem) => return vec![finding(Subject::Model, &model.name, Err(problem))],
        };
        // Some servers say that they take no tools only when they are offered one.
        let parameters = serde_json::json!({ "type": "object", "properties": { "note": { "type": "string" } } });
        let tools = (role != Role::Cheap).then(|| ToolSpec {
            name: "unused".into(),
            description: "Do not call it.".into(),
            parameters,
        });
        let mut findings = Vec::new();
        for key in keys {
            let name =
                key.as_ref().map_or(model.name.clone(), |key| format!("{} (…{})", model.name, key_end(&key.secret)));
            findings.push(finding(
                Subject::Model,
                name,
                self.try_model(model, role, Vec::from_iter(key), self.board.clone(), settings, tools.as_slice()).await,
            ));
        }
        findings
    }
}

fn finding(subject: Subject, name: impl ToString, outcome: Result<(), Problem>) -> Finding {
    Finding { subject, name: name.to_string(), problem: outcome.err() }
}
