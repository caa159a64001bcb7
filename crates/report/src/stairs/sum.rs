//! The answer for staircases side by side.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use stepladder_stairs::{Numbering, Position, Rules, Sum, SumMove};

use super::census::steps_label;
use super::couples::row_name;
use super::json::{Wanted, labels, pair};
use super::page::{Page, counted};
use super::summary::{Headline, flow_moves_to, in_binary, move_label, rules_label};

/// A game with a longer list of steps is known by its head count.
const LONGEST_LIST: usize = 36;

/// A sum with its winning moves. In words the games are A, B and so on, and in JSON and CSV they count from 0.
#[derive(Clone, Debug)]
pub struct SumReport {
    pub(super) sum: Sum,
    pub(super) rules: Rules,
    pub(super) numbering: Numbering,
    winning_moves: Vec<SumMove>,
    pub(super) wanted: Option<Wanted<SumMove>>,
}

#[derive(Serialize)]
struct SumJson {
    mover_wins: bool,
    value: u64,
    winning_moves: Vec<[u128; 3]>,
    sum: Vec<Vec<u128>>,
    values: Vec<u64>,
    lowest_step: u128,
    passing: bool,
    misere: bool,
    #[serde(flatten)]
    wanted: Option<Wanted<[u128; 3]>>,
}

/// The keys are listed in `docs/json.md`.
impl Serialize for SumReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

impl SumReport {
    /// Solves `sum`, and finds the moves to any value that is `wanted`.
    pub fn new(sum: Sum, rules: Rules, numbering: Numbering, wanted: Option<u64>) -> Self {
        let wanted =
            wanted.map(|to_value| Wanted { to_value, moves_to_value: sum.moves_to_value(rules, to_value) });
        Self { winning_moves: sum.winning_moves(rules), wanted, sum, rules, numbering }
    }

    /// Each game's value, how they combine, and the winning moves.
    pub fn text(&self) -> String {
        let (mut page, verdict) = (Page::default(), self.verdict());
        let binary = in_binary(self.values());
        let row = |name, steps, value: u64| [name, steps, value.to_string(), binary(value)];
        let games = self.sum.games().iter().zip(self.values()).enumerate();
        let rows = games.map(|(index, (game, value))| row(row_name(index), self.steps(game), value));
        let total = row("Xor".into(), String::new(), verdict.value);
        page.table(["Game", "Steps", ">Value", ">Binary"], rows.chain([total]));

        verdict.write(&mut page, self.winning_moves.iter().map(|&win| self.label(win)));
        if let Some(Wanted { to_value, moves_to_value }) = &self.wanted {
            flow_moves_to(&mut page, *to_value, moves_to_value.iter().map(|&step| self.label(step)));
        }
        if !verdict.is_over {
            page.paragraph(&self.reason(verdict.value));
        }
        page.finish()
    }

    fn json(&self) -> SumJson {
        SumJson {
            mover_wins: self.sum.mover_wins(self.rules),
            value: self.sum.value(self.rules).get(),
            winning_moves: self.winning_moves.iter().map(|&win| self.triple(win)).collect(),
            sum: self.sum.games().iter().map(|game| labels(game, self.numbering)).collect(),
            values: self.values().collect(),
            lowest_step: self.numbering.label(0),
            passing: self.rules.passing(),
            misere: self.rules.misere(),
            wanted: self.wanted.as_ref().map(|wanted| wanted.map(|step| self.triple(step))),
        }
    }

    /// Writes the moves to the value wanted, or else the winning moves, under the heading `game,from,to`.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "game,from,to")?;
        let mut rows = self.shown_moves().iter().map(|&step| self.triple(step));
        rows.try_for_each(|[game, from, to]| writeln!(out, "{game},{from},{to}"))
    }

    pub(super) fn shown_moves(&self) -> &[SumMove] {
        self.wanted.as_ref().map_or(&self.winning_moves, |wanted| &wanted.moves_to_value)
    }

    pub(super) fn verdict(&self) -> Headline {
        let (games, rules) = (self.sum.games(), self.rules);
        Headline {
            game: format!(
                "a sum of {}, {}",
                counted(games.len() as u64, "game", "games"),
                rules_label(rules)
            ),
            rules,
            is_over: games.iter().all(Position::is_over),
            mover_wins: self.sum.mover_wins(rules),
            value: self.sum.value(rules).get(),
        }
    }

    pub(super) fn label(&self, SumMove { game, step }: SumMove) -> String {
        format!("{} in {}", move_label(step, self.numbering), row_name(game))
    }

    fn triple(&self, SumMove { game, step }: SumMove) -> [u128; 3] {
        let [from, to] = pair(step, self.numbering);
        [game as u128, from, to]
    }

    fn values(&self) -> impl Iterator<Item = u64> {
        self.sum.games().iter().map(|game| game.value(self.rules).get())
    }

    fn steps(&self, game: &Position) -> String {
        let list =
            (game.people() < LONGEST_LIST).then(|| format!("{{{}}}", steps_label(game, self.numbering, ",")));
        let people = || counted(game.people() as u64, "person", "people");
        list.filter(|list| list.len() <= LONGEST_LIST).unwrap_or_else(people)
    }

    fn reason(&self, value: u64) -> String {
        let exception = match (self.rules.misere(), self.rules.passing()) {
            (false, _) => "",
            (true, true) => {
                ", unless every game is mirrored, and then whoever is handed 1. A game of n people is mirrored if, \
                 of each two steps that add up to 2n - 1 when counted from 0, exactly one is occupied"
            }
            (true, false) => {
                ", unless no gap that counts exceeds 1 in any game, and then whoever is handed 1. The gaps that \
                 count are those inside the pairs of people, paired from the top"
            }
        };
        let example = self.winning_moves.first().map(|&SumMove { game, step }| {
            let (mut position, name) = (self.sum.games()[game].clone(), row_name(game));
            let before = position.value(self.rules).get();
            position.play(self.rules, step).expect("a winning move is legal");
            let (after, others) = (position.value(self.rules).get(), value ^ before);
            format!(
                " Beside {name}, the rest come to {others}. So {} takes {name} from {before} to {after}, which \
                 leaves {after} xor {others} = {}.",
                move_label(step, self.numbering),
                after ^ others
            )
        });
        format!(
            "A sum is worth the xor of its games' values: add them in binary without carrying. Whoever is handed 0 \
             loses{exception}.{}",
            example.unwrap_or_default()
        )
    }
}
