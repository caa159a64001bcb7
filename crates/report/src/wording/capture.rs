//! The sentences about what lies beyond a ladder: nets, loose ladders, snapbacks and kos.

use stepladder_ladder::capture::{Fate, Order, Study, Technique};
use stepladder_ladder::{Length, Point, Role, Solution, Verdict};

use super::Amount::{Any, Every, One};
use super::{Wording, alternatives, capitalised, counted};

/// The most tries that get a sentence, and the most moves named in each.
const MOST_TRIES: usize = 4;
const MOST_MOVES: usize = 6;

impl Wording<'_> {
    /// All that there is to say of the chain, beginning with what was found.
    pub fn fate(&self, Fate { solution, study, obstacle, life, .. }: &Fate) -> Vec<String> {
        if let Some(life) = life {
            return self.life(life);
        }
        let ladder = [self.verdict(solution)].into_iter().chain(self.doubts(solution));
        let study = match (study, obstacle) {
            (Some(study), _) if study.leads || study.asked > Order::LADDER => study,
            (_, Some(cause)) if self.leaves_net_open(solution) => {
                return ladder.chain([format!("A net may still work, but {cause}.")]).collect();
            }
            _ => return self.solution(solution),
        };
        let (mut said, beyond) = match study.leads {
            true => (Vec::new(), self.instead_of_ladder(solution, study)),
            false => (ladder.collect(), self.besides_ladder(solution, study)),
        };
        let frame = study.frame.filter(|_| !beyond.is_empty()).map(|(width, height)| {
            format!(
                "Nets were read on a {width}x{height} board with the drawn edges in place, and no stones beyond the diagram."
            )
        });
        said.extend(beyond.into_iter().chain(self.life_note()).chain(frame));
        said
    }

    /// The answer, when the study has the line to show.
    fn instead_of_ladder(&self, solution: &Solution, study: &Study) -> Vec<String> {
        let (capture, verdict) = (capitalised(&self.capture(study)), study.found.capture.verdict);
        let mut said = match (study.tried, verdict, self.ladder.to_move()) {
            (Some(point), ..) => self.trial(point, study),
            (_, Verdict::Captured, Role::Attacker) => {
                let ladder = match (solution.verdict, solution.moves()) {
                    _ if !self.others.is_empty() => String::new(),
                    (Verdict::Captured, Some(Length::Moves(moves))) if study.is_short_cut => {
                        format!(", with no need of the ladder, which takes {moves} moves")
                    }
                    _ if study.is_short_cut => {
                        ", with no need of the ladder, which runs off the diagram".to_owned()
                    }
                    (Verdict::Captured, _) if solution.depends_on_ko == Some(true) => {
                        ", with no need of the ko that a ladder depends on".to_owned()
                    }
                    (Verdict::Captured, _) => String::new(),
                    _ if self.liberties <= 2 => ", though no ladder does".to_owned(),
                    _ => String::new(),
                };
                let others = self.other_moves(study).map(|others| format!("{others} would capture too."));
                [format!("{capture}{ladder}.")].into_iter().chain(others).collect()
            }
            (_, Verdict::Captured, Role::Defender) => {
                let (defender, target) = (self.defender(), self.targets(Every));
                vec![format!("{defender} can't save {target}, even by moving first{}.", self.trap(study))]
            }
            (_, Verdict::Endless, _) => vec![self.ko(study)],
            (_, _, Role::Attacker) => self.ruled_out(study, ""),
            _ => self.way_out(study),
        };
        if verdict == Verdict::Captured {
            said.extend(self.defences(study));
        }
        said
    }

    /// What the study adds, when the ladder has the line to show.
    fn besides_ladder(&self, solution: &Solution, study: &Study) -> Vec<String> {
        let found = &study.found;
        match (solution.verdict, found.capture.verdict, self.ladder.to_move()) {
            _ if study.is_short_cut => {
                vec![format!("{} sooner, with no need of that ladder.", capitalised(&self.capture(study)))]
            }
            (Verdict::Captured, ..) if found.technique == Some(Technique::Snapback) => {
                vec!["It ends in a snapback.".to_owned()]
            }
            (Verdict::Captured | Verdict::Unknown, ..) => Vec::new(),
            (_, Verdict::Escapes, Role::Defender) => self.way_out(study),
            _ => self.ruled_out(study, ""),
        }
    }

    /// How the attacker captures, as a clause.
    pub(super) fn capture(&self, study: &Study) -> String {
        let (found, attacker, target) = (&study.found, self.attacker(), self.targets(One));
        let Some(first) = found.first_move() else {
            return format!("{attacker} captures {target}");
        };
        let at = self.name(first);
        match (found.technique, found.quiet_move) {
            (Some(Technique::Net), Some(net)) if net != first => {
                format!("an atari at {at} and then a net at {} capture {target}", self.name(net))
            }
            (Some(Technique::Net), _) => format!("a net at {at} captures {target}"),
            (Some(Technique::DoubleAtari), _) => format!("a double atari at {at} captures {target}"),
            (Some(technique), _) => format!("a {} from {at} captures {target}", technique.name()),
            (None, _) => format!("{attacker} captures {target} by starting at {at}"),
        }
    }

    pub(super) fn other_moves(&self, study: &Study) -> Option<String> {
        let mut others = study.found.capture.winning.clone()?;
        others.retain(|point| study.found.line.first() != Some(point));
        (!others.is_empty()).then(|| alternatives(&others, self.notation))
    }

    /// What holds a chain whose owner is to move, as the end of a sentence.
    fn trap(&self, study: &Study) -> String {
        let (found, is) = (&study.found, self.agreeing("it is", "they are"));
        match (found.technique, found.quiet_move) {
            _ if !self.others.is_empty() => String::new(),
            (Some(Technique::Net), Some(net)) => {
                format!(": {} has a net at {}", self.attacker(), self.name(net))
            }
            (Some(Technique::Ladder) | None, None) if self.liberties > 1 => format!(": {is} shut in already"),
            (Some(technique), _) => format!(": {is} caught in a {}", technique.name()),
            _ => String::new(),
        }
    }

    fn ko(&self, study: &Study) -> String {
        let (found, mover) = (&study.found, self.mover());
        let start = match (found.retake, found.line.first()) {
            (Some(ko), _) => format!(", but must play a ko threat before retaking at {}", self.name(ko)),
            (_, Some(&point)) => format!(", starting at {}", self.name(point)),
            _ => String::new(),
        };
        match self.ladder.to_move() {
            Role::Attacker => format!("{mover} can fight a ko to capture {}{start}.", self.targets(One)),
            Role::Defender => format!("{mover} needs a ko to hold on to {}{start}.", self.targets(Every)),
        }
    }

    /// The verdict on the user's own move, and what answers it.
    pub(super) fn trial(&self, point: Point, study: &Study) -> Vec<String> {
        let (found, at) = (&study.found, self.name(point));
        let [target, any, every] = [One, Any, Every].map(|amount| self.targets(amount));
        let (attacker, defender) = (self.attacker(), self.defender());
        let reply = |lead: &str| found.line.get(1).map(|&point| format!("{lead} {}", self.name(point)));
        let how = found.technique.filter(|_| found.line.len() > 1);
        let how = how.map(|technique| format!(" in a {}", technique.name())).unwrap_or_default();
        let headline = match (self.ladder.to_move(), found.capture.verdict) {
            (_, Verdict::Unknown) if found.capture.is_captured == Some(false) => {
                format!("After {at}, {attacker} has no outright capture of {any}, as far as was read.")
            }
            (_, Verdict::Unknown) => format!("Unknown: the budget ran out before {at} was judged."),
            (_, Verdict::Endless) => {
                format!(
                    "{at} leads to a ko for {target}{}.",
                    reply(", after the answer at").unwrap_or_default()
                )
            }
            (Role::Attacker, Verdict::Captured) => format!("{at} works: {attacker} captures {target}{how}."),
            (Role::Attacker, _) => match reply("answers at") {
                Some(reply) => format!("{at} does not catch {any}: {defender} {reply}."),
                None => format!("{at} does not catch {any}."),
            },
            (Role::Defender, Verdict::Captured) => {
                let reply = reply(" answers at").map(|reply| reply + " and").unwrap_or_default();
                format!("{at} fails: {attacker}{reply} captures {target}{how}.")
            }
            (Role::Defender, _) => format!("{at} holds for {every}, as far as was read."),
        };
        let is_open = found.capture.is_captured == Some(false) && found.capture.verdict != Verdict::Endless;
        let limits = is_open.then(|| self.ruled_out(study, "After that"));
        [headline].into_iter().chain(limits.into_iter().flatten()).collect()
    }

    /// What follows the first move of `line`, which leaves the main line after so many moves.
    pub(super) fn answered(&self, line: &[Point], after: usize) -> Option<String> {
        let (&first, rest) = line.split_first()?;
        let player = if after.is_multiple_of(2) { self.mover() } else { self.mover().opponent() };
        let moves = rest.iter().take(MOST_MOVES - 1).zip([player.opponent(), player].into_iter().cycle());
        let moves: Vec<String> =
            moves.map(|(&point, player)| format!("{player} {}", self.name(point))).collect();
        let more = line.len().checked_sub(MOST_MOVES).filter(|&more| more > 0);
        let more = more.map(|more| format!(", and {} more", counted(more, "move"))).unwrap_or_default();
        Some(format!(
            "If {player} tries {} instead of {}: {}{more}.",
            self.name(first),
            after + 1,
            moves.join(", ")
        ))
    }

    /// The answers to the natural tries, and how far the proof goes.
    fn defences(&self, study: &Study) -> Vec<String> {
        let found = &study.found;
        let tries = found.tries.iter().take(MOST_TRIES);
        let mut said: Vec<String> = tries.filter_map(|line| self.answered(line, found.tries_after)).collect();
        said.extend(
            (found.line.len() > 1).then(|| "The capture is proven against every defence.".to_owned()),
        );
        said
    }
}
