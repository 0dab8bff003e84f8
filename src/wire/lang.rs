//! The languages that recess speaks.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lang {
    #[default]
    En,
    It,
}

/// That of the server's own window, which every thread's log lines reach.
static WINDOW_LANG: OnceLock<Lang> = OnceLock::new();

impl Lang {
    pub const ALL: [Lang; 2] = [Lang::En, Lang::It];

    pub fn code(self) -> &'static str {
        match self {
            Lang::En => "en",
            Lang::It => "it",
        }
    }

    /// Once, as the server starts. Until then the window speaks English.
    pub fn use_for_window(self) {
        WINDOW_LANG.get_or_init(|| self);
    }

    pub(super) fn of_window() -> Lang {
        WINDOW_LANG.get().copied().unwrap_or_default()
    }

    pub fn parse(text: &str) -> Option<Lang> {
        match text.to_ascii_lowercase().as_str() {
            "en" | "english" | "inglese" => Some(Lang::En),
            "it" | "italian" | "italiano" => Some(Lang::It),
            _ => None,
        }
    }
}
