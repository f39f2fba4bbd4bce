mod bag;
mod day;
mod misled;
mod night;
mod scripts;
mod session;
mod specials;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use duskwright_clocktower::{Catalogue, Document};
use duskwright_engine::{Datum, SeatId};
use duskwright_grimoire::*;
use duskwright_scripts::{Images, as_mode};
use duskwright_store::Store;
use duskwright_table::{Rules, Session};
use tempfile::TempDir;

const HOMEBREW: &str = include_str!("../homebrew.json");
const TROUBLE_BREWING: &str = include_str!("../../../../roles/scripts/trouble-brewing.json");

fn checkout() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn rules(script: &str) -> Arc<Rules> {
    let mode =
        as_mode("Test", &Document::read(script).unwrap().document, Catalogue::bundled(), &Images::new());
    assert!(mode.program().is_some(), "{}", mode.render_diagnostics(false));
    Rules::new(Arc::new(mode), None)
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(str::to_owned).collect()
}

fn seat(seat: SeatId) -> Datum {
    Datum::Seat(seat)
}

fn role(name: &str) -> Datum {
    Datum::Character(name.into())
}

fn labels(choices: &[Choice]) -> Vec<&str> {
    choices.iter().map(|choice| &*choice.label).collect()
}

/// A game in which each player is called after the character that they were handed.
struct Town {
    session: Session,
    folder: TempDir,
}

impl Town {
    fn new(script: &str, seats: &str, unseated: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let seats = words(seats)
            .into_iter()
            .map(|name| DraftSeat { role: Some(name.clone()), name, bot: None })
            .collect();
        let draft = Draft { seats, chosen: words(unseated), ..Draft::default() };
        let session =
            start(Store::open(folder.path()).unwrap(), rules(script), "test".into(), draft, 1).unwrap();
        Self { session, folder }
    }

    fn state(&self) -> Grimoire {
        grimoire(&self.session).unwrap().unwrap()
    }

    fn card(&self, seat: SeatId) -> PlayerCard {
        player_card(&self.session, seat).unwrap()
    }

    #[track_caller]
    fn asks(&mut self, deed: Deed, answers: &[Datum]) -> Question {
        perform(&mut self.session, deed, answers.to_vec()).unwrap().expect("a question")
    }

    #[track_caller]
    fn answer(&mut self, deed: Deed, answers: &[Datum]) {
        let left = perform(&mut self.session, deed, answers.to_vec()).unwrap();
        assert!(left.is_none(), "{left:?}");
    }

    #[track_caller]
    fn act(&mut self, deed: Deed) {
        self.answer(deed, &[]);
    }

    #[track_caller]
    fn refusal(&mut self, deed: Deed) -> String {
        perform(&mut self.session, deed, Vec::new()).unwrap_err().to_string()
    }

    #[track_caller]
    fn move_on(&mut self, phases: usize) {
        (0..phases).for_each(|_| self.act(task(Task::MoveOn)));
    }

    #[track_caller]
    fn form(&self, seat: SeatId, name: &str) -> Datum {
        let forms = self.state().seats.remove(seat.into()).forms;
        Datum::Card(forms.into_iter().find(|form| form.name == name).expect("the form").id)
    }
}

fn task(task: Task) -> Deed {
    Deed::Task { task, option: None }
}

fn on(task: Task, seat: SeatId) -> Deed {
    Deed::Task { task, option: Some(Datum::Seat(seat)) }
}
