## Plain questions

ask-summary = Ask in plain words
ask-option = A question, such as: what if the tests take an hour?
ask-usage =
    Ask how long writing takes, how fast it must be, how much fits in a time, or how long judging it all would take. In a DM the command is optional.
    To change an answer, reply to it: `and at 5000?`, `twice as fast`, `per draft?`
greeting = Hello! Ask me what faster writing would change
greeting-footer = The commands are in
thanks = You’re welcome. Ask me another any time.
try-intro = **Just ask**, here with `/ask` or in a DM:
try-check = What if the tests take an hour?
try-novel = How long is a novel at 100 tokens a second?
try-judge = How long to test 10,000 ideas at 10 experiments a week?
telegram-description =
    Ask me in plain words what would change if an AI wrote a million tokens a second.
    • What if the tests take an hour?
    • How long is a novel at 100 tokens a second?
    • Why only 132×?
    A thought experiment, after echohive’s field note.
understood-so-far = I understood { $parts }.
list-separator = ,{" "}
drafts-name = drafts

## Judging every draft, deadlines, a time to spend, and ranges

judging-heading = { $writing } to write, { $checking } to check
job-at = At { $speed } the writing takes **{ $writing }**. With { $checks }, the job takes { $total }.
deadline-heading = { $outcome ->
   *[possible] It needs { $speed } to finish in { $within }
    [overrun] No speed finishes in { $within }
}
deadline-detail = { $outcome ->
   *[possible] That is for { $what }, with { $checking } of checking.
    [overrun] The checking alone takes { $checking }. Just writing { $what } in { $within } needs **{ $speed }**.
}
deadline-verdict = At { $speed } the job takes { $total }, which { $fits ->
   *[yes] is in time
    [no] is too late
}.
written-heading = In { $time } at { $speed }, it writes { $tokens }
written-roughly = That is roughly { $word }, { $page } or { $hanzi }.
written-drafts = Whole { $what }, at { $size } each: **{ $count }**.
checked-heading = In { $time } you can check { $count } { $count ->
    [one] draft
   *[other] drafts
}
checked-nonstop = That counts every hour of the day, with no breaks.
checked-detail = { $enough ->
   *[no] That is { $share } of the { $what }.
    [yes] That covers all of the { $what }.
}
range-heading = The job takes from { $low } to { $high }
range-end = **{ $end }**
range-gain = Against { $before } at { $baseline }: { $change }.
working-needed = The speed needed: { $sum }
working-written = Tokens written: { $sum }
working-checked = Drafts checked: { $sum }
working-rounds = Rounds of checking: { $sum }
chart-deadline = { $outcome ->
   *[possible] { $within } needs { $speed } tok/s
    [overrun] The check alone fills { $within }
}
chart-deadline-bar = Deadline
chart-written = { $tokens } tokens in { $time }
chart-checked = You can check { $count } in { $time }
chart-your-time = Your time

## Conversions

conversion-heading = { $what }: roughly { $amount }
conversion-ratio = Counting { $one } as { $tokens }.
conversion-others = In other measures: { $amounts }.
conversion-footer = Rough figures; tokenizers differ
button-time-to-write = How long to write it?
