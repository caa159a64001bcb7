//! What is said of a problem's answer tree, in a list and in the tree itself.

use stepladder_io::{AddedLine, Convention, Notation, SIGNATURE};
use stepladder_ladder::life::Need;
use stepladder_ladder::proofread::{Aim, Doubt, DoubtKind, Fault, FaultKind, Outcome, Problem};
use stepladder_ladder::{Colour, Point, Role};

use crate::text::{capitalised, counted, series};

/// More lines than this that were not settled are only counted.
const MOST_NAMED: usize = 3;

/// Why a game is not checked at all.
pub const NO_ANSWERS: &str = "it is no problem with answers, which needs stones set up and then moves";

/// The words for one problem.
#[derive(Clone, Copy, Debug)]
pub struct TreeWording<'a> {
    problem: &'a Problem,
    aim: &'a Aim,
}

impl<'a> TreeWording<'a> {
    /// For `problem`, judged by `aim`.
    pub fn new(problem: &'a Problem, aim: &'a Aim) -> Self {
        Self { problem, aim }
    }

    /// As in "Black to kill the white group at A3".
    pub fn aim(self) -> String {
        let (Aim { role, need, stones, is_marked, .. }, player) = (self.aim, self.problem.player);
        let owner = if *role == Role::Defender { player } else { player.opponent() };
        let kind = format!("{}{}", if *is_marked { "marked " } else { "" }, owner.name());
        let at: Vec<String> =
            self.aim.targets(&self.problem.board).into_iter().map(|it| self.name(Some(it))).collect();
        let verb = if *role == Role::Defender { "save" } else { "capture" };
        let task = match (need, role, &at[..]) {
            (_, _, [only]) if stones.len() == 1 => format!("{verb} the {kind} stone at {only}"),
            (_, _, [only]) => format!("{verb} the {} {kind} stones at {only}", stones.len()),
            (Need::All, Role::Attacker, [first, ..]) => format!("kill the {kind} group at {first}"),
            (Need::All, Role::Defender, [first, ..]) => format!("live with the {kind} group at {first}"),
            (_, Role::Attacker, _) => format!("capture one of the {kind} chains at {}", series(&at, "and")),
            (_, Role::Defender, _) => format!("save all the {kind} chains at {}", series(&at, "and")),
        };
        format!("{player} to {task}")
    }

    /// What is amiss, and the first line of its proof.
    pub fn fault(self, fault: &Fault) -> String {
        let proof: Vec<Option<Point>> = fault.proofs.iter().take(1).flatten().copied().map(Some).collect();
        let shown = match (&proof[..], fault.kind) {
            ([], FaultKind::RightFails) => format!("{} needs no answer.", self.problem.player.opponent()),
            ([], _) => return self.charge(fault),
            _ => format!("Proof: {}.", self.line(fault.line.len(), &proof)),
        };
        format!("{} {shown}", self.charge(fault))
    }

    /// It holds no word that a problem player would take for a mark.
    fn charge(self, fault: &Fault) -> String {
        let played = self.last_move(&fault.line);
        let works = if fault.outcome == Outcome::Seki { "is safe too, at least in seki" } else { "works" };
        capitalised(&match fault.kind {
            FaultKind::RightFails => format!("{played} is marked right, but fails."),
            FaultKind::HiddenKo => {
                format!("{played} is marked right, but gets only a ko, and no comment says so.")
            }
            FaultKind::WrongWorks => format!("{played} counts as wrong, but {works}."),
            FaultKind::MissingMove => format!("{played} is not in the tree, but {works}."),
            FaultKind::UnansweredDefence => format!("{played} is a defence that no right line answers."),
        })
    }

