//! Who comes in: tokens, requests, and the decisions of the host's user.

use duskwright_engine::{Presence, SeatId};
use duskwright_table::{Player, Session, TableCommand};

use super::company::is_same_name;
use super::{Hall, LinkId, Role};
use crate::protocol::Message;
use crate::roster::{Member, hash, random_name};
use crate::{HostCommand, HostError, PersonId};

const LONGEST_NAME: usize = 30;
const MOST_ASKING: usize = 64;

fn refuse<T>(reason: impl Into<String>) -> Result<T, HostError> {
    Err(HostError(reason.into()))
}

/// On one line, and without the marks that would turn the text around it.
fn tidy(name: &str) -> String {
    let is_hidden = |letter: char| {
        letter.is_control()
            || matches!(letter, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let spaced = name.replace(is_hidden, " ");
    spaced.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Hall {
    pub(super) fn greet(&mut self, id: LinkId, token: Option<&str>) {
        let hash = token.map(hash);
        let member = self.roster.members.iter().find(|member| Some(&member.token_hash) == hash.as_ref());
        match member.map(|member| member.id) {
            Some(person) => self.welcome(id, person, None),
            None => self.turn_away(id, token.map(|_| "Your place was at another table, or was given up.")),
        }
    }

    fn welcome(&mut self, id: LinkId, person: PersonId, token: Option<&str>) {
        if let Some(link) = self.links.get_mut(&id) {
            link.role = Role::Member(person);
            link.tell(&Message::Admitted { token });
            if self.book.is_none() {
                link.tell(&Message::Book { book: None });
            }
        }
    }

    fn turn_away(&mut self, id: LinkId, reason: Option<&str>) {
        if let Some(link) = self.links.get_mut(&id) {
            (link.role, link.follows) = (Role::Stranger, None);
            link.tell(&Message::Stranger { reason, locked: self.roster.door.locked });
        }
    }

    fn turn_away_all(&mut self, whom: impl Fn(&Role) -> bool, reason: Option<&str>) {
        let links = self.links.iter().filter(|(_, link)| whom(&link.role));
        for id in links.map(|(id, _)| *id).collect::<Vec<_>>() {
            self.turn_away(id, reason);
        }
    }

    pub(super) fn take_request(&mut self, id: LinkId, name: &str, watch: bool) {
        let name = tidy(name);
        let asking = self.links.values().filter_map(|link| match &link.role {
            Role::Asking { name, .. } => Some(name),
            _ => None,
        });
        let asking: Vec<&String> = asking.collect();
        let namesakes = self.roster.members.iter().filter(|member| is_same_name(&member.name, &name));
        let is_taken = asking.iter().any(|other| is_same_name(other, &name))
            || namesakes.map(|member| member.id).any(|person| self.is_connected(person));
        let reason = match () {
            () if self.roster.door.locked => "The table is locked.",
            () if name.is_empty() => "Enter a name.",
            () if name.chars().count() > LONGEST_NAME => "That name is too long.",
            () if is_taken => "Somebody here has that name already.",
            () if asking.len() >= MOST_ASKING => "Too many people are waiting. Try again in a moment.",
            () => return self.let_ask(id, name, watch),
        };
        self.turn_away(id, Some(reason));
    }

    fn let_ask(&mut self, id: LinkId, name: String, watch: bool) {
        let person = self.next_person();
        let Some(link) = self.links.get_mut(&id) else { return };
        link.role = Role::Asking { person, name, watch };
        if !(watch && self.roster.door.open_to_guests) {
            link.tell(&Message::Asking);
        } else if self.admit(None, person, None).is_err() {
            self.turn_away(id, Some("The host has no room for another guest."));
        }
    }

    pub fn command(&mut self, session: Option<&mut Session>, command: HostCommand) -> Result<(), HostError> {
        self.problem = None;
        self.note_change();
        match (command, session) {
            (HostCommand::Admit { person, seat }, session) => self.admit(session, person, seat),
            (HostCommand::Remove { person }, session) => self.remove(session, person),
            (HostCommand::SetDoor { door }, _) => {
                let was_locked = self.roster.door.locked;
                self.adopt(crate::roster::Roster { door, ..self.roster.clone() })?;
                if door.locked != was_locked {
                    self.turn_away_all(|role| *role == Role::Stranger, None);
                }
                Ok(())
            }
            (HostCommand::StandIn { seat }, Some(session)) => self.stand_in(session, seat),
            (HostCommand::SetPaused { paused }, Some(session)) => {
                Ok(session.command(TableCommand::SetPaused { paused })?)
            }
            (_, None) => refuse("No game is on the table."),
        }
    }

    fn asking(&self, wanted: PersonId) -> Option<(LinkId, String)> {
        self.links.iter().find_map(|(id, link)| match &link.role {
            Role::Asking { person, name, .. } if *person == wanted => Some((*id, name.clone())),
            _ => None,
        })
    }

    fn admit(
        &mut self,
        session: Option<&mut Session>,
        person: PersonId,
        seat: Option<SeatId>,
    ) -> Result<(), HostError> {
        let (asking, token) = (self.asking(person), random_name());
        let is_seated = |member: &Member| self.seating.iter().any(|(seat, _)| member.seat == Some(*seat));
        let mut member = match (&asking, self.roster.member(person)) {
            (Some((_, name)), _) => {
                Member { id: person, token_hash: hash(&token), name: name.clone(), ..Member::default() }
            }
            (None, Some(member)) if is_seated(member) => {
                return refuse(format!("{} has a seat.", member.name));
            }
            (None, Some(guest)) => guest.clone(),
            (None, None) => return refuse("That person is no longer here."),
        };
        let mut roster = self.roster.clone();
        roster.members.retain(|other| other.id != person);
        let mut displaced = None;
        member.seat = seat;
        if let Some(seat) = seat {
            let Some((_, player)) = self.seating.iter().find(|(id, _)| *id == seat) else {
                return refuse(format!("The game has no seat {}.", u32::from(seat) + 1));
            };
            let holder = self.roster.holder(seat);
            if let Some(holder) = holder.filter(|holder| self.is_connected(holder.id)) {
                return refuse(format!("{} is connected. Remove them first.", holder.name));
            }
            member.relieves_bot = holder.map_or(player.bot, |holder| holder.relieves_bot);
            displaced = holder.map(|holder| holder.id);
        } else if roster.members.len() >= self.limits.connections {
            let gone = |guest: &&Member| guest.seat.is_none() && !self.is_connected(guest.id);
            let Some(oldest) = roster.members.iter().find(gone) else { return refuse("The table is full.") };
            displaced = Some(oldest.id);
        }
        roster.members.retain(|other| Some(other.id) != displaced);
        let player = Player { name: member.name.clone(), bot: false };
        roster.members.push(member);
        if let (Some(seat), Some(session)) = (seat, session) {
            session.set_phones(roster.seats())?;
            session.command(TableCommand::SetPlayer { seat, player })?;
        }
        self.adopt(roster)?;
        if let Some((id, _)) = asking {
            self.welcome(id, person, Some(&token));
        }
        Ok(())
    }

    fn remove(&mut self, session: Option<&mut Session>, person: PersonId) -> Result<(), HostError> {
        if let Some((id, _)) = self.asking(person) {
            self.turn_away(id, Some("The host did not let you in."));
            return Ok(());
        }
        let Some(member) = self.roster.member(person).cloned() else {
            return refuse("That person is no longer here.");
        };
        let mut roster = self.roster.clone();
        roster.members.retain(|other| other.id != person);
        self.adopt(roster)?;
        self.receipts.remove(&person);
        self.turn_away_all(|role| *role == Role::Member(person), Some("The host has removed you."));
        let (Some(seat), Some(session)) = (member.seat, session) else { return Ok(()) };
        if member.relieves_bot {
            session
                .command(TableCommand::SetPlayer { seat, player: Player { name: member.name, bot: true } })?;
        }
        session.set_phones(self.roster.seats())?;
        if self.attendance.away.contains(&seat) && session.is_under_way() {
            session.command(TableCommand::Presence { change: Presence::Connect { seat } })?;
        }
        Ok(())
    }
}
