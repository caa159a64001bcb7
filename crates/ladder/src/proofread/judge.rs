//! What a position comes to under an aim, by whichever search settles it.

use rustc_hash::FxHashMap;

use super::tree::Stage;
use super::{Aim, DEFAULT_NODES};
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;
use crate::capture::{NetReader, Order};
use crate::life::{Fight, Need, Outlook, Status};
use crate::{Budget, Colour, Point, Verdict};

/// One reading of life and death may take this part of a problem's nodes, and one of nets the other.
const LIFE_SHARE: u64 = 8;
const NET_SHARE: u64 = 200;
/// What it costs to set a reading up, so that the budget bounds the work on a tree of any size.
const SET_UP_NODES: u64 = 200;

/// What a position comes to for the player, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// The aim is missed.
    Lost,
    /// It depends on the ko threats.
    Ko,
    /// The player's stones are safe, and are not known to get two eyes.
    Seki,
    /// The aim is reached.
    Won,
}

/// Which search has settled a position.
#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// The stones are off the board.
    Taken,
    Net(Order),
    Life,
    /// No net captures, which says nothing of slower attacks.
    NoNet,
}

#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) outcome: Outcome,
    method: Method,
    /// What it took to settle.
    pub(super) nodes: u64,
}

impl Reading {
    pub(super) fn is_proven(self) -> bool {
        self.method != Method::NoNet
    }

    pub(super) fn is_by_net(self) -> bool {
        matches!(self.method, Method::Net(_))
    }
}

/// Reads the positions of one problem, each once for an aim.
pub(super) struct Judge {
    reader: NetReader,
    player: Colour,
    meter: Meter,
    known: FxHashMap<(Aim, Stage), Option<Reading>>,
    /// Whether some reading has run out of nodes.
    pub(super) is_cut_short: bool,
}

impl Judge {
    pub(super) fn new(reader: NetReader, player: Colour, budget: &Budget) -> Self {
        let reader = reader.with_budget(&budget.clone().with_nodes(budget.max_nodes() / NET_SHARE));
        Self { reader, player, meter: Meter::new(budget), known: FxHashMap::default(), is_cut_short: false }
    }

    pub(super) fn outcome(&mut self, aim: &Aim, stage: &Stage) -> Option<Outcome> {
        self.read(aim, stage).map(|reading| reading.outcome)
    }

    /// `None` if nothing is known.
    pub(super) fn read(&mut self, aim: &Aim, stage: &Stage) -> Option<Reading> {
        let key = (aim.clone(), stage.clone());
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let used = self.meter.used;
        let found = self.settle(aim, stage);
        let reading =
            found.map(|(outcome, method)| Reading { outcome, method, nodes: self.meter.used - used });
        self.known.insert(key, reading);
        reading
    }

    /// A net holds on the whole board, so it outranks what a region says.
    fn settle(&mut self, aim: &Aim, stage: &Stage) -> Option<(Outcome, Method)> {
        let outcome = |verdict| match verdict {
            Verdict::Endless => Outcome::Ko,
            _ if verdict == aim.role.win() => Outcome::Won,
            _ => Outcome::Lost,
        };
        if standing(aim, stage).is_empty() {
            return Some((outcome(Verdict::Captured), Method::Taken));
        }
        let quick = self.net(aim, stage, Order::NET);
        if quick == Some(Verdict::Captured) {
            return Some((outcome(Verdict::Captured), Method::Net(Order::NET)));
        }
        let used = self.meter.used;
        let life = self.life(aim, stage, |outlook| {
            let is_seki =
                aim.role == Defender && outlook.status == Status::Safe && outlook.has_eyes() != Some(true);
            if is_seki { Outcome::Seki } else { outcome(outlook.status.verdict()) }
        });
        if life == Some(outcome(Verdict::Captured)) {
            return life.zip(Some(Method::Life));
        }
        // Life and death that takes so long and is not settled is no matter for nets.
        let is_hard = life.is_none() && self.meter.used - used > self.meter.budget.max_nodes() / NET_SHARE;
        let loose = Order::new(3).ok()?;
        match (self.net(aim, stage, loose).or(quick), life) {
            (Some(Verdict::Captured), _) => Some((outcome(Verdict::Captured), Method::Net(loose))),
            (_, Some(life)) => Some((life, Method::Life)),
            (verdict, None) => {
                self.is_cut_short |= is_hard;
                verdict.map(|verdict| (outcome(verdict), Method::NoNet))
            }
        }
    }

