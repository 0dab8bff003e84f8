//! Finding out how a program is played: what comes before a guess, and how a guess is typed.
//!
//! Each input style gets the same probe at the same secrets, and the one whose answers make most sense
//! is kept.

use anyhow::Result;
use itertools::Itertools;
use regex::regex;

use super::code::{Code, Counts, LENGTH, LONGEST};
use super::counting::Counting;
use super::counting::Counting::{NotReset, Right, Skipping, Strikes, WithTen};
use super::game::{Event, Game, Turn, answers, by_draw, turns};
use super::numbers::{Numbers, value};
use super::reading::Reading;
use super::record::{InputStyle, Interlude, Record};
use super::reply_style::{PROBED, ReplyStyle, TYPED_SECRET, poses_question, probe_guesses};
use super::run::Run;
use crate::check::side_questions::{pass_questions, way_past};
use crate::check::speech::{Exchange, Intent, State, prompt_words, text_of};
use crate::check::subject::Subject;
use crate::text::folded;

/// Answers, a line each, to questions before the game that we did not recognise. One may have the
/// player choose the secret, so that comes before 4. One may ask for the length, so 4 comes before 1.
const BLIND_ANSWERS: [&str; 9] =
    ["", TYPED_SECRET, "4", "Ada\n4", "1", "y", "20", "1\n1", "1 3 5 7"];
/// At each secret. A game with fewer tries is started again for the rest.
const LEAST_GUESSES: usize = 8;
/// So many replies are the same by chance less than once in a million.
const REPEATED_REPLIES: usize = 10;

struct Prober<'a> {
    subject: &'a Subject<'a>,
    is_seeded: bool,
    opening: String,
    best: Option<Record>,
    /// The first input style in which it replied to a guess, though with no counts that could be found.
    unread: Option<InputStyle>,
}

/// The record of the probes in the best input style. The error is the transcript of an attempt.
pub fn find_styles<'a>(subject: &'a Subject<'a>) -> Result<Result<Record, Vec<Exchange>>> {
    let mut terminal = subject.start(subject.folder(true)?, None, Some(0))?;
    pass_questions(&mut terminal);
    let found = terminal.log().iter().filter_map(|it| it.typed.clone()).collect_vec();
    let opening = text_of(terminal.log());
    terminal.send(TYPED_SECRET);
    let (attempt, is_seeded) = (terminal.log().to_vec(), terminal.is_seeded());
    drop(terminal);
    if !attempt[0].is_asking() {
        return Ok(Err(attempt));
    }
    let mut prober = Prober { subject, is_seeded, opening, best: None, unread: None };
    for first_answers in [found.clone(), Vec::new()].into_iter().dedup() {
        prober.try_first_answers(&first_answers, false)?;
    }
    prober.try_first_tries()?;
    // Counts for a first guess in one piece show that no question came before it.
    let is_in = |it: &Record| it.input_style.separator.is_empty() && counting(it).is_some();
    let is_lost = !prober.has_candidate() && !prober.best.as_ref().is_some_and(is_in);
    for answers in BLIND_ANSWERS.iter().filter(|_| is_lost) {
        let first_answers = found.iter().cloned().chain(answers.split('\n').map(String::from));
        prober.try_first_answers(&first_answers.collect_vec(), true)?;
    }
    // A program that asks for digits and replies is still played, though it gives no counts.
    if let (None, Some(input_style)) = (&prober.best, &prober.unread)
        && Intent::Digits.is_in(&prober.opening)
    {
        let probed = prober.probe(blank(input_style), usize::MAX)?;
        prober.best = prober.conclude(probed, Some(Reading::default()))?;
    }
    Ok(prober.best.ok_or(attempt))
}

