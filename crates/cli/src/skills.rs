use clap::Subcommand;
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{MarketSkill, Problem, Skill, Tier};

use crate::output::Output;
use crate::settings::Switch;

#[derive(Subcommand)]
pub enum Skills {
    /// List the skills that are used, and say why any is broken.
    List {
        /// Also those that are off, or that a namesake in an earlier tier stands in for.
        #[arg(long)]
        all: bool,
    },
    /// Print a skill's SKILL.md.
    Show {
        /// The skill, as `majlis skills list --all` names it.
        name: String,
    },
    /// Copy a folder that holds a SKILL.md to your custom skills.
    Add {
        /// The folder to copy.
        folder: String,
    },
    /// Delete a custom skill, or one that was installed from a market.
    Delete {
        /// The skill, as `majlis skills list --all` names it.
        name: String,
    },
    /// Offer a skill to agents again.
    Enable {
        /// The skill, as `majlis skills list --all` names it.
        name: String,
    },
    /// Keep a skill from all agents, whatever its tier.
    Disable {
        /// The skill, as `majlis skills list --all` names it.
        name: String,
    },
    /// Whether the commander uses the skills in other agent tools' folders, such as ~/.agents/skills.
    Global {
        /// Whether it does.
        switch: Switch,
    },
    /// List the market's skills. With an address, use that git repository as the market from now on.
    Market {
        /// A git repository with a market.json at its root.
        address: Option<String>,
        /// Go back to the bundled market alone.
        #[arg(long, conflicts_with = "address")]
        reset: bool,
    },
    /// Install a skill from the market.
    Install {
        /// The skill, as `majlis skills market` names it.
        name: String,
    },
    /// Fetch the market again, and update one skill or all that were installed from it.
    Update {
        /// The skill [default: all].
        name: Option<String>,
    },
}

impl Skills {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let show = |mut skills: Vec<Skill>, is_shown: &dyn Fn(&Skill) -> bool| {
            skills.retain(is_shown);
            output.result(&skills, |skills| skills.iter().map(line).collect::<Vec<_>>());
        };
        let show_market =
            |skills: Vec<MarketSkill>| output.result(&skills, |all| all.iter().map(market_line).collect::<Vec<_>>());
        match self {
            Self::List { all } => {
                show(app.skills().await?, &|skill| all || (skill.is_on && skill.shadowed_by.is_none()))
            }
            Self::Show { name } => {
                let Skill { name, tier, .. } = named(app, &name).await?;
                output.result(&app.skill_text(name, tier).await?, |text| [text.trim_end().to_owned()]);
            }
            Self::Add { folder } => {
                let before = app.skills().await?;
                let is_new = |skill: &Skill| before.iter().all(|old| old.path != skill.path);
                show(app.import_skill(folder).await?, &is_new);
            }
            Self::Delete { name } => {
                let Skill { name, tier, .. } = named(app, &name).await?;
                show(app.delete_skill(name.clone(), tier).await?, &|skill| skill.name == name);
            }
            Self::Enable { name } => show(app.switch_skill(name.clone(), true).await?, &|skill| skill.name == name),
            Self::Disable { name } => show(app.switch_skill(name.clone(), false).await?, &|skill| skill.name == name),
            Self::Global { switch } => {
                output.result(&app.switch_global_skills(switch == Switch::On).await?.settings.skills, |_| []);
            }
            Self::Market { address, reset } => {
                let is_new = reset || address.is_some();
                if is_new {
                    app.set_market(address).await?;
                }
                show_market(app.market(!is_new).await?);
            }
            Self::Install { name } => {
                show_market(
                    app.install_skill(name.clone()).await?.into_iter().filter(|skill| skill.name == name).collect(),
                );
            }
            Self::Update { name } => {
                let mut skills = app.market(true).await?;
                skills.retain(|skill| skill.installed.is_some() && name.iter().all(|name| *name == skill.name));
                if let Some(name) = name.filter(|_| skills.is_empty()) {
                    return Err(Problem::UnknownSkill { name });
                }
                skills.retain(|skill| skill.installed.as_ref() != Some(&skill.version));
                for skill in &skills {
                    app.install_skill(skill.name.clone()).await?;
                }
                output.result(&skills, |updated| {
                    let line = |MarketSkill { name, version, installed, .. }: &MarketSkill| {
                        format!("{name}: {} to {version}", installed.as_deref().unwrap_or_default())
                    };
                    updated
                        .iter()
                        .map(line)
                        .chain(updated.is_empty().then(|| "All is up to date.".into()))
                        .collect::<Vec<_>>()
                });
            }
        }
        Ok(())
    }
}

async fn named(app: &App, name: &str) -> Result<Skill, Problem> {
    let found = app.skills().await?.into_iter().find(|skill| skill.name.to_lowercase() == name.to_lowercase());
    found.ok_or_else(|| Problem::UnknownSkill { name: name.into() })
}

fn line(Skill { name, tier, description, path, is_on, shadowed_by, broken, .. }: &Skill) -> String {
    let word = |tier: &Tier| format!("{tier:?}").to_lowercase();
    let words = match (broken, shadowed_by) {
        (Some(why), _) => format!("BROKEN {}: {why}", path.as_deref().unwrap_or_default()),
        _ if !is_on => format!("(off) {description}"),
        (_, Some(earlier)) => format!("(the {} one is used) {description}", word(earlier)),
        _ => description.clone(),
    };
    format!("{name:24} {:8} {words}", word(tier))
}

fn market_line(MarketSkill { name, description, version, installed, .. }: &MarketSkill) -> String {
    let state = match installed {
        None => "",
        Some(installed) if installed == version => "installed",
        Some(_) => "outdated",
    };
    format!("{name:24} {version:8} {state:10} {description}")
}
