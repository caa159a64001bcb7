//! A board with a line of play and marks on it, for a terminal, SVG, PNG, SGF or Sensei's Library.
//!
//! ```
//! use stepladder_report::picture::Picture;
//! use stepladder_ladder::{Board, Budget, Ladder, Point, Role};
//!
//! let board = Board::from_rows([".......", ".......", ".XO....", "..XX...", "......."])?;
//! let ladder = Ladder::go(board, Point::new(2, 2), Role::Attacker)?;
//! let picture = Picture::of_solution(&ladder, &ladder.solve(&Budget::default()));
//! assert!(picture.svg().contains("The ladder works"));
//! assert!(picture.sgf()?.contains(";B[cb]"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod alternative;
mod animation;
mod capture;
mod circuit;
mod common;
mod figure;
mod life;
#[cfg(feature = "png")]
mod png;
mod sensei;
pub(crate) mod sgf;
mod sheet;
mod style;
mod svg;
mod terminal;
mod variations;
mod view;

use stepladder_io::Terms;
use stepladder_io::printable;
use stepladder_io::{EdgeBasis, Notation, Position};
use stepladder_ladder::game::Move;
use stepladder_ladder::{
    Board, Breakers, Budget, Colour, Direction, Ending, Ladder, OptimalPlay, Point, Role, Solution,
};

pub use self::style::Style;
pub use self::view::Crop;
#[cfg(feature = "png")]
pub use crate::drawing::fonts::Fonts;
use crate::wording::Wording;

/// A staircase advances one diagonal step in this many moves.
const STEP_MOVES: usize = 4;

/// Why a picture can't be written in some format.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// SGF has letters for only 52 columns and rows.
    #[error("SGF holds boards up to 52x52, and this needs {width}x{height}; SVG, PNG and JSON have no limit")]
    #[non_exhaustive]
    TooLargeForSgf {
        /// The columns needed.
        width: usize,
        /// The rows needed.
        height: usize,
    },
    /// Sensei's diagrams repeat the whole board every ten moves.
    #[error(
        "this would take {diagrams} Sensei's diagrams of {width}x{height}; SVG, PNG and JSON have no limit"
    )]
    #[non_exhaustive]
    TooLargeForSensei {
        /// The diagrams needed.
        diagrams: usize,
        /// The columns of each.
        width: usize,
        /// The rows of each.
        height: usize,
    },
    /// The renderer failed, for the reason given.
    #[error("the PNG could not be drawn: {0}")]
    Png(String),
}

/// A position and what is to be shown on it. Points that the board does not reach are left out.
#[derive(Clone, Debug)]
pub struct Picture {
    board: Board,
    notation: Notation,
    /// Who plays the first move of `line`.
    to_move: Option<Colour>,
    ko: Option<(Colour, Point)>,
    terms: Option<Terms>,
    line: Vec<Point>,
    /// For each pass, how many moves of `line` come before it.
    passes: Vec<usize>,
    target: Vec<Point>,
    area: Vec<Point>,
    added: Vec<Point>,
    breakers: Vec<Point>,
    target_label: &'static str,
    area_label: &'static str,
    breaker_label: &'static str,
    added_label: &'static str,
    unsettled: Vec<Point>,
    /// The points that the target runs through, in order.
    path: Vec<Point>,
    /// Each arrow stands on the point just past the end of a line.
    arrows: Vec<(Point, Direction)>,
    caption: Vec<String>,
    variations: Vec<variations::Variation>,
    style: Style,
    crop: Crop,
    /// The points of a route, in order.
    waypoints: Vec<Point>,
    /// The ways that a formula's ladder may take, each as the ends of a diagonal.
    lanes: Vec<[Point; 2]>,
    labels: Vec<circuit::Label>,
    is_animated: bool,
    /// Small pictures that SVG and PNG show in place of the board.
    tiles: Vec<Self>,
    /// Another line from the same position, which SVG and PNG show beside this one.
    alternative: Option<Box<Self>>,
}

impl Picture {
    /// The stones alone.
    pub fn new(board: Board) -> Self {
        Self {
            notation: Notation::of(&board),
            board,
            to_move: None,
            ko: None,
            terms: None,
            line: Vec::new(),
            passes: Vec::new(),
            target: Vec::new(),
            area: Vec::new(),
            added: Vec::new(),
            breakers: Vec::new(),
            target_label: "target",
            area_label: "target area",
            breaker_label: "",
            added_label: "added",
            unsettled: Vec::new(),
            path: Vec::new(),
            arrows: Vec::new(),
            caption: Vec::new(),
            variations: Vec::new(),
            style: Style::default(),
            crop: Crop::default(),
            waypoints: Vec::new(),
            lanes: Vec::new(),
            labels: Vec::new(),
            is_animated: false,
            tiles: Vec::new(),
            alternative: None,
        }
    }

