//! Both ends of the pipe to the process that parses a document.

use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use majlis_extract::Cells;
use tokio_util::sync::CancellationToken;

use crate::shell::filter;

const ROLE: &str = "--document-reader";
pub(super) const STORED: &str = "stored";
#[cfg(unix)]
const MOST_MEMORY: libc::rlim_t = 4 << 30;

pub(super) struct Failure {
    pub why: String,
    /// The same bytes would fail in the same way.
    pub is_lasting: bool,
}

fn time_limit(bytes: &[u8]) -> Duration {
    Duration::from_secs(60 + (bytes.len() as u64 >> 20))
}

/// If the `wishes` are a page and its size in pixels, the answer is a picture. Otherwise it is an encoded `Extracted`.
pub(super) fn ask(
    program: &Path,
    name: &str,
    wishes: &[String],
    bytes: &[u8],
    cancel: &CancellationToken,
) -> Result<Vec<u8>, Failure> {
    let args: Vec<_> = [ROLE, name].into_iter().chain(wishes.iter().map(String::as_str)).collect();
    let lasting = |why: String| Err(Failure { why, is_lasting: true });
    match filter(program, &args, bytes, time_limit(bytes), cancel) {
        Ok(Some(mut answer)) => match answer.pop() {
            Some(0) => Ok(answer),
            _ => lasting(majlis_documents::text::decode(&answer).into_owned()),
        },
        Ok(None) => {
            lasting("it is damaged, or too intricate to read; save a new copy from the program that made it".into())
        }
        Err(cause) if cause.kind() == io::ErrorKind::TimedOut => lasting(format!(
            "reading it took over the limit of {} s; it may be damaged, so save a new copy or split it",
            time_limit(bytes).as_secs()
        )),
        Err(cause) => Err(Failure { why: format!("its reader did not run to the end ({cause})"), is_lasting: false }),
    }
}

/// Call it first in `main`. In a process that was started to parse a document, it does that and never returns.
pub fn serve_if_reader() {
    if std::env::args_os().nth(1).is_some_and(|role| role == ROLE) {
        std::process::exit(i32::from(serve(&std::env::args().skip(2).collect::<Vec<_>>()).is_err()));
    }
}

/// The answer's last byte says whether the rest is an error.
fn serve(args: &[String]) -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(unix)]
    #[expect(unsafe_code)]
    // SAFETY: the limit outlives the call.
    unsafe {
        libc::setrlimit(libc::RLIMIT_DATA, &libc::rlimit { rlim_cur: MOST_MEMORY, rlim_max: MOST_MEMORY });
    }
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    // Whoever would end it may have been killed.
    let limit = time_limit(&bytes) * 2;
    std::thread::spawn(move || {
        std::thread::sleep(limit);
        std::process::exit(1)
    });
    let answer = match args {
        [_, page, pixels] => majlis_extract::render_page(&bytes, page.parse()?, pixels.parse()?),
        [name, wishes @ ..] => {
            let cells = if wishes == [STORED] { Cells::Stored } else { Cells::Shown };
            majlis_extract::extract_with(name, &bytes, cells).map(|text| postcard::to_stdvec(&text).unwrap_or_default())
        }
        [] => return Err("no name".into()),
    };
    let is_error = answer.is_err();
    let mut answer = answer.unwrap_or_else(|why| why.to_string().into_bytes());
    answer.push(is_error.into());
    io::stdout().write_all(&answer).and_then(|()| io::stdout().flush()).map_err(Into::into)
}
