streams-heading = { $finish ->
   *[apart] { $count } slow AIs side by side: { $parallel }. One AI as fast as them all: { $single }
    [one-stream] One AI takes { $parallel }
}
streams-setting = Writing { $what }. Each AI is one stream, at { $speed }.
streams-parallel = Independent drafts: **{ $time }**, in { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}{ $idle ->
    [0] .
    [one] , with { $idle } stream idle.
   *[other] , with { $idle } streams idle.
}
streams-single = One AI at { $speed }: **{ $time }**.
streams-chain = A chain, each draft waiting for the last: **{ $time }**, however many streams there are.
streams-point = { $finish ->
   *[apart] One draft still takes { $draft }{ $idle ->
        [0] .
       *[other] , and **{ $share }** of the streams sit idle.
    } If each draft needed the one before, the job would take { $chain }.
    [tie] The streams keep up because the drafts are independent and divide evenly. If each draft needed the one before, the job would take **{ $chain }**.
    [one-draft] One draft cannot be shared out, so **{ $idle }** { $idle ->
        [one] stream sits
       *[other] streams sit
    } idle.
    [one-stream] With one stream there is nothing to compare. Try `/streams 10000`.
}
button-streams = { $n } streams
preview-streams = { $count } { $count ->
    [one] stream
   *[other] streams
} → { $parallel } · one AI → { $single }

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
