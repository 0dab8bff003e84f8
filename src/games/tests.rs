//! What every game must pass, played at random from fixed seeds.

use std::collections::HashMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::GAMES;
use crate::engine::rehearsal::{BOT, Company, Rehearsal, written};
use crate::engine::{Channel, Kind, Level, Materials, Puzzle, Seat, Signal, Viewer};
use crate::wire::{Mode, Voice};

const SEEDS: u64 = 12;
const MOST_STEPS: usize = 3000;

/// Every game is also played with no options.
const VARIANTS: &[(&str, &str)] = &[
    ("mastermind", "length=5 size=3 tries=8"),
    ("mastermind", "digits=6 repeats=yes bots=1 seconds=0 tries=6"),
    ("sharo", "bots=2 seconds=0"),
    ("verbosity", "size=3 turns=2 seconds=0"),
    ("verbosity", "secrets=random hint=loose"),
    ("verbosity", "bots=2"),
    ("verbosity", "solo=yes"),
    ("exam", "topic=hint questions=5"),
    ("exam", "topic=moves questions=5"),
];

/// One input, and all that each listener then got or could ask for.
struct Moment {
    mover: Option<Seat>,
    stage: u32,
    over: bool,
    heard: Vec<String>,
    looks: Vec<String>,
    /// Whose chat could reach whom.
    chats: Vec<(Seat, Viewer)>,
}

struct Run {
    listeners: Vec<(Viewer, Voice)>,
    moments: Vec<Moment>,
    story: Option<serde_json::Value>,
}

#[test]
fn random_play_ends_replays_and_leaks_nothing() {
    let mut secrets_watched: HashMap<&str, usize> = HashMap::new();
    for &game in GAMES {
        let name = game.about().name;
        let variants = VARIANTS.iter().filter(|(of, _)| *of == name).map(|(_, options)| *options);
        for (options, seed) in
            variants.chain([""]).flat_map(|it| (0..SEEDS).map(move |seed| (it, seed)))
        {
            println!("{name} {options} seed={seed}");
            let run = play_at_random(game, &format!("{options} seed={seed}"), seed);
            let watched = match name {
                "mastermind" => codes_stay_secret(&run),
                "sharo" => moves_stay_hidden(&run),
                "verbosity" => words_stay_secret(&run),
                _ => continue,
            };
            *secrets_watched.entry(name).or_default() += watched;
        }
    }
    assert!(secrets_watched.values().all(|&count| count > 100), "{secrets_watched:?}");
}

