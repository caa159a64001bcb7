//! A picture as SVG.

use std::collections::HashSet;

use stepladder_ladder::{Colour, Edges, Point};

use super::alternative::side_by_side;
use super::animation::{Timing, stays};
use super::figure::{BoardFigure, PointLook, Sign};
use super::style::Palette;
use super::view::Axis;
use super::{Crop, Picture, Style, step};
use crate::drawing::canvas::{
    Canvas, Drawing, LETTER_WIDTH, Lettering, NARROWEST, PADDING, Text, Xy, as_text,
};

/// More lines than this could not be read on a page.
const MOST_LINES: i32 = 64;
/// The pixels from one line to the next.
pub(super) const CELL: f32 = 32.0;
/// The room for coordinates and for the lines that run on past an unseen edge.
const BORDER: f32 = 30.0;

impl Picture {
    /// A standalone SVG document, with no scripts and no links. A board of more than 64 lines is cropped.
    pub fn svg(&self) -> String {
        self.draw(&as_text, &self.caption, if self.is_animated { Timing::Looping } else { Timing::Still })
    }

    pub(super) fn draw(&self, lettering: Lettering, caption: &[String], timing: Timing) -> String {
        let mut drawing = if self.tiles.is_empty() {
            self.page(lettering, caption, timing)
        } else {
            self.sheet(lettering, caption)
        };
        if let Some(other) = &self.alternative {
            drawing = side_by_side(drawing, other.page(lettering, &other.caption, timing));
        }
        drawing.document(
            caption.first().map_or("A Go diagram", String::as_str),
            self.style.palette().definitions,
        )
    }

    /// The board, over its key, footnotes and caption.
    fn page(&self, lettering: Lettering, caption: &[String], timing: Timing) -> Drawing {
        let figure = BoardFigure::new(self, MOST_LINES);
        // No part of a formula's board makes sense by itself.
        if !self.lanes.is_empty() && !figure.view.is_whole() && self.crop == Crop::Whole && !self.is_animated
        {
            let (drawing, note) = self.overview(lettering);
            return Self::new(self.board.clone()).under(drawing, lettering, &[caption, &[note]].concat());
        }
        let board = extent(&figure);
        let width = NARROWEST.max(board.0 + 2.0 * PADDING);
        let mut page = SvgPage::new(&figure, lettering, ((width - board.0) / 2.0, PADDING));
        page.ground(board);
        page.board(board, timing);
        page.captioned((width, PADDING + board.1), &figure.footnotes(), caption)
    }

    /// The board alone, with its top left corner at the origin.
    pub(super) fn tile(&self, lettering: Lettering) -> Drawing {
        let figure = BoardFigure::new(self, MOST_LINES);
        let ((width, height), mut page) = (extent(&figure), SvgPage::new(&figure, lettering, (0.0, 0.0)));
        page.ground((width, height));
        page.board((width, height), Timing::Still);
        Drawing { width, height, body: page.canvas.body }
    }

    /// `drawing`, over this picture's key and a caption.
    pub(super) fn under(&self, drawing: Drawing, lettering: Lettering, caption: &[String]) -> Drawing {
        let figure = BoardFigure::new(self, MOST_LINES);
        let mut page = SvgPage::new(&figure, lettering, (0.0, 0.0));
        page.canvas.body = drawing.body;
        page.captioned((drawing.width.max(NARROWEST), drawing.height), &[], caption)
    }

    /// The board alone, to be set on a page, and the note on any moves that it can't show.
    /// Each of `letters` stands on an empty point, and in a box if its flag is set.
    #[cfg(feature = "pdf")]
    pub(crate) fn plate(
        &self,
        faces: &crate::drawing::fonts::Faces<'_>,
        letters: &[(Point, char, bool)],
    ) -> (String, Option<String>) {
        let (figure, palette) = (BoardFigure::new(self, MOST_LINES), self.style.palette());
        let (width, height) = extent(&figure);
        let canvas = Canvas {
            body: String::new(),
            lettering: &|text| crate::drawing::raster::as_outlines(faces, text),
        };
        let mut page = SvgPage { canvas, figure: &figure, palette, corner: (0.0, 0.0) };
        page.board((width, height), Timing::Still);
        for &(point, letter, is_boxed) in letters {
            let Some((x, y)) = page.locate(point) else { continue };
            let (fill, frame) = (palette.ink, if is_boxed { palette.ink } else { "none" });
            page.canvas.square(
                (x, y),
                CELL - 5.0,
                &format!(r#"fill="{}" stroke="{frame}" stroke-width="2.4""#, palette.ground),
            );
            let words = &letter.to_string();
            page.canvas.text(&Text {
                words,
                at: (x, y + 7.5),
                size: 24.0,
                fill,
                is_bold: true,
                is_centred: true,
            });
        }
        let body = page.canvas.body;
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>"#
        );
        (svg, figure.covered_note())
    }
}

