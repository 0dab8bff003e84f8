//! `recess serve`.

use std::io::ErrorKind;
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::net::TcpListener;
use tokio::time::timeout;
use tracing_appender::non_blocking::NonBlockingBuilder;

use super::language::parse_lang;
use super::list_file::FileEncoding;
use super::runtime::block_on;
use super::window::{Banner, language_of_a_double_click};
use super::{DataFolder, WORDING, address, class_import, list_file, words};
use crate::assessor::Assessor;
use crate::games;
use crate::players::naming;
use crate::server::{Config, Server};
use crate::signals;
use crate::store::{Records, Store};
use crate::transport::hosted::Hosted;
use crate::transport::web::{Site, Tickets};
use crate::transport::{Gate, tcp, web};
use crate::wire::{Lang, Value};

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
    /// The language that players start in, and of Verbosity's words [default: en, but an Italian browser starts in Italian]
    #[arg(long, value_name = "en|it", value_parser = parse_lang)]
    lang: Option<Lang>,
    /// A class list (.xlsx, .ods or CSV) to import into the first class, as `recess roster` does
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The first class's Verbosity secrets for this run, one a line, each optionally followed by clues
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    encoding: FileEncoding,
    /// Begin a new lesson in every class, and do not take up the games, tournament and settings of the last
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
    let lang = flags.lang.or_else(language_of_a_double_click).unwrap_or_default();
    lang.use_for_window();
    let (log, flush_log) =
        NonBlockingBuilder::default().buffered_lines_limit(LOG_BACKLOG).finish(std::io::stderr());
    tracing_subscriber::fmt().with_writer(log).with_target(false).init();
    std::panic::set_hook(Box::new(|panic| tracing::error!("{panic}")));
    let served = block_on(serve(flags, lang));

    // Flushing waits for the console, which may be blocked.
    let (flushed, wait) = std::sync::mpsc::channel();
    std::thread::spawn(move || {
        drop(flush_log);
        flushed.send(())
    });
    let _ = wait.recv_timeout(Duration::from_millis(200));
    served
}

async fn serve(flags: Flags, lang: Lang) -> Result<()> {
    let stop_requested = signals::stop_requested()?;
    let game_listener = listen(flags.bind, flags.port, "--port")?;
    let web_port =
        flags.web_port.unwrap_or(WebPort(Some(if flags.port == 0 { 0 } else { USUAL_WEB_PORT })));
    let web_listener = web_port.0.map(|port| listen(flags.bind, port, "--web-port")).transpose()?;
    let data = flags.data.path()?;
    let mut records = Records::open(&data)?;
    let (teacher_key, mut remarks) = (flags.data.teacher_key()?, Vec::new());
    let source = |path| flags.encoding.source(path, lang);
    let word_file =
        flags.words.as_deref().map(|it| words::read_with_remarks(source(it))).transpose()?;
    if let Some(source) = flags.roster.as_deref().map(source) {
        let list = source.read_list(naming::class_list)?;
        remarks.extend(list_file::brief_remarks(source, &list, "roster"));
        let imported = class_import::import(&mut records, (source, &list), None, teacher_key)?;
        remarks.extend(imported.news.iter().map(|it| source.say(it)));
    }
    let (store, memory, store_closed) = Store::start(records)?;
    let assessor = Assessor::start(store.clone(), data.clone())?;
    let (words, said) = word_file.unzip();
    remarks.extend(said.into_iter().flatten());
    let gate =
        Gate::new(flags.max_connections as usize, flags.max_per_address.map(|most| most as usize));

    let web_bound = web_listener.as_ref().map(TcpListener::local_addr).transpose()?;
    let (web_port, tickets) = web_bound.map(|bound| (bound.port(), Tickets::new(bound))).unzip();
    let config = Config {
        lang,
        materials: words.as_ref().map(|words| games::materials(lang, words)),
        records: Some((store.clone(), memory)),
        teacher_key: Some(teacher_key),
        single_game: false,
        is_fresh: flags.fresh,
        web_port,
    };
    let bound = game_listener.local_addr()?;
    let addresses = address::for_the_class(bound.ip());
    let mut banner = Banner::new(bound, &addresses, web_port, &data);
    let server = Server::start(config);
    let school = server.school();
    banner.say_what_classes(&school);
    banner.add(remarks);
    if gate.most() < flags.max_connections as usize {
        banner.say(WORDING.msg("few-open-files").with("most", gate.most()));
    }

    banner.say_what_came_back(&school, server.restored());
    let mut listeners = tokio::task::JoinSet::new();
    listeners.spawn(tcp::serve(game_listener, gate.clone(), server.clone(), web_port));
    if let (Some(listener), Some(web_port), Some(tickets)) =
        (web_listener, web_port, tickets.clone())
    {
        let (server, game_address) = (server.clone(), SocketAddr::new(addresses[0], bound.port()));
        let is_lang_given = flags.lang.is_some();
        let site = Site {
            assessor: assessor.clone(),
            hosted: Hosted {
                server: server.clone(),
                store: store.clone(),
                assessor: assessor.clone(),
                teacher_key,
                outings: Default::default(),
            },
            server,
            store,
            game_address,
            web_port,
            data,
            teacher_key,
            tickets,
            is_lang_given,
        };
        listeners.spawn(web::serve(
            listener,
            gate,
            site,
            words.map(|words| (school.first().id, words.into())),
        )?);
    }
    banner.show(tickets);

    stop_requested.await;
    tracing::info!("{}", WORDING.msg("log-stopping").for_window());
    listeners.shutdown().await;
    let (_, saved) =
        tokio::join!(timeout(STOP_WITHIN, server.stop()), timeout(SAVE_WITHIN, store_closed));
    if saved.is_err() {
        tracing::error!("{}", WORDING.msg("log-disk-silent").for_window());
    }
    Ok(())
}

fn listen(address: Option<IpAddr>, port: u16, flag: &'static str) -> Result<TcpListener> {
    tcp::listen(address, port).map_err(|error| {
        let why = match error.kind() {
            ErrorKind::AddrInUse => WORDING.msg("port-in-use"),
            ErrorKind::AddrNotAvailable => WORDING.msg("not-our-address"),
            _ => WORDING.msg("cannot-listen").with("error", Value::text(error)),
        };
        anyhow!(why.with("port", Value::text(port)).with("flag", flag).for_window())
    })
}
