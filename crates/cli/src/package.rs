use clap::Subcommand;
use console::Style;
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Package, PackageChanges, PackageOffer, PathChange, Problem};

use crate::keyboard::{Signals, confirm};
use crate::output::{Output, progress};

#[derive(Subcommand)]
pub enum Packages {
    /// Install the skills and programs of a git repository.
    Install {
        /// An https or ssh address, or a local path. A branch or tag may follow a #.
        address: String,
        /// Agree to the command that installs its dependencies.
        #[arg(long, short)]
        yes: bool,
    },
    /// Show what has changed in one package or in all, and update.
    Update {
        /// The package [default: all].
        name: Option<String>,
        /// Only show it.
        #[arg(long)]
        check: bool,
        /// Agree to a new command for its dependencies.
        #[arg(long, short)]
        yes: bool,
    },
    /// Offer a package's skills and programs to agents again.
    Enable {
        /// The package, as `majlis package list` names it.
        name: String,
    },
    /// Keep a package's skills and programs from agents.
    Disable {
        /// The package, as `majlis package list` names it.
        name: String,
    },
    /// Remove a package.
    Remove {
        /// The package, as `majlis package list` names it.
        name: String,
    },
    /// List the installed packages.
    List,
}

impl Packages {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let mut signals = Signals::listen().map_err(Problem::storage)?;
        // Dropping the work removes all that it had fetched.
        tokio::select! {
            outcome = self.carry_out(app, output) => outcome,
            () = signals.next() => app.drop_package_offer().await.and(Err(Problem::Cancelled)),
        }
    }

    async fn carry_out(self, app: &App, output: Output) -> Result<(), Problem> {
        let packages = match self {
            Self::Install { address, yes } => {
                let offer = accept(app.offer_package(address).await?, yes, app).await?;
                output.result(&offer.package, lines);
                return Ok(());
            }
            Self::Update { name, check, yes } => {
                let all = app.packages().await?.into_iter().map(|package| package.name).collect();
                let (mut offers, mut failures) = (Vec::new(), Vec::new());
                for name in name.map_or(all, |name| vec![name]) {
                    match update(name, check, yes, app, output).await {
                        Ok(offer) => offers.push(offer),
                        Err(problem) => failures.push(problem),
                    }
                    app.drop_package_offer().await?;
                }
                output.result(&offers, |_| []);
                let last = failures.pop();
                failures.iter().for_each(|problem| output.problem(problem));
                return last.map_or(Ok(()), Err);
            }
            Self::Enable { name } => app.switch_package(name, true).await?,
            Self::Disable { name } => app.switch_package(name, false).await?,
            Self::Remove { name } => app.remove_package(name).await?,
            Self::List => app.packages().await?,
        };
        output.result(&packages, |packages| packages.iter().flat_map(lines).collect::<Vec<_>>());
        Ok(())
    }
}

async fn update(name: String, check: bool, yes: bool, app: &App, output: Output) -> Result<PackageOffer, Problem> {
    let offer = app.offer_update(name).await?;
    // The changes are seen before the question that may follow them.
    if !output.json {
        output.result(&offer, change_lines);
    }
    let lacks_dependencies = offer.package.dependencies.as_ref().is_some_and(|needed| !needed.is_approved);
    let is_due = lacks_dependencies || offer.changes.as_ref().is_some_and(|changes| changes.count > 0);
    if is_due && !check { accept(offer, yes, app).await } else { Ok(offer) }
}

async fn accept(mut offer: PackageOffer, yes: bool, app: &App) -> Result<PackageOffer, Problem> {
    let name = offer.package.name.clone();
    if let Some(needed) = &mut offer.package.dependencies {
        let words = format!(
            "Its dependencies are installed by this, in the sandbox and with the network:\n    {}",
            needed.command
        );
        progress(&words, Style::new().bold());
        needed.is_approved = needed.is_approved || yes || confirm("Run it?").await;
        let next = format!("They were not installed. To install them: majlis package update {name} --yes");
        progress(if needed.is_approved { "Installing…" } else { &next }, Style::new().dim());
    }
    let is_agreed = offer.package.dependencies.as_ref().is_some_and(|needed| needed.is_approved);
    app.accept_package(offer.id.clone(), is_agreed).await.map(|_| offer)
}

fn lines(Package { name, address, commit, is_on, skills, programs, dependencies }: &Package) -> Vec<String> {
    let heading = format!("{name}{}  {address}  {commit:.7}", if *is_on { "" } else { " (off)" });
    let lists = [("skills", skills), ("programs", programs)].into_iter().filter(|(_, names)| !names.is_empty());
    let lacking =
        dependencies.iter().filter(|needed| !needed.is_approved).map(|_| "  its dependencies are not installed".into());
    [heading]
        .into_iter()
        .chain(lists.map(|(label, names)| format!("  {label}: {}", names.join(", "))))
        .chain(lacking)
        .collect()
}

fn change_lines(PackageOffer { package, changes, .. }: &PackageOffer) -> Vec<String> {
    let Some(PackageChanges { before, commits, files, count }) = changes.as_ref().filter(|changes| changes.count > 0)
    else {
        return vec![format!("{} is up to date.", package.name)];
    };
    let mut lines = vec![format!("{}: {:.7} to {:.7}", package.name, before.commit, package.commit)];
    lines.extend(commits.iter().map(|subject| format!("  * {subject}")));
    for (label, old, new) in
        [("skill", &before.skills, &package.skills), ("program", &before.programs, &package.programs)]
    {
        lines.extend(new.iter().filter(|name| !old.contains(name)).map(|name| format!("  new {label}: {name}")));
        lines.extend(old.iter().filter(|name| !new.contains(name)).map(|name| format!("  {label} gone: {name}")));
    }
    lines.extend(files.iter().map(|(path, change)| match change {
        PathChange::Added => format!("  added    {path}"),
        PathChange::Changed => format!("  changed  {path}"),
        PathChange::Removed => format!("  removed  {path}"),
    }));
    lines.extend(Some(*count as usize - files.len()).filter(|more| *more > 0).map(|more| format!("  and {more} more")));
    lines
}
