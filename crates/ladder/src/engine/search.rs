//! Fail-soft alpha-beta over ladder moves.
//!
//! [`Engine::search`] returns a score that is exact inside the window and a true bound outside it.
//!
//! - Forced moves are played in a loop. Only a real choice takes a frame, and frames are on the heap.
//! - A position that repeats one above it is endless. That is exact at the root, since a winner who hurries
//!   never repeats; below the root such a result leans on the path, and is not remembered.
//! - Most ladders are over in a few nodes. The memo is switched on only for one that is not.

use super::grid::{Around, NOWHERE};
use super::moves::{Node, Step};
use super::score::{Score, Window};
use super::staircase::Climb;
use super::{Engine, Stopped};

/// A result that depends on no position above it.
pub(super) const STANDS_ALONE: u32 = u32::MAX;

/// A node at which there is a choice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) node: Node,
    pub(super) window: Window,
    pub(super) best: Score,
    next_move: u32,
    /// The lengths of the trail and of the list of captures at this node.
    trail: u32,
    captures: u32,
    /// The lengths of the footprint at this node, and before its latest move.
    pub(super) footprint: (u32, u32),
    /// The lowest frame whose repetition the result depends on.
    pub(super) leans_on: u32,
    /// [`Memo::unsaved_work`](super::memo::Memo::unsaved_work) on arrival; `None` if the memo was off.
    pub(super) work: Option<u32>,
}

impl Engine {
    /// Scores `node`, and leaves the grid as it was.
    #[inline(always)]
    pub(crate) fn search(&mut self, node: Node, window: Window) -> Result<Score, Stopped> {
        let (trail, captures) = (self.grid.trail.len(), self.captures.len());
        let score = self.search_frames(node, window);
        self.frames.clear();
        self.grid.rewind(trail);
        self.captures.truncate(captures);
        score
    }

    fn search_frames(&mut self, mut node: Node, mut window: Window) -> Result<Score, Stopped> {
        loop {
            self.leans_on = STANDS_ALONE;
            let mut score = self.descend(&mut node, window)?;
            // Hand scores up until some frame has a move whose result needs searching.
            loop {
                let Some(frame) = self.frames.last_mut() else {
                    return Ok(score.expect("a choice has a frame"));
                };
                let is_cut = score.is_some_and(|score| frame.take(score, self.leans_on));
                let (n, trail, captures) = (frame.next_move, frame.trail, frame.captures);
                frame.next_move += 1;
                (node, window) = (frame.node, frame.window_left());
                self.grid.rewind(trail as usize);
                self.captures.truncate(captures as usize);
                let Some(at) = (if is_cut { None } else { self.nth_move(&node, n as usize) }) else {
                    score = Some(self.close_frame(is_cut));
                    continue;
                };
                self.note_next_move();
                let (attacker_moved, ply) = (node.is_attackers(), node.ply);
                match self.play(&mut node, at) {
                    Step::Continues => break,
                    step => score = Some(Self::final_score(step, attacker_moved, ply)),
                }
                self.leans_on = STANDS_ALONE;
            }
        }
    }

    /// Plays forced moves until the score is known, or a choice is met and given a frame.
    #[inline(always)]
    fn descend(&mut self, node: &mut Node, window: Window) -> Result<Option<Score>, Stopped> {
        loop {
            self.inspect_if_due()?;
            if node.is_attackers() {
                let ply = node.ply;
                let (least, most) = (Score::escapes(ply), Score::captured(ply + 3));
                if let Some(bound) = window.excludes(least, most) {
                    return Ok(Some(bound));
                }
                // Fill first the liberty that would give her more. With three there, the other atari is vain.
                let (open, beside_b) = self.order_ataris(node);
                let [a, b] = node.liberties;
                if open[0] < 3 {
                    return Ok(self.open_frame(node, window, least));
                }
                if open[1] == 3 && Score::escapes(ply + 2) <= window.alpha {
                    return Ok(Some(Score::escapes(ply + 2)));
                }
                match self.climb(node, beside_b, window.last_ply()) {
                    Climb::Advanced => continue,
                    Climb::Blocked => return Ok(Some(Score::ESCAPES_AFTER_MANY)),
                    Climb::NoStaircase => {}
                }
                // With three empty neighbours `a` is legal, and it lasts at least as long as `b`.
                let step = self.atari(node, a);
                debug_assert!(step == Step::Continues && node.liberties == [b, NOWHERE]);
            }
            let ply = node.ply;
            let (least, most) = (Score::escapes(ply + 1), Score::captured(ply + 2));
            if let Some(bound) = window.excludes(least, most) {
                return Ok(Some(bound));
            }
            if !node.captures().is_empty() {
                if self.grid.around(node.liberties[0]).empty_count() == 3 {
                    return Ok(Some(least));
                }
                return Ok(self.repetition(node).or_else(|| self.open_frame(node, window, most)));
            }
            match self.extend(node) {
                Step::Continues => {}
                step => return Ok(Some(Self::final_score(step, false, ply))),
            }
        }
    }

