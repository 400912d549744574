flow-heading = 你的流程从 { $before }变为 { $after }，{ $change }
flow-what-if = 前提是写作速度达到{ $speed }。
flow-times-speed = 现在的 { $times }
flow-bottleneck = 那时瓶颈是第 { $number } 步（{ $name }），占总用时的 **{ $share }**。
flow-ceiling = 写得再快，整体也超不过 **{ $ceiling }**。
flow-no-ceiling = 没有固定耗时的步骤，所以提速没有上限。

flow-read = **我是这样理解的**{ $loops ->
    [1] {""}
   *[other] （共 { $loops } 轮，以下为单轮用时）
}
flow-writing = 写作
flow-writing-step = { $name }：{ $tokens } 个 token，{ $speed }（{ $source ->
   *[member] 你给的数字
    [assumed] 默认值
}），{ $time }{ $once ->
    [yes] ，只做一次
   *[no] {""}
}
flow-fixed-step = { $name }：{ $time }{ $once ->
    [yes] ，只做一次
   *[no] {""}
}

flow-levers = **改哪里最省时间**（分别与现状相比）
flow-lever-effect = { $effect ->
   *[saves] 节省 **{ $time }**
    [adds] 多花 **{ $time }**
    [none] 省不了时间
}
flow-lever-what-if = 速度达到{ $speed }：{ $effect }
flow-lever-infinite-speed = 写作无限快：{ $effect }
flow-lever-halve = { $name } 用时减半：{ $effect }
flow-lever-one-loop-fewer = 少跑一轮：{ $effect }

flow-scarce = 判断力
flow-catch = 哪些检查值得花时间、做到什么程度可以收工，只有你清楚。
flow-footer = 我们对原文的扩展 · 提速场景为假想

flow-lesson-heading = 写得更快，对你自己的工作有多大用？
flow-lesson-intro = 把步骤列出来，用逗号分隔：
flow-example = 3万 token 每秒 80，CI 6分钟，评审 20分钟，重复 3 次，快 10 倍
button-try-example = 算算这个示例
button-flow-form = 填自己的流程
flow-form-title = 你的工作流程
flow-form-label = 每行写一个步骤
flow-form-placeholder =
    3万 token 每秒 80
    CI 6分钟
    评审 20分钟
    重复 3 次
    快 10 倍
preview-flow = { $before } → { $after } · { $change }

chart-flow-today = 现状
chart-flow-imagined = 速度达到{ $speed }
chart-flow-subject = { $loops ->
    [1] 各步骤用时
   *[other] 各步骤用时（{ $loops } 轮合计）
}
chart-flow-step = 第 { $number } 步
