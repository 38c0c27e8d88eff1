//! Skills and repositories to try things with.

use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};

use super::{Call, Desk, Outcome, Request};

pub fn use_skill(name: &str) -> Call {
    ("use_skill", json!({ "name": name }))
}

pub fn run_skill(name: &str, arguments: Value) -> Call {
    ("run_skill", json!({ "name": name, "arguments": arguments }))
}

pub fn run_script(name: &str, script: &str, args: &[&str]) -> Call {
    ("run_skill", json!({ "name": name, "script": script, "args": args }))
}

/// Tests run Majlis with a bare PATH.
pub fn node() -> PathBuf {
    let found = Command::new("node").args(["-p", "process.execPath"]).output().unwrap();
    String::from_utf8(found.stdout).unwrap().trim().into()
}

pub fn skill_text(description: &str) -> String {
    format!("---\ndescription: {description}\n---\nThe body of: {description}\n")
}

impl Request {
    pub fn system(&self) -> String {
        self.texts_of("system").remove(0)
    }
}

pub struct Repository(pub String);

impl Desk {
    /// A custom skill, with one script.
    pub fn skill(self, name: &str, text: &str, script: &str) -> Self {
        self.outside(&format!("user/data/skills/{name}/SKILL.md"), text);
        self.outside(&format!("user/data/skills/{name}/go.sh"), script);
        self
    }

    /// Writes the files into a repository beside the workspace, and commits them.
    pub fn commit(&self, name: &str, subject: &str, files: &[(&str, &str)]) -> Repository {
        for (path, text) in files {
            self.outside(&format!("{name}/{path}"), text);
        }
        let repository = Repository(self.root.path().join(name).display().to_string());
        repository.git(&["init", "--quiet"]);
        repository.git(&["add", "--all"]);
        repository.git(&[
            "-c",
            "user.name=Test",
            "-c",
            "user.email=test@example.com",
            "commit",
            "--quiet",
            "-m",
            subject,
        ]);
        repository
    }

    #[track_caller]
    pub fn succeeds(&self, args: &[&str]) -> Outcome {
        let outcome = self.majlis(args);
        assert_eq!(outcome.code, 0, "{outcome:?}");
        outcome
    }

    /// What it says on standard error.
    #[track_caller]
    pub fn fails(&self, args: &[&str]) -> String {
        let outcome = self.majlis(args);
        assert_eq!(outcome.code, 1, "{outcome:?}");
        outcome.err
    }
}

impl Repository {
    pub fn git(&self, args: &[&str]) -> String {
        let output = Command::new("git").args(args).current_dir(&self.0).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}
