//! Keeps the roster in step with the game on the table, and describes both to the host's user.

use std::collections::BTreeSet;

use duskwright_engine::{SeatId, Viewer};
use duskwright_table::{Player, Session, TableCommand};

use super::{Hall, Role};
use crate::roster::{Member, Roster, random_name};
use crate::{HostError, HostStatus, HostedSeat, Phone, Visitor};

pub(super) fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

impl Hall {
    pub(super) fn follow_session(&mut self, session: Option<&mut Session>) {
        let Some(session) = session else { return self.seating.clear() };
        let is_new = self.session != Some(session.id());
        if is_new || self.is_stale || self.seating.is_empty() {
            (self.seating, self.attendance) = session.seating();
        }
        if is_new {
            let taken = self.take_up(session);
            self.note_failure(taken);
        }
        for (seat, player) in self.seating.iter().filter(|_| self.is_stale) {
            let holders = self.roster.members.iter_mut().filter(|member| member.seat == Some(*seat));
            holders.for_each(|member| member.name.clone_from(&player.name));
        }
    }

    /// At the start the session's own players may come back. Later the company moves on to the next game.
    fn take_up(&mut self, session: &mut Session) -> Result<(), HostError> {
        let is_first = self.session.replace(session.id()).is_none();
        let loaded = Roster::load(&self.store, session.id());
        let stored = loaded.clone().ok().flatten().unwrap_or_default();
        let game = if stored.game.is_empty() { random_name() } else { stored.game.clone() };
        let seated = self.roster.seats().len();
        if is_first {
            self.roster = stored;
            for at in 0..self.roster.members.len() {
                self.roster.members[at].id = self.next_person();
            }
        } else {
            self.reseat(&stored, session)?;
        }
        (self.roster.game, self.roster.address) = (game, Some(self.status.address));
        (self.run, self.book) = (random_name(), None);
        self.missing.clear();
        self.receipts.clear();
        self.note_change();
        let runs_by_itself =
            self.seating.iter().any(|(_, player)| player.bot) || super::presence::has_sizes(session);
        if runs_by_itself && (is_first || self.roster.seats().len() < seated) {
            session.command(TableCommand::SetPaused { paused: true })?;
        }
        session.set_phones(self.roster.seats())?;
        loaded?;
        self.roster.save(&self.store, session.id())
    }

    /// A player keeps the seat that they had in this game, or else takes the person's seat with their name.
    /// In a game that was never hosted, the rest relieve NPCs.
    fn reseat(&mut self, stored: &Roster, session: &mut Session) -> Result<(), HostError> {
        let (mut taken, mut standing) = (BTreeSet::new(), Vec::new());
        for member in &mut self.roster.members {
            let own = stored.members.iter().find(|earlier| earlier.token_hash == member.token_hash);
            let mut people =
                self.seating.iter().filter(|(seat, player)| !player.bot && !taken.contains(seat));
            let seat = match own {
                Some(own) => people.find(|(seat, _)| Some(*seat) == own.seat),
                None => people.find(|(_, player)| member.seat.is_some() && player.name == member.name),
            };
            let had_seat = std::mem::replace(&mut member.seat, seat.map(|(seat, _)| *seat)).is_some();
            taken.extend(member.seat);
            if had_seat && member.seat.is_none() {
                standing.push(member);
            }
        }
        let is_open = stored.members.is_empty() && session.is_under_way();
        let mut bots: Vec<_> = self.seating.iter().filter(|(_, player)| is_open && player.bot).collect();
        // An NPC's namesake takes that NPC's seat, so that no name is there twice.
        standing.sort_by_key(|member| !bots.iter().any(|(_, bot)| is_same_name(&bot.name, &member.name)));
        let mut unseated = Vec::new();
        for member in standing {
            if bots.is_empty() {
                unseated.push(member.name.clone());
                continue;
            }
            let namesake = bots.iter().position(|(_, bot)| is_same_name(&bot.name, &member.name));
            let (seat, _) = *bots.remove(namesake.unwrap_or(0));
            (member.seat, member.relieves_bot) = (Some(seat), true);
            taken.insert(seat);
            session.set_phones(taken.clone())?;
            let player = Player { name: member.name.clone(), bot: false };
            session.command(TableCommand::SetPlayer { seat, player })?;
        }
        (self.seating, self.attendance) = session.seating();
        self.problem = (!unseated.is_empty())
            .then(|| format!("Without a seat in this game, and now watching: {}.", unseated.join(", ")));
        Ok(())
    }

