//! Assignments, from setting to the spreadsheet.

use std::io::{Cursor, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use crate::classes::{column, files_with};
use crate::harness::{Server, recess};

const GAME: &str = include_str!("../check/programs/mastermind/plain.c");
const LIST: &str = "Surname,First name,Email\nRusso,Li,li@school.example\nVerdi,Ada,\nZeni,Ugo,\n";
pub const BOT: &str = r#"#include <stdio.h>
#include <string.h>
int main(void) {
    char line[999], move[9];
    while (fgets(line, sizeof line, stdin))
        if (!strncmp(line, "TURN", 4) && sscanf(strstr(line, "moves="), "moves=%3[A-Z0-9]", move))
            printf("MOVE %s\n", move), fflush(stdout);
}"#;
pub const MARKED_WITHIN: Duration = Duration::from_secs(240);

/// Someone at the web port, with their `Authorization`.
pub struct Visitor<'a>(&'a Server, String);

impl Visitor<'_> {
    pub fn pupil<'a>(server: &'a Server, slip: &str) -> Visitor<'a> {
        let slip = slip.trim_start_matches("NAME ").trim().replace(' ', ":");
        Visitor(server, format!("Basic {}", STANDARD.encode(slip)))
    }

    pub fn teacher(server: &Server) -> Visitor<'_> {
        Visitor(server, format!("Bearer {}", server.run(&["key"]).trim()))
    }

    /// HTTP/1.0 has no chunks, and ends its answer by closing.
    fn begin(&self, request: &str, length: usize, body: &[u8]) -> TcpStream {
        let mut stream = TcpStream::connect(("127.0.0.1", self.0.web_port)).unwrap();
        stream.set_read_timeout(Some(MARKED_WITHIN)).unwrap();
        let head = format!("Authorization: {}\r\nContent-Length: {length}", self.1);
        write!(stream, "{request} HTTP/1.0\r\n{head}\r\nContent-Type: application/json\r\n\r\n")
            .unwrap();
        stream.write_all(body).unwrap();
        stream
    }

    pub fn send(&self, request: &str, body: &[u8]) -> (u16, Vec<u8>) {
        answer(self.begin(request, body.len(), body))
    }

    #[track_caller]
    pub fn text(&self, request: &str, body: &str) -> String {
        let (status, text) = self.send(request, body.as_bytes());
        let text = String::from_utf8(text).unwrap();
        assert_eq!(status, 200, "{request}: {text}");
        text
    }

    #[track_caller]
    pub fn json(&self, request: &str, body: Value) -> Value {
        serde_json::from_str(&self.text(request, &body.to_string())).unwrap()
    }

    fn rows(&self, assignment: &str) -> Vec<Value> {
        let all = self.json("GET /desk/work", Value::Null);
        let found = all.as_array().unwrap().iter().find(|it| it["name"] == assignment).unwrap();
        found["rows"].as_array().unwrap().clone()
    }

    fn once_marked(&self, assignment: &str) -> Vec<Value> {
        let began = Instant::now();
        let waits = |row: &Value| {
            ["awaits_feedback", "awaits_final"].iter().any(|it| row["last"][it] == true)
        };
        while self.rows(assignment).iter().any(waits) {
            assert!(began.elapsed() < MARKED_WITHIN);
            std::thread::sleep(Duration::from_millis(50));
        }
        self.rows(assignment)
    }

    fn review(&self, row: &Value, edit: Value) {
        let request = format!("PUT /desk/work/mastermind/pupils/{}/review", row["pupil"]["id"]);
        self.json(&request, json!({"attempt": row["last"]["id"], "edit": edit}));
    }
}

fn answer(mut stream: TcpStream) -> (u16, Vec<u8>) {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).unwrap();
    let body = bytes.split_off(bytes.windows(4).position(|it| it == b"\r\n\r\n").unwrap() + 4);
    (str::from_utf8(&bytes[9..12]).unwrap().parse().unwrap(), body)
}

pub fn class_with(server: &Server, assign: &str) -> Vec<String> {
    let slips = server.import("3A", LIST);
    server.teacher().ok(assign);
    slips
}

fn marks(server: &Server, name: &str) -> Vec<String> {
    column(&server.run(&["export", "marks", "--class", "3A"]), name)
}

