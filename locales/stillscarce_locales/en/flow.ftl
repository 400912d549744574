flow-heading = { $case ->
   *[only] Your job goes from { $before } to { $after }: { $change }
    [best] At best, { $before } becomes { $after }: { $change }
    [worst] At worst, { $before } becomes { $after }: { $change }
}
flow-what-if = { $kind ->
   *[speed] That is with writing at { $speed }.
    [instant] That is with instant writing, the most that speed can do.
}
flow-times-speed = { $times } today’s speed
flow-bottleneck = { $case ->
   *[only] The
    [worst] At worst, the
} bottleneck is then { $name }: **{ $share }** of the job.
flow-ceiling = { $kind ->
   *[some] Even instant writing would make it only **{ $ceiling }** faster.
    [changed] With instant writing too, it would take **{ $total }**.
    [flat] Faster writing saves nothing, as a longer step runs beside it.
    [none] No step takes a fixed time, so the speed-up has no ceiling.
}

flow-read = **How I read it**{ $repeats ->
   *[no] {""}
    [yes] {" "}({ $loops } loops; times are for one)
}

flow-levers = **Time saved by each change**{ $case ->
   *[only] {""}
    [worst] , at worst
} (quality is not counted)
flow-lever-effect = : { $effect ->
   *[saves] **{ $time }**
    [adds] adds { $time }
    [none] nothing
}
flow-lever-what-if = Your what-if
flow-lever-infinite-speed = Instant writing
flow-lever-halve = Halving { $name }
flow-lever-one-loop-fewer = One loop fewer

flow-scarce = judgment about which checks earn their time

flow-lesson-heading = What would faster writing do for your own work?
flow-lesson-intro = List your steps, or describe them in a sentence. No figures yet? Start from one of these. They are illustrations, with made-up figures.
button-flow-form = Write your own
flow-form-title = Your workflow
flow-form-label = One step on each line
flow-form-placeholder =
    30k tokens at 80
    CI 6m
    review 20m
    3 loops
    10x
preview-flow = { $before } → { $after } · { $change }

chart-flow-today = Today
chart-flow-imagined = { $kind ->
   *[speed] At { $speed }
    [instant] With instant writing
    [changed] With your change
}
chart-flow-subject = { $kind ->
   *[plain] Your steps, on one scale
    [summed] Each step’s runs are added up
    [worst] The worst case
}
chart-flow-step = Step { $number }
flow-what-if-step = That is if { $name } took { $new }, not { $old }.
flow-what-if-loops = That is with { $count } { $count ->
    [one] loop
   *[other] loops
}.
flow-what-if-overlap = That is if { $count ->
    [2] { $first } and { $last }
   *[other] the steps from { $first } to { $last }
} ran side by side.
flow-usual-speed = I assumed { $speed } today.
flow-illustration = An illustration: these figures are made up. Edit them to fit your work.
flow-deadline = { $case ->
   *[only] {""}
    [best] At best:{" "}
    [worst] At worst:{" "}
}{ $outcome ->
   *[possible] To finish in { $deadline }, the writing needs { $speed }
    [impossible] No writing speed finishes in { $deadline }: the other steps take { $floor }
}{ $changed ->
   *[no] {""}
    [yes] , with your change
}
flow-today = { $changed ->
   *[no] Today it takes
    [yes] With your change and today’s speed, it takes
} { $total }{ $fits ->
    [yes] , so it already fits.
   *[no] .
}
flow-writing-alone = If they took no time, the writing would need { $speed }.
flow-set-ups = With the second set-up, each run takes { $time_way ->
   *[less] { $time } less
    [more] { $time } more
    [same] as long
} and costs { $money_way ->
   *[less] { $money } less
    [more] { $money } more
    [same] the same
}
flow-set-up = { $which ->
   *[first] First
    [second] Second
}, at { $speed }: **{ $time }** and **{ $cost }**
flow-cost = At your prices, each run costs **{ $cost }**{ $kind ->
   *[same] .
    [changed] {" "}today, and **{ $new }** after the change.
}
flow-unnamed = { $kind ->
   *[writing] writing
    [reading] reading
    [fixed] everything else
}
flow-step = { $name }: { $kind ->
   *[fixed] { $time }
    [timed] { $time } of writing
    [writing] { $tokens } at { $speed }, { $time }
    [reading] { $tokens } read at { $speed }, { $time }
    [untimed] { $tokens } read, in no time
}
flow-once = , once
flow-group = { $kind ->
   *[loops] { $count } times over
    [beside] Side by side
    [loops-beside] Side by side, { $count } times over
    [copies] { $count } at once
    [copies-beside] Side by side, { $count } at once
}, { $time } in all
flow-no-levers = No single change saves time, because steps of the same length run side by side.
flow-same-lever = The same change comes first in the best case.
flow-other-lever = In the best case another comes first:{" "}
flow-lever-one-inner-loop-fewer = One loop fewer ({ $name } to { $last })
flow-lever-one-run-fewer = One { $name } fewer
flow-lesson-next = Then change it: press Edit, or reply with `what if review took 5 min`. `/help flow` tells more.
flow-shape-coding = **Coding with an agent**
flow-shape-coding-button = Coding
flow-shape-coding-line = 3x (agent 4m, tests 2m), CI 8m while review 20m
flow-shape-writing = **Writing and editing**
flow-shape-writing-button = Writing
flow-shape-writing-line = outline 20m, AI draft 2m, edit 1h30m, proofread 20m
flow-shape-lab = **A lab**
flow-shape-lab-button = Lab
flow-shape-lab-line = AI proposals 10m, shortlist 2h, experiment 2d, analysis 3h
flow-own = { $count ->
    [0] You have saved nothing yet. After a flow, `/flow save mine` keeps it.
   *[other] Yours, which `/example` opens:{" "}
}
button-edit = Edit
button-instant = Instant
flow-tie = { $name } runs beside it and takes as long, so both would have to shrink.
chart-illustration = Made-up figures
chart-your-figures = From your figures
