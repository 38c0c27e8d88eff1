//! Stands on the wire: it records what passes, and can say a part of it again.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct Tap {
    pub address: String,
    /// For each connection, what was sent and then what was answered.
    pub heard: Arc<Mutex<Vec<Vec<u8>>>>,
    /// The next thing that is sent goes twice.
    pub stutters: Arc<AtomicBool>,
}

impl Tap {
    pub fn before(server: &str) -> Self {
        let (listener, server) = (TcpListener::bind("127.0.0.1:0").unwrap(), server.to_owned());
        let tap = Self { address: listener.local_addr().unwrap().to_string(), ..Self::default() };
        let own = tap.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let Ok(server) = TcpStream::connect(&server) else { continue };
                own.pass(client.try_clone().unwrap(), server.try_clone().unwrap(), true);
                own.pass(server, client, false);
            }
        });
        tap
    }

    fn pass(&self, mut from: TcpStream, mut to: TcpStream, is_sent: bool) {
        let (tap, mut buffer) = (self.clone(), [0; 1 << 16]);
        let place = self.heard.lock().map(|mut heard| (heard.len(), heard.push(Vec::new())).0).unwrap();
        std::thread::spawn(move || {
            while let Ok(length @ 1..) = from.read(&mut buffer) {
                tap.heard.lock().unwrap()[place].extend(&buffer[..length]);
                let times = if is_sent && tap.stutters.swap(false, SeqCst) { 2 } else { 1 };
                let _ = to.write_all(&buffer[..length].repeat(times));
            }
            let _ = to.shutdown(Shutdown::Both);
        });
    }
}
