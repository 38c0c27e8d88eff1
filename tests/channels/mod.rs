//! A message comes in through each source, and the router's reply goes out. `crates/channels` tests the details.

mod servers;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use hmac::{Hmac, KeyInit, Mac};

use crate::support::*;
use servers::*;

/// Answers the first trigger, if it holds the question.
fn answering() -> Model {
    let route =
        |news: &str| Vec::from_iter(news.contains("What is due?").then(|| reply("t1", "**Two** bills, @owner.")));
    Model::routing(route, |_| passes())
}

/// With one source, whose kind and options are `words`.
fn desk_with(words: &str, secrets: &str) -> Desk {
    let desk = Desk::new();
    let args = Vec::from_iter(["sources", "add", "outside"].into_iter().chain(words.split(' ')));
    let mut adding = desk.command(&args).stdin(Stdio::piped()).spawn().unwrap();
    adding.stdin.take().unwrap().write_all(secrets.as_bytes()).unwrap();
    let added = Outcome::of_child(adding);
    assert_eq!(added.code, 0, "{}", added.err);
    desk
}

/// Returns once the source is connected.
fn serve(desk: &Desk, model: &Model, variables: &[(&str, &str)]) -> Served {
    let mut command =
        desk.command(&["serve", "--listen", "127.0.0.1:0", "--base-url", &model.url, "--model", "scripted"]);
    let mut child = command.envs(variables.iter().copied()).stderr(Stdio::inherit()).spawn().unwrap();
    let line = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let served = Served { address: line.rsplit('/').next().unwrap().to_owned(), child };
    wait_until("it is connected", || {
        desk.succeeds(&["sources", "list", "--json"]).json()[0]["state"]["kind"] == "connected"
    });
    served
}

#[test]
fn a_signed_mail_is_answered_over_tls_and_a_forged_one_reaches_no_model() {
    let (mail, model) = (MailServers::start(), answering());
    let servers = format!("--imap tls://localhost:{} --smtp starttls://localhost:{}", mail.imaps, mail.smtp);
    let desk = desk_with(&format!("email {MAILBOX} {servers} --allow {OWNER}"), MAIL_PASSWORD);
    let certificate = mail.certificate().display().to_string();
    let _served = serve(&desk, &model, &[("MAJLIS_DNS", &mail.dns.address), ("SSL_CERT_FILE", &certificate)]);

    mail.deliver(&mail.signed(&letter("1@home.test", "", "What is due?"), "home.test"));
    let sent = &mail.replies(1)[0];
    for part in ["Subject: Re: Figures", "In-Reply-To: <1@home.test>", "<strong>Two</strong> bills"] {
        assert_has(sent, part);
    }
    mail.deliver(&letter("2@home.test", "", "Forged").replace("Figures", "Forged"));
    wait_until("both are logged", || desk.always(&["log"]).len() == 2);
    assert_has(&desk.always(&["log"])[0].to_string(), "unauthenticated");
    assert!(model.posts().iter().all(|request| !request.raw.contains("Forged")));
}

#[test]
fn a_telegram_message_is_answered_in_its_chat() {
    let (telegram, model) = (TelegramServer::start(), answering());
    let desk = desk_with(&format!("telegram --api-url {} --allow 42", telegram.server.url), BOT_TOKEN);
    let _served = serve(&desk, &model, &[]);

    telegram.push("message", chat_message(42, 1, "What is due?"));
    wait_until("the reply is sent", || !telegram.bot().sent.is_empty());
    let sent = telegram.bot().sent[0].clone();
    assert_eq!((&sent["chat_id"], &sent["text"]), (&json!(42), &json!("<b>Two</b> bills, @owner.")));
    assert!(model.posts().iter().all(|request| !request.raw.contains(BOT_TOKEN)));
}

#[test]
fn a_polled_github_comment_is_answered_on_its_issue() {
    let (github, model) = (GithubServer::start(), answering());
    let desk = desk_with(&format!("github {REPOSITORY} --api-url {} --allow owner", github.server.url), GITHUB_TOKEN);
    github.repository().add("issues/comments", github_comment(1, 7, "owner", "@majlis-bot What is due?"));
    let _served = serve(&desk, &model, &[]);

    wait_until("the reply is posted", || !github.repository().posted.is_empty());
    let (path, posted) = github.repository().posted[0].clone();
    assert_eq!(path, "issues/7/comments");
    assert_has(posted["body"].as_str().unwrap(), "**Two** bills, @\u{200b}owner.");
}

#[test]
fn f50_a_signed_github_webhook_is_answered_and_the_answers_echo_is_not() {
    let (github, model) = (GithubServer::start(), answering());
    let words = format!("github {REPOSITORY} --webhook --api-url {} --allow *", github.server.url);
    let desk = desk_with(&words, &format!("{GITHUB_TOKEN}\nsigning-secret\n"));
    let served = serve(&desk, &model, &[]);
    let deliver = |secret: &str, comment: Value| {
        let body =
            json!({ "action": "created", "repository": { "full_name": REPOSITORY }, "comment": comment }).to_string();
        let mac = Hmac::<sha2::Sha256>::new_from_slice(secret.as_bytes()).unwrap().chain_update(&body).finalize();
        let headers = format!(
            "X-GitHub-Event: issue_comment\r\nX-Hub-Signature-256: sha256={}\r\n",
            hex::encode(mac.into_bytes())
        );
        http(&served.address, "POST /hooks/outside", &headers, &body).unwrap().0
    };

    let question = github_comment(1, 7, "owner", "What is due?");
    assert_eq!([deliver("a guess", question.clone()), deliver("signing-secret", question)], [401, 202]);
    wait_until("the reply is posted", || !github.repository().posted.is_empty());
    let (_, posted) = github.repository().posted[0].clone();
    assert_eq!(deliver("signing-secret", github_comment(2, 7, "majlis-bot", posted["body"].as_str().unwrap())), 202);
    wait_until("both are logged", || desk.always(&["log"]).len() == 2);
    assert_has(&desk.always(&["log"])[0].to_string(), "echo");
}
