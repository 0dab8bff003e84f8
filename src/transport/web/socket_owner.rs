//! Whether a connection from this computer was made by the account that runs the server.

use std::net::SocketAddr;

#[cfg(target_os = "linux")]
use procfs::net::{TcpNetEntry, TcpState, tcp, tcp6};

/// On Linux every account can read a ticket among the browser's arguments, so the kernel is asked
/// whose socket has brought it.
#[cfg(target_os = "linux")]
pub async fn is_our_account(peer: SocketAddr, web_port: u16) -> bool {
    let look_up = move || {
        let sockets = Vec::from_iter([tcp(), tcp6()].into_iter().flatten().flatten());
        owner_of(&sockets, peer, web_port) == Some(rustix::process::geteuid().as_raw())
    };
    tokio::task::spawn_blocking(look_up).await.unwrap_or(false)
}

/// macOS hands a link to the browser in a message, and Windows shows a program's arguments only to
/// its own user and to administrators. So there no other account can have the ticket.
#[cfg(not(target_os = "linux"))]
pub async fn is_our_account(_: SocketAddr, _: u16) -> bool {
    cfg!(any(windows, target_os = "macos"))
}

/// The user of the one open socket from `peer` to `port`. A closing socket is listed as root's.
#[cfg(target_os = "linux")]
fn owner_of(sockets: &[TcpNetEntry], peer: SocketAddr, port: u16) -> Option<u32> {
    let mut found = sockets.iter().filter(|socket| {
        let from = socket.local_address;
        SocketAddr::new(from.ip().to_canonical(), from.port()) == peer
            && socket.remote_address.port() == port
    });
    let socket = found.next()?;
    (socket.state == TcpState::Established && found.next().is_none()).then_some(socket.uid)
}

#[cfg(all(test, target_os = "linux", target_endian = "little"))]
mod tests {
    use std::net::Ipv4Addr;

    use procfs::FromReadSI;
    use procfs::net::TcpNetEntries;

    use super::*;

    #[test]
    fn a_socket_belongs_to_the_user_that_the_kernel_lists() {
        let sockets = "\
  sl  local_address rem_address   st tx_queue rx_queue tr tm->when retrnsmt   uid  timeout inode
   0: 0100007F:1E62 0100007F:9C41 01 00000000:00000000 00:00000000 00000000  1000        0 11
   1: 0100007F:9C41 0100007F:1E62 01 00000000:00000000 00:00000000 00000000  1001        0 12
   2: 0100007F:9C42 0100007F:1E62 05 00000000:00000000 03:00001000 00000000     0        0 0
   3: 0100007F:9C43 0100007F:0050 01 00000000:00000000 00:00000000 00000000  1000        0 13
   0: 0000000000000000FFFF00000100007F:9C44 0000000000000000FFFF00000100007F:1E62 01 00000000:00000000 00:00000000 00000000  1002        0 14";
        let TcpNetEntries(sockets) =
            TcpNetEntries::from_read(sockets.as_bytes(), procfs::current_system_info()).unwrap();
        let owners = [40001, 40002, 40003, 40004]
            .map(|port| owner_of(&sockets, (Ipv4Addr::LOCALHOST, port).into(), 7778));
        assert_eq!(owners, [Some(1001), None, None, Some(1002)]);
    }
}
