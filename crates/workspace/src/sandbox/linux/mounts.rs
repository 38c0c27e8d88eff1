//! A view of the file system, made once for a run's commands, in which all but its own folders is read-only.

use std::ffi::{CStr, CString};
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr::null;

use tempfile::NamedTempFile;

use super::{Reach, check, in_a_child};

/// In the temporary folder: what a command sees as `/dev/shm`.
pub(super) const SHARED_MEMORY: &str = ".shm";

/// Making and tearing down a view takes far longer than a command does, and joining one takes no time.
pub(super) struct View {
    /// For a user other than root, the user namespace comes first.
    namespaces: Vec<File>,
    _blank: NamedTempFile,
}

impl View {
    pub fn new(reach: &Reach) -> io::Result<Self> {
        let mounts = Mounts::new(reach)?;
        let kinds = if mounts.id_maps.is_some() { &["user", "mnt"][..] } else { &["mnt"] };
        let open = |child| kinds.iter().map(|kind| File::open(format!("/proc/{child}/ns/{kind}"))).collect();
        Ok(Self { namespaces: in_a_child(|| mounts.make(), open)?, _blank: mounts.blank.1 })
    }

    pub fn namespaces(&self) -> io::Result<Vec<OwnedFd>> {
        self.namespaces.iter().map(|namespace| namespace.try_clone().map(Into::into)).collect()
    }
}

struct Mounts {
    writable: Vec<CString>,
    hidden: Vec<CString>,
    /// What is shown in a hidden file's place.
    blank: (CString, NamedTempFile),
    shared_memory: CString,
    /// For a user other than root: the lines that keep their ids the same in a namespace of their own.
    id_maps: Option<[CString; 2]>,
}

impl Mounts {
    fn new(reach: &Reach) -> io::Result<Self> {
        let c_path = |path: &Path| CString::new(path.as_os_str().as_bytes());
        let (blank, shared_memory) = (NamedTempFile::new()?, reach.temporary.join(SHARED_MEMORY));
        std::fs::create_dir_all(&shared_memory)?;
        // SAFETY: these take no arguments and cannot fail.
        let (user, group) = unsafe { (libc::geteuid(), libc::getegid()) };
        let id_maps = [CString::new(format!("{user} {user} 1"))?, CString::new(format!("{group} {group} 1"))?];
        Ok(Self {
            writable: reach
                .writable
                .iter()
                .chain([&reach.temporary])
                .map(|path| c_path(path))
                .collect::<Result<_, _>>()?,
            hidden: reach.hidden.iter().map(|path| c_path(path)).collect::<Result<_, _>>()?,
            blank: (c_path(blank.path())?, blank),
            shared_memory: c_path(&shared_memory)?,
            id_maps: (user != 0).then_some(id_maps),
        })
    }

    fn make(&self) -> io::Result<()> {
        // SAFETY: it takes no pointers.
        check(unsafe {
            libc::unshare(libc::CLONE_NEWNS | if self.id_maps.is_some() { libc::CLONE_NEWUSER } else { 0 })
        })?;
        if let Some([users, groups]) = &self.id_maps {
            write(c"/proc/self/setgroups", c"deny")?;
            write(c"/proc/self/uid_map", users)?;
            write(c"/proc/self/gid_map", groups)?;
        }
        mount(c"", c"/", libc::MS_REC | libc::MS_PRIVATE)?;
        self.writable.iter().try_for_each(|folder| mount(folder, folder, libc::MS_BIND | libc::MS_REC))?;
        set_read_only(c"/", true, libc::AT_RECURSIVE)?;
        for folder in &self.writable {
            // What was read-only before stays so, whether it is the folder or a drive inside it.
            let _ = set_read_only(folder, false, libc::AT_RECURSIVE).or_else(|_| set_read_only(folder, false, 0));
        }
        self.hidden.iter().try_for_each(|file| {
            mount(&self.blank.0, file, libc::MS_BIND).and_then(|()| set_read_only(file, true, 0))
        })?;
        // Python's multiprocessing needs it. Without it, only that fails.
        let _ = mount(&self.shared_memory, c"/dev/shm", libc::MS_BIND);
        Ok(())
    }
}

fn mount(source: &CStr, target: &CStr, flags: libc::c_ulong) -> io::Result<()> {
    // SAFETY: both paths end in NUL, and these flags need no type or data.
    check(unsafe { libc::mount(source.as_ptr(), target.as_ptr(), null(), flags, null()) })
}

fn set_read_only(path: &CStr, is_read_only: bool, flags: libc::c_int) -> io::Result<()> {
    let (attr_set, attr_clr) = if is_read_only { (libc::MOUNT_ATTR_RDONLY, 0) } else { (0, libc::MOUNT_ATTR_RDONLY) };
    let change = libc::mount_attr { attr_set, attr_clr, propagation: 0, userns_fd: 0 };
    // SAFETY: the path ends in NUL, and `change` is passed with its size.
    check(unsafe {
        libc::syscall(libc::SYS_mount_setattr, libc::AT_FDCWD, path.as_ptr(), flags, &change, size_of_val(&change))
    })
}

fn write(path: &CStr, text: &CStr) -> io::Result<()> {
    // SAFETY: the path ends in NUL, and the text is passed with its length.
    unsafe {
        let file = libc::open(path.as_ptr(), libc::O_WRONLY);
        check(file).and_then(|()| check(libc::write(file, text.as_ptr().cast(), text.count_bytes()) as i64))?;
        // Nothing can be made read-only while a file in it is open for writing.
        check(libc::close(file))
    }
}
