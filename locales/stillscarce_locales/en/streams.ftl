streams-heading = { $count } { $count ->
    [one] stream finishes
   *[other] streams finish
} in { $parallel }; one agent with the same throughput, in { $single }
streams-setting = { $what }, at { $speed } on each stream. Writing one takes { $draft }.
streams-parallel = Independent drafts: **{ $time }**, in { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}{ $idle ->
    [0] .
    [one] , with { $idle } stream idle.
   *[other] , with { $idle } streams idle.
}
streams-single = One agent at { $speed }: **{ $time }**.
streams-chain = A chain, each draft waiting for the last: **{ $time }**, however many streams there are.
streams-point = { $tie ->
   *[no] Equal throughput is not equal finishing time: a draft goes no faster than its own stream.
    [yes] Here the streams keep up, because the drafts are independent and divide evenly among them. In a chain they would not.
}
streams-footer = Our extension of the field note · imagined speeds, written output only
button-streams = { $n } streams
preview-streams = { $count } { $count ->
    [one] stream
   *[other] streams
} → { $parallel } · one agent → { $single }

chart-streams-throughput = Equal throughput,
chart-streams-finish = { $tie ->
   *[no] unequal finishing times
    [yes] but a chain still waits
}
chart-streams-subject = { $drafts } × { $size } tokens
chart-finishing-times = Time to finish (log scale)
chart-streams-single = One agent at { $speed }
chart-streams-parallel = { $n } { $count ->
    [one] stream
   *[other] streams
}, independent drafts
chart-streams-chain = { $n } { $count ->
    [one] stream
   *[other] streams
}, drafts in a chain
