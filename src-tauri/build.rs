#[path = "../crates/cli/linking.rs"]
mod linking;

fn main() {
    linking::link_for_a_light_start("../crates/cli/startup.ld");
    // The UI is embedded in the binary, so a new build of it needs a new binary.
    println!("cargo:rerun-if-changed=../ui/dist");
    tauri_build::build();
}
