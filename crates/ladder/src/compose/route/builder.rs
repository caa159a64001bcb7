//! The search for a forced line along a route: best first, by the stones spent and the chart's estimate of the rest.
//!
//! Lines that have come to the same place share a queue, which grows dearer each time that it is served. So a place
//! with no way on is soon left for others, however good it looks on the chart.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::Route;
use super::chart::{Chart, Heading, NEVER, RouteCost, STONE};
use super::pen::{MOST_AT_ONCE, Pen, Stroke};
use crate::compose::{Answer, Puzzle};
use crate::engine::{At, LadderEngine, LeadPosition, Stride};
use crate::{Colour, Point};

/// How many finished lines are offered before the search gives up.
const OFFERS: usize = 40;
/// How many lines are offered as they pass the last point, in case no stone can be placed to end them.
const OPEN_OFFERS: usize = 8;

/// A line, as its last stroke and the line before that.
#[derive(Clone, Copy)]
struct StrokeTrail {
    before: u32,
    stroke: Option<Stroke>,
    strokes: u32,
    stones: u32,
    passed: u32,
    spent: RouteCost,
}

/// The points passed, and the target's liberties.
type Place = (u32, [At; 2]);

#[derive(Default)]
struct Queue {
    /// A line's price, the line, and how many stones to add to it.
    waiting: BinaryHeap<Reverse<(RouteCost, u32, u8)>>,
    served: RouteCost,
    /// Its price in [`Builder::places`]; other entries there are stale.
    listed: Option<RouteCost>,
}

struct Builder<'a> {
    pen: Pen<'a>,
    chart: Chart<'a>,
    route: &'a Route,
    lines: Vec<StrokeTrail>,
    /// The lines that the pen has drawn, from the start.
    drawn: Vec<u32>,
    queues: FxHashMap<Place, Queue>,
    places: BinaryHeap<Reverse<(RouteCost, Place)>>,
    /// The weight of the estimate, in sixteenths, and what a queue's price rises by, in sixteenths of a cost.
    greed: RouteCost,
    fatigue: RouteCost,
}

/// Offers sets of at most `max_stones` stones to `accept`, until it takes one, the search has read `patience` strides
/// without passing another point, or `stops` says so. Returns the most points that any line passed.
pub(in crate::compose) fn build(
    puzzle: &Puzzle,
    max_stones: usize,
    patience: u64,
    rng: &mut Rng,
    stops: &dyn Fn() -> bool,
    accept: &mut dyn FnMut(Answer) -> bool,
) -> usize {
    let Some(mut builder) = Builder::new(puzzle, rng, stops) else { return 0 };
    let route = builder.route;
    let (mut furthest, mut progress_at, mut offers, mut open_offers) = (0, 0, 0, 0);
    let (mut onward, mut endings) = (Vec::new(), Vec::new());
    while let Some((place, price, index, stones)) = builder.pop() {
        if builder.pen.work - progress_at > patience || offers > OFFERS || stops() {
            break;
        }
        let line = builder.lines[index as usize];
        let is_through = line.passed as usize == route.via().len();
        if line.passed > furthest {
            (furthest, progress_at) = (line.passed, builder.pen.work);
        }
        if is_through && route.end().is_none() && stones == 0 && open_offers < OPEN_OFFERS {
            open_offers += 1;
            if accept(builder.answer(index, &[])) {
                break;
            }
        }
        builder.go_to(index);
        builder.pen.strokes(stones.into(), &mut |engine, stroke, next| match (stroke.stride, next) {
            (Stride::Forced(reply), Some(next)) => {
                let head = engine.point(reply);
                let passed = route.after(line.passed as usize, head);
                let spent = line.spent
                    + RouteCost::from(stones) * STONE
                    + builder.chart.toll(line.passed as usize, head);
                let left = estimate(&builder.chart, engine, passed, head, &next);
                let (strokes, stones) = (line.strokes + 1, line.stones + u32::from(stones));
                let line = StrokeTrail {
                    before: index,
                    stroke: Some(*stroke),
                    strokes,
                    stones,
                    passed: passed as u32,
                    spent,
                };
                onward.extend((spent.max(left) < NEVER).then_some((line, left, next)));
            }
            _ if is_through
                && route.end().is_none_or(|end| Route::is_near(engine.point(stroke.left), end)) =>
            {
                endings.push(*stroke);
            }
            _ => {}
        });
        for ending in endings.drain(..) {
            offers += 1;
            if accept(builder.answer(index, ending.stones())) {
                return route.via().len();
            }
        }
        for (line, left, lead) in onward.drain(..) {
            let [a, b] = [lead.liberties()[0], lead.liberties()[1]];
            let price = line.spent + left * builder.greed / 16;
            builder.push((line.passed, [a.min(b), a.max(b)]), price, builder.lines.len() as u32, 0);
            builder.lines.push(line);
        }
        if usize::from(stones) < MOST_AT_ONCE && (line.stones as usize + usize::from(stones)) < max_stones {
            builder.push(place, price + STONE, index, stones + 1);
        }
    }
    furthest as usize
}

