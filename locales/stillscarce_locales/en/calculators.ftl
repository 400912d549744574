## Phrases

checks = { $kind ->
   *[single] one { $time } check
    [each] one { $time } check for each draft ({ $count } in all)
    [shared] one { $time } check for each draft ({ $count } in all, shared by { $reviewers } people)
    [none] no check
}
checks-brief = { $kind ->
   *[single] { $time } check
    [each] { $time } check each
    [shared] { $time } check each, shared
    [none] no check
}
bottleneck = { $part ->
   *[checking] The bottleneck is checking: **{ $share }** of the job.
    [writing] The bottleneck is writing: **{ $share }** of the job, against { $rest } for checking.
    [even] Neither is the bottleneck: writing and checking take **{ $share }** each.
    [only-writing] The bottleneck is writing: it is the whole job, and checking is { $rest }.
}
beyond-slider = That speed is beyond the field note’s slider, which runs from 100 to 1,000,000 tokens/s.
each-is-extension = Checking every draft in turn is our extension; the field note checks the batch once.
cost-of-rows = Costs use your price. Speed does not change them, and input tokens are left out. (Our extension.)

## /speed

speed-heading = { $what } { $count ->
    [one] takes
   *[other] take
} { $time } to write at { $speed }
speed-budget = { $sum }.{ $compared ->
   *[yes] {" "}At { $baseline } that is { $time }.
    [no] {""}
}
speed-job = With { $checks }{ $assumed ->
    [yes] {" "}(assumed)
   *[no] {""}
}, the job takes **{ $total }**.
speed-gains = { $direction ->
   *[faster] Writing is { $writing } faster; the whole job, **{ $overall }**.
    [slower] Writing is { $writing } slower; the whole job, **{ $overall } slower**.
}

## /check

check-heading = The job goes from { $before } to { $after }: { $change }
check-setting = { $what } and { $checks }, at { $baseline } and then at { $speed }.
check-writing = The writing alone now takes **{ $time }** ({ $change }).
check-limits = Writing equals checking at { $crossover }, and no speed beats **{ $ceiling }**.
check-no-limits = With nothing to check, the speed-up has no ceiling.

## The tables

workloads-heading = Writing time: { $baseline } → { $speed }
workloads-setting = Shares are of the whole job ({ $checks }).
workloads-row = { $what }: { $before } → **{ $after }**
workloads-row-detail = { $part ->
   *[checking] Checking
    [writing] Writing
} is { $share }. Scarce: { $scarce }.
workloads-row-cost = Costs { $cost }.
checks-heading = The longer the check, the less speed matters
checks-setting = { $what } take { $before } to write at { $baseline }, and { $after } at { $speed }.
checks-row =
    { $checks }: **{ $change }**
    { $before } → { $after }; checking is { $share }

## Show working

working-budget = The budget: { $sum }
working-writing = Writing at { $speed }: { $sum }
working-checks = All the checks: { $sum }
working-totals = Add the checking: { $before }, and { $after }
working-share = Checking’s share: { $sum }
working-speedup = Speed-up: { $sum }
working-ceiling = Ceiling, if writing took no time: { $sum }
working-crossover = Writing equals checking at { $sum }
working-workload-row = { $budget }; { $before }; { $after }
working-check-row = Speed-up ({ $checks }): { $sum }

## Buttons

button-slower = « Slower
button-faster = Faster »
button-show-working = Show working
button-hide-working = Hide working
button-no-check = No check

## Previews, of at most 100 characters

preview-speed = { $speed } · { $what } → { $time }
preview-check = { $checks } · { $what } → { $total } · { $change }
preview-workload-table = All four workloads at { $speed }
preview-check-table = Four check times · { $what } at { $speed }

## Charts

chart-speed-time = { $time } to write,
chart-subject = { $what }, { $checks }
chart-speeds = from { $baseline } to { $speed } tokens/s
chart-writing-times = Writing time, { $speeds }
chart-speed-axis = tokens/s
chart-whole-job = The whole job
chart-part = { $part ->
   *[checking] Checking
    [writing] Writing
} { $time }
chart-judgment = judgment still scarce
chart-check-decides = { $effect ->
   *[eats] but a long check eats the gain
    [other] and a long check hides it
}
chart-speed-share = { $part ->
   *[checking] so checking is { $share } of the job
    [writing] which is { $share } of the job
    [even] as long as the check
}
chart-tokens = { $n } { $count ->
    [one] token
   *[other] tokens
}
chart-check-axis = { $each ->
   *[no] One check of
    [yes] Each check
}
chart-longer = { $part ->
   *[checking] The check takes longer
    [writing] The writing takes longer
}
chart-both-ends = Both ends of the range
chart-check-share = { $same ->
   *[no] Checking { $time }, or { $share }
    [yes] The same { $time } of checking is now { $share }
}
chart-same-scale = on the same scale
chart-magnified = Magnified { $n }×
chart-flow-totals = { $before } becomes { $after },
chart-streams-lanes = { $busy } busy, { $idle } idle{ $drawn ->
   *[all] {""}
    [some] {" "}(each lane stands for many)
}
