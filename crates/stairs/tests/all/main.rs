//! The stair games, against searches from the rules alone and against known results.
//!
//! The tests are modules of one program, since each further program would be compiled and linked anew.

mod brute_force;
mod known_results;
mod large;
mod notation;
mod sums_and_heaps;
mod support;
