//! The address to give out. A request's `Host` is anyone's text, so it is checked before any use.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::{HeaderMap, header};

use super::Site;

const LONGEST_NAME: usize = 253;

pub struct Address {
    /// As `nc` and the bots take it.
    pub host: String,
    pub page: String,
}

impl Address {
    /// The name by which the request came, since that one is known to work. On the server's own
    /// machine it is no use to the class, who get the address of the console's banner.
    pub fn for_the_class(site: &Site, headers: &HeaderMap) -> Address {
        let asked = headers.get(header::HOST).and_then(|value| value.to_str().ok());
        match asked.zip(asked.and_then(host_of)).filter(|(_, host)| !is_this_machine(host)) {
            Some((authority, host)) => {
                let is_secure = headers.get("x-forwarded-proto").is_some_and(|it| it == "https");
                let scheme = if is_secure { "https" } else { "http" };
                Address { host: bare(host).to_owned(), page: format!("{scheme}://{authority}") }
            }
            None => {
                let ip = site.game_address.ip();
                let page = format!("http://{}", SocketAddr::new(ip, site.web_port));
                Address { host: ip.to_string(), page }
            }
        }
    }
}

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
fn bare(host: &str) -> &str {
    host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(host)
}

pub fn ip_of(host: &str) -> Option<IpAddr> {
    bare(host).parse().ok()
}

pub fn is_this_machine(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost")
        || ip_of(host).is_some_and(|ip| ip.is_loopback() || ip.is_unspecified())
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
