//! Columns of figures.

use duskwright_lab::{Lineup, Share};

/// After an empty line. The first `labels` columns are flush left, and the others flush right.
pub fn print_table(labels: usize, rows: &[Vec<String>]) {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = |column: usize| rows.iter().filter_map(|row| Some(row.get(column)?.chars().count())).max();
    let widths: Vec<usize> = (0..columns).filter_map(width).collect();
    say!("");
    for row in rows {
        let cell = |(column, (text, &width)): (usize, (&String, &usize))| {
            if column < labels { format!("{text:width$}") } else { format!("{text:>width$}") }
        };
        say!("{}", row.iter().zip(&widths).enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end());
    }
}

pub fn row<T: ToString>(cells: impl IntoIterator<Item = T>) -> Vec<String> {
    cells.into_iter().map(|cell| cell.to_string()).collect()
}

pub fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn interval(share: Share) -> String {
    format!("{} to {}", percent(share.low), percent(share.high))
}

pub fn with_margin(share: Share) -> String {
    if share.is_lopsided() {
        return format!("{} ({:.1} to {:.1})", percent(share.value), 100.0 * share.low, 100.0 * share.high);
    }
    format!("{} ±{:.1}", percent(share.value), 100.0 * share.margin())
}

/// As `--seats` takes it.
pub fn lineup(lineup: &Lineup) -> String {
    let entry =
        |(name, count): &(String, usize)| if *count == 1 { name.clone() } else { format!("{name}={count}") };
    lineup.iter().map(entry).collect::<Vec<_>>().join(",")
}
