//! The stair games at the prompt.

use std::io::Write;

use anyhow::{Context, Result, anyhow, ensure};
use stepladder_report::stairs::move_cost;
use stepladder_report::stairs::{move_label, staircase};
use stepladder_stairs::{Move, Notation, Position, Rules};

use super::dialogue::{NEEDS_INPUT, Table};
use crate::commands::stairs::GameArgs;
use crate::help::first_flags;

/// Play a stair game.
///
/// You and the computer take turns to move one person down to a vacant step. Type a move as the two steps,
/// such as 8 1.
#[derive(clap::Args)]
#[command(after_long_help = "Example:\n  stepladder play stairs 1 4 5 9 12 15 --from-one --no-passing")]
#[command(mut_args(first_flags(&["as", "no-passing", "misere", "from-one"])))]
pub(super) struct Args {
    /// The steps that people stand on.
    ///
    /// Give them in any order, or name a file that holds them.
    #[arg(value_name = "STEP", allow_negative_numbers = true, default_value = "2 6 8 9 16 21")]
    steps: Vec<String>,

    /// Move first or second.
    #[arg(
        long = "as",
        value_name = "SIDE",
        value_enum,
        ignore_case = true,
        default_value_t,
        hide_possible_values = true
    )]
    side: Side,

    #[command(flatten)]
    game: GameArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
enum Side {
    #[default]
    First,
    Second,
}

pub(super) struct StairTable {
    position: Position,
    earlier: Vec<Position>,
    rules: Rules,
    notation: Notation,
    side: Side,
}

impl StairTable {
    pub(super) fn new(args: &Args) -> Result<Self> {
        ensure!(args.steps != ["-"], NEEDS_INPUT);
        args.game.note_if_no_file(&args.steps);
        Ok(Self {
            position: args.game.position(&args.steps)?,
            earlier: Vec::new(),
            rules: args.game.rules(),
            notation: args.game.notation(),
            side: args.side,
        })
    }

    fn play(&mut self, step: Move) -> Result<String> {
        let (numbering, before) = (self.notation.numbering(), self.position.clone());
        self.position.play(self.rules, step).map_err(|illegal| anyhow!(illegal.describe(numbering)))?;
        let label = move_label(step, numbering);
        let said = match self.is_users_turn() {
            true => format!("You play {label}: {}.", move_cost(&before, &self.position, self.rules)),
            false => format!("The computer plays {label}."),
        };
        self.earlier.push(before);
        Ok(said)
    }
}

impl Table for StairTable {
    fn rules(&self) -> String {
        format!(
            "Take one person to a lower vacant step, {}.\nWhoever makes the last move {}. Type a move as from and to, \
             such as 8 1.",
            if self.rules.passing() { "past others if you like" } else { "without passing anyone" },
            if self.rules.misere() { "loses" } else { "wins" }
        )
    }

    fn draw(&self, out: &mut dyn Write) -> Result<()> {
        let labels =
            self.position.steps().iter().map(|&step| format!(" {}", self.notation.numbering().label(step)));
        let picture = staircase(&self.position, self.notation, None).unwrap_or_default();
        Ok(writeln!(out, "{picture}People on:{}", labels.collect::<String>())?)
    }

    fn ending(&self) -> Option<String> {
        let has_won = || self.position.mover_wins(self.rules) == self.is_users_turn();
        let result = || if has_won() { "You win" } else { "The computer wins" };
        self.position.is_over().then(|| format!("No move is left. {}.", result()))
    }

    fn is_users_turn(&self) -> bool {
        self.earlier.len().is_multiple_of(2) == (self.side == Side::First)
    }

    fn moves_made(&self) -> usize {
        self.earlier.len()
    }

    fn hint(&self) -> String {
        let best = self.position.best_play(self.rules);
        let label =
            best.first_move.map(|step| move_label(step, self.notation.numbering())).unwrap_or_default();
        let result = if self.position.mover_wins(self.rules) { "win" } else { "lose" };
        let length = match best.length.map(|length| length.moves()) {
            Some(1) => " in 1 move".to_owned(),
            Some(moves) => format!(" in {moves} moves"),
            None => String::new(),
        };
        format!("Play {label}: with best play you {result}{length}.")
    }

    fn play_typed(&mut self, text: &str) -> Result<String> {
        self.play(self.notation.one_move(text)?)
    }

    fn play_best(&mut self) -> Result<String> {
        self.play(self.position.best_play(self.rules).first_move.context("no move is left")?)
    }

    fn take_back(&mut self) {
        if let Some(position) = self.earlier.pop() {
            self.position = position;
        }
    }
}
