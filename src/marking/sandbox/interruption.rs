//! Leaves nothing running and nothing on the disk when recess is told to stop.

use std::io;
use std::sync::Weak;

use super::{Shared, kill_all, lock, scratch};

pub(super) fn guard(shared: Weak<Shared>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let told_to_stop = {
        let _inside = runtime.enter();
        listen()?
    };
    std::thread::Builder::new().spawn(move || {
        let status = runtime.block_on(told_to_stop);
        let Some(shared) = shared.upgrade() else { std::process::exit(status) };
        // The lock is never given back, so that no thread takes these deaths for pupils' crashes.
        let running = lock(&shared.running);
        for run in running.iter() {
            kill_all(run.group);
        }
        lock(&shared.idle_keepers).clear();
        scratch::remove(&shared.folder);
        std::process::exit(status)
    })?;
    Ok(())
}

/// Gives the exit status that a shell would report for the signal.
#[cfg(unix)]
fn listen() -> io::Result<impl Future<Output = i32> + use<>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let is_under_nohup = is_ignored(libc::SIGHUP);
    let mut hangup = signal(SignalKind::hangup())?;
    Ok(async move {
        128 + tokio::select! {
            _ = interrupt.recv() => libc::SIGINT,
            _ = terminate.recv() => libc::SIGTERM,
            _ = hangup.recv(), if !is_under_nohup => libc::SIGHUP,
        }
    })
}

/// Only Linux tells, without `unsafe`.
#[cfg(unix)]
fn is_ignored(signal: i32) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

#[cfg(windows)]
fn listen() -> io::Result<impl Future<Output = i32> + use<>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};

    let (mut interrupt, mut window_closed) = (ctrl_c()?, ctrl_close()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => 130,
            _ = window_closed.recv() => 129,
        }
    })
}
