//! A package on its way in. Until it is registered, dropping it leaves nothing behind.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use majlis_protocol::{Confinement, Dependencies, Package, PackageOffer, Problem};
use majlis_store::blocking;
use majlis_workspace::shell::{self, Exit};
use majlis_workspace::{Leash, Loan, Workspace, confinement};
use tempfile::TempDir;
use tokio_util::sync::CancellationToken;

use super::layout::Layout;
use super::scan::{Contents, scan};
use super::{Packages, Record, changes};
use crate::git::Address;

const INSTALL_LIMIT: Duration = Duration::from_secs(1800);
const OUTPUT_LINES: usize = 20;

pub struct Offer {
    pub summary: PackageOffer,
    contents: Contents,
    folder: TempDir,
    /// While it is held, the folder is not taken for what a crash left.
    _claim: File,
}

impl Packages {
    pub async fn offer(&self, typed: &str) -> Result<Offer, Problem> {
        let address = Address::typed(typed)?;
        let names = address.names();
        let same = self.list()?.into_iter().find(|package| package.address == address.to_string());
        match (same, names.iter().find(|name| self.named(name).is_err())) {
            (None, Some(free)) => self.fetch(free.clone(), address, None).await,
            (same, _) => Err(Problem::PackageExists { name: same.map_or(names[0].clone(), |package| package.name) }),
        }
    }

    pub async fn offer_update(&self, name: &str) -> Result<Offer, Problem> {
        let installed = self.named(name)?;
        self.fetch(installed.package.name.clone(), Address::typed(&installed.package.address)?, Some(installed)).await
    }

    async fn fetch(&self, name: String, address: Address, installed: Option<Record>) -> Result<Offer, Problem> {
        let (folder, claim) = self.stage(&name)?;
        let source = Layout(folder.path().to_owned()).source();
        let commit = address.clone_to(&source).await?;
        let packages = self.clone();
        let examine = move || {
            let contents = scan(&source, &name)?;
            if contents.skills.is_empty() && contents.programs.is_empty() {
                return Err(Problem::EmptyPackage { address: address.to_string() });
            }
            let before = installed.as_ref().map(|record| &record.package);
            let approved = before.and_then(|before| before.dependencies.as_ref()).filter(|known| known.is_approved);
            let dependencies = contents.install.clone().map(|command| Dependencies {
                is_approved: approved.is_some_and(|approved| approved.command == command),
                command,
            });
            let package = Package {
                name,
                address: address.to_string(),
                commit,
                is_on: before.is_none_or(|before| before.is_on),
                skills: contents.skills.keys().cloned().collect(),
                programs: contents.programs.keys().cloned().collect(),
                dependencies,
            };
            let compare = |old: &Record| changes::between(&old.package, &packages.layout(old).source(), &source);
            let changes = installed.as_ref().map(compare).transpose().map_err(|cause| Problem::file(&source, cause))?;
            let id = folder.path().file_name().unwrap_or_default().to_string_lossy().into_owned();
            Ok(Offer { summary: PackageOffer { id, package, changes }, contents, folder, _claim: claim })
        };
        blocking(examine).await
    }

    /// `is_agreed` is the user's consent to the dependencies' command. One that they agreed to before needs none.
    pub async fn accept(&self, offer: Offer, is_agreed: bool, stop: &CancellationToken) -> Result<(), Problem> {
        let Offer { summary: PackageOffer { id, mut package, changes }, contents, mut folder, _claim } = offer;
        let layout = Layout(folder.path().to_owned());
        let had_them = changes.iter().flat_map(|changes| &changes.before.dependencies).any(|known| known.is_approved);
        if had_them && !is_agreed && package.dependencies.as_ref().is_some_and(|needed| !needed.is_approved) {
            return Err(Problem::DependenciesChanged { name: package.name });
        }
        let dependencies = package.dependencies.as_mut().filter(|needed| is_agreed || needed.is_approved);
        if let Some(dependencies) = dependencies {
            dependencies.is_approved = true;
            let copy = Layout(layout.0.clone());
            blocking(move || copy.copy_to_build()).await?;
            install(&dependencies.command, &layout.built(), &self.home, stop).await?;
        }
        layout.write_shims(&contents.programs)?;
        self.register(Record { package, folder: id, skills: contents.skills }, changes.is_some())?;
        folder.disable_cleanup(true);
        Ok(())
    }
}

async fn install(command: &str, folder: &Path, data: &Path, stop: &CancellationToken) -> Result<(), Problem> {
    let failed = |output: String| Problem::DependenciesFailed { command: command.to_owned(), output };
    if let Confinement::None { detail } = confinement() {
        return Err(failed(format!("It was not run, because it must be confined and this system cannot: {detail}.")));
    }
    let workspace = Workspace::new(folder.to_owned(), data.to_owned(), folder.to_owned(), Vec::new());
    let started = shell::start(command, &workspace, Leash::Online, &Loan::default(), INSTALL_LIMIT, None).await;
    let mut running = started.map_err(|cause| failed(cause.to_string()))?;
    let ending = match running.wait(stop).await {
        Exit::Code(0) => return Ok(()),
        Exit::Code(code) => format!("[Exit code {code}.]"),
        Exit::Stopped => "[It was cancelled.]".into(),
        Exit::TimedOut | Exit::Flooded => "[It was ended at a limit.]".into(),
    };
    let output = running.output();
    let lines: Vec<_> = output.lines().chain([ending.as_str()]).collect();
    Err(failed(lines[lines.len().saturating_sub(OUTPUT_LINES)..].join("\n")))
}