impl Prober<'_> {
    fn has_candidate(&self) -> bool {
        self.best.as_ref().is_some_and(|it| it.reads_as_typed)
    }

    fn try_first_answers(&mut self, first_answers: &[String], is_blind: bool) -> Result<()> {
        let stated = stated_length(&self.opening);
        let lengths = [LENGTH, 3, LONGEST].into_iter().sorted_by_key(|it| Some(*it) != stated);
        let lengths = lengths.take(if is_blind { 1 } else { 3 });
        for (length, separator) in lengths.cartesian_product(separators(&self.opening)) {
            let is_other = stated == Some(LENGTH) && length != LENGTH;
            let is_settled = is_other || self.best.as_ref().is_some_and(is_explained);
            if (self.has_candidate() && is_settled) || self.subject.is_spent() {
                break;
            }
            let input_style = InputStyle {
                first_answers: first_answers.to_vec(),
                length,
                separator,
                interlude: None,
            };
            for mut record in self.try_style(input_style, is_blind)? {
                // Three digits of four also fit a program that skips the last, but they do not win.
                let is_unexpected = length != LENGTH && stated != Some(length);
                if is_unexpected && self.has_candidate() && !self.wins(&record)? {
                    continue;
                }
                // A blind answer may have chosen another game, or a length that we cannot type.
                let is_in_doubt = is_blind || stated.is_some_and(|it| it != length);
                record.reads_as_typed &= !is_in_doubt || is_explained(&record);
                if self.best.as_ref().is_none_or(|best| rank(best) < rank(&record)) {
                    self.best = Some(record);
                }
            }
        }
        Ok(())
    }

    /// The records in which counts were found, with an interlude and without.
    fn try_style(&mut self, input_style: InputStyle, is_blind: bool) -> Result<Vec<Record>> {
        let guesses = probe_guesses(input_style.length);
        let first = self.run(&blank(&input_style), 0, &guesses)?;
        let reply = first.turns.first().map(|it| &it.reply).filter(|it| !it.is_broken());
        let reply = reply.map_or("", |it| it.text.trim());
        let is_heard = !reply.is_empty() && !Intent::Complaint.is_in(reply);
        let (interlude, mut tries) = (interlude_in(&first), Vec::new());
        // A question after the first guess may also be the end of a game that has only one.
        if !matches!(interlude, Some(Interlude::Pause(_))) {
            tries.push(Record { games: vec![first], ..blank(&input_style) });
        }
        if interlude.is_some() {
            let patient = blank(&InputStyle { interlude, ..input_style.clone() });
            tries.insert(0, Record { games: vec![self.run(&patient, 0, &guesses)?], ..patient });
        }
        let mut records = Vec::new();
        for record in tries.into_iter().filter(|it| is_promising(&it.games[0])) {
            records.extend(self.conclude(self.probe(record, usize::MAX)?, None)?);
        }
        if is_heard && !is_blind && records.is_empty() {
            self.unread.get_or_insert(input_style);
        }
        Ok(records)
    }

    /// Counts that pile up, or a secret that is drawn again, leave the first tries sound.
    fn try_first_tries(&mut self) -> Result<()> {
        let before = self.best.as_ref().and_then(counting);
        let is_worth_it = matches!(before, None | Some(Strikes | NotReset(..)));
        let input_style = match (&self.best, &self.unread) {
            (Some(it), _) if is_worth_it && it.repeats && it.reply_style.limit != Some(1) => {
                &it.input_style
            }
            (None, Some(input_style)) => input_style,
            _ => return Ok(()),
        };
        // The strikes of a secret that keeps changing can fit by luck. Right first tries say more.
        let is_better = |now| before != Some(Strikes) || now == Right;
        let record = self.conclude(self.probe(blank(input_style), 1)?, None)?;
        if let Some(mut record) = record.filter(|it| counting(it).is_some_and(is_better))
            && let mut longer = self.probe(blank(input_style), usize::MAX)?.games
            && let Some(whole) =
                ReplyStyle::learn(&mut longer, Some(record.reply_style.reading.clone()))
        {
            record.reply_style = whole;
            record.reply_style.trusts_only_first_tries = true;
            record.reply_style.hear_all(&mut record.games);
            record.games.extend(longer);
            self.best = Some(record);
        }
        Ok(())
    }

    /// Whether the secret that the probes point to ends the game.
    fn wins(&self, record: &Record) -> Result<bool> {
        let game = self.run(record, 0, record.draw(0).secret.as_slice())?;
        Ok(game.turns.iter().any(|turn| !matches!(turn.event, Event::Nothing | Event::Refusal)))
    }

    /// Types the guesses for as long as the program seems to ask for them.
    fn run(&self, record: &Record, draw: u64, guesses: &[Code]) -> Result<Game> {
        let mut run = Run::begin(self.subject, record, draw)?;
        let prompt = prompt_words(&run.terminal.last().text);
        for guess in guesses {
            let text = &run.terminal.last().text;
            if !run.is_asking() || (prompt_words(text) != prompt && poses_question(text)) {
                break;
            }
            run.guess(*guess, false);
        }
        Ok(run.game())
    }

    /// Adds runs until each draw has had enough of the probe, `pace` guesses at a time.
    fn probe(&self, mut record: Record, pace: usize) -> Result<Record> {
        for draw in 0..PROBED {
            let mut typed = turns(record.games.iter().filter(|it| it.draw == draw)).count();
            while typed < LEAST_GUESSES && !self.subject.is_overdue() {
                let guesses = &probe_guesses(record.input_style.length)[typed..];
                let game = self.run(&record, draw, &guesses[..pace.min(guesses.len())])?;
                typed += game.turns.len().max(1);
                record.games.push(game);
            }
        }
        Ok(record)
    }

    /// Plays some of the games again, to see whether the seed fixes them.
    fn repeats(&self, record: &Record) -> Result<bool> {
        let mut compared = 0;
        for Game { draw, turns, .. } in record.games.iter().filter(|_| self.is_seeded) {
            let again = self.run(record, *draw, &turns.iter().map(|it| it.guess).collect_vec())?;
            let is_same = turns.iter().map(gist).eq(again.turns.iter().map(gist));
            compared += turns.len();
            if !is_same || compared >= REPEATED_REPLIES {
                return Ok(is_same);
            }
        }
        Ok(false)
    }

    /// Fills in what the probes show. The reading is learned from them, unless one is given.
    fn conclude(&self, mut record: Record, reading: Option<Reading>) -> Result<Option<Record>> {
        (record.repeats, record.is_seeded) = (self.repeats(&record)?, self.is_seeded);
        if !record.repeats {
            record.games.iter_mut().zip(0..).for_each(|(game, draw)| game.draw = draw);
        }
        let is_given = reading.is_some();
        let reply_style = ReplyStyle::learn(&mut record.games, reading);
        match reply_style.filter(|it| is_given || answers_first_guess(&record.games, &it.reading)) {
            Some(reply_style) => record.reply_style = reply_style,
            None => return Ok(None),
        }
        let (Record { games, reply_style, .. }, counting) = (&record, counting(&record));
        // Counts that never change may be of colours or letters, which we did not type.
        let wants_digits = is_varied(games) || Intent::Digits.is_in(&games[0].opening_text());
        let has_counts = reply_style.reading.is_named || counting.is_some_and(|it| it != Strikes);
        let has_secret = record.draws().iter().filter_map(|it| it.secret).any(|it| !it.repeats());
        record.reads_as_typed = (counting == Some(Right) && has_secret)
            || (has_counts && wants_digits && self.is_in_step(&record)?);
        Ok(Some(record))
    }

    /// Types single digits until counts come. A program that then has had a whole guess, or that
    /// takes each line for one, has no stray key of ours to shift its guesses.
    fn is_in_step(&self, record: &Record) -> Result<bool> {
        let Record { input_style, games, reply_style: ReplyStyle { reading, .. }, .. } = record;
        let mut terminal = Run::begin(self.subject, record, 0)?.terminal;
        let is_answered = |typed: &usize| {
            let reply = terminal.send(&(typed % 6 + 1).to_string());
            reply.state != State::Looping && reading.read(&Numbers::read(&reply.text)).is_some()
        };
        let omits_zeros = turns(games).any(|turn| reading.leaves_out_a_zero(&turn.numbers));
        let strikes = |turn: &Turn| turn.numbers.find(reading.strikes.as_ref()?);
        // Many counts in one reply show that each digit was taken for a guess.
        let mut first_strikes = turns(games).filter(|it| it.number == 0).filter_map(strikes);
        let is_by_line = input_style.separator != "\n";
        Ok(match (1..=2 * LONGEST).find(is_answered) {
            None => is_by_line,
            Some(typed) if typed % input_style.length == 0 => true,
            Some(typed) if input_style.separator.is_empty() => typed == 1 || omits_zeros,
            Some(typed) => typed == 1 && is_by_line && first_strikes.all(|it| it.len() < 3),
        })
    }
}

