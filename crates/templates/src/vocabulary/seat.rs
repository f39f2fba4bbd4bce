//! What a personality may ask and do in a seat.

use super::Type::*;
use super::{Vocabulary, words};

pub static SEAT: Vocabulary = Vocabulary {
    keyword: "personality",
    subject: "seat",
    embodied: false,
    functions: SeatFunction::WORDS,
    steady: &STEADY,
    lists: SeatList::WORDS,
    verbs: SeatVerb::WORDS,
    occasions: SeatOccasion::WORDS,
    happenings: SeatHappening::WORDS,
    built_in: &[
        ("evidence.npc", include_str!("../../personalities/evidence.npc")),
        ("player.npc", include_str!("../../personalities/player.npc")),
        ("talker.npc", include_str!("../../personalities/talker.npc")),
        ("bluffer.npc", include_str!("../../personalities/bluffer.npc")),
        ("pooled-choices.npc", include_str!("../../personalities/pooled-choices.npc")),
        ("pooled-talk.npc", include_str!("../../personalities/pooled-talk.npc")),
        ("personalities.npc", include_str!("../../personalities/personalities.npc")),
    ],
};

pub const STEADY: [usize; 6] = {
    use SeatFunction::*;
    [
        Hides as usize,
        IsSpecial as usize,
        IsHunted as usize,
        CourtsHarm as usize,
        ClaimsAreSafe as usize,
        IsShortGame as usize,
    ]
};

