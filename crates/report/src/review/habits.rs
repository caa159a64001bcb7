//! The mistakes of many games, counted by kind.

use std::cmp::Reverse;

use serde::Serialize;

use super::lesson::Lesson;
use super::{GameReview, MistakeEntry, ReviewReport};
use crate::wording::counted;

/// One kind of mistake, and how often it was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Habit {
    /// The name of the tactic if the mistakes have one, and otherwise of their kind.
    pub kind: &'static str,
    /// What to call it.
    pub title: &'static str,
    /// How many are listed.
    pub count: usize,
    /// In how many games.
    pub games: usize,
    /// The sum of their stakes.
    pub stake: u32,
    /// What to practise.
    pub advice: &'static str,
}

impl ReviewReport {
    /// Each kind that is listed, the commonest first.
    pub fn habits(&self) -> Vec<Habit> {
        let habit = |Lesson { name, title, advice }| {
            let is_of_kind = |entry: &&MistakeEntry| entry.lesson().name == name;
            let has_one = |game: &&GameReview| game.mistakes.iter().any(|entry| is_of_kind(&entry));
            let entries = || self.games.iter().flat_map(|game| &game.mistakes).filter(is_of_kind);
            let (count, games) = (entries().count(), self.games.iter().filter(has_one).count());
            Habit { kind: name, title, count, games, stake: entries().map(|entry| entry.stake).sum(), advice }
        };
        let mut lessons: Vec<Lesson> =
            self.games.iter().flat_map(|game| &game.mistakes).map(MistakeEntry::lesson).collect();
        lessons.sort_by_key(|lesson| lesson.name);
        lessons.dedup();
        let mut habits: Vec<Habit> = lessons.into_iter().map(habit).collect();
        habits.sort_by_key(|habit| Reverse((habit.count, habit.stake)));
        habits
    }

    /// Whether there are enough games to speak of habits.
    pub(super) fn has_habits(&self) -> bool {
        self.games.iter().filter(|game| game.is_reviewed).count() > 1 && !self.habits().is_empty()
    }

    /// The habits as a table for a terminal; nothing if there is only one game.
    pub fn habits_text(&self) -> String {
        let row = |habit: Habit| {
            format!("{:>6}  {}, in {}\n", habit.count, habit.title, counted(habit.games, "game"))
        };
        if self.has_habits() {
            format!("By kind\n{}\n", self.habits().into_iter().map(row).collect::<String>())
        } else {
            String::new()
        }
    }
}
