//! `recess league`, run as a teacher runs it.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[macro_use]
#[path = "../support/needs.rs"]
mod needs;
mod harness;
mod linux;

mod builds;
mod child;
mod containment;
mod downloads;
mod faults;
mod kernels;
mod limits;
mod marks;
mod results;
mod submissions;
mod waiting;
