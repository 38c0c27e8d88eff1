fn main() {
    // `include_dir` cannot tell cargo of a file that was added.
    println!("cargo:rerun-if-changed=../../skills/market");
}
