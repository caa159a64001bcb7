//! Both games by their rules alone. It tries every empty square, and shares no code with the solver.

use std::collections::HashMap;

use stepladder_ladder::{Colour, KoRule, Ladder, Length, Point, Role, Verdict};

const EMPTY: u8 = b'.';

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    cells: Vec<u8>,
    attackers_turn: bool,
    ko: Option<usize>,
}

/// What the referee makes of a position. A game that outlasts its patience is called endless.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Ruling {
    pub(crate) verdict: Verdict,
    pub(crate) moves: Option<Length>,
    /// Every square that keeps the result. Empty if the game is endless.
    pub(crate) best: Vec<Point>,
}

pub(crate) struct Referee {
    width: usize,
    target: usize,
    attacker: u8,
    defender: u8,
    bans_ko: bool,
    /// In the Stepladder Game, the squares inside the source, and an inner black square.
    source: Option<([usize; 2], usize)>,
    /// For a state and a side: the most moves known to be too few for a win, and the fewest known to do.
    known: HashMap<(State, bool), (u32, u32)>,
}

impl Referee {
    /// Rules on a board whose edges are all shown, looking at most `patience` moves ahead.
    pub(crate) fn rule(ladder: &Ladder, patience: u32) -> Ruling {
        let width = ladder.board().width();
        let index = |point: Point| point.row as usize * width + point.col as usize;
        let symbol = |role| if ladder.colour(role) == Colour::Black { b'X' } else { b'O' };
        let source = ladder.source().map(|source| {
            let [a, b] = source.inside().map(index);
            ([a, b], 2 * a - b)
        });
        let mut referee = Self {
            width,
            target: index(ladder.target()),
            attacker: symbol(Role::Attacker),
            defender: symbol(Role::Defender),
            bans_ko: ladder.ko_rule() == KoRule::Simple,
            source,
            known: HashMap::new(),
        };
        let start = State {
            cells: ladder.board().rows().concat().into_bytes(),
            attackers_turn: ladder.to_move() == Role::Attacker,
            ko: ladder.ko_point().map(index),
        };
        for moves in 0..=patience {
            for (verdict, attacker) in [(Verdict::Captured, true), (Verdict::Escapes, false)] {
                if referee.wins(&start, attacker, moves) {
                    let best = referee.best(&start, attacker, moves);
                    return Ruling { verdict, moves: Some(Length::Moves(moves)), best };
                }
            }
        }
        Ruling { verdict: Verdict::Endless, moves: None, best: Vec::new() }
    }

    fn best(&mut self, start: &State, attacker: bool, moves: u32) -> Vec<Point> {
        let mut best = Vec::new();
        for at in self.squares(start).into_iter().filter(|_| moves > 0) {
            let Some(next) = self.play(start, at) else { continue };
            if self.wins(&next, attacker, moves - 1) && (moves == 1 || !self.wins(&next, attacker, moves - 2))
            {
                best.push(Point::new((at % self.width) as i32, (at / self.width) as i32));
            }
        }
        best.sort_unstable();
        best
    }

    /// Whether the attacker, or else the defender, can force a win within `moves`.
    fn wins(&mut self, state: &State, attacker: bool, moves: u32) -> bool {
        if let Some(attacker_won) = self.winner(state) {
            return attacker_won == attacker;
        }
        let key = (state.clone(), attacker);
        let (too_few, enough) = self.known.get(&key).copied().unwrap_or((0, u32::MAX));
        if moves <= too_few || moves >= enough {
            return moves >= enough;
        }
        let is_own_turn = state.attackers_turn == attacker;
        let may_pass = self.source.is_none() && !state.attackers_turn;
        let mut options = self.squares(state).into_iter().map(Some).chain(may_pass.then_some(None));
        let is_decided = options.any(|square| {
            let passed = || Some(State { attackers_turn: true, ko: None, ..state.clone() });
            let next = square.map_or_else(passed, |at| self.play(state, at));
            next.is_some_and(|next| self.wins(&next, attacker, moves - 1) == is_own_turn)
        });
        let wins = is_decided == is_own_turn;
        self.known.insert(key, if wins { (too_few, moves) } else { (moves, enough) });
        wins
    }

