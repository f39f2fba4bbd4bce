//! Where phones find the host. The interfaces are only read; nothing is sent.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use qrcode::{Color, QrCode};
use serde::Serialize;
use ts_rs::TS;

/// Fixed, because a browser keeps a player's token per address and port.
pub const USUAL_PORT: u16 = 7373;

/// Interfaces of containers, virtual machines and tunnels, which no phone in the room is on.
const VIRTUAL: [&str; 9] = ["docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg"];

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HostNetwork")]
pub struct Network {
    pub name: String,
    pub address: Ipv4Addr,
}

/// The likeliest first, and this computer alone last.
pub fn networks() -> Vec<Network> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut found: Vec<Network> = interfaces
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() => Some(Network { name: interface.name, address }),
            _ => None,
        })
        .collect();
    found.sort_by_key(|it| {
        (VIRTUAL.iter().any(|start| it.name.to_lowercase().starts_with(start)), !it.address.is_private())
    });
    found.push(Network { name: "Only this computer".to_owned(), address: Ipv4Addr::LOCALHOST });
    found
}

pub(crate) fn link(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(networks()[0].address.into());
    }
    format!("http://{address}/")
}

/// Row by row, with `#` for a dark module.
pub(crate) fn qr_code(link: &str) -> Vec<String> {
    let Ok(code) = QrCode::new(link) else { return Vec::new() };
    let row =
        |row: &[Color]| row.iter().map(|&module| if module == Color::Dark { '#' } else { ' ' }).collect();
    code.to_colors().chunks(code.width()).map(row).collect()
}
