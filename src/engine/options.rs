//! Reading `name=value` options. Each read also records the option with its default filled in,
//! which is what tables are compared by and what `START` echoes.

use std::ops::RangeInclusive;

use super::WORDING;
use crate::wire::{ErrorCode, Msg, Refusal, Value, closest};

/// An option as a table has it.
#[derive(Clone, Debug, PartialEq)]
pub struct Setting {
    pub name: &'static str,
    pub value: Value,
    pub is_default: bool,
    /// Its value would give the game away, so it is never echoed.
    pub hidden: bool,
}

/// The options that a player typed.
#[derive(Clone, Debug, Default)]
pub struct Given {
    typed: Vec<(String, String)>,
    settings: Vec<Setting>,
}

impl Given {
    /// Splits arguments into the bare words and the options. `length = 5` is `length=5`.
    pub fn parse(args: &str) -> Result<(Vec<String>, Given), Refusal> {
        let (mut words, mut given) = (Vec::new(), Given::default());
        for word in args.replace(" = ", "=").split_whitespace() {
            let Some((name, value)) = word.split_once('=') else {
                words.push(word.to_owned());
                continue;
            };
            let name = name.to_lowercase();
            if given.typed.iter().any(|(other, was)| *other == name && was != value) {
                return Err(bad(WORDING.msg("option-twice").with("option", name)));
            }
            given.set(&name, value);
        }
        Ok((words, given))
    }

    pub fn set(&mut self, name: &str, value: &str) {
        self.take(name);
        self.typed.push((name.to_owned(), value.to_owned()));
    }

    /// Removes an option that is not the table's to keep.
    pub fn take(&mut self, name: &str) -> Option<String> {
        let place = self.typed.iter().position(|(typed, _)| typed == name)?;
        Some(self.typed.remove(place).1)
    }

    /// These options, with `base` for those that are not among them.
    pub fn over(&self, base: &Given) -> Given {
        let mut merged = Given { typed: base.typed.clone(), settings: Vec::new() };
        self.typed.iter().for_each(|(name, value)| merged.set(name, value));
        merged
    }

    /// The options that nothing has read yet.
    pub fn unread(mut self) -> Given {
        self.typed.retain(|(name, _)| self.settings.iter().all(|setting| setting.name != name));
        Given { typed: self.typed, settings: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn typed(&self) -> impl Iterator<Item = String> {
        self.typed.iter().map(|(name, value)| format!("{name}={value}"))
    }

    pub fn has(&self, name: &str) -> bool {
        self.text(name).is_some()
    }

    pub fn is(&self, name: &str, value: &str) -> bool {
        self.text(name).is_some_and(|text| text.eq_ignore_ascii_case(value))
    }

    pub fn number<N>(
        &mut self,
        name: &'static str,
        range: RangeInclusive<N>,
        default: N,
    ) -> Result<N, Refusal>
    where
        N: Copy + PartialOrd + std::str::FromStr + Into<Value>,
    {
        let read = |text: &str| text.parse().ok().filter(|number| range.contains(number));
        let number = self.text(name).map_or(Some(default), read).ok_or_else(|| {
            let why = WORDING.msg("option-number").with("option", name);
            bad(why.with("least", *range.start()).with("most", *range.end()))
        })?;
        self.record(name, number.into(), number == default, false);
        Ok(number)
    }

    /// A switch that is off by default.
    pub fn flag(&mut self, name: &'static str) -> Result<bool, Refusal> {
        self.flag_or(name, false)
    }

    /// A switch that is neither echoed nor stored while it is off.
    pub fn rare_flag(&mut self, name: &'static str) -> Result<bool, Refusal> {
        let flag = self.flag(name)?;
        if let Some(setting) = self.settings.last_mut().filter(|_| !flag) {
            (setting.value, setting.hidden) = (Value::Nothing, true);
        }
        Ok(flag)
    }

    pub fn flag_or(&mut self, name: &'static str, default: bool) -> Result<bool, Refusal> {
        let flag = match self.text(name).map(str::to_lowercase).as_deref() {
            Some("yes" | "y" | "true" | "on" | "si" | "sì") => true,
            Some("no" | "n" | "false" | "off") => false,
            None => default,
            Some(_) => return Err(not_among(name, ["yes", "no"])),
        };
        self.record(name, flag.into(), flag == default, false);
        Ok(flag)
    }

    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        name: &'static str,
        choices: &[(&'static str, T)],
        default: T,
    ) -> Result<T, Refusal> {
        let chosen = |&&(word, value): &&(&str, T)| match self.text(name) {
            Some(text) => word.eq_ignore_ascii_case(text),
            None => value == default,
        };
        let words = choices.iter().map(|&(word, _)| word);
        let &(word, value) = choices.iter().find(chosen).ok_or_else(|| not_among(name, words))?;
        self.record(name, word.into(), value == default, false);
        Ok(value)
    }

    /// An option with a syntax of its own and no default. `read` also gives its tidied form.
    pub fn custom<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<(T, Value), Msg>,
    ) -> Result<Option<T>, Refusal> {
        let (parsed, value) = self.text(name).map(read).transpose().map_err(bad)?.unzip();
        self.record(name, value.into(), parsed.is_none(), false);
        Ok(parsed)
    }

    /// The same, for a value that must never be echoed.
    pub fn hidden<T: ToString>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T, Msg>,
    ) -> Result<Option<T>, Refusal> {
        let parsed = self.text(name).map(read).transpose().map_err(bad)?;
        self.record(name, parsed.as_ref().map(T::to_string).into(), parsed.is_none(), true);
        Ok(parsed)
    }

    /// All that was read, or a refusal of the first option that nothing asked for.
    pub fn finish(self) -> Result<Vec<Setting>, Refusal> {
        let known = || self.settings.iter().map(|setting| setting.name);
        let Some((stray, _)) = self.typed.iter().find(|(name, _)| !known().any(|k| k == name))
        else {
            return Ok(self.settings);
        };
        let why = match closest(stray, known()) {
            Some(meant) => WORDING.msg("option-typo").with("meant", meant),
            None => WORDING.msg("option-unknown").with("known", Value::list(known())),
        };
        Err(bad(why.with("option", stray)))
    }

    pub(super) fn settings_mut(&mut self) -> &mut Vec<Setting> {
        &mut self.settings
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.typed.iter().find(|(typed, _)| typed == name).map(|(_, value)| value.as_str())
    }

    fn record(&mut self, name: &'static str, value: Value, is_default: bool, hidden: bool) {
        self.settings.push(Setting { name, value, is_default, hidden });
    }
}

fn bad(why: Msg) -> Refusal {
    ErrorCode::BadArgument.because(why)
}

fn not_among(name: &'static str, choices: impl IntoIterator<Item = &'static str>) -> Refusal {
    bad(WORDING.msg("option-choice").with("option", name).with("choices", Value::list(choices)))
}
