//! GNU Go's `attack`, `defend`, `attack_either`, `owl_attack`, `owl_defend` and `dragon_status`.
//!
//! Each but the last replies `0` if the side that moves first fails, or else a code: 1 for a win whatever the ko threats, 2 for a ko in
//! which the opponent needs the first threat, and 3 for one in which this side does. All but `attack_either` add the move.

use stepladder_ladder::capture::{Effort, Fate, LifeNote, NetReader, Order, Recapture};
use stepladder_ladder::life::{GroupQuestion, LifeStudy, Need, Status, enclosed_group};
use stepladder_ladder::{Budget, Ladder, Point, Role, Verdict};

use super::reading::UNKNOWN;
use super::state::GameState;
use super::{Engine, Reply, recapture};
use crate::ask::{Asking, Depth};

/// A code, and the move unless a pass will do.
type Coded = (u8, Option<Point>);

/// A second argument is the order.
pub(super) fn fight(Engine { game, budget, meters, .. }: &mut Engine, args: &[&str], role: Role) -> Reply {
    let ladder = game.ladder_with(&game.chain_at(args)?, role)?;
    Ok(with_move(game, read(ladder, &[], args.get(1), budget, &mut meters.reading_nodes)?))
}

/// A third argument is the order.
pub(super) fn attack_either(Engine { game, budget, meters, .. }: &mut Engine, args: &[&str]) -> Reply {
    let (first, second) = (game.chain_at(args)?, game.chain_at(&args[1..])?);
    if first.colour != second.colour {
        return Err("strings must have the same color".to_owned());
    }
    let ladder = game.ladder_with(&first, Role::Attacker)?;
    Ok(read(ladder, &second.stones[..1], args.get(2), budget, &mut meters.reading_nodes)?.0.to_string())
}

/// The life and death of the group that a stone belongs to. If that has none to read, its chain is read instead.
pub(super) fn owl(Engine { game, budget, meters, .. }: &mut Engine, args: &[&str], role: Role) -> Reply {
    let ladder = game.ladder_with(&game.chain_at(args)?, role)?;
    let coded = match study_group(&ladder, budget) {
        Some(study) => of_study(&study, &mut meters.owl_nodes)?,
        None => read(ladder, &[], None, budget, &mut meters.owl_nodes)?,
    };
    Ok(with_move(game, coded))
}

/// `alive`, `dead`, or `critical` with the move that attacks and the one that defends. A ko counts for whoever starts it.
/// A group that is not enclosed is `unknown`, since to escape every net is not to live.
pub(super) fn dragon_status(Engine { game, budget, meters, .. }: &mut Engine, args: &[&str]) -> Reply {
    let mut moves = Vec::new();
    for (role, if_it_fails) in [(Role::Attacker, "alive"), (Role::Defender, "dead")] {
        let ladder = game.ladder_with(&game.chain_at(args)?, role)?;
        let Some(study) = study_group(&ladder, budget) else { return Ok("unknown".to_owned()) };
        match of_study(&study, &mut meters.owl_nodes)? {
            (0, _) => return Ok(if_it_fails.to_owned()),
            (_, point) => moves.push(move_name(game, point)),
        }
    }
    Ok(format!("critical {}", moves.join(" ")))
}

/// `None` if the target's group is not enclosed, or is a lone stone, which this search would take in a snapback.
fn study_group(ladder: &Ladder, budget: &Budget) -> Option<LifeStudy> {
    let others = enclosed_group(ladder.board(), &[ladder.target()]).filter(|group| group.len() > 1)?;
    let question = GroupQuestion { others, need: Need::All, ..GroupQuestion::default() };
    LifeStudy::of(ladder, &question, &Depth::Usual.life_budget(budget)?).ok()
}

/// Adds to `nodes` the moves tried in the readings that it answers from.
fn read(
    ladder: Ladder,
    others: &[Point],
    order: Option<&&str>,
    budget: &Budget,
    nodes: &mut u64,
) -> Result<Coded, String> {
    let order = order.map(|word| word.parse::<Order>()).transpose().map_err(|why| why.to_string())?;
    let fate = Asking::named(Depth::of(order), budget).of(ladder, others).map_err(|it| it.why)?;
    *nodes += fate.study.as_ref().map_or(0, |study| study.found.capture.nodes);
    if let Some(coded) = with_recaptures(&fate, &Effort::new(order, budget), nodes)? {
        return Ok(coded);
    }
    if let Some(life) = &fate.life {
        return of_study(life, nodes);
    }
    let (ladder, study) = (&fate.ladder, fate.study.as_ref().ok_or(UNKNOWN)?);
    let (found, role) = (&study.found, ladder.to_move());
    match found.capture.verdict {
        _ if !study.is_settled() && (order.is_some() || found.order < Order::NET) => Err(UNKNOWN.to_owned()),
        Verdict::Unknown => Err(UNKNOWN.to_owned()),
        Verdict::Endless => {
            let modest = Depth::of(order).life_budget(budget);
            of_study(&ko(&fate, found.order, modest.as_ref().unwrap_or(budget)).ok_or(UNKNOWN)?, nodes)
        }
        verdict if verdict == role.win() => {
            Ok((1, fate.good_moves().first().or(found.line.first()).copied()))
        }
        _ => Ok((0, None)),
    }
}

/// The answer that allows for recaptures, where nets found a capture or a ko that might end in one.
fn with_recaptures(fate: &Fate, effort: &Effort, nodes: &mut u64) -> Result<Option<Coded>, &'static str> {
    use Verdict::{Captured, Endless, Escapes, Unknown};

    let before = fate.study.as_ref().map(|study| study.found.capture.verdict);
    let Some(before @ (Captured | Endless)) = before else { return Ok(None) };
    let (role, shown) = (fate.ladder.to_move(), fate.good_moves().first().copied());
    let mut barring = |barred| recapture::reread(&fate.ladder, &fate.others, barred, shown, effort, nodes);
    let Some(loose) = barring(Recapture::Snapback) else { return Ok(None) };
    let strict = if loose.verdict == Captured { barring(Recapture::SnapbackOrKo) } else { None };
    let found = strict.as_ref().unwrap_or(&loose);
    match (loose.verdict, found.verdict, role) {
        (_, Unknown, _) => Err(UNKNOWN),
        (Escapes, ..) | (_, Captured, _) => {
            Ok(Some((u8::from(found.verdict == role.win()), found.first_move)))
        }
        // He gets the stone only by taking it as a ko, and so she needs the first threat.
        (Captured, _, Role::Attacker) => Ok(Some((2, loose.first_move))),
        (Captured, Escapes, Role::Defender) => Ok(Some((3, found.first_move))),
        _ if before == Endless => Ok(None),
        // The search that counts ko threats would take the stone for captured.
        _ => Err("unknown: it rests on both a recapture and a ko"),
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

fn of_study(study: &LifeStudy, nodes: &mut u64) -> Result<Coded, String> {
    *nodes += study.nodes;
    let (status, role) = (study.status.ok_or(UNKNOWN)?, study.fight.to_move());
    let code = match status {
        Status::Ko { favoured, .. } if favoured == role => 2,
        Status::Ko { .. } => 3,
        _ => u8::from(status.favoured() == role),
    };
    Ok((code, study.best.first().copied()))
}

fn with_move(game: &GameState, (code, point): Coded) -> String {
    if code == 0 { "0".to_owned() } else { format!("{code} {}", move_name(game, point)) }
}

fn move_name(game: &GameState, point: Option<Point>) -> String {
    point.map_or("PASS".to_owned(), |point| game.name(point))
}
