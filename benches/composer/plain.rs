//! A plain composer to measure against: it copies the board at each move, counts liberties by flood fill, and
//! branches only on the squares that a reading looked at. It knows one goal, a single exit to the north-west.

use stepladder_ladder::compose::Puzzle;
use stepladder_ladder::{Colour, Point};

/// Empty points round the diagram. A ladder that crosses half of them has run off.
const MARGIN: usize = 8;

const NORTH_WEST: u8 = 1;

type Cells = Vec<Option<Colour>>;

/// From White's best to Black's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    NotCaptured,
    RunsOff,
    Captured,
}

pub(crate) struct Plain {
    width: usize,
    target: usize,
    area: Vec<usize>,
    seen: Vec<bool>,
    path: Vec<Cells>,
    pub(crate) candidates: u64,
}

impl Plain {
    /// The fewest stones, and how many answers have so few.
    pub(crate) fn compose(puzzle: &Puzzle) -> (Self, usize, usize) {
        let board = puzzle.ladder().board();
        let width = board.width() + 2 * MARGIN;
        let index = |point: Point| (point.row as usize + MARGIN) * width + point.col as usize + MARGIN;
        let mut cells = vec![None; width * (board.height() + 2 * MARGIN)];
        board.stones().for_each(|(point, colour)| cells[index(point)] = Some(colour));
        let (target, area) =
            (index(puzzle.ladder().target()), puzzle.area().iter().map(|&p| index(p)).collect());
        let mut plain = Self { width, target, area, seen: Vec::new(), path: Vec::new(), candidates: 0 };
        let mut counts = (0..).map(|stones| (stones, plain.count_answers(&mut cells, stones, &[])));
        let (minimum, answers) = counts.find(|&(_, answers)| answers > 0).unwrap();
        (plain, minimum, answers)
    }

    fn count_answers(&mut self, cells: &mut Cells, stones: usize, left_empty: &[usize]) -> usize {
        self.candidates += 1;
        self.seen = vec![false; cells.len()];
        let reading = self.defend(cells);
        if stones == 0 {
            return usize::from(reading == (Outcome::RunsOff, NORTH_WEST));
        }
        let is_open = |at: &usize| self.seen[*at] && cells[*at].is_none() && !left_empty.contains(at);
        let branches: Vec<usize> = self.area.iter().copied().filter(is_open).collect();
        let (mut left_empty, mut answers) = (left_empty.to_vec(), 0);
        for at in branches {
            for colour in [Colour::Black, Colour::White] {
                cells[at] = Some(colour);
                answers += self.count_answers(cells, stones - 1, &left_empty);
            }
            cells[at] = None;
            left_empty.push(at);
        }
        answers
    }

    /// The outcome, and the exits as one bit for each direction.
    fn defend(&mut self, cells: &Cells) -> (Outcome, u8) {
        if self.path.contains(cells) {
            return (Outcome::NotCaptured, 0);
        }
        let (stones, mut moves) = self.chain(cells, self.target);
        let mut is_counted = vec![false; cells.len()];
        for next in stones.iter().flat_map(|&stone| self.neighbours(stone)).collect::<Vec<_>>() {
            if cells[next] == Some(Colour::Black) && !is_counted[next] {
                let (chain, liberties) = self.chain(cells, next);
                chain.into_iter().for_each(|stone| is_counted[stone] = true);
                if liberties.len() == 1 && !moves.contains(&liberties[0]) {
                    moves.push(liberties[0]);
                }
            }
        }
        self.path.push(cells.clone());
        let mut best = (Outcome::Captured, 0);
        for at in moves {
            if best.0 > Outcome::NotCaptured
                && let Some(next) = self.play(cells, at, Colour::White)
            {
                let reply = self.attack(&next, at);
                best = if reply.0 == best.0 { (best.0, best.1 | reply.1) } else { best.min(reply) };
            }
        }
        self.path.pop();
        best
    }

    fn attack(&mut self, cells: &Cells, head: usize) -> (Outcome, u8) {
        let liberties = self.chain(cells, self.target).1;
        let [a, b] = liberties[..] else {
            return (if liberties.len() < 2 { Outcome::Captured } else { Outcome::NotCaptured }, 0);
        };
        let is_near = |at: usize, size: usize| (MARGIN / 2..size - MARGIN / 2).contains(&at);
        if !is_near(head % self.width, self.width) || !is_near(head / self.width, cells.len() / self.width) {
            let (east, south) = ([a, b].contains(&(head + 1)), a.max(b) > head + 1);
            return (Outcome::RunsOff, NORTH_WEST << (u8::from(east) + 2 * u8::from(south)));
        }
        let mut best = (Outcome::NotCaptured, 0);
        for at in [a, b] {
            if best.0 < Outcome::Captured
                && let Some(next) = self.play(cells, at, Colour::Black)
            {
                let reply = self.defend(&next);
                best = if reply.0 == best.0 { (best.0, best.1 | reply.1) } else { best.max(reply) };
            }
        }
        best
    }

    fn play(&mut self, cells: &Cells, at: usize, colour: Colour) -> Option<Cells> {
        let mut cells = cells.clone();
        cells[at] = Some(colour);
        for next in self.neighbours(at) {
            if cells[next] == Some(colour.opponent())
                && let (stones, liberties) = self.chain(&cells, next)
                && liberties.is_empty()
            {
                stones.into_iter().for_each(|stone| cells[stone] = None);
            }
        }
        (!self.chain(&cells, at).1.is_empty()).then_some(cells)
    }

    fn chain(&mut self, cells: &Cells, start: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut stones, mut liberties, mut visited) = (vec![start], Vec::new(), vec![false; cells.len()]);
        visited[start] = true;
        let mut flooded = 0;
        while let Some(&stone) = stones.get(flooded) {
            for next in self.neighbours(stone) {
                self.seen[next] = true;
                match cells[next] {
                    _ if std::mem::replace(&mut visited[next], true) => {}
                    None => liberties.push(next),
                    friend if friend == cells[start] => stones.push(next),
                    _ => {}
                }
            }
            flooded += 1;
        }
        (stones, liberties)
    }

    fn neighbours(&self, at: usize) -> [usize; 4] {
        [at - self.width, at - 1, at + 1, at + self.width]
    }
}
