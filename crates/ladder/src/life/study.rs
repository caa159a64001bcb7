//! What a person wants to know about a group: its status, the vital point, and why other moves fail.

use super::enclosure::{Enclosure, LEAST_NODES};
use super::patch::{Cell, State, only};
use super::search::{LifeSearch, Spent};
use super::{Fight, LifeError, Need, Status};
use crate::Role::{Attacker, Defender};
use crate::budget::Meter;
use crate::{Budget, Ladder, Point};

/// More than this make a tree that nobody can walk in an editor.
const MOST_LINES: usize = 200;
const MOST_MISTAKES: usize = 8;

/// The stones and the region that a person asks about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GroupQuestion {
    /// A stone of each chain that is a target, besides that of the ladder.
    pub others: Vec<Point>,
    /// How many of their stones must be captured.
    pub need: Need,
    /// The region. With none, one is found from the stones.
    pub area: Option<Vec<Point>>,
    /// The region of an earlier reading of the same fight. The one that is found takes it in, so that a move is not
    /// judged by less than the answer was.
    pub earlier_region: Vec<Point>,
    /// A first move to judge.
    pub tried: Option<Point>,
    /// A move to show first, if it is among the best.
    pub preferred: Option<Point>,
    /// Whether, if nothing else settles the group, to suppose what a book's problem does: that it can't run out by the
    /// open ends of a close wall, and that the wall holds. The study then [says so](LifeStudy::supposes).
    pub may_suppose: bool,
    /// Whether to give up early on a region that is only loosely enclosed. Those are either soon settled or not at all.
    pub is_modest: bool,
}

/// When the lines are wanted as well as the status.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Detail {
    Always,
    IfUrgent,
}

/// How a safe group lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Survival {
    /// It gets two eyes.
    Eyes,
    /// It gets two eyes, or else joins stones or liberties outside the region.
    EyesOrConnection,
    /// It gets neither, and neither side can go on.
    Seki,
    /// It gets neither, and there are kos that the attacker can't win, as in a double ko.
    Kos,
}

impl Survival {
    /// `eyes`, `eyes or connection`, `seki` or `kos`.
    pub const fn name(self) -> &'static str {
        ["eyes", "eyes or connection", "seki", "kos"][self as usize]
    }
}

/// A first move that does worse than the best.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The move, and what answers it.
    pub line: Vec<Point>,
    /// What it comes to.
    pub status: Status,
}

/// A group, read to its life or death. Whatever the budget did not settle is `None`, or left out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LifeStudy {
    /// The question, with its region.
    pub fight: Fight,
    /// The first move, if it was the user's.
    pub tried: Option<Point>,
    /// What the fight comes to, after that move if there is one.
    pub status: Option<Status>,
    /// What it would come to if the other side moved first.
    pub status_after_pass: Option<Status>,
    /// How the group lives, if `status` is safe and that could be told.
    pub survival: Option<Survival>,
    /// The moves that reach `status`, beginning with the one that is shown. There is none if a pass does as well, or a
    /// move was tried. Where some get two eyes, those that get only seki are left out.
    pub best: Vec<Point>,
    /// Whether `best` is known to be all of them.
    pub has_all_best: bool,
    /// The players alternate, from the side to move. It ends once the loser has no threat left, or a ko has begun.
    pub line: Vec<Point>,
    /// The loser's other threats along it and along each other, with their answers. Each is a line from the start.
    pub variations: Vec<Vec<Point>>,
    /// Whether those are all.
    pub has_all_variations: bool,
    /// The likeliest first moves that do worse than `best`.
    pub mistakes: Vec<Mistake>,
    /// A stone of the attacker's that was supposed to be safe, though some line of play may capture it.
    pub weak_stone: Option<Point>,
    /// The states looked at.
    pub nodes: u64,
}

impl LifeStudy {
    /// Reads the fight over the target of `ladder`, with its side to move and its ko ban.
    pub fn of(ladder: &Ladder, question: &GroupQuestion, budget: &Budget) -> Result<Self, LifeError> {
        Self::charging(ladder, question, Detail::Always, &mut Meter::new(budget))
    }