    /// The board in `rows` with the chains at `targets` marked, and a `line` that `first` begins. It is for reports, which
    /// hold plain data; `None` if the rows are no board.
    pub(crate) fn of_rows(
        rows: &[String],
        targets: &[[i32; 2]],
        first: Colour,
        line: &[[i32; 2]],
    ) -> Option<Self> {
        let point = |&[col, row]: &[i32; 2]| Point::new(col, row);
        let board = Board::from_rows(rows).ok()?;
        let chains = targets.iter().filter_map(|at| board.chain(point(at)));
        let stones: Vec<Point> = chains.flat_map(|chain| chain.stones).collect();
        let line: Vec<Point> = line.iter().map(point).collect();
        Some(Self::new(board).with_target(&stones).with_line(first, &line))
    }

    /// A position with its marks and its target area.
    pub fn of_position(position: &Position) -> Self {
        let picture =
            Self::new(position.board.clone()).with_target(&position.marked).with_area(&position.area);
        Self { to_move: position.to_move, ko: position.ko, terms: Terms::stated(position), ..picture }
    }

    /// A ladder with its target marked: the whole chain in Go, and the head of the ring in the Stepladder Game.
    pub fn of_ladder(ladder: &Ladder) -> Self {
        let mover = ladder.colour(ladder.to_move());
        Self {
            target: target_stones(ladder),
            to_move: Some(mover),
            ko: ladder.ko_point().map(|point| (mover, point)),
            terms: Some(Terms::of(ladder)),
            ..Self::new(ladder.board().clone())
        }
    }

    /// A ladder with its optimal line numbered, an arrow if that runs off, and the verdict as the caption.
    pub fn of_solution(ladder: &Ladder, solution: &Solution) -> Self {
        let mut picture = Self::of_ladder(ladder).with_caption(Wording::of(ladder).solution(solution));
        if let Some(play) = &solution.play {
            picture.line = picture.shown(play).to_vec();
            picture.add_exit(play);
        }
        picture
    }

    /// A [solution](Self::of_solution) with the target area of its position, and the rules that were assumed.
    pub fn of_answer(position: &Position, ladder: &Ladder, solution: &Solution) -> Self {
        Self::of_solution(ladder, solution).with_area(&position.area).with_rules(ladder, position.edge_basis)
    }

    /// A ladder with its breakers and the path that it takes without one.
    pub fn of_breakers(ladder: &Ladder, solution: &Solution, breakers: &Breakers) -> Self {
        let mut picture = Self::of_ladder(ladder)
            .marking(breakers)
            .with_caption(Wording::of(ladder).breakers(solution, breakers));
        if let Some(play) = &solution.play {
            picture.path = picture.runs(picture.shown(play));
            picture.add_exit(play);
        }
        picture
    }

    /// A board with the points where a [plane](stepladder_ladder::planes) is 1, and those where it is unknown.
    pub fn of_plane(board: Board, ones: &[Point], unknown: &[Point]) -> Self {
        let picture = Self::new(board).with_target(ones);
        let is_move = |&point: &Point| picture.board.contains(point) && picture.board.get(point).is_none();
        Self {
            breakers: ones.iter().copied().filter(is_move).collect(),
            target_label: "laddered",
            breaker_label: "move",
            unsettled: unknown.iter().copied().filter(|&point| picture.board.contains(point)).collect(),
            ..picture
        }
    }

    /// Numbers `moves` from 1, in place of any earlier line. The players alternate, beginning with `first`.
    #[must_use]
    pub fn with_line(self, first: Colour, moves: &[Point]) -> Self {
        let line = moves.iter().copied().take_while(|&point| self.holds(point)).collect();
        Self {
            to_move: Some(first),
            line,
            passes: Vec::new(),
            arrows: Vec::new(),
            variations: Vec::new(),
            ..self
        }
    }

    /// A [line](Self::with_line) that may hold passes, with an arrow if it runs off.
    #[must_use]
    pub fn with_game(
        self,
        first: Colour,
        moves: impl IntoIterator<Item = Move>,
        exit: Option<Direction>,
    ) -> Self {
        let (mut points, mut passes) = (Vec::new(), Vec::new());
        for choice in moves {
            match choice {
                Move::At(point) => points.push(point),
                Move::Pass => passes.push(points.len()),
            }
        }
        let mut picture = self.with_line(first, &points);
        passes.retain(|&before| before <= picture.line.len());
        picture.passes = passes;
        exit.into_iter().for_each(|exit| picture.add_arrow(&points, exit));
        picture
    }

    /// Marks the breakers beside the line, and says in the caption what they do.
    #[must_use]
    pub fn with_breakers(mut self, ladder: &Ladder, solution: &Solution, breakers: &Breakers) -> Self {
        self.caption.extend(Wording::of(ladder).breakers(solution, breakers).into_iter().skip(1));
        self.marking(breakers)
    }

