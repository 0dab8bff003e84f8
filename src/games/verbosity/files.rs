//! Playing with the teacher's word list, and the file game.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::lists::{ClassWords, all, class_words, shown};
use super::model::Puzzle;
use super::word_list::is_fair;
use super::{WORDING, word_file};
use crate::engine::{FileGame, FileReader, ListedWord, Materials, ShownWords, Terms};
use crate::files::{self, Source};
use crate::wire::Lang;

const SECRET_FILE: &str = "secret.txt";
const CLUES_FILE: &str = "clues.txt";

pub struct WordFiles;

impl FileReader for WordFiles {
    fn add_words(&self, words: Vec<ListedWord>, materials: &mut Materials) {
        let puzzle = |ListedWord { secret, clues }| Puzzle { secret, clues };
        materials.add(ClassWords::new(words.into_iter().map(puzzle).collect()));
    }

    fn listed_words<'a>(&self, materials: &'a Materials, lang: Lang) -> ShownWords<'a> {
        let clues = |puzzle: &Puzzle| puzzle.clues.iter().map(|clue| shown(clue)).collect();
        Box::new(all(materials, lang).map(move |puzzle| (shown(&puzzle.secret), clues(puzzle))))
    }

    fn add_offline_options(&self, options: &mut Vec<String>) {
        if !options.iter().any(|it| it.starts_with("solo=") || it.starts_with("bots=")) {
            options.push("solo=yes".to_owned());
        }
    }

    fn check_offline_words(&self, source: Source<'_>, materials: &Materials) -> Result<()> {
        let has_clues = class_words(materials).iter().any(|puzzle| !puzzle.clues.is_empty());
        ensure!(has_clues, source.say(&WORDING.msg("list-without-clues")));
        Ok(())
    }

    fn read_game(
        &self,
        source: Source<'_>,
        terms: &Terms,
        materials: &mut Materials,
    ) -> Result<FileGame> {
        ensure!(
            terms.seating.most == 1,
            "the file game is for one player, so leave out solo= and bots="
        );
        let puzzle = source.read(word_file::puzzle)?;
        for (place, clue) in puzzle.clues.iter().enumerate() {
            ensure!(
                is_fair(clue, &puzzle.clues[..place], &puzzle.secret),
                source.say(&WORDING.msg("unfair-puzzle").with("clue", clue))
            );
        }
        split_puzzle(source.path, &puzzle)?;
        self.add_words(vec![puzzle], materials);
        let notice = WORDING.msg("puzzle-saved").with("secret", SECRET_FILE);
        Ok(FileGame { notice: notice.with("clues", CLUES_FILE), rewrite: as_guess })
    }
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

fn split_puzzle(input: &Path, puzzle: &ListedWord) -> Result<()> {
    for output in [SECRET_FILE, CLUES_FILE] {
        ensure!(
            !same_file::is_same_file(input, output).unwrap_or(false),
            "the game writes {output} here, which would destroy {}; rename the puzzle, or play from another folder",
            input.display()
        );
    }
    let write = |output: &str, text: String| {
        files::write_whole(Path::new(output), text + "\n").with_context(|| {
            format!("cannot write {output} here; play from a folder that you can write to")
        })
    };
    write(SECRET_FILE, puzzle.secret.clone())?;
    write(CLUES_FILE, puzzle.clues.join("\n"))
}