    /// Sorts the liberties by how many empty points an extension there would touch after the other's atari.
    #[inline(always)]
    pub(super) fn order_ataris(&mut self, node: &mut Node) -> ([u32; 2], Around) {
        let [a, b] = node.liberties;
        let (beside_a, beside_b) = (self.grid.around(a), self.grid.around(b));
        let gap = a.abs_diff(b);
        let shared = u32::from(gap == 1 || gap == self.grid.steps[3]);
        let open = [beside_a.empty_count() - shared, beside_b.empty_count() - shared];
        if open[0] >= open[1] {
            return (open, beside_b);
        }
        node.liberties = [b, a];
        ([open[1], open[0]], beside_a)
    }

    /// A cycle holds no extension, so at each of her turns in it she could capture, and that turn has a frame.
    #[inline(always)]
    fn repetition(&mut self, node: &Node) -> Option<Score> {
        let path = self.frames.iter().map(|frame| (&frame.node, frame.trail as usize));
        self.leans_on = self.find_repeat(node, path)? as u32;
        Some(Score::ENDLESS)
    }

    /// Which of the earlier nodes, each with its length of trail, is the position now on the board.
    /// The target never shrinks, so only those since it last grew can be.
    #[inline(always)]
    pub(super) fn find_repeat<'a>(
        &self,
        node: &Node,
        path: impl DoubleEndedIterator<Item = (&'a Node, usize)> + ExactSizeIterator,
    ) -> Option<usize> {
        let mut checked = self.grid.trail.len();
        for (index, (earlier, trail)) in path.enumerate().rev() {
            if self.grid.has_grown(trail..checked) {
                break;
            }
            if earlier.key() == node.key() && self.grid.is_unchanged_since(trail) {
                return Some(index);
            }
            checked = trail;
        }
        None
    }

    /// Gives the node a frame, unless the memo has its score. `worst` is what the mover gets with no move.
    #[inline(always)]
    fn open_frame(&mut self, node: &Node, window: Window, worst: Score) -> Option<Score> {
        if self.memo.is_on
            && let Some(score) = self.recall(node, window)
        {
            return Some(score);
        }
        let footprint = self.grid.footprint.len() as u32;
        self.frames.push(Frame {
            node: *node,
            window,
            best: worst,
            next_move: 0,
            trail: self.grid.trail.len() as u32,
            captures: self.captures.len() as u32,
            footprint: (footprint, footprint),
            leans_on: STANDS_ALONE,
            work: self.memo.is_on.then(|| self.memo.unsaved_work(self.meter.used)),
        });
        None
    }

    #[inline(always)]
    fn note_next_move(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            frame.footprint.1 = self.grid.footprint.len() as u32;
        }
    }

    #[inline(always)]
    fn close_frame(&mut self, is_cut: bool) -> Score {
        let frame = self.frames.pop().expect("the caller saw it");
        self.leans_on =
            if frame.leans_on as usize >= self.frames.len() { STANDS_ALONE } else { frame.leans_on };
        if self.grid.recording {
            self.close_footprint(&frame, is_cut);
        }
        frame.best
    }
}

impl Frame {
    /// Takes in a move's score, and says whether the other moves no longer matter.
    #[inline(always)]
    fn take(&mut self, score: Score, leans_on: u32) -> bool {
        let is_cut = if self.node.is_attackers() {
            self.best = self.best.max(score);
            score >= self.window.beta.min(Score::captured(self.node.ply + 3))
        } else {
            self.best = self.best.min(score);
            score <= self.window.alpha.max(Score::escapes(self.node.ply + 1))
        };
        self.leans_on = if is_cut { leans_on } else { self.leans_on.min(leans_on) };
        is_cut
    }

    #[inline(always)]
    fn window_left(&self) -> Window {
        if self.node.is_attackers() {
            Window { alpha: self.window.alpha.max(self.best), ..self.window }
        } else {
            Window { beta: self.window.beta.min(self.best), ..self.window }
        }
    }
}
