//! What the comments of a problem say about a line, in the words that collections use.

use stepladder_ladder::proofread::Remarks;

/// How a comment that marks a right line may begin.
const RIGHT_OPENINGS: &str = "correct|also correct|right|also right|solution|success|solved|richtig";
/// What it may say anywhere.
const RIGHT_PHRASES: &str = "is correct|is also correct|it s correct|that s correct|is the correct answer";
const RIGHT_SIGNS: &str = "正解|正确|正確|成功|정답|정해";
const WRONG_OPENINGS: &str = "wrong|incorrect|not correct|fail|fails|failed|failure|falsch";
const WRONG_SIGNS: &str = "不正解|不正确|不正確|不成功|失败|失敗|错误|錯誤|오답|실패";
/// These grant that a line works, and find some other fault with it.
const CONCESSIONS: &str = "also|too|possible|better|best|but|though|although|however|ok|okay|fine|aji|gote|sente|\
    points|territory|endgame|style|variation|alternative";
const CONCESSION_SIGNS: &str = "变化|變化|変化|参考|參考|別解|别解|次善|损|損|변화";
const KO_PHRASES: &str = "ko|kos|bent four|bent 4";
const KO_SIGNS: &str = "劫|コウ|패|曲四|曲がり四目|曲り四目";
const NO_KO_PHRASES: &str = "without ko|without a ko|no ko";
const SEKI_SIGNS: &str = "セキ|双活|雙活|共活|빅";

/// A comment or a node's name.
pub(super) struct Comment {
    text: String,
    /// Its words in lower case, with a space before and after each.
    words: String,
}

impl Comment {
    pub(super) fn new(text: &str) -> Self {
        let lower = text.to_lowercase();
        let words = lower.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
        Self {
            text: text.trim().to_owned(),
            words: words.flat_map(|word| [" ", word]).chain([" "]).collect(),
        }
    }

    /// How it marks a line as right, if it does, in the form that would mark another.
    pub(super) fn right_mark(&self) -> Option<&'static str> {
        // "Right side" and "Solution 2 fails" begin as marks do.
        let is_opening = |mark: &str| {
            let lower = self.text.to_lowercase();
            let rest = lower.strip_prefix(mark);
            rest.is_some_and(|rest| !rest.trim_start_matches(' ').starts_with(char::is_alphanumeric))
        };
        match () {
            () if self.text.contains("RIGHT") => Some("RIGHT"),
            () if self.is_wrong() => None,
            () if self.text.starts_with('+') => Some("+"),
            () if self.begins_with("correct|also correct")
                || RIGHT_OPENINGS.split('|').any(is_opening)
                || self.has(RIGHT_PHRASES) =>
            {
                Some("Correct.")
            }
            () => RIGHT_SIGNS.split('|').find(|sign| self.text.contains(sign)),
        }
    }

    pub(super) fn is_wrong(&self) -> bool {
        self.begins_with(WRONG_OPENINGS) || self.text.contains("WRONG") || has_sign(&self.text, WRONG_SIGNS)
    }

    /// All but whether the line is right, which depends on the conventions of the whole tree.
    pub(super) fn remarks(&self) -> Remarks {
        // goproblems' marks are often run into the word before.
        let plain = Self::new(&self.text.replace("RIGHT", " ").replace("실패", " "));
        let words =
            NO_KO_PHRASES.split('|').fold(plain.words, |words, it| words.replace(&format!(" {it} "), " "));
        let plain = Self { words, ..plain };
        let has_ko = plain.has(KO_PHRASES) || has_sign(&plain.text, KO_SIGNS);
        Remarks {
            is_right: false,
            // "A ko, but Black can do better" grants no clean result.
            is_conceded: !has_ko && (plain.has(CONCESSIONS) || has_sign(&plain.text, CONCESSION_SIGNS)),
            has_ko,
            has_seki: plain.has("seki") || has_sign(&plain.text, SEKI_SIGNS),
        }
    }

    fn has(&self, phrases: &str) -> bool {
        phrases.split('|').any(|phrase| self.words.contains(&format!(" {phrase} ")))
    }

    fn begins_with(&self, phrases: &str) -> bool {
        phrases.split('|').any(|phrase| self.words.starts_with(&format!(" {phrase} ")))
    }
}

/// For scripts that have no spaces between words.
fn has_sign(text: &str, signs: &str) -> bool {
    signs.split('|').any(|sign| text.contains(sign))
}
