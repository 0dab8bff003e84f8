//! Each record here is written down, and no program is started.

use super::outcome;
use crate::check::finding::{Outcome, Verdict};
use crate::check::speech::{Exchange, State};
use crate::check::verbosity::record::{CLUES, Record, Reply, Round, SECRET, Saved};
use crate::games::exam::{HINT_CASES, HintRule};

fn round(secret: &str, guesses: &[&str]) -> Round {
    let text = format!("Clues: {}\n50 points. Word: ", CLUES.join(" "));
    let (mut log, mut replies) =
        (vec![Exchange { typed: None, text, state: State::Asking }], Vec::new());
    for (&guess, at) in guesses.iter().zip(1..) {
        let (text, state) = match HintRule::Strict.hint(guess, secret) {
            _ if guess == secret => ("You win".to_owned(), State::Ended),
            hint => (format!("Hint: {hint}\n{} points. Word: ", 50 - at), State::Asking),
        };
        log.push(Exchange { typed: Some(guess.to_owned()), text, state });
        replies.push(Reply { guess: guess.to_owned(), exchange: log[at].clone(), at });
    }
    let files = [("a", secret.to_owned()), ("b", CLUES.join("\n"))];
    let saved = [Vec::new(), files.map(|(name, text)| Saved { name: name.into(), text }).into()];
    Round { secret: secret.to_owned(), clues: CLUES.len(), log, opening: 1, replies, saved }
}

fn refusal(text: &str) -> Round {
    let log = vec![Exchange { typed: None, text: text.into(), state: State::Ended }];
    Round { log, ..round("", &[]) }
}

/// The checks that do not pass, once `change` is made to the record of a right program.
fn not_passed(change: fn(&mut Record)) -> Vec<(&'static str, Verdict)> {
    let mut record = Record {
        usual: round(SECRET, &["giraffe", "sale", SECRET]),
        hinted: HINT_CASES.iter().map(|(secret, guess)| round(secret, &[guess])).collect(),
        near_misses: vec![round(SECRET, &["girasoli"])],
        past_win: round(SECRET, &["giraffe", SECRET]),
        bad_files: Some(("words.txt".into(), [refusal("No such file"), refusal("It is empty")])),
        path_outside: None,
    };
    change(&mut record);
    let Outcome::Played { checks, .. } = outcome(&record) else { panic!("not played") };
    let verdicts = checks.iter().map(|(name, finding)| (*name, finding.verdict));
    verdicts.filter(|it| it.1 != Verdict::Yes).collect()
}

#[test]
fn each_fault_fails_its_own_check_and_no_other() {
    assert_eq!(not_passed(|_| {}), []);
    type Fault = fn(&mut Record);
    let faults: [(&str, Fault); 8] = [
        ("clues", |it| it.usual.log[0].text = "giallo\n50 points. Word: ".into()),
        ("hides", |it| it.usual.log[0].text.insert_str(0, "g i r a s o l e\n")),
        ("points", |it| {
            it.usual.replies[0].exchange.text = "Hint: girae\n48 points. Word: ".into()
        }),
        ("hints", |it| it.usual.replies[0].exchange.text = "Hint: gir\n49 points. Word: ".into()),
        ("ends", |it| it.near_misses[0].replies[0].exchange = it.usual.log[3].clone()),
        ("files", |it| it.usual.saved[1].truncate(1)),
        ("errors", |it| it.bad_files = Some(("words.txt".into(), [refusal(""), refusal("")]))),
        ("errors", |it| it.bad_files = None),
    ];
    for (check, fault) in faults {
        assert_eq!(not_passed(fault), [(check, Verdict::No)]);
    }
}
