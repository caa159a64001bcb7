//! The answer for one position, and its picture.

use std::io::{self, Write};

use stepladder_stairs::{Analysis, BestPlay, Move, Notation, Numbering, Position, Rules};

use super::page::{Page, counted, joined};

/// The most steps whose picture fits 80 columns.
const MAX_DRAWN: u64 = 25;

/// A move as `8->1`, in the reader's numbering.
pub fn move_label(step: Move, numbering: Numbering) -> String {
    format!("{}->{}", numbering.label(step.from), numbering.label(step.to))
}

pub(super) fn move_list(moves: &[Move], numbering: Numbering) -> String {
    if moves.is_empty() {
        "none".into()
    } else {
        joined(moves.iter().map(|&step| move_label(step, numbering)), ", ")
    }
}

pub(super) fn rules_label(rules: Rules) -> String {
    format!("{}, {}", if rules.passing() { "passing allowed" } else { "no passing" }, goal_label(rules))
}

pub(super) fn goal_label(rules: Rules) -> &'static str {
    if rules.misere() { "the last move loses" } else { "the last move wins" }
}

/// What every answer begins with, whichever game it is about.
pub(super) struct Headline {
    pub(super) game: String,
    pub(super) rules: Rules,
    pub(super) is_over: bool,
    pub(super) mover_wins: bool,
    pub(super) value: u64,
}

impl Headline {
    pub(super) fn of(analysis: &Analysis) -> Self {
        let Analysis { position, rules, mover_wins, value, .. } = analysis;
        let people = counted(position.people() as u64, "person", "people");
        let game = format!("{people}, {}", rules_label(*rules));
        Self { game, rules: *rules, is_over: position.is_over(), mover_wins: *mover_wins, value: value.get() }
    }

    pub(super) fn result(&self) -> String {
        let over = if self.is_over { "no move is left, so " } else { "" };
        format!("{over}the player to move {}", if self.mover_wins { "wins" } else { "loses" })
    }

    pub(super) fn value_label(&self) -> String {
        format!("{}{}", self.value, if self.rules.misere() { " (under normal play)" } else { "" })
    }

    pub(super) fn write(&self, page: &mut Page, winning_moves: impl Iterator<Item = String>) {
        page.begin_block();
        page.flow("Game           ", &self.game);
        page.flow("Result         ", &self.result());
        page.flow("Nim value      ", &self.value_label());
        flow_moves(page, "Winning moves  ", winning_moves);
    }
}

/// Lists moves after `label`, and breaks none across lines.
fn flow_moves(page: &mut Page, label: &str, moves: impl Iterator<Item = String>) {
    let mut moves = moves.peekable();
    let none = moves.peek().is_none().then(|| "none".to_owned());
    let listed = std::iter::from_fn(|| Some(moves.next()? + if moves.peek().is_some() { "," } else { "" }));
    page.flow_words(label, listed.chain(none));
}

pub(super) fn flow_moves_to(page: &mut Page, value: u64, moves: impl Iterator<Item = String>) {
    flow_moves(page, &format!("{:13}  ", format!("To value {value}")), moves);
}

/// A line to follow the [`summary`], with the `moves` that lead to `value`.
pub fn moves_to_value(value: u64, moves: &[Move], numbering: Numbering) -> String {
    let mut page = Page::default();
    flow_moves_to(&mut page, value, moves.iter().map(|&step| move_label(step, numbering)));
    page.finish()
}

/// Writes numbers in binary, all as wide as the widest of `values`, so that their xor can be read down the columns.
pub(super) fn in_binary(values: impl Iterator<Item = u64>) -> impl Fn(u64) -> String {
    let width = values.max().and_then(u64::checked_ilog2).map_or(1, |top| top as usize + 1);
    move |value| format!("{value:0width$b}")
}

/// Draws the staircase, unless it is empty or has more than 25 steps.
///
/// People are `o`. If a move is `marked`, its person is `@` and its destination `*`.
pub fn staircase(position: &Position, notation: Notation, marked: Option<Move>) -> Option<String> {
    let needed = position.steps().last().map_or(0, |top| top.saturating_add(1));
    let stairs = needed.max(notation.stairs().unwrap_or(0));
    let row = |step: u64| {
        let (tread, note) = match marked {
            Some(Move { from, .. }) if from == step => ('@', "from"),
            Some(Move { to, .. }) if to == step => ('*', "to"),
            _ if position.is_occupied(step) => ('o', ""),
            _ => ('_', ""),
        };
        let (label, indent) = (notation.numbering().label(step), 2 + 3 * step as usize);
        let riser = if step + 1 < stairs { '|' } else { '_' };
        let row = format!("{label:>indent$} _{tread}{riser}");
        // The note goes on whichever side of the stairs has room.
        match (note, step < MAX_DRAWN - 4) {
            ("", _) => format!("{row}\n"),
            (_, true) => format!("{row}  {note}\n"),
            (_, false) => format!("{:>1$}\n", format!("{note}  {}", row.trim_start()), row.len()),
        }
    };
    (1..=MAX_DRAWN).contains(&stairs).then(|| (0..stairs).rev().map(row).collect())
}

/// Who wins, the nim value, every winning move, the best move and the length of best play.
pub fn summary(analysis: &Analysis, numbering: Numbering) -> String {
    let Analysis { mover_wins, winning_moves, best_play, .. } = analysis;
    let mut page = Page::default();
    Headline::of(analysis).write(&mut page, winning_moves.iter().map(|&step| move_label(step, numbering)));
    let Some(first_move) = best_play.first_move else { return page.finish() };

    let merit = match (mover_wins, best_play.length) {
        (true, Some(_)) => "wins fastest",
        (true, None) if winning_moves.len() == 1 => "is the only win",
        (true, None) => "wins, though another may win faster",
        (false, Some(_)) => "holds out longest",
        (false, None) => "gives up only one step, though another may hold out longer",
    };
    page.flow("Play           ", &format!("{}, which {merit}", move_label(first_move, numbering)));
    let length = match best_play.length {
        Some(length) => format!("{} with best play", counted(length.moves(), "move", "moves")),
        None => {
            format!("unknown: its table would exceed {} million positions", BestPlay::MAX_TABLE / 1_000_000)
        }
    };
    page.flow("Length         ", &length);
    page.finish()
}

/// Writes moves as CSV, under the heading `from,to`.
pub fn write_moves_csv(mut out: impl Write, moves: &[Move], numbering: Numbering) -> io::Result<()> {
    writeln!(out, "from,to")?;
    moves
        .iter()
        .try_for_each(|step| writeln!(out, "{},{}", numbering.label(step.from), numbering.label(step.to)))
}
