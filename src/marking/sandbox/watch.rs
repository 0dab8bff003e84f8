//! Measures each running program with all its children, and kills one that takes too much.

use std::collections::HashMap;
use std::fs;
use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::{
    Excess, MOST_SCRATCH_BYTES, MOST_SCRATCH_FILES, MOST_TASKS, Run, Shared, lock, warden,
};
use crate::marking::stat::{JIFFY, Stat};

const TICK: Duration = Duration::from_millis(20);
/// A longer gap between looks means that we were held up, which is not the program's doing.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// A program that seems to wait for a processor for ever is still charged this part of the time.
const LEAST_SHARE: u32 = 50;

pub(super) fn begin(shared: Weak<Shared>) -> Result<()> {
    // The children of a killed warden come to us, so that we can wait until they are gone.
    rustix::process::set_child_subreaper(Some(rustix::process::getpid()))?;
    std::thread::Builder::new().spawn(move || {
        let (mut meters, mut census) = (HashMap::new(), Census::default());
        while let Some(shared) = shared.upgrade() {
            look(&shared, &mut meters, &mut census);
            drop(shared);
            std::thread::sleep(TICK);
        }
    })?;
    Ok(())
}

fn look(shared: &Shared, meters: &mut HashMap<u32, Meter>, census: &mut Census) {
    let mut runs = lock(&shared.running).clone();
    runs.retain(|run| run.started.elapsed() >= TICK);
    meters.retain(|pid, _| runs.iter().any(|run| run.pid == *pid));
    if runs.is_empty() {
        return;
    }
    census.update();
    for run in runs {
        let sample = Sample::of(census.led_by(run.group).take(MOST_TASKS as usize + 1));
        let meter = meters.entry(run.pid).or_insert_with(|| Meter::new(run.started));
        let (time, excess) = (meter.advance(Instant::now(), &sample), excess(&run, &sample));

        let running = lock(&shared.running);
        let mut usage = lock(&run.usage);
        (usage.time, usage.tasks, usage.excess) = (time, sample.tasks, usage.excess.or(excess));
        if excess.is_some() && running.iter().any(|other| Arc::ptr_eq(other, &run)) {
            warden::kill(run.group);
        }
    }
}

fn excess(run: &Run, sample: &Sample) -> Option<Excess> {
    if sample.tasks > MOST_TASKS {
        Some(Excess::Tasks)
    } else if sample.memory > run.most_memory {
        Some(Excess::Memory { most: run.most_memory })
    } else {
        is_overfull(&run.scratch).then_some(Excess::Files)
    }
}

fn is_overfull(scratch: &Path) -> bool {
    let (mut files, mut bytes, mut folders) = (0, 0, vec![scratch.to_owned()]);
    while let Some(folder) = folders.pop() {
        let items = match fs::read_dir(folder) {
            Ok(items) => items,
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => continue,
            // What cannot be counted could hold anything.
            Err(_) => return true,
        };
        for (item, about) in items.flatten().filter_map(|it| Some((it.path(), it.metadata().ok()?)))
        {
            (files, bytes) = (files + 1, bytes + about.len());
            if files > MOST_SCRATCH_FILES || bytes > MOST_SCRATCH_BYTES {
                return true;
            }
            if about.is_dir() {
                folders.push(item);
            }
        }
    }
    false
}

fn numbers_in(folder: &str) -> impl Iterator<Item = u32> + use<> {
    let items = fs::read_dir(folder).into_iter().flatten().flatten();
    items.filter_map(|item| item.file_name().to_str()?.parse().ok())
}

/// The group of every process on the machine. Ours cannot change theirs, so each is read once.
#[derive(Default)]
struct Census {
    groups: HashMap<u32, u32>,
    taken: Option<Instant>,
}

impl Census {
    /// After this long, a process's number may have gone to another.
    const GOOD_FOR: Duration = Duration::from_millis(500);

