//! The functions that every template has, whatever its vocabulary.

#[derive(Debug)]
pub struct BuiltIn {
    pub name: &'static str,
    pub signature: &'static str,
    pub doc: &'static str,
    /// Only objects in a world have it.
    pub embodied: bool,
}

const fn anywhere(name: &'static str, signature: &'static str, doc: &'static str) -> BuiltIn {
    BuiltIn { name, signature, doc, embodied: false }
}

const fn embodied(name: &'static str, signature: &'static str, doc: &'static str) -> BuiltIn {
    BuiltIn { name, signature, doc, embodied: true }
}

pub const BUILT_INS: &[BuiltIn] = &[
    anywhere(
        "roll",
        "roll($sides) -> int",
        "A die from 1 to `$sides`, and 0 if it has none. `roll($low, $high)` gives a number between the two.",
    ),
    anywhere("chance", "chance($percent) -> bool", "True so many times in a hundred."),
    anywhere("min", "min($a, $b) -> int", "The smaller number."),
    anywhere("max", "max($a, $b) -> int", "The larger number."),
    anywhere("abs", "abs($n) -> int", "The number without its sign."),
    anywhere("clamp", "clamp($n, $low, $high) -> int", "The number, kept between two bounds."),
    anywhere(
        "affinity",
        "affinity($for) -> int",
        "Love above 0, hate below: for an individual (all that applies to it, added up), a template or an activity.",
    ),
    anywhere(
        "feel",
        "feel($for, $amount)",
        "Changes the affinity for an individual, a template or an activity, within -100 and 100.",
    ),
    anywhere("forgive", "forgive($percent)", "Lets all feelings for individuals fade by a share."),
    anywhere("set", "set(property, $value)", "Sets a property, state, memory or timed need."),
    anywhere("change", "change(property, $amount)", "Adds to a property or timed need."),
    anywhere("range", "range($first, $last) -> { int }", "The numbers from the first to the last."),
    anywhere("filter", "list | filter($x, condition) -> list", "The elements for which the condition holds."),
    anywhere(
        "count",
        "list | count($x, condition) -> int",
        "How many elements meet the condition. `count()` counts all.",
    ),
    anywhere("sum", "list | sum($x, number) -> int", "The numbers added up."),
    anywhere("any", "list | any($x, condition) -> bool", "Whether some element meets the condition."),
    anywhere("all", "list | all($x, condition) -> bool", "Whether every element meets the condition."),
    anywhere("highest", "list | highest($x, number) -> int", "The highest number, and 0 for an empty list."),
    anywhere("lowest", "list | lowest($x, number) -> int", "The lowest number, and 0 for an empty list."),
    anywhere(
        "best",
        "list | best($x, score) -> element",
        "The first element with the highest score, and `nobody` for an empty list.",
    ),
    anywhere("contains", "list | contains($x) -> bool", "Whether the value is in the list."),
    embodied(
        "provides",
        "provides($object, what) -> bool",
        "Whether the object now offers something for that need, or by that name.",
    ),
    embodied(
        "could_provide",
        "could_provide($object, what) -> bool",
        "Whether it would in some state, as a living cow would give meat.",
    ),
    embodied(
        "usefulness",
        "usefulness($object) -> int",
        "How much of this object's present needs the other could meet.",
    ),
    embodied(
        "resisted",
        "resisted($weapon.damage, $foe.resistance) -> int",
        "Adds up the members of the first family, each less the percentage in the like-named member of the second.",
    ),
    embodied("done", "done()", "Ends the behaviour with success."),
    embodied("fail", "fail(\"why\")", "Ends the behaviour with failure."),
];
