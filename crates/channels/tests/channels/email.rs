use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{fs, thread};

use mail_parser::MessageParser;

use crate::servers::*;
use crate::support::*;

fn mailbox_at(mail: &MailServers, imap: String, smtp: String, password: &str) -> Arc<dyn Channel> {
    let link = SourceLink::Email { address: MAILBOX.into(), user: None, imap, smtp };
    open_with_dns(&link, &secret(password), Some(&mail.dns.address)).unwrap()
}

fn mailbox(mail: &MailServers) -> Arc<dyn Channel> {
    mailbox_at(mail, local(mail.imap), local(mail.smtp), MAIL_PASSWORD)
}

fn local(port: u16) -> String {
    format!("127.0.0.1:{port}")
}

fn owners(message_id: &str) -> String {
    format!("{OWNER} {message_id}")
}

fn deliver_signed(mail: &MailServers, letter: &str) {
    mail.deliver(&mail.signed(letter, "home.test"));
}

/// Passes bytes on to a port, or swallows them while `is_dead`.
fn cable(port: u16, is_dead: &Arc<AtomicBool>) -> String {
    let (listener, is_dead) = (TcpListener::bind("127.0.0.1:0").unwrap(), is_dead.clone());
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let far = TcpStream::connect(local(port)).unwrap();
            for (mut from, mut to) in [(near.try_clone().unwrap(), far.try_clone().unwrap()), (far, near)] {
                let (is_dead, mut bytes) = (is_dead.clone(), [0; 4096]);
                thread::spawn(move || {
                    while let Ok(length @ 1..) = from.read(&mut bytes) {
                        let _ = to.write_all(&bytes[..if is_dead.load(SeqCst) { 0 } else { length }]);
                    }
                });
            }
        }
    });
    address
}

#[tokio::test]
async fn a_signed_mail_is_answered_in_its_thread_and_left_unread() {
    let (mail, tray) = (MailServers::start(), Tray::new());
    let mailbox = mailbox(&mail);
    deliver_signed(&mail, &letter("old@home.test", "", "History"));
    let _listening = tray.listen(&mailbox).await;
    let first = letter("1@home.test", "Reply-To: other@elsewhere.test\n", "Send Q3.");
    deliver_signed(&mail, &first.replace("Figures", "RE: re: =?utf-8?B?2KPYsdmC2KfZhQ==?="));
    let [event] = tray.next().await;
    assert_eq!(
        (&event.id, &*event.sender, event.is_addressed, event.flaw),
        (&owners("1@home.test"), OWNER, true, None)
    );
    assert_eq!(event.text, "RE: re: أرقام\n\nSend Q3.");

    let answer = reply(&event, "**Here** <img src=x> ![chart](https://a.test/c.png) [run](javascript:x)");
    let ids = mailbox.send(&answer).await.unwrap();
    assert_eq!(mailbox.send(&Outgoing { is_retry: true, ..answer }).await.unwrap(), ids);
    let (_, id) = ids[0].split_once(' ').unwrap();
    for raw in mail.replies(2) {
        let sent = MessageParser::default().parse(&raw).unwrap();
        let header = |name| sent.header_raw(name).unwrap().trim();
        assert_eq!((sent.message_id(), sent.subject()), (Some(id), Some("Re: أرقام")));
        let headers = ["To", "In-Reply-To", "References", "Auto-Submitted"].map(header);
        assert_eq!(headers, [OWNER, "<1@home.test>", "<1@home.test>", "auto-replied"]);
        assert_has(&sent.body_text(0).unwrap(), "**Here**");
        let html = "<p><strong>Here</strong> &lt;img src=x&gt; <a href=\"https://a.test/c.png\">chart</a> run</p>";
        assert_has(&sent.body_html(0).unwrap(), html);
    }

    let citing = letter("2@home.test", &format!("In-Reply-To: <{id}>\nReferences: <1@home.test> <{id}>\n"), "Thanks");
    deliver_signed(&mail, &citing);
    deliver_signed(&mail, &citing.replace(OWNER, "other@home.test").replace("To: assistant", "Cc: assistant"));
    let [thanks, other] = tray.next().await;
    assert_eq!((&thanks.thread, thanks.answers.as_ref()), (&event.thread, ids.first()));
    assert!(
        other.id != thanks.id && other.answers != thanks.answers && other.thread != event.thread && !other.is_addressed
    );
    assert!(mail.files_of("assistant").iter().all(|file| !file.to_string_lossy().contains(":2,S")));
}

