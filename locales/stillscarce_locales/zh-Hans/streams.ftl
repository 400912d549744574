streams-heading = { $count } 路并行需要 { $parallel }；同等吞吐量的单个智能体需要 { $single }
streams-setting = 写 { $what }，每一路{ $speed }，写一份需要 { $draft }。
streams-parallel = 各份相互独立：**{ $time }**，共 { $rounds } 轮{ $idle ->
    [0] 。
   *[other] ，有 { $idle } 路空闲。
}
streams-single = 单个智能体，{ $speed }：**{ $time }**。
streams-chain = 前后依赖，写完一份才能写下一份：**{ $time }**，开多少路都一样。
streams-point = { $tie ->
   *[no] 吞吐量相同，不等于同时完成：每份草稿都快不过它所在的那一路。
    [yes] 这次并行能打平，是因为各份相互独立，又正好能均分；一旦前后依赖就不行了。
}
streams-footer = 我们对原文的扩展 · 速度均为假想，只统计输出的内容
button-streams = { $n } 路
preview-streams = { $count } 路并行 → { $parallel } · 单个智能体 → { $single }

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
