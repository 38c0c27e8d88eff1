//! GitHub's objects as events. Polling and webhooks both come through here, so they give the same ids.

use majlis_protocol::Timestamp;
use serde_json::Value;

use super::comment;
use crate::{Flaw, Incoming, text};

/// No login has brackets at its start.
const CI: &str = "[ci]";

pub struct Reader<'a> {
    pub repository: &'a str,
    /// Whose token it is.
    pub login: &'a str,
}

/// With when it happened.
pub type Dated = (Timestamp, Incoming);

pub fn thread(repository: &str, number: u64) -> String {
    format!("{repository}#{number}")
}

pub fn time(value: &Value) -> Option<Timestamp> {
    Some(value.as_str()?.parse::<jiff::Timestamp>().ok()?.as_millisecond())
}

impl Reader<'_> {
    /// An issue or a pull request, unless Majlis opened it.
    pub fn opened(&self, issue: &Value) -> Option<Dated> {
        if comment::reply_id(issue, self.login).is_some() {
            return None;
        }
        let number = issue["number"].as_u64()?;
        let id = format!("{}:opened", thread(self.repository, number));
        let mut event = self.written(id, number, issue, &format!("Opened {}", title(issue)))?;
        event.is_addressed |= comment::mentions(words(&issue["title"]), self.login);
        Some((time(&issue["created_at"])?, event))
    }

    /// Closing, reopening, or an assignment to the token's account. `change` names the assignee.
    pub fn changed(&self, action: &str, issue: &Value, change: &Value, actor: &Value, at: &Value) -> Option<Dated> {
        let is_mine = words(&change["assignee"]["login"]).eq_ignore_ascii_case(self.login);
        let is_merged = issue["merged_at"].is_string() || issue["pull_request"]["merged_at"].is_string();
        let text = match action {
            "assigned" if is_mine => {
                // Whoever assigns it may count where its author does not.
                let author = words(&issue["user"]["login"]);
                let body = issue["body"].as_str().map(|body| format!("Its author, {author}, wrote:\n{body}"));
                text::paragraphs([format!("Assigned you {}", title(issue)).as_str(), &body.unwrap_or_default()])
            }
            "closed" => format!("{} {}", if is_merged { "Merged" } else { "Closed" }, title(issue)),
            "reopened" => format!("Reopened {}", title(issue)),
            _ => return None,
        };
        let (at, thread) = (time(at)?, thread(self.repository, issue["number"].as_u64()?));
        let (id, sender) = (format!("{thread}:{action}:{at}"), actor["login"].as_str()?.to_owned());
        Some((at, Incoming { id, thread, sender, text, is_addressed: action == "assigned", ..Incoming::default() }))
    }

    pub fn comment(&self, comment: &Value) -> Option<Dated> {
        let own = comment::reply_id(comment, self.login);
        let id = own.map_or(format!("comment-{}", comment["id"]), str::to_owned);
        let event = self.written(id, number_in(&comment["issue_url"])?, comment, "")?;
        // It may be from another source or computer with the same token, whose ids this one does not know.
        Some((time(&comment["created_at"])?, Incoming { flaw: own.map(|_| Flaw::Echo), ..event }))
    }

    pub fn line_comment(&self, comment: &Value) -> Option<Dated> {
        let id = |number: u64| format!("line-comment-{number}");
        let line = comment["line"].as_u64().map(|line| format!(", line {line}")).unwrap_or_default();
        let heading = format!("On {}{line}:", text::one_line(words(&comment["path"])));
        let event =
            self.written(id(comment["id"].as_u64()?), number_in(&comment["pull_request_url"])?, comment, &heading)?;
        // One that was drafted in a review is older than its appearance, which changes it.
        Some((time(&comment["updated_at"])?, Incoming { answers: comment["in_reply_to_id"].as_u64().map(id), ..event }))
    }

    pub fn review(&self, number: u64, review: &Value) -> Option<Dated> {
        let heading = match words(&review["state"]).to_lowercase().as_str() {
            "approved" => "Approved the pull request.",
            "changes_requested" => "Asked for changes.",
            // An empty one only holds comments on lines, which come by themselves.
            "commented" if !words(&review["body"]).is_empty() => "Reviewed the pull request.",
            _ => return None,
        };
        Some((
            time(&review["submitted_at"])?,
            self.written(format!("review-{}", review["id"]), number, review, heading)?,
        ))
    }

    /// A workflow's run, once for each of its pull requests.
    pub fn run(&self, run: &Value) -> Vec<Dated> {
        // It also lists pull requests from this repository into others.
        let is_here = |pull: &&Value| pull["base"]["repo"]["id"] == run["repository"]["id"];
        let pulls = run["pull_requests"].as_array().into_iter().flatten().filter(is_here);
        let events = pulls.filter_map(|pull| {
            let (number, conclusion) = (pull["number"].as_u64()?, run["conclusion"].as_str()?);
            let (name, commit) = (text::one_line(words(&run["name"])), words(&run["head_sha"]).get(..7)?);
            let event = Incoming {
                id: format!("run-{}-{}-{number}", run["id"], run["run_attempt"]),
                thread: thread(self.repository, number),
                sender: CI.into(),
                text: format!("CI {conclusion}: {name}, on commit {commit}\n{}", words(&run["html_url"])),
                ..Incoming::default()
            };
            Some((time(&run["updated_at"])?, event))
        });
        events.collect()
    }

    fn written(&self, id: String, number: u64, item: &Value, heading: &str) -> Option<Incoming> {
        Some(Incoming {
            id,
            thread: thread(self.repository, number),
            sender: item["user"]["login"].as_str()?.to_owned(),
            text: text::paragraphs([heading, words(&item["body"])]),
            is_addressed: comment::mentions(words(&item["body"]), self.login),
            ..Incoming::default()
        })
    }
}

fn title(issue: &Value) -> String {
    let is_pull = issue.get("pull_request").or(issue.get("head")).is_some();
    format!("the {}: {}", if is_pull { "pull request" } else { "issue" }, text::one_line(words(&issue["title"])))
}

fn number_in(address: &Value) -> Option<u64> {
    address.as_str()?.rsplit('/').next()?.parse().ok()
}

fn words(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
