//! A vocabulary and host of the tests' own: four seats, and a verb that refuses seat 3.

use std::sync::Arc;

use duskwright_lang::SourceFile;
use duskwright_templates::*;

const fn word(name: &'static str, parameters: &'static [(&'static str, Type)], result: Type) -> Word {
    Word { name, parameters, result, doc: "" }
}

pub static TABLE: Vocabulary = Vocabulary {
    keyword: "personality",
    subject: "seat",
    embodied: false,
    functions: &[
        word("suspicion", &[("who", Type::Subject)], Type::Int),
        word("role", &[], Type::Named("character")),
    ],
    steady: &[],
    lists: &[word("others", &[], Type::Subject)],
    verbs: &[
        word("accuse", &[("who", Type::Subject)], Type::Bool),
        word("say", &[("number", Type::Int)], Type::Bool),
    ],
    occasions: &[word("talk", &[], Type::Unit), word("choose", &[("round", Type::Int)], Type::Unit)],
    happenings: &[word("accused", &[("by", Type::Subject)], Type::Unit)],
    built_in: &[(
        "plain.npc",
        "personality Plain { decision Idle on talk { do say(0); } }\npersonality Heir : Plain;",
    )],
};

pub struct Seat {
    pub library: Arc<Library>,
    pub mind: Mind,
    pub suspicions: [i64; 4],
    pub done: Vec<(usize, i64)>,
    pub draws: u64,
}

impl Seat {
    pub fn new(name: &str, text: &str) -> Self {
        let analysis = compile(&TABLE, &[SourceFile::new("test.npc", text)]);
        let library = analysis.library.unwrap_or_else(|| panic!("{:#?}", analysis.diagnostics));
        let mind = Mind::roll(&library, library.find(name).unwrap(), |bound| bound - 1);
        Self { library, mind, suspicions: [0, 70, 70, 90], done: vec![], draws: 0 }
    }

    pub fn run<T>(&mut self, with: impl FnOnce(&mut Evaluator<Self>) -> T) -> T {
        with(&mut Evaluator::new(&self.library.clone(), &mut Scratch::default(), self, 0))
    }

    pub fn decisions(&self) -> Vec<&str> {
        self.library.templates()[self.mind.template].decisions.iter().map(|d| d.name.as_str()).collect()
    }
}

impl Host for Seat {
    fn mind(&mut self, _: i64) -> &mut Mind {
        &mut self.mind
    }

    fn call(&mut self, _: i64, function: usize, arguments: &[i64]) -> i64 {
        if function == 0 { self.suspicions[arguments[0] as usize] } else { 7 }
    }

    fn list(&mut self, _: i64, _: usize, _: &[i64], out: &mut Vec<i64>) {
        out.extend(1..4);
    }

    fn act(&mut self, _: i64, verb: usize, arguments: &[i64]) -> bool {
        let accepted = (verb, arguments[0]) != (0, 3);
        self.done.extend(accepted.then_some((verb, arguments[0])));
        accepted
    }

    fn name(&mut self, literal: usize) -> i64 {
        if self.library.names()[literal].text == "Seer" { 7 } else { -2 }
    }

    fn random(&mut self, bound: u64) -> u64 {
        self.draws += 1;
        self.draws % bound
    }
}
