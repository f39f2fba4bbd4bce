# What players say. Each line of a message is one way to say it, and speeches take them in turn.
# `talk-PERSONALITY-OCCASION` comes before `talk-OCCASION`, and a mode's own texts before these.

## Everyone

talk-claim =
    I am { $a_character }.
    Cards on the table: I am { $a_character }.
    You should know that I am { $a_character }.
    For the record, I am { $a_character }.
    I will say it now: I am { $a_character }.
talk-claim-asked =
    I am { $a_character }.
    Since you ask: I am { $a_character }.
    I have nothing to hide. I am { $a_character }.
    Me? I am { $a_character }.
talk-claim-again =
    As I said, I am { $a_character }.
    My story has not changed: I am { $a_character }.
    Still { $a_character }.
talk-claim-counter =
    That is a lie. I am { $a_character }.
    No, I am { $a_character }, and there is only one.
    That cannot be, because I am { $a_character }.
talk-report-character =
    I checked { $seat }, and saw { $a_character }.
    I had a look at { $seat } and found { $a_character }.
    What I learned of { $seat }: { $a_character }.
talk-report-hostile =
    I checked { $seat }. Not one of us.
    I had a look at { $seat }, and found an enemy.
    { $seat } is not on our side. I have checked.
talk-report-friendly =
    I checked { $seat }. One of us.
    I had a look at { $seat }, and found nothing wrong.
    You can cross off { $seat }. I have checked.
talk-learned =
    I was told this, about { $question } ({ $arguments }): { $answer }.
talk-swapped =
    I swapped { $seat } and { $other }.
    { $seat } and { $other } now hold each other’s cards. That was me.
    I switched the cards of { $seat } and { $other }.
talk-swapped-own =
    I swapped cards with { $seat }.
    I traded my card with { $seat }.
talk-accuse =
    I have a bad feeling about { $seat }.
    I can’t prove it, but I suspect { $seat }.
    Something about { $seat } is off.
    Keep an eye on { $seat }.
    My money is on { $seat }.
talk-accuse-asked =
    If I had to say, { $seat }.
    { $seat }, though it is only a feeling.
    I would look at { $seat }.
    Probably { $seat }.
talk-accuse-too =
    I agree about { $seat }.
    { $seat } worries me too.
    Yes, { $seat }. I was thinking the same.
    Count me in against { $seat }.
    I have my doubts about { $seat } as well.
talk-accuse-back =
    You are quick to point at me, { $seat }. What are you hiding?
    Funny that it comes from you, { $seat }. I suspect you.
    I could say the same of you, { $seat }.
    That sounds like a guilty conscience, { $seat }.
talk-accuse-conduct =
    Look at how { $seat } has voted.
    I don’t like the way { $seat } has been playing.
    The choices that { $seat } has made help the wrong side.
    { $seat } has not voted like one of us.
    Whose side are your votes on, { $seat }?
    Watch what { $seat } does, not what { $seat } says.
talk-accuse-report =
    With what has been reported, it has to be { $seat }.
    The reports point to { $seat }.
    Go by the findings, and you arrive at { $seat }.
    After that report, I can’t trust { $seat }.
    I believe the report, so it is { $seat }.
talk-accuse-false-report =
    That is made up, { $seat }, and we both know why.
    I know what I am, so { $seat } is lying.
    Only an enemy would invent that about me, { $seat }.
talk-accuse-own-report =
    I know what I saw. It is { $seat }.
    I have told you what I found. Vote against { $seat }.
talk-accuse-claim =
    I don’t believe your story, { $seat }.
    { $seat } is not who they claim to be.
    That claim from { $seat } does not add up.
    I am not buying it, { $seat }.
    { $seat } is making that up.
talk-accuse-record =
    Think back on what has happened. It points to { $seat }.
    Things go wrong when { $seat } is involved.
    The record speaks against { $seat }.
    { $seat } was there when it went wrong.
    I keep coming back to { $seat }, after all that has happened.
    Too much has happened around { $seat } for it to be chance.
talk-accuse-personal =
    { $seat } went after me, and I have not forgotten.
    Why are you so keen to be rid of me, { $seat }?
    { $seat } has been against me. That makes me wonder.
    You have been after me, { $seat }, and I wonder why.
talk-defend =
    I don’t think it is { $seat }.
    Leave { $seat } alone. We have nothing to go on.
    { $seat } seems honest to me.
    We are wasting our time on { $seat }.
    I would look elsewhere. { $seat } is fine.
