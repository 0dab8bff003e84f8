//! What the desk's requests share.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::assessor::Copies;
use crate::classes::{Class, ClassId};
use crate::engine::ListedWord;
use crate::players::rate::Allowance;
use crate::transport::web::site::Site;

/// Those of `--words`, which stand in for one class's own until the desk changes them.
pub type FlagWords = Option<(ClassId, Arc<[ListedWord]>)>;

pub struct Desk {
    pub site: Site,
    pub flag_words: Mutex<FlagWords>,
    pub wrong_keys: Mutex<HashMap<IpAddr, Allowance>>,
    pub copies: Copies,
}

impl Desk {
    pub fn flag_words(&self) -> MutexGuard<'_, FlagWords> {
        self.flag_words.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn words_from_flag(&self, class: &Class) -> Option<Arc<[ListedWord]>> {
        self.flag_words().clone().filter(|(id, _)| *id == class.id).map(|(_, words)| words)
    }
}
