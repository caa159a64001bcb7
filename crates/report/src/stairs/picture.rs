//! What a picture of each kind of stair game shows.

use std::collections::BTreeSet;

use stepladder_stairs::{Analysis, Move, Notation, Numbering, Position};

use super::couples::row_name;
use super::page::joined;
use super::summary::{Headline, move_label};
use super::svg::{Flight, Load, MOST_FLIGHTS, MOST_LOADED, StairPicture, TooBigToDraw, Tread, TreadArrow};
use super::{HeapsReport, SumReport};
use crate::text::capitalised;

/// A longer staircase has its runs of empty steps cut out.
const LONGEST_WHOLE: u64 = 64;
/// A caption counts any more moves than these.
const MOST_NAMED: usize = 12;

impl StairPicture {
    /// The people on their steps, with arrows for the moves to a value that is `wanted`, or else the winning moves.
    pub fn of_position(
        analysis: &Analysis,
        notation: Notation,
        wanted: Option<u64>,
    ) -> Result<Self, TooBigToDraw> {
        let Analysis { position, rules, winning_moves, .. } = analysis;
        let moves =
            wanted.map_or_else(|| winning_moves.clone(), |value| position.moves_to_value(*rules, value));
        let flights = vec![people(position, notation, &moves)?];
        let labels = moves.iter().map(|&step| move_label(step, notation.numbering()));
        Ok(Self { flights, caption: caption(&Headline::of(analysis), wanted, labels) })
    }
}

impl SumReport {
    /// The games one above another, each on at least so many `stairs`, with arrows for the moves that CSV holds.
    pub fn picture(&self, stairs: Option<u64>) -> Result<StairPicture, TooBigToDraw> {
        if self.sum.games().len() > MOST_FLIGHTS {
            return Err(TooBigToDraw);
        }
        let notation = Notation::new(self.numbering).with_stairs(stairs);
        let flights = self.sum.games().iter().enumerate().map(|(game, position)| {
            let moves = self.shown_moves().iter().filter(|shown| shown.game == game).map(|shown| shown.step);
            let title = Some(format!("{}: value {}", row_name(game), position.value(self.rules)));
            Ok(Flight { title, ..people(position, notation, &moves.collect::<Vec<_>>())? })
        });
        let (wanted, labels) = (
            self.wanted.as_ref().map(|wanted| wanted.to_value),
            self.shown_moves().iter().map(|&step| self.label(step)),
        );
        Ok(StairPicture {
            flights: flights.collect::<Result<_, _>>()?,
            caption: caption(&self.verdict(), wanted, labels),
        })
    }
}

impl HeapsReport {
    /// The coins on their stairs, with arrows for the moves that CSV holds.
    pub fn picture(&self) -> Result<StairPicture, TooBigToDraw> {
        let (sizes, moves) = (self.heaps.sizes(), self.shown_moves());
        let loaded = (0..).zip(sizes).filter(|&(_, &size)| size > 0).map(|(stair, _)| stair);
        let arrows =
            moves.iter().map(|shown| (Move { from: shown.from, to: shown.from - 1 }, Some(shown.coins)));
        let top = sizes.len().saturating_sub(1) as u64;
        let mut flight = flight(top, self.numbering, loaded, &arrows.collect::<Vec<_>>(), |stair| {
            (Load::Coins(sizes.get(stair as usize).copied().unwrap_or(0)), stair % 2 == 1)
        })?;
        flight.treads[0].label = format!("ground {}", flight.treads[0].label);
        let wanted = self.wanted.as_ref().map(|wanted| wanted.to_value);
        let mut caption = caption(&self.verdict(), wanted, moves.iter().map(|&step| self.label(step)));
        caption.push("The value is the xor of the heaps on the shaded stairs.".into());
        Ok(StairPicture { flights: vec![flight], caption })
    }
}

fn people(position: &Position, notation: Notation, moves: &[Move]) -> Result<Flight, TooBigToDraw> {
    let highest = position.steps().last().copied();
    let top = highest.max(notation.stairs().and_then(|stairs| stairs.checked_sub(1))).unwrap_or(0);
    let arrows: Vec<_> = moves.iter().map(|&step| (step, None)).collect();
    flight(top, notation.numbering(), position.steps().iter().copied(), &arrows, |step| {
        let load = match position.is_occupied(step) {
            true => Load::Person { moves: moves.iter().any(|shown| shown.from == step) },
            false => Load::Vacant { is_reached: moves.iter().any(|shown| shown.to == step) },
        };
        (load, false)
    })
}

/// The steps up to `top`, of which the `loaded` ones and the ends of `moves` are always shown.
fn flight(
    top: u64,
    numbering: Numbering,
    loaded: impl Iterator<Item = u64>,
    moves: &[(Move, Option<u64>)],
    load_and_shade: impl Fn(u64) -> (Load, bool),
) -> Result<Flight, TooBigToDraw> {
    let mut shown: BTreeSet<u64> = loaded.take(MOST_LOADED + 1).collect();
    if shown.len() > MOST_LOADED {
        return Err(TooBigToDraw);
    }
    shown.extend(moves.iter().map(|(step, _)| step.to).chain([0, top]));
    let mut steps: Vec<Option<u64>> = Vec::new();
    for step in shown {
        let next = steps.last().copied().flatten().map_or(0, |last| last + 1);
        match top < LONGEST_WHOLE || step - next <= 1 {
            true => steps.extend((next..=step).map(Some)),
            false => steps.extend([None, Some(step)]),
        }
    }
    let place =
        |step| steps.iter().position(|&shown| shown == Some(step)).expect("each end of a move is shown");
    let arrows =
        moves.iter().map(|&(step, coins)| TreadArrow { from: place(step.from), to: place(step.to), coins });
    let treads = steps.iter().map(|step| {
        let (load, is_shaded) = step.map_or((Load::Cut, false), &load_and_shade);
        Tread { label: step.map_or("…".into(), |step| numbering.label(step).to_string()), load, is_shaded }
    });
    Ok(Flight { title: None, treads: treads.collect(), arrows: arrows.collect() })
}

fn caption(
    verdict: &Headline,
    wanted: Option<u64>,
    moves: impl ExactSizeIterator<Item = String>,
) -> Vec<String> {
    let heading = wanted.map_or("Winning moves".into(), |value| format!("Moves to value {value}"));
    let list = match moves.len() {
        0 => "none".to_owned(),
        1..=MOST_NAMED => joined(moves, ", ").replace("->", "→"),
        many => format!("the {many} arrows"),
    };
    vec![
        format!("{}.", capitalised(&verdict.result())),
        format!("{}.", capitalised(&verdict.game)),
        format!("Nim value {}. {heading}: {list}.", verdict.value_label()),
    ]
}
