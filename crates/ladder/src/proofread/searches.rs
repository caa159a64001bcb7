//! The searches for nets and for life and death, put to one use and paid for from one budget.

use super::Aim;
use super::judge::{Method, Outcome};
use super::tree::Stage;
use crate::Role::{self, Attacker, Defender};
use crate::budget::Meter;
use crate::capture::{NetReader, Order};
use crate::life::{Fight, Need, Outlook, Status};
use crate::{Budget, Colour, Point, Verdict};

/// One reading of life and death may take this part of a problem's nodes, and one of nets the other.
const LIFE_SHARE: u64 = 8;
const NET_SHARE: u64 = 100;
/// What it costs to set a reading up, so that the budget bounds the work on a tree of any size.
const SET_UP_NODES: u64 = 200;

pub(super) struct Searches {
    reader: NetReader,
    player: Colour,
    pub(super) meter: Meter,
    /// Whether to give up early on a group that is only loosely enclosed.
    pub(super) is_modest: bool,
    /// Whether some reading has run out of nodes.
    pub(super) is_cut_short: bool,
}

impl Searches {
    pub(super) fn new(reader: NetReader, player: Colour, budget: &Budget) -> Self {
        let reader = reader.with_budget(&budget.clone().with_nodes(budget.max_nodes() / NET_SHARE));
        Self { reader, player, meter: Meter::new(budget), is_modest: true, is_cut_short: false }
    }

    /// A net holds on the whole board, so it outranks what a region says.
    pub(super) fn settle(&mut self, aim: &Aim, stage: &Stage) -> Option<(Outcome, Method)> {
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
        let is_hard = life.is_none() && self.meter.used - used > self.meter.budget.max_nodes() / NET_SHARE;
        let loose = Order::new(3).ok()?;
        match (self.net(aim, stage, loose).or(quick), life) {
            (Some(Verdict::Captured), _) => Some((outcome(Verdict::Captured), Method::Net(loose))),
            (_, Some(life)) => Some((life, Method::Life)),
            (verdict, None) => {
                self.is_cut_short |= is_hard;
                verdict.map(|verdict| {
                    (outcome(verdict), if is_hard { Method::Unfinished } else { Method::NoNet })
                })
            }
        }
    }

    pub(super) fn line(&mut self, aim: &Aim, stage: &Stage, method: Method) -> Option<Vec<Point>> {
        match method {
            Method::Taken => Some(Vec::new()),
            Method::Life => self.life(aim, stage, Outlook::line),
            Method::Net(order) => self.with_nets(aim, stage, |reader, targets, mover| {
                let found = reader.explain(targets, mover, order).ok()?;
                Some((
                    (found.capture.verdict == Verdict::Captured).then_some(found.line),
                    found.capture.nodes,
                ))
            }),
            Method::NoNet | Method::Unfinished => None,
        }
    }

    pub(super) fn choices(&mut self, aim: &Aim, stage: &Stage, method: Method) -> Option<Vec<Point>> {
        match method {
            Method::Taken => Some(Vec::new()),
            Method::NoNet | Method::Unfinished => None,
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

    pub(super) fn life<T>(
        &mut self,
        aim: &Aim,
        stage: &Stage,
        ask: impl FnOnce(&mut Outlook) -> T,
    ) -> Option<T> {
        self.begin()?;
        let fight =
            Fight::new(stage.board.clone(), &standing(aim, stage), aim.need, &[], self.mover(aim, stage));
        let (mut meter, whole) = (self.meter.clone(), self.meter.budget.max_nodes());
        meter.budget = meter.budget.with_nodes(whole.min(meter.used.saturating_add(whole / LIFE_SHARE)));
        let outlook = Outlook::of(&fight.ok()?.with_ko_point(stage.ko), self.is_modest, &mut meter);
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