words! {
    pub enum SeatFunction {
        /// How likely the seat is an enemy of this NPC, from 0 to 100.
        Suspicion = suspicion(who: Subject) -> Int;
        /// The mean suspicion of the others in play.
        Average = average_suspicion() -> Int;
        /// The highest suspicion of the others in play.
        TopSuspicion = top_suspicion() -> Int;
        /// The chance in percent that the seat is of a side that wins by coming to harm.
        Backfires = backfires(who: Subject) -> Int;
        /// How suspect the seat, which may be this NPC's own, looks by what is public, from 0 to 100. An NPC that can
        /// have nothing to hide goes by its own suspicion.
        Reputation = reputation(who: Subject) -> Int;
        /// The mean reputation of the others in play.
        AverageReputation = average_reputation() -> Int;
        /// How much a minority has to gain from being rid of the seat, from 0 to 100.
        Threat = threat(who: Subject) -> Int;
        /// How many players now vote to harm the seat, or last spoke against it.
        Heat = heat(who: Subject) -> Int;
        /// How many votes the seat has in the open voting.
        VotesFor = votes_for(who: Subject) -> Int;
        /// How many of this NPC's allies now vote for the seat, or last spoke against it.
        AlliesOn = allies_on(who: Subject) -> Int;
        /// Whether anyone has spoken against the seat in this phase.
        IsAccused = is_accused(who: Subject) -> Bool;
        /// How many others have spoken for the seat in this phase.
        Defenders = defenders(who: Subject) -> Int;
        /// Whether a likely enemy has ever spoken, and so may be paying attention.
        IsWatched = is_watched() -> Bool;
        /// Whom the seat last spoke against in this phase, or `nobody`.
        Aim = aim(who: Subject) -> Subject;
        /// How many seats are in play.
        Living = living() -> Int;
        /// Whether the seat is in play.
        IsAlive = is_alive(who: Subject) -> Bool;
        /// Whether it is a character on the table without a player.
        IsSlot = is_slot(who: Subject) -> Bool;
        /// The number of the present round of talk, from 1.
        Talks = talks() -> Int;
        /// How much this NPC has said in this phase.
        Said = said() -> Int;

        /// The character that this NPC was dealt.
        Role = role() -> Named("character");
        /// Whether this NPC takes itself for one of a minority, and so has something to hide.
        Hides = hides() -> Bool;
        /// Whether its character is rare enough for a claim of it to be contested.
        IsSpecial = is_special() -> Bool;
        /// Whether its side loses if an enemy picks it out.
        IsHunted = is_hunted() -> Bool;
        /// False if the line-up has a hunted character, whom each honest claim makes easier to find.
        ClaimsAreSafe = claims_are_safe() -> Bool;
        /// Whether the game ends with its first public vote, so that there is no later day to speak on.
        IsShortGame = is_short_game() -> Bool;
        /// Whether everyone sees the characters of the dead.
        DeathsReveal = deaths_reveal() -> Bool;
        /// Whether its side wins by coming to harm in the open.
        CourtsHarm = courts_harm() -> Bool;
        /// How many characters that protect are not known to be out of play.
        Shields = shields() -> Int;
        /// Whether this NPC last picked the seat to harm it in secret.
        WasStruck = was_struck(who: Subject) -> Bool;
        /// Whether the seat has inspected someone in front of everyone.
        HasInspectedOpenly = has_inspected_openly(who: Subject) -> Bool;
        /// Someone who falsely claims this NPC's character, or `nobody`.
        Rival = rival() -> Subject;
        /// The character that the seat claims.
        Claim = claim(who: Subject) -> Named("character");
        /// Whether the seat has claimed any character.
        HasClaimed = has_claimed(who: Subject) -> Bool;
        /// Whether it claims a special one.
        ClaimsPower = claims_power(who: Subject) -> Bool;
        /// Whether it claims one that inspects.
        ClaimsSight = claims_sight(who: Subject) -> Bool;
        /// How many players, in play or not, have claimed one that inspects.
        SightClaims = sight_claims() -> Int;
        /// How many more enemies than allies are in play, this NPC counting as an ally.
        Margin = margin() -> Int;
        /// Whether this NPC's own inspection found the seat to be of a minority.
        FoundHostile = found_hostile(who: Subject) -> Bool;
        /// Whether this NPC has inspected the seat.
        WasInspected = was_inspected(who: Subject) -> Bool;
        /// A player in play who has reported the seat as hostile, or `nobody`.
        Exposer = exposer(who: Subject) -> Subject;
        /// Whether someone has reported the seat as friendly.
        IsVouchedFor = is_vouched_for(who: Subject) -> Bool;
        /// On how many seats this NPC has reported, truly or not.
        Reports = reports() -> Int;
        /// Whether it has reported on the seat.
        HasReported = has_reported(who: Subject) -> Bool;
        /// Whether it has reported the seat as hostile.
        HasExposed = has_exposed(who: Subject) -> Bool;
        /// Whether the table has just seen what came of cards that it held, and it has not told which they were.
        HasCards = has_cards() -> Bool;
        /// Whether it has been asked who it is, and has not answered.
        AskedCharacter = asked_character() -> Bool;
        /// Whether it has been asked whom it suspects, and has not answered.
        AskedSuspect = asked_suspect() -> Bool;

        /// The name of the voting, question or action at hand.
        Prompt = prompt() -> Named("prompt");
        /// What a pick does to a seat: "harm", "protect", "inspect", "trust" or "swap"; "none" if no seat is on offer.
        Purpose = intent() -> Named("intent");
        /// What picking the seat adds to this NPC's chance to win, in percent, by the character that it has or claims.
        Gain = gain(who: Subject) -> Int;
        /// Whether the whole table will see the pick.
        InPublic = in_public() -> Bool;
        /// Whether there is a choice other than a seat.
        MayPass = may_pass() -> Bool;
        /// How often this NPC has made this choice since a seat last left or entered play.
        Repeats = repeats() -> Int;
        /// Whether it makes several picks.
        TakesSeveral = takes_several() -> Bool;
        /// How many picks this NPC has made so far, where it makes several.
        Picked = picked() -> Int;

        /// With a `pool`: the chance in percent that the seat is the one whose death loses the minority the game.
        KeyChance = key_chance(who: Subject) -> Int;
        /// With a `pool`: the same by what is public.
        KeyReputation = key_reputation(who: Subject) -> Int;
        /// With a `pool`: whether the seat claims a character whose condemnation loses the majority the game.
        ClaimsVital = claims_vital(who: Subject) -> Bool;
        /// With a `pool`: how often, in percent, the character that the seat claims learns something after the first round.
        Informs = informs(who: Subject) -> Int;
        /// With a `pool`: the character that this NPC claims or would claim, which for a minority is its cover.
        Story = story() -> Named("character");
        /// With a `pool`: how often, in percent, that character learns something after the first round.
        StoryInforms = story_informs() -> Int;
        /// With a `pool`: whether it knows that nobody else has that character.
        StoryIsSafe = story_is_safe() -> Bool;
        /// With a `pool`: how many things it has yet to tell that it learned, or that its cover would have.
        Untold = untold() -> Int;
        /// With a `pool`: how often the present phase has come.
        Round = round() -> Int;
        /// With a `pool`: how many rounds, this one included, have begun since anyone last died.
        Lull = lull() -> Int;
        /// With a `pool`: how many voted yes in the last vote on the seat in this phase.
        Backing = backing(who: Subject) -> Int;
        /// With a `pool`: whether a vote on the seat is open.
        IsOnTrial = is_on_trial(who: Subject) -> Bool;
        /// With a `pool`: whether a vote was called on the seat in this phase.
        WasTried = was_tried(who: Subject) -> Bool;
        /// With a `pool`: how often a vote was called on the seat.
        TimesTried = times_tried(who: Subject) -> Int;
        /// With a `pool`: whether this NPC sees that label on the seat as it makes a pick.
        HasLabel = has_label(who: Subject, name: Named("label")) -> Bool;
        /// Whether the character is in the line-up, or in the `pool` that it is drawn from.
        MayBeInPlay = may_be_in_play(name: Named("character")) -> Bool;
        /// With a `pool`: how often this NPC has picked the seat in a voting.
        TimesPicked = times_picked(who: Subject) -> Int;
        /// With a `pool`: the seat that it picked last in a voting, or `nobody`.
        LastPick = last_pick() -> Subject;
        /// With a `pool`: the character that the prompt at hand has as a field, or else this NPC's own.
        Ability = ability() -> Named("character");
        /// With a `pool`: whether the action at hand calls a vote on the picked seat.
        CallsVote = calls_vote() -> Bool;
        /// With a `pool`: whether the action at hand is open to others but meant for the character of its `story`.
        SuitsStory = suits_story() -> Bool;
        /// With a `pool`: how many actions it has taken that call no vote.
        Deeds = deeds() -> Int;
    }
}

