//! What the words of the syntax mean, for editors.

#[derive(Debug)]
pub struct Keyword {
    pub name: &'static str,
    pub example: &'static str,
    pub doc: &'static str,
}

const fn keyword(name: &'static str, example: &'static str, doc: &'static str) -> Keyword {
    Keyword { name, example, doc }
}

#[rustfmt::skip]
pub const KEYWORDS: &[Keyword] = &[
    keyword("template", "template Goat : Creature { }", "A type of object in a world. It has the members of its bases; the first base wins."),
    keyword("personality", "personality Shy : Sensible { }", "How an NPC plays a seat. One with a built-in personality's name replaces it."),
    keyword("abstract", "abstract template Creature { }", "Only a base for others."),
    keyword("extend", "extend template Cow { }", "Adds members to a template that is declared elsewhere."),
    keyword("property", "property courage = 4 to 16;", "A number; a range is rolled for each object. `resistance.fire` is of the family `resistance`."),
    keyword("state", "state poisoned = false;", "True or false."),
    keyword("memory", "memory home;", "Holds an individual, and `nobody` at first."),
    keyword("need", "need remedy = if poisoned { 10 } else { 0 };", "Something it wants. It is worked out with `=`, or it `grows` or `comes` with time."),
    keyword("grows", "need hunger grows every 30 up to 15;", "Rises by one every so many ticks, until it is met."),
    keyword("comes", "need drink comes every 300 for 100 at 6;", "Arises about every so many ticks at a strength, and passes if it is not met."),
    keyword("affinity", "affinity Orc = -30;", "Love or hate of a template or an activity; with `($other)`, of whatever the expression finds."),
    keyword("provides", "provides milk { when alive; meets drink by 6; taken { } }", "Something that others can take. `$taker` is who asks."),
    keyword("meets", "meets hunger by 5;", "Taking it lowers the taker's need."),
    keyword("taken", "taken { change(stock, -1) }", "Runs on the provider when it is taken."),
    keyword("decision", "decision Eat { when hunger > 5; do Eat(); }", "Decisions are tried in order, and the first that matches wins. New ones come before inherited ones."),
    keyword("before", "decision Hide before Attack { }", "Puts the decision right before another."),
    keyword("after", "decision Hide after Attack { }", "Puts the decision right after another."),
    keyword("last", "decision Idle last { }", "Puts the decision after all that are there so far."),
    keyword("drop", "drop Attack;", "Removes an inherited decision, need, provision or affinity."),
    keyword("when", "when hunger > 5;", "A condition. If it does not hold, the next decision is tried."),
    keyword("pick", "pick $food from @seen;", "Chooses one of a list. If none fits, the next decision is tried."),
    keyword("where", "where provides($food, hunger);", "What a candidate of the `pick` must meet."),
    keyword("best", "best -distance($food);", "The highest score is picked. Further scores break ties, and then chance does."),
    keyword("do", "do Eat($food);", "What is done when the decision matches."),
    keyword("behaviour", "behaviour Fetch($o: object) { go($o, 1); consume($o, hunger) }", "Steps that take ticks. It fails when one does, unless that one is the condition of an `if`."),
    keyword("func", "func weak($o: object) -> bool { $o.health < 5 }", "A helper that heirs may redefine. Without `->` it may change things."),
    keyword("on", "on attacked { feel($by, -20) }", "Reacts to a happening; the bases' reactions run first. After a decision's name: when it is tried."),
    keyword("icon", "icon \"goat\";", "A name from game-icons.net."),
    keyword("colour", "colour \"#e8dcc0\";", "The colour that it is drawn in."),
    keyword("nobody", "nobody", "No individual. Its properties are 0."),
];
