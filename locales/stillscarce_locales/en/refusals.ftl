### $part is the text at fault, and $detail narrows the cause.

refusal-ambiguous = { $detail ->
   *[number] { $part } can be read as two different amounts.
    [groups] { $part } could be one number or two.
    [role] I can’t tell what { $part } is for: it needs a word or a unit.
    [idle] I can’t tell what { $part } is for. If it is only background, ask again without it.
    [setting] { $part } could be a time, a speed or a number of loops. Give it a unit, as in `3m`, `80 tok/s` or `3 loops`.
    [unit] { $part } could be tokens or a time: it needs a unit.
}
refusal-bad-duration = { $detail ->
   *[clock] { $part } is not a clock time I can read. Write `m:ss` or `h:mm:ss`, with two digits, under 60, after each colon.
    [unit] { $part } of what? A fraction of a time needs a unit.
    [date] { $part } looks like a date, not a length of time.
    [time-of-day] { $part } is a time of day, not a length of time.
}
refusal-bad-number = { $detail ->
   *[other] { $part } is not a well-formed number.
    [power] { $part } is too involved. I can work out one power, such as `10^6`.
}
refusal-duplicate = { $part } is a second { $detail ->
   *[other] value for the same thing
    [speed] speed
    [baseline] baseline
    [check] check time
    [budget] workload or budget
    [price] price
    [loops] number of loops
    [what-if] what-if
    [language] language
}, and I can use only one.
refusal-internal = Something went wrong on my side, and your line was not answered. Please try again.
refusal-missing-name = The step { $part } needs a name.
refusal-missing-value = { $detail ->
   *[other] { $part } needs { $detail ->
       *[other] a value after it
        [speed] a speed after it
        [baseline] a speed after it
        [check] a time after it
        [budget] a workload or a number of tokens after it
        [price] an amount after it
        [step] a time, or a number of tokens
    }.
    [own-speed] { $part } gives no speed of writing. Add one, such as `45 tokens/s`.
    [own-check] { $part } gives no time for the check. Add one, such as `5 min`.
    [length] How long is { $part }? Give a length, such as `20 pages` or `5000 words`.
    [subject] What should I work out? Give a speed, an amount to write, or a check time.
    [pace] How long does the checking take? Say, for example, `10 minutes each` or `250 words a minute`.
    [deadline] By when? Give a time, such as `within 5 minutes`.
    [by-hand] How long does { $part } take? Give a time for what you do yourself.
    [loops] How many times? I can’t tell from { $part }. Give a count, such as `3 loops`.
    [first-speed] To compare costs I need tokens. Give today’s speed, such as `agent 4m at 80`, or the tokens written.
    [first-price] The second set-up has a price, so the first needs one too.
    [reading] The reading takes no time yet. Give its speed first, such as `at 5000`.
    [rate-of-pay] At what price? I keep no prices, so give yours, such as `$15 per million`.
}
refusal-negated = { $part } says what it is not. Tell me what it is instead.
refusal-needs-drafts = { $part } doesn’t say how many drafts there are. Write it as drafts × tokens.
refusal-negative = { $part } is negative. Use zero or more.
refusal-not-tokens = I have no figure for the tokens in { $part }. Give tokens or words, or add your own ratio, such as `4 characters per token`.
refusal-not-whole = { $part } has to be a whole number.
refusal-no-writing = { $part } has no step that the model writes, so its speed would change nothing. Add one, such as `model 4 min` or `8k tokens`.
refusal-out-of-range = { $part } is out of range. { $detail ->
   *[other] It is too large or too small to work with.
    [endless] I need a finite number.
    [speed] A speed runs from { $low } to { $high } tokens/s.
    [tokens] A budget runs from { $low } to { $high } tokens.
    [duration] A time runs from 0 to 100 years.
    [price] A price runs from { $low } to { $high } per million tokens.
    [streams] There can be { $low } to { $high } streams.
    [loops] There can be { $low } to { $high } loops.
    [factor] A what-if runs from { $low }× to { $high }×.
    [reviewers] There can be { $low } to { $high } reviewers.
    [period] It needs a time above zero.
    [ratio] A ratio runs from { $low } to { $high } tokens.
}
refusal-range = { $part } is a range or a choice, and I need one value.
refusal-stale-button = That button or link no longer leads anywhere. Type the command again.
refusal-too-long = { $detail ->
   *[other] The line that starts { $part } is too long. The limit is { $longest } characters.
    [spelled] The line that starts { $part } is too long once its numbers are written out. The limit is { $longest } characters.
    [parts] { $part } has more parts than I can tell apart.
}
refusal-too-many-steps = { $part } is one step too many. A flow holds up to { $steps }.
refusal-too-precise = { $part } has more decimal places than I keep.
refusal-unclear-step = { $detail ->
   *[other] I can’t tell which step { $part } belongs to.
    [two] { $part } holds more than one amount. Put a comma between steps, or quotes around a name.
    [count] Is the time for each of them, or for all together? I can’t tell from { $part }.
    [people] Do they work at the same time, or in turn? I can’t tell from { $part }.
    [each] { $part } is for each of something, but not how many. Add a count, such as `x12`.
    [just-one] { $part } asks about one, but the steps are counted for several. Leave out the count, or the question.
    [total] { $part } is less than its steps add up to.
    [parts] { $part } is not what the steps in its brackets add up to.
    [retries] Is the last step done again too? I can’t tell from { $part }.
    [currency] The prices in { $part } are in different currencies, and I convert none.
    [cue] A flow can’t work out { $part }. Give a plain time for it, or put quotes around the step’s name.
    [counted] Does { $part } count towards the total?
    [added] { $part } adds a step. To imagine one, give only its name and its time, as in `what if we add a 5m scan`.
    [cases] { $part } looks like a second version of the flow. Give today’s steps, then only what changes, as in `what if review 4m`.
}
refusal-unknown-command = { $detail ->
   *[other] { $part } is not one of my commands.
    [change] I can’t tell whether that changes the last answer. If it does, send only the new figure, such as `5000 words`, `80 tok/s` or `tests take 10 min`.
    [text] I couldn’t find a question for me in that. I work out writing and checking times, and explain the field note.
}
refusal-unknown-language = I don’t speak { $part }. Choose one or two of { $languages }, as in `en+zh-Hans`.
refusal-unknown-word = { $detail ->
   *[other] I don’t recognise { $part } here.
    [sentence] { $part } changes the question in a way that I can’t work out. Try it without.
}
refusal-vague = { $detail ->
   *[other] { $part } is not one definite amount.
    [sum] { $part } is a sum that I don’t work out. Give its result as one amount.
}
refusal-wrong-kind = { $detail ->
   *[other] { $part } has the wrong unit for its place in the line.
    [time] { $part } is a time, where I expected a speed.
    [factor] { $part } is a multiple, where I expected an amount.
    [unused] { $part } has no use in this command.
    [once] { $part } can share only a check of each draft. Say “each”, or leave them out for one check of the whole.
    [basis] { $part } is not a price for tokens. Give one such as `$15 per million`.
    [input] { $part } is a price for input, and I count only output.
}

