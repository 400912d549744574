streams-heading = { $finish ->
   *[apart] { $count } 个慢速 AI 同时写，要 { $parallel }；一个顶得上全部的 AI，要 { $single }
    [one-stream] 一个 AI 要写 { $parallel }
}
streams-setting = 写 { $what }。每个 AI 算一路，{ $speed }。
streams-parallel = 各份相互独立：**{ $time }**，共 { $rounds } 轮{ $idle ->
    [0] 。
   *[other] ，有 { $idle } 路空闲。
}
streams-single = 一个 AI，{ $speed }：**{ $time }**。
streams-chain = 前后依赖，写完一份才能写下一份：**{ $time }**，开多少路都一样。
streams-point = { $finish ->
   *[apart] 路数再多，一份草稿还是要写 { $draft }{ $idle ->
        [0] 。
       *[other] ，而且有 **{ $share }** 在空转。
    }如果每份都要等前一份，就得 { $chain }。
    [tie] 这次能打平，是因为各份相互独立，又正好能均分。如果每份都要等前一份，就得 **{ $chain }**。
    [one-draft] 一份草稿没法分着写，所以有 **{ $idle }** 路空闲。
    [one-stream] 只有一路，没什么可比的。试试 `/streams 1万`。
}
button-streams = { $n } 路
preview-streams = { $count } 路并行 → { $parallel } · 一个 AI → { $single }

chart-streams-throughput = { $finish ->
   *[apart] 合计速度相同，
    [one-stream] 只有一路，
}
chart-streams-finish = { $finish ->
   *[apart] 完成时间却不同
    [tie] 但接力还是得等
    [one-stream] 没有可比的
    [one-draft] 但一份草稿分不开
}
chart-streams-subject = { $drafts } × { $size } token
chart-streams-single = 一个 AI，{ $speed }
chart-streams-parallel = { $n } 路，{ $count ->
    [1] { $speed }
   *[other] 每路{ $speed }
}
chart-streams-chain = 如果每份都要等前一份
