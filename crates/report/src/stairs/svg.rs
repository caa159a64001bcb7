//! Staircases as SVG and PNG.

use crate::drawing::canvas::{Canvas, Drawing, Lettering, NARROWEST, PADDING, Text, Xy, as_text};

/// The most people, or stairs with coins, on one staircase.
pub(super) const MOST_LOADED: usize = 64;
pub(super) const MOST_FLIGHTS: usize = 12;

/// The width of a step, unless what is written over it needs more.
const TREAD: f32 = 30.0;
/// The height of a step, and the most that a whole staircase climbs.
const RISE: f32 = 15.0;
const MOST_CLIMB: f32 = 420.0;
/// The height of the lowest step, which has room for its number.
const BASE: f32 = 24.0;
const PERSON: f32 = 36.0;
/// The thickness of a coin. A taller heap is drawn no higher than this many.
const COIN: f32 = 6.0;
const MOST_COINS: u64 = 10;
/// The size of a number, and the width of a bold digit.
const FIGURES: f32 = 13.0;
const DIGIT: f32 = 8.2;

const INK: &str = "#2b2118";
const ACCENT: &str = "#c62817";

/// A game has too much in it for a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a picture holds at most {MOST_FLIGHTS} staircases, each of up to {MOST_LOADED} people or heaps")]
#[non_exhaustive]
pub struct TooBigToDraw;

/// One or more staircases, with arrows for some moves, over a caption.
#[derive(Clone, Debug)]
pub struct StairPicture {
    pub(super) flights: Vec<Flight>,
    pub(super) caption: Vec<String>,
}

/// A staircase, which rises to the right.
#[derive(Clone, Debug)]
pub(super) struct Flight {
    pub(super) title: Option<String>,
    pub(super) treads: Vec<Tread>,
    pub(super) arrows: Vec<TreadArrow>,
}

#[derive(Clone, Debug)]
pub(super) struct Tread {
    pub(super) label: String,
    pub(super) load: Load,
    pub(super) is_shaded: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Load {
    Vacant {
        is_reached: bool,
    },
    Person {
        moves: bool,
    },
    Coins(u64),
    /// Empty steps are left out here.
    Cut,
}

/// A move, between two places among the treads.
#[derive(Clone, Copy, Debug)]
pub(super) struct TreadArrow {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) coins: Option<u64>,
}

impl StairPicture {
    /// The paragraphs under the picture.
    pub fn caption(&self) -> &[String] {
        &self.caption
    }

    /// A standalone SVG document, with no scripts and no links.
    pub fn svg(&self) -> String {
        self.draw(&as_text)
    }

    /// The [SVG](Self::svg) as a PNG file, the same on every machine.
    #[cfg(feature = "png")]
    pub fn png(&self) -> Result<Vec<u8>, crate::drawing::RenderError> {
        use crate::drawing::fonts::Fonts;
        use crate::drawing::raster::{SCALE, as_outlines, failure, render};
        let fonts = Fonts::default();
        let faces = fonts.faces();
        render(&self.draw(&|text| as_outlines(&faces, text)), SCALE)?.encode_png().map_err(failure)
    }

