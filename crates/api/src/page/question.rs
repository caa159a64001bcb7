//! A diagram as the page sends it, and which of its ladders is meant.

use serde::{Deserialize, Serialize};
use stepladder_io::{ChoiceError, Position, parse_edges};
use stepladder_ladder::{Board, Budget, Colour, Ladder, Length, Listed, Point};

use super::limit_moves;
use crate::ask::{self, Depth, SolveAnswer, SolveQuestion};
use crate::reply::Pair;
use crate::target::{Basis, Choice, Known, Mover};
use crate::{Context, Refusal, choice};

/// Any chain with two liberties can be chased for a move or two. A shorter chase than this tells nothing.
const MIN_CHASE: Length = Length::Moves(5);
/// What each chain gets while all the ladders of a board are listed. The one that is chosen gets the whole budget.
const GLANCE_NODES: u64 = 50_000;

/// A diagram, and which of its ladders is meant. What is null is chosen for the caller.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Question {
    /// Strings of `.`, `X`, `O`, and `_` for a target area.
    rows: Vec<String>,
    /// `shown`, `unseen`, or the unseen sides, such as `n,e`.
    #[cfg_attr(test, ts(type = "string"))]
    edges: Option<String>,
    at: Option<Pair>,
    /// Where a ko has just been taken.
    ko: Option<Pair>,
    ko_rule: Option<String>,
    rules: Option<String>,
    first: Option<String>,
    /// A stone of the chain that the file marks.
    #[cfg_attr(test, ts(optional = nullable))]
    marked: Option<Pair>,
    /// A stone of each further one.
    #[cfg_attr(test, ts(optional))]
    other_marks: Option<Vec<Pair>>,
    /// The side to play, if `rows` are a problem.
    #[cfg_attr(test, ts(optional, type = "string | null"))]
    player: Option<Colour>,
    /// The side to move, if `rows` come from a game.
    #[cfg_attr(test, ts(optional, type = "string | null"))]
    turn: Option<Colour>,
    /// Changes to `rows`, in order.
    #[cfg_attr(test, ts(optional))]
    edits: Option<Vec<Edit>>,
    /// The side to move after them. Unlike `turn`, it always moves first in the reading.
    #[cfg_attr(test, ts(optional, type = "string | null"))]
    next: Option<Colour>,
    /// The fight that is being played out. It is read unless `at` names a chain.
    #[cfg_attr(test, ts(optional = nullable))]
    fight: Option<FollowedFight>,
}

/// What a reading was about, so that the question after the next move can stay with it.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Fight"))]
pub(super) struct FollowedFight {
    /// A stone of each chain.
    pub(super) chains: Vec<Pair>,
    /// Whether they live or die as one group. Otherwise the attacker needs only one of them.
    pub(super) is_group: bool,
}

/// A stone is put down, and captures; or a point is cleared.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Edit {
    at: Pair,
    #[cfg_attr(test, ts(type = "Colour | null"))]
    colour: Option<Colour>,
}

impl Question {
    /// The position after the edits.
    pub(super) fn position(&self, context: &Context) -> Result<Position, Refusal> {
        let mut position = self.unedited(context)?;
        if let Some(edits) = self.edits() {
            self.apply(edits, &mut position, context)?;
        }
        if self.next.is_some() {
            (position.to_move, position.move_number) = (self.next, self.player.is_none().into());
        }
        // Marked stones are read as a problem's are, but several only as a group.
        let fight = self.fight(&position);
        if fight.len() == 1 || self.follows_group(&position) {
            position.marked = fight;
        }
        Ok(position)
    }

    /// A ko ban outlasts the edits as long as its ko stands, unless one takes another ko. Where turns are kept, it also
    /// ends once the side that took the ko has moved again.
    fn apply(&self, edits: &[Edit], position: &mut Position, context: &Context) -> Result<(), Refusal> {
        limit_moves(edits.len())?;
        // Either colour may be put down at any time, so the edits do not tell whose turn it is.
        position.to_move = None;
        for edit in edits {
            context.check_cancelled()?;
            let Some(colour) = edit.colour else {
                position.board.set(edit.at.point(), None)?;
                continue;
            };
            let played = position.board.play(colour, edit.at.point())?;
            // A suicide is left standing, to be pointed out.
            played.lost.iter().try_for_each(|&stone| position.board.set(stone, Some(colour)))?;
            let standing = position.ko.filter(|&(banned, _)| self.next.is_none() || banned == colour);
            position.ko = played.ko.map(|point| (colour.opponent(), point)).or(standing);
        }
        position.marked.retain(|&stone| position.board.get(stone).is_some());
        position.ko = position.ko.filter(|&(banned, point)| {
            position.board.clone().try_play(banned, point, None).is_ok_and(|retaken| retaken.ko.is_some())
        });
        Ok(())
    }

    pub(super) fn edits(&self) -> Option<&[Edit]> {
        self.edits.as_deref().filter(|edits| !edits.is_empty())
    }

