## Phrases

checks = { $kind ->
   *[single] one check of { $time }
    [each] { $time } to check each of the { $count }
    [shared] { $time } to check each of the { $count }, shared by { $reviewers } people
    [none] no check
}
checks-brief = { $kind ->
   *[single] check of { $time }
    [each] { $time } to check each
    [shared] { $time } to check each, shared
    [none] no check
}
bottleneck = { $part ->
   *[checking] The bottleneck is checking: **{ $share }** of the job.
    [writing] The bottleneck is writing: **{ $share }** of the job, against { $rest } for checking.
    [even] Neither is the bottleneck: writing and checking take **{ $share }** each.
    [only-writing] Writing is the whole job.
}
each-is-extension = The field note checks the whole batch once, not each draft.
cost-of-rows = Costs assume that your price stays the same at any speed. Input is left out, and the field note has no costs.

## /speed

speed-heading = { $what } { $count ->
    [one] takes
   *[other] take
} { $time } to write at { $speed }
speed-budget = { $sum }.
speed-job = { $assumed ->
    [yes] Assuming
   *[no] With
} { $checks }, the job takes **{ $total }**{ $direction ->
   *[faster] , { $times } faster.
    [slower] , { $times } slower.
    [barely] .
    [same] .
}

## /check

check-heading = The job goes from { $before } to { $after }: { $change }
check-setting = { $what }, { $checks }{ $compared ->
   *[yes] , from { $baseline } to { $speed } tokens/s.
    [no] .
}
check-limits = Above { $crossover } the check outlasts the writing. { $direction ->
   *[faster] No speed makes the job more than **{ $ceiling }** faster.
    [barely] Even instant writing gains almost nothing.
}
check-no-limits = Skip the check and the speed-up has no ceiling, but nobody knows whether the drafts are right.

## The tables

workloads-heading = Writing: { $baseline } → { $speed } tokens/s
workloads-row = { $what }: { $before } → **{ $after }**
workloads-row-cost = {" "}· costs { $cost }
checks-heading = A longer check, a smaller gain
checks-setting = Writing { $what } at { $baseline } → { $speed } tokens/s: { $before } → { $after }
checks-row = { $kind ->
    [none] No check: **{ $change }**
    [each] { $time } each: **{ $change }**, { $share } checking
   *[single] { $time }: **{ $change }**, { $share } checking
}

## Show working

working-budget = The budget: { $sum }
working-writing = Writing at { $speed }: { $sum }
working-checks = All the checks: { $sum }
working-total = Add the checking: { $sum }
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
    [some] {" "}(lanes not to scale)
}
beyond-the-note = The field note stops at 1,000,000 tokens/s; this is beyond it.
speed-baseline = At { $whose ->
   *[note] {""}
    [own] your{" "}
}{ $baseline }: { $time }.
check-same-speed = Both speeds are { $speed }, so the job stays at { $total }
check-split = Writing takes { $time }{ $part ->
   *[checking] . The bottleneck is checking: **{ $share }** of the job.
    [writing] , and is the bottleneck: **{ $share }** of the job.
    [even] , as long as the checking: **{ $share }** each.
    [only-writing] . With no check, that is the whole job.
}
workloads-shares = With { $checks }, checking is { $shares } of the job.
clause-separator = ;{" "}
checks-limits = A { $time } check outlasts the writing above { $crossover }, and caps the gain at { $ceiling }.