    fn draw(&self, lettering: Lettering) -> String {
        let mut canvas = Canvas { body: String::new(), lettering };
        let (mut width, mut top) = (NARROWEST, PADDING);
        for flight in &self.flights {
            let layout = FlightLayout::new(flight);
            canvas.add(format_args!(r#"<g transform="translate({PADDING} {})">"#, top + layout.height()));
            layout.draw(&mut canvas);
            canvas.add(format_args!("</g>"));
            width = width.max(layout.width() + 2.0 * PADDING);
            top += layout.height() + layout.depth() + PADDING;
        }
        // The caption grows with a wide staircase, which will be scaled down to be seen.
        let zoom = (width / 900.0).max(1.0);
        canvas.add(format_args!(r#"<g transform="translate(0 {}) scale({zoom})">"#, top - PADDING));
        let height = (top - PADDING + zoom * canvas.paragraphs(&[], &self.caption, width / zoom, 8.0)).ceil();
        Drawing { width: width.ceil(), height, body: canvas.body + "</g>\n" }.document(&self.caption[0], "")
    }
}

/// Where the parts of a flight go. The origin is its bottom left corner, so heights are negative.
struct FlightLayout<'a> {
    flight: &'a Flight,
    /// The left edge of each tread, and the right edge of the last.
    edges: Vec<f32>,
    rise: f32,
}

impl<'a> FlightLayout<'a> {
    fn new(flight: &'a Flight) -> Self {
        let mut edges = vec![0.0];
        for tread in &flight.treads {
            let width = match tread.load {
                Load::Coins(coins) => {
                    (length(&coins.to_string()).max(length(&tread.label)) + 10.0).max(1.6 * TREAD)
                }
                _ => TREAD,
            };
            edges.push(edges[edges.len() - 1] + width.ceil());
        }
        Self { flight, edges, rise: RISE.min(MOST_CLIMB / flight.treads.len() as f32).ceil() }
    }

    fn width(&self) -> f32 {
        self.edges[self.edges.len() - 1]
    }

    /// The room above the origin.
    fn height(&self) -> f32 {
        let loads = (0..self.flight.treads.len()).map(|place| self.above(place).1);
        let arrows = self.flight.arrows.iter().map(|arrow| self.apex(arrow) - FIGURES);
        -loads.chain(arrows).fold(0.0, f32::min) + if self.flight.title.is_some() { 22.0 } else { 0.0 }
    }

    /// The room below the origin, for numbers that are too long to stand on their steps.
    fn depth(&self) -> f32 {
        let labels = self.flight.treads.iter().map(|tread| length(&tread.label) + 6.0);
        if self.has_long_labels() { labels.fold(0.0, f32::max).ceil() } else { 0.0 }
    }

    fn has_long_labels(&self) -> bool {
        let mut treads = self.flight.treads.iter().zip(self.edges.windows(2));
        treads.any(|(tread, edges)| length(&tread.label) > edges[1] - edges[0])
    }

    /// The middle of a tread's surface.
    fn surface(&self, place: usize) -> Xy {
        ((self.edges[place] + self.edges[place + 1]) / 2.0, -BASE - place as f32 * self.rise)
    }

    /// The point just over whatever is on a tread.
    fn above(&self, place: usize) -> Xy {
        let (x, y) = self.surface(place);
        match self.flight.treads[place].load {
            Load::Coins(coins) => (x, y - COIN * coins.min(MOST_COINS) as f32 - FIGURES - 8.0),
            _ => (x, y - PERSON - 2.0),
        }
    }

    /// The height that draws an arrow's curve. Longer arrows fly higher, so that they part.
    fn apex(&self, arrow: &TreadArrow) -> f32 {
        let lift = 20.0 + (2.0 * (arrow.from - arrow.to) as f32).min(40.0);
        self.above(arrow.from).1.min(self.above(arrow.to).1) - lift
    }

    fn draw(&self, canvas: &mut Canvas) {
        if let Some(words) = &self.flight.title {
            let at = (2.0, 15.0 - self.height());
            canvas.text(&Text { words, at, size: 15.0, fill: "#111", is_bold: true, is_centred: false });
        }
        let has_long_labels = self.has_long_labels();
        for (place, tread) in self.flight.treads.iter().enumerate() {
            self.tread(canvas, place, has_long_labels);
            match tread.load {
                Load::Person { moves } => {
                    person(
                        canvas,
                        self.surface(place),
                        &format!(r#"fill="{}""#, if moves { ACCENT } else { INK }),
                    );
                }
                Load::Vacant { is_reached: true } => {
                    let outline =
                        format!(r#"fill="none" stroke="{ACCENT}" stroke-width="1.3" stroke-dasharray="3 2""#);
                    person(canvas, self.surface(place), &outline);
                }
                Load::Coins(coins) => heap(canvas, self.surface(place), coins),
                Load::Vacant { .. } | Load::Cut => {}
            }
        }
        self.flight.arrows.iter().for_each(|arrow| self.arrow(canvas, arrow));
    }

    fn tread(&self, canvas: &mut Canvas, place: usize, has_long_labels: bool) {
        let (Tread { label, load, is_shaded }, (x, y)) = (&self.flight.treads[place], self.surface(place));
        let (left, right) = (self.edges[place], self.edges[place + 1]);
        let fill = match (load, is_shaded) {
            (Load::Cut, _) => return figure(canvas, label, (x, y + 17.0), INK, false),
            (_, true) => "#d9a95a",
            (_, false) => "#f5e2b8",
        };
        canvas.rect((left, y), (right - left, -y), &format!(r#"fill="{fill}" stroke="white""#));
        canvas.segments([((left, y), (right, y))], &format!(r#"stroke="{INK}" stroke-width="2""#));
        let is_bold = matches!(load, Load::Person { .. } | Load::Vacant { is_reached: true });
        if !has_long_labels {
            return figure(canvas, label, (x, y + 17.0), INK, is_bold);
        }
        canvas.add(format_args!(r#"<g transform="translate({} 6) rotate(90)">"#, x - 4.5));
        canvas.text(&Text {
            words: label,
            at: (0.0, 0.0),
            size: FIGURES,
            fill: INK,
            is_bold,
            is_centred: false,
        });
        canvas.add(format_args!("</g>"));
    }

    fn arrow(&self, canvas: &mut Canvas, arrow: &TreadArrow) {
        // One arrow may land on the heap that another leaves.
        let aside = if arrow.coins.is_some() { 6.0 } else { 0.0 };
        let ((x, y), (to_x, to_y), apex) = (self.above(arrow.from), self.above(arrow.to), self.apex(arrow));
        let (x, to_x, neck) = (x - aside, to_x + aside, to_y - 8.0);
        canvas.add(format_args!(
            r#"<path d="M{x} {y}C{x} {apex} {to_x} {apex} {to_x} {neck}" fill="none" stroke="{ACCENT}" stroke-width="2"/>"#
        ));
        canvas.polygon(
            (to_x, to_y),
            &[(0.0, 0.0), (-5.0, -10.0), (5.0, -10.0)],
            &format!(r#"fill="{ACCENT}""#),
        );
        if let Some(coins) = arrow.coins {
            figure(canvas, &coins.to_string(), ((x + to_x) / 2.0, apex), ACCENT, true);
        }
    }
}

fn length(label: &str) -> f32 {
    DIGIT * label.chars().count() as f32
}

fn figure(canvas: &mut Canvas, words: &str, at: Xy, fill: &'static str, is_bold: bool) {
    canvas.text(&Text { words, at, size: FIGURES, fill, is_bold, is_centred: true });
}

fn person(canvas: &mut Canvas, (x, y): Xy, paint: &str) {
    canvas.circle((x, y - PERSON + 7.0), 6.0, paint);
    canvas.add(format_args!(r#"<path d="M{} {}v-12a9 9 0 0 1 18 0v12z" {paint}/>"#, x - 9.0, y - 1.0));
}

fn heap(canvas: &mut Canvas, (x, y): Xy, coins: u64) {
    let drawn = coins.min(MOST_COINS);
    for coin in 1..=drawn {
        let corner = (x - 12.0, y - 1.0 - COIN * coin as f32);
        // A pale coin stands for all those that are left out.
        let fill = if coins > drawn && coin == drawn / 2 + 1 {
            r#"fill="white" stroke-dasharray="2 2""#
        } else {
            r#"fill="gold""#
        };
        canvas.rect(corner, (24.0, COIN), &format!(r#"rx="3" {fill} stroke="{INK}""#));
    }
    figure(canvas, &coins.to_string(), (x, y - COIN * drawn as f32 - 6.0), INK, true);
}
