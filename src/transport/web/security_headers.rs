//! What the browser is told that each response may do.

use axum::http::{HeaderMap, HeaderName, HeaderValue, Uri, header};
use axum::response::Response;

use super::host::host_of;

/// Only the server's own files run, and the browser refuses to turn any string into markup.
const PAGE: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'; connect-src 'self'";

/// The frame whose workers run pupils' code. It has no origin, so none of the page's storage is
/// its own, and it may load nothing at all, not even from this server.
const SANDBOX: &str = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval'; \
    worker-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'; \
    sandbox allow-scripts";

const ON_EVERY_RESPONSE: [(HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

pub async fn secure(uri: Uri, request: HeaderMap, mut response: Response) -> Response {
    let (policy, framing) = match uri.path() {
        "/sandbox" => (SANDBOX.to_owned(), "SAMEORIGIN"),
        // The sandbox is the only response that lets itself be framed.
        "/bots" => (format!("{PAGE}{}; frame-src 'self'", sockets(&request)), "DENY"),
        _ => (format!("{PAGE}{}", sockets(&request)), "DENY"),
    };
    let policy = HeaderValue::try_from(policy).unwrap_or(HeaderValue::from_static(PAGE));
    let headers = response.headers_mut();
    headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    headers.insert(header::X_FRAME_OPTIONS, HeaderValue::from_static(framing));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    for (name, value) in ON_EVERY_RESPONSE {
        headers.insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Some versions of Safari do not count a WebSocket as 'self'. A policy cannot name an IPv6
/// address, and behind a proxy the port may not be known.
fn sockets(request: &HeaderMap) -> String {
    let host = request.get(header::HOST).and_then(|it| host_of(it.to_str().ok()?));
    let host = host.filter(|host| !host.starts_with('['));
    host.map(|it| format!(" ws://{it}:* wss://{it}:*")).unwrap_or_default()
}