#[tokio::test]
async fn only_an_aligned_signature_over_the_whole_mail_proves_its_sender() {
    let (mail, tray) = (MailServers::start(), Tray::new());
    let _listening = tray.listen(&mailbox(&mail)).await;
    let plain = letter("1@home.test", "", "Pay 10.");
    let signed = mail.signed(&plain, "home.test h=from:to:subject:message-id");
    let forgeries = [
        (
            "a header that vouches",
            format!("Authentication-Results: mail.test; dkim=pass header.d=home.test\r\n{plain}"),
        ),
        ("another domain", mail.signed(&plain, "elsewhere.test")),
        ("a domain that only ends alike", mail.signed(&plain, "me.test")),
        ("a domain below", mail.signed(&plain, "customer.home.test")),
        ("no such key", mail.signed(&plain, "home.test s=lost")),
        ("SHA-1", mail.signed(&plain, "home.test a=rsa-sha1")),
        ("a length", mail.signed(&plain, "home.test l=yes") + "Pay 1000.\r\n"),
        ("another body", signed.replace("Pay 10.", "Pay 1000.")),
        ("another author", signed.replace(OWNER, "boss@home.test")),
        ("a second From", format!("From: boss@home.test\r\n{signed}")),
        ("a second subject", format!("Subject: Pay 1000\r\n{signed}")),
        ("two authors", mail.signed(&plain.replace("Owner <", "boss@home.test, <"), "home.test")),
    ];
    for (what, forgery) in forgeries {
        mail.deliver(&forgery);
        let [event] = tray.next().await;
        assert_eq!((event.flaw, &*event.reply_to), (Some(Flaw::Unauthenticated), ""), "{what}");
        assert_ne!(event.id, owners("1@home.test"));
    }

    mail.deliver(&mail.signed(&signed, "elsewhere.test"));
    deliver_signed(&mail, &plain.replace(OWNER, "Owner@Sales.Home.test"));
    let bare = mail.signed(&plain, "home.test h=from");
    mail.deliver(&bare);
    mail.deliver(&bare.replace("Figures", "Pay 1000").replace("<1@", "<2@"));
    let [genuine, below, bare, replayed] = tray.next().await;
    assert_eq!((genuine.flaw, below.flaw, &*below.sender), (None, None, "owner@sales.home.test"));
    assert_eq!((&*replayed.text, replayed.is_addressed, replayed.id), ("Pay 10.", false, bare.id));
}

