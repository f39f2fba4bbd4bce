mode-Council = Council
    .about = Elect a pair to pass a law from hidden cards. Every edict brings the pretender nearer the throne.
    .rules =
        The reformers are the majority, but know nobody. The plotters know each other and the
        pretender. The pretender knows them only when five or six play. Anyone may say anything, true or
        not, also about the cards they held.

        # The election
        The office of speaker passes to the left. The speaker nominates a steward, but not the last
        elected steward, nor the last elected speaker while more than five remain. Everyone votes at
        once, and then all votes are shown. More than half must say aye.

        A lost election raises the unrest. At three, the top card of the deck becomes law, grants no
        power, and anyone may be nominated again. Every law calms the unrest.

        # The session
        The deck has 6 charters and 11 edicts. The speaker draws three, discards one unseen, and hands
        two to the steward, who signs one into law and discards the other. Neither may talk meanwhile.
        When fewer than three cards are left, the discards are shuffled back in.

        # The powers
        When an edict is signed, the speaker must use the power of its place on the track.

        - First edict, with 9 or 10 players: examine a player, and learn their team.
        - Second edict, with 7 or more: examine a player who has not been examined.
        - Third edict, with 5 or 6: see the top three cards. With 7 or more: summon any other player to be the next speaker, after whom the usual order goes on.
        - Fourth and fifth edict: banish a player, whose character stays secret.
        - From the fifth edict on, the steward may propose a veto. If the speaker agrees, both cards are discarded and the unrest rises.

        # The end
        The reformers win with five charters, or by banishing the pretender. The cabal wins with six
        edicts, or when the pretender is elected steward while three or more edicts stand.

team-Reform = Reformers
    .about = Pass five charters, or banish the pretender.
team-Cabal = Cabal
    .about = Pass six edicts, or three and then make the pretender steward.

win-ChartersPass = The reformers win by law
    .about = Five charters are passed.
win-PretenderBanished = The reformers win by banishment
    .about = The pretender is sent out of the city.
win-EdictsPass = The cabal wins by law
    .about = Six edicts are passed.
win-PretenderRises = The cabal wins by election
    .about = The pretender is elected steward while three or more edicts stand.

## Characters

character-Unknown = Unknown
character-Reformer = Reformer
    .about = You know nobody's team. Pass charters, and keep the pretender from the steward's chair.
character-Plotter = Plotter
    .about = You know the whole cabal. Pass edicts, and make the pretender look trustworthy.
character-Pretender = Pretender
    .about = Once three edicts stand, be elected steward to win. You know your plotter only when five or six play.
notice-CabalKnown = With you in the cabal: { $seats }.

## On the table

label-Speaker = Speaker
    .about = Nominates the steward, draws the cards and uses the powers.
label-Nominee = Nominee
    .about = Becomes steward if the council agrees.
label-Steward = Steward
    .about = Signs one of two cards into law.
label-LastSpeaker = Ex-speaker
    .about = The last elected speaker. Cannot be nominated while more than five remain.
label-LastSteward = Ex-steward
    .about = The last elected steward. Cannot be nominated.
label-Summoned = Summoned
    .about = Will be the next speaker, out of turn.
label-Examined = Examined
    .about = Cannot be examined again.
label-Turn = Turn
    .about = The last speaker in the usual order, which goes on from here after a summons.

card-Charter = Charter
    .about = A law of the reformers. The deck has 6.
card-Edict = Edict
    .about = A law of the cabal. The deck has 11.
pile-Deck = Deck
pile-Discards = Discards
pile-Hand = Hand
pile-LatestLaw = Latest law
track-Charters = Charters
    .about = At five, the reformers win.
    .place-5 = Reformers win
track-Edicts = Edicts
    .about = Each may give the speaker a power. At six, the cabal wins.
    .place-1 = Examine (9+ players)
    .place-2 = Examine (7+ players)
    .place-3 = Foresee, or summon (7+ players)
    .place-4 = Banish
    .place-5 = Banish; veto
    .place-6 = Cabal wins
track-Unrest = Unrest
    .about = Rises with each lost election and each veto. At three, the top card becomes law.
    .place-3 = Riot

## The election

phase-Election = Election
scene-Nomination = The nomination
    .about = The speaker nominates a steward, and everyone talks and votes.
    .aloud = Speaker, nominate a steward. Then everyone votes at once.
voting-Nominate = Nomination
    .prompt = Whom does { $target } nominate as steward?
voting-Confirm = Vote on the pair
    .prompt = { $speaker } as speaker and { $nominee } as steward?
option-Aye = Aye
option-Nay = Nay
scene-Count = The count
notice-Elected = The council elects { $speaker } as speaker and { $steward } as steward.
notice-NotElected = The pair is not elected, and the unrest rises.
notice-Sworn =
    { $answer ->
        [true] { $who } takes the steward's key, and is the pretender.
       *[false] { $who } takes the steward's key, and so is not the pretender.
    }
notice-Riot = The city riots, and the top card becomes law: { $law }.
notice-Reshuffled = The discards are shuffled back into the deck.

## The session

phase-Session = Session
scene-Drafting = The speaker drafts
    .about = The speaker draws three cards and discards one.
    .aloud = The council is in session, and nobody speaks. Speaker, take the screen and discard a card.
notice-Drawn = You draw { $answer }.
voting-Discard = Discard a card
    .prompt = Which card do you discard? The steward gets the other two.
scene-Signing = The steward signs
    .about = The steward makes one of two cards law.
    .aloud = Steward, take the screen and make one card law.
notice-Handed = The speaker hands you { $answer }.
voting-Enact = Sign a law
    .prompt = Which card becomes law? The other is discarded.
notice-Enacted =
    { $law_id ->
        [Charter] { $speaker } and { $steward } pass a charter.
       *[Edict] { $speaker } and { $steward } pass an edict.
    }
talk-learned-hand_of =
    { $answer_count ->
        [3] I drew { $answer }.
       *[other] I was handed { $answer }.
    }
action-Veto = Veto
    .about = From the fifth edict on, the steward may propose to discard both cards. The speaker must agree.
    .prompt = Propose to discard both cards. The speaker must agree, and the unrest rises.
ask-AgreeToVeto = { $steward } proposes to discard both cards. Do you agree?
notice-Vetoed = The speaker agrees to the veto. No law is signed, and the unrest rises.
notice-VetoOverruled = The speaker refuses the veto, so the steward must sign.
scene-Adjournment = Adjournment

scene-Power = The speaker's power
    .about = After an edict, the speaker uses the power of its place on the track.
voting-Examine = Examination
    .prompt = Whose team does { $target } learn?
notice-Examines = { $speaker } examines the papers of { $who }.
notice-Allegiance =
    { $answer ->
        [true] The papers show that { $who } is in the cabal.
       *[false] The papers show that { $who } is a reformer.
    }
notice-Foresees = { $seats } looks at the top three cards.
notice-Foreseen = The top three cards are { $answer }.
voting-Summon = Summons
    .prompt = Whom does { $target } make the next speaker?
notice-Summons = { $speaker } summons { $who } to be the next speaker.
voting-Banish = Banishment
    .prompt = Whom does { $target } banish?
notice-Banished =
    { $answer ->
        [true] { $speaker } banishes { $who }, who was the pretender.
       *[false] { $speaker } banishes { $who }, who was not the pretender.
    }
