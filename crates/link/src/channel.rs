//! Whole messages, encrypted and in order. A frame that is altered, repeated or left out ends the channel.

use std::sync::Arc;

use snow::{Builder, HandshakeState, StatelessTransportState};

use crate::Identity;
use crate::socket::{self, Frames, LARGEST_FRAME, Outlet, Socket};

const PATTERN: &str = "Noise_IK_25519_ChaChaPoly_BLAKE2b";
/// It holds the format's version, so two versions never get past the handshake.
const PROLOGUE: &[u8] = b"majlis link 1";
const TAG: usize = 16;

/// The first byte of a frame's plain text.
const LAST: u8 = 0;
const MORE: u8 = 1;
const PULSE: u8 = 2;

pub(crate) struct Channel {
    pub reader: Reader,
    pub writer: Writer,
    /// The other end's public key, which it has proved only once a message of its has been read.
    pub other: String,
}

pub(crate) struct Reader {
    frames: Frames,
    noise: Arc<StatelessTransportState>,
    nonce: u64,
}

pub(crate) struct Writer {
    outlet: Outlet,
    noise: Arc<StatelessTransportState>,
    nonce: u64,
}

pub(crate) fn builder<'a>() -> Result<Builder<'a>, snow::Error> {
    Builder::new(PATTERN.parse()?).prologue(PROLOGUE)
}

impl Channel {
    pub async fn initiate(mut socket: Socket, own: &Identity, host: &str) -> Option<Self> {
        let (private, host) = (hex::decode(&own.private).ok()?, hex::decode(host).ok()?);
        let noise = builder().and_then(|noise| noise.local_private_key(&private)?.remote_public_key(&host));
        let mut noise = noise.ok()?.build_initiator().ok()?;
        speak(&mut noise, &mut socket).await?;
        listen(&mut noise, &mut socket).await?;
        Self::over(socket, noise)
    }

    pub async fn respond(mut socket: Socket, own: &Identity) -> Option<Self> {
        let private = hex::decode(&own.private).ok()?;
        let mut noise = builder().and_then(|noise| noise.local_private_key(&private)?.build_responder()).ok()?;
        listen(&mut noise, &mut socket).await?;
        speak(&mut noise, &mut socket).await?;
        Self::over(socket, noise)
    }

    fn over(Socket { frames, outlet }: Socket, noise: HandshakeState) -> Option<Self> {
        let other = hex::encode(noise.get_remote_static()?);
        let noise = Arc::new(noise.into_stateless_transport_mode().ok()?);
        let reader = Reader { frames, noise: noise.clone(), nonce: 0 };
        Some(Self { reader, writer: Writer { outlet, noise, nonce: 0 }, other })
    }
}

/// The handshake carries nothing, since its first message could be replayed.
async fn speak(noise: &mut HandshakeState, socket: &mut Socket) -> Option<()> {
    let mut frame = [0; 128];
    let length = noise.write_message(&[], &mut frame).ok()?;
    socket::send(&mut socket.outlet, frame[..length].to_vec()).await
}

async fn listen(noise: &mut HandshakeState, socket: &mut Socket) -> Option<()> {
    noise.read_message(&socket::next(&mut socket.frames).await?, &mut []).ok().map(drop)
}

impl Reader {
    /// Nothing once the channel has ended, which a message over `limit` bytes also does.
    pub async fn read(&mut self, limit: usize) -> Option<Vec<u8>> {
        let mut message = Vec::new();
        loop {
            let frame = socket::next(&mut self.frames).await?;
            let mut plain = vec![0; frame.len()];
            let length = self.noise.read_message(self.nonce, &frame, &mut plain).ok()?;
            self.nonce += 1;
            match plain[..length].split_first()? {
                (&PULSE, _) => {}
                (_, piece) if message.len() + piece.len() > limit => return None,
                (&MORE, piece) => message.extend(piece),
                (_, piece) => {
                    message.extend(piece);
                    return Some(message);
                }
            }
        }
    }
}

impl Writer {
    pub async fn write(&mut self, message: &[u8]) -> Option<()> {
        let mut pieces = message.chunks(LARGEST_FRAME - TAG - 1).peekable();
        while let Some(piece) = pieces.next() {
            self.frame(if pieces.peek().is_some() { MORE } else { LAST }, piece).await?;
        }
        Some(())
    }

    pub async fn pulse(&mut self) -> Option<()> {
        self.frame(PULSE, &[]).await
    }

    async fn frame(&mut self, mark: u8, piece: &[u8]) -> Option<()> {
        let mut frame = vec![0; 1 + piece.len() + TAG];
        self.noise.write_message(self.nonce, &[&[mark], piece].concat(), &mut frame).ok()?;
        self.nonce += 1;
        socket::send(&mut self.outlet, frame).await
    }
}
