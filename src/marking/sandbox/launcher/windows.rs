//! Starts a program on Windows, where nothing confines it.

use std::io;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use anyhow::Result;

use crate::marking::sandbox::ending::Ending;
use crate::marking::sandbox::launch::{Launch, Streams};

pub struct Launcher(Option<Child>);

impl Launcher {
    pub fn new(_most_memory: u64) -> io::Result<Launcher> {
        Ok(Launcher(None))
    }

    pub fn group(&self) -> u32 {
        self.0.as_ref().map_or(0, Child::id)
    }

    pub fn start(
        &mut self,
        launch: &Launch,
        scratch: &Path,
        streams: &Streams,
    ) -> Result<Result<u32, Ending>> {
        let mut command = Command::new(&launch.program);
        command.args(&launch.arguments).current_dir(scratch).env_clear();
        // Windows' own libraries do not load without it.
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        command.env("TEMP", scratch).env("TMP", scratch).envs(launch.environment.iter().cloned());
        command.stdin(streams.input.try_clone()?).stdout(streams.output.try_clone()?);
        command.stderr(streams.errors.try_clone()?);
        Ok(match command.spawn() {
            Ok(child) => Ok(self.0.insert(child).id()),
            Err(error) => Err(Ending::NeverStarted(error.to_string())),
        })
    }

    pub fn ending(&mut self) -> Option<Ending> {
        self.0.as_mut()?.try_wait().ok()?.map(Ending::from)
    }

    pub fn end_program(mut self) -> Option<Launcher> {
        if self.ending().is_none() {
            kill_all(self.group());
        }
        if let Some(mut program) = self.0.take() {
            let _ = program.kill();
            let _ = program.wait();
        }
        Some(self)
    }
}

pub fn kill_all(program: u32) {
    if program != 0 {
        let mut taskkill = Command::new("taskkill");
        taskkill.args(["/T", "/F", "/PID", &program.to_string()]);
        let _ = taskkill.stdout(Stdio::null()).stderr(Stdio::null()).status();
    }
}
