//! A line of play that runs through several Sensei's diagrams, since one can number only ten moves.

use crate::game::GameContent;
use crate::{Format, Game, Line, ReadError};

/// The one game that `diagrams` show, if each has moves and begins where the last one ended.
pub(crate) fn joined(diagrams: &[Result<Game, ReadError>]) -> Option<Game> {
    let lines: Vec<&Line> = diagrams.iter().map(with_moves).collect::<Option<_>>()?;
    let mut whole = (*lines.first()?).clone();
    let mut moves = 0;
    for pair in lines.windows(2) {
        let (last, next) = (pair[0], pair[1]);
        if last.end().board != *next.record.start() {
            return None;
        }
        moves += last.record.move_count();
        next.record.actions().iter().try_for_each(|&action| whole.record.push(action)).ok()?;
        whole.notes.extend(next.notes.range(1..).map(|(after, notes)| (moves + after, notes.clone())));
        whole.marked.extend(&next.marked);
        whole.area.extend(&next.area);
        whole.warnings.extend_from_slice(&next.warnings);
    }
    Some(Game { content: GameContent::Diagram(whole), ..diagrams[0].as_ref().ok()?.clone() })
}

fn with_moves(diagram: &Result<Game, ReadError>) -> Option<&Line> {
    let Ok(Game { format: Format::Sensei, content: GameContent::Diagram(line), .. }) = diagram else {
        return None;
    };
    (line.record.move_count() > 0).then_some(line)
}
