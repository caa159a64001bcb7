//! The values along one path of a [`Tree`] to a [`Line`].

use std::collections::BTreeMap;

use stepladder_ladder::{Action, Board, Colour, Point, Record};

use super::points::{self, NOT_A_POINT, USUAL_SIDE, corners, is_nowhere};
use super::tree::{Key, Tree, Value};
use crate::handicap::star_points;
use crate::line::LineNotes;
use crate::{EdgeBasis, Fault, Line, Notation, ReadError, Warning, parse_edges};

/// SGF has letters for this many columns and rows.
const MAX_SIDE: usize = 52;
/// A few bytes can name a block of 2,704 points, so the points of a variation have a limit of their own.
const MAX_POINTS: usize = 4_000_000;

impl Tree {
    pub(crate) fn line_to(&self, leaf: u32) -> Result<Line, ReadError> {
        self.play_to(leaf)?.0.finish()
    }

    /// The node of each move on the way to `leaf`.
    pub(super) fn move_nodes(&self, leaf: u32) -> Result<Vec<u32>, ReadError> {
        Ok(self.play_to(leaf)?.1)
    }

    fn play_to(&self, leaf: u32) -> Result<(Replayer<'_>, Vec<u32>), ReadError> {
        if let Some(kind) =
            self.all(Key::GameKind).find(|kind| self.number(kind).is_some_and(|kind| kind != 1))
        {
            return Err(self.error(kind, "says that this is a game other than Go"));
        }
        let mut player = Replayer {
            tree: self,
            start: self.empty_board()?,
            actions: Vec::new(),
            moves: 0,
            points: 0,
            notes: BTreeMap::new(),
            handicap: None,
            warnings: Vec::new(),
        };
        let mut move_nodes = Vec::new();
        for node in self.path_to(leaf) {
            player.node(self.values_of(node))?;
            move_nodes.resize(player.moves, node);
        }
        Ok((player, move_nodes))
    }

    pub(super) fn empty_board(&self) -> Result<Board, ReadError> {
        let mut size = None;
        for value in self.all(Key::Size).filter(|value| !self.text(value).is_empty()) {
            let text = String::from_utf8_lossy(self.text(value));
            let (width, height) = text.split_once([':', 'x']).unwrap_or((&text, &text));
            let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
            let Some(this) = side(width).zip(side(height)) else {
                return Err(self.error(value, format!("is not a board size from 1 to {MAX_SIDE}")));
            };
            if *size.get_or_insert(this) != this {
                return Err(self.error(value, "contradicts an earlier size"));
            }
        }
        let (width, height) = size.unwrap_or((USUAL_SIDE, USUAL_SIDE));
        let board = Board::new(width, height)?;
        let Some(value) = self.all(Key::Edges).next() else { return Ok(board) };
        let edges = parse_edges(&String::from_utf8_lossy(self.text(value)));
        Ok(board.with_edges(edges.map_err(|_| self.error(value, "does not name edges, as n,e does"))?))
    }

    fn number(&self, value: &Value) -> Option<u32> {
        str::from_utf8(self.text(value)).ok()?.parse().ok()
    }

    fn error(&self, value: &Value, problem: impl Into<String>) -> ReadError {
        Fault::Property { property: self.quote(value), problem: problem.into() }.at(self.line_of(value))
    }
}

struct Replayer<'a> {
    tree: &'a Tree,
    start: Board,
    actions: Vec<Action>,
    moves: usize,
    points: usize,
    notes: BTreeMap<usize, LineNotes>,
    /// An `HA` of two stones or more, and their number.
    handicap: Option<(&'a Value, usize)>,
    warnings: Vec<Warning>,
}

impl<'a> Replayer<'a> {
    /// Within a node the order of the file means nothing: set-up comes first, then the move, then the marks.
    fn node(&mut self, values: &'a [Value]) -> Result<(), ReadError> {
        for value in values {
            if let Key::Setup(stone) = value.key {
                self.set_up(value, stone)?;
            }
        }
        let (mut played, mut last_name) = (None, None);
        for value in values {
            if let Key::Move(colour) = value.key {
                if last_name.replace(&value.name) == Some(&value.name) {
                    self.warn(value, "is a second point for one move, and is left out");
                } else {
                    played = self.play(value, colour)?;
                }
            }
        }
        let mut marks = Vec::new();
        for value in values {
            match value.key {
                Key::Mark | Key::Circle => match self.block(value) {
                    // Servers circle each move as it is played, which singles nothing out.
                    Ok(points) if value.key == Key::Circle && points == played.as_slice() => {}
                    Ok(points) => marks.extend(points),
                    Err(_) => self.warn(value, "marks no point of the board, and is ignored"),
                },
                Key::Player => self.set_player(value),
                Key::Handicap => {
                    let count = self.tree.number(value).filter(|&count| count >= 2);
                    self.handicap = self.handicap.or(count.map(|count| (value, count as usize)));
                }
                Key::KoBan => self.ban_ko(value)?,
                _ => {}
            }
            self.check_points(value)?;
        }
        if !marks.is_empty() {
            self.notes.entry(self.moves).or_default().marks = marks;
        }
        Ok(())
    }