    pub(crate) fn charging(
        ladder: &Ladder,
        question: &GroupQuestion,
        detail: Detail,
        meter: &mut Meter,
    ) -> Result<Self, LifeError> {
        let (board, mut targets, used) = (ladder.board(), Vec::new(), meter.used);
        for &stone in [ladder.target()].iter().chain(&question.others) {
            if !targets.contains(&stone) {
                targets.extend(board.chain(stone).ok_or(LifeError::NoStone(stone))?.stones);
            }
        }
        let area = question.area.as_deref().unwrap_or_default();
        let fight = Fight::new(board.clone(), &targets, question.need, area, ladder.to_move())?
            .with_ko_point(ladder.ko_point());
        let (mut enclosure, status) = if question.area.is_some() {
            let mut given = Enclosure::given(fight, question.tried, meter.clone())?;
            let status = given.open.status(given.asked).ok();
            (given, status)
        } else {
            Enclosure::find(&fight, question, meter)?
        };
        let mut study = Self {
            fight: enclosure.fight.clone(),
            tried: question.tried,
            status,
            status_after_pass: None,
            survival: None,
            best: Vec::new(),
            has_all_best: false,
            line: Vec::from_iter(question.tried),
            variations: Vec::new(),
            has_all_variations: false,
            mistakes: Vec::new(),
            weak_stone: enclosure.weak_stone,
            nodes: 0,
        };
        // A status is no answer to the side that has to move, without the move.
        let share = (enclosure.open.meter.used - used).max(LEAST_NODES);
        let explain = |&status: &Status| {
            study.explain(&mut enclosure, status, question.preferred, detail, share).is_ok()
        };
        study.status = status.filter(explain);
        *meter = enclosure.open.meter;
        study.has_all_best &= !study.supposes();
        study.keep_to_the_board();
        Ok(Self { nodes: meter.used - used, ..study })
    }

    /// Whether the side to move gains by moving here.
    pub fn is_urgent(&self) -> bool {
        !self.best.is_empty()
    }

    /// Whether its status holds only if the region is [sealed](Fight::is_sealed), or a [weak stone](Self::weak_stone) safe.
    pub fn supposes(&self) -> bool {
        self.fight.is_sealed || self.weak_stone.is_some()
    }

    /// Those of the variations that leave the line at the loser's first choice.
    pub fn first_variations(&self) -> impl Iterator<Item = &Vec<Point>> {
        let shared = |other: &Vec<Point>| {
            self.line.iter().zip(other).take_while(|(ours, theirs)| ours == theirs).count()
        };
        let first = self.variations.first().map(shared);
        let is_new = move |&(place, line): &(usize, &Vec<Point>)| {
            let start = first.and_then(|first| line.get(..=first)).filter(|_| Some(shared(line)) == first);
            start.is_some_and(|start| !self.variations[..place].iter().any(|other| other.starts_with(start)))
        };
        self.variations.iter().enumerate().filter(is_new).map(|(_, line)| line)
    }

    /// Ends each line where the board forbids it. A case of the border may capture a stone that has liberties outside.
    fn keep_to_the_board(&mut self) {
        let fight = &self.fight;
        let start = fight.board.extended_to(fight.region.iter().copied());
        let legal = |line: &[Point]| {
            let (mut board, movers) = (start.clone(), [fight.to_move, fight.to_move.opponent()]);
            let moves = line.iter().zip(movers.into_iter().cycle());
            moves
                .take_while(|&(&point, role)| board.try_play(fight.colour(role), point, None).is_ok())
                .count()
        };
        let mistakes = self.mistakes.iter_mut().map(|mistake| &mut mistake.line);
        for line in self.variations.iter_mut().chain([&mut self.line]).chain(mistakes) {
            line.truncate(legal(line));
        }
        self.best.retain(|&point| legal(&[point]) == 1);
        self.mistakes.retain(|mistake| !mistake.line.is_empty());
    }

