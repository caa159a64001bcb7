//! The ladder of a formula.

use pyo3::prelude::*;
use stepladder_api::ask;
use stepladder_api::reply::to_json;

use crate::picture::Picture;
use crate::refused;
use crate::work::{Limits, interruptible};

#[pyfunction]
pub(crate) fn formula(
    py: Python<'_>,
    text: &str,
    is_read: bool,
    limits: Limits,
) -> PyResult<(String, Picture)> {
    let (budget, cancel) = limits.budget()?;
    interruptible(py, &cancel, || {
        let mut answer = ask::formula(text).map_err(refused)?;
        if is_read {
            answer.solve(&budget);
        }
        Ok((to_json(&answer.reply()), answer.picture().into()))
    })
}