    fn update(&mut self) {
        if self.taken.replace(Instant::now()).is_some_and(|it| it.elapsed() > Census::GOOD_FOR) {
            self.groups.clear();
        }
        let read = |pid| Stat::read(format!("/proc/{pid}")).map(|stat| stat.group);
        let with_group = |pid| Some((pid, self.groups.get(&pid).copied().or_else(|| read(pid))?));
        self.groups = numbers_in("/proc").filter_map(with_group).collect();
    }

    fn led_by(&self, warden: u32) -> impl Iterator<Item = u32> {
        let members =
            self.groups.iter().filter(move |&(&pid, &group)| group == warden && pid != warden);
        members.map(|(&pid, _)| pid)
    }
}

/// A group of processes at one moment.
#[derive(Default)]
struct Sample {
    wants_to_run: bool,
    computed: Duration,
    tasks: u64,
    memory: u64,
}

impl Sample {
    fn of(members: impl Iterator<Item = u32>) -> Sample {
        let mut sample = Sample::default();
        for pid in members {
            let Some(stat) = Stat::read(format!("/proc/{pid}")) else { continue };
            let thread_wants_to_run = |thread| {
                Stat::read(format!("/proc/{pid}/task/{thread}")).is_some_and(|it| it.wants_to_run)
            };
            sample.wants_to_run = sample.wants_to_run
                || stat.wants_to_run
                || stat.threads > 1
                    && numbers_in(&format!("/proc/{pid}/task")).any(thread_wants_to_run);
            sample.computed += stat.computed;
            sample.tasks += stat.threads;
            sample.memory += stat.pages * rustix::param::page_size() as u64;
        }
        sample
    }
}

/// Turns samples into the time that a program would have taken on an idle machine.
struct Meter {
    looked: Instant,
    computed: Duration,
    charged: Duration,
}

impl Meter {
    fn new(started: Instant) -> Meter {
        Meter { looked: started, computed: Duration::ZERO, charged: Duration::ZERO }
    }

    fn advance(&mut self, now: Instant, sample: &Sample) -> Duration {
        let passed = now.saturating_duration_since(self.looked);
        let computed = sample.computed.saturating_sub(self.computed).min(passed);
        let seen = passed.min(LONGEST_TICK);
        self.charged += computed.max(if sample.wants_to_run { seen / LEAST_SHARE } else { seen });
        // A jiffy can fall just after a look, so one that did not fit is kept for the next.
        self.computed = (self.computed + computed).max(sample.computed.saturating_sub(JIFFY));
        self.looked = now;
        self.charged
    }
}

pub(super) fn is_blocked_on_input(pid: u32) -> bool {
    let call = fs::read_to_string(format!("/proc/{pid}/syscall")).unwrap_or_default();
    let is_alone = |stat: Stat| stat.threads == 1 && !stat.wants_to_run;
    call.starts_with(&format!("{} 0x0 ", libc::SYS_read))
        && Stat::read(format!("/proc/{pid}")).is_some_and(is_alone)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The milliseconds charged for ten seconds in which a program computes for `share` of them.
    fn charged(share: f64, wants_to_run: bool, tick: Duration) -> u128 {
        let start = Instant::now();
        let mut meter = Meter::new(start);
        for look in 1..=(10_000 / tick.as_millis() as u32) {
            let jiffies = (tick * look).mul_f64(share).div_duration_f64(JIFFY) as u32;
            let sample = Sample { wants_to_run, computed: JIFFY * jiffies, ..Sample::default() };
            meter.advance(start + tick * look, &sample);
        }
        meter.charged.as_millis()
    }

    #[test]
    fn computing_and_sleeping_are_charged_but_waiting_for_a_processor_is_not() {
        assert!((9_900..=10_000).contains(&charged(1.0, true, Duration::from_millis(25))));
        assert_eq!(charged(0.0, false, TICK), 10_000);
        assert!((1_000..1_200).contains(&charged(0.1, true, TICK)));
    }

    #[test]
    fn threads_are_not_charged_twice_nor_a_suspended_machine_at_all() {
        assert_eq!(charged(2.0, true, TICK), 10_000);
        assert_eq!(charged(0.0, false, Duration::from_secs(10)), 100);
    }
}