    /// Finds a best move, and then the rest with a `share` of nodes for each part.
    fn explain(
        &mut self,
        enclosure: &mut Enclosure,
        status: Status,
        preferred: Option<Point>,
        detail: Detail,
        share: u64,
    ) -> Result<(), Spent> {
        let (start, mover) = (enclosure.start, enclosure.start.mover);
        let mut best = Vec::new();
        if self.tried.is_none() {
            best = enclosure.for_side(mover, |search| search.best_moves(start, status, 1))?;
            if best.is_empty() && detail == Detail::IfUrgent {
                return Ok(());
            }
            let mut all_for = |side| {
                let all = |search: &mut LifeSearch| search.best_moves(start, status, usize::MAX);
                enclosure.within(2 * share, |it| it.for_side(side, all)).ok()
            };
            if let Some(all) = all_for(mover) {
                // A move that fails only by the border might work on the whole board.
                self.has_all_best = all_for(mover.opponent()).is_some_and(|most| most.len() == all.len());
                best = all;
            }
            self.status_after_pass = enclosure.within(share, |it| it.open.status(start.passed())).ok();
        }
        let eyes = enclosure.within(share, |it| (status == Status::Safe).then(|| keep_eyes(it, &mut best)));
        best.sort_by_key(|&at| Some(enclosure.open.patch.points[at]) != preferred);
        self.best = enclosure.open.patch.points_of(best.iter().copied());

        let tried = self.tried.and_then(|point| enclosure.open.patch.cell(point));
        // A retake that must wait for a threat is named, but begins no line.
        let first = tried.or(best.first().copied().filter(|&at| only(at) != start.ban));
        let mut lines = vec![Vec::from_iter(first)];
        let end = enclosure.within(2 * share, |it| {
            it.for_side(status.favoured(), |search| {
                let end = search.play_out(start, &mut lines[0]);
                let from = usize::from(first.is_some());
                self.has_all_variations =
                    search.branch_out(start, &mut lines, from, MOST_LINES).unwrap_or(false);
                end
            })
        });
        let has_ko = |state: State| enclosure.open.patch.moves(state).any(|(_, next)| next.ban != 0);
        self.survival = eyes.flatten().map(|survival| match survival {
            Survival::Seki
                if [enclosure.asked, end].into_iter().any(|it| has_ko(it) || has_ko(it.passed())) =>
            {
                Survival::Kos
            }
            survival => survival,
        });
        self.variations = lines.into_iter().map(|line| enclosure.open.patch.points_of(line)).collect();
        self.line = self.variations.remove(0);
        if !best.is_empty() {
            _ = enclosure.within(share, |it| self.find_mistakes(it, status));
        }
        Ok(())
    }

    /// Each is refuted with the border that is best for the side that makes it.
    fn find_mistakes(&mut self, enclosure: &mut Enclosure, status: Status) -> Result<(), Spent> {
        let (start, mover) = (enclosure.start, enclosure.start.mover);
        let tries = enclosure.for_side(mover, |search| search.tries(start.needing(mover, status)))?;
        enclosure.for_side(mover.opponent(), |search| {
            for (at, _) in tries {
                let Some(next) =
                    search.patch.play(&start, at).filter(|_| self.mistakes.len() < MOST_MISTAKES)
                else {
                    continue;
                };
                if !search.reaches(next, mover, status)? {
                    let (status, mut line) = (search.status(next)?, vec![at]);
                    search.play_out(start, &mut line);
                    self.mistakes.push(Mistake { line: search.patch.points_of(line), status });
                }
            }
            Ok(())
        })?;
        // The most tempting come closest to the result, need an answer, and lie nearest to the right move.
        let steps = |from: Point, to: Point| from.col.abs_diff(to.col) + from.row.abs_diff(to.row);
        self.mistakes
            .sort_by_key(|it| (-it.status.margin(mover), it.line.len() < 2, steps(it.line[0], self.best[0])));
        Ok(())
    }
}

/// How a safe group lives. If some of the defender's `best` moves are found to get more than seki, the others go.
fn keep_eyes(enclosure: &mut Enclosure, best: &mut Vec<Cell>) -> Option<Survival> {
    let (mut search, asked) = (enclosure.for_eyes(), enclosure.asked);
    let solved = search.solve(&asked).ok();
    if let Some(at) = solved.filter(|it| it.winner == Defender).and_then(|it| it.at).map(Cell::from) {
        let mut is_seki = |at: Cell| {
            let next = search.patch.play(&asked, at).and_then(|next| search.solve(&next).ok());
            next.is_some_and(|solved| solved.winner == Attacker)
        };
        best.sort_by_key(|&other| other != at);
        let kept: Vec<Cell> = best.iter().copied().filter(|&at| !is_seki(at)).collect();
        *best = if kept.is_empty() && !best.is_empty() { vec![at] } else { kept };
    }
    enclosure.open.meter = search.meter;
    let solved = solved?;
    match solved.winner {
        // With room to run she might get more than that.
        Attacker => enclosure.has_no_eyes_in_open().then_some(Survival::Seki),
        Defender if solved.exits == 0 => Some(Survival::Eyes),
        Defender => Some(Survival::EyesOrConnection),
    }
}
