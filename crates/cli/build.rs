//! Links the code that every task runs side by side. The system maps a program in large pieces, and scattered among
//! the parsers and the search, that code would keep three times as much of it in memory.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=startup.ld");
    // Not every linker reads such a script, so it is given only to the one that Rust itself brings for this target.
    let has_own_linker =
        var("RUSTC_LINKER").is_ok() || var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"));
    if var("TARGET").as_deref() == Ok("x86_64-unknown-linux-gnu")
        && var("PROFILE").as_deref() == Ok("release")
        && !has_own_linker
    {
        println!("cargo::rustc-link-arg-bins=-T{}/startup.ld", var("CARGO_MANIFEST_DIR").unwrap_or_default());
    }
}
