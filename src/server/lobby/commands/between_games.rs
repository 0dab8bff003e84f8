//! Chat, `LEAVE` and `LOOK`, and a game's commands when there is no game to pass them to.

use crate::engine::{Channel, Plan};
use crate::games;
use crate::players::keys::Key;
use crate::players::names::Name;
use crate::players::rate;
use crate::server::client::{ClientId, Role};
use crate::server::command_row::{BareLine, split};
use crate::server::game::{self, Route, ToGame};
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::games::SeatAt;
use crate::server::lobby::state::{
    Intent, Lobby, Member, Place, entrants, party_news, places, tournament_driver,
};
use crate::server::lobby::tournament::rounds;
use crate::server::menu::menu;
use crate::server::reply::{Answer, Handled};
use crate::server::rules::{self, RulesTopic};
use crate::server::words::{self, WordsQuery};
use crate::table::chat_line;
use crate::wire::{ErrorCode, Line, Refusal, closest};

pub fn say(lobby: &mut Lobby, member: &Member, channel: Channel, text: String) -> Handled {
    if lobby.settings().is_chat_off() || lobby.settings().is_muted(member.person) {
        return Err(ErrorCode::Denied.because(WORDING.msg("muted")));
    }
    let now = lobby.now();
    lobby.visit(member)?.allowances.chat.spend(now, &rate::CHAT)?;
    for_game(lobby, member, game::Command::Chat(member.name.clone(), channel, text))
}

/// Passes a command on to the client's game, or does what it can without one.
pub fn for_game(lobby: &mut Lobby, member: &Member, command: game::Command) -> Handled {
    if let Some(link) =
        member.place.game().and_then(|id| lobby.games().get(id)).map(|it| it.link.clone())
    {
        return Ok(Answer::later(move |reply| drop(link.tell(ToGame::Command(reply, command)))));
    }
    let not_in_game = not_in_game(lobby, member);
    match command {
        game::Command::Look => Ok(look_around(lobby, member)),
        game::Command::Why(args) => {
            let (review, viewer) = lobby.visit(member)?.last_game.clone().ok_or(not_in_game)?;
            Ok(game::coach(lobby.hub(), &*review.play, &review.heading, viewer, &args, false))
        }
        game::Command::Chat(name, Channel::Table, text) => {
            lobby.check_welcome(member)?;
            if member.place == Place::Lobby {
                lobby.spend_chat()?;
            }
            let hears = |it: &Member| it.place == member.place && it.client.role() != Role::Screen;
            lobby.tell(chat_line(Channel::Table, name.shown(), &text), hears);
            Ok(Answer::ok())
        }
        game::Command::Chat(..) => Err(not_in_game),
        game::Command::Play(verb, args) => {
            tournament_driver::feed(lobby, rounds::Input::LateMove(member.person));
            let game = lobby.parties().party_of(member.id).map(|party| party.request.game);
            let game = game
                .filter(|game| game.about().verbs.iter().any(|it| it.is_wish && it.name == verb));
            game.ok_or(not_in_game)?.check_wish(verb, &args)?;
            lobby.note_wish(member.id, (verb, args));
            Ok(Answer::says(WORDING.msg("wish-noted")))
        }
        game::Command::Bare(line) => {
            let is_asked_again =
                matches!(*lobby.visit(member)?.connection.route(), Route::AskedAgain);
            Err(explain_bare(member, *line, is_asked_again, not_in_game))
        }
    }
}

fn not_in_game(lobby: &Lobby, member: &Member) -> Refusal {
    let why = if entrants::is_entrant(lobby, member) { "stay-for-round" } else { "not-in-game" };
    ErrorCode::NotNow.because(WORDING.msg(why).with("place", member.place.word()))
}

pub fn leave(lobby: &mut Lobby, member: &Member) -> Handled {
    if member.place != Place::Lobby {
        places::vacate(lobby, member.id, true);
        return Ok(Answer::lines(Line::ok(), |page| {
            page.say(WORDING.msg("back-in-lobby"));
            menu(page);
        }));
    } else if !entrants::is_entrant(lobby, member) {
        return Err(not_in_game(lobby, member));
    }
    lobby.visit(member)?.intent = Intent::SittingOut;
    Ok(Answer::says(WORDING.msg("sitting-out")))
}

