//! The answer for one position as JSON.

use serde::Serialize;
use stepladder_stairs::couples::CouplesTable;
use stepladder_stairs::{Analysis, Move, Numbering, Position, Rules};

use super::Options;
use super::couples::row_name;
use super::lesson::Lesson;

/// An analysis, ready to be serialised. Its keys are listed in `docs/json.md`.
#[derive(Clone, Debug, Serialize)]
pub struct Json {
    mover_wins: bool,
    value: u64,
    winning_moves: Vec<[u128; 2]>,
    #[serde(flatten)]
    play: Option<Play>,
    steps: Vec<u128>,
    lowest_step: u128,
    passing: bool,
    misere: bool,
    #[serde(flatten)]
    wanted: Option<Wanted<[u128; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<Vec<ValuedMove>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lesson: Option<Lesson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    couples: Option<Couples>,
    #[serde(skip)]
    numbering: Numbering,
}

#[derive(Clone, Debug, Serialize)]
struct Play {
    best_move: Option<[u128; 2]>,
    length: Option<u128>,
}

/// The moves to a value that was asked for.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Wanted<M> {
    pub(super) to_value: u64,
    pub(super) moves_to_value: Vec<M>,
}

impl<M: Copy> Wanted<M> {
    pub(super) fn map<N>(&self, label: impl Fn(M) -> N) -> Wanted<N> {
        Wanted {
            to_value: self.to_value,
            moves_to_value: self.moves_to_value.iter().copied().map(label).collect(),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
struct ValuedMove {
    r#move: [u128; 2],
    value: u64,
    wins: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Couples {
    advice: Option<[u128; 2]>,
    right: bool,
    rows: Vec<CouplesRowJson>,
}

#[derive(Clone, Debug, Serialize)]
struct CouplesRowJson {
    name: String,
    steps: Vec<u128>,
    made_by: &'static str,
    r#move: Option<[u128; 2]>,
    right: bool,
}

impl Json {
    /// The answer, with every step in `numbering`.
    pub fn new(analysis: &Analysis, numbering: Numbering) -> Self {
        let Analysis { position, rules, mover_wins, value, winning_moves, best_play, .. } = analysis;
        let play = Play {
            best_move: best_play.first_move.map(|step| pair(step, numbering)),
            length: best_play.length.map(|length| length.moves()),
        };
        let verdict = Self::of(position, *rules, numbering, (*mover_wins, value.get(), winning_moves));
        Self { play: Some(play), ..verdict }
    }

    /// The answer without the best move and the length, which alone can take time.
    pub fn verdict(position: &Position, rules: Rules, numbering: Numbering) -> Self {
        let wins = position.winning_moves(rules);
        Self::of(position, rules, numbering, (position.mover_wins(rules), position.value(rules).get(), &wins))
    }

    fn of(
        position: &Position,
        rules: Rules,
        numbering: Numbering,
        (mover_wins, value, winning_moves): (bool, u64, &[Move]),
    ) -> Self {
        Self {
            mover_wins,
            value,
            winning_moves: winning_moves.iter().map(|&step| pair(step, numbering)).collect(),
            play: None,
            steps: labels(position, numbering),
            lowest_step: numbering.label(0),
            passing: rules.passing(),
            misere: rules.misere(),
            wanted: None,
            moves: None,
            explanation: None,
            lesson: None,
            couples: None,
            numbering,
        }
    }

    /// Adds the moves from `position` to a value, if one is wanted.
    #[must_use]
    pub fn with_moves_to(self, position: &Position, value: Option<u64>) -> Self {
        let rules = Rules::default().with_passing(self.passing);
        let wanted = value
            .map(|to_value| Wanted { to_value, moves_to_value: position.moves_to_value(rules, to_value) });
        Self { wanted: wanted.map(|wanted| wanted.map(|step| pair(step, self.numbering))), ..self }
    }

    /// Adds the value after each move, if those were worked out.
    #[must_use]
    pub fn with_options(self, options: Option<&Options>) -> Self {
        let valued = |&(step, value, wins)| ValuedMove { r#move: pair(step, self.numbering), value, wins };
        Self { moves: options.map(|options| options.moves.iter().map(valued).collect()), ..self }
    }

    /// Adds the text of an [`explanation`](super::explanation()), if there is one.
    #[must_use]
    pub fn with_explanation(self, explanation: Option<String>) -> Self {
        Self { explanation, ..self }
    }

    /// Adds the working as data, if there is any.
    #[must_use]
    pub fn with_lesson(self, lesson: Option<Lesson>) -> Self {
        Self { lesson, ..self }
    }

    /// Adds the method of couples, if it was carried out.
    #[must_use]
    pub fn with_couples(self, table: Option<&CouplesTable>) -> Self {
        let numbering = self.numbering;
        let couples = table.map(|table| {
            let rows = table.rows().iter().enumerate().map(|(index, row)| CouplesRowJson {
                name: row_name(index),
                steps: labels(&row.position, numbering),
                made_by: row.reduction.name(),
                r#move: row.claim.map(|step| pair(step, numbering)),
                right: row.is_right,
            });
            let advice = table.advice().map(|step| pair(step, numbering));
            Couples { advice, right: table.start().is_right, rows: rows.collect() }
        });
        Self { couples, ..self }
    }
}

pub(super) fn pair(step: Move, numbering: Numbering) -> [u128; 2] {
    [step.from, step.to].map(|step| numbering.label(step))
}

pub(super) fn labels(position: &Position, numbering: Numbering) -> Vec<u128> {
    position.steps().iter().map(|&step| numbering.label(step)).collect()
}
