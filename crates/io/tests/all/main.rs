//! Reading positions, games and formulas.
//!
//! The tests are modules of one program, since each further program would be compiled and linked anew.

mod formula;
mod mutations;
mod notation;
mod servers;
mod sgf;
mod stored;
mod support;
