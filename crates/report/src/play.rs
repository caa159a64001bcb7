//! What is said during a game against a person: its rules, what a move cost, how it stands and how it ended.

use stepladder_io::{EdgeBasis, Notation, NotationError};
use stepladder_ladder::game::{Cost, Duel, Move, Outcome, Scope, Suggestion};
use stepladder_ladder::{Ending, Length, Role, Verdict};

use crate::picture::Picture;
use crate::text::cost::{OPTIMAL, THREW_AWAY_WIN, slower, sooner};
use crate::text::{capitalised, counted};
use crate::wording::{Amount, Wording, attacks};

/// The board of a game as it stands, with the latest stone of each side marked and the target's liberties in view.
pub fn picture(game: &dyn Duel) -> Picture {
    let (board, start) = (game.board(), game.start());
    let (mut stones, mut liberties) = (Vec::new(), Vec::new());
    for chain in [start.target()].iter().chain(game.other_targets()).filter_map(|&stone| board.chain(stone)) {
        stones.extend(chain.stones);
        liberties.extend(chain.liberties);
    }
    let latest = game.moves().iter().rev().take(2).filter_map(|&choice| match choice {
        Move::At(point) => Some((point, board.get(point)?)),
        Move::Pass => None,
    });
    let picture = Picture::new(board.extended_to(liberties))
        .with_notation(Notation::of(start.board()))
        .with_target(if start.source().is_some() { &[] } else { &stones })
        .with_latest(latest);
    game.life().into_iter().fold(picture, Picture::with_fight)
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

/// The aim of the person who plays `side`, and on a second line the rules.
pub fn rules(game: &dyn Duel, side: Role, edge_basis: EdgeBasis) -> String {
    let (start, is_ladder) = (game.start(), game.scope() == Scope::Ladder);
    let (wording, notation) = (Wording::of_several(start, game.other_targets()), Notation::of(start.board()));
    let amount = if side == Role::Attacker { Amount::One } else { Amount::Every };
    let (target, is_stepladder) = (wording.targets(amount), start.source().is_some());
    if let Some(life) = game.life() {
        let rules =
            "Play within the region, or pass. A ko can't be retaken at once, and nobody has a ko threat.";
        let supposed = wording.supposition(life).map(|it| format!(" {it}")).unwrap_or_default();
        return format!(
            "You are {}: {}.\n{rules}{supposed}",
            start.colour(side),
            wording.life_aim(life, side)
        );
    }
    let aim = match side {
        Role::Attacker if is_stepladder => {
            "catch the white ring before White catches the squares inside it".to_owned()
        }
        Role::Defender if is_stepladder => {
            "catch the inner black squares before Black catches your ring".to_owned()
        }
        Role::Attacker if is_ladder => format!("capture {target} with an atari on every move"),
        Role::Defender if is_ladder => format!("get {target} out of the ladder"),
        Role::Attacker => format!("capture {target}. Your moves need not be ataris"),
        Role::Defender => format!("get {target} away"),
    };
    let rules = match start.ko_point() {
        _ if is_ladder => wording.rules(edge_basis),
        Some(ko) => format!(
            "The first move may not retake the ko at {}. After it, a ko may be retaken at once.",
            notation.name(ko)
        ),
        None => "A ko may be retaken at once.".to_owned(),
    };
    format!("You are {}: {aim}.\n{rules}", start.colour(side))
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
        Cost::Works => "that works".to_owned(),
        Cost::Ko => "it is a ko".to_owned(),
        Cost::AllowedKo => "that allows a ko".to_owned(),
        Cost::ThrewAwayKo | Cost::Fails => "that fails".to_owned(),
        Cost::Hopeless => "that fails, as every move does".to_owned(),
        Cost::Unsettled => "it is unknown whether that works".to_owned(),
        _ => "cost unknown, as the budget ran out".to_owned(),
    }
}

/// Who wins from the position of a suggestion, and how soon if that is judged, as a clause.
pub fn prospect(game: &dyn Duel, suggestion: Suggestion) -> String {
    let [attacker, defender] = [Role::Attacker, Role::Defender].map(|role| game.start().colour(role));
    let winner = match (suggestion.verdict, game.scope()) {
        (Verdict::Unknown, _) => return "the budget ran out, so it is unknown who wins".to_owned(),
        (Verdict::Captured, Scope::Ladder) => attacker,
        (Verdict::Escapes, Scope::Region) => {
            return format!("{defender} is safe against any attack in the region");
        }
        (Verdict::Captured, _) => return format!("{attacker} captures against any defence"),
        (Verdict::Escapes, Scope::Captures(order)) => {
            return format!("no {} captures {}", attacks(order), prey(game));
        }
        (Verdict::Escapes, _) => defender,
        (Verdict::Endless, Scope::Ladder) => return "with best play the game is endless".to_owned(),
        (Verdict::Endless, _) => return "it comes to a ko".to_owned(),
    };
    match suggestion.moves {
        Some(Length::Many) => format!("with best play {winner} wins at the unseen edge"),
        Some(moves) => format!("with best play {winner} wins in {}", length(moves)),
        None => format!("{winner} can win, though the budget ran out before the best play was found"),
    }
}

/// What to play, and how the game stands, as a sentence.
pub fn hint(game: &dyn Duel, suggestion: Suggestion) -> String {
    let (prospect, is_ladder) = (prospect(game, suggestion), game.scope() == Scope::Ladder);
    // Where lengths are not judged, no losing move is better than another.
    let has_no_choice = !is_ladder && suggestion.verdict == game.to_move().opponent().win();
    match suggestion.choice {
        _ if has_no_choice && game.to_move() == Role::Defender => format!("Nothing helps: {prospect}."),
        _ if has_no_choice => format!("{}.", capitalised(&prospect)),
        Move::At(point) => format!("Play {}: {prospect}.", Notation::of(game.start().board()).name(point)),
        Move::Pass if is_ladder => format!("Nothing helps, so pass: {prospect}."),
        Move::Pass => format!("You can pass: {prospect}."),
    }
}

/// Who has won a game and how, in a sentence or two.
pub fn outcome(game: &dyn Duel, outcome: Outcome) -> String {
    let how = match (outcome.ending, game.scope()) {
        (Ending::Captured, Scope::Region) => "the stones are dead",
        (_, Scope::Region) => "the stones can't be captured within the region",
        (Ending::Captured, _) if game.start().source().is_some() => "the white ring is caught",
        (Ending::InnerCaught, _) => "the inner black squares are caught",
        (Ending::RunsOff, _) => "the ladder has left the diagram, and runs on to the unseen edge",
        (Ending::NoAtari, _) => "no atari or capture is legal, so the chain is out of the ladder",
        (Ending::Free, Scope::Captures(order)) => {
            &format!("no {} captures {}. Life and death is not read", attacks(order), prey(game))
        }
        (Ending::Free, _) => "the chain is out of the ladder",
        _ if !game.other_targets().is_empty() => "one of the chains is captured",
        _ => "the chain is captured",
    };
    format!("{} wins: {how}.", game.start().colour(outcome.winner))
}

/// What the attacker fails to capture.
fn prey(game: &dyn Duel) -> &'static str {
    if game.other_targets().is_empty() { "the chain" } else { "any of the chains" }
}

fn length(length: Length) -> String {
    if let Length::Moves(number) = length { counted(number, "move") } else { "many moves".to_owned() }
}
