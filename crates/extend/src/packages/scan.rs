//! What a clone holds: skills, programs, and the command that installs what they need.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use majlis_protocol::Problem;
use majlis_workspace::shell;
use serde_json::Value;

use crate::folders;
use crate::skills::{own_name, skill_file};

const DEEPEST_SKILL: usize = 6;
const LARGEST_MANIFEST: u64 = 1 << 20;
/// What lies under these is somebody else's, or only there to be tested with.
const NOT_ITS_OWN: [&str; 6] = ["node_modules", "site-packages", "tests", "fixtures", "testdata", "vendor"];

pub(super) struct Contents {
    /// Each name with its folder, relative to the clone.
    pub skills: BTreeMap<String, PathBuf>,
    pub programs: BTreeMap<String, Program>,
    pub install: Option<String>,
}

#[derive(PartialEq)]
pub(super) enum Program {
    /// Relative to the clone.
    Script(String),
    Python {
        module: String,
        function: String,
    },
}

pub(super) fn scan(clone: &Path, package: &str) -> Result<Contents, Problem> {
    let skills = skills(clone, package)?;
    let (node, python) = (package_json(clone, Path::new(""))?, pyproject(clone)?);
    let named = of_node(&node);
    // `bin/cli.js` is no second program once package.json has given it a name.
    let unnamed = in_bin(clone).filter(|(_, found)| named.iter().all(|(_, program)| program != found));
    let mut programs: BTreeMap<_, _> = unnamed.chain(of_setuptools(clone)).chain(of_pyproject(&python)).collect();
    programs.extend(named);
    programs.retain(|name, program| {
        let is_plain = name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        let stays_inside = if let Program::Script(path) = program { folders::is_inside(path) } else { true };
        is_plain && name.starts_with(|c: char| c.is_ascii_alphanumeric()) && stays_inside
    });

    let mut places: Vec<_> = skills.values().map(PathBuf::as_path).chain([Path::new("")]).collect();
    places.sort();
    places.dedup();
    let is_unbuilt = |program: &Program| matches!(program, Program::Script(path) if !clone.join(path).exists());
    let needs_building = node["scripts"]["build"].is_string() && programs.values().any(is_unbuilt);
    let mut commands = npm_commands(clone, &places, needs_building);
    commands.extend(pip_commands(clone, &places, &python));
    Ok(Contents { skills, programs, install: Some(commands.join(" && ")).filter(|command| !command.is_empty()) })
}

fn skills(clone: &Path, package: &str) -> Result<BTreeMap<String, PathBuf>, Problem> {
    let mut skills = BTreeMap::new();
    for entry in folders::walk(clone, DEEPEST_SKILL) {
        let entry = entry?;
        let folder = entry.path().strip_prefix(clone).unwrap_or(entry.path());
        let is_own =
            entry.file_type().is_dir() && !folder.iter().any(|part| NOT_ITS_OWN.iter().any(|name| part == *name));
        if let Some(file) = is_own.then(|| skill_file(entry.path())).flatten() {
            let name = own_name(&file).or(folder.file_name().map(|name| name.to_string_lossy().into_owned()));
            let (name, text) = (name.unwrap_or(package.into()), std::fs::read(&file).ok());
            // Repositories keep one skill in several tools' folders. A different namesake is named after where it is.
            let is_copy =
                |first: &PathBuf| skill_file(&clone.join(first)).and_then(|file| std::fs::read(file).ok()) == text;
            let above = folder.ancestors().skip(1).filter_map(Path::file_name).filter(|part| *part != "skills");
            let longer = above.map(|part| format!("{}-{name}", part.to_string_lossy().trim_start_matches('.')));
            let mut names =
                [name.clone()].into_iter().chain(longer).chain((2..).map(|number| format!("{name}-{number}")));
            let free = names.find(|name| skills.get(name).is_none_or(is_copy));
            skills.entry(free.unwrap_or(name)).or_insert(folder.to_owned());
        }
    }
    Ok(skills)
}

fn manifest(clone: &Path, path: &Path) -> Option<String> {
    folders::text(&clone.join(path), LARGEST_MANIFEST).ok()
}

fn package_json(clone: &Path, folder: &Path) -> Result<Value, Problem> {
    let path = folder.join("package.json");
    manifest(clone, &path)
        .map_or(Ok(Value::Null), |text| serde_json::from_str(&text).map_err(|cause| Problem::file(path, cause)))
}

