## Phrases

checks = { $kind ->
   *[single] 整批检查一次，用时 { $time }
    [each] { $count } 份逐一检查，每份用时 { $time }
    [shared] { $count } 份由 { $reviewers } 人分头检查，每份用时 { $time }
    [none] 不做检查
}
checks-brief = { $kind ->
   *[single] 检查 { $time }
    [each] 每份检查 { $time }
    [shared] 分头检查，每份 { $time }
    [none] 不检查
}
bottleneck = { $part ->
   *[checking] 瓶颈是检查，占总用时的 **{ $share }**。
    [writing] 瓶颈是写作，占总用时的 **{ $share }**，检查占 { $rest }。
    [even] 写作和检查各占 **{ $share }**，谈不上哪个是瓶颈。
    [only-writing] 时间全用在写作上。
}
each-is-extension = 原文是整批只检查一次，没有逐份检查。
cost-of-rows = 费用假设你给的单价不随速度变化。不含输入，原文也没有算费用。

## /speed

speed-heading = { $count ->
   *[other] 按{ $speed } 的速度，写完 { $what }要 { $time }
}
speed-budget = { $sum }。
speed-job = { $assumed ->
    [yes] 假设
   *[no] 如果
}{ $checks }，总共要 **{ $total }**{ $direction ->
   *[faster] ，速度是原来的 { $times }。
    [slower] ，用时是原来的 { $times }。
    [barely] 。
    [same] 。
}

## /check

check-heading = 总用时从 { $before }变为 { $after }，{ $change }
check-setting = 写 { $what }，{ $checks }{ $compared ->
   *[yes] ；每秒 { $baseline } → { $speed } token。
    [no] 。
}
check-limits = 超过{ $crossover }，检查就比写作久。就算写作不花时间，{ $direction ->
   *[faster] 整体速度最多也只有原来的 **{ $ceiling }**。
    [barely] 整体也几乎没有差别。
}
check-no-limits = 如果完全不检查，提速没有上限，但也没人知道写得对不对。

## The tables

workloads-heading = 写作用时：每秒 { $baseline } → { $speed } token
workloads-row = { $what }：{ $before } → **{ $after }**
workloads-row-cost = ，费用 { $cost }
checks-heading = 检查越久，提速的作用越小
checks-setting = 写 { $what }，每秒 { $baseline } → { $speed } token：{ $before } → { $after }。
checks-row = { $kind ->
    [none] 不检查：**{ $change }**
    [each] 每份 { $time }：**{ $change }**，检查占 { $share }
   *[single] { $time }：**{ $change }**，检查占 { $share }
}

## Show working

working-budget = 输出量：{ $sum }
working-writing = { $speed } 的写作用时：{ $sum }
working-checks = 全部检查：{ $sum }
working-total = 加上检查：{ $sum }
working-totals = 加上检查：{ $before }；{ $after }
working-share = 检查占比：{ $sum }
working-speedup = 加速比：{ $sum }
working-ceiling = 上限（写作不耗时）：{ $sum }
working-crossover = 写作与检查持平的速度：{ $sum }
working-workload-row = { $budget }；{ $before }；{ $after }
working-check-row = 加速比（{ $checks }）：{ $sum }

## Buttons

button-slower = « 减速
button-faster = 加速 »
button-show-working = 计算过程
button-hide-working = 收起过程
button-no-check = 不检查

## Previews

preview-speed = { $speed } · { $what } → { $time }
preview-check = { $checks } · { $what } → { $total } · { $change }
preview-workload-table = 四种场景一览 · { $speed }
preview-check-table = 四种检查时长 · { $what } · { $speed }

## Charts

chart-speed-time = { $time }写完，
chart-subject = { $what }，{ $checks }
chart-speeds = 每秒 { $baseline } → { $speed } token
chart-writing-times = 写作用时：{ $speeds }
chart-speed-axis = token／秒
chart-whole-job = 整件工作
chart-part = { $part ->
   *[checking] 检查
    [writing] 写作
} { $time }
chart-judgment = 判断力仍然稀缺
chart-check-decides = { $effect ->
   *[eats] 但检查越久，作用越小
    [other] 检查越久越看不出来
}
chart-speed-share = { $part ->
   *[checking] 检查占了 { $share }
    [writing] 占全程的 { $share }
    [even] 和检查一样久
}
chart-tokens = { $n } { $count ->
   *[other] token
}
chart-check-axis = { $each ->
   *[no] 检查一次
    [yes] 每份检查
}
chart-longer = { $part ->
   *[checking] 检查更久
    [writing] 写作更久
}
chart-both-ends = 范围的两端
chart-check-share = { $same ->
   *[no] 检查 { $time }，占 { $share }
    [yes] 同样检查 { $time }，现在占 { $share }
}
chart-same-scale = 同一比例
chart-magnified = 放大到 { $n } 倍
chart-flow-totals = { $before }变成 { $after }，
chart-streams-lanes = { $busy } 路在写，{ $idle } 路空闲{ $drawn ->
   *[all] {""}
    [some] （行数未按比例）
}
beyond-the-note = 原文最多只讲到每秒 100万 token，这个速度已经超出了。
speed-baseline = { $whose ->
   *[note] 按
    [own] 按你的
}{ $baseline } 算，要 { $time }。
check-same-speed = 前后都是{ $speed }，总用时还是 { $total }
check-split = 写作要 { $time }{ $part ->
   *[checking] 。瓶颈是检查，占总用时的 **{ $share }**。
    [writing] ，是瓶颈所在，占总用时的 **{ $share }**。
    [even] ，和检查一样久，各占 **{ $share }**。
    [only-writing] 。不做检查，这就是全部用时。
}
workloads-shares = 若{ $checks }，检查依次占总用时的 { $shares }。
clause-separator = ；
checks-limits = 检查 { $time }时，超过{ $crossover }，检查就比写作久；整体速度最多是原来的 { $ceiling }。
