//! The flag for the language.

use clap::Args;

use crate::wire::Lang;

#[derive(Args)]
pub struct Language {
    /// The language that players start in, and of Verbosity's words
    #[arg(long, value_name = "en|it", default_value = "en", value_parser = parse_lang)]
    pub lang: Lang,
}

pub fn parse_lang(text: &str) -> Result<Lang, &'static str> {
    Lang::parse(text).ok_or("choose en or it")
}
