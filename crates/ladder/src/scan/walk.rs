//! The walk through a game that a scan and a review share.

use super::chase::{Chases, GameChase};
use super::history::History;
use super::situation::Situation;
use crate::{Action, Budget, KoRule, Reader, Record};

/// A ladder that is too hard is read again after every move, at the cost of the whole budget. So a game is given
/// up after this many such positions.
const MAX_UNKNOWN_POSITIONS: usize = 8;

/// Something that looks at every position on the way.
pub(crate) trait Watcher {
    /// `action` is about to be carried out.
    fn before(&mut self, action: Action, reader: &mut Reader, history: &mut History);
    /// A stone has just been played.
    fn after(&mut self, reader: &mut Reader, history: &mut History);
}

/// Follows `record` to its end with `watcher`, and returns what each move did and every chase.
pub(crate) fn walk(
    record: &Record,
    budget: &Budget,
    watcher: &mut impl Watcher,
) -> (History, Vec<GameChase>) {
    let mut reader = Reader::new(record.start(), KoRule::Simple).with_budget(budget);
    let (mut history, mut chases) = (History::new(record.start()), Chases::default());
    for &action in record.actions() {
        if budget.is_cancelled() || history.unknown().len() >= MAX_UNKNOWN_POSITIONS {
            // The later moves still count in judging the chases that have ended.
            history.note_unknown();
            history.apply(action);
            chases.abandon();
            continue;
        }
        watcher.before(action, &mut reader, &mut history);
        chases.before(action, &mut reader, &history);
        reader.apply(action).expect("a record's actions are on its board");
        history.apply(action);
        if let Action::Play(..) = action {
            watcher.after(&mut reader, &mut history);
            chases.after(&mut reader, &mut history);
        }
    }
    (history, chases.finish())
}

/// A second walk through a record, which only goes forwards.
pub(crate) struct Positions<'a> {
    actions: &'a [Action],
    now: Situation,
    moves: usize,
}

impl<'a> Positions<'a> {
    pub(crate) fn new(record: &'a Record) -> Self {
        Self { actions: record.actions(), now: Situation::new(record.start()), moves: 0 }
    }

    /// The position that move `number` was played in.
    pub(crate) fn before(&mut self, number: usize) -> &Situation {
        while let [action, rest @ ..] = self.actions {
            let is_move = !matches!(action, Action::Set(..));
            if is_move && self.moves + 1 == number {
                break;
            }
            self.now.apply(*action);
            (self.actions, self.moves) = (rest, self.moves + usize::from(is_move));
        }
        &self.now
    }
}
