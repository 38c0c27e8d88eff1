//! Holds a run's result to the user's checks.

use std::path::Path;
use std::sync::Arc;

use async_trait::async_trait;
use majlis_documents::{compare, table, text};
use majlis_engine::{CallContext, Checker, tokens};
use majlis_protocol::{Check, CheckKind, CheckSpec, OperationState, Problem};
use majlis_workspace::documents::{Format, Reader};
use majlis_workspace::tables::is_workbook;
use majlis_workspace::{Access, Workspace, paths};
use serde_json::Value;
use tokio_util::sync::CancellationToken;

use crate::Desk;
use crate::commands::{Command, Wishes};
use crate::typed::{ToolError, failure};

const DETAIL_TOKENS: u64 = 1000;
const LARGEST_FILE: u64 = 256 << 20;

/// Schemas and references are read before the run begins, so that no agent can change what it is held to.
pub struct Checks(Vec<Prepared>);

enum Prepared {
    Command(String),
    Schema { output: String, schema: Schema },
    Reference { output: String, reference: Arc<Named> },
}

/// A file's name and bytes.
type Named = (String, Vec<u8>);

type Schema = (boon::Schemas, boon::SchemaIndex);

struct AtDesk(Checks, Arc<Desk>);

impl Checks {
    /// Also hides the references from the workspace's agents.
    pub fn prepare(specs: &[CheckSpec], workspace: &mut Workspace) -> Result<Self, Problem> {
        let root = workspace.root().to_owned();
        let locate = |path: &str| root.join(paths::expand_home(path));
        let read = |path: &str| match std::fs::metadata(locate(path)) {
            Ok(metadata) if metadata.len() > LARGEST_FILE => {
                Err(Problem::file(path, format!("it is over {} MB", LARGEST_FILE >> 20)))
            }
            _ => std::fs::read(locate(path)).map_err(|cause| Problem::file(path, cause)),
        };
        let prepare = |spec: &CheckSpec| {
            Ok(match spec.clone() {
                CheckSpec::Command { command } => Prepared::Command(command),
                CheckSpec::Schema { output, schema } => {
                    let schema = compile(&read(&schema)?).map_err(|cause| Problem::file(schema, cause))?;
                    Prepared::Schema { output, schema }
                }
                CheckSpec::Reference { output, reference } => {
                    let bytes = read(&reference)?;
                    workspace.hide(&locate(&reference))?;
                    Prepared::Reference { output, reference: Arc::new((reference, bytes)) }
                }
            })
        };
        specs.iter().map(prepare).collect::<Result<_, _>>().map(Self)
    }

    pub fn at(self, desk: Arc<Desk>) -> Option<Arc<dyn Checker>> {
        (!self.0.is_empty()).then(|| Arc::new(AtDesk(self, desk)) as _)
    }
}

#[async_trait]
impl Checker for AtDesk {
    async fn formats(&self, cx: &CallContext) -> Vec<Check> {
        let mut checks = Vec::new();
        for check in &self.0.0 {
            let (name, outcome) = match check {
                Prepared::Command(command) => (command, self.run(command, cx).await),
                Prepared::Schema { output, schema } => {
                    (output, self.output(output).await.and_then(|bytes| validate(&bytes, schema)))
                }
                Prepared::Reference { .. } => continue,
            };
            checks.push(self.check(CheckKind::Format, name, outcome));
        }
        checks
    }

    async fn references(&self) -> Vec<Check> {
        let mut checks = Vec::new();
        for check in &self.0.0 {
            if let Prepared::Reference { output, reference } = check {
                let outcome = self.compare(output, reference.clone()).await;
                checks.push(self.check(CheckKind::Reference, output, outcome));
            }
        }
        checks
    }
}

impl AtDesk {
    async fn run(&self, script: &str, cx: &CallContext) -> Result<(), ToolError> {
        let mut command = Command::start(script, Wishes { is_users: true, ..Wishes::default() }, &self.1, cx)
            .await
            .map_err(|error| failure(error).text)?;
        let exit = command.wait(&cx.stop).await;
        let output = command.conclude(exit, &self.1, cx).await;
        if output.state == OperationState::Done {
            Ok(())
        } else {
            Err(tokens::tail(&output.text, DETAIL_TOKENS).into())
        }
    }

    async fn compare(&self, output: &str, reference: Arc<Named>) -> Result<(), ToolError> {
        let (made, desk) = ((output.to_owned(), self.output(output).await?), self.1.clone());
        Ok(tokio::task::spawn_blocking(move || compare(&made, &reference, &desk.reader)).await??)
    }

