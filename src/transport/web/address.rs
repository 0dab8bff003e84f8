//! The address to give to the class.

use std::net::SocketAddr;

use axum::http::{HeaderMap, header};

use super::host::{bare, host_of, is_this_machine};
use super::site::Site;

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