impl<'a> Builder<'a> {
    fn new(puzzle: &'a Puzzle, rng: &mut Rng, stops: &dyn Fn() -> bool) -> Option<Self> {
        let (pen, route) = (Pen::new(puzzle)?, puzzle.route()?);
        let (engine, lead) = (&pen.engine, pen.lead());
        let first = *lead.liberties().iter().min_by_key(|&&at| engine.room_at(at))?;
        let head = engine.point(first).neighbours().into_iter().find(|&near| {
            puzzle.ladder().board().get(near) == puzzle.ladder().board().get(puzzle.ladder().target())
        });
        let start = (engine.point(first), head.and_then(|head| heading(engine, head, &lead, first)));
        let chart = Chart::new(puzzle, route, start, rng, stops)?;
        let lines = vec![StrokeTrail { before: 0, stroke: None, strokes: 0, stones: 0, passed: 0, spent: 0 }];
        let (greed, fatigue) = (rng.u32(20..=32), rng.u32(8..=48));
        let (queues, places) = Default::default();
        let mut builder = Self { pen, chart, route, lines, drawn: vec![0], queues, places, greed, fatigue };
        builder.push((0, [0, 0]), 0, 0, 0);
        Some(builder)
    }

    fn push(&mut self, place: Place, price: RouteCost, line: u32, stones: u8) {
        self.queues.entry(place).or_default().waiting.push(Reverse((price, line, stones)));
        self.list(place);
    }

    fn list(&mut self, place: Place) {
        let queue = self.queues.get_mut(&place).expect("a place has a queue");
        let price = queue.waiting.peek().map(|first| first.0.0 + queue.served * self.fatigue / 16);
        if std::mem::replace(&mut queue.listed, price) != price {
            self.places.extend(price.map(|price| Reverse((price, place))));
        }
    }

    fn pop(&mut self) -> Option<(Place, RouteCost, u32, u8)> {
        loop {
            let Reverse((listed, place)) = self.places.pop()?;
            let queue = self.queues.get_mut(&place)?;
            if queue.listed == Some(listed) {
                let Reverse((price, line, stones)) = queue.waiting.pop()?;
                (queue.served, queue.listed) = (queue.served + 1, None);
                self.list(place);
                return Some((place, price, line, stones));
            }
        }
    }

    /// Brings the pen to the end of a line, by way of the last stroke that it shares with the one drawn.
    fn go_to(&mut self, mut index: u32) {
        let mut missing = Vec::new();
        while self.drawn.get(self.lines[index as usize].strokes as usize) != Some(&index) {
            missing.push(index);
            index = self.lines[index as usize].before;
        }
        let shared = self.lines[index as usize].strokes as usize;
        self.drawn.truncate(shared + 1);
        self.pen.back_to(shared);
        for &index in missing.iter().rev() {
            self.lines[index as usize].stroke.iter().for_each(|stroke| self.pen.draw(stroke));
            self.drawn.push(index);
        }
    }

    fn answer(&self, index: u32, more: &[(At, Colour)]) -> Answer {
        let lines = std::iter::successors(Some(&self.lines[index as usize]), |line| {
            line.stroke.map(|_| &self.lines[line.before as usize])
        });
        let stones = lines.flat_map(|line| &line.stroke).flat_map(Stroke::stones).chain(more);
        stones.map(|&(at, colour)| (self.pen.engine.point(at), colour)).collect()
    }
}

/// What is left to pay after her move at `head`. Left alone, she runs to the liberty with less room.
fn estimate(
    chart: &Chart,
    engine: &LadderEngine,
    passed: usize,
    head: Point,
    lead: &LeadPosition,
) -> RouteCost {
    let costs = lead.liberties().iter().map(|&at| {
        let (heading, other) =
            (heading(engine, head, lead, at), lead.liberties()[0] ^ lead.liberties()[1] ^ at);
        let mending =
            2 * RouteCost::from(engine.room_at(at) > 2) + RouteCost::from(engine.room_at(other) < 3);
        chart.left(passed, engine.point(at), heading) + STONE * (mending + RouteCost::from(heading.is_none()))
    });
    costs.min().unwrap_or(NEVER)
}

/// Her heading on going from `head` to the liberty `at`, if both liberties lie as in a staircase.
fn heading(engine: &LadderEngine, head: Point, lead: &LeadPosition, at: At) -> Option<Heading> {
    let side = |at: At| head.neighbours().iter().position(|&near| near == engine.point(at));
    Heading::new(side(at)?, side(*lead.liberties().iter().find(|&&other| other != at)?)?)
}