    fn marking(self, breakers: &Breakers) -> Self {
        let breaker_label =
            if breakers.role == Role::Defender { "breaks the ladder" } else { "makes it work" };
        Self { breakers: breakers.points.clone(), breaker_label, unsettled: breakers.unknown.clone(), ..self }
    }

    /// Leaves out the line of play, and every path and arrow.
    #[must_use]
    pub fn without_line(self) -> Self {
        Self {
            line: Vec::new(),
            passes: Vec::new(),
            path: Vec::new(),
            arrows: Vec::new(),
            variations: Vec::new(),
            ..self
        }
    }

    /// Plays the line move by move in SVG and PNG, over and over. A viewer that can't shows it whole.
    #[must_use]
    pub fn animated(self) -> Self {
        Self { is_animated: true, ..self }
    }

    /// Makes SVG and PNG a sheet of these pictures, each cropped to its marks, in this one's style and over its caption.
    #[must_use]
    pub fn with_tiles(self, tiles: impl IntoIterator<Item = Self>) -> Self {
        Self { tiles: tiles.into_iter().collect(), ..self }
    }

    /// Numbers the points of a route, where they are empty.
    #[must_use]
    pub(crate) fn with_waypoints(self, points: impl IntoIterator<Item = Point>) -> Self {
        Self { waypoints: points.into_iter().collect(), ..self }
    }

    /// Draws a path and an arrow for each of [`Ladder::exit_lines`] that has no arrow yet.
    #[must_use]
    pub fn with_exit_lines(mut self, lines: &[(Direction, Vec<Point>)]) -> Self {
        for (exit, line) in lines {
            if self.arrows.iter().all(|(_, drawn)| drawn != exit) {
                let line = self.shortened(line);
                self.path.extend(self.runs(line));
                self.add_arrow(line, *exit);
            }
        }
        self
    }

    /// Reads and draws the [exit lines](Self::with_exit_lines), if `solution` has more exits than its own line shows.
    #[must_use]
    pub fn with_other_exits(self, ladder: &Ladder, solution: &Solution, budget: &Budget) -> Self {
        let has_several = solution.play.as_ref().is_some_and(|play| play.exits.iter().count() > 1);
        if has_several { self.with_exit_lines(&ladder.exit_lines(budget)) } else { self }
    }

    /// Ends the caption with the rules that were assumed.
    #[must_use]
    pub fn with_rules(mut self, ladder: &Ladder, basis: EdgeBasis) -> Self {
        self.caption.push(Wording::of(ladder).rules(basis));
        self
    }

    /// Marks these stones as the target, in place of any others.
    #[must_use]
    pub fn with_target(self, stones: &[Point]) -> Self {
        Self {
            target: stones.iter().copied().filter(|&stone| self.board.get(stone).is_some()).collect(),
            ..self
        }
    }

    /// Shades the target area of a puzzle.
    #[must_use]
    pub fn with_area(self, area: &[Point]) -> Self {
        Self { area: area.iter().copied().filter(|&point| self.holds(point)).collect(), ..self }
    }

    /// Shades the region of a fight, in place of any area.
    #[must_use]
    pub fn with_region(self, region: &[Point]) -> Self {
        Self { area_label: "region", ..self.with_area(region) }
    }

    /// Shades the empty points of a line that a ladder is to trace, in place of any area.
    pub(crate) fn with_drawing(self, drawing: &[Point]) -> Self {
        let area = drawing.iter().copied().filter(|&point| self.board.get(point).is_none()).collect();
        Self { area, area_label: "drawing", ..self }
    }

    /// Puts these stones on the board, if they are not there yet, and marks them as added.
    #[must_use]
    pub fn with_added(mut self, stones: impl IntoIterator<Item = (Point, Colour)>) -> Self {
        for (point, colour) in stones {
            if self.board.set(point, Some(colour)).is_ok() {
                self.added.push(point);
            }
        }
        self
    }

    /// Marks the latest stones of a game, as added ones are marked.
    pub(crate) fn with_latest(self, stones: impl IntoIterator<Item = (Point, Colour)>) -> Self {
        Self { added_label: "latest", ..self.with_added(stones) }
    }

    /// Replaces the caption with these paragraphs, of which the first is the headline. They may be users' text.
    #[must_use]
    pub fn with_caption(self, paragraphs: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let caption = paragraphs.into_iter().map(|text| printable(text.as_ref())).collect();
        Self { caption, ..self }
    }

    /// Paints SVG and PNG in this style.
    #[must_use]
    pub fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// Draws only this part of the board, in SVG, PNG and a terminal. SGF and Sensei's diagrams keep all of it.
    #[must_use]
    pub fn with_crop(self, crop: Crop) -> Self {
        Self { crop, ..self }
    }

