//! What every game must pass, played at random from fixed seeds.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::GAMES;
use crate::engine::test_game::{Company, TestGame, written};
use crate::engine::trial::{Moment, Run};
use crate::engine::{Channel, Kind, Level, Seat, Signal, Viewer};
use crate::wire::Mode;

const SEEDS: u64 = 12;
const MOST_STEPS: usize = 3000;

#[test]
fn random_play_ends_replays_and_leaks_nothing() {
    for &game in GAMES {
        let (name, trial, mut watched) = (game.about().name, game.trial(), 0);
        for options in trial.variants.iter().chain(&[""]) {
            for seed in 0..SEEDS {
                println!("{name} {options} seed={seed}");
                watched +=
                    (trial.watch)(&play_at_random(game, &format!("{options} seed={seed}"), seed));
            }
        }
        assert!(watched > 100, "{name} had something to hide only {watched} times");
    }
}

fn play_at_random(game: &dyn Kind, options: &str, seed: u64) -> Run {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let materials = (game.trial().materials)();
    let company = Company { players: rng.random_range(1..7), are_people: rng.random(), materials };
    let mut table = TestGame::with(game, options, company);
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
    // A changed move is stored as a first choice, and an unnoticed drop not at all. Only a player's
    // own screen could tell.
    let stored: Option<serde_json::Value> =
        story.as_ref().map(|it| serde_json::from_str(it).unwrap());
    let inputs =
        stored.as_ref().and_then(|it| it["inputs"].as_array().cloned()).unwrap_or_default();
    let stored_moves = inputs.iter().filter(|input| input.get(2).is_some()).count();
    let was_amended = stored_moves < moments.iter().filter(|it| it.mover.is_some()).count();
    let can_tell = |mode| {
        mode == Mode::Text && was_amended || mode == Mode::Page && inputs.len() < moments.len() - 1
    };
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
        if !(can_tell(voice.mode) && viewer.seat().is_some()) {
            assert_eq!(replayed, live);
        }
    }
    Run { listeners: table.listeners(), moments, story: stored }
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

fn observe(table: &TestGame, mover: Option<Seat>) -> Moment {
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
