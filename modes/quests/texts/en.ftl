mode-Quests = Quests
    .about = Send parties to light five beacons, while traitors put them out. Nobody is voted out, and the seer must not be found.
    .rules =
        The company must light three of five beacons. Among it are traitors, who know each other. The
        seer knows them too, but must guide the others without being noticed. Everyone plays to the end,
        and may say anything, true or not.

        # In camp
        The leader proposes a party for the next quest, and may be part of it. Everyone votes at once,
        and then all votes are shown. If more than half approve, the party sets out. Otherwise the lead
        passes to the left, and the new leader proposes.

        # On the quest
        Each of the party plays a card face down. The loyal can only aid; a traitor may aid or sabotage.
        The cards are shown, but not who played them. One sabotage leaves the beacon dark, except that
        the fourth quest takes two when seven or more play. Then the lead passes to the left.

        # The size of the five parties
        - 5 players: 2, 3, 2, 3, 3
        - 6 players: 2, 3, 4, 3, 4
        - 7 players: 2, 3, 3, 4, 4
        - 8 to 10 players: 3, 4, 4, 5, 5

        # The end
        The traitors win when three beacons stay dark, or when five parties in a row are rejected. When
        three beacons are lit, the traitors show themselves, and their assassin names one player. If that
        is the seer, the traitors win after all. Otherwise the loyal win.

setting-UseLantern = The lantern
    .about = After the second, third and fourth quest, its bearer learns one player's side, and passes it to them. Best with seven or more.

team-Loyal = Loyal
    .about = Light three beacons, and keep the seer hidden.
team-Traitors = Traitors
    .about = Leave three beacons dark, or find the seer.

win-BeaconsBurn = The loyal win
    .about = Three beacons burn, and the seer is safe.
win-DarknessFalls = The traitors win by sabotage
    .about = Three beacons stay dark.
win-CompanyScatters = The traitors win by discord
    .about = Five parties in a row are rejected.
win-SeerSlain = The traitors win by the knife
    .about = Three beacons burn, but the assassin names the seer.

## Characters

character-Companion = Companion
    .about = You know nobody's side. Watch who votes for whom, and which parties fail.
character-Seer = Seer
    .about = You know the traitors, all but the Shade. If they find you out, they win.
character-Squire = Squire
    .about = You see the Seer, and the Impostor too, but not which is which.
character-Traitor = Traitor
    .about = You know the other traitors. On a quest, you may sabotage.
character-Assassin = Assassin
    .about = You know the other traitors, and may sabotage. If three beacons are lit, name the Seer to win.
character-Impostor = Impostor
    .about = You know the other traitors, and may sabotage. To the Squire you look like the Seer.
character-Shade = Shade
    .about = You know the other traitors, and may sabotage. The Seer does not see you.
character-Stray = Stray
    .about = You may sabotage, but you do not know the other traitors, nor they you. The Seer sees you.
character-Unknown = Unknown
character-SeemingSeer = Seer?
    .about = The Seer, or the Impostor if there is one.
character-KnownTraitor = A traitor
    .about = You know this player's side, but not their character.

## On the table

label-Leader = Leader
    .about = Proposes the next party.
label-InParty = Party
    .about = Is proposed for the quest, or on it.
label-Lantern = Lantern
    .about = Will learn one player's side.
label-HeldLantern = Ex-bearer
    .about = The lantern cannot be turned on this player.
label-Named = Named
    .about = The assassin takes this player for the seer.
label-Approved = Party approved

pile-Beacons = Beacons
    .about = How each quest ended. Three of a kind decide the game.
pile-Hand = Hand
pile-Pouch = Pouch
pile-Played = Last quest
    .about = The cards that the last party played, sorted.
track-Rejections = Rejections
    .about = Parties rejected in a row. At five, the traitors win.
    .place-5 = Traitors win

card-Aid = Aid
    .about = Helps to light the beacon.
card-Sabotage = Sabotage
    .about = Puts the beacon out. Only traitors hold it.
card-Lit = Lit
    .about = This quest succeeded.
card-Dark = Dark
    .about = This quest failed.

## The course of the game

phase-Oath = Oath
    .title = The oath
    .aloud = You have all sworn to light the beacons. Some of you lied.
scene-Recognition = Knowing looks
    .about = The traitors, the seer and the squire learn what they know.
notice-TraitorsKnown =
    { $answer_count ->
        [one] You know that { $answer } is a traitor.
       *[other] You know that { $answer } are traitors.
    }
notice-SeerGlimpsed =
    { $answer_count ->
        [one] { $answer } seems to be the seer.
       *[other] Of { $answer }, one is the seer and one the impostor.
    }

phase-Camp = Camp
scene-Proposal = The proposal
    .about = The leader picks a party.
    .aloud = Leader, name your party.
voting-Propose = A party for quest { $quest }
    .prompt =
        { $needed ->
            [one] Which { $size } shall go?
           *[other] Which { $size } shall go? It takes { $needed } sabotages to spoil this quest.
        }
notice-Proposed = { $leader } proposes { $seats }.
scene-Debate = The debate
    .about = Everyone talks, and then votes on the party.
    .aloud = Talk it over. Then everyone votes at once.
voting-Approval = Vote on the party
    .prompt =
        { $last_chance ->
            [true] Shall { $party } go? If this party is rejected too, the traitors win.
           *[false] Shall { $party } go?
        }
option-Approve = Approve
option-Reject = Reject
scene-Verdict = The verdict
notice-SetsOut = The party is approved: { $seats } set out.
notice-Rejected =
    { $left ->
        [0] The fifth party in a row is rejected, and the company breaks up.
        [one] The party is rejected. One more, and the traitors win.
       *[other] The party is rejected, and the lead passes on.
    }

phase-Quest = Quest
scene-Journey = The journey
    .about = Each of the party plays a card face down.
    .aloud = The party sets out. Each of them plays a card on the screen, unseen.
voting-Contribute = At the beacon
    .prompt =
        { $needed ->
            [one] Which card do you play? Nobody learns that it was yours.
           *[other] Which card do you play? It takes { $needed } sabotages to spoil this quest.
        }
scene-Homecoming = The return
    .about = The cards are shown, and the beacon is lit or stays dark.
notice-QuestEnded =
    { $lit ->
        [true] Beacon { $quest } is lit by { $seats }
       *[false] Beacon { $quest } stays dark after the quest of { $seats }
    }, with { $sabotages ->
        [0] no sabotage
        [one] one sabotage
       *[other] { $sabotages } sabotages
    }.
scene-Lanternlight = The lantern
    .about = If the lantern is in play, its bearer learns one player's side.
voting-Shine = The lantern
    .prompt = On whom does { $target } turn the lantern?
notice-LanternPassed = { $from } turns the lantern on { $to }, who now carries it.
notice-LanternShows =
    { $answer ->
        [true] In the lantern's light you see that { $who } is a traitor.
       *[false] In the lantern's light you see that { $who } is loyal.
    }

phase-Reckoning = Reckoning
    .title = The reckoning
scene-Ambush = The ambush
    .about = The traitors show themselves, confer, and name the seer.
    .aloud = Traitors, show yourselves. Confer, and name the seer.
notice-TraitorsStepOut = Three beacons burn. The traitors step out of the dark: { $seats }.
voting-NameSeer = The knife
    .prompt = Whom does { $target } name as the seer?
notice-Struck = { $assassin } names { $victim } as the seer.
scene-Sunrise = Sunrise
