mode-Werewolf = Werewolf
    .about = Wolves hide in a village of seers, witches and lovers. Fourteen characters, a mayor and a deck of omens.
    .rules =
        Everyone is dealt a secret character. The werewolves know each other, and so do the sisters.
        Nights and days take turns, and the game begins at night.

        # At night
        The werewolves agree on their prey, and other characters wake to use their abilities. Nobody
        learns who is awake. Those who were attacked die at dawn, unless something saves them.

        # By day
        Everyone alive talks, and may say anything, true or not. Then the village holds a trial: the
        player with the most votes is condemned and dies. A tie is voted on once more, among the tied;
        a second tie condemns nobody. The dead keep silent.

        # The mayor
        On the first day the village elects a mayor, who may be anyone, even a wolf. The mayor's vote
        counts twice in a trial. A mayor who dies names an heir.

        # The end
        The village wins when the last wolf is dead. The wolves win when they outnumber all the others.
        You win with your team, even if you are dead. Some play for themselves:

        - Lovers from different teams leave them, and win by being the last two alive. While they live, the village cannot win.
        - The piper wins by day, if everyone else alive is charmed.
        - The angel wins by being condemned on the first day.

setting-ElectMayor = Elect a mayor
    .about = The village elects a mayor, whose vote counts twice in a trial.
setting-Omens = Deck of omens
    .about = From the second day on, a random event bends the rules until the next morning. Each comes once.

## Teams and wins

team-Village = Village
    .about = Kill every wolf.
team-Wolves = Wolves
    .about = Outnumber all the others.
team-Lovers = Lovers
    .about = Be the last two alive.
team-Pipers = Piper
    .about = Charm everyone alive.
team-Angels = Angel
    .about = Be condemned on the first day.

win-VillageWins = The village wins
    .about = The last wolf is dead.
win-WolvesWin = The wolves win
    .about = The wolves outnumber all the others.
win-LoversWin = The lovers win
    .about = Two lovers from different teams are the last alive.
win-PiperWins = The piper wins
    .about = Everyone alive follows his tune.
win-AngelWins = The angel wins
    .about = The village condemned her on the first day.

## Characters

character-Villager = Villager
    .about = You sleep at night. By day, you have your wits and your vote.
character-Werewolf = Werewolf
    .about = You know the other wolves. Each night, agree with them on your prey.
character-Seer = Seer
    .about = Each night, pick a player and learn their character.
character-Witch = Witch
    .about = You have two potions, each for one use at night. The remedy saves a victim, and while you have it you learn who was attacked. The poison kills, whatever protects.
character-Hunter = Hunter
    .about = When you die, you shoot one player, who dies too.
character-Cupid = Cupid
    .about = In the first night, make two players lovers. They learn each other's character and cannot vote against each other. When one dies, so does the other.
character-Healer = Healer
    .about = Each night, protect a player from attacks, though not from poison. You may pick yourself, but nobody twice running.
character-LittleGirl = Little Girl
    .about = Each night you may spy on the hunt, and learn two players of whom at least one is a wolf. But if your nearest living neighbour on either side is a wolf, they attack you instead of their prey.
character-Elder = Elder
    .about = You live through the first attack on you, poison excepted. If you are condemned, poisoned or shot, all of the village's characters lose their abilities.
character-Idiot = Idiot
    .about = The first time you are condemned, you are revealed and spared. You no longer vote in trials.
character-Scapegoat = Scapegoat
    .about = If a trial is tied, you die in place of a second vote. You then pick who may not vote in the next day's trial.
character-Sister = Sister
    .about = You know your sister. Each night, while you both live, you talk in private.
character-Piper = Piper
    .about = Each night, charm two players. You win alone if, by day, everyone else alive is charmed.
character-Angel = Angel
    .about = You win alone if you are condemned on the first day. If you live to see the second night, you become a Villager.

## Marks

label-Mayor = Mayor
    .about = Has two votes in a trial, and names an heir when dying.
label-Lover = In love
    .about = Dies when the other lover dies.
label-Charmed = Charmed
    .about = Has heard the piper's tune, and knows who else has.
