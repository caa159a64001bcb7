//! The composer, against plain enumeration and against itself however its work is shared out.

mod checking;
mod designs;
mod enumeration;
mod outlines;
mod puzzles;
mod routes;
mod sharing;
mod walls;
