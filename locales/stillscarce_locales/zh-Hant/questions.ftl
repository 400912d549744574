ask-summary = 用一般的話直接問
ask-option = 你的問題，例如：如果測試要一小時呢？
ask-usage =
    可以問寫完要多久、要多快才來得及、一段時間能寫多少，或全部檢查完要多久。私訊時不必加指令。
    想改條件，回覆那則答案就好：`那每秒五千呢？`、`快一倍`、`每份都檢查呢？`
greeting = 你好！問問我：寫得更快，會改變什麼？
greeting-footer = 指令列表請看
thanks = 不客氣，隨時再來問。
try-intro = **直接問就好**，用 `/ask` 或私訊我：
try-check = 如果測試要一小時呢？
try-novel = 每秒 100 token，寫一本小說要多久？
try-judge = 一週做 10 個實驗，一萬個點子要測多久？
telegram-description =
    如果 AI 每秒能寫一百萬個 token，會改變什麼？用一般的話直接問我。
    • 如果測試要一小時呢？
    • 每秒 100 token，寫一本小說要多久？
    • 為什麼只有 132 倍？
    這是思想實驗，出自 echohive 的原文。
understood-so-far = 我看懂了 { $parts }。
list-separator = 、
drafts-name = 草稿

judging-heading = 寫完只要 { $writing }，檢查要 { $checking }
job-at = 以{ $speed } 的速度，寫作要 **{ $writing }**；{ $checks }，整件事要 { $total }。
deadline-heading = { $outcome ->
   *[possible] 要在 { $within }內完成，需要{ $speed }
    [overrun] 再快也無法在 { $within }內完成
}
deadline-detail = { $outcome ->
   *[possible] 內容是 { $what }，檢查共 { $checking }。
    [overrun] 光是檢查就要 { $checking }。若只算寫作，{ $within }內寫完 { $what }需要**{ $speed }**。
}
deadline-verdict = 以{ $speed } 的速度，整件事要 { $total }，{ $fits ->
   *[yes] 來得及
    [no] 來不及
}。
written-heading = 以{ $speed } 的速度，{ $time }能寫 { $tokens }
written-roughly = 大約是 { $hanzi }、{ $word }，或 { $page }。
written-drafts = 完整的{ $what }（每份 { $size }）可以寫 **{ $count }** 份。
checked-heading = { $time }可以檢查 { $count } 份
checked-nonstop = 這是以日夜不停、中間不休息來算。
checked-detail = { $enough ->
   *[no] 只占 { $what }的 { $share }。
    [yes] { $what }全部都檢查得完。
}
range-heading = 整件事要 { $low }到 { $high }
range-end = **{ $end }**
range-gain = 原本{ $baseline } 要 { $before }；{ $change }。
working-needed = 需要的速度：{ $sum }
working-written = 寫出的 token：{ $sum }
working-checked = 檢查得完的份數：{ $sum }
working-rounds = 檢查的輪數：{ $sum }
chart-deadline = { $outcome ->
   *[possible] { $within }內完成，需每秒 { $speed } token
    [overrun] 光是檢查就用完 { $within }
}
chart-deadline-bar = 期限
chart-written = { $time }能寫 { $tokens } token
chart-checked = { $time }可以檢查 { $count } 份
chart-your-time = 你的時間

conversion-heading = { $what }，大約是 { $amount }
conversion-ratio = { $one }以 { $tokens } 計。
conversion-others = 換成其他單位：{ $amounts }。
conversion-footer = 僅為粗估，各家分詞方式不同
button-time-to-write = 寫完要多久？