fn zip_of(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_attempt_gets_feedback_at_once_and_its_mark_only_when_that_is_handed_back() {
    needs!(Confinement);
    let server = Server::start();
    let slips = class_with(&server, "ASSIGN mastermind 2001-02-03 18:00");
    let (li, ada) = (Visitor::pupil(&server, &slips[0]), Visitor::pupil(&server, &slips[1]));
    let (swapped, teacher) =
        (GAME.replace("strike, ball);", "ball, strike);"), Visitor::teacher(&server));
    let feedback = li.text("PUT /work/mastermind/game.c", &swapped);
    assert!(feedback.starts_with("Received: game.c\nAttempt 1 was handed in on "), "{feedback}");
    assert!(feedback.contains("It is late") && feedback.contains("no  scores"), "{feedback}");
    ada.text("PUT /work/mastermind/game.c", "int main( {");
    ada.text("PUT /work/mastermind/mine.c", &GAME.replace("Arrivederci!\\n", ""));
    assert_eq!(li.text("GET /work/mastermind/game.c", ""), swapped);
    assert_eq!(li.send("GET /work/mastermind/mine.c", b"").0, 404);
    assert_eq!(marks(&server, "status"), ["ok", "ok", "missing"]);
    assert_eq!(marks(&server, "attempts"), ["1", "2", "0"]);
    assert_eq!(marks(&server, "proposed"), ["6.00", "9.50", ""]);

    let rows = teacher.rows("mastermind");
    assert_eq!(rows[0]["similar"][0][0], rows[1]["pupil"]["id"]);
    teacher.review(&rows[1], json!({"verdict": ["goodbye", true]}));
    teacher.review(&rows[1], json!({"comment": "Neatly done"}));
    let extension =
        format!("PUT /desk/work/mastermind/pupils/{}/extension", rows[1]["pupil"]["id"]);
    teacher.json(&extension, json!(4_000_000_000_i64));
    teacher.json("POST /desk/work/mastermind/again", Value::Null);
    teacher.once_marked("mastermind");
    let before = ada.text("GET /work/mastermind/", "");
    assert!(before.contains("7 yes") && !before.contains("Neatly") && !before.contains("out of"));
    assert_eq!(
        (marks(&server, "late"), marks(&server, "mark")[1].as_str()),
        (vec!["yes".into(), "no".into(), String::new()], "")
    );

    assert_eq!(
        teacher.json("PUT /desk/work/mastermind/returned", Value::Null),
        json!(["Ugo Zeni"])
    );
    teacher.review(&rows[1], json!({"comment": "Not sent yet"}));
    let after = ada.text("GET /work/mastermind/", "");
    assert!(after.contains("attempt 2: 10 out of 10") && after.contains("Neatly done"), "{after}");
    assert_eq!(marks(&server, "mark"), ["6.00", "10.00", ""]);
    ada.text("PUT /work/mastermind/mine.c", &swapped);
    assert_eq!(teacher.rows("mastermind")[1]["is_stale"], true);
}

#[test]
fn only_a_pupil_with_their_own_slip_hands_in_and_only_what_is_set_and_within_the_limits() {
    let server = Server::start();
    server.teacher().refused("ASSIGN mastermind", "not-now");
    let slips = class_with(&server, "ASSIGN Mastermind");
    let other_class = server.import("3B", LIST);
    for wrong in ["ASSIGN chess", "ASSIGN mastermind soon"] {
        server.teacher().refused(wrong, "bad-argument");
    }
    let status = |slip: &str, path: &str, body: &[u8]| {
        Visitor::pupil(&server, slip).send(&format!("PUT /work/{path}"), body).0
    };
    assert_eq!(status(&slips[0].replace("Li", "Ada"), "mastermind/a.c", b"x"), 401);
    assert_eq!(status(&other_class[0], "mastermind/a.c", b"x"), 404);
    assert_eq!(status(&slips[0], "verbosity/a.c", b"x"), 404);
    for (path, body) in [("mastermind", "x"), ("mastermind/a.c", ""), ("mastermind/..%2Fa.c", "x")]
    {
        assert_eq!(status(&slips[0], path, body.as_bytes()), 400, "{path}");
    }
    let li = Visitor::pupil(&server, &slips[0]);
    assert_eq!(answer(li.begin("PUT /work/mastermind/a.c", 9 << 20, b"")).0, 413);
    assert_eq!(li.send("GET /desk/work", b"").0, 401);
    let help = server.pupil(&slips[0]).rows("HELP");
    assert!(help.iter().any(|row| row.0.contains("/work/mastermind/")));

    let waiting: Vec<_> =
        (0..100).map(|_| li.begin("PUT /work/mastermind/a.txt", 1, b"x")).collect();
    assert!(waiting.into_iter().all(|stream| answer(stream).0 == 200));
    assert_eq!(status(&slips[0], "mastermind/a.c", b""), 403);
    server.teacher().ok("ASSIGN mastermind off");
    assert_eq!(status(&slips[1], "mastermind/a.c", b""), 403);
    assert_eq!(marks(&server, "attempts"), ["100", "0", "0"]);
}

#[test]
fn a_program_reaches_neither_the_data_folder_nor_the_server() {
    needs!(Confinement);
    let server = Server::start();
    let slips = class_with(&server, "ASSIGN mastermind");
    let program = format!(
        r#"#include <arpa/inet.h>
        #include <stdio.h>
        int main(void) {{
            struct sockaddr_in to = {{AF_INET, htons({}), {{htonl(INADDR_LOOPBACK)}}}};
            int reached = !connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to);
            printf("read=%d reached=%d\n", !!fopen("{}/recess.db", "r"), reached);
        }}"#,
        server.port,
        server.folder().display()
    );
    let feedback = Visitor::pupil(&server, &slips[0]).text("PUT /work/mastermind/a.c", &program);
    assert!(feedback.contains("read=0 reached=0"), "{feedback}");
}

