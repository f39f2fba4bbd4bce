//! What a mode says before there is a game.

use std::sync::Arc;

use duskwright_lang::ir::Word;
use duskwright_lang::reference::Hook;
use duskwright_lang::{NodeKind, Program, SettingDef, near_miss};

use crate::machine::{Eval, List, Machine, Memory, node_named, refuse};
use crate::state::{State, Stored, Terms};
use crate::{Datum, Fields, Refusal, Rng, SettingInfo, Setup};

/// The key of the stream that seats a line-up.
const SEATING: u64 = 1;

pub(crate) fn shuffle_seats<T>(lineup: &mut [T], seed: u64) {
    Rng::stream(seed, SEATING).shuffle(lineup);
}

/// One mode of the rules, with its settings chosen.
#[derive(Clone, Debug)]
pub struct Lobby {
    program: Arc<Program>,
    terms: Terms,
    /// What [`Lobby::seat`] gives, without the deal.
    blank: Setup,
    settings: Vec<SettingInfo>,
    slots: usize,
    player_counts: Option<Vec<usize>>,
}

impl Lobby {
    /// `mode` is needed only where the rules offer several. `settings` are those that differ from their defaults.
    pub fn new(program: &Arc<Program>, mode: Option<&str>, settings: &Fields) -> Result<Self, Refusal> {
        let blank = Setup { mode: mode.map(str::to_owned), settings: settings.clone(), ..Setup::default() };
        let mut machine = Machine::prepare(program, &blank)?;
        Ok(Self {
            settings: program
                .settings
                .iter()
                .map(|setting| machine.setting_info(setting))
                .collect::<Eval<_>>()?,
            slots: machine.slot_count()?,
            player_counts: machine.player_counts()?,
            terms: machine.state.terms,
            program: program.clone(),
            blank,
        })
    }

    fn machine(&self, seed: u64) -> Machine<'_> {
        Machine::new(&self.program, State::new(&self.program, self.terms.clone(), seed), Memory::default())
    }

    pub fn mode(&self) -> &str {
        &self.program.modes[self.terms.mode as usize].name
    }

    /// What the mode can deal.
    pub fn characters(&self) -> Vec<String> {
        let dealt = &self.program.modes[self.terms.mode as usize].characters;
        dealt.iter().map(|&character| self.program.characters[character as usize].name.clone()).collect()
    }

    pub fn settings(&self) -> Vec<SettingInfo> {
        self.settings.clone()
    }

    /// How many characters lie on the table without a player.
    pub fn slots(&self) -> usize {
        self.slots
    }

    /// In ascending order; `None` if the rules take any number.
    pub fn player_counts(&self) -> Option<Vec<usize>> {
        self.player_counts.clone()
    }

    /// The allowed number of this character nearest to `count`, coming from `old`.
    pub fn valid_usage(&self, character: &str, count: i64, old: i64) -> Result<i64, Refusal> {
        let mut machine = self.machine(0);
        Ok(machine.valid_usage(machine.dealable(character)?, count, old)?)
    }

    /// The rules' own line-up, slots included and not yet shuffled; `None` if they have no `deal`.
    pub fn deal(&self, players: usize, seed: u64) -> Result<Option<Vec<String>>, Refusal> {
        deal_on(&mut self.machine(seed), players, self.slots)
    }

    /// Whether [`Self::deal`] draws no random number, and so gives the same for every seed.
    pub fn deals_alike(&self, players: usize) -> bool {
        let mut machine = self.machine(0);
        deal_on(&mut machine, players, self.slots).is_ok()
            && machine.state.draws.iter().all(|&draws| draws == 0)
    }

    /// The value of a named function of the rules that needs no game.
    pub fn evaluate(&self, function: &str, arguments: &[Datum], seed: u64) -> Result<Datum, Refusal> {
        let named = self.program.functions.iter().find(|named| named.name == function);
        if named.is_some_and(|named| named.needs_game) {
            return Err(Refusal::NotAllowed(format!("`{function}` needs a game that has started.")));
        }
        Ok(self.machine(seed).evaluate(function, arguments)?)
    }

    /// Shuffles a line-up onto the seats and the slots.
    pub fn seat(&self, lineup: &[String], seed: u64) -> Setup {
        let mut seats = lineup.to_vec();
        shuffle_seats(&mut seats, seed);
        let slots = seats.split_off(seats.len().saturating_sub(self.slots));
        Setup { seats, slots, seed, ..self.blank.clone() }
    }
}

