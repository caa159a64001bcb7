//! What is said during a game against optimal play: what a move cost, how things stand, and how it ended.

use stepladder_io::{Notation, NotationError};
use stepladder_ladder::capture::NetGame;
use stepladder_ladder::game::{Cost, Game, Hint, Move, Outcome};
use stepladder_ladder::{Board, Ending, Ladder, Length, Role, Verdict};

use crate::picture::Picture;
use crate::text::cost::{OPTIMAL, THREW_AWAY_WIN, slower, sooner};
use crate::text::counted;

/// The board of a game as it stands, with the latest stone of each side marked and the target's liberties in view.
pub fn picture(game: &Game) -> Picture {
    board_picture(game.board(), game.start(), game.moves())
}

/// The same for a game over a net.
pub fn net_picture(game: &NetGame) -> Picture {
    board_picture(&game.board(), game.start(), game.moves())
}

fn board_picture(board: &Board, start: &Ladder, moves: &[Move]) -> Picture {
    let chain = board.chain(start.target());
    let (stones, liberties) = chain.map(|chain| (chain.stones, chain.liberties)).unwrap_or_default();
    let latest = moves.iter().rev().take(2).filter_map(|&choice| match choice {
        Move::At(point) => Some((point, board.get(point)?)),
        Move::Pass => None,
    });
    Picture::new(board.extended_to(liberties))
        .with_notation(Notation::of(start.board()))
        .with_target(if start.source().is_some() { &[] } else { &stones })
        .with_latest(latest)
}

/// The name of a move's point, or `pass`.
pub fn move_name(choice: Move, notation: Notation) -> String {
    match choice {
        Move::At(point) => notation.name(point),
        Move::Pass => "pass".to_owned(),
    }
}

/// The move that `text` names.
pub fn parse_move(text: &str, notation: Notation) -> Result<Move, NotationError> {
    if text.eq_ignore_ascii_case("pass") { Ok(Move::Pass) } else { notation.parse(text).map(Move::At) }
}

/// A remark to follow a move: `optimal`, `still wins, but 2 moves slower`.
pub fn cost(cost: Cost) -> String {
    match cost {
        Cost::Optimal => OPTIMAL.to_owned(),
        Cost::Slower(gap) => slower(&length(gap)),
        Cost::Sooner(gap) => sooner(&length(gap)),
        Cost::ThrewAwayWin => THREW_AWAY_WIN.to_owned(),
        Cost::AllowedEndless => format!("{THREW_AWAY_WIN}, and play is now endless"),
        Cost::ThrewAwayEndless => "loses, where play could have gone on for ever".to_owned(),
        _ => "cost unknown, as the budget ran out".to_owned(),
    }
}

/// Who wins from the position of a hint, and how soon, as a clause.
pub fn prospect(game: &Game, hint: &Hint) -> String {
    let winner = match hint.solution.verdict {
        Verdict::Captured => game.start().colour(Role::Attacker),
        Verdict::Escapes => game.start().colour(Role::Defender),
        Verdict::Endless => return "with best play the game is endless".to_owned(),
        Verdict::Unknown => return "the budget ran out, so it is unknown who wins".to_owned(),
    };
    match hint.solution.moves() {
        Some(Length::Many) => format!("with best play {winner} wins at the unseen edge"),
        Some(moves) => format!("with best play {winner} wins in {}", length(moves)),
        None => format!("{winner} can win, though the budget ran out before the best play was found"),
    }
}

/// Who has won a game and how, as a sentence.
pub fn outcome(game: &Game, outcome: Outcome) -> String {
    let how = match outcome.ending {
        Ending::Captured if game.start().source().is_some() => "the white ring is caught",
        Ending::InnerCaught => "the inner black squares are caught",
        Ending::RunsOff => "the ladder has left the diagram, and runs on to the unseen edge",
        Ending::NoAtari => "no atari or capture is legal, so the chain is out of the ladder",
        Ending::Free => "the chain is out of the ladder",
        _ => "the chain is captured",
    };
    format!("{} wins: {how}.", game.start().colour(outcome.winner))
}

/// A remark to follow a move by `mover` in a game over a net, from the verdicts before and after it.
pub fn net_cost(mover: Role, before: Verdict, after: Verdict) -> String {
    let had_won = before == mover.win();
    match after {
        Verdict::Unknown => "it is unknown whether that works",
        _ if after == mover.win() => "that works",
        Verdict::Endless if had_won => "that allows a ko",
        Verdict::Endless => "it is a ko",
        _ if had_won => THREW_AWAY_WIN,
        _ if before == after => "that fails, as every move does",
        _ => "that fails",
    }
    .to_owned()
}

/// How a game over a net stands, as a clause.
pub fn net_prospect(game: &NetGame) -> String {
    let attacker = game.start().colour(Role::Attacker);
    match (game.verdict(), game.explanation()) {
        (Verdict::Captured, _) => format!("{attacker} captures against any defence"),
        (Verdict::Escapes, Some(found)) => format!("{attacker} has no capture, up to order {}", found.order),
        (Verdict::Endless, _) => "it comes to a ko".to_owned(),
        _ => "the budget ran out, so it is unknown who wins".to_owned(),
    }
}

/// What to play in a game over a net, and how it stands, as a sentence.
pub fn net_hint(game: &NetGame) -> String {
    let (prospect, notation) = (net_prospect(game), Notation::of(game.start().board()));
    match game.hint() {
        _ if game.verdict() == game.to_move().opponent().win() => format!("Nothing helps: {prospect}."),
        Some(Move::At(point)) => format!("Play {}: {prospect}.", notation.name(point)),
        _ => format!("You can pass: {prospect}."),
    }
}

/// Who has won a game over a net and how, as a sentence, if it is over.
pub fn net_outcome(game: &NetGame) -> Option<String> {
    let winner = game.winner()?;
    let how = if winner == Role::Attacker { "the chain is captured".to_owned() } else { net_prospect(game) };
    Some(format!("{} wins: {how}.", game.start().colour(winner)))
}

fn length(length: Length) -> String {
    if let Length::Moves(number) = length { counted(number, "move") } else { "many moves".to_owned() }
}
