//! Stages a game on a map. It only gives cues; the players' template decides how to walk, eat and sleep.

use std::collections::{BTreeMap, VecDeque};

use duskwright_world::{Cue, Edit, ObjectId, World};

use crate::Session;

/// Ticks for each kind of beat. Where the players arrive sooner, a walk ends sooner.
const FREE_TIME: u32 = 70;
const WALK: u32 = 45;
/// Seeking out someone who is on the move too takes longer than a walk.
const SEARCH: u32 = 80;
const SPEECH: u32 = 14;
const OVERHEARD: u32 = 16;
const CAPTION: u32 = 6;
/// Players who stand this close together have gathered.
const CIRCLE: i32 = 7;

/// Something that has happened in the game, and that anyone in the village could see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Beat {
    /// Those who are in play, by seat.
    Cast(BTreeMap<u8, String>),
    /// `id` is the phase's name in the rules.
    Phase {
        id: String,
        title: String,
    },
    /// One seat seeks out another for a private talk.
    Talk(u8, u8),
    /// The same, with words that the viewer overhears. They show once the two have met.
    OverheardTalk(u8, u8, String),
    Speech(u8, String),
    Vote(String),
    News(String),
}

#[derive(Debug, Default)]
enum Wait {
    #[default]
    Time,
    Gathering,
    Talks,
}

#[derive(Debug, Default)]
pub struct Director {
    beats: VecDeque<Beat>,
    cast: BTreeMap<u8, ObjectId>,
    /// By speaker: what to show when they reach their listener.
    overheard: BTreeMap<u8, String>,
    is_night: bool,
    is_gathered: bool,
    wait: Wait,
    until: u32,
    /// Up to when the latest overheard words are left in sight.
    read_by: u32,
    /// The phase, and the latest news.
    pub title: String,
    pub caption: String,
}

/// A cue is refused only if someone has removed its object by hand, and the game goes on without it.
fn cue(session: &mut Session, cue: Cue) {
    let _ = session.edit(Edit::Cue { cue });
}

impl Director {
    pub fn add(&mut self, beats: impl IntoIterator<Item = Beat>) {
        self.beats.extend(beats);
    }

    /// Whether the map has yet to show something, so that the game should wait.
    pub fn is_behind(&self, world: &World) -> bool {
        !self.beats.is_empty() || self.is_waiting(world) && !matches!(self.wait, Wait::Talks)
    }

    /// The object that plays a seat.
    pub fn player(&self, seat: u8) -> Option<ObjectId> {
        self.cast.get(&seat).copied()
    }

    /// The seat that an object plays.
    pub fn seat_of(&self, object: ObjectId) -> Option<u8> {
        self.cast.iter().find(|(_, player)| **player == object).map(|(seat, _)| *seat)
    }

    fn is_waiting(&self, world: &World) -> bool {
        let places = || self.cast.values().filter_map(|id| world.position(*id));
        world.tick() < self.read_by
            || world.tick() < self.until
                && match self.wait {
                    Wait::Time => true,
                    Wait::Gathering => places().any(|one| places().any(|other| one.steps_to(other) > CIRCLE)),
                    Wait::Talks => self.cast.values().any(|id| world.confidant(*id).is_some()),
                }
    }

    /// Call before each tick. Before the run's end it does nothing, as the cues are on record there.
    pub fn direct(&mut self, session: &mut Session) {
        while session.run.world().tick() == session.run.end() {
            self.show_overheard(session);
            let world = session.run.world();
            // Talks go on side by side, but each player has one at a time.
            let is_free = |seat: &u8| self.player(*seat).is_none_or(|id| world.confidant(id).is_none());
            let joins = matches!((&self.wait, self.beats.front()), (Wait::Talks, Some(Beat::Talk(seat, _) | Beat::OverheardTalk(seat, ..))) if is_free(seat));
            if !joins && self.is_waiting(world) {
                return;
            }
            let Some(beat) = self.beats.pop_front() else { return };
            let (wait, ticks) = self.stage(beat, session);
            (self.wait, self.until) = (wait, session.run.world().tick() + ticks);
        }
    }

    fn show_overheard(&mut self, session: &mut Session) {
        for (seat, words) in std::mem::take(&mut self.overheard) {
            let Some(speaker) = self.player(seat) else { continue };
            let world = session.run.world();
            if world.confidant(speaker).is_none() {
                self.read_by = world.tick() + OVERHEARD;
                cue(session, Cue::Say(speaker, words));
            } else if matches!(self.wait, Wait::Talks) {
                self.overheard.insert(seat, words);
            }
        }
    }

    fn stage(&mut self, beat: Beat, session: &mut Session) -> (Wait, u32) {
        match beat {
            Beat::Speech(..) | Beat::Vote(_) if !self.is_gathered && !self.is_night => {
                self.summon(true, session);
                self.beats.push_front(beat);
                (Wait::Gathering, WALK)
            }
            Beat::Cast(names) => {
                self.seat(&names, session);
                (Wait::Time, 0)
            }
            Beat::Phase { id, title } => {
                let was_night =
                    std::mem::replace(&mut self.is_night, session.run.world().rules().is_night(&id));
                (self.title, self.caption) = (title, String::new());
                cue(session, Cue::Night(self.is_night));
                self.summon(false, session);
                (
                    Wait::Time,
                    if self.is_night && was_night {
                        0
                    } else if self.is_night {
                        WALK
                    } else {
                        FREE_TIME
                    },
                )
            }
            Beat::Talk(speaker, listener) => {
                self.summon(false, session);
                if let Some((speaker, listener)) = self.player(speaker).zip(self.player(listener)) {
                    cue(session, Cue::Confide(speaker, listener));
                }
                (Wait::Talks, SEARCH)
            }
            Beat::OverheardTalk(speaker, listener, words) => {
                self.overheard.insert(speaker, words);
                self.stage(Beat::Talk(speaker, listener), session)
            }
            Beat::Speech(seat, words) => {
                self.player(seat).into_iter().for_each(|id| cue(session, Cue::Say(id, words.clone())));
                (Wait::Time, SPEECH)
            }
            Beat::Vote(words) | Beat::News(words) => {
                self.caption = words;
                (Wait::Time, CAPTION)
            }
        }
    }

    fn summon(&mut self, is_gathered: bool, session: &mut Session) {
        if std::mem::replace(&mut self.is_gathered, is_gathered) != is_gathered {
            self.cast.values().for_each(|id| cue(session, Cue::Summon(*id, is_gathered)));
        }
    }

    fn seat(&mut self, names: &BTreeMap<u8, String>, session: &mut Session) {
        self.cast.retain(|seat, object| {
            let stays = names.contains_key(seat);
            if !stays {
                let _ = session.edit(Edit::Remove { object: *object });
            }
            stays
        });
        let world = session.run.world();
        let Some((template, at)) = world.rules().player().map(str::to_owned).zip(world.middle()) else {
            return;
        };
        for (seat, name) in names {
            if !self.cast.contains_key(seat)
                && let Ok(Some(id)) =
                    session.edit(Edit::Place { template: template.clone(), at, name: Some(name.clone()) })
            {
                cue(session, Cue::Summon(id, self.is_gathered));
                self.cast.insert(*seat, id);
            }
        }
    }
}
