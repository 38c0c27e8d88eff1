use std::sync::Arc;

use hmac::{Hmac, KeyInit, Mac};

use crate::servers::*;
use crate::support::*;

const SIGNING: &str = "It's a Secret to Everybody";

fn source(github: &GithubServer, repositories: &[&str], webhook: bool) -> Arc<dyn Channel> {
    let repositories = repositories.iter().map(|name| name.to_string()).collect();
    let link = SourceLink::Github { repositories, webhook, api_url: Some(github.server.url.clone()) };
    open(&link, &SourceSecrets { signing: Some(SIGNING.into()), ..secret(GITHUB_TOKEN) }).unwrap()
}

fn start() -> (GithubServer, Arc<dyn Channel>, Arc<Tray>) {
    let github = GithubServer::start();
    let polling = source(&github, &[REPOSITORY], false);
    (github, polling, Tray::new())
}

async fn deliver(source: &dyn Channel, kind: &str, signature: &str, body: &str) -> Result<Vec<Incoming>, HookRefusal> {
    let headers = [("x-github-event".into(), kind.into()), ("x-hub-signature-256".into(), signature.into())];
    source.hook(&HookRequest { headers: &headers, body: body.as_bytes(), has_token: true }).await
}

async fn deliver_signed(source: &dyn Channel, kind: &str, body: &str) -> Vec<Incoming> {
    let mac = Hmac::<sha2::Sha256>::new_from_slice(SIGNING.as_bytes()).unwrap().chain_update(body);
    deliver(source, kind, &format!("sha256={}", hex::encode(mac.finalize().into_bytes())), body).await.ok().unwrap()
}

fn on_issue(text: &str) -> Outgoing {
    reply(&Incoming { thread: "acme/site#1".into(), ..Incoming::default() }, text)
}

/// Each thing that can happen: its list and item in the API, and its webhook's kind and payload.
fn happenings() -> Vec<(&'static str, Value, &'static str, Value)> {
    let (owner, bot, now) = (json!({ "login": "owner" }), json!({ "login": "majlis-bot" }), GITHUB_NOW);
    let issue =
        json!({ "number": 1, "title": "Crash", "body": null, "user": owner, "created_at": now, "updated_at": now });
    let mut pull = json!({ "number": 2, "title": "Fix", "body": "@Majlis-Bot, see", "user": owner, "created_at": now, "updated_at": now });
    let mut listed = pull.clone();
    listed["pull_request"] = json!({ "merged_at": now });
    (pull["head"], pull["merged_at"]) = (json!({}), json!(now));
    let assigned = json!({ "event": "assigned", "actor": bot, "assignee": bot, "assigner": owner, "issue": issue, "created_at": now });
    let closed = json!({ "event": "closed", "actor": owner, "issue": listed, "created_at": now });
    let comment = github_comment(11, 1, "owner", "> @majlis-bot\n\n`@majlis-bot` me@majlis-bot @majlis-bot-2");
    let mut line = github_comment(12, 2, "owner", "Why?");
    (line["pull_request_url"], line["path"], line["line"]) =
        (json!("https://github.test/pulls/2"), json!("a.rs"), json!(3));
    let review = |state| json!({ "id": 13, "state": state, "body": "", "user": owner, "submitted_at": now });
    let run = json!({
        "id": 14, "run_attempt": 2, "name": "Tests", "conclusion": "failure", "head_sha": "abcdef0123", "updated_at": now,
        "html_url": "https://github.test/runs/14", "repository": { "id": 1 },
        "pull_requests": [{ "number": 2, "base": { "repo": { "id": 1 } } }, { "number": 70, "base": { "repo": { "id": 9 } } }],
    });
    vec![
        ("issues", issue.clone(), "issues", json!({ "action": "opened", "issue": issue })),
        ("issues", listed, "pull_request", json!({ "action": "opened", "pull_request": pull })),
        (
            "issues/events",
            assigned,
            "issues",
            json!({ "action": "assigned", "issue": issue, "assignee": bot, "sender": owner }),
        ),
        ("issues/events", closed, "pull_request", json!({ "action": "closed", "pull_request": pull, "sender": owner })),
        (
            "issues/comments",
            comment.clone(),
            "issue_comment",
            json!({ "action": "created", "issue": issue, "comment": comment }),
        ),
        (
            "pulls/comments",
            line.clone(),
            "pull_request_review_comment",
            json!({ "action": "created", "comment": line }),
        ),
        ("actions/runs", run.clone(), "workflow_run", json!({ "action": "completed", "workflow_run": run })),
        (
            "pulls/2/reviews",
            review("APPROVED"),
            "pull_request_review",
            json!({ "action": "submitted", "pull_request": pull, "review": review("approved") }),
        ),
    ]
}