    /// Stores the roster, and only then goes by it.
    pub(super) fn adopt(&mut self, roster: Roster) -> Result<(), HostError> {
        if let Some(session) = self.session {
            roster.save(&self.store, session)?;
        }
        self.roster = roster;
        Ok(())
    }

    /// Without its phones the game would run on, or count down for them.
    pub(super) fn close(&mut self, session: &mut Session) -> bool {
        let waits = !self.roster.seats().is_empty() && self.session == Some(session.id());
        waits && session.command(TableCommand::SetPaused { paused: true }).is_ok()
    }

    pub(super) fn update_status(&mut self, session: Option<&Session>) {
        let connected = self.links.values().filter_map(|link| match link.role {
            Role::Member(person) => Some(person),
            _ => None,
        });
        let connected: BTreeSet<_> = connected.collect();
        let phone = |member: &Member| Phone {
            person: member.id,
            name: member.name.clone(),
            connected: connected.contains(&member.id),
        };
        let seats = self.seating.iter().map(|(seat, player)| HostedSeat {
            seat: *seat,
            name: player.name.clone(),
            bot: player.bot,
            stand_in: self.attendance.stand_ins.contains(seat),
            phone: self.roster.holder(*seat).map(phone),
        });
        let watches = |member: &&Member| self.seating.iter().all(|(seat, _)| member.seat != Some(*seat));
        let status = HostStatus {
            door: self.roster.door,
            paused: session.is_some_and(|session| session.is_on_hold() && session.is_under_way()),
            seats: seats.collect(),
            asking: self.visitors(session.map(Session::home)),
            guests: self.roster.members.iter().filter(watches).map(phone).collect(),
            problem: self.problem.clone(),
            revision: self.status.revision,
            address: self.status.address,
            link: self.status.link.clone(),
            qr_code: self.status.qr_code.clone(),
        };
        if status != self.status {
            self.status = HostStatus { revision: status.revision + 1, ..status };
        }
    }

    /// Each is proposed the seat with their name, or else an NPC's, or else any but the host's own.
    fn visitors(&self, home: Option<Viewer>) -> Vec<Visitor> {
        let asking = self.links.values().filter_map(|link| match &link.role {
            Role::Asking { person, name, watch } => {
                Some(Visitor { person: *person, name: name.clone(), watch: *watch, proposed: None })
            }
            _ => None,
        });
        let mut visitors: Vec<Visitor> = asking.collect();
        visitors.sort_by_key(|visitor| visitor.person);
        let mut taken: BTreeSet<SeatId> = self.roster.seats();
        for by_name in [true, false] {
            for visitor in visitors.iter_mut().filter(|visitor| !visitor.watch && visitor.proposed.is_none())
            {
                let is_named = |name| is_same_name(name, &visitor.name);
                let has_namesake = self.seating.iter().any(|(_, player)| is_named(&player.name));
                let free = self.seating.iter().filter(|(seat, player)| {
                    let fits = if by_name { is_named(&player.name) } else { !has_namesake };
                    fits && !taken.contains(seat) && (by_name || home != Some(Viewer::Seat(*seat)))
                });
                let proposed = free.min_by_key(|(_, player)| !player.bot).map(|(seat, _)| *seat);
                visitor.proposed = proposed;
                taken.extend(proposed);
            }
        }
        visitors
    }
}
