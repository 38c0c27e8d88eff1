mod bad_data;
mod copies;
mod joining;
mod merging;
mod property;

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::*;

impl Desk {
    /// The folder that a cloud drive would copy.
    fn cloud(&self) -> String {
        let folder = self.root.path().join("cloud");
        fs::create_dir_all(&folder).unwrap();
        folder.display().to_string()
    }

    /// Gives the phrase.
    fn set_up_sync(&self, place: &[&str]) -> String {
        let phrase = self.succeeds(&[&["sync", "setup"], place].concat()).out.trim().to_owned();
        self.sync();
        phrase
    }

    fn sync(&self) -> Value {
        self.succeeds(&["sync", "--json"]).json()
    }

    fn sync_status(&self) -> Value {
        self.succeeds(&["sync", "status", "--json"]).json()
    }

    fn chat(&self, text: &str) -> String {
        self.run_with(&Model::playing([says("Noted.")]), &[text]).room()
    }

    fn room_count(&self) -> usize {
        self.succeeds(&["rooms", "list", "--json"]).json().as_array().unwrap().len()
    }

    fn authors(&self, path: &str, text: &str) {
        self.outside(&format!("user/data/{path}"), text);
    }
}

/// The others have joined the first, through its folder.
fn computers<const N: usize>() -> [Desk; N] {
    let desks = [(); N].map(|()| Desk::new());
    let place = ["--folder", &desks[0].cloud()];
    let phrase = desks[0].set_up_sync(&place);
    desks[1..].iter().for_each(|desk| drop(desk.succeeds(&[&["sync", "join", &phrase], &place[..]].concat())));
    desks
}

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = entries.flat_map(|path| if path.is_dir() { files_in(path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// Every file's path below it, and its contents.
fn all_of(folder: impl AsRef<Path>) -> String {
    let one = |path: &PathBuf| {
        let name = path.strip_prefix(&folder).unwrap().display();
        format!("{name}\n{}\n", String::from_utf8_lossy(&fs::read(path).unwrap()))
    };
    files_in(&folder).iter().map(one).collect()
}

fn in_turn<const N: usize>(desks: [&Desk; N]) {
    desks.iter().for_each(|desk| drop(desk.sync()));
}
