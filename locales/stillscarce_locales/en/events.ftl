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

guess-heading = Guess: { $measure ->
   *[speedup] how much faster does the whole job get?
    [total] how long does the whole job take?
    [time] how long does the writing take?
    [streams] how long until every draft is written?
    [speed] how fast must the AI write?
    [tokens] how much gets written?
    [drafts] how many drafts get checked?
}
guess-setting = { $measure ->
   *[speedup] { $what }, with { $checks }. The writing goes from { $baseline } to { $speed }.
    [total] { $what }, written at { $speed }, with { $checks }.
    [time] { $what }, at { $speed }.
    [speed] { $what }, with { $checks }, all within { $time }.
    [tokens] The AI writes for { $time }, at { $speed }.
    [drafts] You have { $time } for { $what }, with { $checks }.
}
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
reveal-row = { $letter } · { $choice }: { $votes } ({ $share })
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
live-nothing-to-reveal = Its vote was not open, so I skipped the reveal.
live-next = **Next: card { $number } of { $count }** · { $elapsed } elapsed
live-finished = **{ $count ->
    [one] The card is
   *[other] All { $count } cards are
} done.** { $elapsed } elapsed. End the run to get the recap.
live-preview-reveal = Closes the vote of card { $number }, and posts the tally, a chart and the answer.
live-sent-by-dm = I have sent that to you privately.
live-open-dm = That is not for the whole room. Open it privately.
button-open-dm = Open privately
button-live-next = Post
button-live-skip = Skip
button-live-back = Back
button-live-end = End and recap
button-live-start = Start the built-in sheet
button-live-form = Paste a sheet
live-form-title = Your run sheet
live-form-label = Your agenda, in Markdown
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
sheet-unrun = { $count ->
    [one] Line { $lines } has a command inside its text, and is
   *[other] Lines { $lines } have a command inside their text, and are
} shown as text. To run one, give it a line of its own.
sheet-more-errors = Also check lines { $lines }.

recap-title = { $titled ->
    [yes] Recap of { $title } ({ $date })
   *[no] Recap of { $date }
}
recap-summary = Cards posted: { $posts }. Questions: { $polls }. Votes: { $votes }.
recap-files = If the three files are missing, `/live recap` sends them again.
recap-column-number = Card
recap-column-time = Time (UTC)
recap-column-line = Posted
recap-column-result = Result
recap-column-choice = Choice
recap-column-votes = Votes
recap-column-right = Correct

## The built-in sheet. Runs in progress store these ids, so none is renamed.

sheet-welcome-title = Welcome
sheet-welcome = Today’s thought experiment: one capable AI writes a million tokens a second. No model is said to do so, and this is no forecast. We ask only what would change, and what would not.
sheet-welcome-note = Minutes 0–6. Say who you are, and that votes are hidden until each reveal.
sheet-taste-title = Over to you
sheet-taste = You now hold a thousand endings. How would you choose one without reading them all? Answer in a line.
sheet-taste-note = Minutes 6–11. Read two or three answers aloud.
sheet-first-vote-title = Guess first
sheet-first-vote = Those forty drafts have to be checked before anyone trusts them. Two votes are coming. No calculators: go with your gut.
sheet-first-vote-note = Minutes 12–23. Give each vote a minute, and ask someone to explain their guess before you reveal.
sheet-world-title = The world keeps its own pace
sheet-world = Some checks happen in a lab, or across a table from a real person. As you read the next two stories, ask what no amount of writing could tell you.
sheet-world-note = Minutes 25–32. The calculation gives each idea one day in a single lab. That is our figure, not the field note’s.
sheet-streams-title = Why not just run more of them?
sheet-streams = Ten thousand ordinary streams add up to the same million tokens a second. Would they finish as soon?
sheet-streams-note = Minutes 32–36. Ask who runs several agents at once.
sheet-your-turn-title = Your own work
sheet-your-turn = Here is one workflow. Send me yours with `/flow`, then tell the room which change would save you most.
sheet-your-turn-note = Ask two people to read out their result.
sheet-closing-title = To take away
sheet-closing = If writing were instant from tomorrow, what would still hold your work up? Name one decision or check that you will get better at. Thank you for coming.
sheet-closing-note = Minutes 42–45. Then end the run, and post the digest for those who missed it.
example-name-check = A 60 s check
example-name-day = A day’s check
guess-streams = { $what }, shared among { $count } AIs side by side, each at { $speed }.
guess-about-flow = a flow of { $steps } { $steps ->
    [one] step
   *[other] steps
}
guess-count-of = { $measure ->
   *[tokens] { $n } tokens
    [drafts] { $n }
}
chart-share = { $votes } ({ $share })
chart-poll = The room’s votes
waiting-heading = How much of your working time is spent waiting for an AI to write?
waiting-choice = About { $share }
waiting-ceiling = { $share } → up to { $ceiling }
waiting-verdict = { $votes ->
    [0] Nobody voted, but here is the ceiling for each answer
   *[other] The room’s median is { $share }, so instant writing would make its work at most { $ceiling } faster
}
waiting-point = Only the waiting can vanish. The rest of your working time sets the ceiling: 1 ÷ (1 − the share spent waiting).
chart-waiting = { $votes ->
    [0] Nobody voted
   *[other] Median { $share }: at most { $ceiling } faster
}
chart-waiting-subject = Time spent waiting, and its ceiling
live-notes = **Speaker notes**
live-only-for = Only for { $language } rooms:
live-rooms = Rooms:{" "}
live-platform = { $platform ->
    [Terminal] Terminal
   *[other] { $platform }
}
live-open-vote = Open vote: **{ $votes }** so far. { $kind ->
   *[guess] The answer is { $about }.
    [poll] The question: { $about }
}
live-trouble = ⚠ { $room }: { $state ->
   *[failed] I couldn’t post there (cards missing: { $count }). Check that I am in it and may send messages, then press Send again.
    [unsure] I can’t tell whether every card arrived (in doubt: { $count }). If one is missing, press Send again.
    [due] it is slow, and gets its cards as soon as it can (waiting: { $count }).
    [stuck] I couldn’t remove what was undone (cards: { $count }). Please delete it by hand.
}
live-sending-again = Sending the missing cards again.
live-undone = I took the last card back from every room.
live-reopened = I took the reveal back from every room. The vote is open again, with its votes.
live-not-undone = The last card had just changed, so nothing was undone.
live-nothing-to-undo = Nothing has been posted yet.
live-outline = Outline
live-outline-hint = ✓ is posted, and ▶ is next. `/live goto 3` makes card 3 the next.
live-exported = This is the run’s sheet, speaker notes included. Edit it, and attach it to `/live start`.
live-link = A moderator of the other room pastes this line there:
    { $line }
    It works once, for { $minutes } minutes. That room’s moderators can then drive the run and read its speaker notes.
