//! The answer for staircase nim.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use stepladder_stairs::{HeapMove, Heaps, Numbering, Rules};

use super::json::Wanted;
use super::page::{Page, counted};
use super::summary::{Headline, flow_moves_to, goal_label, in_binary};

/// More stairs than this are not tabulated.
const MOST_ROWS: usize = 64;

/// Heaps with their winning moves. The ground is the lowest stair of the numbering.
#[derive(Clone, Debug)]
pub struct HeapsReport {
    pub(super) heaps: Heaps,
    rules: Rules,
    pub(super) numbering: Numbering,
    winning_moves: Vec<HeapMove>,
    pub(super) wanted: Option<Wanted<HeapMove>>,
}

#[derive(Serialize)]
struct HeapsJson {
    mover_wins: bool,
    value: u64,
    winning_moves: Vec<[u64; 3]>,
    heaps: Vec<u64>,
    lowest_step: u128,
    misere: bool,
    #[serde(flatten)]
    wanted: Option<Wanted<[u64; 3]>>,
}

/// The keys are listed in `docs/json.md`.
impl Serialize for HeapsReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.json().serialize(serializer)
    }
}

impl HeapsReport {
    /// Solves `heaps`, and finds the moves to any value that is `wanted`.
    pub fn new(heaps: Heaps, rules: Rules, numbering: Numbering, wanted: Option<u64>) -> Self {
        let wanted =
            wanted.map(|to_value| Wanted { to_value, moves_to_value: heaps.moves_to_value(to_value) });
        Self { winning_moves: heaps.winning_moves(rules), wanted, heaps, rules, numbering }
    }

    /// The stairs from the top down, the winning moves, and why only every other stair counts.
    pub fn text(&self) -> String {
        let (mut page, verdict, sizes) = (Page::default(), self.verdict(), self.heaps.sizes());
        if sizes.len() <= MOST_ROWS {
            let binary = in_binary(sizes.iter().copied().skip(1).step_by(2));
            let rows = sizes.iter().enumerate().rev().map(|(stair, &size)| {
                let ground = if stair == 0 { "ground " } else { "" };
                let (counts, bits) =
                    if stair % 2 == 1 { (size.to_string(), binary(size)) } else { Default::default() };
                [format!("{ground}{}", self.stair(stair as u64)), size.to_string(), counts, bits]
            });
            let total = ["Xor".into(), String::new(), verdict.value.to_string(), binary(verdict.value)];
            page.table([">Stair", ">Coins", ">Counts", ">Binary"], rows.chain([total]));
        }
        verdict.write(&mut page, self.winning_moves.iter().map(|&win| self.label(win)));
        if let Some(Wanted { to_value, moves_to_value }) = &self.wanted {
            flow_moves_to(&mut page, *to_value, moves_to_value.iter().map(|&step| self.label(step)));
        }
        page.paragraph(&self.reason());
        page.finish()
    }

    fn json(&self) -> HeapsJson {
        HeapsJson {
            mover_wins: self.heaps.mover_wins(self.rules),
            value: self.heaps.value().get(),
            winning_moves: self.winning_moves.iter().map(|&win| self.triple(win)).collect(),
            heaps: self.heaps.sizes().to_vec(),
            lowest_step: self.numbering.label(0),
            misere: self.rules.misere(),
            wanted: self.wanted.as_ref().map(|wanted| wanted.map(|step| self.triple(step))),
        }
    }

    /// Writes the moves to the value wanted, or else the winning moves, under the heading `from,to,coins`.
    pub fn write_csv(&self, mut out: impl Write) -> io::Result<()> {
        writeln!(out, "from,to,coins")?;
        let mut rows = self.shown_moves().iter().map(|&step| self.triple(step));
        rows.try_for_each(|[from, to, coins]| writeln!(out, "{from},{to},{coins}"))
    }

    pub(super) fn shown_moves(&self) -> &[HeapMove] {
        self.wanted.as_ref().map_or(&self.winning_moves, |wanted| &wanted.moves_to_value)
    }

    pub(super) fn verdict(&self) -> Headline {
        Headline {
            game: format!("staircase nim, stair {} is the ground, {}", self.stair(0), goal_label(self.rules)),
            rules: self.rules,
            is_over: self.heaps.sizes().iter().skip(1).all(|&size| size == 0),
            mover_wins: self.heaps.mover_wins(self.rules),
            value: self.heaps.value().get(),
        }
    }

    pub(super) fn label(&self, step: HeapMove) -> String {
        let [from, to, coins] = self.triple(step);
        format!("{} {from}->{to}", counted(coins, "coin", "coins"))
    }

    fn stair(&self, stair: u64) -> u64 {
        self.numbering.label(stair) as u64
    }

    fn triple(&self, HeapMove { from, coins }: HeapMove) -> [u64; 3] {
        [self.stair(from), self.stair(from - 1), coins]
    }

    fn reason(&self) -> String {
        let [one, three, five] = [1, 3, 5].map(|stair| self.stair(stair));
        let exception = if self.rules.misere() {
            ", unless none of those heaps exceeds 1, and then whoever is handed 1"
        } else {
            ""
        };
        format!(
            "Coins go down one stair at a time, and stay on the ground. Only stairs {one}, {three}, {five} and so on \
             count, since coins that are moved onto one of them can be moved straight on. The value is the xor of \
             their heaps: add them in binary without carrying. Whoever is handed 0 loses{exception}."
        )
    }
}
