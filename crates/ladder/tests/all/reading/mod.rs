//! The solver against a slow referee, and the properties that every answer must have.

mod breakers;
mod diagrams;
mod extrapolation;
mod incremental;
mod limits;
mod nodes;
mod properties;
mod random;
mod referee;
mod refereed;
mod rules;