fn extent(figure: &BoardFigure) -> Xy {
    let length = |axis: &Axis| axis.lines.len() as f32 * CELL + 2.0 * BORDER - 8.0;
    (length(&figure.view.cols), length(&figure.view.rows))
}

struct SvgPage<'a> {
    canvas: Canvas<'a>,
    figure: &'a BoardFigure<'a>,
    palette: &'static Palette,
    /// The top left of the wood.
    corner: Xy,
}

impl<'a> SvgPage<'a> {
    fn new(figure: &'a BoardFigure<'a>, lettering: Lettering<'a>, corner: Xy) -> Self {
        let canvas = Canvas { body: String::new(), lettering };
        Self { canvas, figure, palette: figure.picture.style.palette(), corner }
    }

    /// Finishes the page with a caption under the space that is drawn.
    fn captioned(mut self, (width, top): Xy, footnotes: &[String], caption: &[String]) -> Drawing {
        // The caption grows with a large board, which will be scaled down to be seen.
        let zoom = (width / 720.0).max(1.0);
        self.canvas.add(format_args!(r#"<g transform="translate(0 {top}) scale({zoom})">"#));
        let height = (top + zoom * self.caption(footnotes, caption, width / zoom)).ceil();
        Drawing { width, height, body: self.canvas.body + "</g>\n" }
    }

    fn ground(&mut self, size: Xy) {
        self.canvas.rect(self.corner, size, &format!(r#"rx="6" fill="{}""#, self.palette.ground));
    }

    fn has_squares(&self) -> bool {
        self.figure.picture.style == Style::Squares
    }

    /// The centre of the point in this place among the columns and rows drawn.
    fn centre(&self, (col, row): (usize, usize)) -> Xy {
        let offset = |place: usize| BORDER + CELL / 2.0 + place as f32 * CELL + 4.0;
        (self.corner.0 + offset(col), self.corner.1 + offset(row))
    }

    fn locate(&self, point: Point) -> Option<Xy> {
        self.figure.view.locate(point).map(|place| self.centre(place))
    }

    fn board(&mut self, size: Xy, timing: Timing) {
        let figure = self.figure;
        let spots: Vec<(Xy, PointLook)> = figure
            .view
            .points()
            .filter_map(|point| Some((self.locate(point)?, figure.spot(point))))
            .collect();
        for &(at, _) in spots.iter().filter(|(_, spot)| spot.is_area) {
            self.canvas.square(at, CELL, self.palette.area);
        }
        if self.has_squares() {
            self.cells();
        } else {
            self.grid();
            self.star_points();
        }
        self.cuts(size);
        self.coordinates();
        self.path();
        for label in &figure.picture.labels {
            let Some(at) = self.locate(label.point) else { continue };
            label.draw(&mut self.canvas, at, 20.0, figure.picture.style);
        }
        if timing == Timing::Still {
            return spots.into_iter().for_each(|(at, spot)| self.spot(at, spot));
        }
        for stay in stays(figure) {
            let (Some(at), Some([open, close])) =
                (self.locate(stay.point), stay.tags(timing, figure.picture))
            else {
                continue;
            };
            self.canvas.body += &open;
            self.spot(at, stay.spot);
            self.canvas.body += &close;
        }
    }

    /// The lines between the points, for squares. They run on a little wherever the board does.
    fn cells(&mut self) {
        let (view, origin) = (&self.figure.view, self.centre((0, 0)));
        let (mut inner, mut edges) = (Vec::new(), Vec::new());
        for (along, across, is_row) in [(&view.cols, &view.rows, true), (&view.rows, &view.cols, false)] {
            let xy = |along: f32, across: f32| {
                let (x, y) = if is_row { (along, across) } else { (across, along) };
                (origin.0 + (x - 0.5) * CELL, origin.1 + (y - 0.5) * CELL)
            };
            let [before, after] = along.is_edge.map(|is_edge| if is_edge { 0.0 } else { 0.2 });
            for place in 0..=across.lines.len() {
                let is_edge =
                    across.is_edge[0] && place == 0 || across.is_edge[1] && place == across.lines.len();
                let line = (xy(-before, place as f32), xy(along.lines.len() as f32 + after, place as f32));
                if is_edge { edges.push(line) } else { inner.push(line) }
            }
        }
        self.lines(inner, edges);
    }

    fn grid(&mut self) {
        let (view, origin) = (&self.figure.view, self.centre((0, 0)));
        let (mut inner, mut edges) = (Vec::new(), Vec::new());
        for (along, across, is_row) in [(&view.cols, &view.rows, true), (&view.rows, &view.cols, false)] {
            let xy = |along: f32, across: f32| {
                let (x, y) = if is_row { (along, across) } else { (across, along) };
                (origin.0 + x * CELL, origin.1 + y * CELL)
            };
            let is_edge = |axis: &Axis, place: usize, end: usize| {
                axis.is_edge[end] && place == end * (axis.lines.len() - 1)
            };
            for stretch in along.stretches() {
                // A line runs on past its last point wherever the board does.
                let overrun = |place, end| if is_edge(along, place, end) { 0.0 } else { 0.625 };
                let from = *stretch.start() as f32 - overrun(*stretch.start(), 0);
                let to = *stretch.end() as f32 + overrun(*stretch.end(), 1);
                for place in across.stretches().into_iter().flatten() {
                    let kind = if is_edge(across, place, 0) || is_edge(across, place, 1) {
                        &mut edges
                    } else {
                        &mut inner
                    };
                    kind.push((xy(from, place as f32), xy(to, place as f32)));
                }
            }
        }
        self.lines(inner, edges);
    }

    fn lines(&mut self, inner: Vec<(Xy, Xy)>, edges: Vec<(Xy, Xy)>) {
        let Palette { ink, faint_ink, .. } = self.palette;
        self.canvas.segments(inner, &format!(r#"stroke="{faint_ink}""#));
        self.canvas.segments(edges, &format!(r#"stroke="{ink}" stroke-width="2.4" stroke-linecap="square""#));
    }

    fn star_points(&mut self) {
        let board = &self.figure.picture.board;
        let (lines, all): (&[i32], bool) = match (board.width(), board.height(), board.edges()) {
            (19, 19, Edges::SHOWN) => (&[3, 9, 15], true),
            (13, 13, Edges::SHOWN) => (&[3, 6, 9], false),
            (9, 9, Edges::SHOWN) => (&[2, 4, 6], false),
            _ => return,
        };
        for index in (0..9).filter(|index| all || index % 2 == 0) {
            if let Some(at) = self.locate(Point::new(lines[index % 3], lines[index / 3])) {
                self.canvas.circle(at, 3.2, &format!(r#"fill="{}""#, self.palette.ink));
            }
        }
    }

    /// A white band wherever lines are left out.
    fn cuts(&mut self, (width, height): Xy) {
        let (view, band) = (&self.figure.view, 14.0);
        if let Some(place) = view.cols.lines.iter().position(Option::is_none) {
            let x = self.centre((place, 0)).0 - band / 2.0;
            self.canvas.rect((x, self.corner.1), (band, height), r##"fill="#fff""##);
        }
        if let Some(place) = view.rows.lines.iter().position(Option::is_none) {
            let y = self.centre((0, place)).1 - band / 2.0;
            self.canvas.rect((self.corner.0, y), (width, band), r##"fill="#fff""##);
        }
    }

    fn coordinates(&mut self) {
        let figure = self.figure;
        let widest = figure.view.cols.lines.iter().flatten().map(|col| col.to_string().len()).max();
        let every = if widest > Some(3) { 2 } else { 1 };
        let mut labels = Vec::new();
        for (place, col) in figure.view.cols.lines.iter().enumerate() {
            let at = (self.centre((place, 0)).0, self.corner.1 + 20.0);
            labels.extend(col.and_then(|col| figure.column_label(col, every)).map(|label| (label, at)));
        }
        for (place, row) in figure.view.rows.lines.iter().enumerate() {
            let at = (self.corner.0 + 16.0, self.centre((0, place)).1 + 4.0);
            labels.extend(row.and_then(|row| figure.row_label(row)).map(|label| (label, at)));
        }
        for (words, at) in &labels {
            let size = if words.len() > 3 { 10.0 } else { self.palette.coordinate_size };
            self.canvas.text(&Text {
                words,
                at: *at,
                size,
                fill: self.palette.faint_ink,
                is_bold: false,
                is_centred: true,
            });
        }
    }

    /// Joins each point of the path to the stones that it extends.
    fn path(&mut self) {
        let picture = self.figure.picture;
        let defender = picture.target.first().and_then(|&stone| picture.board.get(stone));
        let (mut passed, mut links) = (HashSet::new(), Vec::new());
        for &point in &picture.path {
            let Some(at) = self.locate(point).filter(|_| passed.insert(point)) else { continue };
            let is_joined = |next: &Point| passed.contains(next) || picture.board.get(*next) == defender;
            let joined =
                point.neighbours().into_iter().filter(is_joined).filter_map(|next| self.locate(next));
            links.extend(joined.chain([at]).map(|from| (from, at)));
        }
        links.extend(picture.lane_steps().filter_map(|[from, to]| self.locate(from).zip(self.locate(to))));
        self.canvas.segments(links, self.palette.path);
    }

    fn spot(&mut self, at: Xy, spot: PointLook) {
        let is_black = spot.stone == Some(Colour::Black);
        let (palette, shade) = (self.palette, usize::from(!is_black));
        if spot.stone.is_some() && self.has_squares() {
            self.canvas.square(at, CELL, palette.stone[shade]);
        } else if spot.stone.is_some() {
            self.canvas.circle(at, CELL / 2.0 - 0.75, palette.stone[shade]);
        } else if let Some(Sign::Number(_)) = spot.sign {
            let paint = format!(r#"fill="{}" stroke="{}" stroke-width="2""#, palette.ground, palette.arrow);
            self.canvas.polygon(at, &[(0.0, -17.0), (17.0, 0.0), (0.0, 17.0), (-17.0, 0.0)], &paint);
        }
        let outline =
            |colour| format!(r#"fill="none" stroke="{colour}" stroke-width="2.4" stroke-linejoin="round""#);
        if spot.hides_breaker {
            self.canvas.circle((at.0 + 11.0, at.1 - 11.0), 5.0, palette.breaker);
        }
        let mut write = |words: &str, size: f32, fill| {
            let at = (at.0, at.1 + size * 0.36);
            self.canvas.text(&Text { words, at, size, fill, is_bold: true, is_centred: true });
        };
        match spot.sign {
            Some(Sign::Number(number)) => {
                let words = number.to_string();
                let size = [16.0, 15.0, 12.0, 9.5, 8.0].get(words.len() - 1).copied().unwrap_or(6.0);
                write(&words, size, if is_black { "#fff" } else { "#111" });
            }
            Some(Sign::Unsettled) => write("?", 22.0, palette.unsettled),
            Some(Sign::Target) => {
                let corners = [(0.0, -9.0), (8.0, 5.0), (-8.0, 5.0)];
                self.canvas.polygon(at, &corners, &outline(palette.target[shade]));
            }
            Some(Sign::Added) => self.canvas.square(at, 13.0, &outline(palette.added[shade])),
            Some(Sign::Breaker) => self.canvas.circle(at, 7.5, palette.breaker),
            Some(Sign::Arrow(direction)) => {
                let (east, south) = step(direction);
                let shape = [(16, 16), (-5, 13), (2, 7), (-13, -8), (-8, -13), (7, 2), (13, -5)];
                let corners = shape.map(|(x, y)| ((x * east) as f32, (y * south) as f32));
                self.canvas.polygon(
                    at,
                    &corners,
                    &format!(r##"fill="{}" stroke="#fff" stroke-linejoin="round""##, palette.arrow),
                );
            }
            None => {}
        }
    }

    /// Writes the key, the footnotes and the caption from the top of a space of this width. Returns their height.
    fn caption(&mut self, footnotes: &[String], caption: &[String], width: f32) -> f32 {
        let (left, mut y) = (PADDING + 2.0, 8.0);
        let mut x = width;
        for (sample, words) in self.figure.key() {
            let length = 44.0 + words.len() as f32 * 13.0 * LETTER_WIDTH;
            if x + length > width {
                (x, y) = (left, y + 26.0);
            }
            self.canvas.add(format_args!(
                r#"<g transform="translate({} {}) scale(0.65)">"#,
                x + 10.0,
                y - 13.0
            ));
            if sample.is_area {
                self.canvas.square((0.0, 0.0), CELL, self.palette.area);
            }
            self.canvas.segments(sample.is_path.then_some(((-12.0, 0.0), (12.0, 0.0))), self.palette.path);
            self.spot((0.0, 0.0), sample);
            self.canvas.add(format_args!("</g>"));
            let at = (x + 26.0, y - 8.5);
            self.canvas.text(&Text {
                words,
                at,
                size: 13.0,
                fill: "#555",
                is_bold: false,
                is_centred: false,
            });
            x += length;
        }
        self.canvas.paragraphs(footnotes, caption, width, y)
    }
}
