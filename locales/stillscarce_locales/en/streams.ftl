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

chart-streams-throughput = { $finish ->
   *[apart] The same combined speed,
    [one-stream] One stream,
}
chart-streams-finish = { $finish ->
   *[apart] but not the same finish
    [tie] but a chain still waits
    [one-stream] so nothing to compare
    [one-draft] but one draft can’t be shared
}
chart-streams-subject = { $drafts } × { $size } tokens
chart-streams-single = One AI at { $speed }
chart-streams-parallel = { $n } { $count ->
    [one] stream at { $speed }
   *[other] streams, each at { $speed }
}
chart-streams-chain = If each draft needs the one before
