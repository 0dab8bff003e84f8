//! Markup in which text can only ever be text.

use crate::marking::plain;

#[derive(Clone, Default)]
pub struct Html(String);

impl Html {
    /// An element. `opening` is the code's own, such as `td class=number`, and never a pupil's.
    pub fn tag(opening: &str, content: impl Into<Html>) -> Html {
        let name = opening.split(' ').next().unwrap_or(opening);
        Html(format!("<{opening}>{}</{name}>\n", content.into().0))
    }

    /// An element within a line, with no space after it.
    pub fn inline(opening: &str, content: impl Into<Html>) -> Html {
        let mut element = Html::tag(opening, content);
        element.0.pop();
        element
    }

    pub fn link(address: &str, content: impl Into<Html>) -> Html {
        Html::inline(&format!("a href=\"{}\"", Html::from(address).0), content)
    }

    /// Markup that is part of the program.
    pub fn raw(markup: &'static str) -> Html {
        Html(markup.to_owned())
    }

    pub fn push(&mut self, more: impl Into<Html>) {
        self.0.push_str(&more.into().0);
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<&str> for Html {
    fn from(text: &str) -> Html {
        let signs =
            [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
        Html(signs.iter().fold(plain(text), |text, (sign, entity)| text.replace(sign, entity)))
    }
}

impl From<String> for Html {
    fn from(text: String) -> Html {
        Html::from(text.as_str())
    }
}

impl From<&String> for Html {
    fn from(text: &String) -> Html {
        Html::from(text.as_str())
    }
}

impl<const PARTS: usize> From<[Html; PARTS]> for Html {
    fn from(parts: [Html; PARTS]) -> Html {
        parts.into_iter().collect()
    }
}

impl FromIterator<Html> for Html {
    fn from_iter<Parts: IntoIterator<Item = Html>>(parts: Parts) -> Html {
        Html(parts.into_iter().map(|part| part.0).collect())
    }
}
