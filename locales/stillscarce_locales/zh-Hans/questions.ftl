ask-summary = 用大白话直接问
ask-option = 你的问题，比如：如果测试要一小时呢？
ask-usage =
    可以问写完要多久、要多快才来得及、一段时间能写多少，或者全部检查完要多久。私聊时不用加命令。
    想改条件，回复那条答案就行：`那每秒五千呢？`、`快一倍`、`每份都检查呢？`
greeting = 你好！来问我：写得更快，能改变什么？
greeting-footer = 命令列表见
thanks = 不客气，随时再来问。
try-intro = **直接问就行**，用 `/ask` 或者私聊我：
try-check = 如果测试要一小时呢？
try-novel = 每秒 100 token，写一本小说要多久？
try-judge = 一周做 10 个实验，一万个想法要测多久？
telegram-description =
    如果 AI 每秒能写一百万个 token，会改变什么？用大白话直接问我。
    • 如果测试要一小时呢？
    • 每秒 100 token，写一本小说要多久？
    • 为什么只有 132 倍？
    这是思想实验，出自 echohive 的原文。
understood-so-far = 我看懂了 { $parts }。
list-separator = 、
drafts-name = 草稿

judging-heading = 写完只要 { $writing }，检查要 { $checking }
job-at = 按{ $speed } 的速度，写作用时 **{ $writing }**；{ $checks }，总共 { $total }。
deadline-heading = { $outcome ->
   *[possible] 要在 { $within }内完成，需要{ $speed }
    [overrun] 再快也没法在 { $within }内完成
}
deadline-detail = { $outcome ->
   *[possible] 内容是 { $what }，检查共 { $checking }。
    [overrun] 光检查就要 { $checking }。只算写作的话，{ $within }内写完 { $what }需要**{ $speed }**。
}
deadline-verdict = 按{ $speed } 的速度，总共 { $total }，{ $fits ->
   *[yes] 来得及
    [no] 来不及
}。
written-heading = 按{ $speed } 的速度，{ $time }能写 { $tokens }
written-roughly = 大约是 { $hanzi }、{ $word }，或者 { $page }。
written-drafts = 完整的{ $what }（每份 { $size }）能写 **{ $count }** 份。
checked-heading = { $time }能检查 { $count } 份
checked-nonstop = 这是按昼夜不停、中间不休息算的。
checked-detail = { $enough ->
   *[no] 只占 { $what }的 { $share }。
    [yes] { $what }都能检查完。
}
range-heading = 总共要 { $low }到 { $high }
range-end = **{ $end }**
range-gain = 原来{ $baseline } 要 { $before }；{ $change }。
working-needed = 所需速度：{ $sum }
working-written = 输出的 token：{ $sum }
working-checked = 能检查的份数：{ $sum }
working-rounds = 检查的轮数：{ $sum }
chart-deadline = { $outcome ->
   *[possible] { $within }内完成，需每秒 { $speed } token
    [overrun] 光检查就用完了 { $within }
}
chart-deadline-bar = 期限
chart-written = { $time }能写 { $tokens } token
chart-checked = { $time }能检查 { $count } 份
chart-your-time = 你的时间

conversion-heading = { $what }，大约是 { $amount }
conversion-ratio = { $one }按 { $tokens } 计。
conversion-others = 换成其他单位：{ $amounts }。
conversion-footer = 只是粗算，各家分词方式不同
button-time-to-write = 写完要多久？
