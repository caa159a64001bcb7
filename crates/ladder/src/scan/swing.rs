//! Swings: moves that turn a ladder round from far away.
//!
//! Most are accidents, on a stone that neither player cares about. One is followed up if the next thing to happen to
//! its ladder happens soon, and beside the chain. So of a fight in which a ladder turns with every move, only
//! the last turn is followed up.

use super::distance;
use super::finding::{FindingKind, Sighting};
use super::history::History;
use super::walk::Watcher;
use crate::{Action, Point, Reader, Reading, Verdict};

/// A follow-up comes within this many moves, which is three for each player.
const FOLLOW_UP_MOVES: usize = 6;
/// A follow-up is within this many lines of the chain, as the move that sets a net is.
const FOLLOW_UP_DISTANCE: u32 = 2;

struct Swing {
    sighting: Sighting,
    reading: Reading,
    stones: Vec<Point>,
}

pub(super) struct Swings {
    min_distance: u32,
    /// The readings before the move under way, by target.
    before: Vec<Reading>,
    /// The swings that may yet be followed up.
    recent: Vec<Swing>,
    /// A sighting's last move is the one that followed it up, or else its own.
    past: Vec<Sighting>,
}

impl Swings {
    pub(super) fn new(min_distance: u32) -> Self {
        Self { min_distance, before: Vec::new(), recent: Vec::new(), past: Vec::new() }
    }

    pub(super) fn sightings(self, unheeded: bool) -> impl Iterator<Item = Sighting> {
        let all = self.past.into_iter().chain(self.recent.into_iter().map(|swing| swing.sighting));
        all.filter(move |sighting| unheeded || sighting.last_move > sighting.move_number)
    }
}

impl Watcher for Swings {
    fn before(&mut self, action: Action, reader: &mut Reader, history: &mut History) {
        match action {
            Action::Play(..) => {
                self.before.clear();
                self.before.extend(read(reader, history));
                self.before.sort_unstable_by_key(|reading| reading.target);
            }
            Action::Set(..) => self.past.extend(self.recent.drain(..).map(|swing| swing.sighting)),
            Action::Pass(_) => {}
        }
    }

    fn after(&mut self, reader: &mut Reader, history: &mut History) {
        let readings = read(reader, history);
        let number = history.len();
        let played = history.get(number);
        let Some(point) = played.point else { return };

        let is_stale = |swing: &Swing| number > swing.sighting.move_number + FOLLOW_UP_MOVES;
        let facts = |reading: &Reading| (reading.target, reading.colour, reading.to_move, reading.verdict);
        let stands = |swing: &Swing| readings.iter().any(|now| facts(now) == facts(&swing.reading));
        for swing in self.recent.extract_if(.., |swing| is_stale(swing) || !stands(swing)) {
            let is_followed_up = !is_stale(&swing) && distance(&swing.stones, point) <= FOLLOW_UP_DISTANCE;
            self.past.push(if is_followed_up {
                Sighting { last_move: number, ..swing.sighting }
            } else {
                swing.sighting
            });
        }
        for &now in readings {
            let Ok(index) = self.before.binary_search_by_key(&now.target, |was| was.target) else { continue };
            let was = self.before[index];
            // A player who spoils a ladder of their own has not played a breaker.
            let kind = match (was.verdict, now.verdict, now.colour == played.colour) {
                (Verdict::Captured, Verdict::Escapes, true) => FindingKind::Breaker,
                (Verdict::Escapes, Verdict::Captured, false) => FindingKind::Maker,
                _ => continue,
            };
            let is_far = |stones: &[Point]| distance(stones, point) >= self.min_distance.max(2);
            if was.to_move == now.to_move
                && is_far(&[now.target])
                && let Some(chain) = history.now.board.chain(now.target).filter(|chain| is_far(&chain.stones))
            {
                let sighting =
                    Sighting { kind, move_number: number, last_move: number, moves: 1, target: now.target };
                self.recent.push(Swing { sighting, reading: now, stones: chain.stones });
            }
        }
    }
}

fn read<'a>(reader: &'a mut Reader, history: &mut History) -> &'a [Reading] {
    let readings = reader.ladders();
    if readings.iter().any(|reading| reading.verdict == Verdict::Unknown) {
        history.note_unknown();
    }
    readings
}
