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
    [barely] almost no change
    [same] no change
}
change-brief = { $direction ->
   *[faster] { $times } faster
    [slower] { $times } slower
    [barely] Almost no change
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

still-scarce = **Still scarce:** { $what }.

story-name = story endings
story-button = Stories
story-counted = { $count } { $count ->
    [one] story ending
   *[other] story endings
}
story-scarce = taste, to tell which ending belongs
story-scarce-brief = taste

coding-name = app drafts
coding-button = Apps
coding-counted = { $count } { $count ->
    [one] app draft
   *[other] app drafts
}
coding-scarce = a clear spec, and tests that define “working”
coding-scarce-brief = a spec and tests

science-name = catalyst candidates
science-button = Catalysts
science-counted = { $count } { $count ->
    [one] catalyst candidate
   *[other] catalyst candidates
}
science-scarce = real-world evidence, and picking the few ideas worth lab time
science-scarce-brief = real-world evidence

rehearsal-name = practice talks
rehearsal-button = Rehearsals
rehearsal-counted = { $count } practice { $count ->
    [one] talk
   *[other] talks
} with a landlord
rehearsal-scarce = fidelity to the real person, and your own practice
rehearsal-scarce-brief = fidelity and practice

general-scarce = judgment, to say what good looks like and to choose

## Remarks under an answer

field-note-name = echohive’s field note
cost = At your { $price } { $measure ->
   *[other] per million
    [word] a word
    [hanzi] a Chinese character
    [page] a page
    [line] a line of code
}, the output costs **{ $cost }** if the price stays the same at any speed. Input is left out, and the field note has no costs.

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
    [barely] almost no gain overall
    [same] the same total
}
# Whether round numbers take those names in sentences too, as well as in charts.
multiples-in-prose = no
field-note-brief = field note
thought-experiment = { $kind ->
   *[note] A thought experiment: faster is not smarter · { $link }
    [own] Your figures, in a thought experiment · { $link }
    [extension] A thought experiment, not in the { $link }
    [own-flow] Your figures, in a thought experiment not in the { $link }
}
button-more = More…
button-back = « Back
button-story = The story
