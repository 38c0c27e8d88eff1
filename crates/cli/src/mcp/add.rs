//! Adding connectors. Typing the command, or agreeing to the ones that are shown, is the consent to run them.

use std::io::stdin;
use std::path::Path;

use clap::Args;
use console::Style;
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Connector, ConnectorForm, ConnectorState, ConnectorTransport, NamedSecret, Problem};

use super::{describe, id_of};
use crate::key::ask_key;
use crate::keyboard::{confirm, is_attended};
use crate::output::{self, Output, visible};
use crate::variable::parse_variable;

/// Add a server by its address or its command, or a well-known one by its name alone.
#[derive(Args)]
pub struct Add {
    /// What to call it, or a name that `majlis mcp catalogue` lists.
    name: String,
    /// A Streamable HTTP address.
    #[arg(long, conflicts_with_all = ["command", "env", "folder"])]
    url: Option<String>,
    /// A header to send. With the name alone, the value is asked for, or read from standard input. Repeatable.
    #[arg(long, value_name = "NAME: VALUE", conflicts_with = "command")]
    header: Vec<String>,
    /// For a service that does not let Majlis register by itself. It may be a client metadata document's address.
    #[arg(long, conflicts_with = "command")]
    client_id: Option<String>,
    /// Ask for that client's secret, or read it from standard input.
    #[arg(long, requires = "client_id")]
    client_secret: bool,
    /// A variable for the command. With the name alone, the value is taken from this environment. Repeatable.
    #[arg(long, value_name = "NAME=VALUE", value_parser = parse_variable)]
    env: Vec<NamedSecret>,
    /// Where the command runs [default: your home folder, or this one if the command names a file in it].
    #[arg(long)]
    folder: Option<String>,
    /// Take the place of the connector that has this name.
    #[arg(long)]
    replace: bool,
    /// The program and its arguments. It runs outside the sandbox and undo.
    #[arg(last = true)]
    command: Vec<String>,
}

/// Add the servers in the `mcpServers` JSON that other programs use.
#[derive(Args)]
pub struct Import {
    /// The JSON file, or - for standard input.
    file: String,
    /// Agree to what is shown, without being asked.
    #[arg(long)]
    yes: bool,
}

impl Add {
    pub async fn perform(&self, app: &App, output: Output) -> Result<bool, Problem> {
        let mut form = ConnectorForm { name: self.name.clone(), transport: self.transport(app).await? };
        ask_for_blanks(&mut form)?;
        let replaces = self.replace.then(|| id_of(app, &self.name)).transpose()?;
        show(&form);
        let connector = app.save_connector(form, replaces).await?;
        output.result(&connector, describe);
        Ok(has_worked(&connector))
    }

    async fn transport(&self, app: &App) -> Result<ConnectorTransport, Problem> {
        let mut transport = match (&self.url, &self.command[..]) {
            (Some(url), _) => ConnectorTransport::Remote {
                url: url.clone(),
                headers: Vec::new(),
                client_id: None,
                client_secret: None,
            },
            (None, [_, ..]) => ConnectorTransport::Local {
                command: majlis_app::command_line(&self.command),
                variables: Vec::new(),
                folder: None,
            },
            (None, []) => {
                let known = app.known_connectors().await?.into_iter().find(|known| known.form.name == self.name);
                let advice =
                    "they give neither --url nor a command after --, and `majlis mcp catalogue` has no such name";
                known.ok_or_else(|| Problem::BadConnector { detail: advice.into() })?.form.transport
            }
        };
        match &mut transport {
            ConnectorTransport::Local { variables, folder, .. } => {
                self.env.iter().for_each(|variable| set(variables, variable.clone()));
                *folder = self.folder()?;
            }
            ConnectorTransport::Remote { headers, client_id, client_secret, .. } => {
                self.header.iter().try_for_each(|typed| header(typed).map(|header| set(headers, header)))?;
                client_id.clone_from(&self.client_id);
                *client_secret =
                    Some(if self.client_secret { ask_key(&self.name)?.trim().into() } else { String::new() });
            }
        }
        Ok(transport)
    }

