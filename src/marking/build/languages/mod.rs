//! How each language is built and run.

mod c;
mod executable;
mod java;
mod javascript;
mod python;
mod rust;

pub use self::c::flushes_input;
use super::toolchain::Toolchain;
use crate::marking::language::Language;

pub fn toolchain_of(language: Language) -> &'static Toolchain {
    match language {
        Language::Cpp => &c::CPP,
        Language::C => &c::C,
        Language::Java => &java::SOURCE,
        Language::Rust => &rust::TOOLCHAIN,
        Language::Python => &python::TOOLCHAIN,
        Language::JavaScript => &javascript::TOOLCHAIN,
        Language::Jar => &java::JAR,
        Language::Executable => &executable::TOOLCHAIN,
    }
}
