//! Debian's PostgreSQL, in a temporary folder.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use super::{Outcome, signal, wait_until};

const NOBODY: u32 = 65534;

pub struct Postgres {
    pub url: String,
    server: Child,
    folder: TempDir,
}

fn program(name: &str, folder: &TempDir) -> Command {
    let versions = std::fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let found = versions.map(|version| version.path().join("bin").join(name)).filter(|path| path.exists()).max();
    let (mut command, owner) = (Command::new(found.unwrap_or(name.into())), folder.path().metadata().unwrap());
    command.uid(owner.uid()).gid(owner.gid()).current_dir(folder.path()).stdin(Stdio::null());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn launch(folder: &TempDir, url: &str) -> Child {
    let (mut server, port) = (program("postgres", folder), url.rsplit([':', '/']).nth(1).unwrap());
    let server =
        server.args(["-D", "data", "-h", "127.0.0.1", "-k", "", "-p", port]).stderr(Stdio::null()).spawn().unwrap();
    wait_until("PostgreSQL is ready", || Outcome::of(program("pg_isready", folder).args(["-d", url])).code == 0);
    server
}

impl Postgres {
    pub fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        // It does not run as root.
        if folder.path().metadata().unwrap().uid() == 0 {
            chown(folder.path(), Some(NOBODY), Some(NOBODY)).unwrap();
        }
        let made =
            Outcome::of(program("initdb", &folder).args("-D data -U majlis -A trust -E UTF8 --no-sync".split(' ')));
        assert_eq!(made.code, 0, "{}", made.err);
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let url = format!("postgres://majlis@127.0.0.1:{port}/postgres");
        Self { server: launch(&folder, &url), url, folder }
    }

    /// Longer than a server's life.
    pub fn go_away_for_a_while(&mut self) {
        signal(&self.server, "INT");
        self.server.wait().unwrap();
        std::thread::sleep(std::time::Duration::from_secs(7));
        self.server = launch(&self.folder, &self.url);
    }

    /// Its rows, a line each.
    pub fn ask(&self, sql: &str) -> String {
        let asked = Outcome::of(program("psql", &self.folder).args(["-XAtc", sql, &self.url]));
        assert_eq!(asked.code, 0, "{}", asked.err);
        asked.out.trim().into()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        signal(&self.server, "QUIT");
        let _ = self.server.wait();
    }
}
