//! Doing many things at once, and keeping one submission's failure from the others.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;

use super::WORDING;
use crate::text::shortened;
use crate::wire::Msg;

pub fn default_jobs() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Does `work` on every item with up to `jobs` threads, and returns the results in the order of
/// the items. The first error ends it.
pub fn in_parallel<Item: Sync, Done: Send>(
    jobs: usize,
    items: &[Item],
    work: impl Fn(&Item) -> Result<Done> + Sync,
) -> Result<Vec<Done>> {
    let next = AtomicUsize::new(0);
    let worker = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return done };
            let result = work(item);
            if result.is_err() {
                next.store(items.len(), Ordering::Relaxed);
            }
            done.push((index, result));
        }
    };
    let mut done: Vec<_> = std::thread::scope(|scope| {
        let workers: Vec<_> =
            (0..jobs.max(1).min(items.len())).map(|_| scope.spawn(worker)).collect();
        let results = workers.into_iter().map(|worker| worker.join());
        results.flat_map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, result)| result).collect()
}

/// Does some work on one submission. If recess fails or panics, the error says so for that submission's row.
pub fn contained<Done>(work: impl FnOnce() -> Result<Done>) -> Result<Done, Msg> {
    let why = match catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(done)) => return Ok(done),
        Ok(Err(error)) => format!("{error:#}"),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or("panic").to_owned()
        }
    };
    Err(WORDING.msg("our-failure").with("why", shortened(&why, 200)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wire::Lang;

    #[test]
    fn a_failure_or_a_panic_on_one_item_is_only_that_items() {
        let work = |item: &u8| match item {
            0 => anyhow::bail!("no room"),
            1 => panic!("item {item}"),
            _ => Ok("done".to_owned()),
        };
        let said =
            |item: &u8| Ok(contained(|| work(item)).unwrap_or_else(|it| it.in_lang(Lang::En)));
        let all = in_parallel(2, &[0, 1, 2], said).unwrap();
        assert!(all[0].contains("not the pupil's fault: no room") && all[1].contains("item 1"));
        assert_eq!(all[2], "done");
    }
}
