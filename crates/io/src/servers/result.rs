//! A result in words, as the servers give it in English, Korean, Chinese or Japanese, turned into SGF's form.

const BLACK: &[&str] = &["black", "흑", "黑", "黒"];
const WHITE: &[&str] = &["white", "백", "白"];
const WINS: &[&str] = &["win", "won", "승", "胜", "勝"];
const LOSES: &[&str] = &["lose", "lost", "resigns", "resigned", "패", "负", "負", "败", "敗"];
const RESIGNATION: &[&str] = &["resign", "불계", "기권", "中盘", "中盤", "中押", "不计", "不計", "投了"];
const TIME: &[&str] = &["time", "시간", "时", "時"];
const DRAW: &[&str] = &["draw", "jigo", "무승부", "和", "持碁"];
const HALF: &[&str] = &["half", "반", "半"];

/// `W+R`, `B+3.5` or the like, if the words say as much. The first colour and the first verb tell who won.
pub(super) fn from_words(words: &str) -> Option<String> {
    let words = words.to_lowercase();
    let first = |wanted: &[&str]| wanted.iter().filter_map(|word| words.find(word)).min();
    let comes_first = |one, other| match (first(one), first(other)) {
        (None, None) => None,
        (one, other) => Some(one.unwrap_or(usize::MAX) < other.unwrap_or(usize::MAX)),
    };
    let Some(names_black) = comes_first(BLACK, WHITE) else {
        return first(DRAW).map(|_| "Draw".to_owned());
    };
    let winner = if names_black == comes_first(WINS, LOSES)? { 'B' } else { 'W' };
    let how = if first(RESIGNATION).is_some() {
        "R".to_owned()
    } else if first(TIME).is_some() {
        "T".to_owned()
    } else {
        let mut numbers = words.split(|c: char| !c.is_ascii_digit() && c != '.' && c != ',');
        let number = numbers.find_map(|digits| super::number(&digits.replace(',', ".")));
        let margin = number.unwrap_or(0.0) + first(HALF).map_or(0.0, |_| 0.5);
        // Chinese counting gives the margin in stones, which are not points.
        if margin > 0.0 && !words.contains('子') { margin.to_string() } else { String::new() }
    };
    Some(format!("{winner}+{how}"))
}

#[test]
fn the_winner_and_the_way_are_read_in_each_language() {
    for (words, result) in [
        ("White wins by resignation", Some("W+R")),
        ("White loses on time", Some("B+T")),
        ("Black resigned, so White won", Some("W+R")),
        ("Black wins by 0.5!", Some("B+0.5")),
        ("백 3집반승", Some("W+3.5")),
        ("흑 시간패", Some("W+T")),
        ("黑中盘胜", Some("B+R")),
        ("白胜1又3/4子", Some("W+")),
        ("黒半目勝ち", Some("B+0.5")),
        ("무승부", Some("Draw")),
        ("White left", None),
    ] {
        assert_eq!(from_words(words).as_deref(), result, "{words}");
    }
}
