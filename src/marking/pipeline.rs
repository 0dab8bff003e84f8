//! The one way from a class's files to its marks: gather, build, judge, compare.
//!
//! It prints nothing and writes nothing that outlasts it. It tells a listener how it goes, and
//! returns the marks as data.

use anyhow::Result;

use super::build::{NoBuild, Program};
use super::class::{Class, Member};
use super::job::Job;
use super::judge::{Judge, Judgement};
use super::marker::{Listener, Marker};
use super::marks::{Marks, Row, Unmarked};
use super::parallel::contained;
use super::sandbox::Sandbox;
use super::{WORDING, copies};
use crate::course::{HandIn, Status};
use crate::store::{local_time, now};
use crate::wire::Msg;

/// The caller opens the sandbox, and so can cancel.
pub fn mark<J: Judge>(
    job: &Job,
    judge: &J,
    sandbox: &Sandbox,
    class: &Class,
    listener: Listener<'_>,
) -> Result<Marks<J>> {
    let marker = Marker::new(job, sandbox, class, listener);
    let Judgement { overview, builds, marks } = judge.judge(&marker)?;
    let members = class.members.iter().zip(&builds).zip(marks);
    let rows: Vec<_> =
        members.map(|((member, built), mark)| row(&marker, member, built.as_ref(), mark)).collect();
    let hand_ins: Vec<_> = rows.iter().map(|row| row.hand_in.as_ref()).collect();
    let pairs = contained(|| Ok(copies::find(&hand_ins))).unwrap_or_else(|why| {
        marker.remark(&WORDING.msg("not-compared").with("why", why));
        Vec::new()
    });
    Ok(Marks {
        date: local_time(now()),
        seed: job.seed,
        lang: job.lang,
        list_headings: class.headings.clone(),
        remarks: marker.into_remarks(),
        overview,
        rows,
        pairs,
    })
}

fn row<Mark>(
    marker: &Marker<'_>,
    member: &Member,
    built: Option<&Result<Program, NoBuild>>,
    mark: Option<Result<Mark, Msg>>,
) -> Row<Mark> {
    let unmarked = |NoBuild { status, why, message, is_ours }| {
        Err(Unmarked { status, why: marker.say(&why), message, is_ours })
    };
    let result = match (built, mark) {
        (Some(Err(failure)), _) => unmarked(failure.clone()),
        (_, Some(Ok(mark))) => Ok(mark),
        (_, Some(Err(why))) => {
            marker.remark(&member.about(why.clone()));
            unmarked(NoBuild::ours(why))
        }
        (_, None) => unmarked(NoBuild {
            status: Status::Missing,
            ..NoBuild::because(WORDING.msg("no-submission"))
        }),
    };
    let program = built.and_then(|built| built.as_ref().ok());
    Row {
        name: member.name.clone(),
        register_order: member.register_order.clone(),
        details: member.details.clone(),
        ownership: member.ownership.as_ref().map(|doubt| marker.say(doubt)),
        hand_in: member
            .submission
            .as_ref()
            .map(|submission| HandIn::of(submission, program, marker.job.lang)),
        result,
    }
}
