//! Opening the desk from the server's window. The browser is given a link with a ticket, which
//! the page exchanges for the teacher's key.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::{ConnectInfo, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::time::Instant;

use super::bearer;
use crate::players::keys::Key;
use crate::transport::web::Site;
use crate::transport::web::address::{host_of, ip_of};
use crate::transport::web::socket::is_same_origin;

/// Long enough for a school's computer to start its browser.
const TICKET_LASTS: Duration = Duration::from_secs(120);

/// Each works once, and only for the account that runs the server.
#[derive(Clone)]
pub struct Tickets {
    /// The web port, as this computer reaches it.
    address: SocketAddr,
    unused: Arc<Mutex<Vec<(Key, Instant)>>>,
}

impl Tickets {
    pub fn new(mut bound: SocketAddr) -> Tickets {
        if bound.ip().is_unspecified() {
            bound.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        Tickets { address: bound, unused: Arc::default() }
    }

    /// The desk's address on this computer, which asks for the key.
    pub fn plain_link(&self) -> String {
        format!("http://{}/desk", self.address)
    }

    pub fn new_link(&self) -> String {
        let ticket = Key::random();
        self.unused().push((ticket, Instant::now()));
        format!("{}#ticket={ticket}", self.plain_link())
    }

    fn unused(&self) -> MutexGuard<'_, Vec<(Key, Instant)>> {
        let mut unused = self.unused.lock().unwrap_or_else(PoisonError::into_inner);
        unused.retain(|(_, issued_at)| issued_at.elapsed() < TICKET_LASTS);
        unused
    }

    fn has(&self, text: &str) -> bool {
        self.unused().iter().any(|(ticket, _)| ticket.is_written_as(text))
    }

    fn spend(&self, text: &str) -> bool {
        let mut unused = self.unused();
        let place = unused.iter().position(|(ticket, _)| ticket.is_written_as(text));
        place.map(|place| unused.remove(place)).is_some()
    }

    /// A site that points its own name at this computer still comes under that name.
    fn is_own_page(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        let host = headers.get(header::HOST).and_then(|it| ip_of(host_of(it.to_str().ok()?)?));
        (peer.is_loopback() || peer == self.address.ip())
            && host == Some(self.address.ip())
            && is_same_origin(headers)
    }
}

/// Somebody else's attempt leaves the ticket for the teacher.
pub async fn enter(
    State(site): State<Site>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
) -> Response {
    let (tickets, ticket) = (&site.tickets, bearer(&headers).unwrap_or_default());
    let peer = SocketAddr::new(peer.ip().to_canonical(), peer.port());
    if tickets.is_own_page(peer.ip(), &headers)
        && tickets.has(ticket)
        && is_our_account(peer, site.web_port).await
        && tickets.spend(ticket)
    {
        return site.teacher_key.to_string().into_response();
    }
    (StatusCode::FORBIDDEN, "Press Enter in the server's window to open the desk.\n")
        .into_response()
}

/// No other account sees the link here. macOS hands it to the browser in a message, and Windows
/// shows a program's arguments only to its own user and to administrators.
#[cfg(any(windows, target_os = "macos"))]
async fn is_our_account(_: SocketAddr, _: u16) -> bool {
    true
}

/// Every account can read the link among the browser's arguments, so the kernel is asked whose
/// socket has brought it.
#[cfg(not(any(windows, target_os = "macos")))]
async fn is_our_account(peer: SocketAddr, web_port: u16) -> bool {
    let look_up = move || {
        let tables = ["/proc/net/tcp", "/proc/net/tcp6"].map(std::fs::read_to_string);
        let sockets: String = tables.into_iter().flatten().collect();
        owner_of(&sockets, peer, web_port) == Some(rustix::process::geteuid().as_raw())
    };
    tokio::task::spawn_blocking(look_up).await.unwrap_or(false)
}

/// The user of the one open socket from `peer` to `port`. A closing socket is listed as root's.
#[cfg(not(any(windows, target_os = "macos")))]
fn owner_of(sockets: &str, peer: SocketAddr, port: u16) -> Option<u32> {
    const ESTABLISHED: &str = "01";
    let address = |text: &str| {
        let (ip, port) = text.split_once(':')?;
        let word = |at: usize| u32::from_str_radix(ip.get(at..at + 8)?, 16).ok();
        let bytes: Vec<u8> = (0..).step_by(8).map_while(word).flat_map(u32::to_ne_bytes).collect();
        let four = <[u8; 4]>::try_from(&*bytes).map(IpAddr::from);
        let ip = four.or(<[u8; 16]>::try_from(&*bytes).map(IpAddr::from)).ok()?;
        Some(SocketAddr::new(ip.to_canonical(), u16::from_str_radix(port, 16).ok()?))
    };
    let mut found = sockets.lines().filter_map(|line| {
        let [_, from, to, state, _, _, _, user, ..] =
            line.split_whitespace().collect::<Vec<_>>()[..]
        else {
            return None;
        };
        (address(from)? == peer && address(to)?.port() == port).then_some((state, user))
    });
    let (state, user) = found.next()?;
    user.parse().ok().filter(|_| state == ESTABLISHED && found.next().is_none())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_ticket_works_once_and_not_for_long() {
        let tickets = Tickets::new("[::]:7778".parse().unwrap());
        let [first, second] =
            [(); 2].map(|()| tickets.new_link().replace("http://127.0.0.1:7778/desk#ticket=", ""));
        assert_eq!([tickets.spend(&first), tickets.spend(&first)], [true, false]);
        assert!(tickets.has(&second));
        tokio::time::advance(TICKET_LASTS).await;
        assert!(!tickets.spend(&second));
    }

    #[cfg(all(target_os = "linux", target_endian = "little"))]
    #[test]
    fn a_socket_belongs_to_the_user_that_the_kernel_lists() {
        let sockets = "\
  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode
   0: 0100007F:1E62 0100007F:9C41 01 00000000:00000000 00:00000000 00000000  1000        0 11
   1: 0100007F:9C41 0100007F:1E62 01 00000000:00000000 00:00000000 00000000  1001        0 12
   2: 0100007F:9C42 0100007F:1E62 05 00000000:00000000 03:00001000 00000000     0        0 0
   3: 0100007F:9C43 0100007F:0050 01 00000000:00000000 00:00000000 00000000  1000        0 13
   0: 0000000000000000FFFF00000100007F:9C44 0000000000000000FFFF00000100007F:1E62 01 00000000:00000000 00:00000000 00000000  1002        0 14";
        let owners = [40001, 40002, 40003, 40004]
            .map(|port| owner_of(sockets, (Ipv4Addr::LOCALHOST, port).into(), 7778));
        assert_eq!(owners, [Some(1001), None, None, Some(1002)]);
    }
}
