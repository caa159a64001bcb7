//! From the arguments to the game over a chain that they ask for.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use stepladder_api::ask::{self, SolveQuestion};
use stepladder_io::{EdgeBasis, Mover, Position, read_game};
use stepladder_ladder::capture::{Effort, NetGame, Order};
use stepladder_ladder::drill::{NetDrill, NetLevel};
use stepladder_ladder::game::{Duel, Scope};
use stepladder_ladder::{Board, Point, Role, Source, Verdict};

use super::dialogue::NEEDS_INPUT;
use super::go::GoTable;
use crate::input::{LadderArgs, PositionArgs};
use crate::limits::BudgetArgs;
use crate::question::{LifeArgs, refused};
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

    /// A stone of another chain, so that to capture either will do; may be repeated
    #[arg(long, value_name = "POINT", allow_hyphen_values = true, requires = "at", help_heading = "Nets")]
    or: Vec<String>,

    /// Find the net in a made-up problem: net, or the harder deep-net
    #[arg(long, value_name = "LEVEL", value_parser = ["net", "deep-net"], hide_possible_values = true)]
    #[arg(conflicts_with_all = ["file", "at", "rules", "to_move", "ko_rule", "life", "area"], help_heading = "Nets")]
    drill: Option<String>,

    /// The number of the drill [default: a new one each time]
    #[arg(long, value_name = "N", requires = "drill")]
    seed: Option<u64>,

    #[command(flatten)]
    life: LifeArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub(super) fn table(args: &Args) -> Result<GoTable> {
    let budget = args.budget.budget();
    let seated = |game: Box<dyn Duel>, verdict, edge_basis, preface| {
        let user = match args.side {
            Some(side) => side.role(game.start().colour(Role::Defender)),
            None if verdict == Verdict::Captured => Role::Attacker,
            None => Role::Defender,
        };
        Ok(GoTable { game, user, edge_basis, preface })
    };
    if let Some(&level) = NetLevel::ALL.iter().find(|level| args.drill.as_deref() == Some(level.name())) {
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 100_000);
        let drill = NetDrill::generate(level, seed, &budget).context("the drill was not finished")?;
        let game = NetGame::from_reading(drill.ladder, drill.explanation, &Effort::new(args.order, &budget))?;
        let preface = format!("No ladder works here. For this drill again, add --seed {seed}.\n");
        return seated(Box::new(game), Verdict::Captured, EdgeBasis::Stated, preface);
    }
    let position = match &args.input {
        Some(input) => {
            ensure!(input.file.as_os_str() != "-", NEEDS_INPUT);
            input.load()?.position
        }
        None => empty_grid()?,
    };
    let question = SolveQuestion {
        choice: args.ladder.choice(),
        or: args.or.clone(),
        depth: args.life.depth(args.order),
        area: args.life.area(),
        ..Default::default()
    };
    let answer = ask::solve(&position, &question, &budget).map_err(refused)?;
    let turn = answer.is_out_of_turn.then(|| format!("{}\n", answer.sentences[0]));
    let fate = answer.fate.context("no chain is in a ladder or a net; name the target with --at POINT")?;
    let frame = fate.study.as_ref().and_then(|study| study.frame);
    let (game, verdict) = ask::game(fate, args.order, &budget).map_err(refused)?;
    let frame = frame
        .filter(|_| matches!(game.scope(), Scope::Captures(_)))
        .map(|(width, height)| format!("The diagram is taken for part of a {width}x{height} board.\n"));
    seated(game, verdict, position.edge_basis, turn.into_iter().chain(frame).collect())
}

/// A source with room for a short ladder, and edges for it to end at.
fn empty_grid() -> Result<Position> {
    let mut board = Board::new(13, 13)?;
    for (point, colour) in Source::upright(Point::new(1, 4)).stones() {
        board.set(point, Some(colour))?;
    }
    Ok(read_game(board.rows().join("\n").as_bytes())?.main_line()?.end().with_edges(board.edges()))
}
