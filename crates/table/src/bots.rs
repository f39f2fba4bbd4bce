//! Random bots. Each draws from a stream of its own, so that nothing others do redraws its choices.

use std::collections::BTreeMap;

use duskwright_engine::{Action, Datum, Event, Game, Happening, Rng, SeatId, Viewer, VotingView};

/// Keeps the bots' streams apart from those of the rules.
const BOT_STREAMS: u64 = 0xB07 << 48;

/// A seat, or the game master.
pub(crate) type Actor = Option<SeatId>;

#[derive(Clone, Default)]
pub(crate) struct Bots {
    /// How many decisions each has made. It follows from the events, so it survives a restart.
    decisions: BTreeMap<Actor, u32>,
    /// What the designer wants each to choose when it is next on offer.
    pub forced: BTreeMap<Actor, Datum>,
}

pub(crate) struct BotMove {
    pub actions: Vec<Action>,
    pub forced: bool,
}

/// Who made the decision that this event reports.
pub(crate) fn decider(what: &Happening) -> Option<Actor> {
    match what {
        Happening::VoteCast { voter: who, .. }
        | Happening::Answered { seat: who, .. }
        | Happening::ActionUsed { actor: who, .. } => Some(*who),
        _ => None,
    }
}

impl Bots {
    pub fn recount<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        self.decisions.clear();
        self.count(events);
    }

    pub fn count<'a>(&mut self, events: impl IntoIterator<Item = &'a Event>) {
        for event in events {
            let who = match event.what {
                // Submitting no picks is a decision too, and leaves no vote.
                Happening::VotingFinished { target: Some(seat), .. } => Some(Some(seat)),
                ref what => decider(what),
            };
            if let Some(who) = who {
                *self.decisions.entry(who).or_default() += 1;
            }
        }
    }

    pub fn choose(&self, game: &Game, who: Actor) -> Option<BotMove> {
        if let Some(actions) = self.forced.get(&who).and_then(|choice| forced_move(game, who, choice)) {
            return Some(BotMove { actions, forced: true });
        }
        let bot = who.map_or(u64::from(u16::MAX), u64::from);
        let decision = u64::from(self.decisions.get(&who).copied().unwrap_or(0));
        let mut stream = Rng::stream(game.setup().seed, BOT_STREAMS | bot << 32 | decision);
        let actions = game.random_move(who, &mut stream);
        (!actions.is_empty()).then_some(BotMove { actions, forced: false })
    }
}

fn forced_move(game: &Game, who: Actor, choice: &Datum) -> Option<Vec<Action>> {
    let view = game.view(who.map_or(Viewer::GameMaster, Viewer::Seat));
    if let Some(question) = view.question {
        let position = question.options.iter().position(|option| option == choice)?;
        let answer = match question.picks {
            None => choice.clone(),
            Some(picks) => {
                let mut options = question.options;
                options.swap(0, position);
                options.truncate(picks.min.max(1) as usize);
                Datum::List(options)
            }
        };
        return Some(vec![Action::Answer { question: question.name, answer }]);
    }
    let offers = |voting: &&VotingView| {
        voting.can_vote
            && voting.by_game_master == who.is_none()
            && voting.options.iter().any(|tally| tally.option == *choice)
            && !voting.barred.contains(choice)
            && !voting.my_votes.contains(choice)
    };
    let Some(voting) = view.votings.iter().find(offers) else {
        let action =
            view.actions.into_iter().find(|action| action.actor == who && action.options.contains(choice))?;
        return Some(vec![Action::Use { action: action.name, actor: who, option: Some(choice.clone()) }]);
    };
    let vote =
        |option: &Datum| Action::Vote { voting: voting.voting.clone(), voter: who, option: option.clone() };
    let mut actions = vec![vote(choice)];
    if voting.picks.is_none() {
        return Some(actions);
    }
    // Several picks: add others, in the order of the ballot, until the rules accept the submit.
    let finish = Action::Finish { voting: voting.voting.clone() };
    let mut trial = game.clone();
    trial.apply(&actions[0]).ok()?;
    let mut others = voting
        .options
        .iter()
        .map(|tally| &tally.option)
        .filter(|option| *option != choice && !voting.barred.contains(option));
    while trial.apply(&finish).is_err() {
        let pick = vote(others.next()?);
        trial.apply(&pick).ok()?;
        actions.push(pick);
    }
    actions.push(finish);
    Some(actions)
}