live-joined = This room has joined. Any of the rooms’ moderators can post the next card.
live-welcome = { $titled ->
    [yes] This room has joined { $title }.
   *[no] This room has joined a live event.
} Its cards and votes will appear here. `/live` shows what you missed.
live-left = This room has left the event, and gets no more of it.
live-untitled = A million tokens a second
live-so-far = { $state ->
   *[going] { $elapsed } in, and { $number } of { $count } cards done.
    [ended] It has ended.
}
live-none-going = No event is going on here now.
live-stage = Open this on the shared screen:
    { $link }
    Anyone with the link can watch. `/live stage new` replaces it.
card-waiting = That card is held up, and goes out as soon as it can.
button-live-undo = Undo
button-live-outline = Outline
button-live-resend = Send again
button-recap-post = Post a digest
recap-offsets = Times count from the start, for the replay.
recap-open = Still open. Votes so far: { $votes }.
recap-posted = The digest is on its way to every room.
sheet-own-work-title = Your own work
sheet-own-work = Think of an ordinary working day. How much of it goes on reading, deciding, testing and talking, and how much on watching an AI write?
sheet-own-work-note = Minutes 36–41. There is no right answer. Afterwards, anyone can try their own steps with /flow.
live-goto-summary = Make any card the next
live-goto-option = The card’s number in the outline
live-undo-summary = Take the last card back from every room
live-outline-summary = List the run’s cards
live-link-summary = Get a code that brings another room into this run
live-join-summary = Join another room’s run
live-join-option = The code from /live link
live-leave-summary = Take this room out of a shared run
live-stage-summary = Get the link to the page for the shared screen
live-stage-option = “new” replaces the link. Pick the first choice to keep it
live-recap-option = “post” publishes a digest. Pick the first choice for the files
live-export-summary = Get the run’s sheet as a file
poll-summary = Ask the room, with your own choices
poll-option = The question and its choices, with | between them
poll-usage = A moderator asks a question with two to ten choices, and the votes stay hidden until `/reveal`. `/poll waiting` asks how long people wait for an AI, and shows the most that speed could give them.
poll-examples =
    /poll What do you wait for? | spec | tests | review
    /poll waiting
refusal-bad-code = { $detail ->
   *[other] That code is wrong, used or over { $most } minutes old. Get a new one with `/live link` where the event is going.
    [throttled] Too many wrong codes. Try again in { $most } minutes.
}
refusal-bad-poll = { $detail ->
   *[count] A poll needs a question and 2 to { $most } choices, with `|` between them.
    [long] { $part } is too long. It can have { $most } characters.
    [twice] { $part } is there twice.
}
refusal-not-linked = { $detail ->
   *[busy] This room already has a run going. Use `/live end` or `/live leave` first; the code still works.
    [full] A run can have at most { $most } rooms.
    [ended] That run has ended.
    [alone] This is the run’s only room. `/live end` finishes it.
    [cannot-post] I can’t post here by myself, so this room has not joined. Add me to it and let me send messages, then paste the same line again.
}
refusal-no-stage = { $detail ->
   *[other] The stage is not being served. Whoever runs me can turn it on with `STILLSCARCE_STAGE_ADDRESS`.
    [over] That run ended over a day ago, and so did its stage.
}
