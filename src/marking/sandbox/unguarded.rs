//! Stands in for [`linux`](super::linux) on the systems that can neither confine nor watch a program.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Guards;

impl Guards {
    pub fn find() -> Guards {
        Guards
    }

    pub fn system() -> impl Iterator<Item = &'static std::path::Path> {
        std::iter::empty()
    }

    pub fn lack(self) -> Option<&'static str> {
        Some("Linux")
    }
}

#[cfg(unix)]
impl Guards {
    pub fn bind_this_process(self) -> anyhow::Result<Gate> {
        Ok(Gate)
    }
}

#[cfg(unix)]
pub struct Gate;

#[cfg(unix)]
impl Gate {
    pub fn within<Done>(
        &mut self,
        _readable: &[std::path::PathBuf],
        _scratch: &std::path::Path,
        work: impl FnOnce() -> Done,
    ) -> anyhow::Result<Done> {
        Ok(work())
    }
}

pub mod activity {
    use crate::marking::sandbox::run::{Activity, Run};

    pub fn is_visible() -> bool {
        false
    }

    #[derive(Default)]
    pub struct Observer {}

    impl Observer {
        pub fn look(&mut self, _: &Run) -> Activity {
            Activity::default()
        }

        pub fn is_reading_again(&self) -> bool {
            false
        }
    }

    pub fn is_asleep(_: &Run) -> bool {
        false
    }

    pub fn can_only_read(_: &Run) -> bool {
        false
    }
}