pub fn rules(lobby: &Lobby, member: &Member, topic: RulesTopic) -> Handled {
    rules::rules(topic, own_plan(lobby, member), member.client.outbox.voice())
}

pub fn words(lobby: &Lobby, member: &Member, query: WordsQuery) -> Handled {
    let mut controls = lobby.settings().controls();
    controls.shares_words &= lobby.check_welcome(member).is_ok();
    let materials = controls.materials_for_bots(lobby.hub().materials());
    words::list(query, own_plan(lobby, member), &member.client, &materials)
}

fn own_plan<'a>(lobby: &'a Lobby, member: &Member) -> Option<&'a Plan> {
    let playing =
        member.place.game().and_then(|id| lobby.games().get(id)).map(|it| &it.heading.plan);
    playing.or(lobby.parties().party_of(member.id).map(|party| &party.plan))
}

fn look_around(lobby: &Lobby, member: &Member) -> Answer {
    if let Some(party) = lobby.parties().party_of(member.id) {
        member.client.send(&party_news::party_news(lobby, party));
        return Answer::ok();
    }
    say_what_next(lobby, member.id);
    Answer::says(WORDING.msg("in-lobby").with("name", member.name.shown()))
}

/// For a person in the lobby.
pub fn say_what_next(lobby: &Lobby, client: ClientId) {
    let Some(member) = lobby.member(client).filter(|it| it.place == Place::Lobby) else { return };
    let kept = seat_on_offer(lobby, &member).and_then(|(id, _)| lobby.games().get(id));
    let is_entrant = entrants::is_entrant(lobby, &member);
    let is_person = member.client.role() == Role::Person;
    member.client.outbox.write(|page| match kept.map(|game| &game.heading) {
        Some(game) if is_person => {
            let notice = Line::notice("seat-kept")
                .with("table", &game.name)
                .with("game", game.plan.about.name);
            page.line(&notice.text(WORDING.msg("seat-is-kept")));
        }
        _ if is_entrant => page.stress(WORDING.msg("stay-for-round")),
        _ => menu(page),
    });
}

/// The latest seat that was dropped under this name, unless a key or the teacher stands in the way.
pub fn seat_on_offer(lobby: &Lobby, member: &Member) -> Option<SeatAt> {
    let is_theirs = |seat: &SeatAt| {
        lobby
            .games()
            .holdings(*seat)
            .is_some_and(|(_, it)| it.proof.is_none() || it.proof == member.proof)
    };
    lobby.check_welcome(member).ok()?;
    lobby.games().kept_for(&member.name).iter().copied().rfind(is_theirs)
}

/// What to say to a person outside a game whose line is no command.
fn explain_bare(
    member: &Member,
    line: BareLine,
    is_asked_again: bool,
    not_in_game: Refusal,
) -> Refusal {
    let BareLine { text, meant, unknown } = line;
    let could_be_name = !member.name.is_chosen() && Name::choose(&text).is_ok();
    let game = closest(split(&text).0, games::menu().map(|game| game.about().name));
    let advise = |id| {
        let why = WORDING.msg(id).with("name", &text).with("meant", meant).with("game", game);
        ErrorCode::UnknownCommand.because(why)
    };
    match game {
        _ if text.contains('-') && Key::parse(&text).is_some() => advise("maybe-code"),
        _ if meant.is_some() && could_be_name => advise("maybe-name-or-verb"),
        _ if meant.is_some() => unknown,
        Some(_) => advise("maybe-game"),
        None if text.chars().take(2).any(|c| c.is_ascii_digit()) => not_in_game,
        None if could_be_name && !member.client.profile.is_offline => advise("maybe-name"),
        None if is_asked_again => advise("play-again"),
        None => unknown,
    }
}