    fn set_up(&mut self, value: &Value, stone: Option<Colour>) -> Result<(), ReadError> {
        for point in self.block(value).map_err(|problem| self.tree.error(value, problem))? {
            if self.moves == 0 {
                self.start.set(point, stone)?;
            } else {
                self.actions.push(Action::Set(point, stone));
            }
        }
        self.check_points(value)
    }

    fn play(&mut self, value: &Value, colour: Colour) -> Result<Option<Point>, ReadError> {
        let text = self.tree.text(value);
        let point =
            match (!is_nowhere(&self.start, text)).then(|| points::point(&self.start, text)).transpose() {
                Ok(point) => point,
                Err(problem) if problem == NOT_A_POINT => {
                    self.warn(value, "is not a move, and is left out");
                    return Ok(None);
                }
                // The size is as likely to be wrong as the move, and then nothing is sound.
                Err(problem) => return Err(self.bad_move(value, problem)),
            };
        self.actions.push(point.map_or(Action::Pass(colour), |point| Action::Play(colour, point)));
        self.moves += 1;
        Ok(point)
    }

    fn bad_move(&self, value: &Value, problem: String) -> ReadError {
        let property = format!("move {}, {},", self.moves + 1, self.tree.quote(value));
        Fault::Property { property, problem }.at(self.tree.line_of(value))
    }

    fn warn(&mut self, value: &Value, doubt: &str) {
        let tree = self.tree;
        let warning = || Warning::new(tree.line_of(value), format!("{} {doubt}", tree.quote(value)));
        Warning::add(&mut self.warnings, warning);
    }

    fn set_player(&mut self, value: &Value) {
        let colour = match self.tree.text(value).to_ascii_lowercase().as_slice() {
            b"b" | b"black" | b"1" => Colour::Black,
            b"w" | b"white" | b"2" => Colour::White,
            b"" => return,
            _ => return self.warn(value, "names neither B nor W, and is ignored"),
        };
        self.notes.entry(self.moves).or_default().to_move = Some(colour);
    }

    fn ban_ko(&mut self, value: &Value) -> Result<(), ReadError> {
        let (colour, point) = match self.tree.text(value) {
            [b'B', b':', point @ ..] => (Colour::Black, point),
            [b'W', b':', point @ ..] => (Colour::White, point),
            _ => return Err(self.tree.error(value, "is not a colour and a point, as W:cd is")),
        };
        let point = points::point(&self.start, point).map_err(|problem| self.tree.error(value, problem))?;
        self.notes.entry(self.moves).or_default().ko = Some((colour, point));
        Ok(())
    }

    fn check_points(&self, value: &Value) -> Result<(), ReadError> {
        if self.points > MAX_POINTS {
            let fault = Fault::PastLimit { limit: MAX_POINTS, of: "points set up or marked in a variation" };
            return Err(fault.at(self.tree.line_of(value)));
        }
        Ok(())
    }

    /// The points of `aa` or of `aa:cc`, or what is wrong with them.
    fn block(&mut self, value: &Value) -> Result<Vec<Point>, String> {
        let text = self.tree.text(value);
        if is_nowhere(&self.start, text) {
            return Ok(Vec::new());
        }
        let [first, last] = corners(&self.start, text)?;
        let points: Vec<Point> = (first.row..=last.row)
            .flat_map(|row| (first.col..=last.col).map(move |col| Point::new(col, row)))
            .collect();
        self.points += points.len();
        Ok(points)
    }

    /// White moves first after a handicap. Some servers then leave its stones out, and mean the usual points.
    fn give_handicap(&mut self, value: &Value, count: usize) -> Result<(), ReadError> {
        let stated = self.notes.get(&0).and_then(|notes| notes.to_move);
        let first = match self.actions.first() {
            Some(&(Action::Play(colour, _) | Action::Pass(colour))) => colour,
            _ => *self.notes.entry(0).or_default().to_move.insert(stated.unwrap_or(Colour::White)),
        };
        if first == Colour::Black || self.start.stones().next().is_some() {
            return Ok(());
        }
        let Some(stones) = star_points(&self.start, count) else {
            self.warn(value, "has no usual points on this board, and the file sets up no stones");
            return Ok(());
        };
        let names: Vec<_> = stones.iter().map(|&point| Notation::of(&self.start).name(point)).collect();
        self.warn(value, &format!("comes with no stones, so they are put at {}", names.join(" ")));
        Ok(stones.into_iter().try_for_each(|point| self.start.set(point, Some(Colour::Black)))?)
    }

    fn finish(mut self) -> Result<Line, ReadError> {
        if let Some((value, count)) = self.handicap {
            self.give_handicap(value, count)?;
        }
        if let Some(titled) = (self.moves == 0).then(|| self.tree.titled_turn()).flatten() {
            self.notes.entry(0).or_default().to_move.get_or_insert(titled);
        }
        let warnings = self.tree.warnings.iter().cloned().chain(self.warnings).collect();
        let terms = self.tree.all(Key::Terms).next().map(|value| {
            let terms = String::from_utf8_lossy(self.tree.text(value)).parse();
            terms.map_err(|_| self.tree.error(value, "does not name rules, as go,simple,black does"))
        });
        let mut record = Record::new(self.start);
        self.actions.into_iter().try_for_each(|action| record.push(action))?;
        Ok(Line {
            notes: self.notes,
            terms: terms.transpose()?,
            warnings,
            ..Line::new(record, EdgeBasis::Stated)
        })
    }
}