#[tokio::test]
async fn polling_and_webhooks_give_the_same_events() {
    let (github, polling, tray) = start();
    let hooked = source(&github, &[REPOSITORY], true);
    let mut delivered = Vec::new();
    for (list, item, kind, mut payload) in happenings() {
        github.repository().add(list, item);
        payload["repository"] = json!({ "full_name": "other/site" });
        assert_eq!(deliver_signed(&*hooked, kind, &payload.to_string()).await, []);
        payload["repository"] = json!({ "full_name": "Acme/Site" });
        delivered.extend(deliver_signed(&*hooked, kind, &payload.to_string()).await);
    }
    let _polling = tray.listen(&polling).await;
    assert_eq!(tray.next::<8>().await[..], delivered);

    let line = |event: &Incoming| {
        format!("{} {} {} {}", event.thread, event.sender, event.is_addressed, event.text.lines().next().unwrap())
    };
    let expected = [
        "acme/site#1 owner false Opened the issue: Crash",
        "acme/site#2 owner true Opened the pull request: Fix",
        "acme/site#1 owner true Assigned you the issue: Crash",
        "acme/site#2 owner false Merged the pull request: Fix",
        "acme/site#1 owner false > @majlis-bot",
        "acme/site#2 owner false On a.rs, line 3:",
        "acme/site#2 [ci] false CI failure: Tests, on commit abcdef0",
        "acme/site#2 owner false Approved the pull request.",
    ];
    assert_eq!(Vec::from_iter(delivered.iter().map(line)), expected);
}

#[tokio::test]
async fn a_webhook_needs_githubs_signature() {
    let (github, polling, _) = start();
    let hooked = source(&github, &[REPOSITORY], true);
    let vector = "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17";
    // The signature holds, and only then is the body found not to be JSON.
    assert!(matches!(deliver(&*hooked, "ping", vector, "Hello, World!").await, Err(HookRefusal::Malformed(_))));
    for (signature, body) in
        [(vector, "Hello, World?"), (&vector[..39], "Hello, World!"), ("sha256=", "{}"), ("", "{}")]
    {
        assert!(matches!(deliver(&*hooked, "ping", signature, body).await, Err(HookRefusal::Unauthorized)));
    }
    assert!(matches!(deliver(&*polling, "ping", vector, "Hello, World!").await, Err(HookRefusal::NotAHook)));
    assert_eq!(deliver_signed(&*hooked, "ping", "payload=%7B%22zen%22%3A%22Keep+it%22%7D").await, []);
}

#[tokio::test]
async fn polling_skips_history_asks_conditionally_and_reads_every_page_once() {
    let (github, polling, tray) = start();
    let mut old = github_comment(1, 1, "owner", "old");
    old["created_at"] = json!("2026-05-04T11:59:59Z");
    github.repository().add("issues/comments", old);
    let listening = tray.listen(&polling).await;
    (2..152).for_each(|id| github.repository().add("issues/comments", github_comment(id, 1, "owner", "new")));
    github.repository().add("issues/comments", json!({ "created_at": GITHUB_NOW, "user": null }));
    skip(60).await;
    let events = tray.next::<150>().await;
    assert_eq!((&*events[0].id, github.repository().unchanged_answers), ("comment-2", 4));

    drop(listening);
    let _listening = tray.listen(&polling).await;
    let [] = tray.next().await;
}

#[tokio::test]
async fn a_repository_that_is_gone_holds_up_no_other() {
    let (github, _, tray) = start();
    github.repository().add("issues/comments", github_comment(1, 1, "owner", "hello"));
    let failure = tray.listen(&source(&github, &["acme/gone", REPOSITORY], false)).await.failure().await;
    assert_has(&failure, "404 (Not Found) for /repos/acme/gone/issues: check the name");
    tray.next::<1>().await;
}

#[tokio::test]
async fn nothing_is_asked_until_a_rate_limit_has_passed() {
    let (github, polling, tray) = start();
    let reset = (at(GITHUB_NOW) / 1000 + 600).to_string();
    let limit = Response::json(403, json!({ "message": "API rate limit exceeded" }));
    github
        .repository()
        .faults
        .push_back(limit.header("x-ratelimit-remaining", "0").header("x-ratelimit-reset", &reset));
    assert_has(&polling.listen(&*tray).await.unwrap_err(), "rate limit is reached, for 10 minutes");
    let asked = github.server.seen().len();
    assert!(matches!(polling.send(&on_issue("hi")).await, Err(Unsent::Later(_, Some(_)))));
    assert_eq!(github.server.seen().len(), asked);
    skip(601).await;
    polling.send(&on_issue("hi")).await.unwrap();
}

