//! `recess serve`.

use std::fmt::Write as _;
use std::io::{ErrorKind, Write as _};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;
use tokio::time::timeout;
use tracing_appender::non_blocking::NonBlockingBuilder;

use super::reading::{self, FileEncoding};
use super::{DataFolder, Language, address, block_on, signals, words};
use crate::players::roster::Roster;
use crate::server::{Config, Restored, Server};
use crate::store::Store;
use crate::transport::web::Site;
use crate::transport::{Gate, tcp, web};

const USUAL_WEB_PORT: u16 = 7778;
/// How long the clients have to read their last lines.
const STOP_WITHIN: Duration = Duration::from_millis(1400);
/// Only a stalled disk takes this long.
const SAVE_WITHIN: Duration = Duration::from_secs(10);
/// Lines that may wait for a console that is blocked. Later ones are dropped.
const LOG_BACKLOG: usize = 1000;

#[derive(clap::Args)]
pub struct Flags {
    /// Listen on this address only [default: all, IPv4 and IPv6]
    #[arg(long, value_name = "ADDR", value_parser = parse_address)]
    bind: Option<IpAddr>,
    /// The port for netcat, telnet and bots; 0 picks a free one
    #[arg(long, default_value_t = 7777)]
    port: u16,
    /// The port of the web page; 0 picks a free one, and "off" serves none [default: 7778, or a free one with --port 0]
    #[arg(long, value_name = "PORT|off", value_parser = parse_web_port)]
    web_port: Option<WebPort>,
    #[command(flatten)]
    data: DataFolder,
    #[command(flatten)]
    language: Language,
    /// A class list (.xlsx, .ods or CSV): only its pupils may play, each with a key from `recess roster`
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The class's own Verbosity secrets, one a line, each optionally followed by clues
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    encoding: FileEncoding,
    /// Begin a new lesson, and do not take up the games, tournament and settings of the last
    #[arg(long)]
    fresh: bool,
    /// The most connections at once; fewer if the system allows fewer open files
    #[arg(long, value_name = "N", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..))]
    max_connections: u32,
    /// The most connections from one address [default: no limit, since a school is often one address]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_per_address: Option<u32>,
}

#[derive(Clone, Copy)]
struct WebPort(Option<u16>);

fn parse_web_port(text: &str) -> Result<WebPort, &'static str> {
    let port = || text.parse().map(Some).map_err(|_| "give a port from 0 to 65535, or off");
    if text.eq_ignore_ascii_case("off") { Ok(WebPort(None)) } else { port().map(WebPort) }
}

fn parse_address(text: &str) -> Result<IpAddr, &'static str> {
    let text = if text == "localhost" { "127.0.0.1" } else { text.trim_matches(['[', ']']) };
    text.parse()
        .map_err(|_| "give an address of this machine, such as 127.0.0.1; the port goes in --port")
}

pub fn run(flags: Flags) -> Result<()> {
    let (log, flush_log) =
        NonBlockingBuilder::default().buffered_lines_limit(LOG_BACKLOG).finish(std::io::stderr());
    tracing_subscriber::fmt().with_writer(log).with_target(false).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    let served = block_on(serve(flags));

    // Flushing waits for the console, which may be blocked.
    let (flushed, wait) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        drop(flush_log);
        flushed.send(())
    });
    let _ = wait.recv_timeout(Duration::from_millis(200));
    served
}

