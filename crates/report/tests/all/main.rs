//! Answers as words, pictures and findings.
//!
//! The tests are modules of one program, since each further program would be compiled and linked anew.

mod diagrams;
mod findings;
mod lesson;
mod pictures;
mod stairs;
mod support;
