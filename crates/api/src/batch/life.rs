//! The requests of `batch` that have a `region`.

use stepladder_io::keys::{KeyError, Keys};
use stepladder_io::{Notation, Position, Rules};
use stepladder_ladder::life::{Fight, Need};
use stepladder_ladder::{Budget, KoRule};

use super::{Detail, targets};
use crate::Refusal;
use crate::ask::{self, FightQuestion};
use crate::reply::FightReply;

pub(super) fn answer(
    keys: &mut Keys,
    detail: Option<Detail>,
    budget: &Budget,
) -> Result<FightReply, Refusal> {
    let Position { board, ko, .. } = keys.position()?;
    let notation = Notation::of(&board);
    let region = keys.points("region", notation)?.ok_or(KeyError::Missing("region"))?;
    let (first, all) = targets(keys, notation)?;
    let targets = all.or(first.map(|target| vec![target])).ok_or(KeyError::Missing("targets"))?;
    let need = keys.name::<Need>("need", r#""any" or "all""#)?.unwrap_or_default();
    let to_move = keys.first_role()?.ok_or(KeyError::Missing("to_move"))?;
    let conflicts = [
        ("order", keys.has("order"), "left out beside `region`, where every move is read"),
        ("rules", keys.rules()? == Some(Rules::Stepladder), r#""go" beside `region`"#),
        ("ko_rule", keys.ko_rule()? == Some(KoRule::None), r#""simple" beside `region`"#),
        (
            "detail",
            !matches!(detail, None | Some(Detail::Verdict | Detail::Moves)),
            r#""verdict" or "moves" beside `region`"#,
        ),
    ];
    if let Some((key, _, expected)) = conflicts.into_iter().find(|conflict| conflict.1) {
        return Err(KeyError::Invalid { key, expected }.into());
    }
    let given = keys.point("ko_point", notation)?;
    let fight = Fight::new(board, &targets, need, &region, to_move)?
        .with_ko_point(given.or(ko.map(|(_, point)| point)));
    if given.is_some() && fight.ko_point().is_none() {
        return Err(KeyError::Invalid {
            key: "ko_point",
            expected: "a point where the side to move would retake a ko",
        }
        .into());
    }
    let wants_proof = keys.take("proof", "true or false")?.unwrap_or(false);
    let question = FightQuestion { fight, wants_moves: detail == Some(Detail::Moves), wants_proof };
    Ok(FightReply::new(&question, &ask::fight(&question, budget)?))
}