    async fn output(&self, path: &str) -> Result<Vec<u8>, ToolError> {
        let read = self.1.with_path(path.to_owned(), Access::Read, |_, file| file.bytes(LARGEST_FILE)).await;
        read.map(|(_, bytes)| bytes).map_err(|_| format!("{path} was not made, or cannot be read.").into())
    }

    fn check(&self, kind: CheckKind, name: &str, outcome: Result<(), ToolError>) -> Check {
        let detail = outcome
            .as_ref()
            .err()
            .map(|cause| self.1.redact(tokens::head(&cause.to_string(), DETAIL_TOKENS).to_owned()));
        Check { kind, name: name.to_owned(), passed: outcome.is_ok(), detail: detail.unwrap_or_default() }
    }
}

fn json(text: &str) -> Result<Value, String> {
    serde_json::from_str(text).map_err(|cause| format!("it is not JSON: {cause}"))
}

fn compile(schema: &[u8]) -> Result<Schema, String> {
    const NAME: &str = "urn:majlis:schema";
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    // With no loader, a schema cannot pull in a file that an agent has written.
    compiler.use_loader(Box::new(boon::SchemeUrlLoader::new()));
    let invalid = |cause| format!("it is no JSON Schema: {cause:#}");
    compiler.add_resource(NAME, json(&text::decode(schema))?).map_err(invalid)?;
    let index = compiler.compile(NAME, &mut schemas).map_err(invalid)?;
    Ok((schemas, index))
}

fn validate(output: &[u8], (schemas, index): &Schema) -> Result<(), ToolError> {
    Ok(schemas.validate(&json(&text::decode(output))?, *index).map_err(|cause| format!("{cause:#}"))?)
}

/// How a file is saved does not count: its encoding, line ends, separator, or the order of JSON's keys.
fn compare(output: &Named, reference: &Named, reader: &Reader) -> Result<(), String> {
    if output.1 == reference.1 {
        return Ok(());
    } else if is_workbook(&output.0) || is_workbook(&reference.0) {
        return compare_sheets(output, reference, reader);
    }
    let words = |(name, bytes): &Named| match Format::of_name(name) {
        Some(Format::Docx | Format::Odt | Format::Pptx | Format::Pdf) => {
            let text = reader.text(name, bytes, &CancellationToken::new()).map_err(|why| unreadable(name, &why))?;
            if text.unread_pages.is_empty() { Ok(text.markdown) } else { Err(unreadable(name, "it has scanned pages")) }
        }
        _ => Ok(text::decode(bytes).into_owned()),
    };
    let (made, wanted) = (words(output)?, words(reference)?);
    let ending = Path::new(&output.0).extension().unwrap_or_default().to_ascii_lowercase();
    if ending == "json" && json(&made).is_ok_and(|made| Ok(made) == json(&wanted)) {
        return Ok(());
    } else if text::is_binary(&wanted) || wanted.contains('\u{fffd}') {
        return Err("It differs from the reference.".into());
    }
    let difference = if ending == "csv" || ending == "tsv" { compare::tables } else { compare::lines };
    difference(&made, &wanted).map_or(Ok(()), Err)
}

/// Sheet by sheet, in their order. Later sheets that the reference lacks, such as notes, do not count.
fn compare_sheets(output: &Named, reference: &Named, reader: &Reader) -> Result<(), String> {
    let sheets = |(name, bytes): &Named| {
        let all = reader.tables(name, bytes, &CancellationToken::new()).map_err(|why| unreadable(name, &why))?;
        let shown = all.into_iter().filter(|sheet| !sheet.is_hidden);
        let shown = Vec::from_iter(shown.map(|sheet| text::decode(&table::to_csv(&sheet.rows)).into_owned()));
        if shown.is_empty() { Err(unreadable(name, "it holds no table")) } else { Ok(shown) }
    };
    let (made, wanted) = (sheets(output)?, sheets(reference)?);
    let difference = wanted.iter().enumerate().find_map(|(index, sheet)| {
        let words = compare::tables(made.get(index).map_or("", String::as_str), sheet)?;
        Some(if wanted.len() > 1 { format!("Sheet {}: {words}", index + 1) } else { words })
    });
    difference.map_or(Ok(()), Err)
}

fn unreadable(name: &str, why: &str) -> String {
    format!("{name} cannot be compared: {why}.")
}