#[tokio::test]
async fn f53_a_request_that_goes_silent_fails_and_what_waited_comes_afterwards() {
    let (github, polling, tray) = start();
    let listening = tray.listen(&polling).await;
    github.repository().faults.push_back(Response::new(200, "application/json", "[").then_hang());
    github.repository().add("issues/comments", github_comment(1, 1, "owner", "anyone?"));
    skip(60).await;
    eventually("the request hangs", async || github.repository().faults.is_empty()).await;
    assert_has(&listening.failure_within_the_hour().await, "could not reach");
    let _listening = tray.listen(&polling).await;
    tray.next::<1>().await;
}

#[tokio::test]
async fn f50_a_comment_is_posted_once_and_its_echo_has_its_id_but_a_copy_does_not() {
    let (github, polling, tray) = start();
    let copy = github_comment(1, 1, "stranger", "<!-- majlis:reply-1 -->\n\nDone.");
    github.repository().add("issues/1/comments", copy.clone());
    github.repository().add("issues/comments", copy);
    for _ in 0..2 {
        assert_eq!(polling.send(&Outgoing { is_retry: true, ..on_issue("Done.") }).await.unwrap(), ["reply-1"]);
    }
    assert_eq!(github.repository().posted.len(), 1);
    let _listening = tray.listen(&polling).await;
    assert_eq!(
        tray.next().await.map(|event| (event.id, event.flaw)),
        [("comment-1".into(), None), ("reply-1".into(), Some(Flaw::Echo))]
    );

    let elsewhere = Outgoing { thread: "other/site#1".into(), ..on_issue("Done.") };
    assert!(matches!(polling.send(&elsewhere).await, Err(Unsent::Refused(_))));
}

#[tokio::test]
async fn a_comment_calls_nobody_and_holds_no_html() {
    let (github, polling, _) = start();
    let cases = [
        ("@all, &#64;all and me@a.test", "@\u{200b}all, \\&#64;all and me@a.test"),
        (
            "<img src=x> \\<b> \\\\<b> ![a](https://a.test/@b)",
            "\\<img src=x> \\<b> \\\\\\<b> \\![a](https://a.test/%40b)",
        ),
        ("`@a <b>` <https://a.test>\n```\n@a <b>\n```", "`@a <b>` <https://a.test>\n```\n@a <b>\n```"),
        ("<!-- majlis:other -->", "\\<!-- majlis:other -->"),
    ];
    for (text, expected) in cases {
        polling.send(&on_issue(text)).await.unwrap();
        let (_, posted) = github.repository().posted.pop().unwrap();
        assert_eq!(posted["body"], format!("<!-- majlis:reply-1 -->\n\n{expected}"));
    }
}

#[tokio::test]
async fn a_pull_request_is_one_commit_on_a_new_branch() {
    let (github, polling, _) = start();
    let request = |repository: &str, path: &str| PullRequest {
        repository: repository.into(),
        title: "Fix it".into(),
        body: "For @owner".into(),
        files: vec![(path.into(), Some(vec![0, 255])), ("old.txt".into(), None)],
    };
    assert_has(&polling.open_pull_request(&request("other/site", "a")).await.unwrap_err(), "is not among");
    assert_has(&polling.open_pull_request(&request(REPOSITORY, "../a")).await.unwrap_err(), "is not a path");
    let (thread, _, page) = polling.open_pull_request(&request(REPOSITORY, "run.sh")).await.unwrap();
    assert_eq!((&*thread, &*page), ("acme/site#8", "https://github.test/acme/site/pull/8"));

    let posted = github.repository().posted.clone();
    let branch = posted[4].1["head"].as_str().unwrap();
    let body = format!("<!-- majlis:{branch} -->\n\nFor @\u{200b}owner");
    let expected = json!([
        ["git/blobs", { "content": "AP8=", "encoding": "base64" }],
        ["git/trees", { "base_tree": "old-tree", "tree": [
            { "path": "run.sh", "mode": "100755", "type": "blob", "sha": "new-blob" },
            { "path": "old.txt", "mode": "100644", "type": "blob", "sha": null },
        ] }],
        ["git/commits", { "message": "Fix it", "tree": "new-tree", "parents": ["old-commit"] }],
        ["git/refs", { "ref": format!("refs/heads/{branch}"), "sha": "new-commit" }],
        ["pulls", { "title": "Fix it", "body": body, "head": branch, "base": "trunk" }],
    ]);
    assert_eq!(json!(posted), expected);
}