#[test]
fn work_that_cannot_be_run_is_kept_and_is_marked_once_the_server_can() {
    needs!(Confinement);
    let data = Arc::new(tempfile::tempdir().unwrap());
    for (variable, value, why) in
        [("RECESS_TEST_LANDLOCK", "0", "no Landlock"), ("PATH", "/nowhere", "gcc is not installed")]
    {
        let mut command = recess();
        command.args(["--bind", "127.0.0.1", "--port", "0", "--data"]).arg(data.path());
        command.env(variable, value).stderr(std::process::Stdio::null());
        let server = Server::spawn(command, data.clone());
        let slips = class_with(&server, "ASSIGN mastermind");
        let feedback = Visitor::pupil(&server, &slips[0]).text("PUT /work/mastermind/a.c", GAME);
        assert!(feedback.contains("could not run it"), "{feedback}");
        let teacher = Visitor::teacher(&server);
        let row = &teacher.rows("mastermind")[0];
        assert!(
            row["found"]["not_run"].as_str().unwrap().contains(why) && row["proposed"].is_null(),
            "{row}"
        );
        let page = format!("GET /desk/work/mastermind/pupils/{}/page", row["pupil"]["id"]);
        assert!(teacher.text(&page, "").contains("void estrai"));
        teacher.review(row, json!({"keep": true}));
        teacher.review(row, json!({"share": 0.85}));
    }
    let server = Server::in_folder(data, &[]);
    let began = Instant::now();
    while Visitor::teacher(&server).once_marked("mastermind")[0]["proposed"] != 10.0 {
        assert!(began.elapsed() < MARKED_WITHIN);
    }
    assert_eq!(marks(&server, "mark")[0], "8.50");
}

#[test]
fn a_receipt_outlives_a_crash_and_bots_get_the_same_final_games_but_other_practice() {
    needs!(Confinement);
    let server = Server::start();
    let slips = class_with(&server, "ASSIGN sharo-bot");
    for slip in &slips[..2] {
        let pupil = Visitor::pupil(&server, slip);
        pupil
            .begin("PUT /work/sharo-bot/bot.c", BOT.len(), BOT.as_bytes())
            .read_exact(&mut [0])
            .unwrap();
    }
    let server = server.restart(&[]);
    let (teacher, li) = (Visitor::teacher(&server), Visitor::pupil(&server, &slips[0]));
    let rows = teacher.once_marked("sharo-bot");
    assert!(rows[0]["proposed"].is_number() && rows[0]["found"] == rows[1]["found"], "{rows:?}");
    let practice = li.text("GET /work/sharo-bot/", "").replace('\n', " ");
    assert!(practice.contains("100 practice games") && !practice.contains("1000"), "{practice}");
    teacher.json("PUT /desk/work/sharo-bot/returned", Value::Null);
    assert!(li.text("GET /work/sharo-bot/", "").replace('\n', " ").contains("0 of 1000"));
}

#[test]
fn work_is_in_the_backup_and_goes_with_its_pupil() {
    let server = Server::start();
    let slips = class_with(&server, "ASSIGN mastermind");
    Visitor::pupil(&server, &slips[1]).text("PUT /work/mastermind/a.c", "int wombat_of_ada");
    let teacher = Visitor::teacher(&server);
    teacher.review(&teacher.rows("mastermind")[1], json!({"comment": "A fine wombat"}));
    let backup = tempfile::tempdir().unwrap();
    server.run(&["backup", backup.path().join("copy.db").to_str().unwrap()]);
    assert_eq!(files_with(backup.path(), "wombat_of_ada").len(), 1);
    server.teacher().ok("FORGET Ada");
    assert_eq!(files_with(server.folder(), "wombat"), [""; 0]);
}