talk-defend-self =
    You have the wrong person.
    It isn’t me. Think again.
    I am on your side, and you will need me.
    Turn on me, and you do their work for them.
talk-defend-story =
    I am telling the truth.
    Believe me. You will see that I was honest.
    Every word that I have said is true.
talk-defend-conduct =
    { $seat } has played like one of us.
    Nothing that { $seat } has done worries me.
    The votes of { $seat } have been sound.
    { $seat } has been helping, not hindering.
talk-defend-report =
    { $seat } has been cleared.
    The findings speak for { $seat }.
    Going by the reports, { $seat } is fine.
talk-defend-claim =
    I believe what { $seat } says.
    The story that { $seat } tells holds up.
    I see no reason to doubt that claim from { $seat }.
talk-defend-record =
    What has happened so far speaks for { $seat }.
    The record is on the side of { $seat }.
    { $seat } has given us no cause for worry so far.
    Look at how things have gone. It isn’t { $seat }.
    So far, { $seat } has done right by us.
talk-defend-personal =
    { $seat } stood by me, and I stand by { $seat }.
    { $seat } has been fair to me. I trust them.
    I owe { $seat } the benefit of the doubt.
talk-ask-character =
    { $seat }, who are you?
    Time to tell us who you are, { $seat }.
    What is your character, { $seat }?
talk-ask-suspect =
    { $seat }, whom do you suspect?
    What do you think, { $seat }? Who is it?
    Give us a name, { $seat }.
talk-announce =
    I will vote for { $seat }.
    My vote goes to { $seat }.
    It is { $seat } for me.
    I have heard enough. { $seat }.
    Put me down for { $seat }.
talk-private-claim =
    Keep this to yourself: I am { $a_character }.
    Just between us, I am { $a_character }.
    I am trusting you with this. I am { $a_character }.
talk-private-cleared =
    I checked you, { $seat }, so I know that I can trust you.
talk-private-accuse =
    Between us, I don’t trust { $seat }.
    Watch { $seat } today.
    Keep this to yourself, but I suspect { $seat }.
    If you ask me, it is { $seat }.
    Be careful around { $seat }.
talk-private-accuse-you =
    I am on to you, { $seat }.
    Just so you know, { $seat }: I think it’s you.
talk-private-defend =
    Between us, I trust { $seat }.
    Whatever they say out there, { $seat } is all right.
talk-private-defend-you =
    I trust you, { $seat }.
    I believe that we are on the same side, { $seat }.

## Hothead

talk-Hothead-claim =
    I am { $a_character }, and I dare anyone to say otherwise!
    Listen to me. I am { $a_character }!
talk-Hothead-claim-asked =
    I am { $a_character }. Happy now?
    Not that it is your business, but I am { $a_character }.
talk-Hothead-claim-counter =
    Liar! I am { $a_character }!
    How dare you? I am { $a_character }!
talk-Hothead-report-hostile =
    Caught you, { $seat }! I checked, and you are not one of us.
    I checked { $seat }. An enemy, and I knew it!
talk-Hothead-accuse =
    It’s { $seat }! I just know it.
    Look at { $seat }! Guilt written all over that face.
    Enough talk. It’s { $seat }.
talk-Hothead-accuse-asked =
    { $seat }, obviously!
    Do you need to ask? { $seat }!
talk-Hothead-accuse-too =
    Yes! { $seat }! What are we waiting for?
    { $seat }, of course. Get on with it!
talk-Hothead-accuse-back =
    Me? You have some nerve, { $seat }. It’s you!
    Say that again, { $seat }! You’re the one.
    Point that finger at yourself, { $seat }!
talk-Hothead-accuse-conduct =
    Did you all see how { $seat } voted? Shameless!
    { $seat } has been working against us, in plain sight!
talk-Hothead-accuse-report =
    You heard the report. It’s { $seat }!
    What more do you want? { $seat } has been found out!
talk-Hothead-accuse-claim =
    { $seat } is lying through their teeth!
    Rubbish, { $seat }! You are no such thing.
talk-Hothead-accuse-record =
    Every time, { $seat }! Every time you are involved!
    We all saw what happened. It’s { $seat }!
talk-Hothead-accuse-personal =
    You came for me, { $seat }. Now I’m coming for you.
    I haven’t forgotten what you did, { $seat }!
talk-Hothead-defend =
    Back off! It isn’t { $seat }.
    { $seat }? Don’t be ridiculous.
talk-Hothead-defend-self =
    Me? Have you all lost your minds?
    Try it, and you’ll be sorry!
