//! The definition of a capture as fixed points over every position of a tiny board, by the rules of Go alone.
//!
//! Unlike the search and its twin, this never looks for a repetition, so it tells endless from escapes independently.

use std::collections::HashMap;

use stepladder_ladder::{Board, Colour, Point, Role, Verdict};

use super::twin::{self, Expected};

/// The verdicts from the attacker's best to his worst.
const RANKING: [Verdict; 3] = [Verdict::Captured, Verdict::Endless, Verdict::Escapes];

/// A position is its index in `boards`. White defends.
pub(crate) struct FixedPoints {
    pub(crate) targets: Vec<Point>,
    /// Every legal position with a white stone at each target.
    pub(crate) boards: Vec<Board>,
    /// Black's moves in each position, and where they lead: nowhere if they take a target.
    attacks: Vec<Vec<(Point, Option<usize>)>>,
    defences: Vec<Vec<(Point, usize)>>,
    /// For each order, the verdict on each position with Black to move. At order 0 he must capture at once.
    verdicts: Vec<Vec<Verdict>>,
}

impl FixedPoints {
    pub(crate) fn new(width: usize, height: usize, targets: &[Point], highest_order: u8) -> Self {
        let mut boards = every_position(width, height);
        boards.retain(|board| targets.iter().all(|&target| board.get(target) == Some(Colour::White)));
        let index: HashMap<&Board, usize> = boards.iter().zip(0..).collect();
        let (mut attacks, mut defences) = (Vec::new(), Vec::new());
        for board in &boards {
            let moves = |colour| twin::moves(board, colour).into_iter();
            attacks.push(moves(Colour::Black).map(|(at, next)| (at, index.get(&next).copied())).collect());
            defences.push(moves(Colour::White).map(|(at, next)| (at, index[&next])).collect());
        }
        let at_once = |board: &Board| match twin::fewest_liberties(board, targets) {
            1 => Verdict::Captured,
            _ => Verdict::Escapes,
        };
        let verdicts = vec![boards.iter().map(at_once).collect()];
        let mut solved = Self { targets: targets.to_vec(), boards, attacks, defences, verdicts };
        for order in 1..=highest_order {
            let [least, greatest] = [false, true].map(|start| solved.fixed_point(order, start));
            let verdict = |held| match held {
                (true, _) => Verdict::Captured,
                (false, true) => Verdict::Endless,
                (false, false) => Verdict::Escapes,
            };
            solved.verdicts.push(least.into_iter().zip(greatest).map(verdict).collect());
        }
        solved
    }

    /// Applies the definition until nothing changes: from no position for the least set, from all for the greatest.
    fn fixed_point(&self, order: u8, start: bool) -> Vec<bool> {
        let mut wins = vec![start; self.boards.len()];
        loop {
            let works = |next: usize| {
                self.captures(next, order - 1) && self.defences[next].iter().all(|&(_, reply)| wins[reply])
            };
            let fits = |position: usize| {
                self.captures(position, order - 1)
                    || self.attacks[position].iter().any(|(_, next)| next.is_some_and(works))
            };
            let again: Vec<bool> = (0..wins.len()).map(fits).collect();
            if again == wins {
                return wins;
            }
            wins = again;
        }
    }

    fn verdict(&self, position: usize, order: u8) -> Verdict {
        self.verdicts[usize::from(order)][position]
    }

    fn captures(&self, position: usize, order: u8) -> bool {
        self.verdict(position, order) == Verdict::Captured
    }

    /// What comes of each first move of `mover`. A `banned` retake must wait, so at best it makes play endless.
    pub(crate) fn first_moves(
        &self,
        position: usize,
        mover: Role,
        order: u8,
        banned: Option<Point>,
    ) -> Vec<(Point, Verdict)> {
        let may_take = self.attacks[position].iter().any(|&(at, next)| next.is_none() && Some(at) != banned);
        let chains = || self.targets.iter().map(|&target| self.boards[position].chain(target).unwrap());
        let is_atari = |at| chains().any(|chain| chain.liberties.len() == 2 && chain.liberties.contains(&at));
        let after_attack = |at, next: Option<usize>| match next {
            None => Verdict::Captured,
            // At order 1 a chain in atari is taken if it may be. A move that only waits for a banned ko is of order 2.
            Some(_) if order == 1 && self.captures(position, 0) && (may_take || !is_atari(at)) => {
                Verdict::Escapes
            }
            Some(next) if !self.captures(next, order - 1) => Verdict::Escapes,
            Some(next) => {
                let replies = self.defences[next].iter().map(|&(_, reply)| self.verdict(reply, order));
                best(Role::Defender, replies.chain([Verdict::Captured]))
            }
        };
        let mut moves: Vec<(Point, Verdict)> = match mover {
            Role::Attacker => {
                self.attacks[position].iter().map(|&(at, next)| (at, after_attack(at, next))).collect()
            }
            Role::Defender => {
                self.defences[position].iter().map(|&(at, next)| (at, self.verdict(next, order))).collect()
            }
        };
        for (at, verdict) in &mut moves {
            if Some(*at) == banned && *verdict == mover.win() {
                *verdict = Verdict::Endless;
            }
        }
        moves.sort_unstable_by_key(|&(at, _)| at);
        moves
    }

    pub(crate) fn solve(&self, position: usize, mover: Role, order: u8, banned: Option<Point>) -> Expected {
        let moves = |order| self.first_moves(position, mover, order, banned).into_iter();
        let winning = |order| -> Vec<Point> {
            moves(order).filter(|&(_, verdict)| verdict == mover.win()).map(|(at, _)| at).collect()
        };
        let after_pass =
            if mover == Role::Attacker { Verdict::Escapes } else { self.verdict(position, order) };
        let verdict = best(mover, moves(order).map(|(_, verdict)| verdict).chain([after_pass]));
        match (mover, verdict) {
            (Role::Attacker, Verdict::Captured) => {
                let lowest = (1..=order).find(|&order| !winning(order).is_empty()).unwrap();
                (verdict, Some(lowest), winning(lowest))
            }
            (Role::Defender, Verdict::Escapes) if after_pass != Verdict::Escapes => {
                (verdict, None, winning(order))
            }
            _ => (verdict, None, Vec::new()),
        }
    }
}

/// The one of `verdicts` that `chooser` likes best.
fn best(chooser: Role, verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    let rank = |verdict: &Verdict| RANKING.iter().position(|ranked| ranked == verdict);
    if chooser == Role::Attacker { verdicts.min_by_key(rank) } else { verdicts.max_by_key(rank) }.unwrap()
}

fn every_position(width: usize, height: usize) -> Vec<Board> {
    let mut boards = vec![Board::new(width, height).unwrap()];
    for point in boards[0].clone().points() {
        for mut board in std::mem::take(&mut boards) {
            for stone in [None, Some(Colour::Black), Some(Colour::White)] {
                board.set(point, stone).unwrap();
                boards.push(board.clone());
            }
        }
    }
    boards.retain(|board| board.stones().all(|(stone, _)| !board.chain(stone).unwrap().liberties.is_empty()));
    boards
}