#[test]
fn moodles_zip_comes_in_and_its_worksheet_and_feedback_go_back() {
    needs!(Confinement);
    let server = Server::start();
    class_with(&server, "ASSIGN mastermind");
    let (teacher, rude) = (Visitor::teacher(&server), GAME.replace("Arrivederci!\\n", ""));
    let zip = zip_of(&[
        ("Ada Verdi_31_assignsubmission_file/game.c", GAME),
        ("Hugo Zenny_32_assignsubmission_file/game.c", &rude),
    ]);
    let import = |request: &str, zip: &[u8]| -> Value {
        serde_json::from_slice(&teacher.send(request, zip).1).unwrap()
    };
    let table = import("POST /desk/work/mastermind/zip?name=3A.zip", &zip);
    assert_eq!([0, 1].map(|at| table["rows"][at]["is_certain"] == true), [true, false]);
    assert_eq!(marks(&server, "attempts"), ["0", "0", "0"]);
    let store = "PUT /desk/work/mastermind/zip?name=3A.zip&owners=";
    assert_eq!(teacher.send(&format!("{store}2,2"), &zip).0, 422);
    assert_eq!([(); 2].map(|()| import(&format!("{store}2,3"), &zip)), [2, 0]);
    let later = zip_of(&[("Hugo Zenny_32_assignsubmission_file/game.c", &format!("{rude}\n"))]);
    assert_eq!(
        import("POST /desk/work/mastermind/zip?name=b.zip", &later)["rows"][0]["perhaps"],
        json!([3])
    );
    import(&format!("{store}3"), &later);
    assert_eq!(marks(&server, "attempts"), ["0", "1", "2"]);
    import(&format!("{store}1"), &zip_of(&[("Li.c", GAME)]));
    let mistaken = &teacher.rows("mastermind")[0]["last"]["id"];
    teacher
        .json(&format!("DELETE /desk/work/mastermind/pupils/1/attempts/{mistaken}"), Value::Null);
    assert_eq!(marks(&server, "attempts"), ["0", "1", "2"]);

    let rows = teacher.once_marked("mastermind");
    teacher.review(&rows[0], json!({"share": 0.2}));
    teacher.review(&rows[2], json!({"comment": "=1, a<b\nSay goodbye"}));
    let worksheet = "\u{feff}Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum Grade\",\
        \"Grade can be changed\",\"Last modified (grade)\",\"Feedback comments\"\n\
        \"Participant 30\",\"L. R.\",Li@school.example,None,,30.00,Yes,-,Kept\n\
        \"Participant 32\",\"Hugo Zenny\",,Submitted,,30.00,Yes,-,\n\
        \"Participant 33\",\"Eva Neri\",,None,12.00,30.00,Yes,-,\n";
    let filled = teacher.text("POST /desk/work/mastermind/moodle?want=worksheet", worksheet);
    assert_eq!(column(&filled, "Grade"), ["6.00", "28.50", "12.00"]);
    assert_eq!(column(&filled, "Feedback comments"), ["Kept", "&#61;1, a&lt;b<br>Say goodbye", ""]);
    let remarks = teacher.text("POST /desk/work/mastermind/moodle?want=remarks", worksheet);
    assert!(remarks.contains("Eva Neri") && remarks.contains("Ada Verdi"), "{remarks}");
    let in_italian =
        worksheet.replace("Maximum Grade", "Voto massimo").replace("30.00", "\"30,00\"");
    assert!(
        teacher
            .text("POST /desk/work/mastermind/moodle?want=worksheet", &in_italian)
            .contains(",28.50,")
    );
    assert_eq!(
        teacher.send("POST /desk/work/mastermind/moodle?want=remarks", LIST.as_bytes()).0,
        422
    );

    let pages =
        teacher.send("POST /desk/work/mastermind/moodle?want=pages", worksheet.as_bytes()).1;
    let mut pages = zip::ZipArchive::new(Cursor::new(pages)).unwrap();
    let page = pages.by_name("Ugo Zeni_32_assignsubmission_file_/feedback.html").unwrap();
    let page = std::io::read_to_string(page).unwrap();
    assert!(page.contains("9.5 out of 10") && !page.contains("Verdi"), "{page}");

    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("all.zip"),
        teacher.send("GET /desk/work/mastermind/zip", b"").1,
    )
    .unwrap();
    assert!(
        recess()
            .args(["check", "mastermind", "all.zip"])
            .current_dir(&folder)
            .output()
            .unwrap()
            .status
            .success()
    );
    let checked = std::fs::read_to_string(folder.path().join("check/marks.csv")).unwrap();
    assert_eq!(
        [column(&checked, "name"), column(&checked, "passed")],
        [["Ada Verdi", "Ugo Zeni"], ["7", "6"]]
    );
}