fn blank(input_style: &InputStyle) -> Record {
    Record { input_style: input_style.clone(), ..Record::default() }
}

/// A way of counting that explains the answers, if they differ enough to rule others out.
fn counting(Record { reply_style, games, .. }: &Record) -> Option<Counting> {
    reply_style.reading.counting.filter(|_| by_draw(games).into_iter().any(is_varied))
}

fn is_varied<'a>(games: impl IntoIterator<Item = &'a Game>) -> bool {
    !turns(games).filter_map(|turn| turn.counts).all_equal()
}

/// A digit that never counts explains too little, since the game may be of another length.
fn is_explained(record: &Record) -> bool {
    !matches!(counting(record), None | Some(Strikes | Skipping(..) | WithTen))
}

/// The higher, the likelier that its input style is the program's.
fn rank(record: &Record) -> impl Ord + use<> {
    let fit = counting(record).map(|it| (it == Right, it != Strikes));
    (record.reads_as_typed, fit, is_varied(&record.games), record.reply_style.reading.is_named)
}

/// A reply without its long numbers, which may be whatever was lying in memory.
fn gist(turn: &Turn) -> String {
    regex!(r"-?[0-9]{6,}").replace_all(&turn.reply.text, "").into_owned()
}

/// What came between the first guess and the second, if anything.
fn interlude_in(game: &Game) -> Option<Interlude> {
    let (prompt, first) = (prompt_words(&game.opening_text()), &game.turns.first()?.reply);
    let is_prompted = |turn: &Turn| prompt_words(&turn.reply.text) == prompt;
    // A silent `getch()` takes every other guess for its key.
    let is_silent = game.turns.iter().take(4).map(is_prompted).eq([false, true, false, true]);
    match way_past(&first.text).filter(|_| first.is_asking() && game.turns.len() == 1) {
        Some(answer) if answer.is_empty() => Some(Interlude::Pause(prompt)),
        Some(answer) => Some(Interlude::Question(prompt_words(&first.text), answer)),
        None => is_silent.then_some(Interlude::Pause(prompt)),
    }
}

