//! A report as one web page, with no scripts and no links to anything else.

use std::cmp::Reverse;

use stepladder_io::printable;

use super::{GameReview, MistakeEntry, ReviewReport, wording};
use crate::findings::{Notice, billing, file_name, heading};
use crate::wording::counted;

const STYLE: &str = include_str!("page.css");
/// How many of the greatest mistakes are listed first.
const MOST_RANKED: usize = 5;

impl ReviewReport {
    /// The habits, the greatest mistakes, and then each game's mistakes with diagrams. Lesser ones are folded away.
    pub fn html(&self) -> String {
        let title = match &self.player {
            Some(player) => format!("Game review: {}", text(player)),
            None => "Game review".to_owned(),
        };
        let overview =
            if self.has_habits() { self.habits_html() + &self.greatest_html() } else { String::new() };
        let games = self.games.iter().enumerate().filter(|(_, game)| !game.mistakes.is_empty());
        let games: String = games.map(|(index, game)| game_html(game, index)).collect();
        let clean = self.games.iter().filter(|game| game.is_reviewed && game.mistakes.is_empty());
        let clean = list("Nothing to mention", clean.map(name));
        let notices = list(
            "Notices",
            self.notices.iter().map(|notice| {
                text(&Notice { file: file_name(&notice.file).to_owned(), ..notice.clone() }.to_string())
            }),
        );
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n<p>{}</p>\n{overview}{games}{clean}{notices}\
             <footer>Made by stepladder. Each capture and escape is read exactly, for those stones alone: stones that get \
             out may still die, and a move elsewhere may have been bigger. Points at stake are rough estimates.</footer>\n</html>\n",
            self.summary()
        )
    }

    fn habits_html(&self) -> String {
        let habits = self.habits();
        let rows = habits.iter().map(|habit| {
            format!(
                "<tr><td><b>{}</b><br><span class=\"aside\">{}</span><td>{}<div class=\"bar\" style=\"width:{}%\"></div><td>{}\n",
                habit.title,
                habit.advice,
                habit.count,
                100 * habit.count / habits[0].count,
                habit.games
            )
        });
        let heading = if self.player.is_some() { "Habits" } else { "Mistakes by kind" };
        format!(
            "<h2>{heading}</h2>\n<table>\n<tr><th>Mistake<th>Times<th>Games\n{}</table>\n",
            rows.collect::<String>()
        )
    }

    fn greatest_html(&self) -> String {
        let games = self.games.iter().enumerate();
        let mut ranked: Vec<_> = games
            .flat_map(|(index, game)| game.mistakes.iter().map(move |entry| (index, game, entry)))
            .collect();
        ranked.retain(|(.., entry)| entry.excuse.is_none());
        ranked.sort_by_key(|(.., entry)| Reverse(entry.stake));
        let items = ranked.iter().take(MOST_RANKED).map(|(index, game, entry)| {
            let (number, title) = (entry.move_number, entry.lesson().title);
            format!("<li><a href=\"#game{index}-{number}\">{title}, move {number}</a> <span class=\"aside\">{}</span>\n", name(game))
        });
        if ranked.is_empty() {
            String::new()
        } else {
            format!("<h2>Most at stake</h2>\n<ol>\n{}</ol>\n", items.collect::<String>())
        }
    }
}

fn game_html(game: &GameReview, index: usize) -> String {
    let result = game.result.as_ref().map_or(String::new(), |result| format!(", {}", text(result)));
    let entries: String = game.mistakes.iter().map(|entry| entry_html(entry, index)).collect();
    format!("<h2>{}{result}</h2>\n{entries}", name(game))
}

fn entry_html(entry: &MistakeEntry, game: usize) -> String {
    let ((kind, tactic), number) = (entry.kind_and_tactic(), entry.move_number);
    let title = format!("Move {number}: {}", entry.lesson().title);
    let played = format!(
        "<b class=\"wrong\">In the game: {}.</b> {}",
        text(&entry.vertex),
        wording::outcome(kind, tactic, entry.player)
    );
    let better = format!("<b class=\"right\">Better.</b> {}", wording::success(kind, tactic, entry.player));
    let body = format!(
        "<p>{} {}</p>\n<div class=\"figures\">{}{}</div>",
        text(&entry.happened),
        text(&entry.right),
        figure(entry, &entry.refutation, &played).unwrap_or_default(),
        figure(entry, &entry.line, &better).unwrap_or_default(),
    );
    match &entry.aside {
        Some(aside) => format!(
            "<details><summary>{title} <span class=\"aside\">{}</span></summary>\n{body}</details>\n",
            text(aside)
        ),
        None => format!(
            "<section id=\"game{game}-{number}\"><h3>{title} <span class=\"aside\">about {}</span></h3>\n{body}</section>\n",
            counted(entry.stake, "point")
        ),
    }
}

fn figure(entry: &MistakeEntry, line: &[[i32; 2]], caption: &str) -> Option<String> {
    let svg = entry.figure(line)?.svg();
    Some(format!("<figure><figcaption>{caption}</figcaption>\n{svg}</figure>"))
}

fn name(game: &GameReview) -> String {
    text(&heading(file_name(&game.file), game.game, &billing(&game.black, &game.white, &game.date)))
}

fn list(title: &str, items: impl Iterator<Item = String>) -> String {
    let items: String = items.map(|item| format!("<li>{item}\n")).collect();
    if items.is_empty() { items } else { format!("<h2>{title}</h2>\n<ul class=\"aside\">\n{items}</ul>\n") }
}

fn text(users: &str) -> String {
    crate::drawing::canvas::escaped(&printable(users))
}