    /// Natural play from `stage`, which shows its outcome.
    pub(super) fn line(&mut self, aim: &Aim, stage: &Stage) -> Option<Vec<Point>> {
        match self.read(aim, stage)?.method {
            Method::Taken => Some(Vec::new()),
            Method::Life => self.life(aim, stage, Outlook::line),
            Method::Net(order) => self.with_nets(aim, stage, |reader, targets, mover| {
                let found = reader.explain(targets, mover, order).ok()?;
                Some((
                    (found.capture.verdict == Verdict::Captured).then_some(found.line),
                    found.capture.nodes,
                ))
            }),
            Method::NoNet => None,
        }
    }

    /// The best moves of the side to move or, if it has lost, its threats. Where nothing is proven there are none.
    pub(super) fn choices(&mut self, aim: &Aim, stage: &Stage) -> Option<Vec<Point>> {
        match self.read(aim, stage)?.method {
            Method::Taken | Method::NoNet => Some(Vec::new()),
            Method::Life => self.life(aim, stage, Outlook::choices)?,
            Method::Net(order) => self.with_nets(aim, stage, |reader, targets, mover| {
                let found = reader.explain(targets, mover, order).ok()?;
                let defences = || {
                    let lines = [found.line.clone()].into_iter().chain(found.whole_tries());
                    let mut firsts: Vec<Point> = lines.filter_map(|line| line.first().copied()).collect();
                    firsts.dedup();
                    firsts
                };
                let choices =
                    if mover == Attacker { found.capture.winning.clone() } else { Some(defences()) };
                Some((choices.filter(|_| found.capture.verdict == Verdict::Captured), found.capture.nodes))
            }),
        }
    }

    fn net(&mut self, aim: &Aim, stage: &Stage, order: Order) -> Option<Verdict> {
        self.with_nets(aim, stage, |reader, targets, mover| {
            let capture = reader.read(targets, mover, order).ok()?;
            Some((Some(capture.verdict).filter(|&verdict| verdict != Verdict::Unknown), capture.nodes))
        })
    }

    /// Puts a question to the search for nets, if the aim is one for it. `ask` gives its answer and the nodes spent.
    fn with_nets<T>(
        &mut self,
        aim: &Aim,
        stage: &Stage,
        ask: impl FnOnce(&mut NetReader, &[Point], Role) -> Option<(Option<T>, u64)>,
    ) -> Option<T> {
        let (targets, mover) = (standing(aim, stage), self.mover(aim, stage));
        let first = stage.board.chain(*targets.first()?)?;
        if aim.need == Need::All && targets.iter().any(|target| !first.stones.contains(target)) {
            return None;
        }
        self.begin()?;
        let reader = &mut self.reader;
        reader.reset(&stage.board).ok()?;
        stage.ko.into_iter().for_each(|ko| reader.ban(stage.to_move, ko));
        let (answer, nodes) = ask(reader, &targets, mover)?;
        self.meter.used += nodes;
        answer
    }

    fn life<T>(&mut self, aim: &Aim, stage: &Stage, ask: impl FnOnce(&mut Outlook) -> T) -> Option<T> {
        self.begin()?;
        let fight =
            Fight::new(stage.board.clone(), &standing(aim, stage), aim.need, &[], self.mover(aim, stage));
        let (mut meter, whole) = (self.meter.clone(), self.meter.budget.max_nodes());
        meter.budget = meter.budget.with_nodes(whole.min(meter.used.saturating_add(whole / LIFE_SHARE)));
        let outlook = Outlook::of(&fight.ok()?.with_ko_point(stage.ko), whole <= DEFAULT_NODES, &mut meter);
        self.meter.used = meter.used;
        let mut outlook = outlook?;
        let answer = ask(&mut outlook);
        self.meter.used = self.meter.used.max(outlook.nodes());
        Some(answer)
    }

    /// Pays for setting a reading up; `None` if the budget is spent.
    fn begin(&mut self) -> Option<()> {
        self.meter.used += SET_UP_NODES;
        let is_spent = self.meter.is_spent();
        self.is_cut_short |= is_spent;
        (!is_spent).then_some(())
    }

    fn mover(&self, aim: &Aim, stage: &Stage) -> Role {
        if stage.to_move == self.player { aim.role } else { aim.role.opponent() }
    }
}

/// The stones that the attacker has yet to take. There are none once he has won.
fn standing(aim: &Aim, stage: &Stage) -> Vec<Point> {
    let left: Vec<Point> =
        aim.stones.iter().copied().filter(|it| stage.taken.binary_search(it).is_err()).collect();
    if aim.need == Need::Any && left.len() < aim.stones.len() { Vec::new() } else { left }
}
