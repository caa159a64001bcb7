//! Problems that are made up.

use fastrand::Rng;

use super::readings::solved;
use super::{Grade, Kind, Plan, Problem, Verdicts, after, lines_apart, shuffled, themes};
use crate::drill::{Drill, Level, NetDrill, NetLevel, USUAL_SIDE, pick, skirmish};
use crate::{Budget, Ladder, Point, Role, Verdict};

/// The most moves of a chase that are played in search of a turn where the defender has a choice.
const LEAD_IN: usize = 7;
const BEGINNERS_SIDE: i32 = 9;
/// So many positions are tried for one problem. A small board may have no room for some. Those that are read
/// in a region take much longer, and are found much sooner.
const MOST_TRIES: usize = 1_000_000;
const MOST_TRIES_IN_REGION: usize = 10_000;

impl Plan {
    /// Made-up problems, easiest first, with the grades in equal shares and the kinds in turn. There are fewer than the
    /// count only if the kinds don't [come in](Kind::grades) the grades, or not on a board of the size.
    pub fn drills(&self) -> Vec<Problem> {
        let mut wanted: Vec<(Kind, Grade)> = self
            .kinds
            .iter()
            .flat_map(|&kind| kind.grades().iter().map(move |&grade| (kind, grade)))
            .collect();
        wanted.retain(|(_, grade)| {
            self.grades.contains(grade) && self.size.is_none_or(|size| Self::SIZES.contains(&size))
        });
        let mut rng = Rng::with_seed(self.seed);
        let (mut kinds, mut verdicts, mut problems) =
            (Vec::new(), Verdicts(Vec::new()), Vec::<Problem>::new());
        while problems.len() < self.count && !wanted.is_empty() {
            let grades: Vec<Grade> =
                Grade::ALL.iter().copied().filter(|&grade| wanted.iter().any(|it| it.1 == grade)).collect();
            let grade = grades[problems.len() * grades.len() / self.count];
            let Some(turn) = kinds.iter().position(|&kind| wanted.contains(&(kind, grade))) else {
                kinds = shuffled(self.kinds.clone(), &mut rng);
                continue;
            };
            let kind = kinds.remove(turn);
            // The verdict is drawn apart from the grade, so that the grade says nothing of it.
            let works = kind != Kind::Works || verdicts.next(&mut rng);
            let attempt = || {
                let (ladder, others) = self.position(kind, grade, &mut rng)?;
                let is_as_drawn = kind != Kind::Works || (solved(&ladder)?.0 == Verdict::Captured) == works;
                is_as_drawn.then(|| Problem::set(kind, &ladder, &others, &[grade], &mut rng))?
            };
            let is_new = |problem: &Problem| problems.iter().all(|other| other.ladder != problem.ladder);
            let tries = if kind.is_in_region() { MOST_TRIES_IN_REGION } else { MOST_TRIES };
            match std::iter::repeat_with(attempt).take(tries).flatten().find(is_new) {
                Some(problem) => problems.push(problem),
                None => wanted.retain(|&other| other != (kind, grade)),
            }
        }
        problems.sort_by_key(Problem::grade);
        problems
    }

    /// A position that may make such a problem, and a stone of each further target.
    fn position(&self, kind: Kind, grade: Grade, rng: &mut Rng) -> Option<(Ladder, Vec<Point>)> {
        let (size, budget) = (self.size.map(|size| size as i32), Budget::default());
        let side = size.unwrap_or(USUAL_SIDE);
        let ladder = match kind {
            Kind::Works if grade == Grade::Easy => skirmish(size.unwrap_or(BEGINNERS_SIDE), rng)?,
            Kind::Works | Kind::Break => {
                let mut ladder = match size {
                    Some(side) if side < USUAL_SIDE => {
                        Drill::on_board(*pick(rng, &[Level::Straight, Level::NearMisses])?, side, rng)?
                    }
                    Some(side) => Drill::on_board(Level::NearMisses, side, rng)?,
                    None => Drill::generate(
                        *pick(rng, &[Level::NearMisses, Level::Bends])?,
                        rng.u64(..),
                        &budget,
                    )?,
                }
                .ladder;
                for _ in 0..2 * grade as usize {
                    let role = *pick(rng, &[Role::Attacker, Role::Defender])?;
                    ladder = with_stone_by_path(&ladder, role, rng).unwrap_or(ladder);
                }
                ladder
            }
            Kind::Capture => {
                let ladder = skirmish(side, rng)?;
                with_stone_by_path(&ladder, Role::Defender, rng).unwrap_or(ladder)
            }
            Kind::Save if grade == Grade::Hard || rng.u32(..12) == 0 => skirmish(side, rng)?.pass().ok()?,
            Kind::Save => {
                let mut ladder = skirmish(side, rng)?;
                solved(&ladder)?.1.into_iter().take(LEAD_IN).find_map(|point| {
                    ladder = after(&ladder, point)?;
                    (ladder.to_move() == Role::Defender && ladder.moves().count() > 1).then(|| ladder.clone())
                })?
            }
            Kind::Net => {
                let level = if grade == Grade::Easy { NetLevel::Plain } else { *pick(rng, NetLevel::ALL)? };
                NetDrill::attempt(level, rng.u32(1..=2) as usize, side, rng)?.ladder
            }
            _ => return themes::position(kind, grade, size.unwrap_or(BEGINNERS_SIDE), rng),
        };
        Some((ladder, Vec::new()))
    }
}

/// With one more stone beside the far part of the ladder, if it has one, and no chain put in atari.
fn with_stone_by_path(ladder: &Ladder, role: Role, rng: &mut Rng) -> Option<Ladder> {
    let (board, line) = (ladder.board(), solved(ladder)?.1);
    let is_inland = |point: Point| point.neighbours().iter().all(|&next| board.contains(next));
    let is_place = |&point: &Point| {
        lines_apart(point, ladder.target()) > 2
            && is_inland(point)
            && line.iter().any(|&on| lines_apart(on, point) <= 1)
    };
    let point = *pick(rng, &board.points().filter(is_place).collect::<Vec<_>>())?;
    let next = ladder.with_stone(ladder.colour(role), point)?;
    let mut touched =
        point.neighbours().into_iter().chain([point]).filter_map(|point| next.board().chain(point));
    touched.all(|chain| chain.liberties.len() > 1).then(|| next.clone())
}
