//! Opening the desk from the server's window. The browser is given a link with a ticket, which
//! the page exchanges for the teacher's key.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::{HeaderMap, header};
use tokio::time::Instant;

use super::host::{host_of, ip_of, is_same_origin};
use super::socket_owner::is_our_account;
use crate::players::keys::Key;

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

    /// Whether the request may have the key. Somebody else's attempt leaves the ticket for the teacher.
    pub(super) async fn redeem(&self, ticket: &str, peer: SocketAddr, headers: &HeaderMap) -> bool {
        let peer = SocketAddr::new(peer.ip().to_canonical(), peer.port());
        self.is_own_page(peer.ip(), headers)
            && self.has(ticket)
            && is_our_account(peer, self.address.port()).await
            && self.spend(ticket)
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
}
