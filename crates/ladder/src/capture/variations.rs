//! The proof of a capture as lines of play, for a game record.

use super::{Explanation, Proof};
use crate::Point;
use crate::game::Move;

impl Explanation {
    /// Each of the tries as a line from the start.
    pub fn whole_tries(&self) -> Vec<Vec<Point>> {
        let before = &self.line[..self.tries_after.min(self.line.len())];
        self.tries.iter().map(|line| [before, line].concat()).collect()
    }

    /// At most `most` lines from the start, and whether that is all: the main line, the tries, and then the defences
    /// that the proof lists along them, each played to its end. A pass stands for every move that is not listed, and
    /// is left out where it loses the chain at once.
    pub fn variations(&self, most: usize) -> (Vec<Vec<Move>>, bool) {
        let mut lines: Vec<Vec<Move>> = [self.line.clone()]
            .into_iter()
            .chain(self.whole_tries())
            .map(|line| line.into_iter().map(Move::At).collect())
            .collect();
        let mut next = 0;
        while let Some(line) = lines.get(next).cloned() {
            for (turn, proof) in self.her_turns(&line) {
                let listed = proof.defences().iter().map(|(point, answer)| (Move::At(*point), answer));
                let pass =
                    proof.threat().filter(|threat| threat.length() > 1).map(|threat| (Move::Pass, threat));
                for (defence, answer) in listed.chain(pass) {
                    let start = [&line[..turn], &[defence]].concat();
                    if lines.iter().any(|line| line.starts_with(&start)) {
                        continue;
                    }
                    if lines.len() >= most {
                        return (lines, false);
                    }
                    lines.push([start, longest_line(answer)].concat());
                }
            }
            next += 1;
        }
        (lines, true)
    }

    /// Each of the defender's turns in `line`, with the proof that answers it, for as long as the two agree.
    fn her_turns<'a>(&'a self, line: &[Move]) -> Vec<(usize, &'a Proof)> {
        let (mut turns, mut turn) = (Vec::new(), usize::from(self.proof.is_some()));
        let mut now = self.proof.as_ref().or(self.answers.as_ref());
        while let Some(proof) = now {
            turns.push((turn, proof));
            let answer = match line.get(turn) {
                Some(&Move::At(point)) => proof.answer(point),
                _ => proof.threat(),
            };
            now = answer.filter(|answer| line.get(turn + 1) == Some(&Move::At(answer.point())));
            turn += 2;
        }
        turns
    }
}

fn longest_line(mut proof: &Proof) -> Vec<Move> {
    let mut line = vec![Move::At(proof.point())];
    while let Some((defence, answer)) = proof.defences().iter().max_by_key(|defence| defence.1.length()) {
        line.extend([Move::At(*defence), Move::At(answer.point())]);
        proof = answer;
    }
    line
}
