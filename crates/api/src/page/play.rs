//! A game against the computer. The page sends the whole game each time.

use serde::{Deserialize, Serialize};
use stepladder_io::{Notation, Position};
use stepladder_ladder::game::{Cost, Duel, Game, Move, Scope, Suggestion};
use stepladder_ladder::{Colour, Ladder, Point, Role};
use stepladder_report::picture::all_target_stones;
use stepladder_report::play as wording;
use stepladder_report::wording::{Wording, counted};

use super::line::{self, DrawnMove};
use super::question::{Question, no_ladder};
use super::{Callout, Remark, limit_moves, named, sentence};
use crate::ask::{self, Depth, ONLY_IN_GO};
use crate::reply::{Pair, pairs};
use crate::{Context, Refusal};

/// Each move of a net is read again with every request.
const MAX_NET_MOVES: usize = 200;

/// Which game the name of the route asks for.
#[derive(Clone, Copy)]
pub(crate) enum GameKind {
    Ladder,
    Net,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayRequest {
    question: Question,
    /// The person's side.
    side: String,
    /// Both sides' moves; null is a pass.
    moves: Vec<Option<Pair>>,
    /// The page has the costs of this many moves already.
    #[serde(default)]
    costs_from: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PlayReply {
    /// The stones before the first move.
    rows: Vec<String>,
    is_stepladder: bool,
    target: Vec<Pair>,
    #[cfg_attr(test, ts(type = "Colour"))]
    you: Colour,
    moves: Vec<PlayedMove>,
    may_pass: bool,
    /// Whether you won; null while the game is on.
    won: Option<bool>,
    status: String,
    hint: Option<Advice>,
    /// What was amiss with your last move, if it was no part of a ladder.
    lesson: Option<String>,
    /// The points that you may not play though they are empty, and why.
    forbidden: Vec<Callout>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PlayedMove {
    #[serde(flatten)]
    drawn: DrawnMove,
    yours: bool,
    /// Only your moves have one, and only from the move that was asked for.
    cost: Option<Remark>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Advice {
    /// Null for a pass.
    at: Option<Pair>,
    sentence: String,
}

/// A game over the chain that is named, or else over the one that `solve` shows.
fn net_game(question: &Question, position: &Position, context: &Context) -> Result<Box<dyn Duel>, Refusal> {
    let fate = question.solve(position, Depth::Usual, None, None, context)?.shown()?.clone();
    if fate.ladder.source().is_some() {
        return Err(Refusal::bad(ONLY_IN_GO));
    }
    ask::fight_game(fate, None, &context.budget)
}

pub(crate) fn play(request: PlayRequest, kind: GameKind, context: &Context) -> Result<PlayReply, Refusal> {
    let side = named("side", &request.side, &[("attacker", Role::Attacker), ("defender", Role::Defender)])?;
    let (question, position) = (&request.question, request.question.position(context)?);
    let (game, rows, costs_from): (&mut dyn Duel, _, _) = match kind {
        GameKind::Ladder => {
            limit_moves(request.moves.len())?;
            let start = question.ladder(&position, context)?.ok_or_else(no_ladder)?;
            (&mut Game::new(start, &context.budget), position.rows_with_area(), request.costs_from)
        }
        GameKind::Net if request.moves.len() > MAX_NET_MOVES => {
            return Err(Refusal::too_large(format!(
                "the limit of {MAX_NET_MOVES} moves in a fight is exceeded"
            )));
        }
        // The costs in a net take no further reading, so all of them are sent.
        GameKind::Net => (&mut *net_game(question, &position, context)?, position.board.rows(), 0),
    };
    let start = game.start().clone();
    let notation = Notation::of(start.board());

    let (mut costs, mut lesson) = (Vec::new(), None);
    for (index, pair) in request.moves.iter().enumerate() {
        context.check_cancelled()?;
        let choice = pair.map_or(Move::Pass, |pair| Move::At(pair.point()));
        let (name, is_yours) = (wording::move_name(choice, notation), game.to_move() == side);
        let cost = match is_yours && index >= costs_from {
            true => game.play_judged(choice).map(Some),
            false => game.play(choice).map(|()| None),
        };
        costs.push(cost.map_err(|why| Refusal::bad(format!("{name}: {why}")))?);
        if is_yours && index + 2 >= request.moves.len() {
            lesson = pair.and(game.ladder()).and_then(|after| off_the_ladder(&name, after));
        }
    }
    let answer = (game.to_move() != side).then(|| game.suggestion()).flatten();
    if let Some(answer) = answer {
        game.play(answer.choice)?;
        lesson = lesson.or_else(|| wrong_side(game, notation));
    }

    let moves = line::moves(&start, game.moves(), context)?.into_iter().enumerate().map(|(index, drawn)| {
        PlayedMove {
            drawn,
            yours: index.is_multiple_of(2) == (start.to_move() == side),
            cost: costs.get(index).copied().flatten().map(cost),
        }
    });
    let (outcome, hint) = (game.outcome(), game.suggestion());
    let mut status = match (outcome, hint) {
        (Some(outcome), _) => wording::outcome(game, outcome),
        (_, Some(hint)) => {
            format!("You are {}. {}", start.colour(side), sentence(wording::prospect(game, hint)))
        }
        _ => "No square is left to colour.".to_owned(),
    };
    if answer.is_some_and(|answer| answer.is_cut_short) {
        status.push_str(" The computer's move is not proven optimal.");
    }
    Ok(PlayReply {
        rows,
        is_stepladder: start.source().is_some(),
        lesson,
        forbidden: Callout::forbidden(&game.board(), |point| game.forbids(point)),
        target: pairs(&game.life().map_or_else(
            || all_target_stones(&start, game.other_targets()),
            |life| life.fight.targets().to_vec(),
        )),
        you: start.colour(side),
        moves: moves.collect(),
        may_pass: start.pass().is_ok(),
        won: outcome.map(|outcome| outcome.winner == side),
        status,
        hint: hint.map(|hint| advice(game, hint)),
    })
}

/// Explains an attacker's move that is not atari, or a defender's that does not get out of it.
fn off_the_ladder(name: &str, after: &Ladder) -> Option<String> {
    let liberties = liberties(after)?;
    let (target, mover) = (Wording::of(after).target(), after.colour(after.to_move()));
    Some(match (after.to_move(), liberties, after.source()) {
        (Role::Defender, 2.., None) => format!(
            "{name} is not atari: it leaves {target} with {liberties} liberties. \
             A ladder goes on only while each attacking move leaves just one."
        ),
        (Role::Defender, 2.., Some(_)) => format!(
            "After {name} {target} still touches {}. Unless just one is left, {mover} has time to get away.",
            counted(liberties, "empty square")
        ),
        (Role::Attacker, 1, None) => format!("{name} leaves {target} in atari, so {mover} can capture."),
        (Role::Attacker, 1, Some(_)) => {
            format!("After {name} {target} touches just one empty square, so {mover} can catch it.")
        }
        _ => return None,
    })
}

/// Explains a move in the Stepladder Game that left White one way out, when her answer has led into the open.
fn wrong_side(game: &dyn Duel, notation: Notation) -> Option<String> {
    let now = game.ladder().filter(|now| now.source().is_some() && now.to_move() == Role::Attacker)?;
    let [yours, hers] = game.moves().last_chunk()?.map(|choice| wording::move_name(choice, notation));
    let room = liberties(now).filter(|&room| room > 2)?;
    Some(format!(
        "{yours} left White one way out, but the wrong one: after {hers} the ring touches {room} empty squares. \
         You can block only one a turn, so she has the two spare turns that she needs."
    ))
}

fn liberties(ladder: &Ladder) -> Option<usize> {
    Some(ladder.board().extended_to(beside_target(ladder)).chain(ladder.target())?.liberties.len())
}

/// Some of these may lie beyond an unseen edge.
fn beside_target(ladder: &Ladder) -> Vec<Point> {
    let stones = ladder.board().chain(ladder.target()).into_iter().flat_map(|chain| chain.stones);
    stones.flat_map(Point::neighbours).collect()
}

fn cost(cost: Cost) -> Remark {
    let is_blunder = matches!(
        cost,
        Cost::ThrewAwayWin
            | Cost::AllowedEndless
            | Cost::ThrewAwayEndless
            | Cost::AllowedKo
            | Cost::ThrewAwayKo
    );
    Remark::new(wording::cost(cost), matches!(cost, Cost::Optimal | Cost::Works), is_blunder)
}

fn advice(game: &dyn Duel, hint: Suggestion) -> Advice {
    let name = wording::move_name(hint.choice, Notation::of(game.start().board()));
    Advice {
        at: if let Move::At(point) = hint.choice { Some(Pair::of(point)) } else { None },
        sentence: match game.scope() {
            Scope::Ladder if hint.is_cut_short => {
                format!("The best move found is {name}, but the budget ran out.")
            }
            Scope::Ladder => format!("An optimal move is {name}."),
            _ => wording::hint(game, hint),
        },
    }
}