    /// Whether the attacker has won, if the game is over.
    fn winner(&self, state: &State) -> Option<bool> {
        if state.cells[self.target] == EMPTY {
            return Some(true);
        }
        let is_free = match self.source {
            Some((_, inner)) => state.cells[inner] == EMPTY,
            None if state.attackers_turn => {
                self.squares(state).iter().all(|&at| self.play(state, at).is_none())
            }
            None => self.chain(&state.cells, self.target).1.len() > 1,
        };
        is_free.then_some(false)
    }

    /// Every empty square. The likely ones come first, which only saves time.
    fn squares(&self, state: &State) -> Vec<usize> {
        let liberties = self.chain(&state.cells, self.target).1;
        let inside = self.source.map_or([usize::MAX; 2], |(inside, _)| inside);
        let goes_inside = !state.attackers_turn && liberties.len() > 1;
        let mut squares: Vec<usize> = (0..state.cells.len()).filter(|&at| state.cells[at] == EMPTY).collect();
        squares.sort_by_cached_key(|at| (!(goes_inside && inside.contains(at)), !liberties.contains(at)));
        squares
    }

    fn play(&self, state: &State, at: usize) -> Option<State> {
        let (own, other) = if state.attackers_turn {
            (self.attacker, self.defender)
        } else {
            (self.defender, self.attacker)
        };
        let mut cells = state.cells.clone();
        cells[at] = own;
        let mut caught = Vec::new();
        let suspects: Vec<usize> = if self.source.is_some() {
            (0..cells.len()).collect()
        } else {
            self.neighbours(&cells, at).collect()
        };
        let mut seen = vec![false; cells.len()];
        for stone in suspects {
            if cells[stone] == other && !seen[stone] {
                let (stones, liberties) = self.chain(&cells, stone);
                stones.iter().for_each(|&stone| seen[stone] = true);
                caught.extend(stones.into_iter().filter(|_| liberties.is_empty()));
            }
        }
        caught.iter().for_each(|&stone| cells[stone] = EMPTY);
        let (stones, liberties) = self.chain(&cells, at);
        let is_ko = self.bans_ko && caught.len() == 1 && stones.len() == 1 && liberties.len() == 1;
        let breath = |cells: &[u8]| self.chain(cells, self.target).1.len();
        let threatens = || cells[self.target] == EMPTY || (breath(&state.cells), breath(&cells)) == (2, 1);
        let is_go_move = || !liberties.is_empty() && (!state.attackers_turn || threatens());
        let is_legal = state.ko != Some(at) && (self.source.is_some() || is_go_move());
        is_legal.then(|| State { cells, attackers_turn: !state.attackers_turn, ko: is_ko.then(|| caught[0]) })
    }

    fn chain(&self, cells: &[u8], start: usize) -> (Vec<usize>, Vec<usize>) {
        let (mut stones, mut liberties, mut next) = (vec![start], Vec::new(), 0);
        while let Some(&stone) = stones.get(next) {
            for at in self.neighbours(cells, stone) {
                if cells[at] == cells[start] && !stones.contains(&at) {
                    stones.push(at);
                } else if cells[at] == EMPTY && !liberties.contains(&at) {
                    liberties.push(at);
                }
            }
            next += 1;
        }
        (stones, liberties)
    }

    fn neighbours(&self, cells: &[u8], at: usize) -> impl Iterator<Item = usize> + use<> {
        let col = at % self.width;
        let sides = [
            at.checked_sub(self.width),
            (col > 0).then(|| at - 1),
            (col + 1 < self.width).then_some(at + 1),
            Some(at + self.width).filter(|&below| below < cells.len()),
        ];
        sides.into_iter().flatten()
    }
}