label-Remedy = Remedy
    .about = The witch can still save a victim.
label-Poison = Poison
    .about = The witch can still kill a player.
label-Wounded = Wounded
    .about = The elder has lived through an attack, and will not again.
label-Cursed = The elder's curse
    .about = The village's characters have lost their abilities.
label-Pardoned = Pardoned
    .about = Was spared as the idiot, and no longer votes in trials.
label-Barred = Barred
    .about = The scapegoat took this player's vote for one day's trial.
counter-Aftermaths = Deaths to play out

## The night

phase-Night = Night
    .aloud = Night falls on the village. Everyone, close your eyes.

scene-Matchmaking = Cupid wakes
    .about = In the first night, Cupid picks two lovers.
    .aloud = Cupid, wake up, and choose two lovers.
    .aloud-end = Cupid, go back to sleep. If I touch your shoulder, look at the screen.
voting-Match = Cupid's arrows
    .prompt = Which two fall in love?
notice-InLove = You have fallen in love with { $partner }. If one of you dies, so does the other.
notice-StarCrossed = Your teams will never accept this love. You now win only together, as the last two alive.

scene-Whispering = The sisters wake
    .about = The sisters talk in private.
    .aloud = Sisters, wake up, and confer in silence.
    .aloud-end = Sisters, go back to sleep.
voting-Whisper = Whispers
    .prompt = Talk with your sister, and say good night when you are done.
option-GoodNight = Good night

scene-Gazing = The seer wakes
    .about = The seer learns one player's character.
    .aloud = Seer, wake up. Whose character do you want to see?
    .aloud-end = Seer, go back to sleep.
voting-Gaze = The crystal ball
    .prompt = Whose character do you want to see?
notice-Inspected = You learn the character of { $who }: { $answer }.

scene-Tending = The healer wakes
    .about = The healer protects one player.
    .aloud = Healer, wake up. Whom do you protect?
    .aloud-end = Healer, go back to sleep.
voting-Tend = The healer's round
    .prompt = Whom do you protect tonight?

scene-Hunting = The wolves wake
    .about = The wolves talk in private and pick their prey. The lot settles a tie.
    .aloud = Wolves, wake up, and agree on your prey.
    .aloud-end = Wolves, go back to sleep.
voting-Hunt = The hunt
    .prompt = Who is your prey?
notice-PreyChosen = The pack closes in on { $seats }.

scene-Peeking = The little girl wakes
    .about = The little girl may spy on the hunt.
    .aloud = Little girl, wake up. Did you spy on the hunt?
    .aloud-end = Little girl, go back to sleep.
voting-Spy = A crack in the shutters
    .prompt = Do you spy on the wolves? If one is your neighbour, it will notice.
option-Peek = Spy
notice-Glimpse =
    { $count ->
        [one] You see a shape in the dark: { $seats } is a wolf.
       *[other] You see shapes in the dark. Of { $seats }, at least one is a wolf.
    }
notice-Spotted = Two yellow eyes look back at you, from right next door.
notice-SpyCaught = You catch { $seats } spying, and turn on her instead.
notice-NothingStirs = You watch all night, but no wolf is out.

scene-Rescuing = The witch's remedy
    .about = The witch learns who was attacked, and may save one of them.
    .aloud = Witch, wake up. Will you use your remedy?
    .aloud-end = Witch, close your eyes.
notice-Victims =
    { $count ->
        [one] { $seats } was attacked tonight.
       *[other] { $seats } were attacked tonight.
    }
voting-UseRemedy = The remedy
    .prompt = Whom do you save? You can do this once in the game.

scene-Poisoning = The witch's poison
    .about = The witch may poison one player.
    .aloud = Witch, open your eyes. Will you use your poison?
    .aloud-end = Witch, go back to sleep.
voting-UsePoison = The poison
    .prompt = Whom do you poison? You can do this once in the game.

scene-Piping = The piper wakes
    .about = The piper charms two players, and the charmed learn of each other.
    .aloud = Piper, wake up, and charm two players.
    .aloud-end = Piper, go back to sleep. If I touch your shoulder, look at the screen.
