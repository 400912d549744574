## /lang and /forget

language-automatic = 自動
lang-settings =
    你的語言：**{ $person }**
    這個聊天室的語言：**{ $chat }**
forget-done = 好了，你的語言設定、投票紀錄，以及在私訊裡儲存的內容都已刪除。
forget-sure = 這會清除你的語言設定、你的投票，以及你在私訊裡留下的 { $count } 項範例、流程表和活動，而且無法復原。確定的話，請按「清除」或傳送 `/forget confirm`。
forget-cancelled = 沒有清除任何東西。
button-erase = 清除
button-keep-all = 全部保留

## Saved examples and sheets

shelf-saved = 已儲存 { $name }，之後輸入 { $line } 就能使用。
shelf-exists = 已經有 { $name } 了，目前還沒有更動。確定要覆蓋，請按「覆蓋」或輸入 { $line }
shelf-kept = { $name } 維持原樣。
shelf-deleted = 已刪除 { $name }。
button-replace = 覆蓋
button-keep = 保留原本的

example-title = 計算範例：{ $name }
example-built-in = 原文裡的範例
example-own = **這個聊天室的範例**
example-none-saved = 目前還沒有。管理員可以用 `/example save 名稱 /check 5m` 新增。

## Votes

guess-heading = 猜猜看：{ $measure ->
   *[speedup] 整體速度會是原本的幾倍？
    [total] 整件工作要多久？
    [time] 寫完要多久？
    [streams] 全部草稿寫完要多久？
    [speed] AI 要寫多快才來得及？
    [tokens] 能寫多少？
    [drafts] 能檢查幾份草稿？
}
guess-setting = { $measure ->
   *[speedup] 寫 { $what }，{ $checks }。寫作速度由{ $baseline } 改為{ $speed }。
    [total] 以{ $speed } 的速度，寫 { $what }，{ $checks }。
    [time] 以{ $speed } 的速度，寫 { $what }。
    [speed] 寫 { $what }，{ $checks }，全部要在 { $time }內完成。
    [tokens] AI 以{ $speed } 的速度寫 { $time }。
    [drafts] 有 { $what }，{ $checks }，而你有 { $time }。
}
guess-count = 目前有 **{ $votes }** 票。別人看不到你的選擇，揭曉前都可以改。
guess-closed = 投票結束，共 **{ $votes }** 票。
guess-counted = 收到你的票了：{ $choice }。揭曉前都可以改。
button-reveal = 揭曉

reveal-heading = 答案是 { $answer }，{ $votes ->
    [0] 沒有人投票
   *[other] { $votes } 人中有 { $right } 人猜對
}
reveal-row = { $letter } · { $choice }：{ $votes } 票（{ $share }）
chart-reveal-answer = 答案是 { $answer }，
chart-reveal-right = { $votes ->
    [0] 沒有人投票
   *[other] { $votes } 人中 { $right } 人猜對
}
chart-votes = { $votes } 票

## Run sheets

live-menu = 可以直接用內建的 45 分鐘流程表，或在 `/live start` 後面貼上、附上自己的。{ $count ->
    [0] {""}
   *[other] 這裡已儲存：
}
live-started = 活動開始了，預覽只有你看得到。
live-started-titled = { $title } 開始了，預覽只有你看得到。
live-already-running = 這裡已經有活動在進行，所以沒有開新的。輸入 `/live end` 可以結束它。
live-already-moved = 進度剛剛已經變動過，所以沒有重複發布。
live-nothing-to-reveal = 對應的投票不在進行中，所以略過了揭曉。
live-next = **下一張：第 { $number } 張，共 { $count } 張** · 已進行 { $elapsed }
live-finished = **{ $count } 張都跑完了。**已進行 { $elapsed }，結束活動就能拿到回顧。
live-preview-reveal = 結束第 { $number } 張的投票，並發布票數、圖表和答案。
live-sent-by-dm = 已經私訊給你了。
live-open-dm = 這個內容不公開，請私下開啟。
button-open-dm = 到私訊開啟
button-live-next = 發布
button-live-skip = 略過
button-live-back = 上一張
button-live-end = 結束並取得回顧
button-live-start = 使用內建流程表
button-live-form = 貼上流程表
live-form-title = 你的流程表
live-form-label = 你的議程（Markdown）
live-form-placeholder =
    # 歡迎大家
    /speed 100萬 故事
    /guess /check 60
    /reveal

sheet-errors = 這份流程表還不能用，有 { $count } 行需要修正。
sheet-line = **第 { $number } 行：**
sheet-unrun = 有 { $count } 行（第 { $lines } 行）的文字中夾著指令，會當成文字顯示。如果要執行，請讓指令獨立一行。
sheet-more-errors = 另外也請檢查第 { $lines } 行。

