//! A board's points as bits, 64 at a time, for the work that every reading of a fresh board begins with.

use crate::{Board, Colour, Edges};

/// The most columns that leave a gap between the halves of a word, and so the largest board checked by rows of bits.
const MAX_SIDE: usize = 31;

/// The word whose bits are these 64 flags, lowest first.
#[inline(always)]
fn word(flag: impl Fn(usize) -> bool) -> u64 {
    let flags: [u8; 64] = std::array::from_fn(|index| flag(index).into());
    // The product gathers the low bits of eight bytes in its top byte.
    let gather = |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    flags.as_chunks().0.iter().rev().fold(0, |bits, eight| bits << 8 | gather(eight))
}

impl Board {
    /// A bit for each point, in order, that holds `wanted`. Points past the last count as empty.
    #[inline(always)]
    fn bits(&self, wanted: Option<Colour>) -> impl Iterator<Item = u64> {
        let (chunks, rest) = self.cells().as_chunks::<64>();
        let mut last = [None; 64];
        last[..rest.len()].copy_from_slice(rest);
        (0..=chunks.len()).map(move |number| {
            let cells = chunks.get(number).unwrap_or(&last);
            word(|index| cells[index] == wanted)
        })
    }

    /// Lists the index of each point that differs on `other`, a board of the same size. It says whether there are at
    /// most `most`, and stops early if not.
    pub(crate) fn differences(&self, other: &Self, most: usize, found: &mut Vec<usize>) -> bool {
        // As numbers, many points are compared by one instruction.
        let number = |cell: Option<Colour>| cell.map_or(2, |colour| colour as u8);
        let differ = |one, other| number(one) != number(other);
        let (ours, theirs) = (self.cells(), &other.cells()[..self.area()]);
        found.clear();
        if ours.len() < 64 {
            found.extend((0..ours.len()).filter(|&index| differ(ours[index], theirs[index])));
            return found.len() <= most;
        }
        for first in (0..ours.len()).step_by(64) {
            // The last word is moved back to lie within the board.
            let start = first.min(ours.len() - 64);
            let (ours, theirs) = (&ours[start..][..64], &theirs[start..][..64]);
            let mut bits = word(|index| differ(ours[index], theirs[index])) >> (first - start);
            if bits != 0 && found.len() + bits.count_ones() as usize > most {
                return false;
            }
            while bits != 0 {
                found.push(first + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
        true
    }

    /// Shows `visit` the index and colour of every stone, in order.
    #[inline(always)]
    pub(crate) fn for_each_stone(&self, mut visit: impl FnMut(usize, Colour)) {
        for (number, empty) in self.bits(None).enumerate() {
            let mut stones = !empty;
            while stones != 0 {
                let index = number * 64 + stones.trailing_zeros() as usize;
                visit(index, self.cells()[index].unwrap_or(Colour::Black));
                stones &= stones - 1;
            }
        }
    }

    /// Whether every chain has a liberty, if this is a whole board of ordinary size.
    pub(crate) fn is_legal_by_bits(&self) -> Option<bool> {
        let (width, height) = (self.width(), self.height());
        if width.max(height) > MAX_SIDE || self.edges() != Edges::SHOWN {
            return None;
        }
        // Black's stones are the low half of a row and White's the high half. A row of wall is at each end.
        let (mut stones, mut empty) = ([0u64; MAX_SIDE + 2], [0u64; MAX_SIDE + 2]);
        let whole_row = u64::MAX >> (64 - width);
        for colour in [Colour::Black, Colour::White] {
            let mut words = [0; MAX_SIDE * MAX_SIDE / 64 + 2];
            words.iter_mut().zip(self.bits(Some(colour))).for_each(|(word, bits)| *word = bits);
            for (row, first) in (0..height).map(|row| (row + 1, row * width)) {
                let pair = u128::from(words[first / 64 + 1]) << 64 | u128::from(words[first / 64]);
                stones[row] |= ((pair >> (first % 64)) as u64 & whole_row) << (32 * colour as u8);
            }
        }
        for row in 1..=height {
            empty[row] = (!(stones[row] | stones[row] >> 32) & whole_row) * (1 << 32 | 1);
        }
        let spread =
            |rows: &[u64], row: usize| rows[row - 1] | rows[row] << 1 | rows[row] >> 1 | rows[row + 1];
        let mut alive = [0; MAX_SIDE + 2];
        (1..=height).for_each(|row| alive[row] = spread(&empty, row) & stones[row]);
        while alive != stones {
            let before = alive;
            (1..=height).for_each(|row| alive[row] |= spread(&before, row) & stones[row]);
            if alive == before {
                return Some(false);
            }
        }
        Some(true)
    }
}
