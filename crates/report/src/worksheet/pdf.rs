//! Text and drawings on the pages of a PDF, in points from the top left.
//!
//! Letters are embedded as Type 3 fonts, made of the outlines that a PNG uses. So any font of the machine will do,
//! only the letters used are carried, and the text can still be searched and copied.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use resvg::tiny_skia::{Path, PathSegment, Point, Transform};
use resvg::usvg::{Group, LineCap, Node, Paint, Tree};

use crate::drawing::fonts::{EM, Faces};

/// A Type 3 font has one byte for a letter.
const LETTERS_A_FONT: usize = 256;

/// A size, and whether it is bold.
#[derive(Clone, Copy)]
pub(super) struct Type(pub(super) f32, pub(super) bool);

pub(super) struct Document<'a> {
    faces: &'a Faces<'a>,
    size: (f32, f32),
    pages: Vec<Content>,
    /// Each character so far, and whether it is bold.
    letters: Vec<(char, bool)>,
}

impl<'a> Document<'a> {
    pub(super) fn new(faces: &'a Faces<'a>, size: (f32, f32)) -> Self {
        Self { faces, size, pages: Vec::new(), letters: Vec::new() }
    }

    /// Begins the page that is drawn on from now.
    pub(super) fn add_page(&mut self) {
        self.pages.push(Content::new());
    }

    fn page(&mut self) -> &mut Content {
        self.pages.last_mut().expect("a page is added first")
    }

    pub(super) fn width(&self, symbol: char, Type(size, is_bold): Type) -> f32 {
        self.faces.glyph(symbol, is_bold).map_or(0.0, |glyph| glyph.advance * size / EM)
    }

    /// One line of text, which begins at `x` on the baseline `y`.
    pub(super) fn text(&mut self, words: &str, (x, y): (f32, f32), Type(size, is_bold): Type) {
        let mut code = |symbol| {
            let known = self.letters.iter().position(|&letter| letter == (symbol, is_bold));
            known.unwrap_or_else(|| {
                self.letters.push((symbol, is_bold));
                self.letters.len() - 1
            })
        };
        let codes: Vec<usize> = words.chars().map(&mut code).collect();
        let y = self.size.1 - y;
        let page = self.page().begin_text().next_line(x, y);
        for run in codes.chunk_by(|one, other| one / LETTERS_A_FONT == other / LETTERS_A_FONT) {
            let bytes: Vec<u8> = run.iter().map(|code| (code % LETTERS_A_FONT) as u8).collect();
            page.set_font(Name(font_name(run[0] / LETTERS_A_FONT).as_bytes()), size).show(Str(&bytes));
        }
        page.end_text();
    }

    /// A thin level line.
    pub(super) fn rule(&mut self, (x, y): (f32, f32), length: f32) {
        let y = self.size.1 - y;
        self.page().set_line_width(0.5).move_to(x, y).line_to(x + length, y).stroke();
    }

    /// A drawing in plain greys, with its top left at `x` and `y`.
    pub(super) fn drawing(&mut self, tree: &Tree, (x, y): (f32, f32), scale: f32) {
        let place = Transform::from_row(scale, 0.0, 0.0, -scale, x, self.size.1 - y);
        paint(self.page(), tree.root(), place);
    }

    pub(super) fn finish(self, title: &str) -> Vec<u8> {
        let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
        let [catalog, tree, info] = [(); 3].map(|()| next.bump());
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info).title(TextStr(title)).creator(TextStr("stepladder"));
        let fonts =
            self.letters.chunks(LETTERS_A_FONT).map(|letters| font(&mut pdf, &mut next, self.faces, letters));
        let fonts: Vec<Ref> = fonts.collect();
        let mut pages = Vec::new();
        for content in self.pages {
            let (id, contents) = (next.bump(), stream(&mut pdf, &mut next, content));
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, self.size.0, self.size.1)).contents(contents);
            let mut resources = page.resources();
            let mut named = resources.fonts();
            for (index, font) in fonts.iter().enumerate() {
                named.pair(Name(font_name(index).as_bytes()), font);
            }
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }
}

fn font_name(index: usize) -> String {
    format!("F{index}")
}

fn stream(pdf: &mut Pdf, next: &mut Ref, content: Content) -> Ref {
    let id = next.bump();
    pdf.stream(id, &compress_to_vec_zlib(&content.finish(), 6)).filter(Filter::FlateDecode);
    id
}

