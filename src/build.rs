//! Cargo's build script. rust-embed notices a change to a file that it embeds, but not a new file.

fn main() {
    println!("cargo::rerun-if-changed=src/web");
    println!("cargo::rerun-if-changed=docs");
}
