//! `recess check` and `recess play --programs`, on a class of model-written programs.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[macro_use]
#[path = "../support/needs.rs"]
mod needs;

mod class;
mod contest;
mod mastermind;
mod report;
mod verbosity;
