//! What is amiss in the answer tree of a problem.

use serde::Serialize;
use stepladder_io::{AnswerTree, Game, ReadError};
use stepladder_ladder::Budget;
use stepladder_ladder::proofread::Proofreading;
use stepladder_report::proofread::{NO_ANSWERS, TreeWording, caveats};

/// What a problem's tree comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Soundness {
    /// Every line was read, and no fault was found.
    Sound,
    /// Some fault is proven.
    Faulty,
    /// None is, and some or all of the tree could not be settled.
    Unknown,
}

/// The answer of `proofread`.
#[derive(Debug)]
pub struct ProofreadAnswer {
    /// The tree and what was found in it, or else why it could not be judged.
    pub found: Result<(AnswerTree, Proofreading), String>,
}

/// Checks the answer tree of `game`, within `budget` for all its readings together.
pub fn proofread(game: &Game, budget: &Budget) -> Result<ProofreadAnswer, ReadError> {
    let found = game.answer_tree()?.ok_or_else(|| NO_ANSWERS.to_owned()).and_then(|tree| {
        let found = tree.problem.proofread(budget).map_err(|why| why.to_string())?;
        Ok((tree, found))
    });
    Ok(ProofreadAnswer { found })
}

impl ProofreadAnswer {
    /// Its verdict as a whole.
    pub fn soundness(&self) -> Soundness {
        match &self.found {
            Ok((_, found)) if !found.faults.is_empty() => Soundness::Faulty,
            Ok((tree, found)) if found.doubts.is_empty() && !tree.is_partial => Soundness::Sound,
            _ => Soundness::Unknown,
        }
    }

    /// The aim that it was judged by, or why there is none, and then a sentence for each thing that was found.
    pub fn sentences(&self) -> Vec<String> {
        let (tree, found) = match &self.found {
            Ok(found) => found,
            Err(why) => return vec![format!("Unknown: {why}.")],
        };
        let words = TreeWording::new(&tree.problem, &found.aim);
        let mut said = vec![format!("{}.", words.aim())];
        said.extend(found.faults.iter().map(|fault| words.fault(fault)));
        said.extend(words.doubts(&found.doubts));
        said.extend(caveats(tree.convention, tree.is_partial));
        said.extend((self.soundness() == Soundness::Sound).then(|| "No fault found.".to_owned()));
        said
    }

    /// `game`, which is the one that was checked, as SGF with the proofs added; `None` if it is a diagram.
    pub fn completed(self, game: &Game) -> Option<String> {
        let Ok((tree, found)) = self.found else { return game.rewritten() };
        let words = TreeWording::new(&tree.problem, &found.aim);
        let lines: Vec<_> = found.faults.iter().flat_map(|fault| words.variations(fault)).collect();
        Some(tree.completed(&lines))
    }
}
