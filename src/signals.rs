//! Being asked to stop.

use std::io;

/// Listens from now on, so that a signal during start-up is not missed. The future gives the exit
/// status that a shell would report for the signal.
#[cfg(unix)]
pub fn stop_requested() -> io::Result<impl Future<Output = i32> + use<>> {
    use tokio::signal::unix::{SignalKind, signal};

    // A file size limit would end the process. With a handler, it fails the write like a full disk.
    drop(signal(SignalKind::from_raw(libc::SIGXFSZ))?);
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    // `nohup` asks for the program to outlive its window, which a handler would undo.
    let mut hangup = (!is_under_nohup()).then(|| signal(SignalKind::hangup())).transpose()?;
    Ok(async move {
        128 + tokio::select! {
            _ = interrupt.recv() => libc::SIGINT,
            _ = terminate.recv() => libc::SIGTERM,
            Some(()) = async { hangup.as_mut()?.recv().await } => libc::SIGHUP,
        }
    })
}

#[cfg(target_os = "linux")]
fn is_under_nohup() -> bool {
    let stat = procfs::process::Process::myself().and_then(|us| us.stat());
    stat.is_ok_and(|stat| stat.sigignore >> (libc::SIGHUP - 1) & 1 == 1)
}

/// Only Linux tells which signals are ignored. But `nohup` always takes the output away from the
/// terminal.
#[cfg(all(unix, not(target_os = "linux")))]
fn is_under_nohup() -> bool {
    !io::IsTerminal::is_terminal(&io::stdout())
}

#[cfg(windows)]
pub fn stop_requested() -> io::Result<impl Future<Output = i32> + use<>> {
    use tokio::signal::windows::{ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut window_closed) = (ctrl_c()?, ctrl_close()?);
    let mut shutdown = ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => 130,
            _ = window_closed.recv() => 129,
            _ = shutdown.recv() => 143,
        }
    })
}
