//! What the teacher's desk needs besides the line protocol.

mod classes;
mod exports;
mod lists;
mod player;
mod pupils;
mod records;
mod request;
mod slips;
mod state;
mod teacher_key;
mod words;
mod work;

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};

use self::state::Desk;
pub use self::state::FlagWords;
use self::teacher_key::require_key;
use super::site::Site;
use crate::assessor::Copies;

pub fn routes(site: &Site, flag_words: FlagWords) -> Router<Site> {
    let desk = Arc::new(Desk {
        site: site.clone(),
        flag_words: Mutex::new(flag_words),
        wrong_keys: Mutex::default(),
        copies: Copies::default(),
    });
    exports::routes()
        .merge(classes::routes())
        .merge(player::routes())
        .merge(records::routes())
        .merge(work::routes())
        .merge(lists::routes::<pupils::Pupils>("/desk/pupils"))
        .merge(lists::routes::<words::Words>("/desk/words"))
        .route("/desk/slips", get(slips::show))
        .route_layer(from_fn_with_state(desk.clone(), require_key))
        .with_state(desk)
        .route("/desk/enter", post(teacher_key::enter))
}
