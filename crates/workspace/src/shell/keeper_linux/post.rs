//! One byte and some open files, from one process to another.

use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags,
};

const SPACE: usize = rustix::cmsg_space!(ScmRights(8));

pub(super) fn send(socket: impl AsFd, byte: u8, files: &[BorrowedFd]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); SPACE];
    let mut enclosed = SendAncillaryBuffer::new(&mut space);
    if !enclosed.push(SendAncillaryMessage::ScmRights(files)) {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    let send = || rustix::net::sendmsg(&socket, &[IoSlice::new(&[byte])], &mut enclosed, SendFlags::NOSIGNAL);
    Ok(rustix::io::retry_on_intr(send).map(drop)?)
}

/// Nothing once the other end has closed. Nothing, too, if any file was lost on the way, since one may be a
/// part of the sandbox.
pub(super) fn receive(socket: impl AsFd) -> Option<(u8, Vec<OwnedFd>)> {
    let (mut space, mut byte) = ([MaybeUninit::uninit(); SPACE], [0]);
    let mut enclosed = RecvAncillaryBuffer::new(&mut space);
    let got = rustix::net::recvmsg(socket, &mut [IoSliceMut::new(&mut byte)], &mut enclosed, RecvFlags::CMSG_CLOEXEC);
    got.ok().filter(|got| got.bytes == 1 && !got.flags.contains(rustix::net::ReturnFlags::CTRUNC))?;
    let files = enclosed.drain().filter_map(|message| match message {
        RecvAncillaryMessage::ScmRights(files) => Some(files),
        _ => None,
    });
    Some((byte[0], files.flatten().collect()))
}
