mod linking;

use std::env::var;

fn main() {
    // Windows gives the main thread, on which a task runs, 1 MB of stack where other systems give 8.
    if var("CARGO_CFG_TARGET_ENV").as_deref() == Ok("msvc") {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }
    linking::link_for_a_light_start("startup.ld");
}
