use std::io::stdin;
use std::time::{Duration, Instant};

use clap::Subcommand;
use console::Style;
use indicatif::{ProgressBar, ProgressStyle};
use majlis_app::App;
use majlis_protocol::api::Api;
use majlis_protocol::{Event, LibraryStage, LibraryWork, Passage, Problem, one_line};
use serde_json::json;

use crate::keyboard::Signals;
use crate::output::{self, Output};
use crate::settings::Switch;

const EXCERPT: usize = 300;
/// `add` leaves the vectors for later if, by their pace so far, they would take longer than this.
const WORTH_WAITING: Duration = Duration::from_secs(600);
const PACE_KNOWN_AFTER: Duration = Duration::from_secs(10);

#[derive(Subcommand)]
pub enum Library {
    /// Index a folder or a file. The first time, this downloads a model of 130 MB, to search by meaning.
    ///
    /// Keyword search works as soon as the files are read. Vectors that would take over ten minutes, or that Ctrl-C
    /// cut off, are left to `update` or the window.
    Add {
        /// The folders and files.
        #[arg(required = true)]
        paths: Vec<String>,
    },
    /// Search files and past conversations. With no query, read one a line from standard input.
    Search {
        /// Keywords, or a question.
        query: Option<String>,
        /// The most passages to print.
        #[arg(long, value_name = "N", default_value_t = 10)]
        limit: u32,
    },
    /// Print the passage that a cite: link stands for.
    Show {
        /// A link from an answer, with or without its `cite:`.
        cite: String,
    },
    /// List the folders, and the files that could not be read.
    List,
    /// Forget a folder. Its files stay.
    Remove {
        /// The folder, as `majlis library list` shows it.
        path: String,
    },
    /// Read what has changed, and make the vectors that are missing.
    Update {
        /// Throw the index away first.
        #[arg(long)]
        rebuild: bool,
    },
    /// Search by meaning too, or by keywords alone, which needs no model.
    Meaning {
        /// Whether to search by meaning.
        state: Switch,
    },
}

impl Library {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let is_in_a_hurry = matches!(self, Self::Add { .. } | Self::Remove { .. });
        match self {
            Self::Add { paths } => {
                for path in paths {
                    app.add_to_library(path).await?;
                }
            }
            Self::Remove { path } => drop(app.remove_from_library(path).await?),
            Self::Update { rebuild } => drop(app.reindex_library(rebuild).await?),
            Self::Meaning { state } => drop(app.set_search_by_meaning(state == Switch::On).await?),
            Self::List => return show(app, None, output).await,
            Self::Show { cite } => {
                let passage = app.cited_passage(cite.trim_start_matches("cite:").into()).await?;
                output.result(&passage, |passage| [heading(passage), passage.text.clone()]);
                return Ok(());
            }
            Self::Search { query, limit } => return search(app, query, limit, output).await,
        }
        show(app, Some(update(app, is_in_a_hurry).await?), output).await
    }
}

async fn search(app: &App, query: Option<String>, limit: u32, output: Output) -> Result<(), Problem> {
    let typed = query.is_none().then(|| stdin().lines()).into_iter().flatten();
    for query in query.map(Ok).into_iter().chain(typed) {
        let query = query.map_err(|cause| Problem::file("standard input", cause))?;
        let hits = app.search_library(query.clone(), limit).await?;
        if hits.is_empty() && !output.json {
            output::progress("Nothing matches.", Style::new().dim());
        }
        let excerpt = |text: &str| one_line(text).chars().take(EXCERPT).collect::<String>();
        output.result(&json!({ "query": query, "hits": hits }), |_| {
            hits.iter().map(|hit| format!("{}\n    {}", heading(hit), excerpt(&hit.text)))
        });
    }
    app.library_problem().inspect(|problem| output::progress(&problem.to_string(), Style::new().yellow()));
    Ok(())
}

fn heading(Passage { path, room, title, place, .. }: &Passage) -> String {
    let within = place.as_ref().map(ToString::to_string).or(room.as_ref().map(|_| title.clone()));
    format!("{path}{}", within.map(|within| format!(", {within}")).unwrap_or_default())
}

async fn update(app: &App, is_in_a_hurry: bool) -> Result<u64, Problem> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left");
    let bar = ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    let (mut events, mut signals) = (app.subscribe(), Signals::listen().map_err(Problem::storage)?);
    let (mut work, mut embedding_since) = (std::pin::pin!(app.tend_library(true)), None);
    loop {
        tokio::select! {
            read = &mut work => {
                bar.finish_and_clear();
                return read;
            }
            () = signals.next() => break,
            Some(envelope) = events.recv() => {
                if let Event::Library { work: Some(LibraryWork { stage, done, total }) } = envelope.event {
                    bar.set_message(match stage {
                        _ if total == 0 => "Waiting for another Majlis process, which is indexing",
                        LibraryStage::Reading => "Reading",
                        LibraryStage::Downloading => "Keywords work now. Downloading the model",
                        LibraryStage::Embedding => "Keywords work now. Making vectors",
                    });
                    bar.set_length(total);
                    bar.set_position(done);
                    if is_in_a_hurry && stage == LibraryStage::Embedding && total > 0 {
                        let (since, at_first) = *embedding_since.get_or_insert((Instant::now(), done));
                        let left = since.elapsed().mul_f64((total - done) as f64 / done.saturating_sub(at_first).max(1) as f64);
                        if since.elapsed() >= PACE_KNOWN_AFTER && left > WORTH_WAITING {
                            break;
                        }
                    }
                }
            }
        }
    }
    bar.finish_and_clear();
    output::progress(
        "Stopped short. `majlis library update`, or the window, goes on from here.",
        Style::new().yellow(),
    );
    tokio::join!(work, async { drop(app.pause_upkeep().await) }).0
}

/// `read` is how many files and conversations had changed.
async fn show(app: &App, read: Option<u64>, output: Output) -> Result<(), Problem> {
    let library = app.library().await?;
    let mut value = json!(library);
    value["read"] = read.into();
    let folders = library.folders.iter().map(|folder| {
        format!(
            "{}: {}",
            folder.path,
            if folder.is_missing { "missing".into() } else { format!("{} files", folder.files) }
        )
    });
    let read = read.map(|read| format!(" Read just now: {read}.")).unwrap_or_default();
    let total = format!("{} passages, {} with vectors.{read}", library.passages, library.embedded);
    output.result(&value, |_| folders.chain([total]));
    let troubles = library.troubles.iter().map(|trouble| format!("{}: {}.", trouble.path, trouble.detail));
    let more = library.trouble_count - library.troubles.len() as u64;
    let rest =
        [(more > 0).then(|| format!("{more} more were not read.")), library.problem.as_ref().map(ToString::to_string)];
    troubles.chain(rest.into_iter().flatten()).for_each(|line| output::progress(&line, Style::new().yellow()));
    Ok(())
}
