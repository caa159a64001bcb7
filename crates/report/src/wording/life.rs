//! The sentences about life and death: a group's status, its vital point, and why other moves fail.

use stepladder_ladder::capture::LifeNote;
use stepladder_ladder::life::{LifeStudy, Mistake, Need, Status, Survival};
use stepladder_ladder::{Point, Role};

use super::{Amount, Wording, alternatives, capitalised, counted};

/// The most answers to the vital point that get a sentence.
const MOST_TRIES: usize = 2;

impl Wording<'_> {
    /// All that there is to say of the group, beginning with its status.
    pub(super) fn life(&self, study: &LifeStudy) -> Vec<String> {
        let (group, at) = (self.group(study), |point| self.name(point));
        let Some(status) = study.status else {
            return vec![format!("Unknown: the reading of {group} was cut short.")];
        };
        let mut said: Vec<String> = match (study.tried, &study.best[..]) {
            (Some(tried), _) => {
                let answer = study
                    .line
                    .get(1)
                    .map(|&reply| format!("{} answers at {}", self.mover().opponent(), at(reply)));
                let (lead, result) = (self.judgement(study, status), self.result(study, status, &group));
                vec![format!(
                    "{} {lead}: {}{result}.",
                    at(tried),
                    answer.map(|it| it + ", and ").unwrap_or_default()
                )]
            }
            (None, []) => vec![self.settled(study, status)],
            (None, [first, others @ ..]) => {
                let others = (!others.is_empty())
                    .then(|| format!("{} would do as well.", alternatives(others, self.notation)));
                [self.vital_point(study, status, *first)].into_iter().chain(others).collect()
            }
        };
        said.splice(1..1, self.supposition(study));
        if let Status::Ko { favoured, threats } = status {
            let (first, needed) = (self.ladder.colour(favoured), counted(threats, "ko threat"));
            said.push(format!("{first} takes the ko first: {} needs {needed} to win it.", first.opponent()));
        }
        let first_try = study.first_variations().next();
        let shared =
            first_try.map_or(0, |line| line.iter().zip(&study.line).take_while(|(a, b)| a == b).count());
        said.extend(
            study
                .first_variations()
                .take(MOST_TRIES)
                .filter_map(|line| self.answered(&line[shared..], shared)),
        );
        if let Some(after) = study.status_after_pass.filter(|_| study.is_urgent()) {
            // "It is safe" would seem to speak of playing elsewhere.
            let subject = match self.group_pronoun(study) {
                "it" => format!("the {} group", self.defender().name()),
                several => several.to_owned(),
            };
            let result = self.result_without_detail(study, after, &subject);
            said.push(format!("If {} plays elsewhere, {result}.", self.mover()));
        }
        said.extend(study.mistakes.first().map(|mistake| self.mistake(study, mistake)));
        let points = study.fight.region().iter().filter(|&&point| self.ladder.board().get(point).is_none());
        said.push(format!(
            "This holds for play within a region of {}.",
            counted(points.count(), "empty point")
        ));
        said
    }

    /// What the status supposes of the wall, and was not proven.
    pub(crate) fn supposition(&self, study: &LifeStudy) -> Option<String> {
        let is_sealed = study
            .fight
            .is_sealed()
            .then(|| format!("{} can't run out by the open ends of the wall", self.defender()));
        let is_safe = study.weak_stone.map(|stone| {
            format!("{} can't gain by attacking the wall at {}", self.defender(), self.name(stone))
        });
        let supposed: Vec<String> = is_sealed.into_iter().chain(is_safe).collect();
        (!supposed.is_empty())
            .then(|| format!("This supposes that {}, which is not proven.", supposed.join(", and that ")))
    }

    /// What came of reading life and death, where a ladder or a net is the answer.
    pub(super) fn life_note(&self) -> Option<String> {
        Some(match self.life_note? {
            LifeNote::NotEnclosed => format!(
                "{} not enclosed, so life and death is not settled.",
                self.agreeing("It is", "They are")
            ),
            LifeNote::SafeNearby => format!("No attack from close by captures {}.", self.it(Amount::Any)),
            _ => "The reading of life and death was cut short.".to_owned(),
        })
    }

    /// The answer for the side whose turn it is in the game, as a clause.
    pub(super) fn life_in_turn(&self, study: &LifeStudy) -> String {
        let Some(status) = study.status else { return "the result is unknown".to_owned() };
        let result = self.result(study, status, self.group_pronoun(study));
        match study.tried.or(study.best.first().copied()) {
            Some(point) => format!("{result} after {}", self.name(point)),
            None => result,
        }
    }

    /// The targets, as in "the white group at C3".
    pub(crate) fn group(&self, study: &LifeStudy) -> String {
        match study.fight.targets().len() {
            _ if study.fight.need() == Need::Any && !self.others.is_empty() => self.targets(Amount::One),
            1 => self.target(),
            _ => format!("the {} group at {}", self.defender().name(), self.name(self.ladder.target())),
        }
    }

    fn group_pronoun(&self, study: &LifeStudy) -> &'static str {
        if study.fight.need() == Need::Any && !self.others.is_empty() { "one of them" } else { "it" }
    }

    /// The headline when no move changes anything.
    fn settled(&self, study: &LifeStudy, status: Status) -> String {
        let (result, mover) = (capitalised(&self.result(study, status, &self.group(study))), self.mover());
        if status.is_lost_for(self.ladder.to_move()) {
            format!("{result}, even though {mover} moves first.")
        } else {
            format!("{result}, and {mover} needs no move here.")
        }
    }

    fn vital_point(&self, study: &LifeStudy, status: Status, point: Point) -> String {
        let (mover, group, at) = (self.mover(), self.group(study), self.name(point));
        let is_either = self.group_pronoun(study) != "it";
        let deed = match (status, study.survival) {
            _ if Some(point) == study.fight.ko_point() => {
                return format!(
                    "{mover} can fight a ko for {group}, but must play a ko threat before retaking at {at}."
                );
            }
            (Status::Ko { .. }, _) => format!("makes a ko for {group}"),
            (Status::Captured, _) if is_either => format!("captures {group}"),
            (Status::Captured, _) => format!("kills {group}"),
            (Status::Safe, _) if is_either => format!("saves {}", self.targets(Amount::Every)),
            (Status::Safe, Some(Survival::Eyes)) => format!("gets two eyes for {group}"),
            (Status::Safe, Some(Survival::Seki)) => format!("gets seki for {group}"),
            (Status::Safe, _) if is_in_pieces(study) => format!("saves all or part of {group}"),
            (Status::Safe, _) => format!("saves {group}"),
        };
        let is_vital = study.has_all_best && study.best.len() == 1;
        format!(
            "Unsettled: {mover} {deed} by playing {at}{}.",
            if is_vital { ", the vital point" } else { "" }
        )
    }

    /// What `status` means for `group`, as a clause, with how it lives.
    fn result(&self, study: &LifeStudy, status: Status, group: &str) -> String {
        match study.survival.filter(|_| status == Status::Safe && self.group_pronoun(study) == "it") {
            Some(Survival::Eyes) => format!("{group} is alive"),
            Some(Survival::Seki) => format!("{group} lives in seki"),
            Some(Survival::Kos) => format!("{group} lives without two eyes, by a double ko or a seki"),
            Some(_) if is_in_pieces(study) => {
                format!("{group} lives, or at least part of it connects out of the region")
            }
            Some(_) => format!("{group} lives or connects out of the region"),
            None => self.result_without_detail(study, status, group),
        }
    }

    fn result_without_detail(&self, study: &LifeStudy, status: Status, group: &str) -> String {
        match (status, self.group_pronoun(study) == "it") {
            (Status::Captured, true) => format!("{group} is dead"),
            (Status::Captured, false) => format!("{group} is captured"),
            (Status::Ko { .. }, _) => format!("{group} depends on a ko"),
            (Status::Safe, true) => format!("{group} is safe"),
            (Status::Safe, false) => {
                format!("{} can't capture {}", self.attacker(), self.targets(Amount::Any))
            }
        }
    }

    /// The verdict on the user's own move.
    fn judgement(&self, study: &LifeStudy, status: Status) -> &'static str {
        match status {
            Status::Ko { .. } => "leads to a ko",
            _ if status.is_lost_for(study.fight.to_move()) => "fails",
            _ => "works",
        }
    }

    /// Why a first move does worse than the best.
    pub(crate) fn mistake(&self, study: &LifeStudy, Mistake { line, status, .. }: &Mistake) -> String {
        let (at, opponent) = (self.name(line[0]), self.mover().opponent());
        let answer = line.get(1).map(|&reply| format!("{opponent} answers at {}, and ", self.name(reply)));
        let (lead, result) = match (status, study.status) {
            (Status::Ko { favoured, threats }, Some(Status::Ko { .. })) => {
                let loser = self.ladder.colour(favoured.opponent());
                ("is worse", format!("it is a ko in which {loser} needs {}", counted(*threats, "threat")))
            }
            (Status::Ko { .. }, _) => ("is worse", "it comes to a ko".to_owned()),
            _ => ("fails", self.result_without_detail(study, *status, self.group_pronoun(study))),
        };
        format!("{at} {lead}: {}{result}.", answer.unwrap_or_default())
    }

    /// The aim of the person who plays `side` in a game over the group.
    pub(crate) fn life_aim(&self, study: &LifeStudy, side: Role) -> String {
        match (side, self.group_pronoun(study) == "it") {
            (Role::Attacker, true) => format!("kill {}", self.group(study)),
            (Role::Attacker, false) => format!("capture {}", self.group(study)),
            (Role::Defender, true) => format!("save {}", self.group(study)),
            (Role::Defender, false) => format!("save {}", self.targets(Amount::Every)),
        }
    }
}

/// Whether the group has several chains, so that one may get out and leave the rest behind.
fn is_in_pieces(study: &LifeStudy) -> bool {
    let targets = study.fight.targets();
    study.fight.board().chain(targets[0]).is_some_and(|chain| chain.stones.len() < targets.len())
}
