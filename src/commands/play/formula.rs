//! A formula's ladder at the prompt. The user makes the choices, and the forced moves are played for both sides.

use std::io::Write;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use stepladder_io::Mover;
use stepladder_ladder::formula::{Choice, Formula, FormulaGame};
use stepladder_ladder::game::Cost;
use stepladder_ladder::{Colour, Role, Verdict};
use stepladder_report::formula::{argument, colour, description, literal, option, upshot};
use stepladder_report::picture::Picture;
use stepladder_report::play;

use super::dialogue::{NEEDS_INPUT, Table};
use crate::commands::formula::{FormulaArgs, TOO_LARGE_TO_SHOW};
use crate::help::{first_flags, reworded};
use crate::limits::BudgetArgs;
use crate::progress::metered;
use crate::values::{Offering, SIDES};

/// Play the ladder of a formula.
///
/// You set your side's variables, and then argue over a clause. The forced moves between those choices are
/// played for you.
#[derive(clap::Args)]
#[command(after_long_help = "Example:\n  stepladder play formula examples/formula.qdimacs --as white")]
#[command(mut_args(first_flags(&["as"])))]
#[command(mut_arg(
    "formula",
    reworded(
        "A formula in quotes, or a file that holds one",
        "It is written as for stepladder formula. Standard input can't be used, since your moves come from \
    there.",
    )
))]
pub(super) struct Args {
    #[command(flatten)]
    source: FormulaArgs,

    /// Take this side, black or white.
    ///
    /// Black, the attacker, holds that the formula is true. White, the defender, holds that it is false. By
    /// default you get the side that can win.
    #[arg(long = "as", value_name = "SIDE", value_parser = Offering(Mover::from_str, SIDES))]
    #[arg(hide_possible_values = true)]
    side: Option<Mover>,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub(super) struct FormulaTable {
    game: FormulaGame,
    user: Role,
}

impl FormulaTable {
    pub(super) fn new(args: &Args) -> Result<Self> {
        ensure!(args.source.formula.as_os_str() != "-", NEEDS_INPUT);
        let circuit = args.source.build()?.circuit;
        let game = metered(&args.budget.budget(), |budget| FormulaGame::new(circuit, budget))?;
        Ok(Self { user: args.side.map_or(winner(&game), |side| side.role(Colour::White)), game })
    }

    fn formula(&self) -> &Formula {
        self.game.circuit().formula()
    }

    fn options(&self) -> Vec<Choice> {
        self.game.decision().map(|decision| decision.options).unwrap_or_default()
    }

    /// What the user may type for a choice. The first is the one that is shown.
    fn spellings(&self, choice: Choice) -> Vec<String> {
        match choice {
            Choice::Set(set) => {
                let words = if set.value { ["true", "t", "1", "yes"] } else { ["false", "f", "0", "no"] };
                words.map(String::from).into_iter().chain([literal(self.formula(), set)]).collect()
            }
            Choice::Challenge(index) => vec![(index + 1).to_string(), format!("clause {}", index + 1)],
            Choice::Cite(cited) => {
                let written = literal(self.formula(), cited);
                ["!", "-", "~", "¬", "not "].map(|not| written.replace('!', not)).into()
            }
        }
    }

    fn question(&self) -> String {
        let options = self.options();
        let listed = |separator: &str| {
            options.iter().map(|&choice| option(self.formula(), choice)).collect::<Vec<_>>().join(separator)
        };
        match options[0] {
            Choice::Set(set) => format!("Make {} true or false.", literal(self.formula(), set)),
            Choice::Challenge(_) => format!("Challenge a clause, by its number:\n  {}", listed("\n  ")),
            Choice::Cite(_) => format!("Answer with a literal: {}.", listed(", ")),
        }
    }

    fn choose(&mut self, choice: Choice) -> Result<String> {
        let (is_users, could_win) = (self.is_users_turn(), winner(&self.game) == self.user);
        self.game.choose(choice)?;
        if !is_users {
            return Ok(argument(self.formula(), &[choice]));
        }
        let cost = match (could_win, winner(&self.game) == self.user) {
            (_, true) => Cost::Works,
            (true, false) => Cost::ThrewAwayWin,
            (false, false) => Cost::Hopeless,
        };
        Ok(format!("You choose {}: {}.", option(self.formula(), choice), play::cost(cost)))
    }
}

/// With optimal play from here.
fn winner(game: &FormulaGame) -> Role {
    if game.verdict() == Verdict::Captured { Role::Attacker } else { Role::Defender }
}

impl Table for FormulaTable {
    fn rules(&self) -> String {
        let aim = match self.user {
            Role::Attacker => "show that the formula is true, and so capture the chain",
            Role::Defender => "show that the formula is false, and so escape",
        };
        format!(
            "{}\nYou are {}: {aim}.\n\
             Black sets the variables after \"exists\", and White those after \"forall\". Then White challenges a clause, \
             and Black wins by answering with a true literal of it. The moves between these choices are forced.\n\
             Type your choice.",
            description(self.game.circuit()).join("\n"),
            colour(self.user)
        )
    }

    fn draw(&self, out: &mut dyn Write) -> Result<()> {
        let (picture, choices) =
            (Picture::of_circuit(self.game.circuit(), self.game.moves()), self.game.choices());
        if picture.fits_terminal() {
            write!(out, "{}", picture.board_text())?;
        } else if choices.is_empty() {
            writeln!(out, "{TOO_LARGE_TO_SHOW}")?;
        }
        if !choices.is_empty() {
            writeln!(out, "After {} moves: {}", self.game.moves().len(), argument(self.formula(), &choices))?;
        }
        if self.is_users_turn() {
            writeln!(out, "{}", self.question())?;
        }
        Ok(())
    }

    fn ending(&self) -> Option<String> {
        let why = upshot(self.formula(), &self.game.choices());
        self.game.decision().is_none().then(|| format!("{why} {} wins.", colour(winner(&self.game))))
    }

    fn is_users_turn(&self) -> bool {
        self.game.decision().is_some_and(|decision| decision.chooser == self.user)
    }

    fn moves_made(&self) -> usize {
        self.game.choices().len()
    }

    fn hint(&self) -> String {
        let hint = |best| {
            format!(
                "Choose {}: with best play {} wins.",
                option(self.formula(), best),
                colour(winner(&self.game))
            )
        };
        self.game.best().map(hint).unwrap_or_default()
    }

    fn play_typed(&mut self, text: &str) -> Result<String> {
        // Two variables may differ only in their capitals, so the text as it was typed comes first.
        let spelt =
            |text: String| self.options().into_iter().find(|&choice| self.spellings(choice).contains(&text));
        let choice = spelt(text.to_owned()).or_else(|| spelt(text.to_lowercase())).with_context(|| {
            let shown: Vec<String> =
                self.options().into_iter().map(|it| self.spellings(it).swap_remove(0)).collect();
            format!("type one of {}", shown.join(", "))
        })?;
        self.choose(choice)
    }

    fn play_best(&mut self) -> Result<String> {
        self.choose(self.game.best().context("the game is over")?)
    }

    fn take_back(&mut self) {
        self.game.undo();
    }
}
