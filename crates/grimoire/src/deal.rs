//! From a draft to a session, and back for another game.

use std::sync::Arc;

use duskwright_engine::{Action, Rng};
use duskwright_store::Store;
use duskwright_table::{GameMaster, GamePlan, Player, Result, Rules, Session, TableSettings};

use crate::bag::{Draft, DraftSeat, Packer, roles};
use crate::deeds::Task;
use crate::reading::{automates, refuse, role};

/// Shuffles that are tried for a seating in which everybody sits where their character must.
const SEATING_TRIES: usize = 500;

/// Deals, and starts a session.
pub fn start(store: Store, rules: Arc<Rules>, origin: String, draft: Draft, seed: u64) -> Result<Session> {
    let mut packer = Packer::new(&rules, draft)?;
    let (has_npc_storyteller, is_automated) =
        (packer.draft.has_npc_storyteller(), automates(rules.program()?));
    let secret_problem = if has_npc_storyteller { packer.fill_in_secret(seed)? } else { None };
    let Draft { seats, chosen, settings, pace, .. } = &packer.draft;
    let drawn = packer.those(chosen, "is_drawn", true)?;
    if let Some(problem) = secret_problem.or_else(|| packer.problem(drawn.len())) {
        return refuse(problem);
    }
    let mut plan = GamePlan {
        lineup: [drawn, packer.travellers()].concat(),
        players: seats
            .iter()
            .map(|seat| Player { name: seat.name.clone(), bot: seat.bot.is_some() })
            .collect(),
        brains: seats.iter().map(|seat| seat.bot.clone().unwrap_or_default()).collect(),
        pins: seats.iter().map(|seat| seat.role.clone()).collect(),
        settings: settings.clone(),
        table: TableSettings {
            game_master: if has_npc_storyteller { GameMaster::Bot } else { GameMaster::Unseated },
            auto_finish_votings: is_automated || seats.iter().any(|seat| seat.bot.is_some()),
            // People around a storyteller speak aloud, which NPCs would wait for in vain.
            wait_for_my_word: has_npc_storyteller,
            // It is how a Demon hands out the bluffs.
            private_talks: true,
            pace: *pace,
            ..TableSettings::default()
        },
        ..GamePlan::default()
    };
    let mut rng = Rng::stream(seed, 0);
    for _ in 0..SEATING_TRIES {
        plan.seed = rng.below(1_000_000_000).to_string();
        if packer.oracle.ask("seating_fits", &[roles(&plan.deal(&rules)?.seats)])? {
            break;
        }
    }
    let mut unseated = packer.those(chosen, "is_drawn", false)?;
    unseated.sort();
    unseated.dedup();
    let summons: Vec<Action> = unseated.iter().map(|name| Task::Summon.with(Some(role(name)))).collect();
    let mut session = Session::start(store, rules.clone(), origin, &plan)?;
    if !summons.is_empty() {
        session.act_together(summons)?;
    }
    Ok(session)
}

/// The players as they now sit and the same rulings, with an empty bag. Only those who play against an NPC
/// storyteller keep the characters that they chose.
pub fn draft_of(session: &Session) -> Draft {
    let (plan, state) = (session.rematch_plan(), session.state());
    let mut draft = Draft { settings: plan.settings, pace: plan.table.pace, ..Draft::default() };
    let keeps_pins = draft.has_npc_storyteller();
    let seats = state.players.into_iter().map(|seated| DraftSeat {
        role: plan.pins.get(usize::from(seated.seat)).cloned().flatten().filter(|_| keeps_pins),
        bot: seated.player.bot.then_some(seated.brain),
        name: seated.player.name,
    });
    draft.seats = seats.collect();
    draft
}
