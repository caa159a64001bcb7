//! GNU Go's `attack`, `defend`, `attack_either`, `owl_attack` and `owl_defend`.
//!
//! Each replies `0` if the side that moves first fails, or else a code: 1 for a win whatever the ko threats, 2 for a ko in
//! which the opponent needs the first threat, and 3 for one in which this side does. All but `attack_either` add the move.

use stepladder_ladder::capture::{Fate, LifeNote, NetReader, Order};
use stepladder_ladder::life::{GroupQuestion, LifeStudy, Need, Status, enclosed_group};
use stepladder_ladder::{Budget, Ladder, Point, Role, Verdict};

use super::Reply;
use super::reading::UNKNOWN;
use super::state::GameState;
use crate::ask::{Asking, Depth};

/// A code, and the move unless a pass will do.
type Coded = (u8, Option<Point>);

/// A second argument is the order.
pub(super) fn fight(game: &GameState, args: &[&str], role: Role, budget: &Budget) -> Reply {
    let ladder = game.ladder_with(&game.chain_at(args)?, role)?;
    Ok(with_move(game, read(ladder, &[], args.get(1), budget)?))
}

/// A third argument is the order.
pub(super) fn attack_either(game: &GameState, args: &[&str], budget: &Budget) -> Reply {
    let (first, second) = (game.chain_at(args)?, game.chain_at(&args[1..])?);
    if first.colour != second.colour {
        return Err("strings must have the same color".to_owned());
    }
    let ladder = game.ladder_with(&first, Role::Attacker)?;
    Ok(read(ladder, &second.stones[..1], args.get(2), budget)?.0.to_string())
}

/// The life and death of the group that a stone belongs to. If that is not enclosed, its chain is read for nets.
pub(super) fn owl(game: &GameState, args: &[&str], role: Role, budget: &Budget) -> Reply {
    let ladder = game.ladder_with(&game.chain_at(args)?, role)?;
    let question = |others| GroupQuestion { others, need: Need::All, ..GroupQuestion::default() };
    let group = enclosed_group(ladder.board(), &[ladder.target()]).zip(Depth::Usual.life_budget(budget));
    let coded = match group.and_then(|(group, budget)| LifeStudy::of(&ladder, &question(group), &budget).ok())
    {
        Some(study) => of_study(&study)?,
        None => read(ladder, &[], None, budget)?,
    };
    Ok(with_move(game, coded))
}

fn read(ladder: Ladder, others: &[Point], order: Option<&&str>, budget: &Budget) -> Result<Coded, String> {
    let order = order.map(|word| word.parse::<Order>()).transpose().map_err(|why| why.to_string())?;
    let fate = Asking::named(Depth::of(order), budget).of(ladder, others).map_err(|it| it.why)?;
    if let Some(life) = &fate.life {
        return of_study(life);
    }
    let (ladder, study) = (&fate.ladder, fate.study.as_ref().ok_or(UNKNOWN)?);
    let (found, role) = (&study.found, ladder.to_move());
    match found.capture.verdict {
        _ if !study.is_settled() && (order.is_some() || found.order < Order::NET) => Err(UNKNOWN.to_owned()),
        Verdict::Unknown => Err(UNKNOWN.to_owned()),
        Verdict::Endless => {
            let modest = Depth::of(order).life_budget(budget);
            of_study(&ko(&fate, found.order, modest.as_ref().unwrap_or(budget)).ok_or(UNKNOWN)?)
        }
        verdict if verdict == role.win() => {
            Ok((1, fate.good_moves().first().or(found.line.first()).copied()))
        }
        _ => Ok((0, None)),
    }
}

/// The search for nets lets every ko be retaken, so it is read again with threats: in the chain's region, or else on the
/// points that the reading at `order` rests on.
fn ko(fate: &Fate, order: Order, budget: &Budget) -> Option<LifeStudy> {
    let (ladder, others) = (&fate.ladder, fate.others.clone());
    let mut question = GroupQuestion { others, is_modest: true, ..GroupQuestion::default() };
    let has_failed_already = matches!(fate.life_note, Some(LifeNote::NotEnclosed | LifeNote::CutShort));
    if !has_failed_already
        && let Ok(study) = LifeStudy::of(ladder, &question, budget)
        && study.status.is_some()
    {
        return Some(study);
    }
    let mut reader = NetReader::new(ladder.board()).ok()?.with_budget(budget);
    question.area = Some(reader.ko_region(&fate.targets(), ladder.to_move(), order)?);
    LifeStudy::of(ladder, &question, budget).ok()
}

fn of_study(study: &LifeStudy) -> Result<Coded, String> {
    let (status, role) = (study.status.ok_or(UNKNOWN)?, study.fight.to_move());
    let code = match status {
        Status::Ko { favoured, .. } if favoured == role => 2,
        Status::Ko { .. } => 3,
        _ => u8::from(status.favoured() == role),
    };
    Ok((code, study.best.first().copied()))
}

fn with_move(game: &GameState, (code, point): Coded) -> String {
    match (code, point) {
        (0, _) => "0".to_owned(),
        (_, Some(point)) => format!("{code} {}", game.name(point)),
        (_, None) => format!("{code} PASS"),
    }
}
