//! The picture of a net or other capture, with its proof as variations.

use stepladder_ladder::capture::{Fate, Study};
use stepladder_ladder::game::Move;
use stepladder_ladder::{Budget, Ladder, Role, Verdict};

use super::variations::Variation;
use super::{Picture, all_target_stones};

/// More than this make a tree that nobody can walk in an editor.
const MOST_VARIATIONS: usize = 200;

impl Picture {
    /// The chain with the line that answers the question. With `has_variations` it has those too, for SGF.
    pub fn of_fate(fate: &Fate, caption: &[String], has_variations: bool, budget: &Budget) -> Self {
        let Fate { ladder, solution, .. } = fate;
        if let Some(life) = &fate.life {
            let picture = Self::of_life(fate, life).with_caption(caption);
            return if has_variations { picture.with_life_proof(fate, life) } else { picture };
        }
        let picture = match fate.leading() {
            Some(study) => {
                Self { target: all_target_stones(ladder, &fate.others), ..Self::of_study(ladder, study) }
            }
            None => Self::of_solution(ladder, solution),
        };
        match (picture.with_caption(caption), fate.leading(), has_variations) {
            (picture, Some(study), true) => picture.with_proof(fate, study),
            (picture, Some(_), false) => picture,
            (picture, None, true) => picture.with_refutations(ladder, solution, budget),
            (picture, None, false) => picture.with_other_exits(ladder, solution, budget),
        }
    }

    /// The target of `ladder` with the main line of `study`, or with the moves that get it away.
    fn of_study(ladder: &Ladder, study: &Study) -> Self {
        let (picture, found) = (Self::of_ladder(ladder), &study.found);
        let is_rescue = ladder.to_move() == Role::Defender && study.tried.is_none();
        match found.capture.winning.clone().filter(|saving| is_rescue && !saving.is_empty()) {
            Some(breakers) => Self { breakers, breaker_label: "gets it away", ..picture },
            None => picture.with_line(ladder.colour(ladder.to_move()), &found.line),
        }
    }

    /// Adds, for [SGF](Picture::sgf), the defences in the proof of the capture that is pictured, and the ladder of
    /// a lone target if that fails. If there are too many, the caption says so.
    fn with_proof(mut self, Fate { ladder, others, solution, .. }: &Fate, study: &Study) -> Self {
        if study.found.capture.verdict != Verdict::Captured {
            return self;
        }
        let (attacker, defender) = (ladder.colour(Role::Attacker), ladder.colour(Role::Defender));
        let (lines, is_whole) = study.found.variations(MOST_VARIATIONS);
        let Some((main, rest)) = lines.split_first() else { return self };
        let comment = |choice| match choice {
            Move::Pass => format!("This pass stands for every move that is not shown. {attacker} captures."),
            Move::At(_) => format!("Another try, and {attacker} still captures."),
        };
        for line in rest {
            Variation::graft(&mut self.variations, 0, main, line, &comment);
        }
        let is_failure =
            others.is_empty() && solution.verdict == Verdict::Escapes && ladder.to_move() == Role::Attacker;
        let chase = solution.play.as_ref().filter(|_| is_failure && study.tried.is_none());
        let moves: Vec<Move> =
            chase.iter().flat_map(|play| self.shown(play)).copied().map(Move::At).collect();
        if !moves.is_empty() && moves.first() != main.first() {
            let comment = format!("The ladder fails: if {attacker} only gives atari, {defender} escapes.");
            self.variations
                .insert(0, Variation { after: 0, moves, comment, is_mistake: false, branches: Vec::new() });
        }
        if !is_whole {
            self.caption
                .push(format!("Only the first {MOST_VARIATIONS} lines of the proof are in this file."));
        }
        self
    }
}
