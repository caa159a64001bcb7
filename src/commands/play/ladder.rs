//! Ladders and the Stepladder Game at the prompt, and the choice between those and a net.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use stepladder_api::ask::{self, Depth, SolveQuestion};
use stepladder_io::Mover;
use stepladder_io::{EdgeBasis, Notation, Position, read_game};
use stepladder_ladder::capture::{Effort, NetGame, Order};
use stepladder_ladder::drill::{NetDrill, NetLevel};
use stepladder_ladder::game::{Game, Move};
use stepladder_ladder::{Board, Edges, Ladder, Point, Role, Source, Verdict};
use stepladder_report::play;
use stepladder_report::wording::Wording;

use super::dialogue::{NEEDS_INPUT, Table};
use super::net::NetTable;
use crate::input::{LadderArgs, PositionArgs};
use crate::limits::BudgetArgs;
use crate::question::refused;
use crate::values::{Offering, SIDES};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    input: Option<PositionArgs>,

    /// Your side: black, white, attacker or defender [default: the side that can win]
    #[arg(long = "as", value_name = "SIDE", value_parser = Offering(Mover::from_str, SIDES))]
    #[arg(hide_possible_values = true)]
    side: Option<Mover>,

    #[command(flatten)]
    ladder: LadderArgs,

    /// Play for a capture of this order: 1 for a ladder, 2 for a net, up to 4 [default: a ladder, unless only a net works]
    #[arg(long, value_name = "N", help_heading = "Nets")]
    order: Option<Order>,

    /// Find the net in a made-up problem: net, or the harder deep-net
    #[arg(long, value_name = "LEVEL", value_parser = ["net", "deep-net"], hide_possible_values = true)]
    #[arg(conflicts_with_all = ["file", "at", "rules", "to_move", "ko_rule"], help_heading = "Nets")]
    drill: Option<String>,

    /// The number of the drill [default: a new one each time]
    #[arg(long, value_name = "N", requires = "drill")]
    seed: Option<u64>,

    #[command(flatten)]
    budget: BudgetArgs,
}

struct LadderTable {
    game: Game,
    user: Role,
    notation: Notation,
    edge_basis: EdgeBasis,
}

pub(super) fn table(args: &Args) -> Result<Box<dyn Table>> {
    let budget = args.budget.budget();
    let effort = Effort::new(args.order, &budget);
    let side = |ladder: &Ladder, verdict| match args.side {
        Some(side) => side.role(ladder.colour(Role::Defender)),
        None if verdict == Verdict::Captured => Role::Attacker,
        None => Role::Defender,
    };
    let net_table = |ladder, preface| -> Result<Box<dyn Table>> {
        let game = NetGame::new(ladder, &effort)?;
        Ok(Box::new(NetTable { user: side(game.start(), game.verdict()), game, preface }))
    };
    if let Some(&level) = NetLevel::ALL.iter().find(|level| args.drill.as_deref() == Some(level.name())) {
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 100_000);
        let drill = NetDrill::generate(level, seed, &budget).context("the drill was not finished")?;
        return net_table(
            drill.ladder,
            format!("No ladder works here. For this drill again, add --seed {seed}.\n"),
        );
    }
    let position = match &args.input {
        Some(input) => {
            ensure!(input.file.as_os_str() != "-", NEEDS_INPUT);
            input.load()?.position
        }
        None => empty_grid()?,
    };
    let question =
        SolveQuestion { choice: args.ladder.choice(), depth: Depth::of(args.order), ..Default::default() };
    let answer = ask::solve(&position, &question, &budget).map_err(refused)?.fate;
    let answer = answer.context("no chain is in a ladder or a net; name the target with --at POINT")?;
    let edge_basis = position.edge_basis;
    if args.order.map_or(answer.leading().is_some(), |order| order > Order::LADDER) {
        let frame = answer.study.and_then(|study| study.frame);
        let preface = frame
            .map(|(width, height)| format!("The diagram is taken for part of a {width}x{height} board.\n"));
        return net_table(answer.ladder, preface.unwrap_or_default());
    }
    let (user, notation) =
        (side(&answer.ladder, answer.solution.verdict), Notation::of(answer.ladder.board()));
    Ok(Box::new(LadderTable { game: Game::new(answer.ladder, &budget), user, notation, edge_basis }))
}