    /// Names points as they were named before the diagram grew.
    #[must_use]
    pub(crate) fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The paragraphs of the caption.
    pub fn caption(&self) -> &[String] {
        &self.caption
    }

    /// The moves of the line, with who plays each.
    fn moves(&self) -> impl Iterator<Item = (Colour, Point)> {
        (0..).map(|index| self.player(index)).zip(self.line.iter().copied())
    }

    /// The number of the move of the line with this index. A pass has a number too.
    fn number(&self, index: usize) -> usize {
        1 + index + self.passes.partition_point(|&before| before <= index)
    }

    /// Who plays the move of the line with this index.
    fn player(&self, index: usize) -> Colour {
        self.player_of(self.number(index))
    }

    fn player_of(&self, number: usize) -> Colour {
        let first = self.to_move.unwrap_or(Colour::Black);
        if number.is_multiple_of(2) { first.opponent() } else { first }
    }

    fn pass_numbers(&self) -> impl Iterator<Item = usize> {
        (1..).zip(&self.passes).map(|(count, before)| before + count)
    }

    /// Whether `point` is on the board, and near enough to the diagram for it to grow that far.
    fn holds(&self, point: Point) -> bool {
        let near = -2 * stepladder_ladder::MAX_SIDE as i32..3 * stepladder_ladder::MAX_SIDE as i32;
        self.board.reaches(point) && near.contains(&point.col) && near.contains(&point.row)
    }

    /// As much of an optimal line as is worth showing.
    fn shown<'a>(&self, play: &'a OptimalPlay) -> &'a [Point] {
        if play.ending == Ending::RunsOff { self.shortened(&play.line) } else { &play.line }
    }

    /// `line` without the end of a plain staircase that has left the diagram, for which an arrow can stand.
    fn shortened<'a>(&self, mut line: &'a [Point]) -> &'a [Point] {
        while let Some(tail) = line.last_chunk::<{ 2 * STEP_MOVES + 1 }>() {
            let advance = |index: usize| {
                let (from, to) = (tail[index], tail[index + STEP_MOVES]);
                (to.col - from.col, to.row - from.row)
            };
            let is_staircase = Direction::ALL
                .into_iter()
                .any(|way| (0..=STEP_MOVES).all(|index| advance(index) == step(way)));
            if !is_staircase || self.board.contains(tail[2 * STEP_MOVES]) {
                break;
            }
            line = &line[..line.len() - 1];
        }
        line
    }

    /// The defender's moves of `line`.
    fn runs(&self, line: &[Point]) -> Vec<Point> {
        let defender = self.target.first().and_then(|&stone| self.board.get(stone));
        let runs = line.iter().skip(usize::from(defender != Some(self.player(0)))).step_by(2);
        runs.copied().filter(|&point| self.holds(point)).collect()
    }

    /// Adds an arrow for whichever exit the line takes.
    fn add_exit(&mut self, play: &OptimalPlay) {
        let Some(&last) = play.line.last().filter(|_| play.ending == Ending::RunsOff) else { return };
        let earlier = play.line[play.line.len().saturating_sub(STEP_MOVES + 1)];
        if let Some(exit) =
            play.exits.iter().max_by_key(|&exit| progress(last, exit) - progress(earlier, exit))
        {
            self.add_arrow(self.shown(play), exit);
        }
    }

    fn add_arrow(&mut self, line: &[Point], exit: Direction) {
        let Some(head) = self.runs(line).pop() else { return };
        let (east, south) = step(exit);
        let past = Point::new(head.col + east, head.row + south);
        self.arrows.extend(self.holds(past).then_some((past, exit)));
    }
}

/// The stones to pick out as the target. Of a source's ring, only the head is.
pub fn target_stones(ladder: &Ladder) -> Vec<Point> {
    let chain = ladder.board().chain(ladder.target()).filter(|_| ladder.source().is_none());
    chain.map_or(vec![ladder.target()], |chain| chain.stones)
}

/// The [`target_stones`] of `ladder`, and the stones of the chains at `others`.
pub fn all_target_stones(ladder: &Ladder, others: &[Point]) -> Vec<Point> {
    let mut stones = target_stones(ladder);
    for &other in others {
        let chain = ladder.board().chain(other).filter(|_| !stones.contains(&other));
        stones.extend(chain.into_iter().flat_map(|chain| chain.stones));
    }
    stones
}

/// One step along a diagonal, in columns and rows.
fn step(direction: Direction) -> (i32, i32) {
    match direction {
        Direction::NorthEast => (1, -1),
        Direction::NorthWest => (-1, -1),
        Direction::SouthEast => (1, 1),
        Direction::SouthWest => (-1, 1),
    }
}

fn progress(point: Point, direction: Direction) -> i32 {
    let (east, south) = step(direction);
    point.col * east + point.row * south
}
