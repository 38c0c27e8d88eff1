//! The user's acts on skills and the market.

use majlis_extend::{Market, SkillFiles};
use majlis_protocol::{MarketSkill, Problem, Skill, SkillSettings, Tier};

use crate::{App, blocking};

impl App {
    /// Does something to the skills' files, off the async threads.
    pub(crate) async fn with_skills<T: Send + 'static>(
        &self,
        work: impl FnOnce(&SkillFiles, &SkillSettings) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let (files, settings) = (self.skill_files.clone(), self.settings.load()?.skills);
        blocking(move || work(&files, &settings)).await
    }

    pub(crate) async fn list_skills(&self) -> Result<Vec<Skill>, Problem> {
        self.with_skills(|files, settings| Ok(files.list(settings))).await
    }

    pub(crate) async fn turn_skill(&self, name: String, is_on: bool) -> Result<(), Problem> {
        let name = self.with_skills(move |files, _| files.named(&name, None)).await?.name;
        self.settings.update(|settings| {
            settings.skills.off.retain(|off| off.to_lowercase() != name.to_lowercase());
            settings.skills.off.extend((!is_on).then_some(name));
        })
    }

    /// A name that no skill has yet may be meant for one that is still to be installed.
    pub(crate) async fn refuse_global(&self, names: Vec<String>) -> Result<(), Problem> {
        let check = move |files: &SkillFiles, _: &SkillSettings| {
            let is_global = |name: &String| files.named(name, None).is_ok_and(|entry| entry.tier == Tier::Global);
            names.into_iter().find(is_global).map_or(Ok(()), |name| Err(Problem::GlobalSkill { name }))
        };
        self.with_skills(check).await
    }

    pub(crate) async fn list_market(&self, refresh: bool) -> Result<Vec<MarketSkill>, Problem> {
        let market = Market::new(&self.skill_files);
        if let Some(address) = self.settings.load()?.skills.market.filter(|_| refresh || !market.is_fetched()) {
            market.fetch(&address).await?;
        }
        self.with_skills(move |_, settings| market.list(settings)).await
    }

    pub(crate) async fn choose_market(&self, typed: Option<String>) -> Result<(), Problem> {
        let market = Market::new(&self.skill_files);
        let address = match typed.filter(|typed| !typed.trim().is_empty()) {
            Some(typed) => Some(market.fetch(&typed).await?),
            None => None,
        };
        self.settings.update(|settings| settings.skills.market.clone_from(&address))?;
        address.is_none().then(|| market.forget());
        Ok(())
    }

    pub(crate) async fn install_from_market(&self, name: String) -> Result<(), Problem> {
        let wanted = name.clone();
        let is_update =
            self.list_market(false).await?.iter().any(|skill| skill.name == name && skill.installed.is_some());
        self.with_skills(move |files, settings| Market::new(files).install(&wanted, settings)).await?;
        if is_update { Ok(()) } else { self.turn_skill(name, true).await }
    }
}
