//! The shapes and the lettering that SVG pictures are made of.

use std::fmt::{Arguments, Write};

use crate::text::wrap;

pub(crate) const PADDING: f32 = 14.0;
/// The least width, which leaves room for the caption.
pub(crate) const NARROWEST: f32 = 440.0;
/// The mean width of a letter in the widest font that is likely, as a share of its size.
pub(crate) const LETTER_WIDTH: f32 = 0.53;

/// A place in pixels from the top left.
pub(crate) type Xy = (f32, f32);

/// One line of text. `at` is on its baseline.
pub(crate) struct Text<'a> {
    pub(crate) words: &'a str,
    pub(crate) at: Xy,
    pub(crate) size: f32,
    pub(crate) fill: &'static str,
    pub(crate) is_bold: bool,
    pub(crate) is_centred: bool,
}

/// Writes text as an SVG element.
pub(crate) type Lettering<'a> = &'a dyn Fn(&Text<'_>) -> String;

pub(crate) struct Canvas<'a> {
    pub(crate) body: String,
    pub(crate) lettering: Lettering<'a>,
}

impl Canvas<'_> {
    pub(crate) fn add(&mut self, element: Arguments<'_>) {
        writeln!(self.body, "{element}").expect("a string takes any text");
    }

    pub(crate) fn text(&mut self, text: &Text<'_>) {
        let element = (self.lettering)(text);
        self.add(format_args!("{element}"));
    }

    pub(crate) fn rect(&mut self, (x, y): Xy, (width, height): Xy, paint: &str) {
        self.add(format_args!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {paint}/>"#));
    }

    pub(crate) fn square(&mut self, (x, y): Xy, side: f32, paint: &str) {
        self.rect((x - side / 2.0, y - side / 2.0), (side, side), paint);
    }

    pub(crate) fn circle(&mut self, (x, y): Xy, radius: f32, paint: &str) {
        self.add(format_args!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#));
    }

    pub(crate) fn segments(&mut self, segments: impl IntoIterator<Item = (Xy, Xy)>, paint: &str) {
        let path: String =
            segments.into_iter().map(|((x, y), (to_x, to_y))| format!("M{x} {y}L{to_x} {to_y}")).collect();
        if !path.is_empty() {
            self.add(format_args!(r#"<path d="{path}" fill="none" {paint}/>"#));
        }
    }

    /// A closed shape whose `corners` are given from `centre`.
    pub(crate) fn polygon(&mut self, centre: Xy, corners: &[Xy], paint: &str) {
        let corners: Vec<String> =
            corners.iter().map(|(x, y)| format!("{},{}", centre.0 + x, centre.1 + y)).collect();
        self.add(format_args!(r#"<polygon points="{}" {paint}/>"#, corners.join(" ")));
    }

    /// Sets footnotes and a caption below `y`, and returns where they end.
    pub(crate) fn paragraphs(
        &mut self,
        footnotes: &[String],
        caption: &[String],
        width: f32,
        mut y: f32,
    ) -> f32 {
        let left = PADDING + 2.0;
        let notes = footnotes.iter().map(|note| (note, 13.0, "#555", false));
        let paragraphs = caption.iter().enumerate().map(|(index, paragraph)| match index {
            0 => (paragraph, 15.0, "#111", true),
            _ => (paragraph, 13.0, "#333", false),
        });
        for (paragraph, size, fill, is_bold) in notes.chain(paragraphs) {
            let letter = size * LETTER_WIDTH * if is_bold { 1.12 } else { 1.0 };
            for words in &wrap(paragraph, ((width - 2.0 * left) / letter) as usize) {
                y += size * 1.35;
                self.text(&Text { words, at: (left, y), size, fill, is_bold, is_centred: false });
            }
            y += 3.0;
        }
        y + PADDING - 6.0
    }
}

/// Elements of SVG, and the room that they take.
pub(crate) struct Drawing {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) body: String,
}

impl Drawing {
    pub(crate) fn document(self, title: &str, definitions: &str) -> String {
        let Self { width, height, body } = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" role=\"img\" font-family=\"Helvetica, Arial, sans-serif\">\n\
             <title>{}</title>\n{definitions}\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{body}</svg>\n",
            escaped(title),
        )
    }
}

/// Text that stays text, in the viewer's own font.
pub(crate) fn as_text(text: &Text<'_>) -> String {
    let Text { words, at: (x, y), size, fill, .. } = text;
    let weight = if text.is_bold { r#" font-weight="bold""# } else { "" };
    let anchor = if text.is_centred { r#" text-anchor="middle""# } else { "" };
    format!(
        r#"<text x="{x}" y="{y:.1}" font-size="{size}" fill="{fill}"{weight}{anchor}>{}</text>"#,
        escaped(words)
    )
}

pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
