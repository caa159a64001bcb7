//! Limits on how long a reading may take.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use crate::Board;

/// A switch that stops work from another thread. Clones share the switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is not yet thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks all work that holds this switch to stop.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Cancel::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// A count of the nodes spent so far, to be watched from another thread. Clones share the count.
#[derive(Clone, Debug, Default)]
pub struct Odometer(Arc<AtomicU64>);

impl Odometer {
    /// The nodes of all the readings that hold it, to within a few thousand each.
    pub fn nodes(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

/// How much one question may cost. What is not proven by then is reported as unknown.
///
/// A node is one move tried. A budget of nodes gives the same answer on every machine; one of time does not.
///
/// ```
/// use stepladder_ladder::{Board, Budget, Ladder, Point, Role, Verdict};
///
/// let board = Board::from_rows([".......", "..X....", ".XO....", "..XX...", "......."])?;
/// let ladder = Ladder::go(board, Point::new(2, 2), Role::Defender)?;
/// assert_eq!(ladder.verdict(&Budget::nodes(1)), Verdict::Unknown);
/// assert_eq!(ladder.verdict(&Budget::nodes(1000)), Verdict::Captured);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    nodes: u64,
    time: Option<(Duration, fn() -> Duration)>,
    cancel: Option<Cancel>,
    odometer: Option<Odometer>,
}

impl Budget {
    /// The nodes that [`Budget::default`] allows.
    pub const DEFAULT_NODES: u64 = 100_000_000;

    /// At most this many nodes.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes, time: None, cancel: None, odometer: None }
    }

    /// This budget with another limit on nodes.
    #[must_use]
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// This budget, and also at most this long by the system's clock. It is absent on `wasm32-unknown-unknown`, which
    /// has none.
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        static EPOCH: std::sync::OnceLock<std::time::Instant> = std::sync::OnceLock::new();
        self.with_time_by(time, || EPOCH.get_or_init(std::time::Instant::now).elapsed())
    }

    /// This budget, and also at most this long by `clock`, which tells the time since any fixed moment.
    /// It serves where the system has no clock, as in WebAssembly.
    #[must_use]
    pub fn with_time_by(self, time: Duration, clock: fn() -> Duration) -> Self {
        Self { time: Some((time, clock)), ..self }
    }

    /// This budget, and also only until `cancel` is thrown.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// This budget, with the nodes that are spent counted on `odometer`.
    #[must_use]
    pub fn with_odometer(self, odometer: Odometer) -> Self {
        Self { odometer: Some(odometer), ..self }
    }

    /// The most nodes that it allows.
    pub fn max_nodes(&self) -> u64 {
        self.nodes
    }

    /// Whether its [`Cancel`] has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.cancel.as_ref().is_some_and(Cancel::is_cancelled)
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::nodes(Self::DEFAULT_NODES)
    }
}

/// A budget being spent. The clock starts at the first inspection, so that a tiny reading never asks the time.
#[derive(Clone, Debug)]
pub(crate) struct Meter {
    pub(crate) budget: Budget,
    pub(crate) used: u64,
    /// Whether some reading paid for from it rested on two boards agreeing.
    pub(crate) has_extrapolated: bool,
    started: Option<Duration>,
    /// How many of those used are on the odometer.
    reported: u64,
}

impl Meter {
    /// The nodes of its budget that are not yet used.
    pub(crate) fn left(&self) -> u64 {
        self.budget.max_nodes().saturating_sub(self.used)
    }

    pub(crate) fn new(budget: &Budget) -> Self {
        Self { budget: budget.clone(), used: 0, has_extrapolated: false, started: None, reported: 0 }
    }

    pub(crate) fn restart(&mut self) {
        (self.used, self.reported) = (0, 0);
        self.started = None;
    }

    /// Counts a copy of `board` as the nodes that would take as long.
    pub(crate) fn charge_copy(&mut self, board: &Board) {
        self.used += board.area() as u64 / 16;
    }

    pub(crate) fn is_spent(&mut self) -> bool {
        if let Some(Odometer(count)) = &self.budget.odometer {
            count.fetch_add(self.used.saturating_sub(self.reported), Ordering::Relaxed);
            self.reported = self.used;
        }
        self.used >= self.budget.nodes
            || self.budget.is_cancelled()
            || self.budget.time.is_some_and(|(time, now)| {
                now().saturating_sub(*self.started.get_or_insert_with(now)) >= time
            })
    }
}
