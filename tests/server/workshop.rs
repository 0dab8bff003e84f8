//! Pupils' code on the server: their drafts, and their handed-in bots.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::classes::files_with;
use crate::harness::Server;
use crate::work::{BOT, MARKED_WITHIN, Visitor, class_with};

const FILE: &str = "/workshop/drafts/sharo-bot.py";

fn save(pupil: &Visitor, base: i64, text: &str, keeps_base: bool) -> Value {
    pupil
        .json(&format!("PUT {FILE}"), json!({"base": base, "text": text, "keeps_base": keeps_base}))
}

fn texts(pupil: &Visitor, path: &str) -> Vec<Value> {
    let drafts = pupil.json(&format!("GET {path}"), Value::Null);
    drafts.as_array().unwrap().iter().map(|it| it["text"].clone()).collect()
}

#[test]
fn a_draft_is_its_pupils_alone_is_never_overwritten_unseen_and_goes_with_them() {
    let server = Server::start();
    let slips = class_with(&server, "ASSIGN mastermind");
    let ada = Visitor::pupil(&server, &slips[1]);
    assert_eq!(save(&ada, 0, "wombat 1", false), json!({"version": 1}));
    save(&ada, 1, "wombat 2", true);
    save(&ada, 2, "wombat 3", false);
    assert_eq!(save(&ada, 2, "from another tab", false)["conflict"]["text"], "wombat 3");
    let too_long = json!({"base": 3, "text": "x".repeat(200_001), "keeps_base": false});
    assert_eq!(ada.send(&format!("PUT {FILE}"), too_long.to_string().as_bytes()).0, 422);

    let server = server.restart(&[]);
    let (li, ada) = (Visitor::pupil(&server, &slips[0]), Visitor::pupil(&server, &slips[1]));
    assert_eq!(texts(&ada, FILE), ["wombat 3", "wombat 1"]);
    assert_eq!(texts(&ada, "/workshop/drafts"), ["wombat 3"]);
    assert_eq!(texts(&li, FILE), [""; 0]);
    let stranger = Visitor::pupil(&server, "NAME Ada aaaa-aaaa");
    assert_eq!(stranger.send(&format!("GET {FILE}"), b"").0, 401);
    server.teacher().ok("FORGET Ada");
    assert_eq!(files_with(server.folder(), "wombat"), [""; 0]);
}

#[test]
fn handed_in_bots_play_a_tournament_through_a_restart_and_the_others_have_a_reason() {
    needs!(Confinement);
    let server = Server::start();
    let slips = class_with(&server, "ASSIGN sharo-bot");
    for (slip, code) in slips.iter().zip([BOT, "int main( {"]) {
        Visitor::pupil(&server, slip).text("PUT /work/sharo-bot/bot.c", code);
    }
    let outings =
        Visitor::teacher(&server).json("POST /desk/work/sharo-bot/tournament", Value::Null);
    let troubles = outings.as_array().unwrap().iter().map(|it| it["trouble"].is_string());
    assert_eq!(Vec::from_iter(troubles), [false, true, true], "{outings}");
    let mut teacher = server.teacher();
    teacher.ok("TOURNAMENT sharo bots rounds=3 games=1 pause=1");
    teacher.ok("PAUSE");
    crate::restarts::wait_for_journal(&server);

    let server = server.restart(&[]);
    let mut teacher = server.teacher();
    teacher.ok("CONTINUE");
    while teacher.ok("STANDINGS").get("running") == "yes" {
        teacher.until("NOTICE code=standings");
    }
    let rows = teacher.rows("STANDINGS");
    let row = rows.iter().find(|it| it.get("name") == "Li.work").unwrap();
    assert_eq!(row.number("games"), 3, "{rows:?}");
    let outings = Visitor::teacher(&server).json("GET /desk/outings", Value::Null);
    assert!(outings[0]["games"].as_i64() > Some(0) && outings[0]["trouble"].is_null(), "{outings}");
}

#[test]
fn a_pupil_sends_their_handed_in_bot_up_the_ladder() {
    needs!(Confinement);
    let server = Server::start();
    let slips = class_with(&server, "ASSIGN sharo-bot");
    let li = Visitor::pupil(&server, &slips[0]);
    li.text("PUT /work/sharo-bot/bot.c", BOT);
    li.text("POST /ladder/sharo-bot", "");
    let teacher = Visitor::teacher(&server);
    let began = Instant::now();
    while teacher.json("GET /desk/outings", Value::Null)[0]["is_over"] != true {
        assert!(began.elapsed() < MARKED_WITHIN);
        std::thread::sleep(Duration::from_millis(50));
    }
    let rows = server.teacher().rows("TOP sharo who=ladder");
    let row = rows.iter().find(|it| it.field("name") == Some("Li.work")).unwrap();
    assert_eq!(row.number("games"), 20);
}
