//! `RESUME`: a token, or a name, takes back a seat.

use super::{between_games, keys, transfer};
use crate::engine::Viewer;
use crate::players::keys::Key;
use crate::players::rate;
use crate::server::client::Role;
use crate::server::lobby::WORDING;
use crate::server::lobby::facts::endings::Ending;
use crate::server::lobby::facts::games::SeatAt;
use crate::server::lobby::state::{Lobby, Member, places, web_pages};
use crate::server::menu::menu;
use crate::server::records;
use crate::server::reply::{Answer, Handled, fault};
use crate::table::Stopped;
use crate::wire::{ErrorCode, Line};

/// A token takes the client to the class that gave it, and so does a screen's key.
pub fn resume(lobby: &mut Lobby, member: &Member, token: Option<Key>) -> Handled {
    member.place.require_lobby()?;
    let (now, is_screen) = (lobby.now(), member.client.role() == Role::Screen);
    lobby.visit(member)?.allowances.wrong_keys.check(now, &rate::WRONG_KEYS)?;
    let on_slip = token.and_then(|key| lobby.school().pupil_with(key)).map(|(class, _)| class.id);
    if let Some(class) = on_slip.filter(|_| is_screen) {
        return transfer::to(lobby, member, class, |_| Ok(()), show_in);
    }
    let Some(unknown) = token.filter(|&token| !lobby.has_given(token)) else {
        return resume_here(lobby, member, token);
    };
    let client = member.id;
    Ok(lobby.after(transfer::class_that_gave(lobby, unknown), move |lobby, class| {
        let member = lobby.member(client).ok_or_else(fault)?;
        let resume = move |lobby: &mut Lobby, member: &Member| resume_here(lobby, member, token);
        transfer::to(lobby, &member, class.unwrap_or(lobby.class().id), |_| Ok(()), resume)
    }))
}

fn show_in(lobby: &mut Lobby, screen: &Member) -> Handled {
    lobby.visit(screen)?.is_shown_in = true;
    Ok(Answer::ok())
}

fn resume_here(lobby: &mut Lobby, member: &Member, token: Option<Key>) -> Handled {
    member.place.require_lobby()?;
    if member.client.role() == Role::Screen {
        let is_pass = token.filter(|&token| token == lobby.lesson().pass());
        keys::try_key(
            lobby,
            member,
            is_pass,
            ErrorCode::Denied.because(WORDING.msg("wrong-pass")),
        )?;
        return show_in(lobby, member);
    }
    let seat = token.and_then(|token| lobby.games().seat_with(token));
    if let Some(answer) = token.and_then(|token| web_pages::resume(lobby, member, token)) {
        return Ok(answer);
    }
    let ending = token.and_then(|token| lobby.endings().get(lobby.now(), token)).cloned();
    let found = (seat.is_some() || ending.is_some()).then_some(());
    keys::try_key(lobby, member, found, ErrorCode::NotFound.because(WORDING.msg("no-such-seat")))?;
    let ended = |lines: Vec<Line>| {
        Answer::lines(Line::ok().reads(WORDING.msg("ended-meanwhile")), move |page| {
            lines.iter().for_each(|line| page.line(line));
            menu(page);
        })
    };
    Ok(match ending {
        None => take_seat(lobby, member, seat.ok_or_else(fault)?),
        Some(Ending::Line(end)) => ended(vec![end]),
        Some(Ending::Failed(end)) => ended(vec![Stopped::Fault.notice(), end]),
        Some(Ending::Stored(id, seat)) => lobby.hub().answer_with(async move |hub, client| {
            let review = records::review(&hub, &client, id, seat).await?;
            Ok(ended(vec![review.end_line(Viewer::Player(seat))]))
        }),
    })
}

/// `RESUME` with no token, for someone who lost theirs with their tab.
pub fn resume_by_name(lobby: &mut Lobby, member: &Member) -> Handled {
    member.place.require_lobby()?;
    let misused = WORDING.msg("no-kept-seat");
    let seat = between_games::seat_on_offer(lobby, member)
        .ok_or(ErrorCode::BadArgument.because(misused))?;
    Ok(take_seat(lobby, member, seat))
}

fn take_seat(lobby: &mut Lobby, member: &Member, seat: SeatAt) -> Answer {
    let Some(lost) = places::take_back_seat(lobby, member.id, seat) else { return Answer::ok() };
    let words = WORDING.msg("resumed-without-name").with("lost", lost.shown());
    Answer::line(Line::ok().with("name", member.name.shown()).reads(words))
}
