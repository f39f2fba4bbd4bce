//! The options that choose a study.

use std::path::PathBuf;

use duskwright_engine::Datum;
use duskwright_lab::{Goal, Seating, Study};

use crate::arguments;

#[derive(clap::Args)]
#[command(next_help_heading = "Studies")]
pub struct StudyArgs {
    /// Play each number of players with each number of one character, such as Werewolf=1-4
    #[arg(long, value_name = "CHARACTER=COUNTS", value_parser = arguments::sweep, group = "study")]
    sweep: Option<(String, Vec<usize>)>,
    /// Measure what each character, or each of the named ones, does to its side
    #[arg(long, value_name = "CHARACTERS", num_args = 0..=1, require_equals = true, value_delimiter = ',', group = "study")]
    additions: Option<Vec<String>>,
    /// Look for a fair line-up for one number of players, with the first --bots
    #[arg(long, group = "study")]
    fair: bool,
    /// Play this other version of the mode on the same seeds
    #[arg(long, value_name = "MODE", conflicts_with = "study")]
    pub compare: Option<PathBuf>,
    /// Compare with a version that has this setting
    #[arg(long, value_name = "SETTING=VALUE", value_parser = arguments::setting, conflicts_with = "study")]
    compare_set: Vec<(String, Datum)>,
    /// Who makes room for other characters; by default the one that is dealt most often
    #[arg(long, value_name = "CHARACTER", requires = "study")]
    filler: Option<String>,
    /// For --fair, the team or win whose share counts; by default the two main sides are weighed
    #[arg(long, value_name = "NAME", requires = "fair")]
    side: Option<String>,
    /// For --fair, the share that is fair [default: 50]
    #[arg(long, value_name = "PERCENT", value_parser = arguments::percent, requires = "fair")]
    target: Option<f64>,
    /// For --fair, how far off is still fair [default: 5]
    #[arg(long, value_name = "POINTS", value_parser = arguments::percent, requires = "fair")]
    tolerance: Option<f64>,
    /// For --fair, characters that must be in the line-up
    #[arg(long, value_name = "CHARACTERS", value_delimiter = ',', requires = "fair")]
    with: Vec<String>,
    /// For --fair, characters that must not
    #[arg(long, value_name = "CHARACTERS", value_delimiter = ',', requires = "fair")]
    without: Vec<String>,
    /// For --fair, the most line-ups to try [default: 60]
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(1..), requires = "fair")]
    lineups: Option<u16>,
}

impl StudyArgs {
    pub fn study(&self, seating: Seating) -> Study {
        let filler = self.filler.clone();
        if let Some((character, counts)) = self.sweep.clone() {
            Study::Sweep { seating, character, counts, filler }
        } else if let Some(characters) = self.additions.clone() {
            Study::Additions { seating, characters, filler }
        } else if self.fair {
            let usual = Goal::default();
            let goal = Goal {
                side: self.side.clone(),
                target: self.target.unwrap_or(usual.target),
                tolerance: self.tolerance.unwrap_or(usual.tolerance),
                with: self.with.clone(),
                without: self.without.clone(),
                filler,
                most_lineups: self.lineups.map_or(usual.most_lineups, usize::from),
            };
            Study::Fair { seating, goal }
        } else if self.compare.is_some() || !self.compare_set.is_empty() {
            Study::Compare { seating, settings: self.compare_set.iter().cloned().collect() }
        } else {
            Study::Balance { seating }
        }
    }
}
