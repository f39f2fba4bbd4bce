# Each id is the kind and the name of something in the rules. The format is Fluent.

mode-Mafia = Mafia
    .about = The smallest real game: a few killers, one detective, and a town that must guess.
    .rules =
        Everyone is dealt a secret character. The mafia know each other. The town knows nobody.

        # At night
        The mafia agree on a victim, who is found dead in the morning. The detective looks into one
        player and learns whether they belong to the mafia.

        # By day
        Everyone alive talks, and may say anything, true or not. Then all vote. The player with the
        most votes is convicted and leaves the game. A tie convicts nobody. The dead keep silent.

        # The end
        The town wins when the last of the mafia is gone. The mafia win as soon as they are half of
        those alive. You win with your team, even if you are dead.

team-Town = Town
    .about = Convict all of the mafia.
team-Mafia = Mafia
    .about = Become half of those alive.

character-Citizen = Citizen
    .about = You sleep at night. By day, listen closely and use your vote.
character-Detective = Detective
    .about = Each night, pick a player and learn whether they belong to the mafia.
character-Mafioso = Mafioso
    .about = You know the rest of the mafia. Each night, agree with them on a victim.

win-TownWins = The town wins
    .about = None of the mafia is left.
win-MafiaWins = The mafia win
    .about = The mafia are half of those alive.

phase-Night = Night
    .aloud = Night falls on the town. Everyone, close your eyes.
phase-Day = Day
    .aloud = It is morning. Everyone, open your eyes.

scene-BackRoom = The back room
    .about = The mafia talk in private and pick a victim. The lot settles a tie.
    .aloud = Mafia, wake up, and agree on a victim.
    .aloud-end = Mafia, go back to sleep.
scene-Stakeout = The stakeout
    .about = The detective looks into one player.
    .aloud = Detective, wake up. Whom do you look into?
    .aloud-end = Detective, go back to sleep.
scene-Morning = The morning paper
    .about = The town learns who died.
scene-Court = The court
    .about = Everyone talks, and then votes.
    .aloud = The court is in session. Talk it over, and then we vote.

voting-Hit = The hit
    .prompt = Who will not see the morning?
voting-Investigate = Investigation
    .prompt = Whom do you look into?
voting-Trial = Trial
    .prompt = Whom do you convict?

notice-Finding =
    { $answer ->
        [true] Your inquiries leave no doubt: { $who } belongs to the mafia.
       *[false] Your inquiries clear { $who }: not one of the mafia.
    }
notice-Convicted = The town convicts { $seats }.
notice-HungJury = The town cannot agree, and convicts nobody.