talk-Hothead-defend-story =
    Are you calling me a liar?
talk-Hothead-ask-character =
    Out with it, { $seat }! Who are you?
    Stop hiding, { $seat }. Who are you?
talk-Hothead-ask-suspect =
    Speak up, { $seat }! Who is it?
    A name, { $seat }. Now.
talk-Hothead-announce =
    { $seat } gets my vote, and good riddance!
    Enough! I vote { $seat }.
talk-Hothead-private-accuse =
    It’s { $seat }, I tell you. Just you wait.
    One wrong word from { $seat } today, and that’s it.

## Sleuth

talk-Sleuth-claim =
    Add this to the facts: I am { $a_character }.
    One more fact for you. I am { $a_character }.
talk-Sleuth-claim-counter =
    Interesting, since I am { $a_character }. One of us is lying.
talk-Sleuth-report-character =
    My inquiry into { $seat } turned up { $a_character }.
    I examined { $seat }. The result: { $a_character }.
talk-Sleuth-accuse =
    I have no proof yet, but { $seat } is my first suspect.
    By elimination, I arrive at { $seat }.
talk-Sleuth-accuse-asked =
    On the evidence so far, { $seat }.
    My working theory is { $seat }.
talk-Sleuth-accuse-too =
    I had reached the same conclusion about { $seat }.
    { $seat } fits the facts, such as they are.
talk-Sleuth-accuse-conduct =
    I have kept track of the votes, and { $seat } stands out.
    There is a pattern in what { $seat } does, and I don’t like it.
talk-Sleuth-accuse-report =
    If the reports are true, { $seat } is guilty. I think they are.
    Weigh the reports, and { $seat } is what remains.
talk-Sleuth-accuse-claim =
    There is a hole in your story, { $seat }.
    The claims cannot all be true, and that of { $seat } is the weakest.
talk-Sleuth-accuse-record =
    Take the events in order, and { $seat } keeps turning up.
    Once is chance. With { $seat }, I no longer think so.
talk-Sleuth-defend =
    The case against { $seat } is thin.
    Where is the evidence against { $seat }?
talk-Sleuth-defend-self =
    Check your reasoning. It does not lead to me.
    What, exactly, is the evidence against me?
talk-Sleuth-ask-character =
    For my notes, { $seat }: who are you?
    One simple question, { $seat }. Who are you?
talk-Sleuth-ask-suspect =
    I am curious, { $seat }. Whom do you suspect?
    { $seat }, I would like to hear your theory.
    Humour me, { $seat }: who would you name?
talk-Sleuth-announce =
    On balance, I will vote for { $seat }.
    The evidence leaves me one vote: { $seat }.
talk-Sleuth-private-accuse =
    A theory, for your ears only: { $seat }.
    Listen closely to { $seat } today, and tell me what you notice.

## Follower

talk-Follower-claim =
    If it helps, I am { $a_character }.
    I suppose I should say that I am { $a_character }.
talk-Follower-accuse =
    Could it be { $seat }? What do you all think?
    Maybe { $seat }? Tell me if I’m wrong.
talk-Follower-accuse-asked =
    Oh, I don’t know. { $seat }, maybe?
    { $seat }, perhaps? Unless you think otherwise.
talk-Follower-accuse-too =
    If you think it’s { $seat }, then so do I.
    That sounds right. { $seat }.
    Yes, { $seat }. Like they said.
talk-Follower-accuse-report =
    Well, if that’s what was reported, it must be { $seat }.
    The report is good enough for me. { $seat }.
talk-Follower-accuse-record =
    It does look bad for { $seat }, doesn’t it?
talk-Follower-defend =
    { $seat } seems nice enough to me.
    Are we sure about { $seat }?
talk-Follower-defend-self =
    But I have only done what everyone else did!
    Please, I’m with you. I always have been.
talk-Follower-ask-suspect =
    What should we do, { $seat }? Whom do you suspect?
talk-Follower-announce =
    I’ll go with the others: { $seat }.
    If it’s { $seat }, then { $seat } has my vote too.
    { $seat }, then. I’ll vote with you.
talk-Follower-private-accuse =
    Do you think it could be { $seat }? I do, if you do.

## Wallflower

talk-Wallflower-claim =
    Um. I am { $a_character }.
    Sorry to interrupt. I am { $a_character }.
talk-Wallflower-claim-asked =
    Oh. I am { $a_character }.
    Me? I am… { $a_character }.
talk-Wallflower-claim-counter =
    Sorry, but that isn’t true. I am { $a_character }.
