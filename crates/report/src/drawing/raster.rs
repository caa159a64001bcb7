//! SVG as pixels, with the letters drawn as outlines so that no font has to be installed.

use resvg::tiny_skia::{PathSegment, Pixmap, Transform};
use resvg::usvg::{Options, Tree};

use super::RenderError;
use super::canvas::Text;
use super::fonts::{EM, Faces};

/// Twice the SVG's size is sharp in print and on dense screens.
pub(crate) const SCALE: f32 = 2.0;
const MOST_PIXELS_A_SIDE: f32 = 3000.0;

pub(crate) fn failure(cause: impl ToString) -> RenderError {
    RenderError(cause.to_string())
}

pub(crate) fn render(svg: &str, scale: f32) -> Result<Pixmap, RenderError> {
    let tree = Tree::from_str(svg, &Options::default()).map_err(failure)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = scale.min(MOST_PIXELS_A_SIDE / width.max(height));
    let mut pixels = Pixmap::new((width * scale) as u32, (height * scale) as u32)
        .ok_or_else(|| failure("it has no size"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    Ok(pixels)
}

pub(crate) fn as_outlines(faces: &Faces<'_>, text: &Text<'_>) -> String {
    let (mut path, mut advance) = (String::new(), 0.0);
    for glyph in text.words.chars().filter_map(|symbol| faces.glyph(symbol, text.is_bold)) {
        for segment in glyph.outline.iter().flat_map(|outline| outline.segments()) {
            let (command, points) = match segment {
                PathSegment::MoveTo(to) => ('M', vec![to]),
                PathSegment::LineTo(to) => ('L', vec![to]),
                PathSegment::QuadTo(by, to) => ('Q', vec![by, to]),
                PathSegment::CubicTo(first, second, to) => ('C', vec![first, second, to]),
                PathSegment::Close => ('Z', Vec::new()),
            };
            path.push(command);
            path.extend(points.iter().map(|point| format!("{:.0} {:.0} ", advance + point.x, point.y)));
        }
        advance += glyph.advance;
    }
    let scale = text.size / EM;
    let (x, y) = (text.at.0 - if text.is_centred { advance * scale / 2.0 } else { 0.0 }, text.at.1);
    format!(r#"<path transform="matrix({scale} 0 0 -{scale} {x} {y})" fill="{}" d="{path}"/>"#, text.fill)
}
