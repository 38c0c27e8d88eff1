use super::servers::*;
use super::*;

#[test]
fn a_signed_mail_gets_a_reply_in_its_thread_over_tls_and_an_unsigned_one_costs_no_tokens() {
    let (desk, mail, model) = (Desk::new(), MailServers::start(), answering("Revenue is **up**."));
    let servers = format!("--imap tls://localhost:{} --smtp starttls://localhost:{}", mail.imaps, mail.smtp);
    add_source(&desk, &format!("mail email {MAILBOX} {servers} --allow {OWNER}"), MAIL_PASSWORD);
    let certificate = mail.certificate().display().to_string();
    let variables = [("MAJLIS_DNS", mail.dns.address.as_str()), ("SSL_CERT_FILE", &certificate)];
    let tested = Outcome::of(desk.command(&["sources", "test", "mail"]).envs(variables));
    assert_has(&tested.out, "Both servers take the password");
    let _served = desk.serve_with(&model, &[], &variables);
    wait_for_connection(&desk);

    mail.deliver(&letter("1@home.test", "", "Forged."));
    wait_for_fates(&desk, "unauthenticated");
    assert!(model.posts().is_empty());

    mail.deliver(&mail.signed(&letter("1@home.test", "", "How was Q3?"), "home.test"));
    let [sent] = mail.replies(1).try_into().unwrap();
    let headers =
        ["To: owner@home.test", "Subject: Re: Figures", "In-Reply-To: <1@home.test>", "References: <1@home.test>"];
    headers.iter().for_each(|header| assert_has(&sent, header));
    assert_has(&sent, "Revenue is <strong>up</strong>.");
    assert!(!model.router_hears("How was Q3?").raw.contains("Forged."));
}