async fn serve(flags: Flags) -> Result<()> {
    let stop_requested = signals::stop_requested()?;
    let source = |path| flags.encoding.source(path, flags.language.lang);
    let (materials, mut remarks) =
        words::read_materials(flags.language.lang, flags.words.as_deref().map(source))?;
    let game_listener = listen(flags.bind, flags.port, "--port")?;
    let web_port =
        flags.web_port.unwrap_or(WebPort(Some(if flags.port == 0 { 0 } else { USUAL_WEB_PORT })));
    let web_listener = web_port.0.map(|port| listen(flags.bind, port, "--web-port")).transpose()?;
    let data = flags.data.path()?;
    let (store, remembered, store_closed) = Store::open(&data)?;
    let teacher_key = flags.data.teacher_key()?;
    let mut roster = None;
    if let Some(source) = flags.roster.as_deref().map(source) {
        let list = Roster::read_list(source)?;
        remarks.splice(..0, reading::brief_remarks(source, &list, "roster"));
        roster = Some(Roster::of(&list, teacher_key));
    }
    let gate =
        Gate::new(flags.max_connections as usize, flags.max_per_address.map(|most| most as usize));

    let web_port =
        web_listener.as_ref().map(TcpListener::local_addr).transpose()?.map(|bound| bound.port());
    let config = Config {
        materials,
        records: Some((store, remembered)),
        teacher_key: Some(teacher_key),
        roster,
        single_game: false,
        is_fresh: flags.fresh,
        web_port,
    };
    let bound = game_listener.local_addr()?;
    let addresses = address::for_the_class(bound.ip());
    let mut notice = banner(bound, &addresses, web_port, &data, &config, remarks);
    if gate.most() < flags.max_connections as usize {
        let _ = writeln!(
            notice,
            "The system's limit on open files allows {} connections.",
            gate.most()
        );
    }

    let server = Server::start(config);
    notice.extend(server.restored().map(restored_in_words));
    let mut listeners = tokio::task::JoinSet::new();
    listeners.spawn(tcp::serve(game_listener, gate.clone(), server.clone(), web_port));
    if let Some((listener, web_port)) = web_listener.zip(web_port) {
        let game_address = SocketAddr::new(addresses[0], bound.port());
        listeners.spawn(web::serve(
            listener,
            gate,
            Site { server: server.clone(), game_address, web_port, data },
        ));
    }
    // On a thread of its own, since a console can block.
    std::thread::spawn(move || std::io::stdout().write_all(notice.as_bytes()));

    stop_requested.await;
    tracing::info!("stopping");
    listeners.shutdown().await;
    let (_, saved) =
        tokio::join!(timeout(STOP_WITHIN, server.stop()), timeout(SAVE_WITHIN, store_closed));
    if saved.is_err() {
        tracing::error!("the disk is not answering, so the latest results may be lost");
    }
    Ok(())
}

fn restored_in_words(Restored { games, called_off, round, has_settings }: Restored) -> String {
    let mut parts = vec![format!("{games} {}", if games == 1 { "game" } else { "games" })];
    parts.extend(
        round.map(|(round, rounds)| format!("the tournament, in round {round} of {rounds}")),
    );
    parts.extend(has_settings.then(|| "your settings (see the desk)".to_owned()));
    let mut words = format!("The last lesson goes on. Restored: {}.\n", parts.join("; "));
    if called_off > 0 {
        let _ = writeln!(words, "Called off, since they could not be restored: {called_off}.");
    }
    words + "To begin a new lesson instead, start with --fresh.\n"
}

fn listen(address: Option<IpAddr>, port: u16, flag: &str) -> Result<TcpListener> {
    tcp::listen(address, port).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!("port {port} is in use, perhaps by another recess; stop that, or choose another with {flag}"),
        ErrorKind::AddrNotAvailable => anyhow!("the address given with --bind is not one of this machine's"),
        _ => anyhow!("cannot listen on port {port} ({error}); choose another with {flag}"),
    })
}

/// This console is on the projector, so it shows no key and no secret.
fn banner(
    bound: SocketAddr,
    addresses: &[IpAddr],
    web_port: Option<u16>,
    data: &Path,
    config: &Config,
    remarks: Vec<String>,
) -> String {
    let mut lines =
        vec![format!("listening on {bound}"), format!("    nc {} {}", addresses[0], bound.port())];
    lines
        .extend(web_port.map(|port| format!("    http://{}", SocketAddr::new(addresses[0], port))));
    lines.push("Write that on the blackboard.".to_owned());
    if let [_, others @ ..] = addresses
        && !others.is_empty()
    {
        let others: Vec<String> = others.iter().map(IpAddr::to_string).collect();
        lines.push(format!("If the class cannot reach it, try: {}", others.join(", ")));
    }
    lines.push(format!("Records are kept in {}", data.display()));
    lines.extend(
        config.roster.as_ref().map(|roster| format!("Pupils on the roster: {}", roster.0.len())),
    );
    lines.extend(remarks);
    lines.push("`recess key` shows the teacher's key. Ctrl-C stops the server.\n".to_owned());
    lines.join("\n")
}
