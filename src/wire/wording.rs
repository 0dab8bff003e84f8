//! Sentences live in Fluent files beside the code that says them, one file a language.
//! One whose advice differs on the web page, as when it names a command, has a `.page` attribute
//! too, which the page gets in its place.

use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;

use super::{Lang, Voice};

/// The [`Wording`] of the calling file's folder, from its `en.ftl` and `it.ftl`.
macro_rules! wording {
    () => {
        $crate::wire::Wording::new([include_str!("en.ftl"), include_str!("it.ftl")])
    };
}
pub(crate) use wording;

/// The sentences of one part of the product, in every language.
pub struct Wording {
    sources: [&'static str; Lang::ALL.len()],
    /// For each language: as it is written, and in ASCII.
    bundles: [[OnceLock<FluentBundle<FluentResource>>; 2]; Lang::ALL.len()],
}

impl Wording {
    pub const fn new(sources: [&'static str; Lang::ALL.len()]) -> Wording {
        Wording { sources, bundles: [const { [const { OnceLock::new() }; 2] }; Lang::ALL.len()] }
    }

    /// The source is respelled, and not each sentence, so that players' names stay as they are.
    pub(super) fn bundle(&self, voice: Voice) -> &FluentBundle<FluentResource> {
        let lang = voice.lang;
        self.bundles[lang as usize][usize::from(voice.keeps_to_ascii())].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(lang.code().parse().into_iter().collect());
            // The isolation marks are not ASCII, and terminals print them as boxes.
            bundle.set_use_isolating(false);
            let parsed =
                FluentResource::try_new(voice.spell(self.sources[lang as usize]).into_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}

#[cfg(test)]
mod tests;