likely-word = Did you mean { $word }?
suggestions = { $count ->
    [one] Did you mean this?
   *[other] Which did you mean?
}
see-help = { $line } shows how to write it.

## Live events and delivery

refusal-bad-name = { $detail ->
   *[other] { $part } won’t do as a name. Use up to { $most } letters, digits, dots or hyphens.
    [missing] Give it a name first, right after `save`.
    [taken] This chat has an example called { $part }. Choose another name.
    [reserved] { $part } is built in. Choose another name.
}
refusal-bad-sheet = { $detail ->
   *[empty] I found no sheet. Paste your agenda after the command, or attach it as a text or Markdown file.
    [size] A run sheet can be at most { $most } KiB.
    [lines] A run sheet can have at most { $most } lines.
    [encoding] That file’s encoding is not UTF-8 or UTF-16. It may be Big5, GB18030 or ANSI, which I could misread. Save it as UTF-8 and send it again.
    [document] That is a Word, PDF, spreadsheet or web file. Paste its text, or save it as plain text or Markdown.
    [download] I couldn’t download that file. Send it again, or paste its text.
    [cards] A run sheet can have at most { $most } cards.
    [prose] This card is over { $most } characters. Split it with another heading.
    [notes] A card’s speaker notes can have at most { $most } characters.
    [unclosed] What starts on line { $most } is never closed. Add { $part } after it.
    [picture] That is a picture, and I read only text. Paste the agenda, or attach it as a text or Markdown file.
    [binary] That file is not text. Paste the agenda, or attach it as a text or Markdown file.
}
refusal-database-unavailable = I can’t reach my database just now, so that was not saved or counted. Try again shortly. The calculators still work.
refusal-full = This chat already keeps { $most } { $detail ->
   *[example] examples
    [sheet] run sheets
}, which is the most it can. Delete one to make room for { $part }.
refusal-no-run = { $detail ->
   *[other] No run sheet is going here. `/live start` begins one.
    [named] I have no run called { $part }. In the chat where it is going, the command needs nothing after it.
    [ended] The run had just ended, so nothing was posted.
}
refusal-no-vote = { $detail ->
   *[other] No vote is open here. `/guess 60` opens one.
    [revealed] That vote has already been revealed.
    [sheet] This `/reveal` has no `/guess` before it, and no `/poll`.
}
refusal-not-found = { $detail ->
   *[example] There is no example called { $part } here.
    [sheet] There is no run sheet called { $part } here.
    [last-flow] I have no flow of yours to save as { $part }. Work one out first.
    [card] There is no card { $part }. Give a number from 1 to { $most }.
}
refusal-not-moderator = Only a moderator of this chat can do that.
refusal-not-posted = { $detail ->
   *[not-posted] { not-posted }
    [not-public] { not-public }
    [not-confirmed] { not-confirmed }
    [not-here] I couldn’t post that here, though the other rooms get it. Check that I may send messages, then press Send again under `/live`.
}
not-posted = I couldn’t post that in the chat, so I took it back. Check that I may send messages there, then try again.
not-public = Discord showed that to you alone, so I took it back. Add me to the server, or ask for the Use External Apps permission.
not-confirmed = I can’t tell whether that reached the chat, so I have not sent it twice. If it is missing, ask for it again.
not-confirmed-brief = In case my answer did not arrive
refusal-not-run = { $detail ->
   *[late] That reached me late, after I was offline, so I did not run it. Send it again if you still want it.
    [forwarded] That was forwarded, so I did not run it. Type it yourself if you want it.
    [interrupted] I was restarted while running that, and have not run it twice. Check whether it worked before you send it again.
}
refusal-not-yours = That button is for the person who asked. Type the command to get your own.
refusal-throttled = That is a lot at once, so I am skipping some of your messages. Give it a few seconds.
refusal-vote-closed = Too late: the answer has been revealed, so this vote was not counted.
refusal-wrong-command = { $detail ->
   *[sheet] { $part } can’t go in a run sheet. Use a calculator, `/explain`, `/example`, `/guess`, `/poll` or `/reveal`.
    [example] After its name, an example needs a `/speed`, `/check`, `/streams` or `/flow` line.
    [guess] A vote needs one figure to guess, and { $part } does not give one. To ask for opinions, use `/poll`.
    [one-language] A vote and its reveal go to every room, so they can’t start with { $part }. Write both languages in the one line.
}
refusal-too-deep = { $part } nests too deeply. A flow holds groups up to { $levels } levels deep.
see-commands = This lists them:
