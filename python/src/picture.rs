//! A picture that is drawn only when it is shown or pickled.

use pyo3::prelude::*;
use pyo3::types::PyType;
use stepladder_report::findings::Entry;
use stepladder_report::picture;
use stepladder_report::review::MistakeEntry;

use crate::{OrRaise, input_error};

#[pyclass(frozen, module = "stepladder._native")]
pub(crate) struct Picture(State);

enum State {
    Undrawn(Box<picture::Picture>),
    Drawn { svg: String, text: String },
}

impl From<picture::Picture> for Picture {
    fn from(picture: picture::Picture) -> Self {
        Self(State::Undrawn(Box::new(picture)))
    }
}

fn of_entry(picture: Option<picture::Picture>) -> PyResult<Picture> {
    picture.map(Picture::from).ok_or_else(|| input_error("there is no position to draw"))
}

#[pymethods]
impl Picture {
    #[new]
    fn new(svg: String, text: String) -> Self {
        Self(State::Drawn { svg, text })
    }

    /// Of a mistake, as the JSON that a review gave.
    #[staticmethod]
    fn of_mistake(json: &str) -> PyResult<Self> {
        of_entry(serde_json::from_str::<MistakeEntry>(json).or_raise()?.picture())
    }

    /// Of a finding, as the JSON that a scan gave.
    #[staticmethod]
    fn of_finding(json: &str) -> PyResult<Self> {
        of_entry(serde_json::from_str::<Entry>(json).or_raise()?.picture())
    }

    fn svg(&self) -> String {
        match &self.0 {
            State::Undrawn(picture) => picture.svg(),
            State::Drawn { svg, .. } => svg.clone(),
        }
    }

    fn text(&self) -> String {
        match &self.0 {
            State::Undrawn(picture) => anstream::adapter::strip_str(picture.text().trim_end()).to_string(),
            State::Drawn { text, .. } => text.clone(),
        }
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String, String)) {
        (py.get_type::<Self>(), (self.svg(), self.text()))
    }
}
