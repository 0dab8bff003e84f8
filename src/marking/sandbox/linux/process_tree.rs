//! The processes and threads of one program, as /proc shows them.

use std::time::Duration;

use procfs::process::{Process, Stat, Task};

use crate::marking::sandbox::limits::MOST_TASKS;
use crate::marking::sandbox::run::Run;

/// The unit of processor time, the same on every Linux.
pub const JIFFY: Duration = Duration::from_millis(10);

pub struct ProcessTree {
    pub members: Vec<Member>,
    /// Processes and threads together. Counting stops soon after the limit.
    pub tasks: u64,
}

/// A process.
pub struct Member {
    pub stat: Stat,
    /// Those that have not ended. The first thread can end before the others.
    pub threads: Vec<Thread>,
}

pub struct Thread {
    pub task: Task,
    pub stat: Stat,
}

/// Whether this Linux lists a thread's children.
pub fn is_possible() -> bool {
    Process::myself().and_then(|us| us.task_main_thread()?.children()).is_ok()
}

impl ProcessTree {
    pub fn of(run: &Run) -> ProcessTree {
        // The warden is given the program's orphans.
        let warden = Process::new(run.group.cast_signed());
        let mut unseen =
            warden.and_then(|it| it.task_main_thread()?.children()).unwrap_or_default();
        if !unseen.contains(&run.pid) {
            unseen.push(run.pid);
        }
        let mut tree = ProcessTree { members: Vec::new(), tasks: 0 };
        while let Some(pid) = unseen.pop().filter(|_| tree.tasks <= MOST_TASKS) {
            // Once it is reaped, its number may go to a stranger.
            let is_ours = |member: &Member| member.stat.pgrp.cast_unsigned() == run.group;
            let is_new = tree.members.iter().all(|it| it.stat.pid.cast_unsigned() != pid);
            let Some(member) = Member::read(pid).filter(|it| is_new && is_ours(it)) else {
                continue;
            };
            unseen.extend(member.threads.iter().flat_map(|it| it.task.children()).flatten());
            tree.tasks += member.stat.num_threads.unsigned_abs();
            tree.members.push(member);
        }
        tree
    }

    pub fn threads(&self) -> impl Iterator<Item = &Thread> {
        self.members.iter().flat_map(|member| &member.threads)
    }

    /// Whether a thread is running, or would be if the machine had room for it.
    pub fn is_busy(&self) -> bool {
        self.threads().any(|thread| matches!(thread.stat.state, 'R' | 'D'))
    }

    /// Their own processor time, and that of the children that they have waited for.
    pub fn computed(&self) -> Duration {
        let jiffies = |Member { stat, .. }: &Member| {
            stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs()
        };
        JIFFY * u32::try_from(self.members.iter().map(jiffies).sum::<u64>()).unwrap_or(u32::MAX)
    }
}

impl Member {
    fn read(pid: u32) -> Option<Member> {
        let process = Process::new(pid.cast_signed()).ok()?;
        let stat = process.stat().ok()?;
        let mut threads: Vec<Thread> = if stat.num_threads == 1 {
            vec![Thread { task: process.task_main_thread().ok()?, stat: stat.clone() }]
        } else {
            let thread = |task: Task| Some(Thread { stat: task.stat().ok()?, task });
            process.tasks().ok()?.flatten().take(MOST_TASKS as usize).filter_map(thread).collect()
        };
        threads.retain(|thread| !matches!(thread.stat.state, 'Z' | 'X'));
        Some(Member { stat, threads })
    }
}
