//! The definition of a capture, word for word, trying every point for both sides.

use std::collections::HashMap;

use stepladder_ladder::capture::Recapture;
use stepladder_ladder::{Board, Budget, Colour, KoRule, Ladder, Point, Role, Verdict};

/// It gives up on a problem after so many positions.
const MAX_POSITIONS: usize = 6_000;

/// The verdict, the lowest order and the winning moves.
pub(crate) type Expected = (Verdict, Option<u8>, Vec<Point>);

pub(crate) struct Twin {
    targets: Vec<Point>,
    defender: Colour,
    positions: usize,
    uses_engine: bool,
    barred: Option<Recapture>,
    /// Results that began with no line behind them, by position and order.
    known: HashMap<(Board, u8), bool>,
}

impl Twin {
    pub(crate) fn new(board: &Board, targets: &[Point]) -> Self {
        Self {
            targets: targets.to_vec(),
            defender: board.get(targets[0]).unwrap(),
            positions: 0,
            uses_engine: false,
            barred: None,
            known: HashMap::new(),
        }
    }

    /// Leaves the ladders of a lone target to the engine, which shares no code with the search for nets.
    pub(crate) fn with_engine(self) -> Self {
        Self { uses_engine: true, ..self }
    }

    pub(crate) fn barring(self, barred: Recapture) -> Self {
        Self { barred: Some(barred), ..self }
    }

    pub(crate) fn solve(&mut self, board: &Board, to_move: Role, order: u8) -> Option<Expected> {
        let (after_pass, mut winning) = (self.verdict(board, order)?, Vec::new());
        if to_move == Role::Defender && after_pass != Verdict::Escapes {
            let mut verdict = after_pass;
            for (point, next) in moves(board, self.defender) {
                match self.verdict(&next, order)? {
                    Verdict::Escapes => winning.push(point),
                    Verdict::Endless => verdict = Verdict::Endless,
                    _ => {}
                }
            }
            winning.sort_unstable();
            return Some((if winning.is_empty() { verdict } else { Verdict::Escapes }, None, winning));
        }
        if after_pass != Verdict::Captured {
            return Some((after_pass, None, winning));
        }
        let mut lowest = order;
        while lowest > 1 && self.captures(board, lowest - 1)? {
            lowest -= 1;
        }
        // A capture at once is of order 0, and so leaves no other move at the lowest order.
        let is_in_atari = self.can_take(board);
        for (point, next) in self.attacks(board) {
            if fewest_liberties(&next, &self.targets) == 0
                || !is_in_atari && self.works(&next, lowest, false, &mut Vec::new())?
            {
                winning.push(point);
            }
        }
        winning.sort_unstable();
        Some((Verdict::Captured, Some(lowest), winning))
    }

    fn verdict(&mut self, board: &Board, order: u8) -> Option<Verdict> {
        Some(match self.captures(board, order)? {
            true => Verdict::Captured,
            false if self.wins(board, order, true, &mut Vec::new())? => Verdict::Endless,
            false => Verdict::Escapes,
        })
    }

    fn captures(&mut self, board: &Board, order: u8) -> Option<bool> {
        if self.uses_engine && order == 1 && fewest_liberties(board, &self.targets) == 2 {
            let ladder = Ladder::go(board.clone(), self.targets[0], Role::Attacker).unwrap();
            return Some(ladder.with_ko_rule(KoRule::None).verdict(&Budget::default()) == Verdict::Captured);
        }
        if let Some(&known) = self.known.get(&(board.clone(), order)) {
            return Some(known);
        }
        let captures = self.wins(board, order, false, &mut Vec::new())?;
        self.known.insert((board.clone(), order), captures);
        Some(captures)
    }

    /// Whether the attacker, to move, wins; `if_repeated` is the answer for a position that is on the `line` already.
    fn wins(&mut self, board: &Board, order: u8, if_repeated: bool, line: &mut Vec<Board>) -> Option<bool> {
        let liberties = fewest_liberties(board, &self.targets);
        if order == 0 || liberties > order as usize + 1 {
            return Some(self.can_take(board));
        }
        self.positions += 1;
        if self.positions > MAX_POSITIONS || line.len() > 40 {
            return None;
        }
        if self.captures(board, order - 1)? || line.contains(board) {
            return Some(if_repeated || !line.contains(board));
        }
        line.push(board.clone());
        let mut wins = false;
        for (_, next) in self.attacks(board) {
            wins = wins || self.works(&next, order, if_repeated, line)?;
        }
        line.pop();
        Some(wins)
    }

    fn can_take(&self, board: &Board) -> bool {
        let takes = |(_, next): &(Point, Board)| fewest_liberties(next, &self.targets) == 0;
        fewest_liberties(board, &self.targets) == 1
            && (self.barred.is_none() || self.attacks(board).iter().any(takes))
    }

    /// The attacker's moves, less any that allow a recapture which is barred.
    fn attacks(&self, board: &Board) -> Vec<(Point, Board)> {
        let is_retaken = |next: &Board, target: Point| {
            let mut again = next.clone();
            let has_taken_one = next.stones().count() == board.stones().count();
            let retaken =
                again.try_play(self.defender, target, None).map_or(0, |played| played.captured.len());
            match retaken {
                _ if !has_taken_one => false,
                0 => false,
                1 => self.barred == Some(Recapture::SnapbackOrKo),
                _ => fewest_liberties(&again, &[target]) > 1,
            }
        };
        let mut attacks = moves(board, self.defender.opponent());
        attacks.retain(|(_, next)| {
            self.barred.is_none() || !self.targets.iter().any(|&it| is_retaken(next, it))
        });
        attacks
    }

    /// Whether the move that led to `board` threatens, and wins after every reply.
    fn works(&mut self, board: &Board, order: u8, if_repeated: bool, line: &mut Vec<Board>) -> Option<bool> {
        if !self.captures(board, order - 1)? {
            return Some(false);
        }
        let mut replies = moves(board, self.defender);
        replies.sort_by_cached_key(|(_, next)| std::cmp::Reverse(fewest_liberties(next, &self.targets)));
        for (_, next) in replies {
            if !self.wins(&next, order, if_repeated, line)? {
                return Some(false);
            }
        }
        Some(true)
    }
}

/// The liberties of the target that has the fewest, or 0 if one is gone.
pub(crate) fn fewest_liberties(board: &Board, targets: &[Point]) -> usize {
    targets.iter().map(|&target| board.chain(target).map_or(0, |chain| chain.liberties.len())).min().unwrap()
}

/// Every legal move, with the position after it.
pub(crate) fn moves(board: &Board, colour: Colour) -> Vec<(Point, Board)> {
    let play = |point| {
        let mut next = board.clone();
        next.try_play(colour, point, None).ok().map(|_| (point, next))
    };
    board.points().filter(|&point| board.get(point).is_none()).filter_map(play).collect()
}
