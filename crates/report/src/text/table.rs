//! Columns of plain text.

use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Padding, Style};

/// `rows` under `headings`, each line after `indent`. A heading that starts with `>` aligns its column to the right.
pub(crate) fn table<const N: usize>(
    indent: &str,
    headings: [&str; N],
    rows: impl IntoIterator<Item = [String; N]>,
) -> String {
    grid(indent, &headings, rows.into_iter().map(Vec::from).collect())
}

/// A [`table`] whose number of columns is not known beforehand.
pub(crate) fn grid(indent: &str, headings: &[&str], rows: Vec<Vec<String>>) -> String {
    let titles = headings.iter().map(|heading| heading.trim_start_matches('>').to_owned()).collect();
    let mut table = Builder::from_iter([titles].into_iter().chain(rows)).build();
    table.with(Style::empty()).with(Padding::new(0, 2, 0, 0));
    for column in (0..headings.len()).filter(|&column| headings[column].starts_with('>')) {
        table.modify(Columns::one(column), Alignment::right());
    }
    table.to_string().lines().flat_map(|line| [indent, line.trim_end(), "\n"]).collect()
}
