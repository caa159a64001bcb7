//! A sheet's pages: a heading, and then the problems or the answers in rows of two.

use resvg::usvg::{Options, Tree};
use stepladder_ladder::worksheet::{Grade, Kind, Problem};
use stepladder_ladder::{Budget, Point};

use super::pdf::{Document, Type};
use super::{DEFAULT_TITLE, Part, Sheet, wording};
use crate::drawing::fonts::Faces;
use crate::picture::{Crop, Picture, Style, all_target_stones};
use crate::text::wrap_by;

/// All lengths are in points. This margin is within the reach of any printer.
const MARGIN: f32 = 36.0;
const GUTTER: f32 = 20.0;
/// The largest scale of a diagram, at which lines are 5.6 mm apart.
const LARGEST: f32 = 0.5;
/// A diagram is never so high that the first page can't hold two rows.
const HIGHEST: f32 = 250.0;
const LEADING: f32 = 1.28;

const TITLE: Type = Type(17.0, true);
const HEADING: Type = Type(11.0, true);
const ANSWER: Type = Type(10.5, true);
const BODY: Type = Type(9.5, false);
const SMALL: Type = Type(8.0, false);

const HOW_TO_ANSWER: &str = "Triangles mark the stones. Read it out in your head, then write your answer under the \
    diagram. Where lines run on, so does the board, and nothing out there matters. More stars mean more to read.";
const HOW_TO_MARK: &str = "Every move that is named is proven, unless its answer supposes something. Each diagram \
    shows one line. Where stones can be captured by ataris, or by moves that threaten a ladder, slower ways may not be \
    listed.";

/// Things that stand one above another.
#[derive(Default)]
struct Stack(Vec<Stacked>);

enum Stacked {
    Line(String, Type),
    Diagram(Box<Tree>, f32),
    Space(f32),
}

impl Stacked {
    fn height(&self) -> f32 {
        match self {
            Self::Line(_, Type(size, _)) => size * LEADING,
            Self::Diagram(tree, scale) => tree.size().height() * scale,
            Self::Space(height) => *height,
        }
    }
}

impl Stack {
    fn height(&self) -> f32 {
        self.0.iter().map(Stacked::height).sum()
    }

    fn write(&mut self, document: &Document<'_>, text: &str, kind: Type, width: f32) {
        let lines = wrap_by(text, width, |symbol| document.width(symbol, kind));
        self.0.extend(lines.into_iter().map(|line| Stacked::Line(line, kind)));
    }

    fn draw(&self, document: &mut Document<'_>, (x, mut y): (f32, f32)) {
        for item in &self.0 {
            match item {
                Stacked::Line(words, kind) => document.text(words, (x, y + kind.0), *kind),
                Stacked::Diagram(tree, scale) => document.drawing(tree, (x, y), *scale),
                Stacked::Space(_) => {}
            }
            y += item.height();
        }
    }
}

pub(super) fn pdf(sheet: &Sheet, part: Part, faces: &Faces<'_>) -> Vec<u8> {
    let (width, height) = sheet.paper.size();
    let (mut document, across) = (Document::new(faces, (width, height)), width - 2.0 * MARGIN);
    let column = (across - GUTTER) / 2.0;
    let title = if faces.can_draw(&sheet.title) { &sheet.title } else { DEFAULT_TITLE };
    let title = if part == Part::Answers { format!("{title} (answers)") } else { title.to_owned() };

    let mut head = Stack::default();
    head.write(&document, &title, TITLE, across);
    if part == Part::Problems {
        let blanks = format!("Name {}     Date {}", "_".repeat(48), "_".repeat(20));
        head.0.extend([Stacked::Space(8.0), Stacked::Line(blanks, BODY)]);
    }
    head.0.push(Stacked::Space(4.0));
    head.write(&document, if part == Part::Problems { HOW_TO_ANSWER } else { HOW_TO_MARK }, SMALL, across);

    // An answer and the failure of its tempting move share a row.
    let mut all_rows: Vec<Vec<Stack>> = Vec::new();
    for (problem, number) in sheet.problems.iter().zip(1..) {
        let mut cells = vec![cell(sheet, part, number, problem, &document, faces, column)];
        cells.extend(
            (part == Part::Answers).then(|| failure(number, problem, &document, faces, column)).flatten(),
        );
        match all_rows.last_mut().filter(|row| row.len() + cells.len() == 2) {
            Some(row) => row.append(&mut cells),
            None => all_rows.push(cells),
        }
    }
    let (mut pages, mut y) = (vec![Vec::new()], MARGIN + head.height() + 6.0);
    for row in &all_rows {
        let needed = row.iter().map(Stack::height).fold(0.0, f32::max) + 6.0;
        if y + needed > height - MARGIN {
            pages.push(Vec::new());
            y = MARGIN;
        }
        pages.last_mut().into_iter().for_each(|page| page.push((y, row)));
        y += needed + 10.0;
    }

    for (index, rows) in pages.iter().enumerate() {
        document.add_page();
        if index == 0 {
            head.draw(&mut document, (MARGIN, MARGIN));
        }
        for &(y, row) in rows {
            for (cell, x) in row.iter().zip([MARGIN, MARGIN + column + GUTTER]) {
                document.rule((x, y), column);
                cell.draw(&mut document, (x, y + 6.0));
            }
        }
        let name = if part == Part::Problems { "Problems" } else { "Answers" };
        let foot = format!(
            "{name}, page {} of {} · stepladder worksheet, seed {}",
            index + 1,
            pages.len(),
            sheet.seed
        );
        document.text(&foot, (MARGIN, height - MARGIN + 12.0), SMALL);
    }
    document.finish(&title)
}

