### In every file, **this** is shown strong and `this` as code.
### Numbers and times arrive already formatted. $count and $plural choose plural forms.

## Units

percent = { $n }%
ratio = { $n }×
roughly = ≈{ $n }
money = { $currency }{ $n }
speed = { $n } { $plural ->
    [one] token/s
   *[other] tokens/s
}
speed-brief = { $n } tok/s
unit-microsecond = { $n } µs
unit-millisecond = { $n } ms
unit-second = { $n } s
# $place is "alone", or "among" other units.
unit-minute = { $place ->
   *[alone] { $n } min
}
unit-hour = { $n } h
unit-day = { $n } { $plural ->
    [one] day
   *[other] days
}
unit-year = { $n } { $plural ->
    [one] year
   *[other] years
}
# Powers of ten and their short names, the largest first.
multiples = 9=B 6=M 3=k
change = { $direction ->
   *[faster] { $times } faster
    [slower] { $times } slower
    [same] no change
}
change-brief = { $direction ->
   *[faster] { $times } faster
    [slower] { $times } slower
    [same] No change
}

## Budgets

budget-tokens = { $count } { $count ->
    [one] token
   *[other] tokens
}
budget-drafts = { $count } { $count ->
    [one] draft
   *[other] drafts
}
budget-total = { $tokens } output { $tokens ->
    [one] token
   *[other] tokens
}
budget-product = { $drafts } × { $size } = { $tokens } output { $tokens ->
    [one] token
   *[other] tokens
}
budget-in-both = { $tokens } ({ $measured })
budget-of-size = { $what } of { $size }
measure-token = { $n } { $plural ->
    [one] token
   *[other] tokens
}
measure-word = { $n } { $plural ->
    [one] word
   *[other] words
}
measure-hanzi = { $n } { $plural ->
    [one] Chinese character
   *[other] Chinese characters
}
measure-page = { $n } { $plural ->
    [one] page
   *[other] pages
}
measure-line = { $n } { $plural ->
    [one] line of code
   *[other] lines of code
}
measure-character = { $n } { $plural ->
    [one] character
   *[other] characters
}

## Workloads, and what each leaves scarce

still-scarce = **Still scarce:** { $what }. { $why }

story-name = story endings
story-button = Stories
story-counted = { $count } { $count ->
    [one] story ending
   *[other] story endings
}
story-scarce = taste
story-scarce-brief = taste
story-catch = Nobody will read a thousand endings, and only the author can tell which one belongs.

coding-name = app drafts
coding-button = Apps
coding-counted = { $count } { $count ->
    [one] app draft
   *[other] app drafts
}
coding-scarce = a clear spec, and tests that define “working”
coding-scarce-brief = a spec and tests
coding-catch = Leave the 7-day loan untested, and all forty can pass while lending for 70.

science-name = catalyst candidates
science-button = Catalysts
science-counted = { $count } { $count ->
    [one] catalyst candidate
   *[other] catalyst candidates
}
science-scarce = physical evidence, and choosing the ten experiments that deserve the lab
science-scarce-brief = physical evidence
science-catch = A reaction still needs hours, and a field trial a season.

rehearsal-name = lease rehearsals
rehearsal-button = Rehearsals
rehearsal-counted = { $count } { $count ->
    [one] lease rehearsal
   *[other] lease rehearsals
}
rehearsal-scarce = fidelity to the real person, and your own practice
rehearsal-scarce-brief = fidelity and practice
rehearsal-catch = If the imagined landlord is wrong, so is every rehearsal.

general-scarce = judgment
general-catch = Speed gives you more options. Someone must still say what good looks like, and choose.

## Remarks under an answer

field-note-name = echohive’s field note
imagined = Imagined speeds, written output only
cost = At your price of { $price } per million output tokens, these tokens cost **{ $cost }** at any speed. Input tokens are left out. (Our extension.)

## Delivery

button-post = Post to channel
already-posted = That answer is already in the channel.
button-send-again = Send it again
gathered-heading = Many asked at once, so here are the answers in brief
gathered-line = { $name }: { $finding }
gathered-link = Open
gathered-assumed = (I had to assume something)
button-explore = Explore in the bot
inline-help = See what you can ask

## Shared by the charts

# Which bundled font draws this language.
chart-typeface = sc
chart-alt = Chart. { $description }
chart-imagined = Imagined, not measured
chart-extension = Imagined · not in the field note
chart-check-writing = { $direction ->
   *[faster] { $n }× faster writing,
    [slower] { $n }× slower writing,
    [same] The same writing speed,
}
chart-check-overall = { $direction ->
   *[faster] { $lags ->
       *[no] { $n }× faster overall
    }
    [slower] { $n }× slower overall
    [same] the same total
}
