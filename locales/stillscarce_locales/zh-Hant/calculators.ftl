## Phrases

checks = { $kind ->
   *[single] 檢查一次 { $time }
    [each] 每份各檢查 { $time }，共 { $count } 次
    [shared] 每份草稿檢查 { $time }（共 { $count } 份，{ $reviewers } 人分工）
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
    [only-writing] 瓶頸在寫作：時間全花在寫，檢查占 { $rest }。
}
beyond-slider = 這個速度超出了原文滑桿的範圍（每秒 100 到 1,000,000 token）。
each-is-extension = 逐份檢查是我們的延伸，原文是整批只檢查一次。
cost-of-rows = 費用依你給的價格計算，不隨速度改變，輸入 token 未計入。（這是我們的延伸）

## /speed

speed-heading = { $count ->
   *[other] { $speed }，寫完 { $what }，需時 { $time }
}
speed-budget = { $sum }。{ $compared ->
   *[yes] 換成{ $baseline }，需要 { $time }。
    [no] {""}
}
speed-job = { $assumed ->
    [yes] 假設
   *[no] 如果
}{ $checks }，整件事要花 **{ $total }**。
speed-gains = { $direction ->
   *[faster] 寫作速度是原本的 { $writing }，整體速度則是 **{ $overall }**。
    [slower] 變慢了：寫作耗時是原本的 { $writing }，整體耗時則是 **{ $overall }**。
}

## /check

check-heading = 總時間從 { $before }變成 { $after }，{ $change }
check-setting = 寫 { $what }，{ $checks }；速度由{ $baseline } 改為{ $speed }。
check-writing = 單看寫作，現在需要 **{ $time }**（{ $change }）。
check-limits = { $crossover } 時，寫作和檢查一樣久；寫得再快，整體也不會超過 **{ $ceiling }**。
check-no-limits = 不必檢查，加速也就沒有上限。

## The tables

workloads-heading = 寫作時間：{ $baseline } → { $speed }
workloads-setting = 占比以總時間計算（{ $checks }）。
workloads-row = { $what }：{ $before } → **{ $after }**
workloads-row-detail = { $part ->
   *[checking] 檢查
    [writing] 寫作
}占 { $share }；稀缺的是{ $scarce }。
workloads-row-cost = 費用 { $cost }。
checks-heading = 檢查越久，速度越幫不上忙
checks-setting = 寫 { $what }，{ $baseline } 要 { $before }，{ $speed } 要 { $after }。
checks-row =
    { $checks }：**{ $change }**
    { $before } → { $after }，檢查占 { $share }

## Show working

working-budget = 寫作量：{ $sum }
working-writing = { $speed } 的寫作時間：{ $sum }
working-checks = 全部的檢查：{ $sum }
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
    [some] （每一列代表多條）
}