fn cell(
    sheet: &Sheet,
    part: Part,
    number: usize,
    problem: &Problem,
    document: &Document<'_>,
    faces: &Faces<'_>,
    width: f32,
) -> Stack {
    let stars: String =
        Grade::ALL.iter().map(|&grade| if grade <= problem.grade() { '★' } else { '☆' }).collect();
    let mut block =
        Stack(vec![Stacked::Line(format!("{number}. {}   {stars}", wording::heading(problem)), HEADING)]);
    let is_told = |point| part == Part::Answers && problem.answer.right.contains(point);
    let letters =
        problem.options.iter().zip(wording::LETTERS).map(|(point, letter)| (*point, letter, is_told(point)));
    let line = if part == Part::Answers { &problem.answer.line[..] } else { &[] };
    let (diagram, covered) = diagram(problem, line, &letters.collect::<Vec<_>>(), faces, width);

    if part == Part::Problems {
        block.write(document, &wording::question(problem), BODY, width);
        let blank = match problem.kind {
            Kind::Works => "☐ Yes      ☐ No".to_owned(),
            Kind::Break => {
                wording::LETTERS.map(|letter| format!("☐ {letter}      ")).concat() + "(one or more)"
            }
            _ => format!("First move {}", "_".repeat(12)),
        };
        block.0.extend([diagram, Stacked::Space(4.0), Stacked::Line(blank, BODY)]);
        return block;
    }
    let [answer, why] = wording::answer(problem);
    block.write(document, &answer, ANSWER, width);
    block.0.push(diagram);
    covered.iter().for_each(|note| block.write(document, note, SMALL, width));
    block.write(document, &why, BODY, width);
    // A name that no font can draw is left out, and the rest stays.
    let game: Vec<&str> = sheet.credit(problem).into_iter().filter(|fact| faces.can_draw(fact)).collect();
    for note in [wording::history(problem).unwrap_or_default(), game.join(", ")] {
        block.write(document, &note, SMALL, width);
    }
    block
}

/// Why the tempting move fails, if the problem has one.
fn failure(
    number: usize,
    problem: &Problem,
    document: &Document<'_>,
    faces: &Faces<'_>,
    width: f32,
) -> Option<Stack> {
    let [heading, why] = wording::failure(problem)?;
    let (diagram, covered) = diagram(problem, &problem.answer.refutation, &[], faces, width);
    // The space stands for the answer's line, so that the two diagrams are level.
    let mut block = Stack(vec![
        Stacked::Line(format!("{number}. {heading}"), HEADING),
        Stacked::Space(ANSWER.0 * LEADING),
        diagram,
    ]);
    covered.iter().for_each(|note| block.write(document, note, SMALL, width));
    block.write(document, &why, BODY, width);
    Some(block)
}

/// The problem with `line` numbered, and the note on any moves that others cover.
fn diagram(
    problem: &Problem,
    line: &[Point],
    letters: &[(Point, char, bool)],
    faces: &Faces<'_>,
    width: f32,
) -> (Stacked, Option<String>) {
    let (Problem { kind, ladder, others, window: [low, high], .. }, budget) = (problem, Budget::default());
    let picture = match kind {
        Kind::Break if !line.is_empty() => {
            Picture::of_breakers(ladder, &ladder.solve(&budget), &ladder.breakers(&budget))
        }
        _ => Picture::of_ladder(ladder)
            .with_target(&all_target_stones(ladder, others))
            .with_line(ladder.colour(ladder.to_move()), line),
    };
    let (svg, covered) =
        picture.with_style(Style::BlackAndWhite).with_crop(Crop::Between(*low, *high)).plate(faces, letters);
    let tree = Tree::from_str(&svg, &Options::default()).expect("a plate is well formed");
    let scale = LARGEST.min(width / tree.size().width()).min(HIGHEST / tree.size().height());
    (Stacked::Diagram(Box::new(tree), scale), covered)
}
