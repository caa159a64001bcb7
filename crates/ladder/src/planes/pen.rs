//! Turns a reader's ladders into marks on the planes.

use super::katago::{KataGoJudge, Scratch};
use super::sheet::PlaneStack;
use super::{Plane, PlaneError, is_captured};
use crate::rules::Tracer;
use crate::{Board, Colour, Point, Reader, Reading, Role, Verdict};

/// The memory for writing the planes of a reader that has no ko rule.
#[derive(Clone, Debug)]
pub(super) struct PlaneMarker {
    readings: Vec<Reading>,
    /// The ladders whose first moves must be tried one by one.
    hard: Vec<Reading>,
    tracer: Tracer,
    moves: Vec<Point>,
    for_katago: Scratch,
}

impl PlaneMarker {
    pub(super) fn new(board: &Board) -> Self {
        Self {
            readings: Vec::new(),
            hard: Vec::new(),
            tracer: Tracer::new(board),
            moves: Vec::new(),
            for_katago: Scratch::default(),
        }
    }

    pub(super) fn write(
        &mut self,
        reader: &mut Reader,
        planes: &[Plane],
        to_move: Colour,
        out: &mut [i8],
    ) -> Result<bool, PlaneError> {
        let (expected, found) = (planes.len() * reader.start().area(), out.len());
        if found != expected {
            return Err(PlaneError::WrongLength { expected, found });
        }
        if let Some(dead) = reader.stone_without_liberty() {
            return Err(PlaneError::NoLiberty(dead));
        }
        let mut sheet = PlaneStack::new(reader.start(), planes, out);
        let has_ataris = sheet.has(Plane::Ataris) || sheet.has(Plane::Captures);
        let has_escapes = sheet.has(Plane::Escapes);
        self.hard.clear();
        self.readings.clear();
        self.readings.extend_from_slice(reader.ladders_for(has_ataris.then_some(to_move)));
        // Trying a move would reorder the reader's list, so the ladders that need that come last.
        for (index, &reading) in self.readings.iter().enumerate() {
            let (is_own, is_in_atari) = (reading.colour == to_move, reading.to_move == Role::Defender);
            let laddered = is_captured(reading.verdict);
            let may_escape = has_escapes & is_own & is_in_atari & (laddered != Some(true));
            let may_attack = has_ataris & !is_own;
            if (laddered == Some(false)) & !may_escape {
                continue;
            }
            match reader.stones(reading.target) {
                Some(stones) => sheet.mark(Plane::Laddered, stones, laddered),
                None => {
                    let chain = self.tracer.trace(reader, reading.colour, reading.target, usize::MAX);
                    sheet.mark(Plane::Laddered, chain.stones.iter().copied(), laddered);
                }
            }
            if may_attack && is_in_atari {
                if sheet.has(Plane::Captures) {
                    let chain = self.tracer.trace(reader, reading.colour, reading.target, 1);
                    sheet.mark(Plane::Captures, chain.liberties.iter().copied(), laddered);
                }
            } else if may_attack || may_escape {
                match reader.wins(index) {
                    Some(wins) => wins.for_each(|point| sheet.mark_win(reading.to_move, point, Some(true))),
                    None => self.hard.push(reading),
                }
            }
        }
        for index in 0..self.hard.len() {
            self.try_moves(reader, self.hard[index], &mut sheet);
        }
        if sheet.begin_katago() {
            for index in 0..self.readings.len() {
                let reading = self.readings[index];
                let may_differ = match reading.verdict {
                    Verdict::Endless => !reader.avoids_double_ko(reading.target, reading.to_move),
                    Verdict::Escapes => false,
                    // One atari may capture the chain while the other never ends.
                    _ => self.hard.contains(&reading),
                };
                if may_differ {
                    self.mark_for_katago(reader, reading, to_move, &mut sheet);
                }
            }
        }
        Ok(sheet.finish(planes))
    }

    /// Adds what KataGo calls captured in a ladder that may never end.
    fn mark_for_katago(
        &mut self,
        reader: &mut Reader,
        reading: Reading,
        to_move: Colour,
        sheet: &mut PlaneStack,
    ) {
        let mut judge = KataGoJudge::new(reader, &mut self.tracer, &mut self.for_katago, reading);
        let outcomes = match reading.to_move {
            Role::Defender => [judge.is_lost(), Some(false)],
            Role::Attacker => judge.ataris().map(|(point, works)| {
                sheet.mark(Plane::KataGoAtaris, (reading.colour != to_move).then_some(point), works);
                works
            }),
        };
        for laddered in outcomes.into_iter().filter(|&laddered| laddered != Some(false)) {
            let chain = self.tracer.trace(reader, reading.colour, reading.target, usize::MAX);
            sheet.mark(Plane::KataGoLaddered, chain.stones.iter().copied(), laddered);
        }
    }

    /// Marks the moves that win a ladder for its first player, who is not known to lose it.
    fn try_moves(&mut self, reader: &mut Reader, reading: Reading, sheet: &mut PlaneStack) {
        self.tracer.trace(reader, reading.colour, reading.target, usize::MAX);
        self.tracer.ladder_moves(reader, reading.to_move, &mut self.moves);
        let mut one_must_win = reading.verdict != Verdict::Unknown;
        while let Some(point) = self.moves.pop() {
            let wins = if one_must_win && self.moves.is_empty() {
                Some(true)
            } else {
                Self::wins(reader, reading, point)
            };
            one_must_win &= wins == Some(false);
            sheet.mark_win(reading.to_move, point, wins);
        }
    }

    /// Whether the first player of a ladder wins it with `point`; `None` if that is unknown.
    fn wins(
        reader: &mut Reader,
        Reading { target, colour, to_move, .. }: Reading,
        point: Point,
    ) -> Option<bool> {
        let is_attack = to_move == Role::Attacker;
        let mover = if is_attack { colour.opponent() } else { colour };
        reader.play(mover, point).expect("a liberty is an empty point of the board");
        let is_suicide = reader.stone(point).is_none();
        let verdict = reader.verdict(target, to_move.opponent()).ok().filter(|_| !is_suicide);
        reader.undo();
        verdict
            .map_or(Some(false), |verdict| is_captured(verdict).map(|is_captured| is_captured == is_attack))
    }
}
