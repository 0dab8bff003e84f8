//! Drives one session over a stream of bytes.

use std::future::poll_fn;
use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::BytesMut;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::timeout;
use tokio_util::codec::Decoder;

use super::WORDING;
use super::decoder::{Foreign, LineDecoder, MAX_LINE, Received};
use crate::server::Session;
use crate::wire::{ErrorCode, Flushed, Msg, Outbox};

/// How long a closing connection may take to read its last lines.
const LAST_WORDS: Duration = Duration::from_secs(10);
const READ_AT_ONCE: usize = 2048;

/// What differs between transports.
#[derive(Clone, Copy, Default)]
pub struct StreamOptions {
    /// Where to send a browser that came to the wrong port.
    pub web_port: Option<u16>,
    /// The end of input is a goodbye, and not a lost connection.
    pub quits_at_end: bool,
    pub rewrite: Option<fn(String) -> String>,
}

/// Returns when the session is over and all its lines are written, or can no longer be.
pub async fn converse<S: AsyncRead + AsyncWrite + Unpin>(
    stream: &mut S,
    mut session: Session,
    options: StreamOptions,
) {
    let mut input = Input::default();
    loop {
        match poll_fn(|context| input.poll_next(context, stream, session.outbox())).await {
            Ok(Some(received)) => take(received, &mut session, options),
            Ok(None) => break,
            Err(_) => return,
        }
        // A client that sends ahead goes behind the others, and behind the next look at the sockets.
        if !input.unread.is_empty() {
            tokio::task::yield_now().await;
        }
    }
    if options.quits_at_end {
        session.receive("QUIT");
    }
    session.end();
    let drained = poll_fn(|context| match session.outbox().flush(context, stream) {
        Ok(_) if !session.outbox().is_empty() => Poll::Pending,
        _ => Poll::Ready(()),
    });
    // Boxed, so that the timer takes no room in the thousands of tasks that are not closing.
    let _ = Box::pin(timeout(LAST_WORDS, drained)).await;
}

fn take(received: Received, session: &mut Session, options: StreamOptions) {
    match received {
        Received::Line(line) => session.receive(&options.rewrite.unwrap_or(|line| line)(line)),
        Received::Quit => session.receive("QUIT"),
        Received::Answer(bytes) => session.outbox().write(|page| page.verbatim(&bytes)),
        Received::TooLong => {
            session.refuse(
                ErrorCode::LineTooLong.because(WORDING.msg("too-long").with("most", MAX_LINE)),
            );
        }
        Received::Unfinished => {
            session.refuse(ErrorCode::UnfinishedLine.because(WORDING.msg("unfinished")))
        }
        Received::Foreign(foreign) => {
            session
                .refuse(ErrorCode::UnknownCommand.because(advice_for(foreign, options.web_port)));
            session.outbox().close();
        }
    }
}

/// How to connect instead, for a client that speaks something else.
pub fn advice_for(foreign: Foreign, web_port: Option<u16>) -> Msg {
    match (foreign, web_port) {
        (Foreign::Utf16, _) => WORDING.msg("utf-16"),
        (Foreign::Http | Foreign::Tls, Some(port)) => {
            WORDING.msg("use-web-port").with("port", u32::from(port))
        }
        (Foreign::Http | Foreign::Tls | Foreign::Ssh, _) => WORDING.msg("use-netcat"),
    }
}

#[derive(Default)]
struct Input {
    decoder: LineDecoder,
    unread: BytesMut,
    has_ended: bool,
}

impl Input {
    /// Sends what is waiting, and gives the next thing received once the session can take it.
    /// None when the input has ended or the server is closing the connection.
    fn poll_next<S: AsyncRead + AsyncWrite + Unpin>(
        &mut self,
        context: &mut Context<'_>,
        stream: &mut S,
        outbox: &Outbox,
    ) -> Poll<io::Result<Option<Received>>> {
        match outbox.flush(context, stream)? {
            Flushed::Close => return Poll::Ready(Ok(None)),
            Flushed::Wait => return Poll::Pending,
            Flushed::TakeInput => {}
        }
        while !self.has_ended {
            let received = self.decoder.decode(&mut self.unread)?;
            if self.unread.is_empty() {
                // An idle connection holds no buffer.
                self.unread = BytesMut::new();
            }
            if received.is_some() {
                return Poll::Ready(Ok(received));
            }
            let mut space = [MaybeUninit::uninit(); READ_AT_ONCE];
            let mut chunk = ReadBuf::uninit(&mut space);
            ready!(Pin::new(&mut *stream).poll_read(context, &mut chunk))?;
            self.has_ended = chunk.filled().is_empty();
            self.unread.extend_from_slice(chunk.filled());
        }
        Poll::Ready(self.decoder.decode_eof(&mut self.unread))
    }
}