words! {
    pub enum SeatList {
        /// The other seats that are in play.
        Others = others() -> Subject;
        /// Those of them who have any `heat`.
        Accused = accused() -> Subject;
        /// Those of them who last spoke against this NPC.
        Accusers = accusers() -> Subject;
        /// The seats and slots that can be picked.
        Options = options() -> Subject;
        /// The seats and slots about which this NPC has learned something that it has not reported.
        Findings = findings() -> Subject;
        /// The seats that were dealt a character, in play or not, this NPC's own included.
        Everyone = everyone() -> Subject;
    }
}

words! {
    pub enum SeatVerb {
        /// Claims its own character. Any other claim is kept once it is made, unless it was a plain one.
        ClaimTruth = claim_truth() -> Bool;
        /// Claims a common character of the majority.
        ClaimPlain = claim_plain() -> Bool;
        /// Claims a special character of the majority that does not inspect and that nobody has claimed.
        ClaimPower = claim_power() -> Bool;
        /// Claims a character of the majority that inspects.
        ClaimInspector = claim_inspector() -> Bool;
        /// Claims the character of the majority that the seat claims.
        ClaimAs = claim_as(who: Subject) -> Bool;
        /// Tells what it found out about the seat.
        Report = report(who: Subject) -> Bool;
        /// Tells that it found the seat hostile or friendly, which it did not.
        Invent = invent(who: Subject, hostile: Bool) -> Bool;
        /// Tells which two characters it exchanged.
        TellSwap = tell_swap() -> Bool;
        /// Tells of a swap that the character it claims could have made.
        InventSwap = invent_swap() -> Bool;
        /// Tells which cards it held.
        TellCards = tell_cards() -> Bool;
        /// Tells of the cards that would best excuse what came of its own.
        InventCards = invent_cards() -> Bool;
        /// Says that the seat is an enemy.
        Accuse = accuse(who: Subject) -> Bool;
        /// Says that the seat, which may be its own, is a friend.
        Defend = defend(who: Subject) -> Bool;
        /// Asks the seat who it is.
        AskCharacter = ask_character(who: Subject) -> Bool;
        /// Asks the seat whom it suspects.
        AskSuspect = ask_suspect(who: Subject) -> Bool;
        /// Says that it will vote against the seat.
        Announce = announce(who: Subject) -> Bool;
        /// Says nothing for now.
        Wait = keep_quiet() -> Bool;

        /// Picks the seat.
        Choose = choose(who: Subject) -> Bool;
        /// Picks no seat, or no more of them.
        Pass = pass() -> Bool;
        /// Picks the card or option that did its side the most good in trial games.
        ChooseBest = choose_best() -> Bool;
        /// Picks the card or option that one of the majority would, who knew only what is public.
        ChooseInnocent = choose_innocent() -> Bool;
        /// Picks at random.
        ChooseAny = choose_any() -> Bool;

        /// With a `pool`: claims the character of its `story`.
        ClaimStory = claim_story() -> Bool;
        /// With a `pool`: tells the next thing that it learned.
        Tell = tell() -> Bool;
        /// With a `pool`: tells the next thing that its cover would have learned, made up to suit its side.
        Fabricate = fabricate() -> Bool;
        /// With a `pool`: tells the listener what it learned of which characters are not in play.
        TipOff = tip_off() -> Bool;
        /// With a `pool`: answers a yes-or-no prompt.
        Reply = reply(yes: Bool) -> Bool;
        /// With a `pool`: picks the character that the seat claims.
        NameClaim = name_claim(who: Subject) -> Bool;
        /// With a `pool`: picks a character that nobody claims, and if it can one that keeps learning things.
        NameUnclaimed = name_unclaimed() -> Bool;
    }
}

