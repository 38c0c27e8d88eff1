use std::io::{BufRead, BufReader};
use std::process::Command;

use crate::support::*;

struct Page {
    path: Vec<String>,
    text: String,
}

impl Page {
    fn of(desk: &Desk, path: Vec<String>, columns: &str) -> Self {
        let outcome = Outcome::of(desk.command(&[]).args(&path).arg("-h").env("COLUMNS", columns));
        assert_eq!((outcome.code, outcome.err.as_str()), (0, ""), "{path:?}");
        Self { path, text: outcome.out }
    }

    /// The indented lines under the headings that pass.
    fn under(&self, passes: impl Fn(&str) -> bool) -> Vec<&str> {
        let sections = self.text.split("\n\n").filter_map(|section| section.split_once(":\n"));
        sections.filter(|(heading, _)| passes(heading)).flat_map(|(_, body)| body.lines().map(str::trim)).collect()
    }

    fn examples(&self) -> Vec<&str> {
        self.under(|heading| heading.starts_with("Example"))
    }

    fn entries(&self) -> Vec<&str> {
        self.under(|heading| !heading.starts_with("Example"))
    }

    fn commands(&self) -> Vec<&str> {
        let names = self.entries().into_iter().filter_map(|entry| entry.split(' ').next());
        names.filter(|name| name.starts_with(char::is_alphabetic) && *name != "help").collect()
    }
}

fn pages(desk: &Desk) -> Vec<Page> {
    let (mut pages, mut paths) = (Vec::new(), vec![Vec::new()]);
    while let Some(path) = paths.pop() {
        let page = Page::of(desk, path, "1000");
        paths.extend(page.commands().into_iter().map(|name| [page.path.clone(), vec![name.into()]].concat()));
        pages.push(page);
    }
    assert!(pages.iter().any(|page| page.path == ["mcp", "call"]), "the walk stopped short");
    pages
}

/// What the shell would hand to Majlis.
fn arguments(example: &str) -> Vec<String> {
    let words = shell_words::split(example).unwrap().into_iter().skip_while(|word| word != "majlis").skip(1);
    words.take_while(|word| word != ">" && word != "<").collect()
}

#[test]
fn every_command_has_an_example_of_itself_and_describes_all_that_it_takes() {
    for page in pages(&Desk::new()) {
        assert!(!page.examples().is_empty(), "{:?} needs a line in examples.txt", page.path);
        for example in page.examples() {
            let mut words = arguments(example).into_iter();
            assert!(page.path.iter().all(|name| words.any(|word| word == *name)), "{:?}: {example}", page.path);
        }
        for entry in page.entries() {
            let description = entry.split_once("  ").map(|(_, rest)| rest.trim());
            assert!(
                description.is_some_and(|text| !text.starts_with('[')),
                "{:?} does not describe {entry}",
                page.path
            );
        }
    }
}

#[test]
fn every_example_parses() {
    let desk = Desk::new().file("no-folder", "").file("offer.pdf", "").file("budget.xlsx", "");
    // With a file for its data folder, a command that parses gets no further.
    let homeless = |arguments: &[String]| {
        let mut command = desk.command(&[]);
        command.args(arguments).env("MAJLIS_HOME", desk.work.join("no-folder/data")).env("NOTES_KEY", "key");
        command
    };
    let stopped = Outcome::of(&mut homeless(&arguments("majlis rooms list")));
    assert!(stopped.code == 1 && stopped.err.contains("no-folder"), "{}", stopped.err);

    let pages = pages(&desk);
    let shown = pages.iter().flat_map(Page::examples);
    let written = include_str!("../crates/cli/src/examples.txt").lines().filter(|line| line.contains("majlis "));
    let shown: std::collections::BTreeSet<_> = shown.collect();
    written.for_each(|line| assert!(shown.contains(line), "no help shows {line}"));
    for example in shown {
        let arguments = arguments(&example.replace("127.0.0.1:8789", "127.0.0.1:0"));
        let mut command = homeless(&arguments);
        match arguments[0].as_str() {
            "relay" => assert!(first_line(&mut command).starts_with("Listening on"), "{example}"),
            "completions" | "daemon" | "read" => assert!(Outcome::of(&mut command).code < 2, "{example}"),
            _ => assert_eq!(Outcome::of(&mut command).err, stopped.err, "{example}"),
        }
    }
}

fn first_line(command: &mut Command) -> String {
    let (mut child, mut line) = (command.spawn().unwrap(), String::new());
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    line
}

#[test]
fn the_first_screen_fits_a_terminal_and_no_example_is_broken_across_lines() {
    let desk = Desk::new();
    let first = Page::of(&desk, Vec::new(), "80");
    assert_eq!(first.text.lines().filter(|line| line.len() > 80).collect::<Vec<_>>(), [""; 0]);
    let bare = desk.majlis(&[]);
    assert!(bare.code == 2 && bare.err.contains("Tasks:\n  run "), "{}", bare.err);

    let path = ["sources", "add", "email"].map(String::from).to_vec();
    assert_eq!(Page::of(&desk, path.clone(), "60").examples(), Page::of(&desk, path, "1000").examples());
}

#[test]
fn completions_complete_in_bash_and_open_no_data_folder() {
    let desk = Desk::new();
    let data = desk.work.join("data");
    let script = |shell| Outcome::of(desk.command(&["completions", shell]).env("MAJLIS_HOME", &data));
    for shell in ["zsh", "fish", "powershell"] {
        assert!(script(shell).out.contains("budget-tokens"), "{shell}");
    }
    let ask = r#"COMP_WORDS=(majlis rooms re); COMP_CWORD=2; _majlis majlis re rooms; echo "${COMPREPLY[@]}""#;
    let file = desk.work.join("ask.bash");
    std::fs::write(&file, script("bash").out + ask).unwrap();
    assert_eq!(Command::new("bash").arg(file).output().unwrap().stdout, b"rename\n");
    assert!(!data.exists());
}
