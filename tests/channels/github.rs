use hmac::{Hmac, KeyInit, Mac};

use super::servers::*;
use super::*;

const SIGNING: &str = "signing-secret";

fn start(more: &str) -> (Desk, GithubServer) {
    let (desk, github) = (Desk::new(), GithubServer::start());
    let (url, folder) = (&github.server.url, desk.folder());
    let settings = format!("code github {REPOSITORY} --api-url {url} --workspace {folder} {more}");
    add_source(&desk, &settings, &format!("{GITHUB_TOKEN}\n{SIGNING}"));
    assert_has(&test_source(&desk, "code"), "majlis-bot");
    (desk, github)
}

fn deliver(served: &Served, secret: &str, comment: Value) -> u16 {
    let body =
        json!({ "action": "created", "repository": { "full_name": REPOSITORY }, "comment": comment }).to_string();
    let mac = Hmac::<sha2::Sha256>::new_from_slice(secret.as_bytes()).unwrap().chain_update(&body);
    let signature = hex::encode(mac.finalize().into_bytes());
    let headers = format!("X-GitHub-Event: issue_comment\r\nX-Hub-Signature-256: sha256={signature}\r\n");
    http(&served.address, "POST /hooks/code", &headers, &body).unwrap().0
}

/// Waits for a post to this path, and gives its body.
fn posted(github: &GithubServer, path: &str) -> Value {
    let find = || github.repository().posted.iter().find(|(to, _)| to == path).map(|(_, body)| body.clone());
    wait_until(&format!("there is a post to {path}"), || find().is_some());
    find().unwrap()
}

#[test]
fn polling_finds_a_mention_and_it_gets_a_comment() {
    let ((desk, github), model) = (start("--allow owner --policy explicit"), answering("Ask @omar."));
    for (id, login, text) in [(1, "stranger", "@majlis-bot hi"), (2, "owner", "Hm."), (3, "owner", "@majlis-bot who?")]
    {
        github.repository().add("issues/comments", github_comment(id, 7, login, text));
    }
    let _served = desk.serve(&model, &[]);
    assert_has(posted(&github, "issues/7/comments")["body"].as_str().unwrap(), "Ask @\u{200b}omar.");
    assert_eq!(desk.fates(), "sender_not_allowed not_addressed routed");
}

#[test]
fn f50_a_signed_webhook_gets_a_comment_which_starts_nothing_when_it_comes_back() {
    let ((desk, github), model) = (start("--webhook --allow *"), answering("Seen."));
    let (served, comment) = (desk.serve(&model, &[]), github_comment(1, 7, "owner", "Look."));
    assert_eq!(["wrong", SIGNING, SIGNING].map(|secret| deliver(&served, secret, comment.clone())), [401, 202, 202]);
    let own = github_comment(2, 7, "majlis-bot", posted(&github, "issues/7/comments")["body"].as_str().unwrap());
    assert_eq!(deliver(&served, SIGNING, own), 202);
    assert_eq!(desk.fates(), "routed echo");
}

#[test]
fn a_worker_opens_a_pull_request_only_with_consent_and_then_follows_it() {
    let opening = json!({ "repository": REPOSITORY, "title": "Mend it", "body": "Why.", "files": ["fix.txt"] });
    let model = Model::routing(
        |news| Vec::from_iter(news.contains("@majlis-bot").then(|| job("Mend it.", &[]))),
        move |request| match request.results().len() {
            0 => calls([write("fix.txt", "mended")]),
            1 => calls([("open_pull_request", opening.clone())]),
            _ => says(&format!("Result: {}", request.last_result())),
        },
    );
    let (desk, github) = start("--webhook --allow owner");
    let served = desk.serve(&model, &[]);
    deliver(&served, SIGNING, github_comment(1, 7, "owner", "@majlis-bot mend it"));
    model.router_hears("Result: ");
    assert_has(&desk.always(&["jobs"])[0]["answer"].to_string(), "--allow pull-requests");
    assert_eq!(github.repository().posted, []);
    served.end("TERM");

    let served = desk.serve(&model, &["--allow", "pull-requests"]);
    deliver(&served, SIGNING, github_comment(2, 7, "owner", "@majlis-bot again"));
    model.router_hears("Opened https://github.test/acme/site/pull/8");
    assert_eq!([&posted(&github, "git/blobs")["content"], &posted(&github, "pulls")["title"]], ["bWVuZGVk", "Mend it"]);
    deliver(&served, SIGNING, github_comment(3, 8, "owner", "One more thing."));
    assert_eq!(desk.fates(), "routed routed passed_through");
}
