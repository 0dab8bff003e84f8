//! Accepting connections, and counting them against the limits, on every port together.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use socket2::{SockRef, TcpKeepalive};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Semaphore;

use super::WORDING;

/// Descriptors kept back for the database, the listeners, and connections being turned away.
const SPARE_DESCRIPTORS: u64 = 64;
const TURNED_AWAY_AT_ONCE: usize = 24;
/// How long input is read and dropped after the last line. Closing with input unread resets the
/// connection, and the client may lose that line.
const LINGER: Duration = Duration::from_secs(1);
/// A silent connection is probed, so that a dead one is found in about a minute and a half.
const KEEPALIVE: TcpKeepalive = TcpKeepalive::new()
    .with_time(Duration::from_secs(30))
    .with_interval(Duration::from_secs(10))
    .with_retries(6);
/// What the kernel holds for a client that is not reading.
const SEND_BUFFER: usize = 64 * 1024;

pub struct Gate {
    most: usize,
    most_from_one_address: Option<usize>,
    open: Mutex<Open>,
    turning_away: Arc<Semaphore>,
}

#[derive(Default)]
struct Open {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One connection's place, until it is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    address: IpAddr,
}

impl Gate {
    /// Raises the limit on descriptors as far as `wanted` connections need and the system allows.
    pub fn new(wanted: usize, most_from_one_address: Option<usize>) -> Arc<Gate> {
        let needed = (wanted as u64).saturating_add(SPARE_DESCRIPTORS);
        let allowed = rlimit::increase_nofile_limit(needed).unwrap_or(needed);
        let most = wanted.min(allowed.saturating_sub(SPARE_DESCRIPTORS).max(allowed / 4) as usize);
        let turning_away = Arc::new(Semaphore::new(TURNED_AWAY_AT_ONCE));
        Arc::new(Gate { most, most_from_one_address, open: Mutex::default(), turning_away })
    }

    pub fn most(&self) -> usize {
        self.most
    }

    /// The next connection that there is room for. The others are sent `refusal`.
    pub async fn accept(
        self: &Arc<Gate>,
        listener: &TcpListener,
        refusal: &Arc<[u8]>,
    ) -> (TcpStream, SocketAddr, Pass) {
        let mut is_failing = false;
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => match self.admit(peer.ip()) {
                    Some(pass) => return (tune(stream), peer, pass),
                    None => self.turn_away(stream, refusal.clone()),
                },
                // Out of descriptors, most likely. The connection waits in the kernel meanwhile.
                Err(error) => {
                    if !std::mem::replace(&mut is_failing, true) {
                        tracing::warn!("{}: {error}", WORDING.msg("log-no-accept").for_window());
                    }
                    tokio::time::sleep(Duration::from_millis(20)).await;
                }
            }
        }
    }

    fn admit(self: &Arc<Gate>, address: IpAddr) -> Option<Pass> {
        let mut open = self.open();
        let from_there = open.by_address.get(&address).copied().unwrap_or(0);
        if open.total >= self.most
            || self.most_from_one_address.is_some_and(|most| from_there >= most)
        {
            return None;
        }
        open.total += 1;
        open.by_address.insert(address, from_there + 1);
        Some(Pass { gate: self.clone(), address })
    }

    fn turn_away(&self, stream: TcpStream, refusal: Arc<[u8]>) {
        // A new socket's buffer is empty, so this does not block.
        let _ = SockRef::from(&stream).send(&refusal);
        if let Ok(permit) = self.turning_away.clone().try_acquire_owned() {
            tokio::spawn(async move {
                close_gently(stream).await;
                drop(permit);
            });
        }
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.gate.open();
        open.total -= 1;
        if let Some(others @ 1..) = open.by_address.remove(&self.address).map(|count| count - 1) {
            open.by_address.insert(self.address, others);
        }
    }
}

/// A connection still works without any of these, so failures are ignored.
fn tune(stream: TcpStream) -> TcpStream {
    let socket = SockRef::from(&stream);
    let _ = socket.set_tcp_nodelay(true);
    let _ = socket.set_tcp_keepalive(&KEEPALIVE);
    let _ = socket.set_send_buffer_size(SEND_BUFFER);
    // Keepalive is silent while data is unacknowledged, which otherwise lasts a quarter of an hour.
    #[cfg(target_os = "linux")]
    let _ = socket.set_tcp_user_timeout(Some(Duration::from_secs(90)));
    stream
}

pub async fn close_gently(mut stream: TcpStream) {
    let drain = async {
        let mut ignored = vec![0; 4096];
        stream.shutdown().await?;
        while stream.read(&mut ignored).await? > 0 {}
        std::io::Result::Ok(())
    };
    let _ = tokio::time::timeout(LINGER, drain).await;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_accepted_connection_has_keepalive_and_no_delay() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _client = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let (stream, ..) = Gate::new(1, None).accept(&listener, &Arc::from([])).await;
        let socket = SockRef::from(&stream);
        assert!(socket.keepalive().unwrap() && socket.tcp_nodelay().unwrap());
    }
}
