//! Keeps the parsers and the search from costing memory in a task that does not use them. Both programs link so.

use std::env::var;

/// `script` is the path of `startup.ld` from the package that is being built.
pub fn link_for_a_light_start(script: &str) {
    println!("cargo::rerun-if-changed={script}");
    let script = format!("{}/{script}", var("CARGO_MANIFEST_DIR").unwrap_or_default());
    // Not every linker takes these, so they are given only to the one that Rust itself brings for this target.
    let has_own_linker =
        var("RUSTC_LINKER").is_ok() || var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"));
    let is_native = ["HOST", "TARGET"].iter().all(|name| var(name).as_deref() == Ok("x86_64-unknown-linux-gnu"));
    if has_own_linker || !is_native || var("PROFILE").as_deref() != Ok("release") {
        return;
    }
    // The system maps a program in large pieces, so the code that every task runs is linked side by side.
    println!("cargo::rustc-link-arg-bins=-T{script}");
    // Unpacked, the relocations are over 2 MB, all read at each start.
    if loader_reads_packed_relocations() {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
}

/// glibc has done so since 2.36, and says so by defining this version.
fn loader_reads_packed_relocations() -> bool {
    let version = b"GLIBC_ABI_DT_RELR";
    let libraries = ["/lib/x86_64-linux-gnu/libc.so.6", "/lib64/libc.so.6"].map(std::fs::read);
    libraries.iter().flatten().next().is_some_and(|libc| libc.windows(version.len()).any(|bytes| bytes == version))
}
