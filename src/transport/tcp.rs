//! The port that netcat and telnet connect to.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;

use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

use super::WORDING;
use super::gate::{Gate, close_gently};
use super::stream::{StreamOptions, converse};
use super::telnet_synch::past_synchs;
use super::web::browser_redirect::redirect_browser;
use crate::server::{GREETING, Profile, Server};
use crate::wire::{ErrorCode, Mode, Page, Voice};

/// Enough for a whole school that connects on the same bell.
const BACKLOG: i32 = 4096;

/// With no address it listens on all, IPv6 included where the machine has it.
pub fn listen(address: Option<IpAddr>, port: u16) -> io::Result<TcpListener> {
    let on = |address: IpAddr| {
        let address = SocketAddr::new(address, port);
        let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(false)?;
        }
        // Lets a restart have its port back at once. On Windows it would share a port in use.
        #[cfg(unix)]
        socket.set_reuse_address(true)?;
        // Half of telnet's Synch is urgent data, which would else be cut out and leave the other.
        socket.set_out_of_band_inline(true)?;
        socket.bind(&address.into())?;
        socket.listen(BACKLOG)?;
        socket.set_nonblocking(true)?;
        TcpListener::from_std(socket.into())
    };
    match address {
        Some(address) => on(address),
        None => on(Ipv6Addr::UNSPECIFIED.into()).or_else(|error| match error.kind() {
            io::ErrorKind::AddrInUse => Err(error),
            _ => on(Ipv4Addr::UNSPECIFIED.into()),
        }),
    }
}

/// Runs until it is dropped.
pub async fn serve(listener: TcpListener, gate: Arc<Gate>, server: Server, web_port: Option<u16>) {
    // No mode has been chosen yet, and this form is plain to people and programs alike.
    let mut refusal = GREETING.to_vec();
    let voice = Voice { mode: Mode::Bot, lang: server.lang(), is_ascii: true, ..Voice::default() };
    Page::new(voice, &mut refusal)
        .line(&ErrorCode::ServerFull.because(WORDING.msg("server-full")).line(voice.mode));
    let (refusal, waits) = (Arc::from(refusal), Arc::default());

    loop {
        let (mut stream, _, pass) = gate.accept(&listener, &refusal).await;
        let (host, waits) = (server.clone(), Arc::clone(&waits));
        server.spawn(async move {
            if !Box::pin(redirect_browser(&mut stream, &waits, web_port, host.lang())).await {
                let options = StreamOptions { web_port, ..StreamOptions::default() };
                converse(&mut past_synchs(&mut stream), host.connect(Profile::TERMINAL), options)
                    .await;
            }
            Box::pin(close_gently(stream)).await;
            drop(pass);
        });
    }
}
