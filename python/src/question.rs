//! Questions about the ladders of one position.

use pyo3::prelude::*;
use stepladder_formats::picture::Picture as Drawing;
use stepladder_formats::target::{Choice, parse_ko_rule};
use stepladder_formats::wording::no_ladders;
use stepladder_formats::{self as formats, Notation, json};
use stepladder_ladder::{Budget, Ladder};

use crate::files::Position;
use crate::picture::Picture;
use crate::work::{Limits, interruptible};
use crate::{OrRaise, input_error};

/// Which ladder is meant, and what it may cost.
#[derive(FromPyObject)]
pub(crate) struct Question {
    position: Py<Position>,
    at: Option<String>,
    rules: Option<String>,
    to_move: Option<String>,
    ko_rule: Option<String>,
    pub(crate) limits: Limits,
}

impl Question {
    pub(crate) fn position(&self) -> &formats::Position {
        &self.position.get().position
    }

    fn choice(&self) -> PyResult<Choice> {
        let mut choice = Choice::default();
        choice.at.clone_from(&self.at);
        choice.rules = setting("rules", self.rules.as_deref(), str::parse)?;
        choice.to_move = setting("to_move", self.to_move.as_deref(), str::parse)?;
        choice.ko_rule = setting("ko_rule", self.ko_rule.as_deref(), parse_ko_rule)?;
        Ok(choice)
    }

    pub(crate) fn ladder(&self, budget: &Budget) -> PyResult<Ladder> {
        let chosen = self.choice()?.choose(self.position(), budget).or_raise()?;
        chosen.ladder.ok_or_else(|| input_error(no_ladders()))
    }

    fn ask<T: Send>(&self, py: Python<'_>, answer: impl FnOnce(&Ladder, &Budget) -> T + Send) -> PyResult<T> {
        let (budget, cancel) = self.limits.budget()?;
        interruptible(py, &cancel, || Ok(answer(&self.ladder(&budget)?, &budget)))
    }

    /// `picture` with the rules that were assumed at the end of its caption.
    pub(crate) fn with_rules(&self, picture: Drawing, ladder: &Ladder) -> Picture {
        picture.with_rules(ladder, self.position().edge_basis).into()
    }
}

/// Parses an option, with an error that names it.
pub(crate) fn setting<T, E: std::fmt::Display>(
    name: &str,
    value: Option<&str>,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> PyResult<Option<T>> {
    value
        .map(|text| parse(text).map_err(|cause| input_error(format!("{name}={text:?}: {cause}"))))
        .transpose()
}

#[pyfunction]
pub(crate) fn solve(py: Python<'_>, question: Question) -> PyResult<(String, Picture)> {
    question.ask(py, |ladder, budget| {
        let solution = ladder.solve(budget);
        let picture = Drawing::of_answer(question.position(), ladder, &solution)
            .with_other_exits(ladder, &solution, budget);
        (json::solved(ladder, &solution).to_string(), picture.into())
    })
}

#[pyfunction]
pub(crate) fn breakers(py: Python<'_>, question: Question) -> PyResult<(String, Picture)> {
    question.ask(py, |ladder, budget| {
        let (solution, breakers) = (ladder.solve(budget), ladder.breakers(budget));
        let mut reply = json::mapped(ladder, &solution, &breakers);
        reply["points"] = json::points(&breakers.points);
        (reply.to_string(), question.with_rules(Drawing::of_breakers(ladder, &solution, &breakers), ladder))
    })
}

#[pyfunction]
pub(crate) fn ladders(py: Python<'_>, question: Question) -> PyResult<String> {
    let ((budget, cancel), position) = (question.limits.budget()?, question.position());
    interruptible(py, &cancel, || {
        let listed = question.choice()?.every(position, &budget).or_raise()?.listed;
        Ok(json::listed(&listed.unwrap_or_default(), Notation::of(&position.board)).to_string())
    })
}
