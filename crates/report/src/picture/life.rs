//! The picture of a group in its region, with its proof as variations.

use stepladder_ladder::capture::Fate;
use stepladder_ladder::game::Move;
use stepladder_ladder::life::LifeStudy;
use stepladder_ladder::{Point, Role};

use super::Picture;
use super::variations::Variation;
use crate::wording::Wording;

impl Picture {
    /// The group of `study` with its region and its main line.
    pub(super) fn of_life(fate: &Fate, study: &LifeStudy) -> Self {
        let ladder = &fate.ladder;
        Self::of_ladder(ladder).with_fight(study).with_line(ladder.colour(ladder.to_move()), &study.line)
    }

    /// Marks the targets of `study` that still stand, and shades its region.
    pub(crate) fn with_fight(self, study: &LifeStudy) -> Self {
        let defender = Some(study.fight.colour(Role::Defender));
        let target = study
            .fight
            .targets()
            .iter()
            .copied()
            .filter(|&stone| self.board.get(stone) == defender)
            .collect();
        Self { target, ..self.with_region(study.fight.region()) }
    }

    /// Adds, for [SGF](Picture::sgf), each threat of the loser's with its answer, and the first moves that do worse.
    pub(super) fn with_life_proof(mut self, fate: &Fate, study: &LifeStudy) -> Self {
        let moves = |line: &[Point]| line.iter().copied().map(Move::At).collect::<Vec<_>>();
        let main = moves(&study.line);
        for line in &study.variations {
            Variation::graft(&mut self.variations, 0, &main, &moves(line), &|_| {
                "Another try, with the same result.".to_owned()
            });
        }
        for (place, mistake) in study.mistakes.iter().enumerate() {
            let (moves, comment) = (moves(&mistake.line), Wording::of_fate(fate).mistake(study, mistake));
            self.variations.insert(
                place,
                Variation { after: 0, moves, comment, is_mistake: true, branches: Vec::new() },
            );
        }
        if study.status.is_some() && !study.has_all_variations {
            self.caption.push("Only the first lines of the proof are in this file.".to_owned());
        }
        self
    }
}
