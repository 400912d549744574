flow-heading = { $case ->
   *[only] 你的流程從 { $before }變成 { $after }，{ $change }
    [best] 最好的情況：{ $before }變成 { $after }，{ $change }
    [worst] 最壞的情況：{ $before }變成 { $after }，{ $change }
}
flow-what-if = { $kind ->
   *[speed] 前提是寫作速度變成{ $speed }。
    [instant] 前提是寫作完全不花時間，這是加速的極限。
}
flow-times-speed = 現在的 { $times }
flow-bottleneck = { $case ->
   *[only] 屆時
    [worst] 最壞的情況下，
}瓶頸在 { $name }，占總時間的 **{ $share }**。
flow-ceiling = { $kind ->
   *[some] 就算寫作不花時間，整體速度最多也只有原本的 **{ $ceiling }**。
    [changed] 如果寫作也不花時間，還需要 **{ $total }**。
    [flat] 旁邊有更久的步驟同時進行，寫得再快也省不到時間。
    [none] 沒有固定耗時的步驟，所以加速沒有上限。
}

flow-read = **我的解讀**{ $repeats ->
   *[no] {""}
    [yes] （共 { $loops } 輪，以下是單輪時間）
}

flow-levers = **各項調整能省多少時間**（{ $case ->
   *[only] {""}
    [worst] 最壞的情況，
}不計品質）
flow-lever-effect = ：{ $effect ->
   *[saves] **{ $time }**
    [adds] 多花 { $time }
    [none] 省不到時間
}
flow-lever-what-if = 你假設的情況
flow-lever-infinite-speed = 寫作不花時間
flow-lever-halve = 「{ $name }」時間減半
flow-lever-one-loop-fewer = 少跑一輪

flow-scarce = 判斷力，看出哪些檢查值得花時間

flow-lesson-heading = 寫得更快，對你自己的工作有多少幫助？
flow-lesson-intro = 列出步驟，或用一句話描述。還沒有數字？可以從下面挑一個。這些只是示意，數字都是虛構的。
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
chart-flow-imagined = { $kind ->
   *[speed] 速度變成{ $speed }
    [instant] 寫作不花時間
    [changed] 調整之後
}
chart-flow-subject = { $kind ->
   *[plain] 你的步驟，同一比例
    [summed] 各步驟的多輪時間已加總
    [worst] 最壞的情況
}
chart-flow-step = 第 { $number } 步
flow-what-if-step = 前提是 { $name } 從 { $old }變成 { $new }。
flow-what-if-loops = 前提是改跑 { $count } 輪。
flow-what-if-overlap = 前提是{ $count ->
    [2] {" "}{ $first } 和 { $last }
   *[other] 從 { $first } 到 { $last }
} 同時進行。
flow-usual-speed = 現在的速度以{ $speed } 估算。
flow-illustration = 這是示意，數字都是虛構的。請改成你自己的。
flow-deadline = { $case ->
   *[only] {""}
    [best] 最好的情況：
    [worst] 最壞的情況：
}{ $outcome ->
   *[possible] 要在 { $deadline }內完成，寫作速度需要{ $speed }
    [impossible] 寫得再快也無法在 { $deadline }內完成，其他步驟就要 { $floor }
}{ $changed ->
   *[no] {""}
    [yes] （已含你的調整）
}
flow-today = { $changed ->
   *[no] 現在要花
    [yes] 照你的調整，以現在的速度要花
} { $total }{ $fits ->
    [yes] ，已經來得及。
   *[no] 。
}
flow-writing-alone = 就算其他步驟都不花時間，寫作也需要{ $speed }。
flow-set-ups = 改用第二個方案，每跑一次{ $time_way ->
   *[less] 少花 { $time }
    [more] 多花 { $time }
    [same] 時間不變
}，{ $money_way ->
   *[less] 少付 { $money }
    [more] 多付 { $money }
    [same] 費用不變
}
flow-set-up = { $which ->
   *[first] 方案一
    [second] 方案二
}（{ $speed }）：**{ $time }**，**{ $cost }**
flow-cost = 照你的單價，每跑一次{ $kind ->
   *[same] 要 **{ $cost }**。
    [changed] 現在要 **{ $cost }**，調整後要 **{ $new }**。
}
flow-unnamed = { $kind ->
   *[writing] 寫作
    [reading] 讀取
    [fixed] 其餘部分
}
flow-step = { $name }：{ $kind ->
   *[fixed] { $time }
    [timed] 寫作 { $time }
    [writing] { $tokens }，{ $speed }，{ $time }
    [reading] 讀取 { $tokens }，{ $speed }，{ $time }
    [untimed] 讀取 { $tokens }，不計時間
}
flow-once = ，只做一次
flow-group = { $kind ->
   *[loops] 重複 { $count } 次
    [beside] 同時進行
    [loops-beside] 同時進行，重複 { $count } 次
    [copies] { $count } 份同時做
    [copies-beside] 同時進行，{ $count } 份同時做
}，共 { $time }
flow-no-levers = 同時進行的步驟一樣長，只調整一項省不到時間。
flow-same-lever = 最好的情況下，排第一的也是這一項。
flow-other-lever = 最好的情況下，排第一的則是：
flow-lever-one-inner-loop-fewer = 「{ $name }」到「{ $last }」少跑一輪
flow-lever-one-run-fewer = 「{ $name }」少做一次
flow-lesson-next = 接著改成你的：按「編輯」，或回覆 `如果審查只要 5 分鐘`。詳見 `/help flow`。
flow-shape-coding = **用 AI 代理寫程式**
flow-shape-coding-button = 寫程式
flow-shape-coding-line = 3x (模型 4分鐘，測試 2分鐘)，CI 8分鐘，同時審查 20分鐘
flow-shape-writing = **寫稿與編輯**
flow-shape-writing-button = 寫稿
flow-shape-writing-line = 列大綱 20分鐘，AI 起草 2分鐘，改稿 90分鐘，校對 20分鐘
flow-shape-lab = **實驗室**
flow-shape-lab-button = 實驗室
flow-shape-lab-line = AI 提方案 10分鐘，篩選 2小時，實驗 2天，分析 3小時
flow-own = { $count ->
    [0] 你還沒有存過。算完一個流程後，用 `/flow save mine` 存下來。
   *[other] 你存的（用 `/example` 打開）：
}
button-edit = 編輯
button-instant = 瞬間寫完
flow-tie = 同時進行的 { $name } 也一樣久，兩邊都縮短才有用。
chart-illustration = 示意用的虛構數字
chart-your-figures = 依你的數字計算
