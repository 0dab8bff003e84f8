//! What the pupils' slips say, each with a QR code that signs its pupil in.

use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderMap;
use qrcode::{Color, QrCode};
use serde_json::{Value, json};
use tokio::task::spawn_blocking;

use super::request::DeskRequest;
use super::state::Desk;
use crate::classes::Pupil;
use crate::players::keys::Key;
use crate::players::names::Name;
use crate::transport::web::address::Address;
use crate::transport::web::host::is_this_machine;
use crate::transport::web::refused::{Answer, unreadable};
use crate::transport::web::responses::json;

pub async fn show(
    State(desk): State<Arc<Desk>>,
    request: DeskRequest,
    headers: HeaderMap,
) -> Answer {
    let Address { host, page } = Address::for_the_class(&desk.site, &headers);
    let draw = move || {
        let slip = |Pupil { name, person, lock, .. }: &Pupil| {
            let key = lock.key(desk.site.teacher_key);
            json!({
                "full_name": person.full_name(),
                "name": name.shown(),
                "key": key,
                "qr": key.and_then(|key| squares(&link(&page, name, key))),
            })
        };
        let slips: Vec<Value> = request.class.listed().map(slip).collect();
        let (port, is_local) = (desk.site.game_address.port(), is_this_machine(&host));
        json!({ "page": page, "host": host, "port": port, "is_local": is_local, "slips": slips })
    };
    spawn_blocking(draw).await.map(json).map_err(|_| unreadable())
}

/// A browser sends nothing after the `#` to any server or proxy.
fn link(page: &str, name: &Name, key: Key) -> String {
    let escape = |byte: u8| match byte.is_ascii() {
        true => char::from(byte).to_string(),
        false => format!("%{byte:02X}"),
    };
    let name: String = name.shown().bytes().map(escape).collect();
    format!("{page}/slip#name={name}&key={key}")
}

/// Each row as 0s and 1s, for the page to draw.
fn squares(link: &str) -> Option<Vec<String>> {
    let code = QrCode::new(link).ok()?;
    let row = |row: &[Color]| row.iter().map(|square| square.select('1', '0')).collect();
    Some(code.to_colors().chunks(code.width()).map(row).collect())
}