fn play_at_random(game: &dyn Kind, options: &str, seed: u64) -> Run {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    // Words that no sentence has, so that a search for one finds only leaks.
    let puzzle = |n| Puzzle {
        secret: format!("qz{n}zq"),
        clues: vec![format!("xj{n}a"), format!("xj{n}b")],
    };
    let materials = Materials { words: (10..40).map(puzzle).collect(), ..Materials::default() };
    let company = Company { players: rng.random_range(1..7), are_people: rng.random(), materials };
    let mut table = Rehearsal::with(game, options, company);
    let mut moments = vec![observe(&table, None)];

    while !table.play.status().over {
        assert!(moments.len() < MOST_STEPS, "the game does not end");
        let (status, who) = (table.play.status(), table.play.attendance());
        table.now += rng.random_range(0..50);
        let pick = |seats: crate::engine::SeatSet, rng: &mut ChaCha8Rng| {
            Vec::from(seats).choose(rng).copied()
        };
        let mut mover = None;
        match (
            rng.random_range(0..100),
            pick(who.clients(), &mut rng),
            pick(status.awaited, &mut rng),
        ) {
            (_, None, _) => table.signal(Signal::Stop),
            (0..4, ..) if status.deadline.is_some() => table.signal(Signal::Deadline),
            (4..8, Some(seat), _) => table.signal(Signal::Away(seat)),
            (8..16, Some(seat), _) => table.signal(Signal::Back(seat)),
            (16, Some(seat), _) if status.deadline.is_some() => table.signal(Signal::Idle(seat)),
            (17, Some(seat), _) if rng.random_ratio(1, 3) => table.signal(Signal::Left(seat)),
            (18..55, _, Some(seat)) => mover = table.house_move(seat, Level::Easy).then_some(seat),
            (_, Some(seat), _) => {
                let before = observe(&table, None);
                let command = random_command(game, moments.len(), &mut rng);
                mover = table.try_act(seat, &command).is_ok().then_some(seat);
                if mover.is_none() {
                    let after = observe(&table, None);
                    assert!(
                        after.heard.concat().is_empty() && after.looks == before.looks,
                        "{command}"
                    );
                    assert_eq!(table.play.status(), status, "{command}");
                    continue;
                }
            }
        }
        moments.push(observe(&table, mover));
    }

    let story = table.play.take_story();
    for (ear, (viewer, voice)) in table.listeners().into_iter().enumerate() {
        let ending = written(voice, |page| table.play.end_screen(viewer, &table.cast, page));
        let live: String = moments.iter().map(|moment| moment.heard[ear].as_str()).collect();
        let fits = |text: &str| text.lines().all(|row| row.is_ascii() && row.len() < 80);
        assert!(voice.mode != Mode::Text || fits(&live) && fits(&ending), "{live}{ending}");
        let Some(story) = &story else { continue };
        let replayed = written(voice, |page| {
            let again = game.load(story).unwrap().play_back(viewer, &table.cast, page);
            assert_eq!(again.outcome(), table.play.outcome());
        });
        assert_eq!(replayed, live);
    }
    Run {
        listeners: table.listeners(),
        moments,
        story: story.map(|it| serde_json::from_str(&it).unwrap()),
    }
}

fn random_command(game: &dyn Kind, step: usize, rng: &mut ChaCha8Rng) -> String {
    let verb = game.about().verbs.choose(rng).unwrap().name;
    let verb =
        if verb == "GIVEUP" && rng.random_ratio(9, 10) { game.about().verbs[0].name } else { verb };
    let cell = format!("{}{}", ['A', 'C', 'E', 'K'].choose(rng).unwrap(), rng.random_range(0..12));
    let word = format!("wv{step}vw");
    let args = [
        "",
        "1 2",
        "-",
        "guess",
        "clue",
        "1123",
        "C3 round=1",
        &cell,
        &word,
        &word,
        &"y".repeat(33),
    ];
    format!("{verb} {}", args.choose(rng).unwrap())
}

fn observe(table: &Rehearsal, mover: Option<Seat>) -> Moment {
    let (listeners, status) = (table.listeners(), table.play.status());
    let hearers = |from: Seat| {
        let audiences =
            [Channel::Table, Channel::Team].map(|channel| table.play.chat(from, channel).ok());
        let hears =
            move |viewer: &Viewer| audiences.iter().flatten().any(|it| it.includes(*viewer));
        listeners.iter().map(|it| it.0).filter(hears).map(move |viewer| (from, viewer))
    };
    Moment {
        mover,
        stage: status.stage,
        over: status.over,
        heard: listeners.iter().map(|&(viewer, voice)| table.take(viewer, voice)).collect(),
        looks: listeners.iter().map(|&(viewer, voice)| table.look(viewer, voice)).collect(),
        chats: table.play.attendance().clients().iter().flat_map(hearers).collect(),
    }
}

impl Run {
    fn ear(&self, viewer: Viewer) -> usize {
        self.listeners.iter().position(|&listener| listener == (viewer, BOT)).unwrap()
    }

    fn live_listeners(&self) -> impl Iterator<Item = (usize, Viewer)> {
        self.listeners
            .iter()
            .map(|it| it.0)
            .enumerate()
            .filter(|(_, viewer)| *viewer != Viewer::Historian)
    }
}

