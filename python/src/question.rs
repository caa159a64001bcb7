//! Questions about the ladders of one position.

use pyo3::prelude::*;
use stepladder_api::Refusal;
use stepladder_api::ask::{self, Depth, SolveAnswer, SolveQuestion};
use stepladder_api::reply::{self, to_json};
use stepladder_api::target::Choice;
use stepladder_io::Notation;
use stepladder_ladder::capture::Order;
use stepladder_ladder::{Budget, Ladder};
use stepladder_report::picture::Picture as Drawing;
use stepladder_report::wording::no_ladders;

use crate::files::Position;
use crate::picture::Picture;
use crate::work::{Limits, interruptible};
use crate::{OrRaise, input_error, refused};

/// Which ladder is meant, and what it may cost.
#[derive(FromPyObject)]
pub(crate) struct LadderOptions {
    position: Py<Position>,
    at: Option<String>,
    rules: Option<String>,
    to_move: Option<String>,
    ko_rule: Option<String>,
    pub(crate) limits: Limits,
}

impl LadderOptions {
    pub(crate) fn position(&self) -> &stepladder_io::Position {
        &self.position.get().position
    }

    pub(crate) fn choice(&self) -> PyResult<Choice> {
        let [rules, to_move, ko_rule] = [&self.rules, &self.to_move, &self.ko_rule].map(Option::as_deref);
        stepladder_api::choice(self.at.clone(), rules, to_move, ko_rule).or_raise()
    }

    pub(crate) fn ladder(&self, budget: &Budget) -> PyResult<Ladder> {
        let chosen = self.choice()?.choose(self.position(), budget).or_raise()?;
        chosen.ladder.ok_or_else(|| input_error(no_ladders()))
    }

    fn solve(
        &self,
        question: SolveQuestion,
        tried: Option<String>,
        budget: &Budget,
    ) -> PyResult<SolveAnswer> {
        let tried =
            tried.map(|point| Notation::of(&self.position().board).parse(&point)).transpose().or_raise()?;
        ask::solve(self.position(), &SolveQuestion { choice: self.choice()?, tried, ..question }, budget)
            .map_err(refused)
    }

    /// The JSON that `reply` makes of the answer, its picture, and its proof as SGF.
    fn proven(
        &self,
        py: Python<'_>,
        question: SolveQuestion,
        tried: Option<String>,
        reply: fn(&SolveAnswer) -> Result<String, Refusal>,
    ) -> PyResult<(String, Picture, String)> {
        let (budget, cancel) = self.limits.budget()?;
        interruptible(py, &cancel, || {
            let answer = self.solve(question, tried, &budget)?;
            let [picture, proof] =
                [false, true].map(|is_for_sgf| answer.picture(self.position(), is_for_sgf, &budget));
            Ok((reply(&answer).map_err(refused)?, picture.into(), proof.sgf().or_raise()?))
        })
    }

    /// `picture` with the rules that were assumed at the end of its caption.
    pub(crate) fn with_rules(&self, picture: Drawing, ladder: &Ladder) -> Picture {
        picture.with_rules(ladder, self.position().edge_basis).into()
    }
}

#[pyfunction]
pub(crate) fn solve(py: Python<'_>, question: LadderOptions) -> PyResult<(String, Picture)> {
    let ((budget, cancel), position) = (question.limits.budget()?, question.position());
    interruptible(py, &cancel, || {
        let answer =
            question.solve(SolveQuestion { depth: Depth::Ladder, ..Default::default() }, None, &budget)?;
        answer.shown().map_err(refused)?;
        Ok((to_json(&answer.reply(position)), answer.picture(position, false, &budget).into()))
    })
}

#[pyfunction]
pub(crate) fn breakers(py: Python<'_>, question: LadderOptions) -> PyResult<(String, Picture)> {
    let (budget, cancel) = question.limits.budget()?;
    interruptible(py, &cancel, || {
        let answer =
            ask::breakers(question.position(), &question.choice()?, vec![question.ladder(&budget)?], &budget)
                .map_err(refused)?;
        Ok((to_json(&answer.reply()), answer.picture(question.position()).into()))
    })
}

#[pyfunction]
pub(crate) fn ladders(py: Python<'_>, question: LadderOptions) -> PyResult<String> {
    let ((budget, cancel), position) = (question.limits.budget()?, question.position());
    interruptible(py, &cancel, || {
        let listed = question.choice()?.every(position, &budget).or_raise()?.listed;
        Ok(to_json(&reply::listed(&listed.unwrap_or_default(), Notation::of(&position.board))))
    })
}

#[pyfunction]
pub(crate) fn capture(
    py: Python<'_>,
    question: LadderOptions,
    others: Vec<String>,
    order: Option<u8>,
    tried: Option<String>,
) -> PyResult<(String, Picture, String)> {
    let depth = Depth::of(order.map(Order::new).transpose().or_raise()?);
    let asked = SolveQuestion { or: others, depth, ..SolveQuestion::default() };
    question.proven(py, asked, tried, |answer| Ok(to_json(&answer.study_reply()?)))
}

#[pyfunction]
pub(crate) fn life(
    py: Python<'_>,
    question: LadderOptions,
    others: Vec<String>,
    area: Option<String>,
    tried: Option<String>,
) -> PyResult<(String, Picture, String)> {
    let asked = SolveQuestion { or: others, depth: Depth::Life, area, ..SolveQuestion::default() };
    question.proven(py, asked, tried, |answer| Ok(to_json(&answer.life_reply()?)))
}
