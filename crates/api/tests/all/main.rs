//! The requests and replies that every front end shares.
//!
//! The tests are modules of one program, since each further program would be compiled and linked anew.

mod batch;
mod gtp;
mod lesson;
mod page;
mod problems;
mod puzzle;
mod refusals;
mod routes;
mod support;
mod target;
