flow-heading = Your job goes from { $before } to { $after }: { $change }
flow-what-if = That is if the writing ran at { $speed }.
flow-times-speed = { $times } today’s speed
flow-bottleneck = The bottleneck is then step { $number }, { $name }: **{ $share }** of the job.
flow-ceiling = No writing speed beats **{ $ceiling }**.
flow-no-ceiling = No step takes a fixed time, so the speed-up has no ceiling.

flow-read = **How I read it**{ $loops ->
    [1] {""}
   *[other] {" "}({ $loops } loops; times are for one)
}
flow-writing = writing
flow-writing-step = { $name }: { $tokens } { $tokens ->
    [one] token
   *[other] tokens
} at { $speed } ({ $source ->
   *[member] your figure
    [assumed] assumed
}), { $time }{ $once ->
    [yes] , once
   *[no] {""}
}
flow-fixed-step = { $name }: { $time }{ $once ->
    [yes] , once
   *[no] {""}
}

flow-levers = **Levers**, each against today’s total
flow-lever-effect = { $effect ->
   *[saves] saves **{ $time }**
    [adds] adds **{ $time }**
    [none] saves nothing
}
flow-lever-what-if = Writing at { $speed } { $effect }
flow-lever-infinite-speed = Infinite writing speed { $effect }
flow-lever-halve = Halving { $name } { $effect }
flow-lever-one-loop-fewer = One loop fewer { $effect }

flow-scarce = judgment
flow-catch = Only you know which checks earn their time, and when the work is good enough to stop.
flow-footer = Our extension of the field note · the what-if is imagined

flow-lesson-heading = What would faster writing do for your own work?
flow-lesson-intro = List your steps with commas between them:
flow-example = 30k tokens at 80, CI 6m, review 20m, 3 loops, 10x
button-try-example = Try the example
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
chart-flow-imagined = At { $speed }
chart-flow-subject = { $loops ->
    [1] Time in each step
   *[other] Time in each step, over { $loops } loops
}
chart-flow-step = Step { $number }
