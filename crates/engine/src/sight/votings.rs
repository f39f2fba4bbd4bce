//! How an open voting looks to a viewer.

use duskwright_lang::Ballot;
use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;

use crate::machine::Machine;
use crate::play::Detail;
use crate::seat_set::SeatSet;
use crate::{BallotKind, Picks, SeatId, Viewer, VotingRef, VotingView};

impl Machine<'_> {
    /// The votings that the viewer knows of, and whether they may view one and not merely vote in it.
    pub(super) fn voting_views(&mut self, viewer: Viewer, takes_moves: bool) -> (Vec<VotingView>, bool) {
        let Some(eyes) = self.eyes(viewer) else { return (Vec::new(), false) };
        let seat = if let Viewer::Seat(seat) = viewer { Some(seat) } else { None };
        let (mut known, mut views, mut views_one) = (Vec::new(), Vec::new(), false);
        for id in self.state.open_voting_ids() {
            let may_view = self.viewers(id, eyes) == eyes;
            if may_view || seat.is_some() && self.aware(id, eyes).any() {
                known.push(id);
                let name = self.name_voting(id, &known, seat);
                views.push(self.voting_view(id, name, viewer, may_view, takes_moves));
                views_one |= may_view;
            }
        }
        (views, views_one)
    }

    fn voting_view(
        &mut self,
        id: Word,
        name: VotingRef,
        viewer: Viewer,
        may_view: bool,
        takes_moves: bool,
    ) -> VotingView {
        let (declared, is_master) = (self.declared(id), viewer == Viewer::GameMaster);
        let as_voter: Option<Option<SeatId>> = (viewer != Viewer::Guest).then_some(name.seen_by);
        let sees_votes = is_master || may_view && declared.ballot == Ballot::Open;
        let detail = if sees_votes { Detail::Names } else { Detail::Nothing };
        let options =
            (0..self.state.voting(id).options.len() as u32).map(|at| self.tally(id, at, detail)).collect();

        let arguments = self.state.voting(id).arguments();
        let public = self
            .attempt(|machine| machine.holds(&declared.hooks, Hook::VotingPublicVoters, &arguments, false));
        let sees_voters = is_master || may_view && public == Some(true);
        let voters = self.attempt(|machine| machine.voters(id, SeatSet::ALL)).unwrap_or_default();
        let is_free =
            |machine: &mut Self, voter| machine.attempt(|machine| machine.obstacle(id, voter)) == Some(None);
        let can_vote = takes_moves && as_voter.is_some_and(|voter| is_free(self, voter));
        let threshold = self.attempt(|machine| machine.threshold(id)).flatten().filter(|_| may_view);
        // Whether picks may be submitted says something about them.
        let can_finish = (sees_votes || can_vote || !self.takes_several(id))
            && self.attempt(|machine| machine.can_finish(id)) == Some(true);

        let pickable = as_voter
            .filter(|_| can_vote)
            .and_then(|voter| self.attempt(|machine| machine.pickable(id, voter)));

        let voting = self.state.voting(id);
        let is_barred = |&at: &usize| {
            pickable.as_ref().is_some_and(|pickable| !pickable.contains(&voting.first_like(at)))
        };
        let barred = (0..voting.options.len()).filter(is_barred);
        let listed = |seats: SeatSet| sees_voters.then(|| self.state.in_order(seats).collect());
        let own = voting.votes.iter().filter(|vote| Some(vote.voter) == as_voter);
        VotingView {
            fields: self.named_fields(&voting.fields, &declared.fields),
            ballot: match declared.ballot {
                Ballot::Open => BallotKind::Open,
                Ballot::Sealed => BallotKind::Sealed,
                Ballot::Secret => BallotKind::Secret,
                Ballot::Hidden => BallotKind::Hidden,
            },
            by_game_master: declared.by_game_master,
            picks: self.takes_several(id).then_some(Picks { min: voting.picks.0, max: voting.picks.1 }),
            options,
            can_vote,
            my_votes: own
                .map(|vote| self.datum(voting.options[vote.option as usize], declared.choice))
                .collect(),
            barred: barred.map(|at| self.datum(voting.options[at], declared.choice)).collect(),
            voters: listed(voters),
            waiting_for: listed(voters - voting.voted()),
            turn: self
                .turn(id, voters)
                .filter(|&turn| sees_votes || sees_voters || name.seen_by == Some(turn)),
            threshold,
            can_finish,
            voting: name,
        }
    }
}