/// Whether the replies of one run can have counts in them.
fn is_promising(Game { turns, .. }: &Game) -> bool {
    let Some(first) = turns.first() else { return false };
    let has_names = first.numbers.slots().any(|it| it.name().is_some_and(|it| it.len() > 1));
    let is_stuck = turns.len() > 2 && turns.iter().map(gist).all_equal();
    let is_silent = turns.iter().take(3).all(|turn| turn.reply.text.trim().is_empty());
    let hangs = turns.iter().take(3).any(|turn| turn.reply.state == State::Looping);
    !hangs && (has_names || !(is_stuck || is_silent || first.reply.is_broken()))
}

/// If not, the first guess has gone to a question that we have not seen through. A program that
/// leaves out a count of zero may have had nothing to say to it, which the other answers then show.
fn answers_first_guess(games: &[Game], reading: &Reading) -> bool {
    let with_zeros = |turn: &Turn| turn.counts.or((turn.number == 0).then(Counts::default));
    let fits = |draw| reading.counting.is_some_and(|it| it.fits(&answers(turns(draw), with_zeros)));
    turns(games).any(|turn| turn.number == 0 && turn.counts.is_some())
        || (turns(games).any(|turn| reading.leaves_out_a_zero(&turn.numbers))
            && by_draw(games).into_iter().all(fits))
}

/// How many digits the program says that it wants.
fn stated_length(opening: &str) -> Option<usize> {
    let stated = regex!(
        r"(?-u)\b([3-9]|three|four|five|six|tre|quattro|cinque|sei)[ -]*(\w+ )?(digit|cifre|numeri\b|numbers|integers)"
    );
    let length = |found: regex::Captures<'_>| value(&found[1]).map_or(6, usize::from);
    stated.captures_iter(&folded(opening)).map(length).min_by_key(|length| *length != LENGTH)
}

/// The usual ones, and any other that the opening shows.
fn separators(opening: &str) -> Vec<String> {
    let example = regex!(r"(?-u)\b\d([ ,;-]{1,2})\d[ ,;-]{1,2}\d[ ,;-]{1,2}\d\b").captures(opening);
    let other = example.map(|it| it[1].to_owned());
    ["", " ", "\n", ","].map(String::from).into_iter().chain(other).unique().collect()
}
