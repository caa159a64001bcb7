//! The composer, against plain enumeration and against itself however its work is shared out.

mod checking;
mod enumeration;
mod puzzles;
mod sharing;
