//! A fight by the rules of Go and nothing else, for the twin and for the checker.

use stepladder_ladder::life::{Fight, Need};
use stepladder_ladder::{Board, Point, Role};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    rows: Vec<String>,
    /// None are left once the attacker has won.
    pub(crate) targets: Vec<Point>,
    pub(crate) mover: Role,
    ban: Option<Point>,
    /// The defender's, or if negative the attacker's.
    threats: i8,
}

impl State {
    pub(crate) fn start(fight: &Fight, threats: i8) -> Self {
        let (rows, targets) = (fight.board().rows(), fight.targets().to_vec());
        Self { rows, targets, mover: fight.to_move(), ban: fight.ko_point(), threats }
    }

    /// Every legal move with the state after it. `None` is a pass.
    pub(crate) fn moves(&self, fight: &Fight) -> Vec<(Option<Point>, Self)> {
        let passed = Self { mover: self.mover.opponent(), ban: None, ..self.clone() };
        let mut board = Board::from_rows(&self.rows).unwrap();
        let (colour, sign) = (fight.colour(self.mover), if self.mover == Role::Defender { 1 } else { -1 });
        let mut moves = vec![(None, passed.clone())];
        for &point in fight.region() {
            let is_retake = self.ban == Some(point);
            let Ok(played) = board.try_play(colour, point, self.ban.filter(|_| self.threats * sign <= 0))
            else {
                continue;
            };
            let mut targets = self.targets.clone();
            targets.retain(|target| !played.captured.contains(target));
            if fight.need() == Need::Any && targets != self.targets {
                targets.clear();
            }
            let threats = self.threats - sign * i8::from(is_retake);
            moves
                .push((Some(point), Self { rows: board.rows(), targets, ban: played.ko, threats, ..passed }));
            board.take_back(colour, point, &played);
        }
        moves
    }
}
