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

guess-heading = 猜猜看：整體速度會是原本的幾倍？
guess-setting = 寫 { $what }（{ $sum }），{ $checks }。寫作速度由{ $baseline } 改為{ $speed }。
guess-count = 目前有 **{ $votes }** 票。別人看不到你的選擇，揭曉前都可以改。
guess-closed = 投票結束，共 **{ $votes }** 票。
guess-counted = 收到你的票了：{ $choice }。揭曉前都可以改。
button-reveal = 揭曉

reveal-heading = 答案是 { $answer }，{ $votes ->
    [0] 沒有人投票
   *[other] { $votes } 人中有 { $right } 人猜對
}
reveal-row = { $right ->
    [yes] **{ $letter } · { $choice }：{ $votes } 票（{ $share }）✓**
   *[no] { $letter } · { $choice }：{ $votes } 票（{ $share }）
}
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
live-interrupted = 先前發布卡片時我被中斷了。如果大家沒收到，請按「上一張」回去再發布一次。
live-nothing-to-reveal = 目前沒有進行中的投票，所以略過了揭曉。
live-next = **下一張：第 { $number } 張，共 { $count } 張**
live-finished = **{ $count } 張都跑完了。**結束活動就能拿到回顧。
live-preview-reveal = 結束最近一次投票，並發布票數、圖表和完整算式。
live-sent-by-dm = 已經私訊給你了。
live-open-dm = 這個內容只給管理員看，請到私訊裡開啟。
button-open-dm = 到私訊開啟
button-live-next = 發布
button-live-skip = 略過
button-live-back = 上一張
button-live-end = 結束並取得回顧
button-live-start = 使用內建流程表
button-live-form = 貼上流程表
live-form-title = 你的流程表
live-form-label = 一行一個指令，或用 # 開頭寫講稿
live-form-placeholder =
    # 歡迎大家
    /speed 100萬 故事
    /guess /check 60
    /reveal

sheet-errors = 這份流程表還不能用，有 { $count } 行需要修正。
sheet-line = **第 { $number } 行：**
sheet-more-errors = 另外也請檢查第 { $lines } 行。

recap-title = { $date } 活動回顧
recap-summary = 發布了 { $posts } 張卡片，進行 { $polls } 次投票，共 { $votes } 票。
recap-files = 如果沒看到兩個附檔，輸入 `/live recap` 可以重傳。
recap-column-number = 順序
recap-column-time = 時間（UTC）
recap-column-line = 內容
recap-column-result = 結果
recap-column-choice = 選項（倍數）
recap-column-votes = 票數
recap-column-right = 正解

## The built-in sheet

sheet-welcome =
    {""}**開場**（第 0–8 分鐘）
    今天來做個思想實驗：假設有個能幹的 AI，每秒能寫一百萬個 token。這不是說哪個模型辦得到，也不是預測。我們只想問：什麼會改變，什麼不會？
sheet-taste =
    {""}**換你說說看**（第 8–12 分鐘）
    現在你手上有一千個結局。不全部讀完的話，你會怎麼挑？請用一句話回答。
sheet-first-vote =
    {""}**先猜再說**（第 12–23 分鐘）
    草稿總得檢查過才敢用。接下來有兩次投票，別按計算機，憑直覺就好。
sheet-world =
    {""}**世界有自己的步調**（第 23–30 分鐘）
    有些檢查得進實驗室，有些得和真人面對面。看接下來兩個例子時想一想：哪些事寫再多也不會知道？
sheet-streams =
    {""}**多開幾個不就好了？**（第 30–34 分鐘）
    一萬條普通的串流加起來，也是每秒一百萬個 token。它們能一樣快完工嗎？
sheet-your-turn =
    {""}**算算你自己的工作**（第 34–41 分鐘）
    下面是一個流程範例。用 `/flow` 把你的傳給我，再跟大家分享哪一項最省時間。
sheet-closing =
    {""}**帶一個問題回家**（第 41–45 分鐘）
    如果明天起寫東西完全不花時間，你的工作還會卡在哪裡？挑一個想做得更好的決定或檢查，說給大家聽。謝謝各位參加。
example-name-check = 檢查 60 秒
example-name-day = 檢查一天