fn font(pdf: &mut Pdf, next: &mut Ref, faces: &Faces<'_>, letters: &[(char, bool)]) -> Ref {
    let system = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"UCS"), supplement: 0 };
    let mut unicode = UnicodeCmap::<u8>::new(Name(b"Letters"), system);
    let (mut widths, mut shapes) = (Vec::new(), Vec::new());
    for (code, &(symbol, is_bold)) in letters.iter().enumerate() {
        let (glyph, mut shape) = (faces.glyph(symbol, is_bold), Content::new());
        let advance = glyph.as_ref().map_or(0.0, |glyph| glyph.advance);
        match glyph.and_then(|glyph| glyph.outline) {
            Some(outline) => {
                let within = outline.bounds();
                shape.start_shape_glyph(
                    advance,
                    within.left(),
                    within.top(),
                    within.right(),
                    within.bottom(),
                );
                trace(&mut shape, &outline).fill_nonzero()
            }
            None => shape.start_shape_glyph(advance, 0.0, 0.0, 0.0, 0.0),
        };
        unicode.pair(code as u8, symbol);
        widths.push(advance);
        shapes.push((format!("g{code}"), stream(pdf, next, shape)));
    }
    let [id, map] = [(); 2].map(|()| next.bump());
    pdf.cmap(map, &unicode.finish());
    let mut font = pdf.type3_font(id);
    font.bbox(Rect::new(-EM, -EM / 2.0, 2.0 * EM, 1.5 * EM)).matrix([1.0 / EM, 0.0, 0.0, 1.0 / EM, 0.0, 0.0]);
    font.first_char(0).last_char((letters.len() - 1) as u8).widths(widths).to_unicode(map);
    font.char_procs().pairs(shapes.iter().map(|(name, shape)| (Name(name.as_bytes()), *shape)));
    font.encoding_custom().differences().consecutive(0, shapes.iter().map(|(name, _)| Name(name.as_bytes())));
    font.finish();
    id
}

fn paint(page: &mut Content, group: &Group, place: Transform) {
    let grey =
        |paint: &Paint| if let Paint::Color(colour) = paint { f32::from(colour.green) / 255.0 } else { 0.0 };
    for node in group.children() {
        match node {
            Node::Group(inner) => paint(page, inner, place),
            Node::Path(path) => {
                let Transform { sx, ky, kx, sy, tx, ty } = place.pre_concat(path.abs_transform());
                page.save_state().transform([sx, ky, kx, sy, tx, ty]);
                if let Some(fill) = path.fill() {
                    trace(page.set_fill_gray(grey(fill.paint())), path.data()).fill_nonzero();
                }
                if let Some(stroke) = path.stroke() {
                    page.set_stroke_gray(grey(stroke.paint())).set_line_width(stroke.width().get());
                    page.set_line_join(LineJoinStyle::RoundJoin).set_line_cap(match stroke.linecap() {
                        LineCap::Butt => LineCapStyle::ButtCap,
                        LineCap::Round => LineCapStyle::RoundCap,
                        LineCap::Square => LineCapStyle::ProjectingSquareCap,
                    });
                    trace(page, path.data()).stroke();
                }
                page.restore_state();
            }
            _ => {}
        }
    }
}

fn trace<'a>(content: &'a mut Content, path: &Path) -> &'a mut Content {
    // Finer than this is lost on any printer, and only makes the file larger.
    let round = |at: f32| (at * 20.0).round() / 20.0;
    let mut last = Point::zero();
    for segment in path.segments() {
        // PDF has only cubic curves.
        let toward =
            |end: Point, by: Point| Point::from_xy((end.x + 2.0 * by.x) / 3.0, (end.y + 2.0 * by.y) / 3.0);
        let (operator, points) = match segment {
            PathSegment::MoveTo(to) => ("m", vec![to]),
            PathSegment::LineTo(to) => ("l", vec![to]),
            PathSegment::QuadTo(by, to) => ("c", vec![toward(last, by), toward(to, by), to]),
            PathSegment::CubicTo(first, second, to) => ("c", vec![first, second, to]),
            PathSegment::Close => ("h", Vec::new()),
        };
        content.op(operator).operands(points.iter().flat_map(|point| [round(point.x), round(point.y)]));
        last = points.last().copied().unwrap_or(last);
    }
    content
}
