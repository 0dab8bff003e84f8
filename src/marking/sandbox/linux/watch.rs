//! Measures each running program with all its children, and kills one that takes too much.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::footprint::Footprint;
use super::own_clock::{OwnClock, Sample};
use super::process_tree::ProcessTree;
use crate::marking::sandbox::ending::Excess;
use crate::marking::sandbox::launcher;
use crate::marking::sandbox::limits::{MEBIBYTE, MOST_TASKS};
use crate::marking::sandbox::lock::lock;
use crate::marking::sandbox::run::Run;
use crate::marking::sandbox::shared::Shared;

const TICK: Duration = Duration::from_millis(20);
/// What a program holds is counted whenever it has computed, and otherwise this often.
const RECOUNT_EVERY: Duration = Duration::from_millis(200);
/// A program is stopped if it holds more than this on a disk that has less than this left.
const DISK_MARGIN: u64 = 2 * MEBIBYTE;

pub fn begin(shared: Weak<Shared>) -> Result<()> {
    // The children of a killed warden come to us, so that we can wait until they are gone.
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    std::thread::Builder::new().spawn(move || {
        let mut histories = HashMap::new();
        while let Some(shared) = shared.upgrade() {
            look(&shared, &mut histories);
            drop(shared);
            std::thread::sleep(TICK);
        }
    })?;
    Ok(())
}

/// What is kept of a program between looks.
struct History {
    clock: OwnClock,
    counted: Instant,
}

fn look(shared: &Shared, histories: &mut HashMap<u32, History>) {
    let mut runs = lock(&shared.running).clone();
    runs.retain(|run| run.started.elapsed() >= TICK);
    histories.retain(|pid, _| runs.iter().any(|run| run.pid == *pid));
    for run in runs {
        let History { clock, counted } = histories.entry(run.pid).or_insert_with(|| History {
            clock: OwnClock::new(run.started, run.pid.cast_signed()),
            counted: run.started,
        });
        let tree = ProcessTree::of(&run);
        let mut processes: Vec<i32> = tree.members.iter().map(|it| it.stat.pid).collect();
        processes.sort_unstable();
        let sample = Sample { is_busy: tree.is_busy(), computed: tree.computed(), processes };
        let excess = if tree.tasks > MOST_TASKS {
            Some(Excess::Tasks)
        } else if clock.may_have_computed(&sample) || counted.elapsed() > RECOUNT_EVERY {
            *counted = Instant::now();
            excess(&run, &Footprint::of(&tree, &run.scratch))
        } else {
            None
        };
        let time = clock.advance(Instant::now(), sample);

        let running = lock(&shared.running);
        let mut usage = lock(&run.usage);
        (usage.time, usage.excess) = (time, usage.excess.or(excess));
        if excess.is_some() && running.iter().any(|other| Arc::ptr_eq(other, &run)) {
            launcher::kill(run.group);
        }
    }
}

fn excess(run: &Run, footprint: &Footprint) -> Option<Excess> {
    let is_full = |disk: rustix::fs::StatVfs| disk.f_bavail * disk.f_frsize < DISK_MARGIN;
    if footprint.memory > run.most_memory {
        Some(Excess::Memory { most: run.most_memory })
    } else if footprint.has_too_many_files() {
        Some(Excess::Files)
    } else if footprint.bytes > DISK_MARGIN && rustix::fs::statvfs(&run.scratch).is_ok_and(is_full)
    {
        Some(Excess::Disk { held: footprint.bytes })
    } else {
        None
    }
}