    fn unedited(&self, context: &Context) -> Result<Position, Refusal> {
        context.limit_board(self.rows.first().map_or(0, |row| row.chars().count()), self.rows.len())?;
        let board = Board::from_rows(self.rows.iter().map(|row| row.replace('_', ".")))?;
        let mut position =
            Position::new(board.with_edges(parse_edges(self.edges.as_deref().unwrap_or("shown"))?));
        for (row, text) in (0..).zip(&self.rows) {
            position.area.extend(text.match_indices('_').map(|(col, _)| Point::new(col as i32, row)));
        }
        (position.to_move, position.move_number) = (self.player.or(self.turn), self.turn.is_some().into());
        let board = &position.board;
        let marks = self.marked.iter().chain(self.other_marks.iter().flatten()).map(|mark| mark.point());
        position.marked = marks.filter(|&stone| board.get(stone).is_some()).collect();
        let ko =
            self.ko.map(Pair::point).filter(|&point| board.contains(point) && board.get(point).is_none());
        position.ko = ko.and_then(|point| {
            let taker = point.neighbours().into_iter().find_map(|next| board.get(next))?;
            Some((taker.opponent(), point))
        });
        Ok(position)
    }

    /// A target whose stone has since been removed is forgotten.
    fn target(&self, position: &Position) -> Option<Point> {
        self.at.map(Pair::point).filter(|&point| position.board.get(point).is_some())
    }

    /// The stones of the fight that still stand. They are all of one colour.
    fn fight(&self, position: &Position) -> Vec<Point> {
        let fight = self.fight.iter().filter(|_| self.target(position).is_none());
        let stones = fight.flat_map(|fight| &fight.chains).map(|stone| stone.point());
        let owner = stones.clone().find_map(|stone| position.board.get(stone));
        stones.filter(|&stone| owner.is_some() && position.board.get(stone) == owner).collect()
    }

    pub(super) fn follows_group(&self, position: &Position) -> bool {
        self.fight.as_ref().is_some_and(|fight| fight.is_group) && !self.fight(position).is_empty()
    }

    pub(super) fn choice(&self, position: &Position) -> Result<Choice, Refusal> {
        let [rules, first, ko_rule] = [&self.rules, &self.first, &self.ko_rule].map(Option::as_deref);
        let at = self.target(position).map(|point| point.to_string());
        choice(at, rules, first, ko_rule).map_err(|bad| {
            let name = if bad.name == "to_move" { "first move" } else { &bad.name.replace('_', " ") };
            Refusal::bad(format!("{name}: {}", bad.cause))
        })
    }

    /// The ladder that is meant, if the position has any.
    pub(super) fn ladder(&self, position: &Position, context: &Context) -> Result<Option<Ladder>, Refusal> {
        let known = Known { ladders: None, kept: self.kept(position, context)? };
        let choice = self.choice(position)?.for_player(position);
        match choice.choose_knowing(position, known, &glance(context))?.ladder {
            Some(ladder) if self.next.is_some() && choice.is_out_of_turn(position, &ladder) => {
                let in_turn = Choice { to_move: self.next.map(Mover::Colour), ..choice };
                Ok(Some(in_turn.in_go(position, ladder.target())?))
            }
            ladder => Ok(ladder),
        }
    }

    /// Every ladder of the position, each read at a glance. The inner error is a fault of the position.
    pub(super) fn ladders(
        &self,
        position: &Position,
        context: &Context,
    ) -> Result<Result<Vec<Listed>, ChoiceError>, Refusal> {
        Ok(self
            .choice(position)?
            .every(position, &glance(context))
            .map(|every| every.listed.unwrap_or_default()))
    }

    /// What `solve` answers, given the position's [ladders](Self::ladders) if they are at hand.
    pub(super) fn solve(
        &self,
        position: &Position,
        depth: Depth,
        tried: Option<Point>,
        ladders: Option<&[Listed]>,
        context: &Context,
    ) -> Result<SolveAnswer, Refusal> {
        let mut question =
            SolveQuestion { choice: self.choice(position)?, depth, tried, ..SolveQuestion::default() };
        let fight = self.fight(position);
        if self.follows_group(position) {
            question.depth = if depth == Depth::Usual { Depth::Life } else { depth };
        } else if let [first, others @ ..] = &fight[..]
            && !others.is_empty()
        {
            question.choice.at = Some(first.to_string());
            question.or = others.iter().map(Point::to_string).collect();
        }
        let known = Known { ladders, kept: self.kept(position, context)? };
        let mut answer = ask::solve_knowing(position, &question, known, &context.budget)?;
        if self.next.is_some() {
            answer.put_in_turn();
        }
        if !fight.is_empty() && answer.basis != Basis::Source {
            answer.basis = Basis::Kept;
        }
        Ok(answer)
    }

    /// The chain that had the longest ladder before the edits, if that was a long one and the chain still stands.
    pub(super) fn kept(&self, position: &Position, context: &Context) -> Result<Option<Point>, Refusal> {
        if self.edits().is_none() || self.target(position).is_some() {
            return Ok(None);
        }
        let before = self.ladders(&self.unedited(context)?, context)?.unwrap_or_default();
        let stands =
            |ladder: &&Listed| is_long(ladder) && position.board.get(ladder.target) == Some(ladder.colour);
        Ok(before.first().filter(stands).map(|ladder| ladder.target))
    }
}

pub(super) fn is_long(listed: &Listed) -> bool {
    listed.moves.is_none_or(|moves| moves >= MIN_CHASE)
}

pub(super) fn glance(context: &Context) -> Budget {
    context.budget.clone().with_nodes(GLANCE_NODES)
}

pub(super) fn no_ladder() -> Refusal {
    Refusal::bad(
        "the board has no ladder: it needs a stepladder source, or a chain with one or two liberties",
    )
}
