//! Cargo's build script. rust-embed notices a change to a file of the page, but not a new file.

fn main() {
    println!("cargo::rerun-if-changed=src/web");
}