#[tokio::test]
async fn automatic_broken_and_huge_mail_is_flagged_and_blocks_nothing() {
    let (mail, tray) = (MailServers::start(), Tray::new());
    let _listening = tray.listen(&mailbox(&mail)).await;
    for header in ["Auto-Submitted: auto-replied", "List-Id: <a.test>", "Content-Type: multipart/report; boundary=b"] {
        deliver_signed(&mail, &letter("1@home.test", &format!("{header}\n"), "Away"));
        assert_eq!(tray.next::<1>().await[0].flaw, Some(Flaw::Automatic), "{header}");
    }

    let huge = letter("2@home.test", "", &format!("{}\n", "x".repeat(999)).repeat(40_000));
    let headers = letter("2@home.test", &"A: b\n".repeat(100_000), "");
    for (name, bytes) in [
        ("broken", &b"\xff\xfe\0 no header"[..]),
        ("empty", b""),
        ("huge", huge.as_bytes()),
        ("headers", headers.as_bytes()),
    ] {
        fs::write(mail.maildir("assistant").join("tmp").join(name), bytes).unwrap();
        fs::rename(mail.maildir("assistant").join("tmp").join(name), mail.maildir("assistant").join("new").join(name))
            .unwrap();
        let [event] = tray.next().await;
        assert_eq!(
            (event.flaw, event.text.contains("too large")),
            (Some(Flaw::Unauthenticated), matches!(name, "huge" | "headers"))
        );
    }

    let parts = "--b\nContent-Type: text/html; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\n\
                 <p>Caf=E9 <b>now</b></p><script>x</script>\n--b\nContent-Type: application/pdf\n\
                 Content-Disposition: attachment; filename=q3.pdf\n\n%PDF\n--b--";
    deliver_signed(
        &mail,
        &letter("3@home.test", "Auto-Submitted: no\nContent-Type: multipart/mixed; boundary=b\n", parts),
    );
    let [event] = tray.next().await;
    assert_eq!((event.flaw, &*event.text), (None, "Figures\n\nCafé **now**\n\n[Attached, not read: q3.pdf]"));

    // As Apple Mail writes it, with one boundary that begins another.
    let parts = "Preamble\n--b\nContent-Transfer-Encoding: base64\n\nUGxhaW4=\n--b \nContent-Type: multipart/mixed; boundary=b2\n\n\
                 --b2\nContent-Type: text/html\n\nRich\n--b2\nContent-Type: image/png; name=a.png\n\nPNG\n--b2--\n--b--\nEnd";
    deliver_signed(&mail, &letter("4@home.test", "Content-Type: multipart/alternative; boundary=b\n", parts));
    assert_eq!(tray.next::<1>().await[0].text, "Figures\n\nPlain\n\n[Attached, not read: a.png]");
}

#[tokio::test]
async fn endless_nesting_overflows_no_stack_and_large_attachments_are_all_named() {
    let (mail, tray) = (MailServers::start(), Tray::new());
    let _listening = tray.listen(&mailbox(&mail)).await;
    let forwarded = "Content-Type:message/global\n\n".repeat(100_000);
    let encoded = "Content-Type: message/rfc822\nContent-Transfer-Encoding: quoted-printable\n";
    let photo = |name| format!("--b\nContent-Type: image/png; name={name}\n\n{}", "AAAA\n".repeat(300_000));
    let photos = format!("--b\n\nLook\n{}{}--b--", photo("a.png"), photo("b.png"));
    let parts = String::from_iter((0..5000).map(|n| format!("Content-Type: multipart/mixed; boundary={n}\n\n--{n}\n")));
    let mails = [
        (parts.as_str(), "", "[The rest is too long to be read.]"),
        (forwarded.as_str(), "", "Figures"),
        (encoded, &forwarded, "Figures"),
        ("Content-Type: text/html\n", &("<div>\n".repeat(70_000) + "Deep"), "Deep"),
        (
            "Content-Type: multipart/mixed; boundary=b\n",
            &photos,
            "Look\n\n[Attached, not read: a.png]\n[Attached, not read: b.png]",
        ),
    ];
    for (header, body, expected) in mails {
        deliver_signed(&mail, &letter("1@home.test", header, body));
        let [event] = tray.next().await;
        assert_eq!(event.flaw, None);
        assert_has(&event.text, expected);
    }
}

#[tokio::test]
async fn a_mail_waits_while_dns_fails_and_those_after_it_do_not() {
    let (mail, tray) = (MailServers::start(), Tray::new());
    let listening = tray.listen(&mailbox(&mail)).await;
    mail.dns.fail(true);
    deliver_signed(&mail, &letter("1@home.test", "", "Signed"));
    mail.deliver(&letter("2@home.test", "", "Unsigned"));
    assert_eq!(tray.next::<1>().await[0].flaw, Some(Flaw::Unauthenticated));

    drop(listening);
    mail.dns.fail(false);
    let _listening = tray.listen(&mailbox(&mail)).await;
    let [event] = tray.next().await;
    assert_eq!((event.id, event.flaw), (owners("1@home.test"), None));
}