words! {
    pub enum SeatOccasion {
        /// This NPC may speak to the table.
        Talk = talk() -> Unit;
        /// This NPC is alone with another player.
        Confide = confide(listener: Subject) -> Unit;
        /// This NPC makes one pick in a voting, a question or an action.
        Choose = choose() -> Unit;
        /// With a `pool`, before `talk`: this NPC may speak to the table.
        Debate = debate() -> Unit;
        /// With a `pool`, before `choose`: this NPC says yes or no to harming a seat.
        Judge = judge(accused: Subject) -> Unit;
        /// With a `pool`, before `choose`: an action is on offer.
        Volunteer = volunteer() -> Unit;
        /// With a `pool`, before `choose`: any other pick.
        Respond = respond() -> Unit;
        /// With a `pool`, before `confide`: this NPC is alone with another player.
        Whisper = whisper(listener: Subject) -> Unit;
    }
}

words! {
    pub enum SeatHappening {
        /// A player has spoken against this NPC.
        Accused = accused(by: Subject) -> Unit;
        /// A player has spoken for it.
        Defended = defended(by: Subject) -> Unit;
        /// A player has openly picked it for harm.
        VotedAgainst = voted_against(by: Subject) -> Unit;
        /// A player has openly picked it for a place of trust.
        Trusted = trusted(by: Subject) -> Unit;
        /// A new phase has begun.
        PhaseBegan = phase_began() -> Unit;
    }
}
