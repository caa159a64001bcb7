//! The counts of work that GNU Go's `regress.pike` asks for after every test.

use std::time::Duration;

use super::Reply;

pub(super) type Clock = Box<dyn Fn() -> Duration + Send>;

#[derive(Default)]
pub(super) struct Meters {
    /// The moves tried in the readings that `attack`, `defend` and `attack_either` replied from.
    pub(super) reading_nodes: u64,
    /// The same for `owl_attack`, `owl_defend` and `dragon_status`.
    pub(super) owl_nodes: u64,
    pub(super) clock: Option<Clock>,
    /// The time that commands have taken.
    pub(super) busy: Duration,
}

impl Meters {
    pub(super) fn now(&self) -> Duration {
        self.clock.as_ref().map_or(Duration::ZERO, |clock| clock())
    }

    pub(super) fn seconds(&self) -> Reply {
        self.clock.as_ref().ok_or("this engine has no clock")?;
        Ok(format!("{:.3}", self.busy.as_secs_f64()))
    }
}

pub(super) fn reset(counter: &mut u64) -> Reply {
    *counter = 0;
    Ok(String::new())
}
