//! macOS: the command runs under `sandbox-exec`, with all denied that the profile does not allow.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use majlis_protocol::Confinement;

use super::{Leash, Reach};

const PROGRAM: &str = "/usr/bin/sandbox-exec";
const BASE: &str = r#"(version 1) (deny default)
(allow process-exec process-fork sysctl-read file-read-metadata ipc-posix-sem ipc-posix-shm)
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))"#;
const NETWORK: &str = r#"(allow system-socket) (allow network-outbound (remote ip) (literal "/private/var/run/mDNSResponder"))
(allow network-bind network-inbound (local ip))
(allow mach-lookup (global-name "com.apple.trustd.agent") (global-name "com.apple.SystemConfiguration.configd"))"#;

pub(super) fn probe() -> Confinement {
    match Path::new(PROGRAM).exists() {
        true => Confinement::Full,
        false => Confinement::None { detail: format!("{PROGRAM} is missing") },
    }
}

pub(crate) struct Sandbox(Reach);

/// The wrapper does all the confining.
pub(crate) struct Cell;

impl Sandbox {
    pub fn new(reach: Reach) -> io::Result<Self> {
        Ok(Self(reach))
    }

    /// Paths go in as parameters, so that no name can be read as part of the profile.
    pub fn wrapper(&self, leash: Leash, lent: &[PathBuf]) -> Vec<String> {
        let Reach { readable, writable, temporary, hidden } = &self.0;
        let on_workspace = if leash == Leash::ReadOnly { "allow file-read*" } else { "allow file-read* file-write*" };
        let rules: [(&str, &[PathBuf]); 5] = [
            ("allow file-read*", lent),
            ("allow file-read*", readable),
            (on_workspace, writable),
            ("allow file-read* file-write*", std::slice::from_ref(temporary)),
            ("deny file-read* file-write*", hidden),
        ];
        let mut profile = format!("{BASE}\n{}", if leash == Leash::Online { NETWORK } else { "" });
        let mut words = vec![PROGRAM.to_owned()];
        for (index, (rule, path)) in
            rules.iter().flat_map(|(rule, paths)| paths.iter().map(move |path| (rule, path))).enumerate()
        {
            profile += &format!("\n({rule} (subpath (param \"P{index}\")))");
            words.push(format!("-DP{index}={}", path.display()));
        }
        words.into_iter().chain(["-p".into(), profile, "--".into()]).collect()
    }

    pub fn cell(&self, _: Leash, _: &[PathBuf]) -> io::Result<Arc<Cell>> {
        Ok(Arc::new(Cell))
    }
}
