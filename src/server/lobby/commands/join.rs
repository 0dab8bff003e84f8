//! `JOIN`, `AGAIN` and `START`.

use std::sync::Arc;

use crate::engine::Ladder;
use crate::players::rate;
use crate::server::lobby::WORDING;
use crate::server::lobby::state::{Lobby, Member, entrants, ladder, pairing};
use crate::server::reply::{Answer, Handled};
use crate::table::join_request::JoinRequest;
use crate::wire::ErrorCode;

pub fn again(lobby: &mut Lobby, member: &Member) -> Handled {
    match lobby.visit(member)?.last_join.clone() {
        Some(request) => join(lobby, member, request),
        None => entrants::wait_for_round(lobby, member)
            .ok_or(ErrorCode::NotNow.because(WORDING.msg("nothing-to-repeat"))),
    }
}

pub fn join(lobby: &mut Lobby, member: &Member, request: Arc<JoinRequest>) -> Handled {
    let plan = pairing::plan_for(lobby, member, &request)?;
    lobby.check_welcome(member)?;
    if let Some(answer) = entrants::wait_for_round(lobby, member) {
        lobby.visit(member)?.last_join = Some(request);
        return Ok(answer);
    }
    member.place.require_lobby()?;
    if let Some(ladder) = plan.ladder {
        return Ok(join_ladder(lobby, member, request, ladder));
    }
    let existing = pairing::find_party(lobby, &request, &plan)?;
    if existing.is_some() || plan.is_shared() {
        lobby.parties().walkouts_of(member.person).check(lobby.now(), &rate::WALKING_OUT)?;
    }

    pairing::note_join(lobby, member, request.clone())?;
    let is_new = existing.is_none() && member.client.reads_text();
    let meant = is_new.then(|| request.option_like_name(&plan)).flatten().map(|option| {
        let hint = WORDING.msg("table-like-option").with("table", request.table.clone());
        hint.with("game", plan.about.name).with("option", option)
    });
    pairing::sit_down(lobby, member, existing, request, plan);
    Ok(meant.map_or_else(Answer::ok, Answer::says))
}

fn join_ladder(
    lobby: &Lobby,
    member: &Member,
    request: Arc<JoinRequest>,
    ladder: &'static Ladder,
) -> Answer {
    let (client, level) =
        (member.id, ladder::level_for(lobby, member, request.game.about().name, ladder));
    lobby.after(level, move |lobby, level| {
        pairing::climb(lobby, client, request, level?).map(|()| Answer::ok())
    })
}

pub fn start_now(lobby: &mut Lobby, member: &Member) -> Handled {
    let Some(party) = lobby.parties().party_of(member.id) else {
        let why = WORDING.msg("nothing-to-start").with("place", member.place.word());
        return Err(ErrorCode::NotNow.because(why));
    };
    if let Some(host) =
        party.host().filter(|&host| host != member.id).and_then(|it| lobby.member(it))
    {
        return Err(
            ErrorCode::Denied.because(WORDING.msg("host-starts").with("host", host.name.shown()))
        );
    }
    pairing::start_party(lobby, party.id);
    Ok(Answer::ok())
}
