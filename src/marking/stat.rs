//! What Linux says of a process or a thread: see proc_pid_stat(5).

use std::fs;
use std::path::Path;
use std::time::Duration;

/// The unit of processor time, the same on every Linux.
pub const JIFFY: Duration = Duration::from_millis(10);

#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub struct Stat {
    /// It is running, or would be if the machine had room for it.
    pub wants_to_run: bool,
    pub group: u32,
    pub session: u32,
    /// Its own time, and that of the children that it has waited for.
    pub computed: Duration,
    pub threads: u64,
    pub pages: u64,
}

impl Stat {
    /// From its folder under `/proc`. `None` once it has ended.
    pub fn read(folder: impl AsRef<Path>) -> Option<Stat> {
        Stat::parse(&fs::read(folder.as_ref().join("stat")).ok()?)
    }

    fn parse(line: &[u8]) -> Option<Stat> {
        // The second field is a name of the program's own choosing, in brackets.
        let after_name = str::from_utf8(line.rsplit(|&byte| byte == b')').next()?).ok()?;
        let fields: Vec<&str> = after_name.split_whitespace().collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
        let jiffies: u64 = (14..=17).filter_map(field).sum();
        Some(Stat {
            wants_to_run: matches!(fields.first(), Some(&"R" | &"D")),
            group: field(5)?.try_into().ok()?,
            session: field(6)?.try_into().ok()?,
            computed: JIFFY * u32::try_from(jiffies).unwrap_or(u32::MAX),
            threads: field(20)?,
            pages: field(24)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_programs_name_cannot_pass_for_its_fields() {
        let line = b"7 (\xff) R 1 1 1) S 4 5 6 0 -1 0 0 0 0 0 1 2 3 4 20 0 8 0 9 4096 24 0\n";
        let Stat { wants_to_run, group, session, computed, threads, pages } =
            Stat::parse(line).unwrap();
        assert_eq!((wants_to_run, group, session, threads, pages), (false, 5, 6, 8, 24));
        assert_eq!(computed, Duration::from_millis(100));
    }
}
