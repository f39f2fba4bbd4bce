mode-Mafia = Mafia
    .about = Das kleinste echte Spiel: ein paar Mörder, ein Detektiv und eine Stadt, die raten muss.
    .rules =
        Alle erhalten eine geheime Rolle. Die Mafia kennt sich untereinander. Die Stadt kennt niemanden.

        # In der Nacht
        Die Mafia einigt sich auf ein Opfer, das am Morgen tot aufgefunden wird. Der Detektiv
        überprüft eine Person und erfährt, ob sie zur Mafia gehört.

        # Am Tag
        Alle Lebenden reden und dürfen dabei auch lügen. Dann wird abgestimmt. Wer die meisten Stimmen
        hat, wird verurteilt und scheidet aus. Bei Gleichstand trifft es niemanden. Die Toten schweigen.

        # Das Ende
        Die Stadt gewinnt, wenn von der Mafia niemand mehr übrig ist. Die Mafia gewinnt, sobald sie die
        Hälfte der Lebenden stellt. Du gewinnst mit deiner Seite, auch wenn du tot bist.

team-Town = Stadt
    .about = Verurteilt die ganze Mafia.
team-Mafia = Mafia
    .about = Stellt die Hälfte der Lebenden.

character-Citizen = Bürger
    .about = Nachts schläfst du. Hör am Tag gut zu und nutze deine Stimme.
character-Detective = Detektiv
    .about = Wähle jede Nacht eine Person und erfahre, ob sie zur Mafia gehört.
character-Mafioso = Mafioso
    .about = Du kennst die übrige Mafia. Einigt euch jede Nacht auf ein Opfer.

win-TownWins = Die Stadt gewinnt
    .about = Von der Mafia ist niemand mehr übrig.
win-MafiaWins = Die Mafia gewinnt
    .about = Die Mafia stellt die Hälfte der Lebenden.

phase-Night = Nacht
    .aloud = Es wird Nacht in der Stadt. Alle schließen die Augen.
phase-Day = Tag
    .aloud = Es ist Morgen. Alle öffnen die Augen.

scene-BackRoom = Das Hinterzimmer
    .about = Die Mafia berät sich und wählt ein Opfer. Bei Gleichstand entscheidet das Los.
    .aloud = Die Mafia erwacht und einigt sich auf ein Opfer.
    .aloud-end = Die Mafia schläft wieder ein.
scene-Stakeout = Die Beschattung
    .about = Der Detektiv überprüft eine Person.
    .aloud = Der Detektiv erwacht. Wen überprüft er?
    .aloud-end = Der Detektiv schläft wieder ein.
scene-Morning = Die Morgenzeitung
    .about = Die Stadt erfährt, wer gestorben ist.
scene-Court = Das Gericht
    .about = Alle reden, dann wird abgestimmt.
    .aloud = Das Gericht tagt. Beratet euch, dann stimmen wir ab.

voting-Hit = Der Auftrag
    .prompt = Wer soll den Morgen nicht erleben?
voting-Investigate = Ermittlung
    .prompt = Wen überprüfst du?
voting-Trial = Prozess
    .prompt = Wen verurteilst du?

notice-Finding =
    { $answer ->
        [true] Deine Ermittlungen lassen keinen Zweifel: { $who } gehört zur Mafia.
       *[false] Deine Ermittlungen entlasten { $who }: kein Mitglied der Mafia.
    }
notice-Convicted = Die Stadt verurteilt { $seats }.
notice-HungJury = Die Stadt wird sich nicht einig und verurteilt niemanden.

## Aus der Bibliothek „abilities“

character-Unknown = Unbekannt
    .about = Du weißt nicht, wer das ist.
scene-Nightfall = Einbruch der Nacht
option-Pass = Verzichten
label-Attacked = Angegriffen
    .about = Stirbt im Morgengrauen, wenn niemand schützt.
label-Protected = Beschützt
    .about = Überlebt die Angriffe dieser Nacht.
label-Blocked = Gehindert
    .about = Wacht in dieser Nacht nicht auf.
label-Dead = Tot
label-Spent = Verbraucht
    .about = Hat eine Fähigkeit genutzt, die nur einmal im Spiel wirkt.
label-LastPick = Letzte Wahl
    .about = Hält fest, wen diese Person zuletzt gewählt hat.
notice-Inspected = Du erfährst die Rolle von { $who }: { $answer }.
notice-InspectedTeam = Du erfährst, auf welcher Seite { $who } steht: { $answer }.
notice-DiedAtNight =
    { $count ->
        [0] In der Nacht ist niemand gestorben.
        [one] { $seats } ist in der Nacht gestorben.
       *[other] { $seats } sind in der Nacht gestorben.
    }

## Wörter, die Duskwright in Sätze einfügt

word-and = und
word-yes = Ja
word-no = Nein
word-none = niemand
