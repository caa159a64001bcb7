//! The game with passing, which is Welter's game.
//!
//! Its theory sorts people into classes by their lowest bits. Once the steps are bit-reversed and
//! sorted, every such class is a slice, so the binary tree of classes never has to be built.
//!
//! The people on even steps and those on odd steps, each halved, are two separate games E and O. Then n people have the
//! value 2 (E xor O), plus 1 if the number on odd steps plus n(n - 1)/2 is odd.

use crate::{Move, Position};

/// The people who agree on some number of low bits, as ascending bit-reversed steps.
#[derive(Clone, Copy)]
struct Class<'a>(&'a [u64]);

impl Class<'_> {
    /// Parts the people with `bit` clear from those with it set. They must agree on all lower bits.
    fn split(self, bit: u32) -> [Self; 2] {
        let mask = 1 << (63 - bit);
        let (clear, set) = self.0.split_at(self.0.partition_point(|key| key & mask == 0));
        [Self(clear), Self(set)]
    }

    /// Mates the people who agree on the most low bits, then the next two, and so on.
    /// Returns anyone left single.
    fn mate(self, on_mates: &mut impl FnMut(u64, u64)) -> Option<u64> {
        let (first, last) = (self.0.first()?, self.0.last()?);
        if first == last {
            return Some(first.reverse_bits());
        }
        let [clear, set] = self.split((first ^ last).leading_zeros());
        match (clear.mate(on_mates), set.mate(on_mates)) {
            (Some(a), Some(b)) => {
                on_mates(a, b);
                None
            }
            (a, b) => a.or(b),
        }
    }

    fn value(self) -> u64 {
        let mut value = 0;
        let single = self.mate(&mut |a, b| value ^= (a ^ b) - 1);
        value ^ single.unwrap_or(0)
    }
}

fn reversed(position: &Position) -> Vec<u64> {
    let mut keys: Vec<u64> = position.steps().iter().map(|step| step.reverse_bits()).collect();
    keys.sort_unstable();
    keys
}

pub(crate) fn value(position: &Position) -> u64 {
    Class(&reversed(position)).value()
}

/// Reports each pair of mates, and returns anyone left single.
pub(crate) fn mate(position: &Position, mut on_mates: impl FnMut(u64, u64)) -> Option<u64> {
    Class(&reversed(position)).mate(&mut on_mates)
}

/// Finds, for each person, the one step (up or down) that would xor the value with `change`.
///
/// Count the steps that have bit k, and the pairs of steps whose lowest k bits match: the value has bit k
/// if the total is odd. So a mover's bit k must flip if this sum is odd: bit k of `change`, the others in
/// the class that they leave, and the others in the class that they join. That is the same for the whole
/// class, so a class moves as one, and each is visited once.
struct Destinations<F> {
    change: u64,
    report: F,
}

impl<F: FnMut(Move)> Destinations<F> {
    /// `movers` agree below `bit`, and flipping the bits in `flips` makes them agree with `hosts`.
    fn visit(&mut self, movers: Class, hosts: Class, bit: u32, flips: u64) {
        match (movers.0, hosts.0) {
            ([], _) => {}
            // Nobody else is in either class, so from here up only `change` flips bits.
            ([key], []) => {
                let from = key.reverse_bits();
                let rest = self.change & u64::MAX.checked_shl(bit).unwrap_or(0);
                (self.report)(Move { from, to: from ^ flips ^ rest });
            }
            // The destination matches a host in all 64 bits: its true step is 2^64 or more.
            _ if bit == u64::BITS => {}
            _ => {
                // Until a bit flips, the two classes are one and their counts cancel.
                let others = if flips == 0 { 0 } else { movers.0.len() - 1 + hosts.0.len() };
                let flip = ((self.change >> bit) ^ others as u64) & 1;
                let hosts = hosts.split(bit);
                for (digit, movers) in movers.split(bit).into_iter().enumerate() {
                    self.visit(movers, hosts[digit ^ flip as usize], bit + 1, flips | flip << bit);
                }
            }
        }
    }
}

fn each_destination(everyone: Class, change: u64, report: impl FnMut(Move)) {
    if change != 0 {
        Destinations { change, report }.visit(everyone, everyone, 0, 0);
    }
}

/// Each person's one way to make the value `wanted`, even if it leads upwards.
pub(crate) fn destinations(position: &Position, wanted: u64) -> Vec<Move> {
    let keys = reversed(position);
    let mut found = Vec::new();
    each_destination(Class(&keys), Class(&keys).value() ^ wanted, |step| found.push(step));
    found.sort_unstable();
    found
}

/// The value and the moves to `target`, from one sort. With `misere`, a mirrored position must have `target` xor 1.
pub(crate) fn solve(position: &Position, target: u64, misere: bool) -> (u64, Vec<Move>) {
    let keys = reversed(position);
    let everyone = Class(&keys);
    let value = everyone.value();
    // One move mends at most one flaw, so with more than that misère play is normal play.
    let mirror = misere.then(|| Mirror::new(position)).filter(|mirror| mirror.flaws <= 1);
    let mut moves = Vec::new();
    for swap in 0..=u64::from(mirror.is_some()) {
        each_destination(everyone, value ^ target ^ swap, |step| {
            let mirrored = || mirror.as_ref().is_some_and(|mirror| mirror.holds_after(step));
            if step.to < step.from && swap == u64::from(mirrored()) {
                moves.push(step);
            }
        });
    }
    moves.sort_unstable_by_key(|step| step.from);
    (value, moves)
}

pub(crate) fn is_mirrored(position: &Position) -> bool {
    Mirror::new(position).flaws == 0
}

/// How far `n` people are from having one on each two steps that add up to `2n - 1`.
struct Mirror<'a> {
    position: &'a Position,
    /// The people on step `2n` or above, plus the pairs of steps that are both occupied.
    flaws: usize,
}

impl<'a> Mirror<'a> {
    fn new(position: &'a Position) -> Self {
        let mut mirror = Self { position, flaws: 0 };
        let upper = position.steps().iter().filter(|&&step| step >= position.people() as u64);
        mirror.flaws = upper.filter(|&&step| mirror.is_flawed(step)).count();
        mirror
    }

    fn image(&self, step: u64) -> Option<u64> {
        (2 * self.position.people() as u64 - 1).checked_sub(step)
    }

    fn is_flawed(&self, step: u64) -> bool {
        self.image(step).is_none_or(|image| self.position.is_occupied(image))
    }

    fn holds_after(&self, Move { from, to }: Move) -> bool {
        let leaves_none = self.flaws == usize::from(self.is_flawed(from));
        leaves_none && (self.image(to) == Some(from) || !self.is_flawed(to))
    }
}
