//! The moves of a ladder: the attacker's ataris and capture, and the defender's extension and captures.

use super::{Traceable, Tracer};
use crate::{Board, Colour, Ending, IllegalMove, Ladder, Point, Role, Source};

/// What a move leads to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The other side is to move.
    Continues(Ladder),
    /// The move caught the target or, in the Stepladder Game, the inner black squares. This is the final board.
    Won(Board),
}

impl Tracer {
    /// Lists, in ascending order and legal or not, the ladder moves for the chain just traced: its liberties if it
    /// has at most two, and for a defender in atari the last liberty of each chain that touches it.
    pub(crate) fn ladder_moves(&mut self, position: &impl Traceable, to_move: Role, moves: &mut Vec<Point>) {
        moves.clear();
        moves.extend(self.chain.liberties.iter().filter(|_| self.chain.liberties.len() <= 2));
        if to_move == Role::Defender && moves.len() < 2 {
            let attacker = self.chain.colour.opponent();
            let beside = self.chain.stones.iter().flat_map(|stone| stone.neighbours());
            self.beside.extend(beside.filter(|&next| position.look(next) == Some(Some(attacker))));
            for index in 0..self.beside.len() {
                if !self.asked.contains(self.beside[index]) {
                    let chain = self.trace(position, attacker, self.beside[index], 2);
                    moves.extend(chain.liberties.iter().filter(|_| chain.liberties.len() == 1));
                    self.beside.extend(self.chain.stones.iter().filter(|&&stone| self.asked.insert(stone)));
                }
            }
            self.beside.drain(..).for_each(|stone| self.asked.remove(stone));
        }
        moves.sort_unstable();
        moves.dedup();
    }
}

impl Ladder {
    /// Each legal atari, extension or capture of the side to move, in ascending order, with what it leads to.
    /// In Go there is none once the target is free. In the Stepladder Game White may still extend.
    pub fn moves(&self) -> impl Iterator<Item = (Point, Turn)> {
        let points = if self.source.is_none() && self.is_free() { Vec::new() } else { self.candidates() };
        points.into_iter().filter_map(|point| Some((point, self.play(point).ok()?)))
    }

    /// The points of [`Ladder::moves`], before any is tried for legality.
    pub(crate) fn candidates(&self) -> Vec<Point> {
        let (mut tracer, mut points) = (Tracer::new(&self.board), Vec::new());
        tracer.trace(&self.board, self.colour(Role::Defender), self.target, 3);
        tracer.ladder_moves(&self.board, self.to_move, &mut points);
        points
    }

    /// The target's liberties: all of them, or at least three.
    pub(crate) fn liberties(&self) -> Vec<Point> {
        self.board.chain_until(self.target, 3).expect("the target is a stone").liberties
    }

    /// Whether the target has three liberties, or two with the defender to move.
    pub(crate) fn is_free(&self) -> bool {
        self.liberties().len() > if self.to_move == Role::Defender { 1 } else { 2 }
    }

    /// How the target of a ladder of Go has escaped, if it has.
    pub(crate) fn escape(&self) -> Option<Ending> {
        match self.source {
            Some(_) => None,
            None if self.is_free() => Some(Ending::Free),
            None => {
                (self.to_move == Role::Attacker && self.moves().next().is_none()).then_some(Ending::NoAtari)
            }
        }
    }

    /// Plays any legal move for the side to move, whether or not it belongs to the ladder.
    /// Across an unseen edge, the diagram grows to hold it.
    pub fn play(&self, point: Point) -> Result<Turn, IllegalMove> {
        let play = if self.source.is_some() { Board::colour_square } else { Board::try_play };
        let mut board = self.board.extended_to([point]);
        let ko_point = play(&mut board, self.colour(self.to_move), point, self.ko_point())?.ko;
        if self.is_won_on(&board) {
            return Ok(Turn::Won(board));
        }
        Ok(Turn::Continues(Self { board, to_move: self.to_move.opponent(), ko_point, ..*self }))
    }

    /// Gives the turn to the other side, as a helpless defender in Go must.
    pub fn pass(&self) -> Result<Self, IllegalMove> {
        if self.source.is_some() {
            return Err(IllegalMove::Pass);
        }
        Ok(Self { to_move: self.to_move.opponent(), ko_point: None, ..self.clone() })
    }

    /// The same ladder with a stone of Go played out of turn, unless that is illegal or ends the game.
    pub(crate) fn with_stone(&self, colour: Colour, point: Point) -> Option<Self> {
        let mut next = self.clone();
        (next.board.try_play(colour, point, None).is_ok() && !self.is_won_on(&next.board)).then_some(next)
    }

    fn is_won_on(&self, board: &Board) -> bool {
        self.source
            .map(Source::inner)
            .into_iter()
            .chain([self.target])
            .any(|stone| board.get(stone).is_none())
    }
}
