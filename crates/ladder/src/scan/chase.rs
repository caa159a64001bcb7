//! Chases: runs of ataris on one chain and answers to them.

use super::history::History;
use crate::{Action, Board, Point, Reader, Role, Verdict};

/// A chase in which the chain has run goes on after this many moves elsewhere: two exchanges.
const MAX_PAUSE: usize = 4;

/// One atari, extension or capture of a chase.
#[derive(Clone, Copy)]
pub(crate) struct ChaseMove {
    pub(crate) number: usize,
    pub(crate) role: Role,
    pub(crate) before: Verdict,
    pub(crate) after: Verdict,
    /// Whether it extended the chain by just one stone and captured nothing.
    pub(crate) is_step: bool,
}

impl ChaseMove {
    /// Whether the ladder had this verdict both before the move and after it.
    pub(crate) fn keeps(&self, verdict: Verdict) -> bool {
        self.before == verdict && self.after == verdict
    }
}

/// The ataris on one chain and the answers to them, as a game had them.
pub(crate) struct GameChase {
    pub(crate) target: Point,
    /// The sides alternate. A chase that has ended has at least one.
    pub(crate) moves: Vec<ChaseMove>,
    to_move: Role,
    /// The move under way, if it may belong to the chase.
    next: Option<ChaseMove>,
}

#[derive(Default)]
pub(super) struct Chases {
    open: Vec<GameChase>,
    ended: Vec<GameChase>,
}

impl Chases {
    /// Notes which chases `action` continues, and opens one on each other chain that it ataris or rescues.
    pub(super) fn before(&mut self, action: Action, reader: &mut Reader, history: &History) {
        let (board, number) = (&history.now.board, history.len() + 1);
        let (colour, point) = match action {
            Action::Play(colour, point) if board.get(point).is_none() => (colour, point),
            _ => return self.end(|_| true),
        };
        let beside = point.neighbours();
        let mut ends = beside.to_vec();
        let mut seen: Vec<Point> = Vec::new();
        let mut index = 0;
        // This visits the chains beside the move, and then the mover's chains that it frees by a capture.
        while let Some(&stone) = ends.get(index) {
            let fills = index < beside.len();
            index += 1;
            if seen.contains(&stone) || empty_neighbours(board, stone) > 2 {
                continue;
            }
            let Some(chain) = board.chain_until(stone, 3).filter(|chain| chain.liberties.len() < 3) else {
                continue;
            };
            seen.extend(&chain.stones);
            let role = if chain.colour == colour { Role::Defender } else { Role::Attacker };
            if role != Role::first_with(chain.liberties.len()) {
                if role == Role::Attacker {
                    let around = chain.stones.iter().flat_map(|stone| stone.neighbours());
                    ends.extend(around.filter(|&next| board.get(next) == Some(colour)));
                }
                self.capture(&chain.stones, role, number, reader);
                continue;
            }
            let is_lone =
                beside.iter().all(|&next| board.get(next) != Some(colour) || chain.stones.contains(&next));
            let before = reader.verdict(stone, role).unwrap_or(Verdict::Unknown);
            let is_step = role == Role::Defender && fills && is_lone;
            let next = Some(ChaseMove { number, role, before, after: before, is_step });
            match self
                .open
                .iter_mut()
                .find(|chase| chase.to_move == role && chain.stones.contains(&chase.target))
            {
                Some(chase) => chase.next = next,
                None => self.open.push(GameChase { target: stone, moves: Vec::new(), to_move: role, next }),
            }
        }
    }

    /// Lets the move that takes `stones` be the last of their chase, if it is the attacker's turn there.
    fn capture(&mut self, stones: &[Point], role: Role, number: usize, reader: &mut Reader) {
        let is_taken = |chase: &&mut GameChase| chase.to_move == role && stones.contains(&chase.target);
        if let Some(chase) = self.open.iter_mut().find(is_taken).filter(|_| role == Role::Attacker) {
            let before = reader.verdict(chase.target, role).unwrap_or(Verdict::Unknown);
            chase.next = Some(ChaseMove { number, role, before, after: before, is_step: false });
        }
    }

    /// Adds the move that was just played to the chases that it belongs to, and ends those that are over.
    pub(super) fn after(&mut self, reader: &mut Reader, history: &mut History) {
        let (number, board) = (history.len(), &history.now.board);
        let captured = !history.get(number).captured.is_empty();
        let mut is_unknown = false;
        for chase in &mut self.open {
            if let Some(played) = chase.next.take() {
                chase.to_move = chase.to_move.opponent();
                let after = reader.verdict(chase.target, chase.to_move).unwrap_or(Verdict::Captured);
                chase.moves.push(ChaseMove { after, is_step: played.is_step && !captured, ..played });
                is_unknown |= [played.before, after].contains(&Verdict::Unknown);
            }
        }
        self.end(|chase| {
            let liberties = board.chain_until(chase.target, 3).map_or(0, |chain| chain.liberties.len());
            let most = if chase.to_move == Role::Defender { 1 } else { 2 };
            let pause = if chase.steps().next().is_some() { MAX_PAUSE } else { 0 };
            !(1..=most).contains(&liberties) || number > chase.last_move() + pause
        });
        if is_unknown {
            history.note_unknown();
        }
    }

    /// Forgets the chases under way, whose ends will not be seen.
    pub(super) fn abandon(&mut self) {
        self.open.clear();
    }

    pub(super) fn finish(mut self) -> Vec<GameChase> {
        self.end(|_| true);
        self.ended
    }

    fn end(&mut self, mut is_over: impl FnMut(&GameChase) -> bool) {
        self.ended.extend(self.open.extract_if(.., |chase| is_over(chase)));
    }
}

impl GameChase {
    pub(crate) fn last_move(&self) -> usize {
        self.moves.last().map_or(0, |played| played.number)
    }

    /// The numbers of the moves that were steps.
    pub(crate) fn steps(&self) -> impl Iterator<Item = usize> {
        self.moves.iter().filter(|played| played.is_step).map(|played| played.number)
    }

    /// Whether the steps from move `first` on go mostly in a straight line. Ataris that push a chain along build a
    /// wall, and need not hope to capture.
    pub(crate) fn is_push(&self, first: usize, history: &History) -> bool {
        let steps = self.steps().filter(|&step| step >= first);
        let steps: Vec<Point> = steps.map(|step| history.stone(step).point).collect();
        let corners = steps.windows(3).filter(|run| run[0].col != run[2].col && run[0].row != run[2].row);
        2 * corners.count() < steps.len().max(3) - 1
    }
}

/// A quick lower bound on the liberties of the chain at `point`.
fn empty_neighbours(board: &Board, point: Point) -> usize {
    point.neighbours().into_iter().filter(|&next| board.contains(next) && board.get(next).is_none()).count()
}
