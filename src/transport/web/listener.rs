//! HTTP connections, counted against the same limits as those of the game port.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};

use super::responses::plain_response;
use crate::transport::gate::{Gate, Pass};

/// A browser keeps spare connections open for minutes, and each would hold a place.
const REQUEST_WITHIN: Duration = Duration::from_secs(5);
const LARGEST_REQUEST: usize = 32 * 1024;

pub async fn serve(listener: TcpListener, gate: Arc<Gate>, routes: Router) {
    let full = "The server is full. Try again in a minute.";
    let refusal = plain_response("503 Service Unavailable", "Retry-After: 60", full);
    let refusal = Arc::from(refusal.into_bytes());
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(REQUEST_WITHIN).max_buf_size(LARGEST_REQUEST);

    loop {
        let (stream, peer, pass) = gate.accept(&listener, &refusal).await;
        let routes = TowerToHyperService::new(routes.clone());
        let answer = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let stream = TokioIo::new(Admitted { stream, _pass: pass });
        tokio::spawn(http.serve_connection(stream, answer).with_upgrades());
    }
}

/// The pass goes with the stream, so it is still held once that has become a WebSocket.
struct Admitted {
    stream: TcpStream,
    _pass: Pass,
}

impl AsyncRead for Admitted {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Admitted {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