pub(crate) fn deal_on(
    machine: &mut Machine,
    players: usize,
    slots: usize,
) -> Result<Option<Vec<String>>, Refusal> {
    let hooks = &machine.mode().hooks;
    let Some(body) = hooks.get(Hook::ModeDeal) else { return Ok(None) };
    machine.check_players(players)?;
    let dealt = List(machine.run(body, &[players as Word])?);
    if dealt.len() != players + slots {
        machine.site = machine.program.bodies[body as usize].site;
        let (given, needed) = (dealt.len(), players + slots);
        return Err(machine
            .fault(format!("`deal` gives {given} characters, but {players} players need {needed}."))
            .into());
    }
    Ok(Some(
        machine.elements(dealt).iter().map(|&word| machine.name(NodeKind::Character, word as u32)).collect(),
    ))
}

fn chosen_mode(program: &Program, name: Option<&str>) -> Eval<u32> {
    if let Some(name) = name {
        return node_named(program, NodeKind::Mode, name);
    }
    let offered: Vec<_> = (0..).zip(&program.modes).filter(|(_, mode)| mode.offered).collect();
    match offered[..] {
        [(number, _)] => Ok(number),
        [] => Err(refuse("The rules declare no mode.")),
        _ => {
            let names: Vec<String> = offered.iter().map(|(_, mode)| format!("`{}`", mode.name)).collect();
            Err(refuse(format!("The rules declare several modes. Choose one of {}.", names.join(", "))))
        }
    }
}

impl<'p> Machine<'p> {
    /// A machine with the mode and the settings of this set-up, and an empty table.
    pub fn prepare(program: &'p Program, setup: &Setup) -> Eval<Self> {
        let terms = Terms {
            mode: chosen_mode(program, setup.mode.as_deref())?,
            rules: setup.rules,
            settings: program.settings.iter().map(|setting| setting.default).collect(),
            texts: Vec::new(),
        };
        let mut machine = Self::new(program, State::new(program, terms, 0), Memory::default());
        // All are set before any is checked, because one's choices may depend on another.
        let changed =
            setup.settings.iter().map(|(name, value)| Ok((machine.set_setting(name, value)?, value)));
        for (setting, value) in changed.collect::<Eval<Vec<_>>>()? {
            let SettingInfo { name, default, choices } = machine.setting_info(setting)?;
            if !choices.is_empty() && !choices.contains(value) && *value != default {
                return Err(refuse(format!(
                    "The setting `{name}` is one of {}, not {value}.",
                    Datum::List(choices)
                )));
            }
        }
        Ok(machine)
    }

    fn set_setting(&mut self, name: &str, value: &Datum) -> Eval<&'p SettingDef> {
        let settings = &self.program.settings;
        let Some(at) = settings.iter().position(|setting| setting.name == name) else {
            let near = near_miss(name, settings.iter().map(|setting| setting.name.as_str()));
            let hint = near.map(|near| format!(" Did you mean `{near}`?")).unwrap_or_default();
            return Err(refuse(format!("The rules have no setting called `{name}`.{hint}")));
        };
        let Some(Stored::Word(word)) = self.import(value, settings[at].ty) else {
            return Err(refuse(format!(
                "The setting `{name}` is {}, not {value}.",
                settings[at].ty.describe()
            )));
        };
        self.state.terms.settings[at] = word;
        Ok(&settings[at])
    }

    fn setting_info(&mut self, setting: &SettingDef) -> Eval<SettingInfo> {
        let choices = setting.choices.map_or(Ok(List::EMPTY), |body| self.run(body, &[]).map(List))?;
        Ok(SettingInfo {
            name: setting.name.clone(),
            default: self.datum(setting.default, setting.ty),
            choices: self.data(self.elements(choices), setting.ty),
        })
    }
}
