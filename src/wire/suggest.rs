//! "Did you mean ...?"

/// The choice that `typed` is most likely a slip for, if any is close enough.
pub fn closest<'a>(typed: &str, choices: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let slips_allowed = match typed.chars().count() {
        0..=1 | 25.. => return None,
        2..=5 => 1,
        _ => 2,
    };
    let slips = |choice: &str| {
        let choice = choice.to_lowercase();
        let cut_short = typed.len() >= 3 && choice.starts_with(&typed);
        if cut_short { 1 } else { strsim::osa_distance(&typed, &choice) }
    };
    let scored = choices.into_iter().map(|choice| (slips(choice), choice));
    scored.filter(|&(slips, _)| slips <= slips_allowed).min_by_key(|&(slips, _)| slips).map(|c| c.1)
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn slips_find_their_word_and_strangers_find_none() {
        let words = ["JOIN", "GUESS", "mastermind"];
        assert_eq!(closest("jion", words), Some("JOIN"));
        assert_eq!(closest("gues", words), Some("GUESS"));
        assert_eq!(closest("master", words), Some("mastermind"));
        assert_eq!(closest("mastremnd", words), Some("mastermind"));
        assert_eq!(closest("banana", words), None);
        assert_eq!(closest("j", words), None);
    }
}
