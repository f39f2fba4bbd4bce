//! Edits a plan before the game, with the mode's own opinion of it.

use duskwright_engine::{Datum, Game, Lobby, MAX_SEATS};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::{Result, not_possible};
use crate::npcs::{self, Brain};
use crate::plan::{GamePlan, Player, fresh_seed, require_dealt};
use crate::present::{Choice, Emblem, Wording};
use crate::rules::Rules;

/// A new plan is for the number of players nearest to this that the mode is made for.
const USUAL_PLAYERS: usize = 8;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum LobbyEdit {
    /// Takes the mode's line-up for this many players.
    Players { count: usize },
    /// Asks for this many of a character. The number of players follows.
    Count { character: String, count: usize },
    /// Pins a seat, and makes room for the character in the line-up if it has none to spare.
    Pin { seat: usize, character: Option<String> },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LobbyState {
    pub plan: GamePlan,
    /// The modes that the rules declare.
    pub modes: Vec<Emblem>,
    pub languages: Vec<String>,
    /// Empty if the mode names none.
    pub player_counts: Vec<usize>,
    pub slots: usize,
    pub cast: Vec<CastEntry>,
    pub personalities: Vec<Emblem>,
    pub settings: Vec<SettingField>,
    /// What the mode made of the edit, where that is not what was asked.
    pub remark: Option<String>,
    /// Why a game would not start.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CastEntry {
    pub character: Emblem,
    pub team: Option<Emblem>,
    pub count: usize,
    /// Whether `valid_usage` leads to a higher count when asked for one more.
    pub can_add: bool,
    pub can_remove: bool,
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct SettingField {
    pub setting: Emblem,
    pub value: Datum,
    pub choices: Vec<Choice>,
}

/// Applies an edit to a plan, or to the mode's suggestion if there is none, and judges the result.
pub fn lobby(rules: &Rules, plan: Option<GamePlan>, edit: Option<LobbyEdit>) -> Result<LobbyState> {
    let program = rules.program()?;
    let mut plan = plan.unwrap_or_else(|| GamePlan::proposed(rules));
    let modes = || program.modes.iter().filter(|mode| mode.offered);
    if !modes().any(|mode| Some(&mode.name) == plan.mode.as_ref()) {
        plan.mode = modes().next().map(|mode| mode.name.clone());
    }
    // The rules may have been edited since the plan was made.
    let offered = Lobby::new(program, plan.mode.as_deref(), &Default::default())?.settings();
    plan.settings.retain(|name, _| offered.iter().any(|setting| setting.name == *name));
    let lobby = plan.lobby(rules)?;
    let cast: Vec<String> = lobby.characters();
    let player_counts = rules.mode.player_counts(Some(&lobby));
    let mut editor = Editor { rules, lobby: &lobby, cast: &cast, plan, remark: None };
    editor.drop_unknown_characters();

    if editor.plan.lineup.is_empty()
        && !matches!(edit, Some(LobbyEdit::Players { .. } | LobbyEdit::Count { .. }))
    {
        let usual = player_counts.iter().copied().min_by_key(|count| count.abs_diff(USUAL_PLAYERS));
        editor.deal_for(usual.unwrap_or(USUAL_PLAYERS.max(cast.len())))?;
    }
    match edit {
        Some(LobbyEdit::Players { count }) => editor.deal_for(count)?,
        Some(LobbyEdit::Count { character, count }) => editor.set_count(&character, count)?,
        Some(LobbyEdit::Pin { seat, character }) => editor.pin(seat, character)?,
        None => {}
    }
    editor.fit_players();

    let wording = Wording::before_the_game(rules);
    let cast = cast.iter().map(|character| editor.entry(character, &wording)).collect::<Result<Vec<_>>>()?;
    let Editor { plan, remark, .. } = editor;
    let problem = cast.iter().find_map(|entry| entry.problem.clone()).or_else(|| start_problem(rules, &plan));
    let settings = offered.into_iter().map(|info| SettingField {
        setting: wording.emblem("setting", &info.name),
        value: plan.settings.get(&info.name).cloned().unwrap_or(info.default),
        choices: info.choices.iter().map(|choice| wording.choice(choice)).collect(),
    });
    Ok(LobbyState {
        modes: modes().map(|mode| wording.emblem("mode", &mode.name)).collect(),
        languages: rules.mode.languages(),
        settings: settings.collect(),
        slots: lobby.slots(),
        personalities: npcs::offered(&rules.mode),
        player_counts,
        cast,
        plan,
        remark,
        problem,
    })
}

fn start_problem(rules: &Rules, plan: &GamePlan) -> Option<String> {
    let started = plan.deal(rules).and_then(|setup| Ok(Game::start(rules.program()?.clone(), &setup)?));
    started.err().map(|error| error.to_string())
}

struct Editor<'a> {
    rules: &'a Rules,
    lobby: &'a Lobby,
    cast: &'a [String],
    plan: GamePlan,
    remark: Option<String>,
}

impl Editor<'_> {
    fn count(&self, character: &str) -> usize {
        self.plan.lineup.iter().filter(|dealt| *dealt == character).count()
    }

    fn pinned(&self, character: &str) -> usize {
        self.plan.pins.iter().filter(|pin| pin.as_deref() == Some(character)).count()
    }

    /// The count that the rules settle on when asked to go from `old` to `wanted`.
    fn allowed(&self, character: &str, wanted: usize, old: usize) -> Result<usize> {
        let allowed = self.lobby.valid_usage(character, wanted as i64, old as i64)?;
        Ok(allowed.clamp(0, MAX_SEATS as i64) as usize)
    }

    fn put(&mut self, character: &str, count: usize) {
        self.plan.lineup.retain(|dealt| dealt != character);
        self.plan.lineup.extend(std::iter::repeat_n(character.to_owned(), count));
    }

    fn drop_unknown_characters(&mut self) {
        self.plan.lineup.retain(|dealt| self.cast.contains(dealt));
        for pin in &mut self.plan.pins {
            pin.take_if(|character| !self.cast.contains(character));
        }
    }

    fn deal_for(&mut self, players: usize) -> Result<()> {
        let most = MAX_SEATS.saturating_sub(self.lobby.slots());
        if !(1..=most).contains(&players) {
            return not_possible(format!("A table has from 1 to {most} players, not {players}."));
        }
        let seed = self.plan.seed().unwrap_or_else(|_| fresh_seed());
        let dealt = self.rules.mode.deal(self.lobby, players, seed)?;
        match dealt.filter(|lineup| lineup.len() == players + self.lobby.slots()) {
            Some(lineup) => self.plan.lineup = lineup,
            None => {
                self.spread(players + self.lobby.slots())?;
                self.remark =
                    Some(format!("The mode has no line-up for {players} players, so this is a guess."));
            }
        }
        for (seat, pin) in std::mem::take(&mut self.plan.pins).into_iter().enumerate().take(players) {
            self.pin(seat, pin)?;
        }
        Ok(())
    }

    /// One of each character while there is room, and the rest of the first that allows it.
    fn spread(&mut self, size: usize) -> Result<()> {
        self.plan.lineup.clear();
        for character in self.cast {
            let least = self.allowed(character, 1, 0)?;
            if self.plan.lineup.len() + least <= size {
                self.put(character, least);
            }
        }
        for character in self.cast {
            let wanted = self.count(character) + size - self.plan.lineup.len();
            if self.allowed(character, wanted, 0)? == wanted {
                self.put(character, wanted);
            }
        }
        Ok(())
    }

    fn set_count(&mut self, character: &str, wanted: usize) -> Result<()> {
        require_dealt(self.cast, character)?;
        let old = self.count(character);
        let allowed = self.allowed(character, wanted.min(MAX_SEATS), old)?;
        if self.plan.lineup.len() - old + allowed > MAX_SEATS {
            return not_possible(format!("A table has room for {MAX_SEATS} characters."));
        }
        if allowed != wanted {
            let name = self.rules.texts.name("character", character);
            self.remark = Some(format!("The rules do not allow {wanted} × {name}, so it is {allowed}."));
        }
        self.put(character, allowed);
        Ok(())
    }

    fn pin(&mut self, seat: usize, character: Option<String>) -> Result<()> {
        self.fit_players();
        if seat >= self.plan.pins.len() {
            return not_possible(format!("There is no seat {}.", seat + 1));
        }
        self.plan.pins[seat].clone_from(&character);
        let Some(character) = character else { return Ok(()) };
        require_dealt(self.cast, &character)?;
        let (old, wanted) = (self.count(&character), self.pinned(&character));
        if wanted <= old {
            return Ok(());
        }
        let allowed = self.allowed(&character, wanted, old)?.max(old);
        self.put(&character, allowed);
        for _ in old..allowed {
            self.drop_most_common(&character)?;
        }
        let name = self.rules.texts.name("character", &character);
        self.remark = Some(format!("The line-up now has {allowed} × {name}."));
        Ok(())
    }

    /// Keeps the number of players where some other character can be spared.
    fn drop_most_common(&mut self, but: &str) -> Result<()> {
        let mut spare = None;
        for character in self.cast.iter().filter(|character| *character != but) {
            let count = self.count(character);
            let most = spare.map_or(0, |(_, most)| most);
            if count > most.max(self.pinned(character))
                && self.allowed(character, count - 1, count)? == count - 1
            {
                spare = Some((character, count));
            }
        }
        if let Some((character, count)) = spare {
            self.put(character, count - 1);
        }
        Ok(())
    }

    fn fit_players(&mut self) {
        let players = self.plan.lineup.len().saturating_sub(self.lobby.slots());
        let seated = self.plan.players.len();
        // The first player stays, so that emptying the line-up does not forget who plays.
        self.plan.players.truncate(players.max(1));
        self.plan.players.extend((seated..players).map(Player::bot));
        self.plan.pins.resize(self.plan.players.len(), None);
        // At a table of random bots, a new seat gets one too.
        let all_random = self.plan.brains.iter().all(|brain| *brain == Brain::Random);
        let usual = self.plan.brains.first().filter(|_| all_random).cloned().unwrap_or_default();
        self.plan.brains.resize(self.plan.players.len(), usual);
        for brain in self.plan.brains.iter_mut().filter(|brain| brain.check(self.rules).is_err()) {
            *brain = Brain::default();
        }
    }

    fn entry(&self, character: &str, wording: &Wording) -> Result<CastEntry> {
        let count = self.count(character);
        let emblem = wording.character(character);
        let valid = count == 0 || self.allowed(character, count, 0)? == count;
        Ok(CastEntry {
            team: self.rules.team_of(character).map(|team| wording.emblem("team", team)),
            can_add: self.plan.lineup.len() < MAX_SEATS && self.allowed(character, count + 1, count)? > count,
            can_remove: count > 0 && self.allowed(character, count - 1, count)? < count,
            problem: (!valid).then(|| format!("The rules do not allow {count} × {}.", emblem.name)),
            character: emblem,
            count,
        })
    }
}
