//! Cargo's build script.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

/// The library that `recess check` loads into pupils' programs.
const SEEDER: &str = "src/check/seeder/seeder.c";

fn main() -> Result<(), Box<dyn Error>> {
    // rust-embed notices a change to a file that it embeds, but not a new file.
    println!("cargo::rerun-if-changed=src/web");
    println!("cargo::rerun-if-changed=docs");
    println!("cargo::rerun-if-changed={SEEDER}");

    let library = Path::new(&env::var("OUT_DIR")?).join("seeder.so");
    if env::var("CARGO_CFG_TARGET_OS")? != "linux" {
        return Ok(fs::write(library, "")?);
    }
    // Pupils' programs use the system's C library, even where recess itself is built with musl.
    let (host, target) = (env::var("HOST")?, env::var("TARGET")?);
    let is_native = target.replace("musl", "gnu") == host;
    let compiler =
        cc::Build::new().target(if is_native { &host } else { &target }).try_get_compiler()?;
    // Not with its usual flags, which may rename the functions that the library replaces.
    let mut command = std::process::Command::new(compiler.path());
    command.args(["-shared", "-fPIC", "-O2", "-s", "-ftls-model=initial-exec"]);
    // The C library promises that paths are not null, but pupils' programs do not.
    command.args(["-fno-delete-null-pointer-checks", SEEDER, "-ldl", "-o"]).arg(library);
    if command.status()?.success() { Ok(()) } else { Err(format!("cannot build {SEEDER}").into()) }
}
