//! The three commands that give Black a handicap. Its stones are no moves, and cannot be undone.

use stepladder_ladder::{Action, Colour, Point};

use super::Reply;
use super::game::Game;

const INVALID: &str = "invalid handicap";

pub(super) fn fixed(game: &mut Game, args: &[&str]) -> Reply {
    let stones = star_points(game, count(args)?).ok_or(INVALID)?;
    place(game, &stones).map(|()| game.names(stones))
}

/// The protocol lets an engine place fewer stones than were asked for, so these are the star points too.
pub(super) fn place_free(game: &mut Game, args: &[&str]) -> Reply {
    let count = Some(count(args)?).filter(|count| (2..area(game)).contains(count)).ok_or(INVALID)?;
    let stones = (2..=count).rev().find_map(|count| star_points(game, count)).ok_or(INVALID)?;
    place(game, &stones).map(|()| game.names(stones))
}

pub(super) fn set_free(game: &mut Game, args: &[&str]) -> Reply {
    let mut stones = Vec::new();
    for word in args {
        let point = game.point_at(&[word])?;
        if stones.contains(&point) {
            return Err("repeated vertex".to_owned());
        }
        stones.push(point);
    }
    if !(2..area(game)).contains(&stones.len()) {
        return Err(INVALID.to_owned());
    }
    place(game, &stones).map(|()| String::new())
}

fn count(args: &[&str]) -> Result<usize, &'static str> {
    args.first().and_then(|word| word.parse().ok()).ok_or("handicap not an integer")
}

fn area(game: &Game) -> usize {
    game.board().width() * game.board().height()
}

fn place(game: &mut Game, stones: &[Point]) -> Result<(), String> {
    if game.board().stones().next().is_some() {
        return Err("board not empty".to_owned());
    }
    game.clear();
    stones.iter().for_each(|&point| game.apply(Action::Set(point, Some(Colour::Black))));
    Ok(())
}

/// The protocol's fixed placement, row by row.
fn star_points(game: &Game, count: usize) -> Option<Vec<Point>> {
    let size = game.board().width() as i32;
    let most = if size % 2 == 1 && size > 7 { 9 } else { 4 };
    if size < 7 || game.board().height() != size as usize || !(2..=most).contains(&count) {
        return None;
    }
    let low = if size < 12 { 2 } else { 3 };
    let (mid, high) = (size / 2, size - 1 - low);
    let rim = [
        (low, high),
        (high, low),
        (low, low),
        (high, high),
        (low, mid),
        (high, mid),
        (mid, high),
        (mid, low),
    ];
    let centre = (count > 4 && count % 2 == 1).then_some((mid, mid));
    let stones = rim[..count - usize::from(centre.is_some())].iter().copied().chain(centre);
    let mut stones: Vec<Point> = stones.map(|(col, row)| Point::new(col, row)).collect();
    stones.sort_unstable_by_key(|point| (point.row, point.col));
    Some(stones)
}
