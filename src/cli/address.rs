//! The address to write on the blackboard, found by listing interfaces and never by dialling out.

use std::net::{IpAddr, Ipv4Addr};

/// Containers, virtual machines and VPNs, which the class cannot reach.
const VIRTUAL: &[&str] = &[
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tailscale",
    "wg",
];

/// The addresses that reach a listener on `bound`, the likeliest first. There is always one.
pub fn for_the_class(bound: IpAddr) -> Vec<IpAddr> {
    if !bound.is_unspecified() {
        return vec![bound];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    rank(interfaces.iter().filter(|it| it.is_oper_up()).map(|it| (it.name.as_str(), it.ip())))
}

fn rank<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>) -> Vec<IpAddr> {
    let usable = interfaces.filter_map(|(name, address)| match address {
        IpAddr::V4(address) if !address.is_loopback() => {
            let is_virtual = VIRTUAL.iter().any(|start| name.to_lowercase().starts_with(start));
            Some((is_virtual, address.is_link_local(), !address.is_private(), address))
        }
        _ => None,
    });
    let mut usable: Vec<_> = usable.collect();
    usable.sort_by_key(|&(is_virtual, is_unconfigured, is_public, _)| {
        (is_virtual, is_unconfigured, is_public)
    });
    let addresses: Vec<IpAddr> = usable.into_iter().map(|(.., address)| address.into()).collect();
    if addresses.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { addresses }
}

#[cfg(test)]
mod tests {
    use super::rank;

    #[test]
    fn the_classroom_network_comes_before_virtual_ones() {
        let first = |interfaces: &[(&str, &str)]| {
            rank(interfaces.iter().map(|(name, address)| (*name, address.parse().unwrap())))[0]
                .to_string()
        };
        let laptop = [
            ("lo", "127.0.0.1"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("en1", "169.254.3.4"),
            ("Wi-Fi", "192.168.1.20"),
        ];
        assert_eq!(first(&laptop), "192.168.1.20");
        assert_eq!(first(&[("lo", "127.0.0.1"), ("lo", "::1")]), "127.0.0.1");
    }
}