    /// The proofs of `fault`, as lines to add to the tree.
    pub fn variations(self, fault: &Fault) -> Vec<AddedLine> {
        let is_right = !matches!(fault.kind, FaultKind::RightFails | FaultKind::HiddenKo);
        let comment = format!("{SIGNATURE} {} The aim is taken to be: {}.", self.charge(fault), self.aim());
        let variation = |proof: &Vec<Point>| {
            let moves = fault.line.iter().copied().chain(proof.iter().copied().map(Some)).collect();
            AddedLine { moves, comment: Some((fault.line.len(), comment.clone())), is_right }
        };
        fault.proofs.iter().map(variation).collect()
    }

    /// A sentence for each doubt, but one for all the lines that were merely not settled.
    pub fn doubts(self, doubts: &[Doubt]) -> Vec<String> {
        let unsettled: Vec<&Doubt> = doubts.iter().filter(|it| it.kind == DoubtKind::Unsettled).collect();
        let others =
            doubts.iter().filter(|it| unsettled.len() <= MOST_NAMED || it.kind != DoubtKind::Unsettled);
        let many = (unsettled.len() > MOST_NAMED).then(|| {
            let first = self.line(0, &unsettled[0].line);
            format!(
                "Unknown: {} could not be settled, the first being {first}.",
                counted(unsettled.len(), "line")
            )
        });
        others.map(|doubt| self.doubt(doubt)).chain(many).collect()
    }

    /// What is left open.
    pub fn doubt(self, doubt: &Doubt) -> String {
        let played = self.last_move(&doubt.line);
        let why = match doubt.kind {
            DoubtKind::Unsettled => format!("{played} could not be settled"),
            DoubtKind::Suspect { is_right: true } => {
                format!(
                    "{played} is marked right, and no clean capture was found then; a slower one may exist"
                )
            }
            DoubtKind::Suspect { is_right: false } => {
                format!("{played} counts as wrong, and no capture was found then; a slower one may exist")
            }
            DoubtKind::Illegal(why) => format!("{played} can't be played: {why}"),
            DoubtKind::Unfollowed => format!("{played} is followed by a move out of turn, or by too many"),
            DoubtKind::FirstMoves => "whether other first moves work could not be settled".to_owned(),
            DoubtKind::Unconfirmed => {
                format!("{played} is not in the tree and may work, but that was not confirmed")
            }
        };
        format!("Unknown: {why}.")
    }

    /// As in "after B E4 W F4, Black D4".
    fn last_move(self, line: &[Option<Point>]) -> String {
        let Some((&last, before)) = line.split_last() else { return String::new() };
        let played = format!("{} {}", self.mover(before.len()), self.name(last));
        if before.is_empty() { played } else { format!("after {}, {played}", self.line(0, before)) }
    }

    /// `moves`, which follow so many others.
    fn line(self, played: usize, moves: &[Option<Point>]) -> String {
        let letter = |ply| if self.mover(ply) == Colour::Black { 'B' } else { 'W' };
        let named: Vec<String> =
            (played..).zip(moves).map(|(ply, &it)| format!("{} {}", letter(ply), self.name(it))).collect();
        named.join(", ")
    }

    fn mover(self, played: usize) -> Colour {
        if played.is_multiple_of(2) { self.problem.player } else { self.problem.player.opponent() }
    }

    fn name(self, point: Option<Point>) -> String {
        point.map_or("pass".to_owned(), |point| Notation::of(&self.problem.board).name(point))
    }
}

/// What had to be assumed about the marks of a tree, or left out of it.
pub fn caveats(convention: Convention, is_partial: bool) -> Vec<String> {
    let assumed = (convention == Convention::Unmarked).then_some(
        "No line is marked, so the first move of the first was taken to be right, and no other was judged.",
    );
    let partial = is_partial
        .then_some("Unknown: a variation that sets stones up, or has a move that is no point, was not read.");
    assumed.into_iter().chain(partial).map(str::to_owned).collect()
}

/// The last line of a run.
pub fn summary(sound: usize, faulty: usize, unknown: usize) -> String {
    let all = counted(sound + faulty + unknown, "problem");
    format!("{all}: {faulty} with faults, {sound} with none found, {unknown} unknown in whole or in part.")
}
