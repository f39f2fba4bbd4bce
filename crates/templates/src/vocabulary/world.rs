//! What an object may ask and do on a map.

use super::Type::*;
use super::{Vocabulary, words};

pub static WORLD: Vocabulary = Vocabulary {
    keyword: "template",
    subject: "object",
    embodied: true,
    functions: WorldFunction::WORDS,
    steady: &[],
    lists: WorldList::WORDS,
    verbs: WorldVerb::WORDS,
    occasions: WorldOccasion::WORDS,
    happenings: WorldHappening::WORDS,
    built_in: &[],
};

words! {
    pub enum WorldFunction {
        /// The ticks since the world began.
        Now = now() -> Int;
        /// The ticks since this object came to be.
        Age = age() -> Int;
        /// Whether it is night.
        Night = night() -> Bool;
        /// Whether the object is still in the world.
        Exists = exists(object: Subject) -> Bool;
        /// The steps to the object as the crow flies; 9999 if it is gone.
        Distance = distance(object: Subject) -> Int;
        /// The steps between two objects as the crow flies.
        Gap = gap(one: Subject, other: Subject) -> Int;
        /// Whether the object is within this one's `sight`, with no obstacle between.
        Sees = sees(object: Subject) -> Bool;
        /// Whether a path leads to the object.
        Reaches = reaches(object: Subject) -> Bool;
        /// Who carries the object, or `nobody`.
        Carrier = carrier(object: Subject) -> Subject;
        /// How many objects of the template, or of one derived from it, are in the world.
        Population = population(kind: Template) -> Int;
        /// The nearest object of the template anywhere on the map, seen or not, or `nobody`.
        Nearest = nearest(kind: Template) -> Subject;
        /// Whether a game has called this object to the vote.
        Summoned = summoned() -> Bool;
        /// Whom a game wants this object to talk to in private, or `nobody`.
        Confidant = confidant() -> Subject;
        /// Turns the object into another type. It keeps its name, place, feelings and load.
        Become = become(object: Subject, kind: Template) -> Unit;
        /// Puts a new object where this one is. Its `born` gets this one as `$parent`.
        Create = create(kind: Template) -> Unit;
        /// Takes the object out of the world. What it carried falls to the ground.
        Remove = remove(object: Subject) -> Unit;
        /// Puts an item in the object's hands, from wherever it was.
        Give = give(item: Subject, to: Subject) -> Unit;
        /// Lays a carried item on the ground.
        Drop = drop(item: Subject) -> Unit;
        /// Takes at once what the object provides for a need, or by that name.
        Take = take(from: Subject, what: Topic) -> Unit;
        /// Shows a few words above this object, and keeps them in its history.
        Say = say(words: Text) -> Unit;
    }
}

words! {
    pub enum WorldList {
        /// The other objects within this one's `sight`, with no obstacle between.
        Seen = seen() -> Subject;
        /// The other objects on this one's tile.
        Here = here() -> Subject;
        /// What this object carries.
        Carried = carried() -> Subject;
        /// What the object carries.
        Load = load(object: Subject) -> Subject;
        /// The other objects within so many steps, seen or not.
        Within = within(steps: Int) -> Subject;
    }
}

words! {
    pub enum WorldVerb {
        /// Looks around for a tick. Fails if the object is not in sight.
        Look = look(object: Subject) -> Bool;
        /// Walks around obstacles until the object is within so many steps, and in view. Fails if it is
        /// gone, if no path leads there, or if it keeps getting away.
        Go = go(object: Subject, within: Int) -> Bool;
        /// Walks to a place that this object has not visited, and stops early on seeing the object,
        /// which may be `nobody`. Fails if there is nowhere to go.
        Search = search(object: Subject) -> Bool;
        /// Steps onto a free neighbouring tile. Fails if there is none.
        Wander = wander() -> Bool;
        /// Runs until the object is at least so many steps away. Fails when cornered.
        Flee = flee(from: Subject, steps: Int) -> Bool;
        /// Takes what an adjacent object provides for a need, or by that name. Fails if it has none.
        Consume = consume(from: Subject, what: Topic) -> Bool;
        /// Strikes once, and the foe's `attacked` runs. Fails if it is out of `reach` or out of sight.
        Attack = attack(foe: Subject, weapon: Subject, damage: Int, reach: Int) -> Bool;
        /// Stays put for so many ticks.
        Rest = rest(ticks: Int) -> Bool;
        /// Talks to an object within two steps, and its `addressed` runs. Fails if it is further off.
        Talk = talk(to: Subject, words: Text) -> Bool;
    }
}

words! {
    pub enum WorldOccasion {
        /// Every tick.
        Turn = turn() -> Unit;
    }
}

words! {
    pub enum WorldHappening {
        /// The object has come to be, or has become this type. `$parent` made it, or is `nobody`.
        Born = born(parent: Subject) -> Unit;
        /// A tick has passed. This runs before the object decides.
        Tick = tick() -> Unit;
        /// The object has been struck.
        Attacked = attacked(by: Subject, weapon: Subject, damage: Int) -> Unit;
        /// The object has seen one object strike another.
        Witnessed = witnessed(by: Subject, victim: Subject) -> Unit;
        /// Someone has talked to the object.
        Addressed = addressed(by: Subject) -> Unit;
    }
}
