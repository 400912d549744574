flow-heading = 你的流程從 { $before }變成 { $after }，{ $change }
flow-what-if = 前提是寫作速度變成{ $speed }。
flow-times-speed = 現在的 { $times }
flow-bottleneck = 屆時瓶頸在第 { $number } 步（{ $name }），占總時間的 **{ $share }**。
flow-ceiling = 寫得再快，整體也不會超過 **{ $ceiling }**。
flow-no-ceiling = 沒有固定耗時的步驟，所以加速沒有上限。

flow-read = **我的解讀**{ $loops ->
    [1] {""}
   *[other] （共 { $loops } 輪，以下是單輪時間）
}
flow-writing = 寫作
flow-writing-step = { $name }：{ $tokens } 個 token，{ $speed }（{ $source ->
   *[member] 你提供的數字
    [assumed] 預設值
}），{ $time }{ $once ->
    [yes] ，只做一次
   *[no] {""}
}
flow-fixed-step = { $name }：{ $time }{ $once ->
    [yes] ，只做一次
   *[no] {""}
}

flow-levers = **從哪裡下手最省時**（各自與現況相比）
flow-lever-effect = { $effect ->
   *[saves] 省下 **{ $time }**
    [adds] 多花 **{ $time }**
    [none] 省不到時間
}
flow-lever-what-if = 速度變成{ $speed }：{ $effect }
flow-lever-infinite-speed = 寫作無限快：{ $effect }
flow-lever-halve = { $name } 時間減半：{ $effect }
flow-lever-one-loop-fewer = 少跑一輪：{ $effect }

flow-scarce = 判斷力
flow-catch = 哪些檢查值得花時間、做到什麼程度可以收手，只有你知道。
flow-footer = 我們對原文的延伸 · 加速情境純屬假想

flow-lesson-heading = 寫得更快，對你自己的工作有多少幫助？
flow-lesson-intro = 把步驟列出來，用逗號隔開：
flow-example = 3萬 token 每秒 80，CI 6分鐘，審查 20分鐘，重複 3 次，快 10 倍
button-try-example = 試算這個範例
button-flow-form = 填自己的流程
flow-form-title = 你的工作流程
flow-form-label = 一行寫一個步驟
flow-form-placeholder =
    3萬 token 每秒 80
    CI 6分鐘
    審查 20分鐘
    重複 3 次
    快 10 倍
preview-flow = { $before } → { $after } · { $change }

chart-flow-today = 現況
chart-flow-imagined = 速度變成{ $speed }
chart-flow-subject = { $loops ->
    [1] 各步驟耗時
   *[other] 各步驟耗時（{ $loops } 輪合計）
}
chart-flow-step = 第 { $number } 步