impl LadderTable {
    fn play(&mut self, choice: Move, is_proven: bool) -> Result<String> {
        let (colour, name) =
            (self.game.start().colour(self.game.to_move()), play::move_name(choice, self.notation));
        let said = match (self.is_users_turn(), choice) {
            (true, Move::Pass) => format!("You pass: {}.", play::cost(self.game.cost(choice)?)),
            (true, _) => format!("You play {name}: {}.", play::cost(self.game.cost(choice)?)),
            (false, Move::Pass) => format!("{colour} passes."),
            (false, _) if is_proven => format!("{colour} plays {name}."),
            (false, _) => format!("{colour} plays {name}, which may not be best: the budget ran out."),
        };
        self.game.play(choice)?;
        Ok(said)
    }
}

/// A source with room for a short ladder, and edges for it to end at.
fn empty_grid() -> Result<Position> {
    let mut board = Board::new(13, 13)?;
    for (point, colour) in Source::upright(Point::new(1, 4)).stones() {
        board.set(point, Some(colour))?;
    }
    Ok(read_game(board.rows().join("\n").as_bytes())?.main_line()?.end().with_edges(board.edges()))
}

impl Table for LadderTable {
    fn rules(&self) -> String {
        let start = self.game.start();
        let wording = Wording::of(start);
        let aim = match (start.source(), self.user) {
            (Some(_), Role::Attacker) => {
                "catch the white ring before White catches the squares inside it".to_owned()
            }
            (Some(_), Role::Defender) => {
                "catch the inner black squares before Black catches your ring".to_owned()
            }
            (None, Role::Attacker) => format!("capture {} with an atari on every move", wording.target()),
            (None, Role::Defender) => format!("get {} out of the ladder", wording.target()),
        };
        let example = self.notation.name(start.board().bottom_right());
        let moves = if start.source().is_some() { "any empty square" } else { "pass, or any legal point" };
        let (colour, rules) = (start.colour(self.user), wording.rules(self.edge_basis));
        let beyond = match start.board().edges() {
            Edges::SHOWN => "",
            _ => "\nBeyond an unseen edge, type column,row from 0 at the top left, such as 5,-1.",
        };
        format!(
            "You are {colour}: {aim}.\n{rules}\nType {moves}, such as {example}. B and W mark the latest stones.{beyond}"
        )
    }

    fn draw(&self, out: &mut dyn Write) -> Result<()> {
        Ok(write!(out, "{}", play::picture(&self.game).board_text())?)
    }

    fn ending(&self) -> Option<String> {
        self.game.outcome().map(|outcome| play::outcome(&self.game, outcome))
    }

    fn is_users_turn(&self) -> bool {
        self.game.to_move() == self.user
    }

    fn moves_made(&self) -> usize {
        self.game.moves().len()
    }

    fn hint(&self) -> String {
        let Some(hint) = self.game.hint() else { return "There is no move to make.".to_owned() };
        let prospect = play::prospect(&self.game, &hint);
        match hint.choice {
            Move::At(point) => format!("Play {}: {prospect}.", self.notation.name(point)),
            Move::Pass => format!("Nothing helps, so pass: {prospect}."),
        }
    }

    fn play_typed(&mut self, text: &str) -> Result<String> {
        self.play(play::parse_move(text, self.notation)?, false)
    }

    fn play_best(&mut self) -> Result<String> {
        let hint = self.game.hint().context("no square is left to colour")?;
        self.play(hint.choice, hint.solution.play.is_some())
    }

    fn take_back(&mut self) {
        self.game.undo();
    }
}
