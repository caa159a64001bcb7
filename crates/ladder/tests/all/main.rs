//! The searches, each against a slow twin, and what is built on them.
//!
//! The tests are modules of one program, since each further program would be compiled and linked anew.

mod capture;
mod compose;
mod drill;
mod formula;
mod game;
mod games;
mod life;
mod names;
mod planes;
mod problem;
mod proofread;
mod reading;
mod support;
mod worksheet;
