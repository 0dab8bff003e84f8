//! The web port, as a program sees it. The page itself is tested in `tests/browser`.

mod declarations;
mod desk;
#[cfg(target_os = "linux")]
mod entry;
// Its lesson has a restart, which takes a signal.
#[cfg(unix)]
mod lines;
mod manual;
mod socket;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::time::Instant;

use flate2::read::GzDecoder;

use self::socket::Socket;
use crate::harness::{PATIENCE, Server};

const UPGRADE: &str = "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n\
    Sec-WebSocket-Key: cmVjZXNzIHRlc3Qga2V5Lg==\r\n";

struct Response {
    status: u16,
    head: String,
    body: String,
    /// Still open.
    stream: BufReader<TcpStream>,
}

impl Response {
    fn header(&self, name: &str) -> &str {
        let mut headers = self.head.lines().filter_map(|line| line.split_once(": "));
        headers.find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
    }
}

fn request(port: u16, path: &str, host: &str, more_headers: &str) -> Response {
    send(port, &format!("GET {path} HTTP/1.1\r\nHost: {host}\r\n{more_headers}\r\n"))
}

fn send(port: u16, request: &str) -> Response {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    let mut stream = BufReader::new(stream);
    let lines = stream.by_ref().lines().map(Result::unwrap);
    let head = lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n");
    let status = head.strip_prefix("HTTP/1.1 ").map_or(0, |rest| rest[..3].parse().unwrap());
    let mut response = Response { status, head, body: String::new(), stream };
    let length = response.header("content-length").parse().unwrap_or(0);
    let is_gzipped = response.header("content-encoding") == "gzip";
    let mut body = response.stream.by_ref().take(length);
    match is_gzipped {
        true => GzDecoder::new(body).read_to_string(&mut response.body).unwrap(),
        false => body.read_to_string(&mut response.body).unwrap(),
    };
    response
}

fn get(server: &Server, path: &str) -> Response {
    request(server.web_port, path, "localhost", "")
}

fn export(server: &Server, file: &str, key: &str) -> Response {
    let authorization = format!("Authorization: Bearer {}\r\n", key.trim());
    request(server.web_port, &format!("/export/{file}"), "localhost", &authorization)
}

/// For what depends on the server having seen a connection close, or a request come in time.
fn eventually(ask: impl Fn() -> Response, status: u16) -> Response {
    let started = Instant::now();
    loop {
        let response = ask();
        if response.status == status {
            return response;
        }
        assert!(started.elapsed() < PATIENCE, "{}", response.head);
    }
}

fn between(text: &str, start: &str, end: char) -> Vec<String> {
    text.split(start).skip(1).map(|rest| rest.split(end).next().unwrap().to_owned()).collect()
}

fn folder_of_assets(server: &Server) -> String {
    format!("/assets/{}", between(&get(server, "/").body, "/assets/", '/')[0])
}

#[test]
fn scripts_and_styles_are_compressed_and_kept_under_an_address_of_their_version() {
    let server = Server::start();
    let page = get(&server, "/");
    assert_eq!(page.header("cache-control"), "no-store");
    let files = between(&page.body, "href=\"", '"');
    assert!(files.iter().any(|it| it.ends_with("/games/sharo.js")), "{files:?}");
    assert!(!files.iter().any(|it| it.ends_with("/editor.js")), "{files:?}");
    for path in &files {
        let accepts = "Accept-Encoding: gzip, deflate\r\n";
        let response = request(server.web_port, path, "localhost", accepts);
        assert_eq!(response.header("content-encoding"), "gzip", "{path}");
        assert!(response.header("cache-control").contains("max-age=31536000"), "{path}");
        assert_eq!(response.body, get(&server, path).body);
    }
    let other_version = get(&server, "/assets/0000000000/main.js");
    assert_eq!((other_version.status, other_version.header("cache-control")), (404, "no-store"));
}

#[test]
fn every_file_of_the_page_is_served_as_it_is() {
    let server = Server::start();
    let served_from = folder_of_assets(&server);
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web");
    let mut folders = vec![String::new()];
    while let Some(folder) = folders.pop() {
        for entry in assets.join(&folder).read_dir().unwrap().map(Result::unwrap) {
            let name = format!("{folder}{}", entry.file_name().to_string_lossy());
            let content_type = match name.rsplit_once('.') {
                Some((_, "js")) => "text/javascript",
                Some((_, "css")) => "text/css",
                Some((_, "svg")) => "image/svg+xml",
                Some(_) => continue,
                None => {
                    folders.push(format!("{name}/"));
                    continue;
                }
            };
            let response = get(&server, &format!("{served_from}/{name}"));
            assert_eq!(response.status, 200, "{name} is not in the program");
            assert!(response.header("content-type").starts_with(content_type), "{name}");
            assert!(response.body == std::fs::read_to_string(entry.path()).unwrap(), "{name}");
        }
    }
}

