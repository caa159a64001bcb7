//! The letters of PNG and PDF, as outlines: from the built-in font, or else from one that the caller supplies.

use resvg::tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder, Tag};

/// The units in which a glyph is measured, to the size of its text.
pub(crate) const EM: f32 = 1000.0;

/// The built-in font, which has Latin, Greek and Cyrillic, and any others that were added for what it lacks.
#[derive(Clone, Debug, Default)]
pub struct Fonts {
    /// Each font file, and the index of the face in it.
    added: Vec<(Vec<u8>, u32)>,
}

impl Fonts {
    /// Adds face `index` of a TrueType or OpenType file. One that can't be read supplies nothing.
    pub fn add(&mut self, file: Vec<u8>, index: u32) {
        self.added.push((file, index));
    }

    /// The characters of `text` that can't be drawn yet, each once.
    pub fn lacking(&self, text: &str) -> Vec<char> {
        let (faces, mut symbols) = (self.faces(), text.chars().collect::<Vec<_>>());
        symbols.sort_unstable();
        symbols.dedup();
        symbols.retain(|&symbol| faces.glyph(symbol, false).is_none());
        symbols
    }

    /// How many of `symbols` a font would supply, if it were [added](Self::add).
    pub fn supply(file: &[u8], index: u32, symbols: &[char]) -> usize {
        let count = |face| symbols.iter().filter_map(|&symbol| Glyph::of(&face, symbol)).count();
        Face::parse(file, index).map_or(0, count)
    }

    pub(crate) fn faces(&self) -> Faces<'_> {
        let built_in =
            [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()].map(|file| (file, 0));
        let files = built_in.into_iter().chain(self.added.iter().map(|(file, index)| (&file[..], *index)));
        let mut faces: Vec<Face<'_>> =
            files.filter_map(|(file, index)| Face::parse(file, index).ok()).collect();
        for face in &mut faces {
            // A variable font may be at its thinnest until it is asked for another weight.
            face.set_variation(Tag::from_bytes(b"wght"), 400.0);
        }
        Faces(faces)
    }
}

/// The regular face, the bold one, and then the others.
pub(crate) struct Faces<'a>(Vec<Face<'a>>);

impl Faces<'_> {
    pub(crate) fn glyph(&self, symbol: char, is_bold: bool) -> Option<Glyph> {
        let mut faces = [&self.0[usize::from(is_bold)]].into_iter().chain(&self.0);
        faces.find_map(|face| Glyph::of(face, symbol))
    }

    pub(crate) fn can_draw(&self, text: &str) -> bool {
        text.chars().all(|symbol| self.glyph(symbol, false).is_some())
    }
}

/// A letter in [`EM`] units, with y upwards from the baseline.
pub(crate) struct Glyph {
    /// A space has none.
    pub(crate) outline: Option<Path>,
    pub(crate) advance: f32,
}

impl Glyph {
    fn of(face: &Face<'_>, symbol: char) -> Option<Self> {
        let (id, scale, mut pen) =
            (face.glyph_index(symbol)?, EM / f32::from(face.units_per_em()), GlyphTracer::default());
        face.outline_glyph(id, &mut pen);
        let outline = pen.0.finish().and_then(|path| path.transform(Transform::from_scale(scale, scale)));
        let advance = f32::from(face.glyph_hor_advance(id)?) * scale;
        // A font of bitmaps has the letter, but no outline of it.
        (outline.is_some() || symbol.is_whitespace() || advance == 0.0).then_some(Self { outline, advance })
    }
}

#[derive(Default)]
struct GlyphTracer(PathBuilder);

impl OutlineBuilder for GlyphTracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
