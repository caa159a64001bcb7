//! The `stepladder` program, run as a user runs it.
//!
//! The tests are modules of one program, since each further program would be compiled and linked anew.

mod compose;
mod conventions;
mod designs;
mod formula;
mod help;
mod life;
mod manual;
mod nets;
mod output;
mod play;
mod problems;
mod proofread;
mod released;
mod replacing;
mod round_trip;
mod scan;
mod serve;
mod show;
mod solve;
mod stairs;
mod support;
mod turns;
mod worksheet;
