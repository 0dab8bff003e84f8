//! Reading past telnet's Synch, which is a command with an urgent byte in it.

use std::io::{self, Read};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::net::tcp::ReadHalf;

use super::decoder::IAC;

/// The system ends a read just before an urgent byte. Tokio takes a short read to mean that nothing
/// is left, so the line behind a Synch would wait for the line after it.
pub fn past_synchs(stream: &mut TcpStream) -> impl AsyncRead + AsyncWrite + Unpin {
    let (half, writer) = stream.split();
    tokio::io::join(Reader { half, is_in_command: false }, writer)
}

struct Reader<'a> {
    half: ReadHalf<'a>,
    is_in_command: bool,
}

impl AsyncRead for Reader<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let read_anyway =
            || (&*SockRef::from(self.half.as_ref())).read(buffer.initialize_unfilled());
        match self.is_in_command.then(read_anyway) {
            Some(Ok(count)) => buffer.advance(count),
            Some(Err(error)) if error.kind() != io::ErrorKind::WouldBlock => {
                return Poll::Ready(Err(error));
            }
            _ => ready!(Pin::new(&mut self.half).poll_read(context, buffer))?,
        }
        self.is_in_command = buffer.filled().last() == Some(&IAC);
        Poll::Ready(Ok(()))
    }
}
