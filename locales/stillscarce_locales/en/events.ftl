## /lang and /forget

language-automatic = Automatic
lang-settings =
    Your language: **{ $person }**
    This chat’s: **{ $chat }**
forget-done = Done. I have erased your language setting, your votes, and anything you saved in our private chat.
forget-sure = This erases your language setting, your votes, and the { $count ->
    [one] example, sheet or run
   *[other] { $count } examples, sheets and runs
} that you kept in our private chat. It can’t be undone. To go ahead, press Erase or send `/forget confirm`.
forget-cancelled = Nothing was erased.
button-erase = Erase
button-keep-all = Keep everything

## Saved examples and sheets

shelf-saved = Saved { $name }. Use it with { $line }
shelf-exists = { $name } already exists, and nothing has changed yet. To overwrite it, press Replace or send { $line }
shelf-kept = Kept { $name } as it was.
shelf-deleted = Deleted { $name }.
button-replace = Replace
button-keep = Keep the old one

example-title = Worked example: { $name }
example-built-in = Examples from the field note
example-own = **This chat’s own**
example-none-saved = None yet. A moderator adds one with `/example save ours /check 5m`.

## Votes

guess-heading = Guess: how much faster does the whole job get?
guess-setting = { $what } ({ $sum }), with { $checks }. The writing goes from { $baseline } to { $speed }.
guess-count = **{ $votes }** { $votes ->
    [one] vote
   *[other] votes
} so far. Yours is hidden, and you can change it.
guess-closed = Voting has closed, with **{ $votes }** { $votes ->
    [one] vote
   *[other] votes
}.
guess-counted = Your vote is in: { $choice }. You can change it until the reveal.
button-reveal = Reveal

reveal-heading = The answer is { $answer }: { $votes ->
    [0] nobody voted
   *[other] { $right } of { $votes } got it
}
reveal-row = { $right ->
    [yes] **{ $letter } · { $choice }: { $votes } ({ $share }) ✓**
   *[no] { $letter } · { $choice }: { $votes } ({ $share })
}
chart-reveal-answer = It is { $answer },
chart-reveal-right = { $votes ->
    [0] and nobody voted
   *[other] and { $right } of { $votes } got it
}
chart-votes = { $votes } { $votes ->
    [one] vote
   *[other] votes
}

## Run sheets

live-menu = Start the built-in 45-minute sheet, or paste or attach your own after `/live start`.{ $count ->
    [0] {""}
   *[other] {" "}Saved here:
}
live-started = The run has started. Only you see these previews.
live-started-titled = { $title } has started. Only you see these previews.
live-already-running = A run is already going here, so nothing new was started. `/live end` finishes it.
live-already-moved = The run had just been moved, so nothing was posted twice.
live-interrupted = I was interrupted while posting an earlier card. If the room did not get it, go Back to it and Post.
live-nothing-to-reveal = No vote was open, so I skipped the reveal.
live-next = **Next: card { $number } of { $count }**
live-finished = **All { $count } cards are done.** End the run to get the recap.
live-preview-reveal = Closes the latest vote, and posts the tally, a chart and the worked answer.
live-sent-by-dm = I have sent that to you privately.
live-open-dm = That is for moderators only. Open it in a private chat with me.
button-open-dm = Open privately
button-live-next = Post
button-live-skip = Skip
button-live-back = Back
button-live-end = End and recap
button-live-start = Start the built-in sheet
button-live-form = Paste a sheet
live-form-title = Your run sheet
live-form-label = One command or # talking point on each line
live-form-placeholder =
    # Welcome
    /speed 1M story
    /guess /check 60
    /reveal

sheet-errors = The sheet was not used: { $count } { $count ->
    [one] line needs
   *[other] lines need
} mending.
sheet-line = **Line { $number }:**
sheet-more-errors = Also check lines { $lines }.

recap-title = Recap of { $date }
recap-summary = Cards posted: { $posts }. Questions: { $polls }. Votes: { $votes }.
recap-files = If the two files are missing, `/live recap` sends them again.
recap-column-number = Card
recap-column-time = Time (UTC)
recap-column-line = Posted
recap-column-result = Result
recap-column-choice = Choice (speed-up)
recap-column-votes = Votes
recap-column-right = Correct

## The built-in sheet. Runs in progress store these ids, so none is renamed.

sheet-welcome =
    {""}**Welcome** (minutes 0–8)
    Today’s thought experiment: one capable AI writes a million tokens a second. No model is said to do so, and this is no forecast. We ask only what would change, and what would not.
sheet-taste =
    {""}**Over to you** (minutes 8–12)
    You now hold a thousand endings. How would you choose one without reading them all? Answer in a line.
sheet-first-vote =
    {""}**Guess first** (minutes 12–23)
    Drafts have to be checked before anyone trusts them. Two votes are coming. No calculators: go with your gut.
sheet-world =
    {""}**The world keeps its own pace** (minutes 23–30)
    Some checks happen in a lab, or across a table from a real person. As you read the next two, ask what no amount of writing could tell you.
sheet-streams =
    {""}**Why not just run more of them?** (minutes 30–34)
    Ten thousand ordinary streams add up to the same million tokens a second. Would they finish as soon?
sheet-your-turn =
    {""}**Your own work** (minutes 34–41)
    Here is one workflow. Send me yours with `/flow`, then tell the room which change would save you most.
sheet-closing =
    {""}**To take away** (minutes 41–45)
    If writing were instant from tomorrow, what would still hold your work up? Name one decision or check that you will get better at. Thank you for coming.
example-name-check = A 60 s check
example-name-day = A day’s check
