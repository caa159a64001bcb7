//! From the arguments to the game over a chain that they ask for.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use stepladder_api::ask;
use stepladder_io::{EdgeBasis, Mover, Position, read_game};
use stepladder_ladder::capture::{Effort, NetGame};
use stepladder_ladder::drill::{NetDrill, NetLevel};
use stepladder_ladder::game::{Duel, Scope};
use stepladder_ladder::{Board, Point, Role, Source, Verdict};

use super::dialogue::NEEDS_INPUT;
use super::go::GoTable;
use crate::input::{LadderArgs, PositionArgs};
use crate::limits::BudgetArgs;
use crate::question::{DepthArgs, refused};
use crate::status::note_unused;
use crate::values::{Offering, SIDES};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    #[command(flatten)]
    input: Option<PositionArgs>,

    /// Take this side, such as black or white.
    ///
    /// The side is black, white, attacker or defender. The defender owns the chain, and the attacker tries to
    /// capture it. By default you get the side that can win.
    #[arg(long = "as", value_name = "SIDE", value_parser = Offering(Mover::from_str, SIDES))]
    #[arg(hide_possible_values = true)]
    side: Option<Mover>,

    #[command(flatten)]
    ladder: LadderArgs,

    #[command(flatten)]
    depth: DepthArgs,

    /// Solve a made-up problem: net or deep-net.
    ///
    /// No ladder works in it. At the level net, one or two moves net the chain. At the harder level deep-net,
    /// an atari comes first, or it is a loose ladder.
    #[arg(long, value_name = "LEVEL", value_parser = ["net", "deep-net"], hide_possible_values = true)]
    #[arg(conflicts_with_all = ["file", "at", "rules", "to_move", "ko_rule", "life", "area"], help_heading = "Drills")]
    drill: Option<String>,

    /// Play the drill with this number again.
    ///
    /// By default there is a new drill each time, and its number is shown.
    #[arg(long, value_name = "N", requires = "drill", help_heading = "Drills")]
    seed: Option<u64>,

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
        note_unused(&[("--or", !args.depth.or.is_empty())], "a drill has one target");
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 100_000);
        let drill = NetDrill::generate(level, seed, &budget).context("the drill was not finished")?;
        let game =
            NetGame::from_reading(drill.ladder, drill.explanation, &Effort::new(args.depth.order, &budget))?;
        let preface = format!("No ladder works here. For this drill again, add --seed {seed}.\n");
        return seated(Box::new(game), Verdict::Captured, EdgeBasis::Stated, preface);
    }
    note_unused(&[("--seed", args.seed.is_some())], "it is for --drill");
    let position = match &args.input {
        Some(input) => {
            ensure!(input.file.as_os_str() != "-", NEEDS_INPUT);
            input.load()?.position
        }
        None => empty_grid()?,
    };
    let question = args.depth.question(&args.ladder);
    let answer = ask::solve(&position, &question, &budget).map_err(refused)?;
    let turn = answer.is_out_of_turn.then(|| format!("{}\n", answer.sentences[0]));
    let fate = answer.fate.context("no chain is in a ladder or a net; name the target with --at POINT")?;
    let frame = fate.study.as_ref().and_then(|study| study.frame);
    let (game, verdict) = ask::game(fate, args.depth.order, &budget).map_err(refused)?;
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
