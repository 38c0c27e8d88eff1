//! Examples and the grouped list of commands. They are added only once help is asked for, so a task pays nothing.

use clap::builder::Styles;
use clap::error::ErrorKind::{DisplayHelp, DisplayHelpOnMissingArgumentOrSubcommand};
use clap::{Command, Parser};
use clap_complete::Shell;

use crate::output;

const EXAMPLES: &str = include_str!("examples.txt");
/// How many of its commands a group gives an example of.
const SHOWN_COMMANDS: usize = 3;
const FIRST_STEPS: [&str; 4] = [
    "majlis model find",
    "majlis model set --provider anthropic --model NAME",
    "majlis run \"Compare these offers and write me a summary\"",
    "majlis undo --yes",
];
/// Each heading, after the command that it stands above.
const HEADINGS: [(&str, &str); 6] = [
    ("run", "Tasks"),
    ("model", "Models"),
    ("agents", "Agents and what they know"),
    ("always", "Always on"),
    ("pair", "Other devices"),
    ("settings", "This computer"),
];
const TOP: &str = "{about-with-newline}\n{usage-heading} {usage}\n";

pub fn parse<Cli: Parser>() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| match error.kind() {
        DisplayHelp | DisplayHelpOnMissingArgumentOrSubcommand => {
            illustrated(Cli::command()).try_get_matches().err().unwrap_or(error).exit()
        }
        _ => error.exit(),
    })
}

pub fn print_completions(shell: Shell, mut command: Command) {
    // Written straight to a pipe that has closed, it would panic.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "majlis", &mut script);
    output::text(&String::from_utf8_lossy(&script));
}

/// Examples are part of the template, since clap would break a long one across lines anywhere else.
fn illustrated(root: Command) -> Command {
    let lines = EXAMPLES.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    let examples: Vec<_> = lines.map(|line| (called(&root, line), line)).collect();
    let template = format!(
        "{TOP}{}\n{}\n{{options}}\n\n{}\n`majlis COMMAND --help` explains a command, with examples.",
        listed(&root),
        heading("Global options"),
        section(&FIRST_STEPS),
    );
    root.help_template(template).mut_subcommands(|command| with_examples(command, &[], &examples))
}

/// The command that a line calls, and its subcommands.
fn called<'a>(root: &Command, line: &'a str) -> Vec<&'a str> {
    let mut command = root;
    line.split(' ').filter(|word| command.find_subcommand(word).inspect(|&inner| command = inner).is_some()).collect()
}

fn with_examples(command: Command, parents: &[&str], examples: &[(Vec<&str>, &str)]) -> Command {
    let name = command.get_name().to_owned();
    let path = [parents, &[name.as_str()]].concat();
    let mut shown: Vec<_> = examples.iter().filter(|(called, _)| called.starts_with(&path)).collect();
    if command.has_subcommands() {
        shown.dedup_by_key(|(called, _)| called.get(path.len()).map(|name| name.to_string()));
        shown.truncate(SHOWN_COMMANDS);
    }
    let lines: Vec<_> = shown.iter().map(|(_, line)| *line).collect();
    command
        .help_template(format!("{TOP}\n{{all-args}}\n\n{}", section(&lines)))
        .mut_subcommands(|inner| with_examples(inner, &path, examples))
}

fn listed(root: &Command) -> String {
    let literal = *Styles::default().get_literal();
    let width = root.get_subcommands().map(|command| command.get_name().len()).max().unwrap_or_default();
    let lines = root.get_subcommands().map(|command| {
        let (name, about) = (command.get_name(), command.get_about().cloned().unwrap_or_default());
        let above = HEADINGS.iter().find(|(first, _)| *first == name);
        let above = above.map(|(_, title)| format!("\n{}\n", heading(title))).unwrap_or_default();
        format!("{above}  {literal}{name:width$}{literal:#}  {about}\n")
    });
    lines.collect()
}

fn section(examples: &[&str]) -> String {
    let title = heading(if examples.len() == 1 { "Example" } else { "Examples" });
    format!("{title}\n  {}\n", examples.join("\n  "))
}

fn heading(title: &str) -> String {
    let style = *Styles::default().get_header();
    format!("{style}{title}:{style:#}")
}
