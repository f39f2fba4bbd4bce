//! The keys of `expect` that list events.

use duskwright_engine::{Audience, Event, Happening, Inquiry};

use crate::compare::Found;

/// The event as an entry of `key`, if it is one.
pub(crate) fn happening(key: &str, event: &Event) -> Option<Found> {
    let to = match &event.audience {
        Audience::Everyone | Audience::AllButGameMaster => "everyone".into(),
        Audience::Seats(seats) | Audience::OnlySeats(seats) => Found::seat_set(seats.iter().copied()),
    };
    Some(match (key, &event.what) {
        ("notices" | "notices_include", Happening::Notice { name, seats, fields, inquiry, .. }) => {
            Found::record([
                ("name", name.into()),
                ("seats", Found::list(seats.iter().copied())),
                ("fields", fields.into()),
                ("to", to),
                ("question", inquiry.as_ref().map(question).into()),
            ])
        }
        ("shown", Happening::Shown { seat, character }) => {
            Found::record([("seat", (*seat).into()), ("character", character.into()), ("to", to)])
        }
        ("results", Happening::VotingFinished { voting, target, fields, tallies }) => Found::record([
            ("voting", voting.into()),
            ("target", (*target).into()),
            ("fields", fields.into()),
            ("options", Found::list(tallies.iter().map(|tally| &tally.option))),
            ("votes", Found::list(tallies.iter().map(|tally| tally.votes))),
            (
                "voters",
                Found::list(tallies.iter().map(|tally| Found::seat_set(tally.voters.iter().copied()))),
            ),
        ]),
        ("used", Happening::ActionUsed { action, actor, option }) => Found::record([
            ("action", action.into()),
            ("actor", (*actor).into()),
            ("option", option.as_ref().into()),
            ("to", to),
        ]),
        ("chat", Happening::Chat { from, text }) => {
            Found::record([("text", text.into()), ("from", (*from).into()), ("to", to)])
        }
        _ => return None,
    })
}

fn question(inquiry: &Inquiry) -> Found {
    Found::record([("function", (&inquiry.function).into()), ("arguments", Found::list(&inquiry.arguments))])
}
