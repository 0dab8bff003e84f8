//! The teacher's word list, checked against the rules of fair play, and the file game.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::WORDING;
use super::lists::{ClassWords, Puzzle, class_words, unfair_clue};
use crate::engine::{FileGame, FileReader, Materials, Plan, Reading};
use crate::files::{self, WordEntry};

const SECRET_FILE: &str = "secret.txt";
const CLUES_FILE: &str = "clues.txt";

pub struct WordFiles;

impl FileReader for WordFiles {
    fn read_words(&self, path: &Path, materials: &mut Materials) -> Result<Reading> {
        let entries = files::read_words(path)?.into_iter();
        let words: Vec<Puzzle> = entries.map(|entry| check(path, entry)).collect::<Result<_>>()?;
        let row = |Puzzle { secret, clues }: &Puzzle| match clues.is_empty() {
            true => format!("{secret}: (no clues)"),
            false => format!("{secret}: {}", clues.join(", ")),
        };
        let reading = Reading { rows: words.iter().map(row).collect(), summary: summary(&words) };
        materials.add(ClassWords(words));
        Ok(reading)
    }

    fn add_offline_options(&self, options: &mut Vec<String>) {
        if !options.iter().any(|it| it.starts_with("solo=") || it.starts_with("bots=")) {
            options.push("solo=yes".to_owned());
        }
    }

    fn check_offline_words(&self, path: &Path, materials: &Materials) -> Result<()> {
        ensure!(
            class_words(materials).iter().any(|puzzle| !puzzle.clues.is_empty()),
            "{}: no secret has clues, and playing alone needs them; add some after each secret",
            path.display()
        );
        Ok(())
    }

    fn read_game(&self, path: &Path, plan: &Plan, materials: &mut Materials) -> Result<FileGame> {
        ensure!(
            plan.terms.seating.most == 1,
            "the file game is for one player, so leave out solo= and bots="
        );
        let puzzle = check(path, files::read_puzzle(path)?)?;
        split_puzzle(path, &puzzle)?;
        materials.add(ClassWords(vec![puzzle]));
        let notice = WORDING.msg("puzzle-saved").with("secret", SECRET_FILE);
        Ok(FileGame { notice: notice.with("clues", CLUES_FILE), rewrite: as_guess })
    }
}

fn check(path: &Path, WordEntry { line, secret, clues }: WordEntry) -> Result<Puzzle> {
    let puzzle = Puzzle { secret, clues };
    if let Some(clue) = unfair_clue(&puzzle) {
        bail!(
            "{}: line {line}: the clue \"{clue}\" is, contains or spells the secret; change or remove that clue",
            path.display()
        );
    }
    Ok(puzzle)
}

fn summary(words: &[Puzzle]) -> Vec<String> {
    let with_clues = words.iter().filter(|puzzle| !puzzle.clues.is_empty()).count();
    let with_one = words.iter().filter(|puzzle| puzzle.clues.len() == 1).count();
    let mut lines = vec![format!(
        "Secrets in the class's word list: {}, of which {with_clues} have clues",
        words.len()
    )];
    if with_one > 0 {
        lines.push(format!(
            "With a single clue: {with_one}. \"ice cream\" would be the secret ice with the clue cream; `recess words FILE` shows how the list is read."
        ));
    }
    lines
}

/// In the file game even `help` or `quit` may be the secret.
fn as_guess(line: String) -> String {
    let lower = line.to_lowercase();
    if line.is_empty() || lower == "giveup" || lower.starts_with("guess ") {
        line
    } else {
        format!("GUESS {line}")
    }
}

fn split_puzzle(input: &Path, puzzle: &Puzzle) -> Result<()> {
    for output in [SECRET_FILE, CLUES_FILE] {
        ensure!(
            !same_file::is_same_file(input, output).unwrap_or(false),
            "the game writes {output} here, which would destroy {}; rename the puzzle, or play from another folder",
            input.display()
        );
    }
    let write = |output: &str, text: String| {
        std::fs::write(output, text + "\n").with_context(|| {
            format!("cannot write {output} here; play from a folder that you can write to")
        })
    };
    write(SECRET_FILE, puzzle.secret.clone())?;
    write(CLUES_FILE, puzzle.clues.join("\n"))
}
