//! Which of the four games is being played.

/// The rules of a stair game. By default people may pass each other, and the last move wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    passing: bool,
    misere: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { passing: true, misere: false }
    }
}

impl Rules {
    /// These rules, with passing allowed or forbidden.
    #[must_use]
    pub const fn with_passing(self, passing: bool) -> Self {
        Self { passing, ..self }
    }

    /// These rules, with the last move losing (misère) or winning.
    #[must_use]
    pub const fn with_misere(self, misere: bool) -> Self {
        Self { misere, ..self }
    }

    /// Whether a person may go down past another.
    pub const fn passing(self) -> bool {
        self.passing
    }

    /// Whether the player who makes the last move loses.
    pub const fn misere(self) -> bool {
        self.misere
    }
}