recap-title = { $titled ->
    [yes] { $title } 活動回顧（{ $date }）
   *[no] { $date } 活動回顧
}
recap-summary = 發布了 { $posts } 張卡片，進行 { $polls } 次投票，共 { $votes } 票。
recap-files = 如果沒看到三個附檔，輸入 `/live recap` 可以重傳。
recap-column-number = 順序
recap-column-time = 時間（UTC）
recap-column-line = 內容
recap-column-result = 結果
recap-column-choice = 選項
recap-column-votes = 票數
recap-column-right = 正解

## The built-in sheet

sheet-welcome-title = 開場
sheet-welcome = 今天來做個思想實驗：假設有個能幹的 AI，每秒能寫一百萬個 token。這不是說哪個模型辦得到，也不是預測。我們只想問：什麼會改變，什麼不會？
sheet-welcome-note = 第 0–6 分鐘。先自我介紹，並說明投票在揭曉前都不公開。
sheet-taste-title = 換你說說看
sheet-taste = 現在你手上有一千個結局。不全部讀完的話，你會怎麼挑？請用一句話回答。
sheet-taste-note = 第 6–11 分鐘。挑兩三個回答唸出來。
sheet-first-vote-title = 先猜再說
sheet-first-vote = 那四十份草稿，總得檢查過才敢用。接下來有兩次投票，別按計算機，憑直覺就好。
sheet-first-vote-note = 第 12–23 分鐘。每次投票留一分鐘，揭曉前請一位說說理由。
sheet-world-title = 世界有自己的步調
sheet-world = 有些檢查得進實驗室，有些得和真人面對面。看接下來兩個故事時想一想：哪些事寫再多也不會知道？
sheet-world-note = 第 25–32 分鐘。計算假設只有一間實驗室，每個點子測一天；這是我們設的數字，不是原文的。
sheet-streams-title = 多開幾個不就好了？
sheet-streams = 一萬條普通的串流加起來，也是每秒一百萬個 token。它們能一樣快完工嗎？
sheet-streams-note = 第 32–36 分鐘。問問看誰會同時開好幾個 AI。
sheet-your-turn-title = 算算你自己的工作
sheet-your-turn = 下面是一個流程範例。用 `/flow` 把你的傳給我，再跟大家分享哪一項最省時間。
sheet-your-turn-note = 請兩位唸出自己的結果。
sheet-closing-title = 帶一個問題回家
sheet-closing = 如果明天起寫東西完全不花時間，你的工作還會卡在哪裡？挑一個想做得更好的決定或檢查，說給大家聽。謝謝各位參加。
sheet-closing-note = 第 42–45 分鐘。之後結束活動，並為沒到場的人發布摘要。
example-name-check = 檢查 60 秒
example-name-day = 檢查一天
guess-streams = { $what }，分給 { $count } 個 AI 同時寫，每個都是{ $speed }。
guess-about-flow = { $steps } 個步驟的流程
guess-count-of = { $measure ->
   *[tokens] { $n } token
    [drafts] { $n } 份
}
chart-share = { $votes } 票（{ $share }）
chart-poll = 現場投票
waiting-heading = 你的工作時間，有多少花在等 AI 寫完？
waiting-choice = 約 { $share }
waiting-ceiling = { $share } → 最多 { $ceiling }
waiting-verdict = { $votes ->
    [0] 沒有人投票，以下是每個答案的上限
   *[other] 大家的中位數是 { $share }：就算寫作不花時間，整體速度最多也只有原本的 { $ceiling }
}
waiting-point = 能省下的只有等待，其餘的工作時間決定了上限：1 ÷（1 − 等待所占的比例）。
chart-waiting = { $votes ->
    [0] 沒有人投票
   *[other] 中位數 { $share }：速度最多是 { $ceiling }
}
chart-waiting-subject = 等待的比例與速度上限
live-notes = **講者備註**
live-only-for = 只發到 { $language } 的聊天室：
live-rooms = 聊天室：
live-platform = { $platform ->
    [Terminal] 終端機
   *[other] { $platform }
}
live-open-vote = 投票進行中，目前 **{ $votes }** 票。{ $kind ->
   *[guess] 答案是 { $about }。
    [poll] 題目：{ $about }
}
live-trouble = ⚠ { $room }：{ $state ->
   *[failed] 有 { $count } 張卡片發不出去。請確認我還在裡面、也有發言權限，再按「重新傳送」。
    [unsure] 有 { $count } 張卡片無法確定是否送達。如果沒看到，請按「重新傳送」。
    [due] 傳送比較慢，還有 { $count } 張卡片在排隊。
    [stuck] 有 { $count } 張已收回的卡片刪不掉，請手動刪除。
}
live-sending-again = 正在重新傳送缺少的卡片。
live-undone = 已從所有聊天室收回上一張卡片。
live-reopened = 已從所有聊天室收回揭曉。投票重新開放，原有的票都還在。
live-not-undone = 上一張卡片剛剛變了，所以沒有收回任何東西。
live-nothing-to-undo = 還沒有發布過卡片。
live-outline = 大綱
live-outline-hint = ✓ 是已發布，▶ 是下一張。輸入 `/live goto 3` 可以跳到第 3 張。
live-exported = 這是本場活動的流程表，含講者備註。修改後附在 `/live start` 就能使用。
live-link = 請另一個聊天室的管理員在那裡貼上這一行：
    { $line }
    只能用一次，{ $minutes } 分鐘內有效。加入後，那邊的管理員也能操作活動、看到講者備註。
