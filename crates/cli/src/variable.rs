//! `--env`, for the programs that the user has Majlis start.

use majlis_protocol::NamedSecret;

/// A name alone takes its value from this environment, which keeps it out of the shell's history.
pub fn parse_variable(typed: &str) -> Result<NamedSecret, &'static str> {
    let (name, value) = match typed.split_once('=') {
        Some((name, value)) => (name, value.to_owned()),
        None => (typed, std::env::var(typed).or(Err("it is not set here: give its value after ="))?),
    };
    Ok(NamedSecret { name: name.into(), value: Some(value) })
}
