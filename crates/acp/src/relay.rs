//! What a guest starts as its MCP server: it only joins its standard streams to the bridge's socket.

use std::io::{self, Read, Write};
use std::sync::Arc;

use interprocess::local_socket::{GenericFilePath, Stream, prelude::*};

pub(crate) const ROLE: &str = "--bridge";
pub(crate) const ADDRESS: &str = "MAJLIS_BRIDGE";
pub(crate) const CREDENTIAL: &str = "MAJLIS_BRIDGE_CREDENTIAL";
pub(crate) const ADMITTED: [u8; 1] = *b"+";

/// Call it first in `main`. In a process that was started as the relay, it never returns.
pub fn serve_if_relay() {
    if std::env::args_os().nth(1).is_some_and(|role| role == ROLE) {
        let Ok(stream) = knock().map(Arc::new) else {
            eprintln!("The credential was refused: it holds only for the run that it was made for.");
            std::process::exit(1);
        };
        let outward = stream.clone();
        std::thread::spawn(move || std::process::exit(io::copy(&mut io::stdin(), &mut &*outward).is_err().into()));
        // Standard output passes on each whole line.
        std::process::exit(io::copy(&mut &*stream, &mut io::stdout()).is_err().into());
    }
}

fn knock() -> io::Result<Stream> {
    let [address, credential] = [ADDRESS, CREDENTIAL].map(|name| std::env::var(name).unwrap_or_default());
    let mut stream = Stream::connect(address.to_fs_name::<GenericFilePath>()?)?;
    stream.write_all(credential.as_bytes())?;
    stream.read_exact(&mut ADMITTED.clone()).map(|()| stream)
}
