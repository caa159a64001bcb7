//! The numbers that stand for colours, roles and verdicts. They are plain integers, since a Rust enum may not hold a
//! bad value even for long enough to refuse it. C can't tell such integers apart, so the kinds that a call takes share no
//! number.

use stepladder_ladder::{Budget, Colour, KoRule, Point, Role, Verdict};

use crate::questions::PLANES;
use crate::status::{Checked, STEPLADDER_ERROR_KIND, STEPLADDER_ERROR_VALUE, stepladder_status};

/// STEPLADDER_BLACK or STEPLADDER_WHITE. As input, -1 is white too.
pub type stepladder_colour = i32;
/// In an array of stones: no stone.
pub const STEPLADDER_EMPTY: stepladder_colour = 0;
/// Black.
pub const STEPLADDER_BLACK: stepladder_colour = 1;
/// White.
pub const STEPLADDER_WHITE: stepladder_colour = 2;

/// STEPLADDER_ATTACKER or STEPLADDER_DEFENDER.
pub type stepladder_role = i32;
/// The player who tries to capture the chain.
pub const STEPLADDER_ATTACKER: stepladder_role = 101;
/// The chain's owner.
pub const STEPLADDER_DEFENDER: stepladder_role = 102;

/// STEPLADDER_CAPTURED, STEPLADDER_ESCAPES, STEPLADDER_ENDLESS or STEPLADDER_UNKNOWN. It is never 0.
pub type stepladder_verdict = i32;
/// The attacker captures the chain.
pub const STEPLADDER_CAPTURED: stepladder_verdict = 1;
/// No capture of the kind that was asked about works. The chain need not be alive.
pub const STEPLADDER_ESCAPES: stepladder_verdict = 2;
/// Neither side can leave a cycle, such as a ko, without losing.
pub const STEPLADDER_ENDLESS: stepladder_verdict = 3;
/// The limit on nodes was reached first.
pub const STEPLADDER_UNKNOWN: stepladder_verdict = 4;

/// STEPLADDER_KO_SIMPLE or STEPLADDER_KO_NONE.
pub type stepladder_ko_rule = i32;
/// In a ladder, a ko may not be retaken at once, and nobody plays ko threats.
pub const STEPLADDER_KO_SIMPLE: stepladder_ko_rule = 201;
/// A ko may be retaken at once, so a chain that lives by one is not captured. Planes are read so.
pub const STEPLADDER_KO_NONE: stepladder_ko_rule = 202;

/// A point of the board.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct stepladder_point {
    /// The column, from 0 at the left.
    pub x: i32,
    /// The row, from 0 at the top.
    pub y: i32,
}

#[inline(always)]
pub(crate) fn point_of(point: Point) -> stepladder_point {
    stepladder_point { x: point.col, y: point.row }
}

#[inline(always)]
pub(crate) fn colour(number: stepladder_colour) -> Checked<Colour> {
    match number {
        STEPLADDER_BLACK => Ok(Colour::Black),
        STEPLADDER_WHITE | -1 => Ok(Colour::White),
        _ => Err(refusal(number)),
    }
}

#[inline(always)]
pub(crate) fn colour_number(colour: Colour) -> stepladder_colour {
    if colour == Colour::Black { STEPLADDER_BLACK } else { STEPLADDER_WHITE }
}

#[inline(always)]
pub(crate) fn role(number: stepladder_role) -> Checked<Role> {
    match number {
        STEPLADDER_ATTACKER => Ok(Role::Attacker),
        STEPLADDER_DEFENDER => Ok(Role::Defender),
        _ => Err(refusal(number)),
    }
}

#[inline(always)]
pub(crate) fn role_number(role: Role) -> stepladder_role {
    if role == Role::Attacker { STEPLADDER_ATTACKER } else { STEPLADDER_DEFENDER }
}

#[inline(always)]
pub(crate) fn verdict_number(verdict: Verdict) -> stepladder_verdict {
    match verdict {
        Verdict::Captured => STEPLADDER_CAPTURED,
        Verdict::Escapes => STEPLADDER_ESCAPES,
        Verdict::Endless => STEPLADDER_ENDLESS,
        Verdict::Unknown => STEPLADDER_UNKNOWN,
    }
}

pub(crate) fn ko_rule(number: stepladder_ko_rule) -> Checked<KoRule> {
    match number {
        STEPLADDER_KO_SIMPLE => Ok(KoRule::Simple),
        STEPLADDER_KO_NONE => Ok(KoRule::None),
        _ => Err(refusal(number)),
    }
}

/// The budget for a limit on nodes, in which 0 means the default.
pub(crate) fn budget(max_nodes: u64) -> Budget {
    if max_nodes == 0 { Budget::default() } else { Budget::nodes(max_nodes) }
}

/// The error for a number that is not of the kind that is needed.
#[cold]
pub(crate) fn refusal(number: i32) -> stepladder_status {
    let other_bits = PLANES.iter().fold(number as u32, |bits, (plane, _)| bits & !plane);
    match number {
        STEPLADDER_BLACK | STEPLADDER_WHITE => STEPLADDER_ERROR_KIND,
        STEPLADDER_ATTACKER | STEPLADDER_DEFENDER => STEPLADDER_ERROR_KIND,
        STEPLADDER_KO_SIMPLE | STEPLADDER_KO_NONE => STEPLADDER_ERROR_KIND,
        1.. if other_bits == 0 => STEPLADDER_ERROR_KIND,
        _ => STEPLADDER_ERROR_VALUE,
    }
}
