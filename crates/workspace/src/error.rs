/// A model reads these, so each says what to do instead.
#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error(
        "{0} is outside the workspace. Use a path inside it, or ask the user to attach the file or grant its folder."
    )]
    Outside(String),
    #[error("{0} can only be read. Write to a path inside the workspace.")]
    NotWritable(String),
    #[error("{0} is the reference that the result is checked against. Do the task without it.")]
    Hidden(String),
    #[error("{0} is marked read-only. Write to another file, or ask the user.")]
    ReadOnly(String),
    #[error("{path} does not exist. {}", suggestion(similar))]
    Missing { path: String, similar: Vec<String> },
    #[error("several names look like {path}: {}. Give one of them exactly.", names.join(", "))]
    Ambiguous { path: String, names: Vec<String> },
    #[error(
        "you have read only part of {path}, so it was not replaced. Use edit_file, or first read on from start {start}."
    )]
    PartlyRead { path: String, start: u64 },
    #[error("{0} exists already. Choose another name.")]
    Exists(String),
    #[error("{0} is a folder. List it with stat_file.")]
    IsFolder(String),
    #[error("{0} is not plain text, so this tool cannot use it.")]
    NotText(String),
    #[error("{path} cannot be read: {why}.")]
    Unreadable { path: String, why: String },
    #[error("you have seen {0} only as Markdown, so it was not replaced. Read it with `raw` first, or use edit_file.")]
    OnlyRendered(String),
    #[error("{path} is over the limit of {limit_mb} MB for this tool. Use a command instead.")]
    TooLarge { path: String, limit_mb: u64 },
    #[error("{0} exists and you have not read it, so it was not changed. Read it with read_file first.")]
    Unread(String),
    #[error("stale: {0} has changed since you read it, so it was not written. Read it again, then redo your change.")]
    Stale(String),
    #[error(
        "{path} is saved as {encoding}, which cannot hold this text without loss, so it was not changed. Write a new file instead."
    )]
    Lossy { path: String, encoding: majlis_documents::text::Format },
    #[error("`old` is not in the file, so nothing changed. {}", closest_lines(.0))]
    NoMatch(Vec<String>),
    #[error("`old` fits {count} places, so nothing changed. Include more text around it{}:\n{}", if *exact { ", or set `all`" } else { "" }, lines.join("\n"))]
    ManyMatches { count: usize, exact: bool, lines: Vec<String> },
    #[error("{0}")]
    BadArgument(String),
    #[error("{path}: {cause}")]
    Io { path: String, cause: std::io::Error },
}

impl FileError {
    pub fn refused(cause: impl std::fmt::Display) -> Self {
        Self::BadArgument(cause.to_string())
    }
}

fn suggestion(similar: &[String]) -> String {
    if similar.is_empty() {
        "Look for it with search_files.".into()
    } else {
        format!("Did you mean: {}?", similar.join(", "))
    }
}

fn closest_lines(lines: &[String]) -> String {
    if lines.is_empty() {
        return "Read the file again, and copy the text exactly.".into();
    }
    format!("Copy the text exactly. The closest lines:\n{}", lines.join("\n"))
}
