//! Chases: unbroken runs of ataris on one chain and answers to them.

use super::finding::{FindingKind, Lead};
use super::history::History;
use crate::{Action, Board, Colour, Point, Reader, Role, Verdict};

/// Professionals often play three steps of a ladder that they have read, for the sake of the forcing moves.
const MIN_BLUNDER_STEPS: usize = 4;
/// A ko that is taken this many moves before or after a chase may be its reason.
const KO_REACH: usize = 3;
/// A capture within this many moves after a chase may be its reward.
const REWARD_REACH: usize = 6;

struct Chase {
    target: Point,
    defender: Colour,
    first_move: usize,
    to_move: Role,
    /// The verdict before each move, and after the last.
    verdicts: Vec<Verdict>,
    /// The numbers of the moves that extended the chain by just one stone and captured nothing.
    steps: Vec<usize>,
    /// Whether the move under way fills a liberty of the chain, and whether it adds just itself to it.
    fills: bool,
    is_lone: bool,
}

pub(super) struct Chases {
    min_steps: usize,
    open: Vec<Chase>,
    ended: Vec<Chase>,
}

impl Chases {
    pub(super) fn new(min_steps: u32) -> Self {
        Self { min_steps: min_steps.max(1) as usize, open: Vec::new(), ended: Vec::new() }
    }

    /// Ends the chases that `action` cannot continue, and opens one on each chain that it ataris or extends.
    pub(super) fn before(&mut self, action: Action, reader: &mut Reader, history: &History) {
        let board = &history.board;
        let (colour, point) = match action {
            Action::Play(colour, point) if board.get(point).is_none() => (colour, point),
            _ => return self.end(|_| true),
        };
        self.end(|chase| chase.colour(chase.to_move) != colour);
        let mut touched: Vec<Point> = Vec::new();
        self.open.iter_mut().for_each(|chase| chase.fills = false);
        for next in point.neighbours() {
            if touched.contains(&next) || empty_neighbours(board, next) > 2 {
                continue;
            }
            let Some(chain) = board.chain_until(next, 3).filter(|chain| chain.liberties.len() < 3) else {
                continue;
            };
            let beside = || point.neighbours().into_iter();
            touched.extend(beside().filter(|stone| chain.stones.contains(stone)));
            let is_lone =
                beside().all(|next| board.get(next) != Some(colour) || chain.stones.contains(&next));
            let to_move = if chain.colour == colour { Role::Defender } else { Role::Attacker };
            if let Some(chase) = self.open.iter_mut().find(|chase| chain.stones.contains(&chase.target)) {
                (chase.fills, chase.is_lone) = (true, is_lone);
            } else if to_move == Role::first_with(chain.liberties.len()) {
                self.open.push(Chase {
                    target: next,
                    defender: chain.colour,
                    first_move: history.len() + 1,
                    to_move,
                    verdicts: vec![reader.verdict(next, to_move).unwrap_or(Verdict::Unknown)],
                    steps: Vec::new(),
                    fills: true,
                    is_lone,
                });
            }
        }
    }

    /// Adds the move that was just played to the chases that it belongs to, and ends the others.
    pub(super) fn after(&mut self, reader: &mut Reader, history: &mut History) {
        let (number, board) = (history.len(), &history.board);
        let captured = !history.get(number).captured.is_empty();
        let liberties =
            |chase: &Chase| board.chain_until(chase.target, 3).map_or(0, |chain| chain.liberties.len());
        let rescues = |chase: &Chase| chase.to_move == Role::Defender && captured && liberties(chase) > 1;
        self.end(|chase| !chase.fills && !rescues(chase));
        for chase in &mut self.open {
            if chase.to_move == Role::Defender && chase.fills && chase.is_lone && !captured {
                chase.steps.push(number);
            }
            chase.to_move = chase.to_move.opponent();
            chase.verdicts.push(reader.verdict(chase.target, chase.to_move).unwrap_or(Verdict::Captured));
        }
        let is_unknown = self.open.iter().any(|chase| chase.verdicts.contains(&Verdict::Unknown));
        self.end(|chase| match chase.to_move {
            Role::Defender => liberties(chase) != 1,
            Role::Attacker => !matches!(liberties(chase), 1 | 2),
        });
        if is_unknown {
            history.note_unknown();
        }
    }

    /// Forgets the chases under way, whose ends will not be seen.
    pub(super) fn abandon(&mut self) {
        self.open.clear();
    }

    pub(super) fn leads(mut self, history: &History) -> impl Iterator<Item = Lead> {
        self.end(|_| true);
        self.ended.into_iter().map(move |chase| chase.judge(history, self.min_steps))
    }

    fn end(&mut self, mut is_over: impl FnMut(&Chase) -> bool) {
        let over = self.open.extract_if(.., |chase| is_over(chase));
        self.ended.extend(over.filter(|chase| chase.steps.len() >= self.min_steps));
    }
}

impl Chase {
    fn colour(&self, role: Role) -> Colour {
        if role == Role::Defender { self.defender } else { self.defender.opponent() }
    }

    fn last_move(&self) -> usize {
        self.first_move + self.verdicts.len() - 2
    }

    fn judge(&self, history: &History, min_steps: usize) -> Lead {
        let (kind, move_number) =
            self.blunder(history, min_steps).unwrap_or((FindingKind::Played, self.first_move));
        Lead { kind, move_number, last_move: self.last_move(), target: self.target }
    }

    /// The move from which the loser played on in vain, unless the game shows any reason for it.
    fn blunder(&self, history: &History, min_steps: usize) -> Option<(FindingKind, usize)> {
        let outcome = *self.verdicts.last()?;
        let (kind, loser) = match outcome {
            Verdict::Captured => (FindingKind::Doomed, self.defender),
            Verdict::Escapes => (FindingKind::Broken, self.defender.opponent()),
            Verdict::Endless | Verdict::Unknown => return None,
        };
        // Either the loser threw a win away with this move, or there never was one.
        let turn =
            self.first_move + self.verdicts.iter().rposition(|&verdict| verdict != outcome).unwrap_or(0);
        let (blamed, last) = (turn + usize::from(history.get(turn).colour != loser), self.last_move());

        let steps = self.steps.iter().filter(|&&step| step >= blamed);
        let steps: Vec<Point> = steps.filter_map(|&step| history.get(step).point).collect();
        // Ataris that push a chain along a straight line build a wall, and need not hope to capture.
        let corners = steps.windows(3).filter(|run| run[0].col != run[2].col && run[0].row != run[2].row);
        let is_push = kind == FindingKind::Broken && 2 * corners.count() < steps.len().max(3) - 1;
        let is_forcing = steps.len() < min_steps.max(MIN_BLUNDER_STEPS) || is_push;
        let around = history.during(self.first_move.saturating_sub(KO_REACH)..=last + KO_REACH);
        let is_ko_threat = around.iter().any(|played| played.took_ko);
        let aftermath = history.during(blamed..=last + REWARD_REACH);
        let captures = |colour| -> usize {
            aftermath
                .iter()
                .filter(|played| played.colour == colour)
                .map(|played| played.captured.len())
                .sum()
        };
        let is_rewarded = captures(loser) > captures(loser.opponent());
        let was_unknown = self.verdicts.contains(&Verdict::Unknown);
        (!is_forcing && !is_ko_threat && !is_rewarded && !was_unknown).then_some((kind, blamed))
    }
}

/// A quick lower bound on the liberties of the chain at `point`.
fn empty_neighbours(board: &Board, point: Point) -> usize {
    point.neighbours().into_iter().filter(|&next| board.contains(next) && board.get(next).is_none()).count()
}