    /// Not this folder as a rule, since agents may write here what the program would then load.
    fn folder(&self) -> Result<Option<String>, Problem> {
        let is_here = |(place, word): (usize, &String)| {
            let is_path = word.contains(std::path::is_separator) || (place > 0 && word.contains('.'));
            is_path && Path::new(word).is_relative() && Path::new(word).exists()
        };
        let folder = self.folder.as_deref().or(self.command.iter().enumerate().any(is_here).then_some("."));
        let whole = |folder| std::path::absolute(folder).map_err(|cause| Problem::file(folder, cause));
        Ok(folder.map(whole).transpose()?.map(|folder| folder.display().to_string()))
    }
}

impl Import {
    pub async fn perform(&self, app: &App, output: Output) -> Result<bool, Problem> {
        let text =
            if self.file == "-" { std::io::read_to_string(stdin()) } else { std::fs::read_to_string(&self.file) };
        let forms = app.read_pasted_connectors(text.map_err(|cause| Problem::file(&self.file, cause))?).await?;
        forms.iter().for_each(show);
        if !self.yes && !confirm("Add them?").await {
            output::progress("Nothing was added. To agree, run it again with --yes.", Style::new().yellow());
            output.result(&[(); 0], |_| []);
            return Ok(false);
        }
        let (mut added, mut all_work) = (Vec::new(), true);
        for mut form in forms {
            ask_for_blanks(&mut form)?;
            let saved = app.save_connector(form, None).await;
            all_work &= saved.as_ref().is_ok_and(has_worked);
            added.extend(saved.inspect_err(|problem| output.problem(problem)));
        }
        output.result(&added, |added| added.iter().flat_map(describe).collect::<Vec<_>>());
        Ok(all_work)
    }
}

fn has_worked(connector: &Connector) -> bool {
    !matches!(connector.state, ConnectorState::Failed { .. })
}

fn header(typed: &str) -> Result<NamedSecret, Problem> {
    let (name, value) = match typed.split_once(':') {
        Some((name, value)) => (name, value.to_owned()),
        None => (typed, ask_key(typed)?),
    };
    Ok(NamedSecret { name: name.into(), value: Some(value) })
}

/// It takes the place of the catalogue's blank one, which for a header may be spelt in another case.
fn set(secrets: &mut Vec<NamedSecret>, secret: NamedSecret) {
    let is_blank = |old: &NamedSecret| old.value.as_deref() == Some("") && old.name.eq_ignore_ascii_case(&secret.name);
    secrets.retain(|old| old.name != secret.name && !is_blank(old));
    secrets.push(secret);
}

/// The catalogue and pasted settings leave some values for the user to fill in.
fn ask_for_blanks(ConnectorForm { name, transport }: &mut ConnectorForm) -> Result<(), Problem> {
    let (ConnectorTransport::Local { variables: secrets, .. } | ConnectorTransport::Remote { headers: secrets, .. }) =
        transport;
    for secret in secrets.iter_mut().filter(|secret| secret.value.as_deref() == Some("")) {
        let what = visible(&format!("{} of {name}", secret.name));
        match is_attended() {
            true => secret.value = Some(ask_key(&what)?),
            false => output::progress(&format!("{what} has no value."), Style::new().yellow()),
        }
    }
    Ok(())
}

fn show(ConnectorForm { name, transport }: &ConnectorForm) {
    let (mut lines, secrets) = match transport {
        ConnectorTransport::Local { command, variables, folder } => {
            let opening = format!("{name} runs this command with all your rights, outside the sandbox and undo:");
            let place = folder.iter().map(|folder| format!("    in {folder}"));
            ([opening, format!("    {command}")].into_iter().chain(place).collect(), variables)
        }
        ConnectorTransport::Remote { url, headers, .. } => {
            (vec![format!("{name} connects to:"), format!("    {url}")], headers)
        }
    };
    lines.extend(secrets.iter().map(|secret| format!("    with {}", secret.name)));
    lines.iter().for_each(|line| output::progress(&visible(line), Style::new().bold()));
}
