//! The compiled part of the Python package: it moves values across, and leaves every decision to the crates.
//!
//! Its interface is private, and is declared in `stepladder/_native.pyi`. Results cross as JSON, in the shapes
//! that the command line prints.

mod compose;
mod design;
mod files;
mod formula;
mod picture;
mod planes;
mod problems;
mod question;
mod reader;
mod review;
mod scan;
mod stairs;
mod work;

use std::fmt::Display;

use pyo3::prelude::*;

pyo3::import_exception!(stepladder._errors, InputError);

fn input_error(cause: impl Display) -> PyErr {
    InputError::new_err(cause.to_string())
}

fn refused(refusal: stepladder_api::Refusal) -> PyErr {
    input_error(refusal.why)
}

/// Turns a library's error into an `InputError` with the same message.
trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Display> OrRaise<T> for Result<T, E> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(input_error)
    }
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        compose::{Search, check},
        design::{design, propose},
        files::{Games, Line, Position},
        formula::formula,
        picture::Picture,
        planes::{
            boards::{signed, write_boards, write_briefly},
            games::{ko_points, write_games},
            plane_names,
        },
        problems::{proofread, proofread_nodes, worksheet},
        question::{breakers, capture, ladders, life, solve},
        reader::Reader,
        review::{earlier_reviews, merge_reviews, review, review_nodes},
        scan::scan,
        stairs::{staircase_nim, stairs, stairs_after, stairs_sum, stairs_to_value},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