talk-Wallflower-report-character =
    I, um, looked at { $seat }. I saw { $a_character }.
    I checked { $seat }, quietly, and saw { $a_character }.
talk-Wallflower-accuse =
    Perhaps… { $seat }.
    I don’t like to say it, but { $seat }.
talk-Wallflower-accuse-asked =
    I’d rather not say. { $seat }, maybe.
    Um… { $seat }?
talk-Wallflower-accuse-too =
    { $seat }. I think so too.
    Um, yes. { $seat }.
    I had… wondered about { $seat }.
talk-Wallflower-accuse-report =
    It does sound like { $seat }, from the reports.
talk-Wallflower-accuse-claim =
    I don’t think { $seat } is telling the truth. Sorry.
talk-Wallflower-defend =
    I don’t think { $seat } did anything.
talk-Wallflower-defend-self =
    It isn’t me. Really.
    I’m only quiet, that’s all.
talk-Wallflower-announce =
    I suppose I’ll vote for { $seat }.
talk-Wallflower-private-accuse =
    I couldn’t say it out loud, but… { $seat }.

## Showoff

talk-Showoff-claim =
    Friends, you are looking at { $a_character }.
    The moment you have waited for: I am { $a_character }!
    Yes, it is true. I am { $a_character }.
talk-Showoff-claim-asked =
    I thought you would never ask. I am { $a_character }.
talk-Showoff-claim-counter =
    A fine performance, but I am { $a_character }.
    An impostor! I, and I alone, am { $a_character }.
talk-Showoff-report-character =
    I turned my gaze on { $seat }, and what did I see? None other than { $a_character }.
    Hear this! I looked at { $seat } and beheld { $a_character }.
talk-Showoff-report-hostile =
    I have unmasked { $seat }. An enemy!
    Behold { $seat }, our enemy. I checked it myself.
talk-Showoff-report-friendly =
    I have examined { $seat }, who is innocent. You’re welcome.
talk-Showoff-accuse =
    Mark my words: it is { $seat }.
    I am never wrong about these things. { $seat }.
    And the villain of our tale is… { $seat }!
talk-Showoff-accuse-asked =
    You came to the right person. It is { $seat }.
talk-Showoff-accuse-too =
    { $seat }, naturally. I saw it before any of you.
    I was just about to say { $seat }.
talk-Showoff-accuse-conduct =
    Nothing gets past me, { $seat }, least of all your votes.
talk-Showoff-accuse-report =
    The truth is out, { $seat }. Take a bow.
    The reports say { $seat }, as I always knew they would.
talk-Showoff-accuse-claim =
    A charming tale, { $seat }, and not a word of it true.
talk-Showoff-accuse-record =
    Must I spell it out? It all leads to { $seat }.
talk-Showoff-defend =
    { $seat } is innocent. You may take my word for it.
talk-Showoff-defend-self =
    Me? You would miss me terribly.
    If I were guilty, you would never have noticed.
talk-Showoff-defend-story =
    You doubt me? I am wounded.
talk-Showoff-ask-character =
    The stage is yours, { $seat }. Who are you?
talk-Showoff-ask-suspect =
    Dazzle us, { $seat }. Whom do you suspect?
talk-Showoff-announce =
    My verdict, for those who await it: { $seat }.
talk-Showoff-private-accuse =
    Remember that you heard it from me first: { $seat }.

## Loyalist

talk-Loyalist-claim =
    I owe you the truth: I am { $a_character }.
    You have my word that I am { $a_character }.
talk-Loyalist-accuse =
    I hate to say it, but I suspect { $seat }.
    I’m sorry, { $seat }. I think it’s you.
talk-Loyalist-accuse-too =
    I wish it weren’t so, but I agree about { $seat }.
    It pains me, but { $seat }.
    Forgive me, { $seat }. They have a point.
talk-Loyalist-accuse-report =
    I wanted to believe you, { $seat }, but the reports say otherwise.
talk-Loyalist-defend =
    I’ll vouch for { $seat }.
    { $seat } deserves a fair hearing.
    I won’t turn on { $seat } without a reason.
    Go easy on { $seat }. Any of us could be next.
talk-Loyalist-defend-self =
    I would never turn on any of you.
    I have never let you down.
talk-Loyalist-defend-story =
    I would not lie to you.
talk-Loyalist-ask-character =
    Help me to help you, { $seat }. Who are you?
talk-Loyalist-announce =
    With a heavy heart, I will vote for { $seat }.
