//! A request's `Host` is anyone's text, so it is checked before any use.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::{HeaderMap, header};

const LONGEST_NAME: usize = 253;

/// `host[:port]` without its port, if the host is a plain name or an IP address.
pub fn host_of(authority: &str) -> Option<&str> {
    let host = match authority.rsplit_once(':') {
        Some((host, port)) if port.parse::<u16>().is_ok() => host,
        _ => authority,
    };
    let is_name = host.len() <= LONGEST_NAME
        && host.starts_with(|c: char| c.is_ascii_alphanumeric())
        && host.chars().all(|c| c.is_ascii_alphanumeric() || c == '.' || c == '-');
    let is_ipv6 = host.starts_with('[') && bare(host).parse::<Ipv6Addr>().is_ok();
    (is_name || is_ipv6).then_some(host)
}

/// Without the brackets of an IPv6 address.
pub fn bare(host: &str) -> &str {
    host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(host)
}

pub fn ip_of(host: &str) -> Option<IpAddr> {
    bare(host).parse().ok()
}

pub fn is_this_machine(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost")
        || ip_of(host).is_some_and(|ip| ip.is_loopback() || ip.is_unspecified())
}

/// Browsers always name the page that opens a socket. A program that names none could as well use TCP.
pub fn is_same_origin(headers: &HeaderMap) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let origin = text(header::ORIGIN).and_then(|origin| origin.split_once("://"));
    let is_own = origin.zip(text(header::HOST)).is_some_and(|((_, origin), host)| {
        // Some proxies pass on the host's name without its port.
        let without_port = origin.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
        origin.eq_ignore_ascii_case(host)
            || without_port.is_some_and(|(name, _)| name.eq_ignore_ascii_case(host))
    });
    is_own || !headers.contains_key(header::ORIGIN)
}

#[cfg(test)]
mod tests {
    use super::host_of;

    #[test]
    fn only_plain_names_and_addresses_are_hosts() {
        assert_eq!(host_of("lab-3.example:7778"), Some("lab-3.example"));
        assert_eq!(host_of("192.0.2.7"), Some("192.0.2.7"));
        assert_eq!(host_of("[2001:db8::1]:80"), Some("[2001:db8::1]"));
        assert_eq!(host_of("[2001:db8::1]"), Some("[2001:db8::1]"));
        for odd in ["", ":80", "a\"b", "a b", "a@b", "a/b", "-e", "a:b", "a:99999", "[a]", "::1"] {
            assert_eq!(host_of(odd), None, "{odd}");
        }
        assert_eq!(host_of(&"a".repeat(254)), None);
    }
}
