//! Several small pictures on one sheet.

use super::{Crop, Picture};
use crate::drawing::canvas::{Canvas, Drawing, Lettering, PADDING, Text};

/// Each tile is drawn at this share of a picture's size, with this much room for its label.
const SCALE: f32 = 0.6;
const LABEL: f32 = 24.0;

impl Picture {
    /// The tiles in rows, over the caption. Without a crop of the sheet's own, each shows its area and added stones.
    pub(super) fn sheet(&self, lettering: Lettering, caption: &[String]) -> Drawing {
        let styled = |tile: &Self| {
            let crop = if self.crop == Crop::Whole { Crop::Margin(1) } else { self.crop };
            let target = if tile.area.is_empty() { tile.target.clone() } else { Vec::new() };
            Self { style: self.style, crop, target, ..tile.clone() }
        };
        let tiles: Vec<Self> = self.tiles.iter().map(styled).collect();
        let drawn: Vec<Drawing> = tiles.iter().map(|tile| tile.tile(lettering)).collect();
        let most = |of: fn(&Drawing) -> f32| SCALE * drawn.iter().map(of).fold(0.0, f32::max);
        let (across, down) = (most(|tile| tile.width) + PADDING, most(|tile| tile.height) + LABEL);
        let columns = ((drawn.len() as f32 * down / across).sqrt().ceil() as usize).clamp(1, drawn.len());
        let mut canvas = Canvas { body: String::new(), lettering };
        for (index, (drawing, tile)) in drawn.iter().zip(&tiles).enumerate() {
            let (x, y) =
                (PADDING + (index % columns) as f32 * across, LABEL + (index / columns) as f32 * down);
            let (words, at) = (tile.caption.first().map_or("", String::as_str), (x + 2.0, y - 5.0));
            canvas.text(&Text { words, at, size: 14.0, fill: "#111", is_bold: true, is_centred: false });
            canvas.add(format_args!(
                r#"<g transform="translate({x} {y}) scale({SCALE})">{}</g>"#,
                drawing.body
            ));
        }
        let (width, height) =
            (PADDING + columns as f32 * across, drawn.len().div_ceil(columns) as f32 * down);
        tiles[0].under(Drawing { width: width.ceil(), height, body: canvas.body }, lettering, caption)
    }
}
