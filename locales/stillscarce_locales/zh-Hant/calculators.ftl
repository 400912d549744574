## Phrases

checks = { $kind ->
   *[single] 整批檢查一次，花 { $time }
    [each] { $count } 份逐一檢查，每份花 { $time }
    [shared] { $count } 份由 { $reviewers } 人分工檢查，每份花 { $time }
    [none] 不做檢查
}
checks-brief = { $kind ->
   *[single] 檢查 { $time }
    [each] 每份檢查 { $time }
    [shared] 分工檢查，每份 { $time }
    [none] 不檢查
}
bottleneck = { $part ->
   *[checking] 瓶頸在檢查，占總時間的 **{ $share }**。
    [writing] 瓶頸在寫作，占總時間的 **{ $share }**，檢查占 { $rest }。
    [even] 寫作和檢查各占 **{ $share }**，沒有哪一邊是瓶頸。
    [only-writing] 時間全花在寫作上。
}
each-is-extension = 原文是整批只檢查一次，沒有逐份檢查。
cost-of-rows = 費用假設你給的單價不隨速度改變。輸入未計入，原文也沒有算費用。

## /speed

speed-heading = { $count ->
   *[other] 以{ $speed } 的速度，寫完 { $what }要 { $time }
}
speed-budget = { $sum }。
speed-job = { $assumed ->
    [yes] 假設
   *[no] 如果
}{ $checks }，總共要 **{ $total }**{ $direction ->
   *[faster] ，速度是原本的 { $times }。
    [slower] ，耗時是原本的 { $times }。
    [barely] 。
    [same] 。
}

## /check

check-heading = 總時間從 { $before }變成 { $after }，{ $change }
check-setting = 寫 { $what }，{ $checks }{ $compared ->
   *[yes] ；每秒 { $baseline } → { $speed } token。
    [no] 。
}
check-limits = 超過{ $crossover }，檢查就比寫作久。就算寫作不花時間，{ $direction ->
   *[faster] 整體速度最多也只有原本的 **{ $ceiling }**。
    [barely] 整體也幾乎沒有差別。
}
check-no-limits = 如果完全不檢查，加速沒有上限，但也沒人知道寫得對不對。

## The tables

workloads-heading = 寫作時間：每秒 { $baseline } → { $speed } token
workloads-row = { $what }：{ $before } → **{ $after }**
workloads-row-cost = ，費用 { $cost }
checks-heading = 檢查越久，速度越幫不上忙
checks-setting = 寫 { $what }，每秒 { $baseline } → { $speed } token：{ $before } → { $after }。
checks-row = { $kind ->
    [none] 不檢查：**{ $change }**
    [each] 每份 { $time }：**{ $change }**，檢查占 { $share }
   *[single] { $time }：**{ $change }**，檢查占 { $share }
}

## Show working

working-budget = 寫作量：{ $sum }
working-writing = { $speed } 的寫作時間：{ $sum }
working-checks = 全部的檢查：{ $sum }
working-total = 加上檢查：{ $sum }
working-totals = 加上檢查：{ $before }；{ $after }
working-share = 檢查占比：{ $sum }
working-speedup = 加速倍數：{ $sum }
working-ceiling = 上限（寫作完全不花時間）：{ $sum }
working-crossover = 寫作與檢查一樣久的速度：{ $sum }
working-workload-row = { $budget }；{ $before }；{ $after }
working-check-row = 加速倍數（{ $checks }）：{ $sum }

## Buttons

button-slower = « 調慢
button-faster = 調快 »
button-show-working = 看算式
button-hide-working = 收起算式
button-no-check = 不檢查

## Previews

preview-speed = { $speed } · { $what } → { $time }
preview-check = { $checks } · { $what } → { $total } · { $change }
preview-workload-table = 四種情境一覽 · { $speed }
preview-check-table = 四種檢查時間 · { $what } · { $speed }

## Charts

chart-speed-time = { $time }寫完，
chart-subject = { $what }，{ $checks }
chart-speeds = 每秒 { $baseline } → { $speed } token
chart-writing-times = 寫作時間：{ $speeds }
chart-speed-axis = token／秒
chart-whole-job = 整件工作
chart-part = { $part ->
   *[checking] 檢查
    [writing] 寫作
} { $time }
chart-judgment = 判斷力仍然稀缺
chart-check-decides = { $effect ->
   *[eats] 但檢查越久，效果越小
    [other] 檢查越久越看不出來
}
chart-speed-share = { $part ->
   *[checking] 檢查占了 { $share }
    [writing] 占全程的 { $share }
    [even] 和檢查一樣久
}
chart-tokens = { $n } { $count ->
   *[other] token
}
chart-check-axis = { $each ->
   *[no] 檢查一次
    [yes] 每份檢查
}
chart-longer = { $part ->
   *[checking] 檢查比較久
    [writing] 寫作比較久
}
chart-both-ends = 範圍的兩端
chart-check-share = { $same ->
   *[no] 檢查 { $time }，占 { $share }
    [yes] 同樣檢查 { $time }，現在占 { $share }
}
chart-same-scale = 同一比例
chart-magnified = 放大到 { $n } 倍
chart-flow-totals = { $before }變成 { $after }，
chart-streams-lanes = { $busy } 條在寫，{ $idle } 條閒置{ $drawn ->
   *[all] {""}
    [some] （列數未按比例）
}
beyond-the-note = 原文最多只談到每秒 100萬 token，這個速度已經超出了。
speed-baseline = { $whose ->
   *[note] 換成
    [own] 以你的
}{ $baseline }，要 { $time }。
check-same-speed = 前後都是{ $speed }，總時間還是 { $total }
check-split = 寫作要 { $time }{ $part ->
   *[checking] 。瓶頸在檢查，占總時間的 **{ $share }**。
    [writing] ，是瓶頸所在，占總時間的 **{ $share }**。
    [even] ，和檢查一樣久，各占 **{ $share }**。
    [only-writing] 。不做檢查，這就是全部的時間。
}
workloads-shares = 若{ $checks }，檢查依序占總時間的 { $shares }。
clause-separator = ；
checks-limits = 檢查 { $time }時，超過{ $crossover }，檢查就比寫作久；整體速度最多是原本的 { $ceiling }。
