//! Sends a browser that opened the game port on to the page.
//!
//! A browser shows nothing of a reply that begins with the greeting, so the greeting waits a
//! moment for the client's first bytes.

use std::net::SocketAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use bytes::BytesMut;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};
use tokio_util::codec::Decoder;

use super::host::host_of;
use super::responses::plain_response;
use crate::players::rate::{Allowance, SILENT_WAITS};
use crate::transport::decoder::{Foreign, LineDecoder, Received};
use crate::transport::stream::advice_for;
use crate::wire::Lang;

/// Chromium connects a little ahead of its request. Only a silent client waits this long.
const FIRST_BYTES_WITHIN: Duration = Duration::from_millis(100);
/// Enough for the request line and `Host`, which browsers send next.
const PEEK: usize = 512;

/// Whether the client opened with an HTTP request, which has then been answered. `waits` rations
/// the waits that come to nothing, so that bots that connect one after another do not each pay.
pub async fn redirect_browser(
    stream: &mut TcpStream,
    waits: &Mutex<Allowance>,
    web_port: Option<u16>,
    lang: Lang,
) -> bool {
    let waits = || waits.lock().unwrap_or_else(PoisonError::into_inner);
    if waits().check(Instant::now(), &SILENT_WAITS).is_err() {
        return false;
    }
    let first_bytes = timeout(FIRST_BYTES_WITHIN, http_request(stream)).await;
    if first_bytes.is_err() {
        let _ = waits().spend(Instant::now(), &SILENT_WAITS);
    }
    let Ok(Some(request)) = first_bytes else { return false };
    let words = advice_for(Foreign::Http, web_port).in_lang(lang);
    let response = match web_port.and_then(|port| page_address(stream, &request, port)) {
        Some(page) => plain_response("302 Found", &format!("Location: http://{page}/"), &words),
        None => plain_response("400 Bad Request", "Cache-Control: no-store", &words),
    };
    let _ = stream.write_all(response.as_bytes()).await;
    true
}

/// The start of the input, left unread, if it is an HTTP request.
async fn http_request(stream: &TcpStream) -> Option<String> {
    stream.readable().await.ok()?;
    let mut start = vec![0; PEEK];
    let length = stream.peek(&mut start).await.ok()?;
    let start = &start[..length];
    let first = LineDecoder::default().decode(&mut BytesMut::from(start)).ok()??;
    matches!(first, Received::Foreign(Foreign::Http)).then(|| String::from_utf8_lossy(start).into())
}

fn page_address(stream: &TcpStream, request: &str, port: u16) -> Option<String> {
    // The last line may have been cut short.
    let (whole_lines, _) = request.rsplit_once('\n')?;
    let mut headers = whole_lines.lines().filter_map(|line| line.split_once(':'));
    let asked = headers.find(|(name, _)| name.eq_ignore_ascii_case("host"));
    match asked.and_then(|(_, authority)| host_of(authority.trim())) {
        Some(host) => Some(format!("{host}:{port}")),
        None => {
            Some(SocketAddr::new(stream.local_addr().ok()?.ip().to_canonical(), port).to_string())
        }
    }
}
