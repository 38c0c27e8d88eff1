//! Debian's Dovecot and Exim around one temporary folder, with a DNS server for the key that mail is signed with.

use std::fs;
use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::chown;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;

use super::Dns;

pub const MAILBOX: &str = "assistant@mail.test";
pub const OWNER: &str = "owner@home.test";
pub const MAIL_PASSWORD: &str = "correct-horse";

pub struct MailServers {
    pub imap: u16,
    pub imaps: u16,
    pub smtp: u16,
    pub dns: Dns,
    servers: Vec<Child>,
    folder: TempDir,
}

/// From the owner to the assistant. `more` holds further headers, each ending its line.
pub fn letter(id: &str, more: &str, body: &str) -> String {
    let head = format!("From: Owner <{OWNER}>\nTo: {MAILBOX}\nSubject: Figures\nMessage-ID: <{id}>\n{more}");
    format!("{head}\n{body}\n").replace('\n', "\r\n")
}

impl MailServers {
    pub fn start() -> Self {
        Self::start_with("")
    }

    pub fn start_with(dovecot_settings: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        // Neither server handles mail as root.
        let who = if output(Command::new("id").arg("-u"), "") == "0\n" { vec!["nobody"] } else { Vec::new() };
        let id = |flag| output(Command::new("id").arg(flag).args(&who), "").trim().to_owned();
        let (user, group) = (id("-u").parse().unwrap(), id("-g").parse().unwrap());
        chown(folder.path(), Some(user), Some(group)).unwrap();
        let command = |line: &str| {
            let mut words = line.split(' ');
            let mut command = Command::new(words.next().unwrap());
            command.args(words).uid(user).gid(group).current_dir(folder.path()).stdin(Stdio::null());
            // Dovecot would otherwise ask DNS for it.
            command.env("DOVECOT_HOSTDOMAIN", "mail.test");
            command
        };

        let certificate = "-subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
        let request =
            format!("openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem {certificate}");
        output(&mut command(&request), "");
        output(&mut command("openssl rsa -in key.pem -traditional -out dkim.pem"), "");
        let public = output(&mut command("openssl rsa -in key.pem -pubout"), "");
        let dns = Dns::start(format!(
            "v=DKIM1; p={}",
            String::from_iter(public.lines().filter(|line| !line.starts_with('-')))
        ));

        let free = [(); 3].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let [imap, imaps, smtp] = free.map(|listener| listener.local_addr().unwrap().port());
        let values = [
            ("@FOLDER@", folder.path().display().to_string()),
            ("@USER@", id("-un")),
            ("@GROUP@", id("-gn")),
            ("@PASSWORD@", MAIL_PASSWORD.into()),
            ("@IMAP@", imap.to_string()),
            ("@IMAPS@", imaps.to_string()),
            ("@SMTP@", smtp.to_string()),
        ];
        let fill = |text: &str| values.iter().fold(text.to_owned(), |text, (name, value)| text.replace(name, value));
        fs::write(at("dovecot.conf"), fill(include_str!("dovecot.conf")) + dovecot_settings).unwrap();
        fs::write(at("exim.conf"), fill(include_str!("exim.conf"))).unwrap();
        // Should the test die, they still end.
        let start = |line, settings| {
            command(line).arg(at(settings)).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
        };
        let servers = vec![
            start("timeout 900 /usr/sbin/dovecot -F -c", "dovecot.conf"),
            start("timeout 900 /usr/sbin/exim4 -bdf -C", "exim.conf"),
        ];

        let mut mail = Self { imap, imaps, smtp, dns, servers, folder };
        while [imap, smtp].iter().any(|port| TcpStream::connect(("127.0.0.1", *port)).is_err()) {
            let are_running = mail.servers.iter_mut().all(|server| server.try_wait().unwrap().is_none());
            assert!(are_running, "Dovecot or Exim did not start; scripts/test installs them");
            std::thread::sleep(Duration::from_millis(20));
        }
        mail
    }

    /// Both servers show it, for the name `localhost`.
    pub fn certificate(&self) -> PathBuf {
        self.folder.path().join("certificate.pem")
    }

    /// `options` are the domain, and then any of DKIM's tags `a`, `h`, `l` and `s`.
    pub fn signed(&self, mail: &str, options: &str) -> String {
        output(post().arg("sign").arg(self.folder.path().join("dkim.pem")).args(options.split(' ')), mail)
    }

    /// Returns once it is in the assistant's mailbox.
    pub fn deliver(&self, mail: &str) {
        let before = self.files_of("assistant").len();
        output(post().args(["submit", &self.smtp.to_string(), MAIL_PASSWORD]), mail);
        crate::support::wait_until("the mail is delivered", || self.files_of("assistant").len() > before);
    }

    pub fn maildir(&self, name: &str) -> PathBuf {
        self.folder.path().join("mail").join(name)
    }

    pub fn files_of(&self, name: &str) -> Vec<PathBuf> {
        let list = |part| fs::read_dir(self.maildir(name).join(part)).into_iter().flatten().flatten();
        list("new").chain(list("cur")).map(|entry| entry.path()).collect()
    }

    /// Waits until the owner has that many.
    pub fn replies(&self, count: usize) -> Vec<String> {
        crate::support::wait_until("the replies are delivered", || self.files_of("owner").len() >= count);
        self.files_of("owner").iter().map(|file| fs::read_to_string(file).unwrap()).collect()
    }
}

impl Drop for MailServers {
    fn drop(&mut self) {
        for server in &mut self.servers {
            // Asked politely, Dovecot ends its own children.
            let _ = Command::new("kill").arg(server.id().to_string()).status();
            let _ = server.wait();
        }
        if std::thread::panicking() {
            for log in ["dovecot.log", "exim-main.log", "exim-panic.log"] {
                eprintln!("{log}:\n{}", fs::read_to_string(self.folder.path().join(log)).unwrap_or_default());
            }
        }
    }
}

fn post() -> Command {
    let mut python = Command::new("/usr/bin/python3");
    python.args(["-c", include_str!("post.py")]);
    python
}

fn output(command: &mut Command, input: &str) -> String {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}