/// Nobody reads a secret while its owner is guessing, unless they guessed it themselves.
fn codes_stay_secret(run: &Run) -> usize {
    let secrets = run.story.as_ref().unwrap()["setup"]["secrets"].as_array().unwrap();
    let mut watched = 0;
    for (owner, secret) in secrets.iter().map(|secret| secret.as_str().unwrap()).enumerate() {
        let is_guessing =
            |moment: &&Moment| moment.looks[run.ear(Viewer::Player(owner))].contains("TURN ");
        for moment in run.moments.iter().filter(is_guessing) {
            for (ear, viewer) in run.live_listeners() {
                let is_own = moment.looks[run.ear(viewer)].contains(&format!("guess={secret}"))
                    || viewer.seat().is_some_and(|seat| seat != owner && secrets[seat] == secret);
                let seen = format!("{} {}", moment.heard[ear], moment.looks[ear]);
                let is_seen =
                    seen.split(|c: char| !c.is_ascii_digit()).any(|number| number == secret);
                assert!(!is_seen || is_own || "123456".starts_with(secret), "{secret}: {seen}");
            }
            watched += 1;
        }
    }
    watched
}

/// Until the round ticks, a move changes nothing for the others but whom they wait for.
fn moves_stay_hidden(run: &Run) -> usize {
    let steady = |text: &str| {
        let rows = text
            .lines()
            .filter(|row| row.contains(['.', '=']) && !row.to_lowercase().starts_with("waiting"));
        // The clock runs on meanwhile.
        let rows = rows.filter(|row| !row.contains("seconds"));
        rows.map(|row| row.split(" ms=").next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    let mut watched = 0;
    for (before, after) in
        run.moments.iter().zip(&run.moments[1..]).filter(|(a, b)| a.stage == b.stage && !b.over)
    {
        let Some(mover) = after.mover else { continue };
        let is_english = |&(ear, _): &(usize, Viewer)| run.listeners[ear].1.lang == BOT.lang;
        for (ear, _) in
            run.live_listeners().filter(is_english).filter(|it| it.1 != Viewer::Player(mover))
        {
            assert_eq!(steady(&after.heard[ear]), [""; 0]);
            assert_eq!(steady(&after.looks[ear]), steady(&before.looks[ear]));
        }
        watched += 1;
    }
    watched
}

/// Guessers and spectators get no secret before its result, no clue before the guesses, and no
/// chat from anyone who knows the secret.
fn words_stay_secret(run: &Run) -> usize {
    let mut watched = 0;
    for moment in run.moments.iter().filter(|moment| !moment.over) {
        let truth = &moment.looks[run.ear(Viewer::Historian)];
        let words =
            |key| truth.split_whitespace().filter_map(move |field: &str| field.strip_prefix(key));
        let names = |key| words(key).flat_map(|names| names.split(',')).collect::<Vec<_>>();
        let is_named = |seat: Seat, key| names(key).contains(&format!("p{}", seat + 1).as_str());
        let knows = |seat| is_named(seat, "setters=") || is_named(seat, "cluers=");
        let Some(secret) = words("word=").next().filter(|_| truth.contains("\nSECRET ")) else {
            continue;
        };
        let hidden: Vec<&str> =
            if truth.contains("phase=clues") { words("word=").collect() } else { vec![secret] };

        for (ear, viewer) in
            run.live_listeners().filter(|(_, viewer)| !viewer.seat().is_some_and(knows))
        {
            let seen = format!("{} {}", moment.heard[ear], moment.looks[ear]);
            let mut telling = hidden
                .iter()
                .filter(|word| ["qz", "xj", "wv"].iter().any(|it| word.starts_with(it)));
            assert!(telling.all(|word| !seen.contains(word)), "{hidden:?}: {seen}");
            assert!(moment.chats.iter().all(|&(from, to)| to != viewer || !knows(from)));
        }
        watched += 1;
    }
    watched
}
