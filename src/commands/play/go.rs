//! Any game over a chain at the prompt: a ladder, a net or the Stepladder Game.

use std::io::Write;

use anyhow::{Context, Result};
use stepladder_io::{EdgeBasis, Notation};
use stepladder_ladder::game::{Duel, Move, Scope};
use stepladder_ladder::{Edges, Role};
use stepladder_report::play;

use super::dialogue::Table;

pub(super) struct GoTable {
    pub(super) game: Box<dyn Duel>,
    pub(super) user: Role,
    pub(super) edge_basis: EdgeBasis,
    /// Lines that come before the aim of the game.
    pub(super) preface: String,
}

impl GoTable {
    fn notation(&self) -> Notation {
        Notation::of(self.game.start().board())
    }

    fn play_for_user(&mut self, choice: Move) -> Result<String> {
        let cost = play::cost(self.game.play_judged(choice)?);
        Ok(match choice {
            Move::Pass => format!("You pass: {cost}."),
            Move::At(point) => format!("You play {}: {cost}.", self.notation().name(point)),
        })
    }
}

impl Table for GoTable {
    fn rules(&self) -> String {
        let (start, rules) = (self.game.start(), play::rules(&*self.game, self.user, self.edge_basis));
        let example = self.notation().name(start.board().bottom_right());
        let moves = if start.source().is_some() { "any empty square" } else { "pass, or any legal point" };
        let beyond = match self.game.scope() == Scope::Ladder && start.board().edges() != Edges::SHOWN {
            true => "\nBeyond an unseen edge, type column,row from 0 at the top left, such as 5,-1.",
            false => "",
        };
        format!(
            "{}{rules}\nType {moves}, such as {example}. B and W mark the latest stones.{beyond}",
            self.preface
        )
    }

    fn draw(&self, out: &mut dyn Write) -> Result<()> {
        Ok(write!(out, "{}", play::picture(&*self.game).board_text())?)
    }

    fn ending(&self) -> Option<String> {
        self.game.outcome().map(|outcome| play::outcome(&*self.game, outcome))
    }

    fn is_users_turn(&self) -> bool {
        self.game.to_move() == self.user
    }

    fn moves_made(&self) -> usize {
        self.game.moves().len()
    }

    fn hint(&self) -> String {
        let hint = self.game.suggestion().map(|suggestion| play::hint(&*self.game, suggestion));
        hint.unwrap_or_else(|| "There is no move to make.".to_owned())
    }

    fn play_typed(&mut self, text: &str) -> Result<String> {
        self.play_for_user(play::parse_move(text, self.notation())?)
    }

    fn play_best(&mut self) -> Result<String> {
        let best = self.game.suggestion().context("no square is left to colour")?;
        if self.is_users_turn() {
            return self.play_for_user(best.choice);
        }
        let colour = self.game.start().colour(self.game.to_move());
        self.game.play(best.choice)?;
        let doubt = if best.is_cut_short { ", which may not be best: the budget ran out" } else { "" };
        Ok(match best.choice {
            Move::Pass => format!("{colour} passes."),
            Move::At(point) => format!("{colour} plays {}{doubt}.", self.notation().name(point)),
        })
    }

    fn take_back(&mut self) {
        self.game.undo();
    }
}
