mode-Game = My Mode
    .about = Wolves hide among the villagers. Find them before they take over.
    .rules =
        Each player is dealt a secret character. The wolves know each other; nobody else knows anyone.

        At night the seer learns one player's character, and the wolves agree on a victim. By day
        everyone talks, and then votes. The player with the most votes is out, and a tie spares all.

team-Village = Village
team-Wolves = Wolves

character-Villager = Villager
    .about = You have your wits and your vote.
character-Seer = Seer
    .about = Each night, pick a player and learn their character.
character-Wolf = Wolf
    .about = Each night, agree with the other wolves on a victim.

win-VillageWins = The village wins
    .about = No wolf is left.
win-WolvesWin = The wolves win
    .about = The wolves are as many as all the others.

phase-Night = Night
phase-Day = Day

scene-Gazing = The seer wakes
    .about = The seer picks a player and learns their character.
scene-Hunting = The wolves wake
    .about = The wolves pick a victim.
scene-Dawn = Dawn
    .about = The village learns who died.
scene-Meeting = The meeting
    .about = Everyone talks, and then votes.

voting-Gaze = Gaze
    .prompt = Whose character do you want to learn?
voting-Hunt = Hunt
    .prompt = Whom do the wolves attack?
voting-Trial = Trial
    .prompt = Whom do you condemn?

notice-Condemned = The village condemns { $seats }.
notice-NoVerdict = The village cannot agree, and condemns nobody.