voting-Charm = The tune
    .prompt = Whom do you charm?
notice-TuneHeard = A tune will not leave your head. Under its charm: { $seats }.

## The day

phase-Day = Day
    .aloud = The sun rises. Everyone, open your eyes.

scene-Dawn = Dawn
    .about = The village learns who died.
notice-DiedOfGrief = { $seats } dies of a broken heart.
notice-HunterAims = { $seats } was the hunter, and has one shot left.
voting-Shoot = The last shot
    .prompt = Whom does { $target } shoot?
notice-Shot = { $hunter } shoots { $victim }.
notice-ElderCurses = The village has killed its elder, { $seats }. All its abilities are lost.

scene-MorningSuccession = The mayor's heir
scene-EveningSuccession = The mayor's heir
voting-NameHeir = The mayor's heir
    .prompt = Who follows { $target } as mayor?
scene-Election = The election
    .about = If there is no mayor, the village elects one. The lot settles a tie.
    .aloud = The village needs a mayor.
voting-Elect = Election
    .prompt = Who shall be mayor? The mayor's vote counts twice.
notice-ElectionTied = { $seats } have the same number of votes, so the lot decides.
notice-NewMayor = { $seats } is now the mayor.

scene-Meeting = The trial
    .about = Everyone talks, and then votes.
    .aloud = Talk it over. When you are ready, we vote.
voting-Trial = Trial
    .prompt =
        { $runoff ->
            [true] Which of the tied do you condemn? Another tie spares them all.
           *[false] Whom do you condemn?
        }
voting-SecretTrial = Trial in the fog
    .prompt = { voting-Trial.prompt } Nobody sees your vote.
notice-Condemned = The village condemns { $seats }.
notice-Tied = The vote is tied between { $seats }. The village votes again.
notice-NoVerdict = The village reaches no verdict.
notice-IdiotPardoned = { $seats } turns out to be the idiot, and is spared, but may no longer vote in trials.
notice-ScapegoatBlamed = The vote is tied, and the village takes it out on its scapegoat, { $seats }.
voting-Bar = The scapegoat's spite
    .prompt = Who may not vote in tomorrow's trial?
notice-VotersBarred =
    { $count ->
        [0] The scapegoat bars nobody from tomorrow's trial.
       *[other] { $seats } may not vote in tomorrow's trial.
    }

scene-Dusk = Dusk
notice-WingsLost = The first day is over, and your wings are gone. From now on you are a Villager.

## Omens

scene-Portent = The omen
    .about = With the deck of omens, one is turned up each morning from the second on.
pile-OmenDeck = Omens
pile-Omen = Today's omen

event-FullMoon = Full Moon
    .about = Tonight the wolves hunt twice.
event-Vigil = Vigil
    .about = Fires burn all night, and the wolves do not hunt.
event-Eclipse = Eclipse
    .about = Tonight none of the village's characters wakes.
event-Fog = Fog
    .about = Today's trial is secret: only the totals are told.
event-Storm = Storm
    .about = Everyone stays indoors, and there is no trial today.
event-Seance = Séance
    .about = The dead vote in today's trial.
event-Rumour = Rumour
    .about = The village learns whether there is a wolf among three players drawn by lot.
event-Scandal = Scandal
    .about = The mayor is deposed, and the village elects again.
notice-RumourSpreads =
    { $answer ->
        [true] The rumour is true: there is a wolf among { $seats }.
       *[false] The rumour is false: there is no wolf among { $seats }.
    }

card-FullMoon = { event-FullMoon }
    .about = { event-FullMoon.about }
card-Vigil = { event-Vigil }
    .about = { event-Vigil.about }
card-Eclipse = { event-Eclipse }
    .about = { event-Eclipse.about }
card-Fog = { event-Fog }
    .about = { event-Fog.about }
card-Storm = { event-Storm }
    .about = { event-Storm.about }
card-Seance = { event-Seance }
    .about = { event-Seance.about }
card-Rumour = { event-Rumour }
    .about = { event-Rumour.about }
card-Scandal = { event-Scandal }
    .about = { event-Scandal.about }
