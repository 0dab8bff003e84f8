//! The real program, over real sockets.

#![allow(clippy::unwrap_used, clippy::expect_used)]

#[macro_use]
#[path = "../support/needs.rs"]
mod needs;
mod harness;

// Playing.
mod classes;
mod coach;
mod desk;
mod documents;
mod fairness;
mod files;
mod games;
mod ladder;
mod layers;
mod offline;
mod promises;
mod tables;
mod tournaments;
mod work;
mod workshop;

// Whatever can go wrong.
mod chaos;
mod clients;
mod limits;
mod process;
mod records;
mod restarts;
mod terminals;
mod troublemakers;

// The web port.
mod web;
