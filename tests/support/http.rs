//! A loopback HTTP server with control over every byte that it sends.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use serde_json::Value;

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    pub headers: HashMap<String, String>,
    pub raw: String,
    pub body: Value,
}

#[derive(Clone)]
pub struct Response {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    /// Each is written by itself.
    pub pieces: Vec<Vec<u8>>,
    /// After the last piece, keep the connection open until the client leaves.
    pub hangs: bool,
    /// Before each piece.
    pub pause: Duration,
}

impl Response {
    pub fn new(status: u16, content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status,
            headers: vec![("Content-Type", content_type.into())],
            pieces: vec![body.into()],
            hangs: false,
            pause: Duration::ZERO,
        }
    }

    pub fn json(status: u16, body: Value) -> Self {
        Self::new(status, "application/json", body.to_string())
    }

    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.headers.push((name, value.into()));
        self
    }

    pub fn then_hang(self) -> Self {
        Self { hangs: true, ..self }
    }

    pub fn byte_by_byte(self) -> Self {
        Self { pieces: self.pieces.concat().into_iter().map(|byte| vec![byte]).collect(), ..self }
    }
}

pub struct Server {
    pub url: String,
    seen: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    pub fn start(answer: impl Fn(&Request) -> Response + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { url: format!("http://{}", listener.local_addr().unwrap()), seen: Arc::default() };
        let (seen, answer) = (server.seen.clone(), Arc::new(answer));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (seen, answer) = (seen.clone(), answer.clone());
                thread::spawn(move || {
                    let request = read(&stream)?;
                    seen.lock().unwrap().push(request.clone());
                    write(stream, answer(&request)).ok()
                });
            }
        });
        server
    }

    pub fn seen(&self) -> Vec<Request> {
        self.seen.lock().unwrap().clone()
    }
}

fn read(stream: &TcpStream) -> Option<Request> {
    let mut reader = BufReader::new(stream);
    let mut lines = reader.by_ref().lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    let path = lines.next()?.split(' ').nth(1)?.to_owned();
    let pair = |line: String| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned()));
    let headers: HashMap<_, _> = lines.filter_map(pair).collect();
    let mut raw = vec![0; headers.get("content-length").map_or(0, |length| length.parse().unwrap())];
    reader.read_exact(&mut raw).ok()?;
    Some(Request {
        path,
        headers,
        body: serde_json::from_slice(&raw).unwrap_or_default(),
        raw: String::from_utf8_lossy(&raw).into_owned(),
    })
}

fn write(mut stream: TcpStream, response: Response) -> std::io::Result<()> {
    stream.set_nodelay(true)?;
    let headers: String = response.headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let head = format!(
        "HTTP/1.1 {} Scripted\r\n{headers}Transfer-Encoding: chunked\r\nConnection: close\r\n\r\n",
        response.status
    );
    stream.write_all(head.as_bytes())?;
    for piece in response.pieces.iter().filter(|piece| !piece.is_empty()) {
        thread::sleep(response.pause);
        stream.write_all(&[format!("{:x}\r\n", piece.len()).as_bytes(), piece, b"\r\n"].concat())?;
    }
    if response.hangs { stream.read(&mut [0]).map(drop) } else { stream.write_all(b"0\r\n\r\n") }
}
