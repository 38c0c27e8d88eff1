//! Asks for what is new. GitHub's own feed of events can be hours late, so each kind is listed by itself.

use std::collections::BTreeMap;
use std::time::Duration;

use majlis_protocol::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::api::{Api, Tags};
use super::events::{Dated, Reader, time};
use crate::clock::{MINUTE, SECOND};
use crate::cursor::Cursor;
use crate::{Failure, Incoming, Unsent};

const INTERVAL: Duration = Duration::from_secs(60);
/// A thing can show in a list a while after its time.
const OVERLAP: Timestamp = 10 * MINUTE;

/// In one repository.
#[derive(Serialize, Deserialize)]
struct Place {
    since: Timestamp,
    /// The events from `since` on that have been taken, with their times.
    taken: BTreeMap<String, Timestamp>,
}

pub async fn run(api: &Api, login: &str, repositories: &[String], cursor: Cursor<'_>) -> Result<(), Failure> {
    let mut places: BTreeMap<String, Place> = cursor.place().await?.unwrap_or_default();
    places.retain(|repository, _| repositories.contains(repository));
    let mut tags = Tags::new();
    loop {
        let (now, known) = (api.now().await, places.len());
        let (mut events, mut failure) = (Vec::new(), None);
        for repository in repositories {
            let start = || Place { since: now - now % SECOND, taken: BTreeMap::new() };
            let place = places.entry(repository.clone()).or_insert_with(start);
            match recent(api, &Reader { repository, login }, place.since, &mut tags).await {
                Ok(found) => events.extend(place.advance(found, now)),
                // One that is gone must not hold up the others.
                Err(why) => failure = Some(why),
            }
        }
        if failure.is_none() || !events.is_empty() || places.len() > known {
            cursor.take(events, &places).await?;
        }
        failure.map_or(Ok(()), Err)?;
        tokio::time::sleep(INTERVAL).await;
    }
}

impl Place {
    /// Returns those that are new, oldest first.
    fn advance(&mut self, mut found: Vec<Dated>, now: Timestamp) -> Vec<Incoming> {
        found.sort_by_key(|(at, _)| *at);
        found.retain(|(at, event)| *at >= self.since && self.taken.insert(event.id.clone(), *at).is_none());
        self.since = self.since.max(now - OVERLAP);
        self.taken.retain(|_, at| *at >= self.since);
        found.into_iter().map(|(_, event)| event).collect()
    }
}

async fn recent(api: &Api, reader: &Reader<'_>, since: Timestamp, tags: &mut Tags) -> Result<Vec<Dated>, Unsent> {
    let repository = format!("/repos/{}", reader.repository);
    // Each list has its newest first, and an address that never changes, as its tag needs.
    let mut list = async |path: &str, clock: &str| {
        let is_recent = |item: &Value| time(&item[clock]).is_some_and(|at| at >= since);
        let items = api.list(&format!("{repository}/{path}per_page=100"), Some(tags), is_recent).await?;
        Ok::<_, Unsent>(Vec::from_iter(items.into_iter().filter(is_recent).rev()))
    };
    let issues = list("issues?state=all&sort=updated&direction=desc&", "updated_at").await?;
    let changes = list("issues/events?", "created_at").await?;
    let comments = list("issues/comments?sort=created&direction=desc&", "created_at").await?;
    let line_comments = list("pulls/comments?sort=updated&direction=desc&", "updated_at").await?;
    let runs = match list("actions/runs?status=completed&", "updated_at").await {
        // The token need not be one that reads Actions.
        Err(Unsent::Refused(_)) => Vec::new(),
        runs => runs?,
    };

    let mut found = Vec::from_iter(issues.iter().filter_map(|issue| reader.opened(issue)));
    found.extend(changes.iter().filter_map(|change| {
        // The actor of an assignment is its assignee.
        let actor = change.get("assigner").filter(|user| user.is_object()).unwrap_or(&change["actor"]);
        reader.changed(change["event"].as_str()?, &change["issue"], change, actor, &change["created_at"])
    }));
    found.extend(comments.iter().filter_map(|comment| reader.comment(comment)));
    found.extend(line_comments.iter().filter_map(|comment| reader.line_comment(comment)));
    found.extend(runs.iter().flat_map(|run| reader.run(run)));
    let pulls =
        Vec::from_iter(issues.iter().filter_map(|issue| issue.get("pull_request").and(issue["number"].as_u64())));
    for number in pulls {
        let reviews = api.list(&format!("{repository}/pulls/{number}/reviews?per_page=100"), None, |_| true).await?;
        found.extend(reviews.iter().filter_map(|review| reader.review(number, review)));
    }
    Ok(found)
}
