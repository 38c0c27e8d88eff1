//! A DNS server that knows one DKIM key, and gives it for every domain under the selector `mail`.

use std::net::UdpSocket;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const SERVER_FAILURE: u8 = 2;
const NO_SUCH_NAME: u8 = 3;

pub struct Dns {
    pub address: String,
    is_failing: Arc<AtomicBool>,
}

impl Dns {
    pub fn start(record: String) -> Self {
        let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
        let dns = Self { address: socket.local_addr().unwrap().to_string(), is_failing: Arc::default() };
        let is_failing = dns.is_failing.clone();
        std::thread::spawn(move || {
            let mut query = [0; 1500];
            while let Ok((length, client)) = socket.recv_from(&mut query) {
                socket.send_to(&answer(&query[..length], &record, is_failing.load(Ordering::SeqCst)), client).unwrap();
            }
        });
        dns
    }

    pub fn fail(&self, is_failing: bool) {
        self.is_failing.store(is_failing, Ordering::SeqCst);
    }
}

/// RFC 1035, section 4.1.
fn answer(query: &[u8], record: &str, is_failing: bool) -> Vec<u8> {
    let name_length = query[12..].iter().position(|byte| *byte == 0).unwrap() + 1;
    let question = &query[12..12 + name_length + 4];
    let is_known = question.to_ascii_lowercase().starts_with(b"\x04mail\x0a_domainkey");
    let code = if is_failing {
        SERVER_FAILURE
    } else if is_known {
        0
    } else {
        NO_SUCH_NAME
    };
    let mut answer = [&query[..2], &[0x85, 0x80 | code, 0, 1, 0, u8::from(code == 0), 0, 0, 0, 0], question].concat();
    if code == 0 {
        let text =
            Vec::from_iter(record.as_bytes().chunks(255).flat_map(|piece| [&[piece.len() as u8], piece].concat()));
        // The question's name, TXT, IN, and no time to live.
        answer.extend([0xc0, 12, 0, 16, 0, 1, 0, 0, 0, 0]);
        answer.extend((text.len() as u16).to_be_bytes());
        answer.extend(text);
    }
    answer
}
