//! A picture as PNG: its SVG, still or animated.

use resvg::tiny_skia::{IntRect, Pixmap};

use super::animation::{REST_MS, Timing, move_ms};
use super::{Picture, PictureError};
use crate::drawing::RenderError;
use crate::drawing::fonts::Fonts;
use crate::drawing::raster::{SCALE, as_outlines, failure, render};

/// A longer animation plays several moves in a frame.
const MOST_FRAMES: usize = 100;

impl Picture {
    /// The [SVG](Picture::svg) as a PNG file, the same on every machine. The built-in font has no Chinese,
    /// Japanese or Korean, and a paragraph of the caption that needs them is left out.
    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        self.png_with(&Fonts::default())
    }

    /// As [`Picture::png`], with more fonts for the caption.
    pub fn png_with(&self, fonts: &Fonts) -> Result<Vec<u8>, PictureError> {
        let faces = fonts.faces();
        let caption: Vec<String> = self.caption.iter().filter(|text| faces.can_draw(text)).cloned().collect();
        let render =
            |timing, scale| render(&self.draw(&|text| as_outlines(&faces, text), &caption, timing), scale);
        if !self.is_animated || self.line.is_empty() || !self.tiles.is_empty() {
            return Ok(render(Timing::Still, SCALE)?.encode_png().map_err(failure)?);
        }
        // The whole line comes first, since that frame is the one that a viewer without animation shows.
        let (moves, stride) = (self.line.len(), self.line.len().div_ceil(MOST_FRAMES));
        let moments: Vec<usize> = [moves].into_iter().chain((0..moves).step_by(stride)).collect();
        let (mut file, mut shown) = (Vec::new(), render(Timing::After(moves), 1.0)?);
        let mut encoder = png::Encoder::new(&mut file, shown.width(), shown.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_animated(moments.len() as u32, 0).map_err(failure)?;
        let mut writer = encoder.write_header().map_err(failure)?;
        add_frame(&mut writer, &shown, (0, 0), REST_MS).map_err(failure)?;
        for &moment in &moments[1..] {
            let next = render(Timing::After(moment), 1.0)?;
            let changed = difference(&shown, &next);
            let part = next.clone_rect(changed).ok_or_else(|| failure("a frame has no size"))?;
            let corner = (changed.x() as u32, changed.y() as u32);
            add_frame(&mut writer, &part, corner, move_ms(moves) * stride as u32).map_err(failure)?;
            shown = next;
        }
        writer.finish().map_err(failure)?;
        Ok(file)
    }
}

impl From<RenderError> for PictureError {
    fn from(RenderError(cause): RenderError) -> Self {
        Self::Png(cause)
    }
}

/// The box that holds every pixel in which two frames differ, or one pixel if none does.
fn difference(one: &Pixmap, other: &Pixmap) -> IntRect {
    let width = one.width() as usize;
    let rows = one.data().chunks(4 * width).zip(other.data().chunks(4 * width));
    let changed = (0..).zip(rows).filter(|(_, (a, b))| a != b).flat_map(|(y, (a, b))| {
        (0..)
            .zip(a.chunks(4).zip(b.chunks(4)))
            .filter(|(_, (a, b))| a != b)
            .map(move |(x, _)| [x, y, x + 1, y + 1])
    });
    let union = |a: [i32; 4], b: [i32; 4]| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])];
    let [left, top, right, bottom] = changed.reduce(union).unwrap_or([0, 0, 1, 1]);
    IntRect::from_ltrb(left, top, right, bottom).expect("it holds a pixel")
}

/// The pixels are opaque, so premultiplied ones are plain.
fn add_frame(
    writer: &mut png::Writer<&mut Vec<u8>>,
    pixels: &Pixmap,
    (x, y): (u32, u32),
    milliseconds: u32,
) -> Result<(), png::EncodingError> {
    writer.reset_frame_position()?;
    writer.set_frame_dimension(pixels.width(), pixels.height())?;
    writer.set_frame_position(x, y)?;
    writer.set_frame_delay(u16::try_from(milliseconds).unwrap_or(u16::MAX), 1000)?;
    writer.write_image_data(pixels.data())
}
