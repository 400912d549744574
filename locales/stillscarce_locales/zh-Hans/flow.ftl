flow-heading = { $case ->
   *[only] 你的流程从 { $before }变成 { $after }，{ $change }
    [best] 最好情况：{ $before }变成 { $after }，{ $change }
    [worst] 最坏情况：{ $before }变成 { $after }，{ $change }
}
flow-what-if = { $kind ->
   *[speed] 前提是写作速度变为{ $speed }。
    [instant] 前提是写作完全不花时间，这是提速的极限。
}
flow-times-speed = 现在的 { $times }
flow-bottleneck = { $case ->
   *[only] 届时
    [worst] 最坏情况下，
}瓶颈在 { $name }，占总用时的 **{ $share }**。
flow-ceiling = { $kind ->
   *[some] 就算写作不花时间，整体速度最多也只有原来的 **{ $ceiling }**。
    [changed] 如果写作也不花时间，还需要 **{ $total }**。
    [flat] 旁边有更久的步骤同时进行，写得再快也省不下时间。
    [none] 没有固定耗时的步骤，所以提速没有上限。
}

flow-read = **我的理解**{ $repeats ->
   *[no] {""}
    [yes] （共 { $loops } 轮，以下是单轮用时）
}

flow-levers = **各项调整能省多少时间**（{ $case ->
   *[only] {""}
    [worst] 最坏情况，
}不计质量）
flow-lever-effect = ：{ $effect ->
   *[saves] **{ $time }**
    [adds] 多花 { $time }
    [none] 省不下时间
}
flow-lever-what-if = 你假设的情况
flow-lever-infinite-speed = 写作不花时间
flow-lever-halve = “{ $name }”用时减半
flow-lever-one-loop-fewer = 少跑一轮

flow-scarce = 判断力，看清哪些检查值得花时间

flow-lesson-heading = 写得更快，对你自己的工作有多大用？
flow-lesson-intro = 列出步骤，或用一句话描述。还没有数字？可以从下面挑一个。这些只是示意，数字都是虚构的。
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
chart-flow-imagined = { $kind ->
   *[speed] 速度变为{ $speed }
    [instant] 写作不花时间
    [changed] 调整之后
}
chart-flow-subject = { $kind ->
   *[plain] 你的步骤，同一比例
    [summed] 各步骤的多轮用时已合计
    [worst] 最坏情况
}
chart-flow-step = 第 { $number } 步
flow-what-if-step = 前提是 { $name } 从 { $old }变为 { $new }。
flow-what-if-loops = 前提是改跑 { $count } 轮。
flow-what-if-overlap = 前提是{ $count ->
    [2] {" "}{ $first } 和 { $last }
   *[other] 从 { $first } 到 { $last }
} 同时进行。
flow-usual-speed = 现在的速度按{ $speed } 估算。
flow-illustration = 这是示意，数字都是虚构的。请改成你自己的。
flow-deadline = { $case ->
   *[only] {""}
    [best] 最好情况：
    [worst] 最坏情况：
}{ $outcome ->
   *[possible] 要在 { $deadline }内完成，写作速度需要{ $speed }
    [impossible] 写得再快也无法在 { $deadline }内完成，其他步骤就要 { $floor }
}{ $changed ->
   *[no] {""}
    [yes] （已含你的调整）
}
flow-today = { $changed ->
   *[no] 现在要花
    [yes] 按你的调整，以现在的速度要花
} { $total }{ $fits ->
    [yes] ，已经来得及。
   *[no] 。
}
flow-writing-alone = 就算其他步骤都不花时间，写作也需要{ $speed }。
flow-set-ups = 改用第二个方案，每跑一次{ $time_way ->
   *[less] 少花 { $time }
    [more] 多花 { $time }
    [same] 用时不变
}，{ $money_way ->
   *[less] 少付 { $money }
    [more] 多付 { $money }
    [same] 费用不变
}
flow-set-up = { $which ->
   *[first] 方案一
    [second] 方案二
}（{ $speed }）：**{ $time }**，**{ $cost }**
flow-cost = 按你的单价，每跑一次{ $kind ->
   *[same] 要 **{ $cost }**。
    [changed] 现在要 **{ $cost }**，调整后要 **{ $new }**。
}
flow-unnamed = { $kind ->
   *[writing] 写作
    [reading] 读取
    [fixed] 其余部分
}
flow-step = { $name }：{ $kind ->
   *[fixed] { $time }
    [timed] 写作 { $time }
    [writing] { $tokens }，{ $speed }，{ $time }
    [reading] 读取 { $tokens }，{ $speed }，{ $time }
    [untimed] 读取 { $tokens }，不计时间
}
flow-once = ，只做一次
flow-group = { $kind ->
   *[loops] 重复 { $count } 次
    [beside] 同时进行
    [loops-beside] 同时进行，重复 { $count } 次
    [copies] { $count } 份同时做
    [copies-beside] 同时进行，{ $count } 份同时做
}，共 { $time }
flow-no-levers = 同时进行的步骤一样长，只调整一项省不下时间。
flow-same-lever = 最好情况下，排第一的也是这一项。
flow-other-lever = 最好情况下，排第一的则是：
flow-lever-one-inner-loop-fewer = “{ $name }”到“{ $last }”少跑一轮
flow-lever-one-run-fewer = “{ $name }”少做一次
flow-lesson-next = 接着改成你的：点“编辑”，或回复 `如果评审只要 5 分钟`。详见 `/help flow`。
flow-shape-coding = **用智能体写代码**
flow-shape-coding-button = 写代码
flow-shape-coding-line = 3x (模型 4分钟，测试 2分钟)，CI 8分钟，同时评审 20分钟
flow-shape-writing = **写稿与编辑**
flow-shape-writing-button = 写稿
flow-shape-writing-line = 列大纲 20分钟，AI 起草 2分钟，改稿 90分钟，校对 20分钟
flow-shape-lab = **实验室**
flow-shape-lab-button = 实验室
flow-shape-lab-line = AI 提方案 10分钟，筛选 2小时，实验 2天，分析 3小时
flow-own = { $count ->
    [0] 你还没有保存过。算完一个流程后，用 `/flow save mine` 保存。
   *[other] 你保存的（用 `/example` 打开）：
}
button-edit = 编辑
button-instant = 瞬间写完
flow-tie = 同时进行的 { $name } 也一样久，两边都缩短才有用。
chart-illustration = 示意用的虚构数字
chart-your-figures = 按你的数字计算