live-joined = 這個聊天室已加入，各聊天室的管理員都能發布下一張。
live-welcome = { $titled ->
    [yes] 這個聊天室已加入「{ $title }」。
   *[no] 這個聊天室已加入一場活動。
}卡片和投票都會出現在這裡，輸入 `/live` 可以看錯過的內容。
live-left = 這個聊天室已離開活動，不會再收到任何內容。
live-untitled = 每秒一百萬個 token
live-so-far = { $state ->
   *[going] 已進行 { $elapsed }，{ $count } 張卡片走完了 { $number } 張。
    [ended] 活動已經結束。
}
live-none-going = 這裡目前沒有活動。
live-stage = 請在共享畫面上開啟：
    { $link }
    拿到連結的人都能看。輸入 `/live stage new` 可以換新的連結。
card-waiting = 這張卡片暫時發不出去，之後會自動補發。
button-live-undo = 收回
button-live-outline = 大綱
button-live-resend = 重新傳送
button-recap-post = 發布摘要
recap-offsets = 時間從活動開始算起，方便對照錄影。
recap-open = 還在投票，目前 { $votes } 票。
recap-posted = 摘要正在發布到所有聊天室。
sheet-own-work-title = 想想你自己的工作
sheet-own-work = 回想平常的一個工作天：多少時間花在閱讀、決定、測試和討論，又有多少時間是在看 AI 寫？
sheet-own-work-note = 第 36–41 分鐘。這題沒有標準答案。會後大家可以用 /flow 算自己的步驟。
live-goto-summary = 跳到任何一張卡片
live-goto-option = 卡片在大綱裡的編號
live-undo-summary = 從所有聊天室收回上一張卡片
live-outline-summary = 列出活動的所有卡片
live-link-summary = 取得代碼，讓另一個聊天室加入
live-join-summary = 加入另一個聊天室的活動
live-join-option = /live link 給的代碼
live-leave-summary = 讓這個聊天室離開共同的活動
live-stage-summary = 取得共享畫面用的網頁連結
live-stage-option = 輸入 new 會換新連結；要沿用請選第一項
live-recap-option = 輸入 post 會發布摘要；只要檔案請選第一項
live-export-summary = 把流程表匯出成檔案
poll-summary = 用自訂的選項問大家
poll-option = 問題和選項，中間用 | 隔開
poll-usage = 管理員提出問題和二到十個選項，票數在 `/reveal` 之前都不公開。`/poll waiting` 會問大家花多少時間等 AI，再算出速度最多能幫上多少。
poll-examples =
    /poll 你都在等什麼？ | 規格 | 測試 | 審查
    /poll waiting
refusal-bad-code = { $detail ->
   *[other] 這個代碼不對、已經用過，或超過 { $most } 分鐘了。請在活動所在的聊天室用 `/live link` 取得新的。
    [throttled] 代碼錯太多次了，請 { $most } 分鐘後再試。
}
refusal-bad-poll = { $detail ->
   *[count] 投票需要一個問題和 2 到 { $most } 個選項，中間用 `|` 隔開。
    [long] { $part } 太長了，最多 { $most } 個字元。
    [twice] { $part } 重複了。
}
refusal-not-linked = { $detail ->
   *[busy] 這個聊天室已經有活動在進行。請先輸入 `/live end` 或 `/live leave`，代碼仍然有效。
    [full] 一場活動最多 { $most } 個聊天室。
    [ended] 那場活動已經結束了。
    [alone] 這是活動唯一的聊天室。要結束請輸入 `/live end`。
    [cannot-post] 我沒辦法在這裡主動發言，所以還沒有加入。請把我加進來並允許傳送訊息，再貼一次同一行。
}
refusal-no-stage = { $detail ->
   *[other] 舞台網頁目前沒有開啟。維運的人可以用 `STILLSCARCE_STAGE_ADDRESS` 開啟。
    [over] 那場活動已結束超過一天，舞台網頁也跟著關閉了。
}
