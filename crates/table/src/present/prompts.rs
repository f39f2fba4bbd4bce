//! Votings, questions and actions in one shape, so that one component and one terminal menu serve all.

use duskwright_engine::{
    ActionView, BallotKind, Datum, Fields, Picks, QuestionView, SeatId, Tally, View, Viewer, VotingRef,
    VotingView,
};
use serde::Serialize;
use ts_rs::TS;

use super::{Emblem, Wording};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Prompt {
    pub title: String,
    pub text: Option<String>,
    /// Whose decision it is, where it is one seat's.
    pub owner: Option<SeatId>,
    /// Empty for a question that takes text, and for an action that takes no pick.
    pub choices: Vec<Choice>,
    pub picks: Option<Picks>,
    /// For whom the viewer may answer now; `None` is the game master.
    pub answer_as: Vec<Option<SeatId>>,
    /// The game waits for the viewer.
    pub awaited: bool,
    pub kind: PromptKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PromptKind {
    Voting(Ballot),
    Question { name: String },
    Action { name: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Ballot {
    pub voting: VotingRef,
    pub ballot: BallotKind,
    pub voters: Option<Vec<SeatId>>,
    pub waiting_for: Option<Vec<SeatId>>,
    pub turn: Option<SeatId>,
    pub threshold: Option<i64>,
    pub can_finish: bool,
    /// The game master has yet to start it.
    pub held: bool,
    pub milliseconds_left: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "PromptChoice")]
pub struct Choice {
    pub value: Datum,
    pub label: String,
    pub emblem: Option<Emblem>,
    /// The weighted votes, if the viewer may know.
    pub votes: Option<i64>,
    pub voters: Vec<SeatId>,
    /// The viewer voted for it.
    pub mine: bool,
    /// The viewer may not pick it, though others may.
    pub barred: bool,
    /// It is the true answer, which only the game master learns.
    pub truth: bool,
    /// For a card: how many of it the chooser holds, as far as the viewer can see.
    pub copies: usize,
}

fn copies_in_hand(view: &View, holder: Option<SeatId>, option: &Datum) -> usize {
    let Datum::Card(card) = option else { return 0 };
    let hands = view.piles.iter().filter(|pile| holder.is_some() && pile.seat == holder);
    hands.flat_map(|hand| hand.cards.iter().flatten()).filter(|held| *held == card).count()
}

impl Wording<'_> {
    pub fn choice(&self, value: &Datum) -> Choice {
        Choice {
            value: value.clone(),
            label: self.datum(value),
            emblem: self.emblem_of(value),
            votes: None,
            voters: Vec::new(),
            mine: false,
            barred: false,
            truth: false,
            copies: 0,
        }
    }

    /// The question first, since it holds up everything else.
    pub(super) fn prompts(&self, view: &View) -> Vec<Prompt> {
        let question = view.question.iter().map(|question| self.question_prompt(question, view.viewer));
        let votings = view.votings.iter().map(|voting| self.voting_prompt(voting, view));
        let actions = view.actions.iter().map(|action| self.action_prompt(action));
        question.chain(votings).chain(actions).collect()
    }

    fn question_prompt(&self, question: &QuestionView, viewer: Viewer) -> Prompt {
        let is_true = |option: &Datum| match &question.truth {
            Some(Datum::List(truths)) => truths.contains(option),
            truth => truth.as_ref() == Some(option),
        };
        let choice = |option| Choice { truth: is_true(option), ..self.choice(option) };
        let awaited = viewer == question.seat.map_or(Viewer::GameMaster, Viewer::Seat);
        Prompt {
            title: self.question(&question.name, &question.fields),
            text: None,
            owner: question.seat,
            choices: question.options.iter().map(choice).collect(),
            picks: question.picks,
            answer_as: if awaited || viewer == Viewer::GameMaster { vec![question.seat] } else { Vec::new() },
            awaited,
            kind: PromptKind::Question { name: question.name.clone() },
        }
    }

    fn voting_prompt(&self, voting: &VotingView, view: &View) -> Prompt {
        let VotingRef { name, target, .. } = &voting.voting;
        let choice = |tally: &Tally| Choice {
            copies: copies_in_hand(view, *target, &tally.option),
            votes: tally.votes,
            voters: tally.voters.clone(),
            barred: voting.barred.contains(&tally.option),
            mine: voting.my_votes.contains(&tally.option),
            ..self.choice(&tally.option)
        };
        let can_vote = voting.can_vote && view.question.is_none();
        let answer_as = match view.viewer {
            Viewer::Seat(seat) if can_vote => vec![Some(seat)],
            Viewer::GameMaster if can_vote && voting.by_game_master => vec![None],
            // The game master may enter the vote of any seat that the voting waits for.
            Viewer::GameMaster if view.question.is_none() => match voting.turn {
                Some(turn) => vec![Some(turn)],
                // A seat that has begun its picks has yet to finish them.
                None if voting.picks.is_some() => voting.voters.iter().flatten().copied().map(Some).collect(),
                None => voting.waiting_for.iter().flatten().copied().map(Some).collect(),
            },
            _ => Vec::new(),
        };
        let prompt = self.rules.texts.voting_prompt(name, *target, &voting.fields, &|seat| self.seat(seat));
        Prompt {
            title: self.voting_name(name, *target, &voting.fields),
            text: prompt.or_else(|| (!voting.fields.is_empty()).then(|| self.fields(&voting.fields))),
            owner: *target,
            choices: voting.options.iter().map(choice).collect(),
            picks: voting.picks,
            answer_as,
            awaited: can_vote && (voting.my_votes.is_empty() || voting.picks.is_some()),
            kind: PromptKind::Voting(Ballot {
                voting: voting.voting.clone(),
                ballot: voting.ballot,
                voters: voting.voters.clone(),
                waiting_for: voting.waiting_for.clone(),
                turn: voting.turn,
                threshold: voting.threshold,
                can_finish: voting.can_finish,
                held: false,
                milliseconds_left: None,
            }),
        }
    }

    fn action_prompt(&self, action: &ActionView) -> Prompt {
        let names = |seat| self.seat(seat);
        Prompt {
            title: self.name("action", &action.name),
            text: self.rules.texts.format("action", &action.name, Some("prompt"), &Fields::new(), &names),
            owner: action.actor,
            choices: action.options.iter().map(|option| self.choice(option)).collect(),
            picks: None,
            answer_as: vec![action.actor],
            awaited: false,
            kind: PromptKind::Action { name: action.name.clone() },
        }
    }
}
