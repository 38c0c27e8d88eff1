//! Secrets by name. Each is stored for its host and header, so editing those in `config.toml` only loses it.

use majlis_protocol::{BoundSecret, Problem, RoomId};

use crate::{AlwaysOn, Refusal};

fn vault_name(BoundSecret { name, host, header }: &BoundSecret) -> String {
    format!("secret {name} {host} {header}")
}

impl AlwaysOn {
    /// It replaces any of that name.
    pub async fn save_secret(
        &self,
        BoundSecret { name, host, header }: BoundSecret,
        value: &str,
    ) -> Result<(), Problem> {
        let host =
            host.trim().trim_start_matches("https://").trim_end_matches('/').trim_end_matches(":443").to_lowercase();
        let secret = BoundSecret { name: name.trim().into(), host, header: header.trim().into() };
        let is_of = |text: &str, signs: &str| {
            !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || signs.contains(c))
        };
        let faults = [
            (is_of(&secret.name, "-_"), "its name must be letters, digits and hyphens"),
            (is_of(&secret.host, "-.:[]"), "its host must be like api.example.com"),
            (
                secret.header.split_once(':').is_some_and(|(name, value)| is_of(name, "-_") && value.contains("{}")),
                "its header must be like `Authorization: Bearer {}`",
            ),
            (!value.trim().is_empty() && !value.trim().contains(char::is_control), "its value must be one line"),
        ];
        if let Some((_, detail)) = faults.iter().find(|(is_sound, _)| !is_sound) {
            return Err(Problem::BadSecret { detail: detail.to_string() });
        }
        self.forget_secret(&secret.name).await?;
        self.seal(vault_name(&secret), Some(value.trim().into())).await?;
        self.change_settings(|settings| settings.secret.push(secret.clone()))
    }

    /// A later one of its name must be granted afresh.
    pub async fn remove_secret(&self, name: &str) -> Result<(), Problem> {
        if self.file.load()?.secret.iter().all(|secret| secret.name != name) {
            return Err(Problem::BadSecret { detail: format!("none is named {name}") });
        }
        self.forget_secret(name).await?;
        self.change_settings(|settings| {
            settings.source.iter_mut().for_each(|source| source.secrets.retain(|granted| granted != name))
        })
    }

    /// Those that a job may use.
    pub async fn secrets_for(&self, job: &RoomId) -> Result<Vec<BoundSecret>, Problem> {
        let (job, mut secrets) = (self.record_of(job).await?.job, self.settings().secret.clone());
        let granted = job.source.map(|name| self.source(&name).map(|source| source.secrets).unwrap_or_default());
        secrets.retain(|secret| !job.is_draft && granted.as_ref().is_none_or(|names| names.contains(&secret.name)));
        Ok(secrets)
    }

    /// With its value.
    pub async fn open_secret(&self, job: &RoomId, name: &str) -> Result<(BoundSecret, String), Refusal> {
        let secret = self.secrets_for(job).await?.into_iter().find(|secret| secret.name == name);
        let secret = secret.ok_or_else(|| format!("you have no secret named {name}."))?;
        let value = self.unseal(vault_name(&secret)).await?;
        Ok((secret, value.ok_or("its value is not stored. Ask the user to enter it again.")?))
    }

    async fn forget_secret(&self, name: &str) -> Result<(), Problem> {
        for earlier in self.file.load()?.secret.iter().filter(|secret| secret.name == name) {
            self.seal(vault_name(earlier), None).await?;
        }
        self.change_settings(|settings| settings.secret.retain(|secret| secret.name != name))
    }
}