fn pyproject(clone: &Path) -> Result<Value, Problem> {
    let path = Path::new("pyproject.toml");
    let parse = |text: String| toml_edit::de::from_str(&text).map_err(|cause| Problem::file(path, cause.message()));
    manifest(clone, path).map_or(Ok(Value::Null), parse)
}

fn in_bin(clone: &Path) -> impl Iterator<Item = (String, Program)> {
    std::fs::read_dir(clone.join("bin")).into_iter().flatten().flatten().filter_map(|entry| {
        let path = entry.path();
        let (name, file) = (path.file_stem()?.to_str()?, path.file_name()?.to_str()?);
        folders::head(&path, 2).ok().filter(|start| start == b"#!")?;
        Some((name.to_owned(), Program::Script(format!("bin/{file}"))))
    })
}

fn of_node(manifest: &Value) -> Vec<(String, Program)> {
    let program = |name: &str, path: &Value| {
        Some((name.rsplit('/').next()?.to_owned(), Program::Script(path.as_str()?.trim_start_matches("./").to_owned())))
    };
    match &manifest["bin"] {
        Value::Object(programs) => programs.iter().filter_map(|(name, path)| program(name, path)).collect(),
        path => Vec::from_iter(manifest["name"].as_str().and_then(|name| program(name, path))),
    }
}

fn of_pyproject(manifest: &Value) -> impl Iterator<Item = (String, Program)> {
    let tables = [&manifest["project"]["scripts"], &manifest["tool"]["poetry"]["scripts"]];
    let scripts = tables.into_iter().filter_map(Value::as_object).flatten();
    scripts.filter_map(|(name, target)| Some((name.clone(), python_function(target.as_str()?)?)))
}

/// setup.py is a program, so this only picks out what looks like `name = module:function`.
fn of_setuptools(clone: &Path) -> Vec<(String, Program)> {
    let text: String = ["setup.cfg", "setup.py"].iter().filter_map(|name| manifest(clone, Path::new(name))).collect();
    let scripts = text.split_once("console_scripts").map_or("", |(_, rest)| rest);
    let pieces = scripts.split([']', ')']).next().unwrap_or_default().split(['\n', '"', '\'']);
    let program = |(name, target): (&str, &str)| Some((name.trim().to_owned(), python_function(target)?));
    pieces.filter_map(|piece| piece.split_once('=')).filter_map(program).collect()
}

fn python_function(target: &str) -> Option<Program> {
    let (module, function) = target.split('[').next()?.split_once(':')?;
    let [module, function] = [module, function].map(|name| name.trim().to_owned());
    let is_name = |name: &str| !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c));
    (is_name(&module) && is_name(&function)).then_some(Program::Python { module, function })
}

fn npm_commands(clone: &Path, places: &[&Path], needs_building: bool) -> Vec<String> {
    let mut commands = Vec::new();
    for place in places {
        let is_root = place.as_os_str().is_empty();
        let verb = if clone.join(place).join("package-lock.json").exists() { "ci" } else { "install" };
        let prefix = (!is_root).then(|| format!("--prefix=./{}", place.display()));
        if is_root && needs_building {
            commands.push(format!("npm {verb} && npm run build"));
        } else if package_json(clone, place).unwrap_or_default()["dependencies"]
            .as_object()
            .is_some_and(|needed| !needed.is_empty())
        {
            commands.push(shell::line(["npm", verb, "--omit=dev"].into_iter().chain(prefix.as_deref())));
        }
    }
    commands
}

fn pip_commands(clone: &Path, places: &[&Path], pyproject: &Value) -> Option<String> {
    let names_any = |text: String| text.lines().map(str::trim).any(|line| !line.is_empty() && !line.starts_with('#'));
    let lists = places.iter().map(|place| place.join("requirements.txt"));
    let lists = lists.filter(|list| manifest(clone, list).is_some_and(names_any));
    let mut words: Vec<_> = lists.flat_map(|list| ["-r".to_owned(), list.display().to_string()]).collect();
    let (project, poetry) = (&pyproject["project"], &pyproject["tool"]["poetry"]["dependencies"]);
    let is_dynamic = project["dynamic"].as_array().is_some_and(|keys| keys.contains(&"dependencies".into()));
    let has_own = project["dependencies"].get(0).is_some() || poetry.as_object().is_some_and(|needed| needed.len() > 1);
    if has_own || is_dynamic || clone.join("setup.py").exists() {
        words.push(".".into());
    }
    (!words.is_empty()).then(|| format!("python3 -m venv .venv && .venv/bin/pip install {}", shell::line(words)))
}