#[test]
fn every_response_has_the_content_policy() {
    let server = Server::start();
    let pages = [
        "/",
        "/screen",
        "/desk",
        "/docs/pupil/bots.md",
        "/terminal",
        "/replay/1",
        "/qr.svg",
        "/healthz",
    ];
    let assets = folder_of_assets(&server);
    let missing = [
        "/nowhere",
        &format!("{assets}/page.d.ts"),
        &format!("{assets}/../Cargo.toml"),
        "/kit/..%2FCargo.toml",
        "/export/key",
        "/docs/..%2FREADME.md",
        &format!("{assets}/workshop/sandbox.html"),
    ];
    let expected = pages.map(|path| (path, 200)).into_iter().chain(missing.map(|path| (path, 404)));
    for (path, status) in expected {
        let response = get(&server, path);
        assert_eq!(response.status, status, "{path}");
        let policy = response.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none';") && !policy.contains("unsafe"), "{path}");
        assert!(
            policy.ends_with("connect-src 'self' ws://localhost:* wss://localhost:*"),
            "{path}"
        );
        assert_eq!(response.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn the_workshop_alone_may_frame_the_sandbox_which_may_load_nothing() {
    let server = Server::start();
    let policy = |path| get(&server, path).header("content-security-policy").to_owned();
    assert_eq!(policy("/bots"), policy("/") + "; frame-src 'self'");
    let sandbox = policy("/sandbox");
    assert!(sandbox.starts_with("default-src 'none';") && !sandbox.contains("connect-src"));
    assert!(sandbox.ends_with("frame-ancestors 'self'; sandbox allow-scripts"), "{sandbox}");
    assert_eq!(sandbox.matches("'self'").count(), 1);
}

#[test]
fn a_bot_in_a_tab_is_a_bot() {
    let server = Server::start();
    let mut bot = Socket::open(&server, "/ws?bot");
    for command in ["MODE bot", "NAME ada.bot", "WHO", "QUIT"] {
        bot.send(command);
    }
    let heard: String = std::iter::from_fn(|| bot.read()).collect();
    assert!(heard.contains("PLAYER name=ada.bot kind=bot"), "{heard}");
}

#[test]
fn only_the_servers_own_page_may_open_a_socket() {
    let server = Server::start();
    let status = |origin: &str| {
        request(server.web_port, "/ws", "lab.example:7778", &format!("{UPGRADE}{origin}")).status
    };
    assert_eq!(status("Origin: http://lab.example:7778\r\n"), 101);
    assert_eq!(status(""), 101);
    assert_eq!(status("Origin: http://other.example:7778\r\n"), 403);
    assert_eq!(status("Origin: http://lab.example:8080\r\n"), 403);
    assert_eq!(status("Origin: null\r\n"), 403);

    let behind_proxy = |origin: &str| {
        request(server.web_port, "/ws", "lab.example", &format!("{UPGRADE}Origin: {origin}\r\n"))
            .status
    };
    assert_eq!(
        ["http://lab.example:8080", "http://other.example:8080"].map(behind_proxy),
        [101, 403]
    );
}

#[test]
fn pongs_are_not_kept_for_a_client_that_does_not_read() {
    let pongs = Socket::open(&Server::start(), "/ws").ping_without_reading(300_000);
    assert!((1..150_000).contains(&pongs), "{pongs}");
}

#[test]
fn a_screen_may_look_but_not_take_part() {
    let server = Server::start();
    let mut screen = Socket::open(&server, "/ws?screen");
    for command in ["MODE bot", "NAME ada", "JOIN sharo", "SAY boo", "WHO", "QUIT"] {
        screen.send(command);
    }
    let heard: String = std::iter::from_fn(|| screen.read()).collect();
    assert_eq!(heard.matches("ERR denied").count(), 3, "{heard}");
    assert!(heard.contains("OK WHO rows=0"), "{heard}");
}

#[test]
fn both_ports_share_the_limits_on_connections() {
    for limit in ["--max-connections", "--max-per-address"] {
        let server = Server::with(&[limit, "2"]);
        let _on_tcp = server.guest();
        let socket = request(server.web_port, "/ws", "localhost", UPGRADE);
        assert_eq!(socket.status, 101);

        let refused = get(&server, "/");
        assert_eq!(refused.status, 503);
        assert!(refused.body.contains("full"));
        server.connect().until("ERR server-full");
        drop(socket);
        eventually(|| get(&server, "/"), 200);
    }
}

#[test]
fn a_request_that_never_ends_gives_up_its_place() {
    let server = Server::with(&["--max-connections", "1"]);
    let mut stalled = TcpStream::connect(("127.0.0.1", server.web_port)).unwrap();
    stalled.write_all(b"GET / HTTP/1.1\r\n").unwrap();
    stalled.set_read_timeout(Some(PATIENCE)).unwrap();
    stalled.read_to_end(&mut Vec::new()).unwrap();
    eventually(|| get(&server, "/"), 200);
}

#[test]
fn the_spreadsheets_are_those_of_the_export_command() {
    let server = Server::start();
    let [mut ada] = server.table(["ada"], "mastermind");
    ada.play_out();
    let key = server.run(&["key"]);

    let results = export(&server, "results.csv", &key);
    assert!(results.body.contains(",ada,"), "{}", results.body);
    assert_eq!(results.body, server.run(&["export"]));
    assert_eq!(results.header("content-disposition"), "attachment; filename=\"results.csv\"");
    let standings = export(&server, "standings.csv?separator=semicolon", &key);
    assert_eq!(standings.body, server.run(&["export", "standings", "--semicolons"]));
    assert_eq!(export(&server, "results.csv?separator=tab", &key).status, 400);
}

#[test]
fn the_spreadsheets_need_the_key_and_wrong_ones_are_rationed() {
    let server = Server::start();
    let key = server.run(&["key"]);
    assert_eq!(get(&server, "/export/results.csv").status, 401);
    assert_eq!(get(&server, &format!("/export/results.csv?key={}", key.trim())).status, 401);
    assert_eq!(export(&server, "results.csv?separator=tab", &key).status, 400);
    assert!((0..20).all(|_| export(&server, "results.csv", &key).status == 200));

    let wrong = |_| export(&server, "results.csv", "aaaa-bbbb-cccc").status;
    let statuses: Vec<u16> = (0..20).map(wrong).collect();
    assert_eq!(statuses[..10], [401; 10]);
    assert!(statuses[10..].contains(&429), "{statuses:?}");
}

#[test]
fn the_kit_has_this_servers_address_and_never_a_strange_one() {
    let server = Server::start();
    let hosts = [
        ("lab.example:7778", "lab.example"),
        ("[2001:db8::1]:7778", "2001:db8::1"),
        ("localhost:7778", "127.0.0.1"),
        ("x\";print(1);\"", "127.0.0.1"),
    ];
    for (asked, given) in hosts {
        for file in ["/kit/starter_bot.py", "/kit/bridge.py"] {
            let text = request(server.web_port, file, asked, "").body;
            let address = format!("\nHOST = \"{given}\"\nPORT = {}\n", server.port);
            assert!(text.contains(&address), "{file} by way of {asked}");
        }
    }
    let protocol = request(server.web_port, "/kit/PROTOCOL.md", "lab.example", "").body;
    assert_eq!(protocol.replace("http://lab.example/", ""), include_str!("../../PROTOCOL.md"));
    assert_eq!(get(&server, "/kit/arena.py").status, 200);
    assert_eq!(get(&server, "/kit/starter_bot.cpp").status, 200);
}

#[test]
fn the_page_is_told_the_address_for_the_class() {
    let server = Server::with(&["--lang", "it"]);
    let site = |host, more| -> serde_json::Value {
        let page = request(server.web_port, "/", host, more).body;
        let facts = &between(&page, "name=\"site\" content=\"", '"')[0];
        serde_json::from_str(&facts.replace("&quot;", "\"")).unwrap()
    };
    let page = format!("http://127.0.0.1:{}", server.web_port);
    let own = serde_json::json!({ "lang": "it", "is_lang_given": true, "roster": false, "host": "127.0.0.1", "port": server.port, "page": page });
    assert_eq!(site("localhost:1", ""), own);
    assert_eq!(site("lab.example", "X-Forwarded-Proto: https\r\n")["page"], "https://lab.example");
}

#[test]
fn a_browser_on_the_game_port_is_sent_to_the_page() {
    let server = Server::start();
    let target = |host| {
        eventually(|| request(server.port, "/", host, ""), 302).header("location").to_owned()
    };
    assert_eq!(target("lab.example:7777"), format!("http://lab.example:{}/", server.web_port));
    assert_eq!(target("a@lab.example"), format!("http://127.0.0.1:{}/", server.web_port));
}

#[test]
fn everyone_else_on_the_game_port_is_greeted_first() {
    let server = Server::start();
    for first_bytes in ["", "PING\n", "PI", "GETTING there\n"] {
        let mut client = server.connect();
        client.send_bytes(first_bytes.as_bytes());
        assert_eq!(client.line(), "RECESS 1");
        client.send("\nMODE bot");
        client.until("OK MODE");
    }
}