#[tokio::test]
async fn nothing_is_lost_to_a_failed_store_or_a_mailbox_that_is_numbered_anew() {
    let (mail, tray) = (MailServers::start(), Tray::new());
    mail.deliver(&letter("old@home.test", "", "History"));
    let old = fs::File::options().write(true).open(&mail.files_of("assistant")[0]).unwrap();
    old.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000)).unwrap();
    let listening = tray.listen(&mailbox(&mail)).await;
    tray.is_full.store(true, SeqCst);
    deliver_signed(&mail, &letter("1@home.test", "", "New"));
    assert_eq!(listening.failure().await, "the disk is full");

    tray.is_full.store(false, SeqCst);
    let stored = tray.cursor().await.unwrap().unwrap();
    let mut renumbered: Value = serde_json::from_str(&stored).unwrap();
    (renumbered[1]["validity"], renumbered[1]["next_uid"]) = (json!(1), json!(500));
    for cursor in [stored, renumbered.to_string()] {
        *tray.cursor.lock().unwrap() = Some(cursor);
        let _listening = tray.listen(&mailbox(&mail)).await;
        assert_eq!(tray.next::<1>().await[0].id, owners("1@home.test"));
    }
}

#[tokio::test]
async fn a_server_without_idle_is_polled() {
    let (mail, tray) = (MailServers::start_with("imap_capability = IMAP4rev1\n"), Tray::new());
    let _listening = tray.listen(&mailbox(&mail)).await;
    deliver_signed(&mail, &letter("1@home.test", "", "Hello"));
    skip(30).await;
    tray.next::<1>().await;
}

#[tokio::test]
async fn f53_a_dead_connection_fails_and_what_waited_comes_afterwards() {
    let (mail, tray, is_dead) = (MailServers::start(), Tray::new(), Arc::default());
    let mailbox = mailbox_at(&mail, cable(mail.imap, &is_dead), local(mail.smtp), MAIL_PASSWORD);
    let listening = tray.listen(&mailbox).await;
    deliver_signed(&mail, &letter("1@home.test", "", "Before"));
    tray.next::<1>().await;
    is_dead.store(true, SeqCst);
    deliver_signed(&mail, &letter("2@home.test", "", "Anyone?"));
    assert_eq!(listening.failure_within_the_hour().await, "the IMAP server has gone silent");

    is_dead.store(false, SeqCst);
    let _listening = tray.listen(&mailbox).await;
    assert_eq!(tray.next::<1>().await[0].id, owners("2@home.test"));
}

#[tokio::test]
async fn smtp_says_whether_to_try_again() {
    let (mail, tray) = (MailServers::start(), Tray::new());
    let mailbox = mailbox(&mail);
    let _listening = tray.listen(&mailbox).await;
    for author in ["busy@home.test", "gone@home.test"] {
        deliver_signed(&mail, &letter("1@home.test", "", "Hello").replace(OWNER, author));
    }
    mail.deliver(&letter("2@home.test", "", "Unsigned"));
    let [busy, gone, unsigned] = tray.next().await;
    assert!(matches!(mailbox.send(&reply(&busy, "Hi")).await, Err(Unsent::Later(why, _)) if why.contains("451")));
    assert!(matches!(mailbox.send(&reply(&gone, "Hi")).await, Err(Unsent::Refused(why)) if why.contains("550")));
    assert!(matches!(mailbox.send(&reply(&unsigned, "Hi")).await, Err(Unsent::Refused(_))));
}

#[tokio::test]
async fn the_test_names_a_wrong_password_and_trusts_no_unknown_certificate() {
    let mail = MailServers::start();
    assert_eq!(mailbox(&mail).test().await.unwrap(), "Both servers take the password, and the inbox holds 0 messages.");
    let cases = [
        (local(mail.imap), local(mail.smtp), "wrong", "refused the user name or password"),
        (format!("tls://localhost:{}", mail.imaps), local(mail.smtp), MAIL_PASSWORD, "certificate"),
        (format!("starttls://localhost:{}", mail.imap), local(mail.smtp), MAIL_PASSWORD, "certificate"),
        (local(mail.imap), format!("starttls://localhost:{}", mail.smtp), MAIL_PASSWORD, "certificate"),
    ];
    for (imap, smtp, password, cause) in cases {
        assert_has(&mailbox_at(&mail, imap, smtp, password).test().await.unwrap_err(), cause);
    }
}
