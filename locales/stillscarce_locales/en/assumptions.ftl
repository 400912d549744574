### What the reader had to suppose. $part is the text, and $value what it was taken for.

assumed-reading = Read { $part } as { $slot ->
   *[other] { $value }
    [baseline] the speed to compare with: { $value }
    [check] a check of { $value }
    [budget] the amount to write: { $value }
    [price] a price of { $value } per million tokens
    [streams] the number of streams: { $value }
    [loops] the number of loops: { $value }
    [within] the deadline: { $value }
    [name] the step’s name
    [each] a check of each draft
}.
assumed-calendar = Read { $part } as { $value }: a month is 30 days and a year 365.
assumed-count = Read { $part } as { $value } each, the field note’s size.
assumed-rough = Took { $part } as roughly { $slot ->
   *[other] { $value }
    [price] { $value } per million tokens
}, at { $ratio } for { $measure ->
   *[word] a word
    [hanzi] a Chinese character
    [page] a page
    [line] a line of code
    [character] a character
}.
assumed-output-price = Took the output price from { $part }: { $value } per million tokens.
assumed-passed-over = Passed over { $part }, which this calculation does not use.
assumed-processor-time = Left out { $part }: processor time is inside the real time.
assumed-times-faster = Read { $part } as { $value }. People count such multiples in two ways.
assumed-more = I also had to choose a reading for { $parts }.
other-reading = The other reading: { $line }
button-i-meant = I meant { $slot ->
   *[other] { $value }
    [baseline] from { $value }
    [check] a check of { $value }
    [price] { $value } a million
    [streams] { $value } streams
    [loops] { $value } loops
    [name] it as a name
    [each] a check of each
}
assumed-each = Took { $part } to mean a check of each draft.
assumed-spelling = Read { $part } as “{ $value }”.
assumed-follow-up = Carried on from the last answer.
assumed-afresh = Started afresh, without the last answer’s figures.
button-carry-on = Keep the last figures
button-afresh = Start afresh
assumed-per-person = Took { $part } as each person’s pace. If it is the team’s, add “in total”.
assumed-input-price = Left out { $part }: no step reads any tokens.
assumed-input = Counted { $part } as read, in no time. Add its speed to time it.
assumed-left-out = Left out { $part }: it gives no step’s time.
assumed-model-time = Took { $part } as the model’s writing. Put its name in quotes if it is not.
assumed-rest = Took { $part } as the whole job, so everything else takes { $value }.
assumed-speed = Took { $part } as written at { $value } today.
assumed-total = Counted { $part } { $value } times.
assumed-unlike-today = Compared with the flow’s own figure for today, which is not { $part }.
assumed-unpriced = The cost leaves out { $part }, which lacks a price or a number of tokens.
# $way is how the steps were arranged, or who does one.
assumed-shape = { $way ->
   *[in-turn] Counted { $part } as a step of its own, after the one before.
    [side_by_side] Ran { $count } steps side by side: { $part }.
    [with-next] Ran { $part } beside the step after it.
    [with-previous] Ran { $part } beside the step before it.
    [inside] Counted { $part } inside the overlap, after the step before it.
    [aside] Left out { $part }, as a remark or another case.
    [sum] Counted { $part } only through the steps that add up to it.
    [part] Counted { $part } as part of the step before it.
    [skipped] Took { $part } to mean that the step is skipped.
    [sample] Took { $part } only to give the speed.
    [one-step] Took the figure in { $part } as part of a step’s name.
    [one-number] Read { $part } as one number.
    [two-numbers] Read { $part } as two numbers.
    [price] Took { $part } as the price, not as more to write.
    [correction] Took { $part } to replace the figure before it.
    [step] Counted { $part } as a step of its own.
    [each] Counted { $part } for each of them.
    [total] Took { $part } as a total, not as an amount for each.
    [all] Did every step for each of { $part }.
    [one-run] Took { $part } as background, and worked out just one run.
    [length] Took { $part } as how long something is, not as a step.
    [when] Took { $part } as a time of day, not as how long a step takes.
    [how-often] Took { $part } as how often, not as a step.
    [once] Counted { $part } once.
    [every-loop] Counted { $part } in every loop.
    [everything] Took { $part } to repeat every step.
    [before] Took { $part } to repeat the steps before it.
    [last] Took { $part } to repeat only the step before it.
    [one-by-one] Counted { $part } one after another.
    [named] Took { $part } to repeat only the steps that it names.
    [fixed] Counted { $part } as a fixed time, not as writing.
    [none] Took { $part } as what the steps work on, not as a step.
    [second] Took { $part } as the speed to compare with today’s.
    [today] Took { $part } as today’s speed.
    [writing] Counted { $part } as more to write.
    [loops] Took { $part } as a number of loops, not as a speed-up.
    [speed-up] Took { $part } as a speed-up, not as a number of loops.
    [faster] Took { $part } to mean faster, not longer.
    [longer] Took { $part } to mean longer, not faster.
    [several] Applied { $part } to every step that it names.
    [first-only] Counted only the first step in { $part } so many times.
    [what-if] Took { $part } as a what-if, not as it is today.
}
button-shape = { $way ->
   *[together] I meant side by side
    [side_by_side] Only the last { $count } side by side
    [with-next] Beside the step after
    [with-previous] Beside the step before
    [outside] After the overlap
    [aside] Leave it out
    [step] It is a step
    [sample] It only gives the speed
    [each] I meant for each
    [all] All of it for each
    [one-run] Just one run
    [once] Only once
    [every-loop] In every loop
    [everything] Repeat every step
    [before] Repeat only those before
    [writing] It is writing
    [last] Repeat only the last
    [one-step] It is all one step
    [one-number] I meant one number
    [two-numbers] I meant two numbers
    [price] It is the price
    [today] It is today’s speed
    [second] It is the what-if
    [none] It is not written
    [total] It is the total
    [first-only] Only the first for each
    [loops] I meant loops
    [speed-up] I meant faster
    [faster] I meant faster
    [longer] I meant longer
    [what-if] It is a what-if
    [range] I meant a range
}
assumed-output = Timed { $part } as writing, since no other step is.
