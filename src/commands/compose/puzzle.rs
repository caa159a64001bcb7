//! The arguments that `compose`, `check` and `propose` share, and the puzzle that they set.

use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use stepladder_api::ask::{self, Course, PoseError, PosedPuzzle, PuzzleQuestion};
use stepladder_io::{Notation, Position};
use stepladder_ladder::compose::{Answer, Goal, Puzzle, PuzzleError};
use stepladder_ladder::{Budget, Colour};
use stepladder_report::compose;
use stepladder_report::picture::Picture;
use stepladder_report::wording::Wording;

use super::runner::RunnerArgs;
use crate::question::{QuestionArgs, note_if_one_of_several};
use crate::status::note;
use crate::values::Offering;

const GOALS: &[&str] = &["ne", "nw", "se", "sw", "escape", "capture", "longest"];

#[derive(clap::Args)]
pub(crate) struct PuzzleArgs {
    /// What the ladder must do, such as nw or escape.
    ///
    /// With nw, ne, se or sw, the attacker must win, and every optimal line must run off the diagram in that
    /// direction. North is up. With a set such as ne+nw, the optimal lines must run off in just those
    /// directions. Directions need unseen edges.
    ///
    /// With escape, the chain must escape, and with capture it must be captured. With longest, it must be
    /// captured as late as possible.
    #[arg(long, value_parser = Offering(Goal::from_str, GOALS))]
    #[arg(hide_possible_values = true, help_heading = "Puzzle")]
    goal: Goal,

    /// Require that this player, black or white, chooses the direction.
    ///
    /// This is for a goal of several directions. The attacker has the choice if the ladder still works with
    /// any one of them blocked. The defender has it if the ladder then fails. By default it does not matter
    /// who chooses.
    #[arg(
        long,
        value_name = "COLOUR",
        ignore_case = true,
        hide_possible_values = true,
        help_heading = "Puzzle"
    )]
    chooser: Option<Player>,

    /// Add stones of these colours only.
    #[arg(long, alias = "colors", ignore_case = true, value_enum, default_value_t, help_heading = "Puzzle")]
    colours: Colours,

    /// Add stones only here, such as K10:R17 or all.
    ///
    /// This is the target area. Give a point, a rectangle or all, and repeat the flag to add more, up to
    /// 65,535 points. The default is the points that a diagram draws as _, or the empty points that an SGF
    /// file marks. If there are none, a route, a longest ladder or a new puzzle may use the whole diagram.
    #[arg(long, value_name = "POINTS", help_heading = "Puzzle")]
    area: Vec<String>,

    /// Make the ladder pass this point.
    ///
    /// In every optimal line the defender must play within one point of it, diagonals included. Repeat the
    /// flag for each point of the route, in order, up to 256. It needs --goal capture.
    #[arg(long, value_name = "POINT", help_heading = "Puzzle")]
    via: Vec<String>,

    /// Make the ladder end at this point.
    ///
    /// The capturing move must be within one point of it. It needs --goal capture.
    #[arg(long, value_name = "POINT", help_heading = "Puzzle")]
    ends_at: Option<String>,

    /// Make the ladder trace the line that is drawn with _.
    ///
    /// Without this flag, those points are the target area. On an empty board the ladder is started for you.
    /// It needs --goal capture.
    #[arg(long, conflicts_with_all = ["via", "ends_at"], help_heading = "Puzzle")]
    outline: bool,

    #[command(flatten)]
    pub(crate) question: QuestionArgs,

    #[command(flatten)]
    pub(crate) runner: RunnerArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Player {
    Black,
    White,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Colours {
    Black,
    White,
    #[default]
    Both,
}

/// A puzzle, and how to speak of it.
pub(crate) struct Posed {
    pub(crate) puzzle: Puzzle,
    pub(crate) notation: Notation,
    pub(crate) position: Position,
    /// Whether ladders were read to choose the target.
    pub(crate) has_read_ladders: bool,
}

impl PuzzleArgs {
    /// Reads the puzzle. Errors name the file. With no target area a route, a longest ladder or a puzzle that
    /// `is_open` may use the whole diagram.
    pub(crate) fn load(&self, budget: &Budget, is_open: bool) -> Result<Posed> {
        let input = &self.question.input;
        let position = input.load()?.position;
        let notation = Notation::of(&position.board);
        let posed = ask::puzzle(position, &self.asked(notation, is_open)?, budget);
        let PosedPuzzle { puzzle, position, chosen } =
            posed.map_err(|error| with_remedy(error, notation)).with_context(|| input.name())?;
        note_if_one_of_several(input, &chosen);
        if self.chooser.is_some() && matches!(self.goal, Goal::Exits(exits) if exits.iter().count() == 1) {
            note("one direction leaves --chooser nothing to choose; a fork is a goal such as ne+nw");
        }
        Ok(Posed { puzzle, notation, position, has_read_ladders: chosen.listed.is_some() })
    }

    fn asked(&self, notation: Notation, is_open: bool) -> Result<PuzzleQuestion> {
        let via =
            self.via.iter().flat_map(|points| points.split_whitespace()).map(|point| notation.parse(point));
        let via = via.collect::<Result<_, _>>().context("--via")?;
        let end =
            self.ends_at.as_ref().map(|point| notation.parse(point)).transpose().context("--ends-at")?;
        let course = if self.outline { Some(Course::Outline) } else { Course::new(via, end, None)? };
        let chooser = self.chooser.map(|player| match player {
            Player::Black => Colour::Black,
            Player::White => Colour::White,
        });
        let only = match self.colours {
            Colours::Black => Some(Colour::Black),
            Colours::White => Some(Colour::White),
            Colours::Both => None,
        };
        let (choice, area) =
            (self.question.ladder.choice(), (!self.area.is_empty()).then(|| self.area.join(" ")));
        Ok(PuzzleQuestion { choice, goal: self.goal, chooser, only, area, is_open, course })
    }
}

/// `error`, with the flag that caused it or would mend it.
fn with_remedy(error: PoseError, notation: Notation) -> anyhow::Error {
    match error {
        PoseError::Area(cause) => anyhow!(cause).context("--area"),
        PoseError::FullArea => anyhow!("--area holds no empty point"),
        PoseError::NoLadder => anyhow!("no chain is in a ladder; name the target with --at POINT"),
        PoseError::Puzzle(PuzzleError::NoArea) => anyhow!("{error}, or give it with --area"),
        PoseError::Puzzle(PuzzleError::ClosedExit(_)) => {
            anyhow!("{error}; if the board goes on, add --edges unseen")
        }
        PoseError::Puzzle(cause) => anyhow!(compose::refusal(&cause, notation)),
        _ => error.into(),
    }
}

impl Posed {
    /// The puzzle with `answer` played out on it, or else as it was set.
    pub(crate) fn picture(&self, answer: Option<&Answer>, budget: &Budget) -> Picture {
        match answer {
            Some(answer) => compose::picture(&self.puzzle, answer, &self.puzzle.check(answer, budget)),
            None => compose::question(&self.puzzle),
        }
    }

    /// The goal and the rules, a sentence each.
    pub(crate) fn terms(&self) -> [String; 2] {
        let rules = Wording::of(self.puzzle.ladder()).rules(self.position.edge_basis);
        [format!("Goal: {}.", compose::goal(&self.puzzle)), rules]
    }
}
