//! Two lines from one position, to be compared.

use stepladder_ladder::game::Move;

use super::Picture;
use super::variations::Variation;
use crate::drawing::canvas::Drawing;

impl Picture {
    /// Adds the picture of another line from the same position. SVG and PNG show it beside this one, and SGF has its
    /// line as a variation, with its caption as the comment.
    #[must_use]
    pub fn with_alternative(mut self, other: Self) -> Self {
        if !other.line.is_empty() {
            let (moves, comment) =
                (other.line.iter().copied().map(Move::At).collect(), other.caption.join("\n"));
            self.variations
                .insert(0, Variation { after: 0, moves, comment, is_mistake: false, branches: Vec::new() });
        }
        Self { alternative: Some(Box::new(other)), ..self }
    }
}

pub(super) fn side_by_side(left: Drawing, right: Drawing) -> Drawing {
    let body = format!("{}<g transform=\"translate({} 0)\">{}</g>\n", left.body, left.width, right.body);
    Drawing { width: left.width + right.width, height: left.height.max(right.height), body }
}
