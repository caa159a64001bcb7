//! The worked examples of the post that gives the method of couples, and its slips in them.

use stepladder_stairs::Position;

use super::section::{Figure, Section};

struct Example {
    steps: &'static [u64],
    /// How the post's own working compares with the method carried out faithfully.
    remarks: [&'static str; 2],
}

const EXAMPLES: [Example; 3] = [
    Example {
        steps: &[2, 6, 8, 9, 16, 21],
        remarks: [
            "The post extracts the couple and reaches game B, on 2, 6, 14 and 19. There it slips: it plays 19->18, \
             where the winning move is 19->10.",
            "So the post ends with 21->20, and the method without that slip ends with 21->12. Both lose, because the \
             method itself fails on the way back to game A.",
        ],
    },
    Example {
        steps: &[2, 6, 14, 34, 56, 98, 100, 122, 156, 197],
        remarks: [
            "The post makes no slip here: its games A to H and their moves are the ones that you have just seen. It \
             stops at H, which it solves by eye.",
            "Its move, 197->104, loses all the same. The fault is in the method, whose move is right as far back as \
             game F and wrong from game E on.",
        ],
    },
    Example {
        steps: &[5, 25, 33, 43, 61, 63, 96, 101],
        remarks: [
            "The post slips in its first halving, where it takes 5 to 1 instead of 2. So its games B and C start with \
             1 instead of 2, and its game D with 0 instead of 1.",
            "The slip is gone by game E, and with it or without it the method plays 43->40. That loses, so the fault \
             is in the method.",
        ],
    },
];

/// The position of an example, counted from 1.
pub(super) fn example(number: usize) -> Option<Position> {
    Position::new(EXAMPLES.get(number.checked_sub(1)?)?.steps.iter().copied()).ok()
}

/// What the post makes of this position, if it is one of its examples. `figure` shows the winning moves.
pub(super) fn section(position: &Position, figure: Figure) -> Option<Section> {
    let example = EXAMPLES.iter().find(|example| example.steps == position.steps())?;
    let mut section = Section::new("post", "Where the post goes wrong", figure);
    example.remarks.into_iter().for_each(|remark| section.say(remark));
    Some(section)
}
