mod crashes;
mod drafts;
mod endings;
mod filters;
mod replies;
mod rights;
mod threads;
mod watchdog;

use crate::support::*;

/// A desk with the source `team`, whose workers work in the desk's folder, and the server that takes its replies.
fn team(more: &str) -> (Desk, Server) {
    let (desk, outside) = (Desk::new(), Server::taking_replies());
    let config = webhook("team", &outside, &format!("workspace = '{}'\n{more}", desk.folder()));
    (desk.config(&config), outside)
}

/// What a sender wrote, from the message in which it reaches a model.
fn text_of(news: &str) -> &str {
    news.lines().rev().find_map(|line| line.strip_prefix("> ")).unwrap_or_default()
}

fn until_file(name: &str) -> Call {
    bash(&format!("touch {name}.waiting; until [ -e {name} ]; do sleep 0.02; done"))
}
