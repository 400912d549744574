speed-summary = 假想一個速度，算算寫完要多久
speed-option = 速度，再加上情境或寫作量：10萬 程式、5000 40x2萬，或「全部」
speed-usage =
    先給每秒的 token 數，例如 `10萬`、`100k` 或 `每秒兩千五`。其餘項目順序不拘：
    • 情境（`故事`、`程式`、`催化劑`、`演練`）、寫作量（`80萬`、`40x2萬`）或 `全部`
    • `檢查 5分鐘`：檢查時間，預設 60 秒
    • `基準 80`：用來比較的速度，預設 100
    • `每份`：逐份檢查；`價格 $20`：你的每百萬 token 價格

check-summary = 加上固定的檢查時間，加速還剩多少
check-option = 檢查時間，再加上其他條件：60、一個半小時 催化劑，或「全部」
check-usage =
    先給檢查時間，例如 `60`、`5分鐘` 或 `一個半小時`；輸入 `全部` 會列成一張表。其餘項目順序不拘：
    • 情境（`故事`、`程式`、`催化劑`、`演練`）或寫作量（`80萬 token`、`40x2萬`）
    • `每秒1萬`：寫作速度，預設 1,000,000
    • `基準 80`：用來比較的速度，預設 100
    • `每份`：逐份檢查；`價格 $20`：你的每百萬 token 價格

flow-summary = 寫得更快，對你自己的流程有多少幫助
flow-option = 你的步驟：3萬 token 每秒 80，CI 6分鐘，審查 20分鐘，重複 3 次，快 10 倍
flow-usage =
    • 寫作步驟：`3萬 token 每秒 80`，速度會沿用到後面的步驟。
    • 固定步驟：名稱加上時間，例如 `審查 20分鐘`。
    • `重複 3 次`：所有步驟都會重複，結尾加上 `只做一次` 的除外。
    • 加速假設：`快 10 倍` 或 `提升到每秒 5000`。
    • `價格 $20`：用你的每百萬 token 價格算出費用。

streams-summary = 許多條慢串流，比得上一個高速的 AI 代理嗎
streams-option = 串流數，再加上情境：10000，或 16 程式 每秒200
streams-usage = 先給串流數，再給情境或「份數 × token 數」（`40x2萬`）。加上 `每秒200` 可以指定每條串流的速度，預設 100。

explain-summary = 用幾句話說明原文的觀念
explain-option = 主題或簡短的問題：Amdahl、成本、上下文……
explain-usage = 輸入主題或簡短的問題。只輸入 `/explain` 會列出所有主題。

help-summary = 功能介紹與範例
help-option = 想進一步了解的指令
help-usage = `/help` 會列出所有指令，後面加上指令名稱可以看詳細說明。

help-heading = 如果 AI 每秒能寫一百萬個 token 呢？
help-intro = 寫作會縮短成幾秒，檢查卻不會，判斷力仍然稀缺。這個思想實驗出自 { $link }，我負責幫你算。
help-entry = **/{ $name }** · { $summary }
help-examples = 範例：
help-footer = 任何一行都可以加上 `lang:en` 或 `lang:both`；`/help speed` 有詳細說明

## Discord's other options

option-workload = 原文的四種情境之一
option-language = 這則回覆使用的語言
option-private = 只有我看得到回覆
language-name = 繁體中文
language-both = 中英對照

## The terminal

terminal-welcome = 請輸入指令或選項編號。按 Tab 自動完成，輸入 `/quit` 或按 Ctrl-D 離開。
terminal-no-choice = 上一則回覆沒有第 { $number } 個選項。
terminal-saved = 已儲存 { $path }

## Live events and settings

help-events = **直播活動與設定**
option-sheet = 流程表文字檔

example-summary = 發布附完整算式的範例
example-show-summary = 發布一個計算範例
example-show-option = 範例的名稱
example-list-summary = 列出所有範例
example-save-summary = 為這個聊天室儲存範例（管理員）
example-save-option = 先寫名稱，再寫指令：ours /check 5m at 2000
example-delete-summary = 刪除這個聊天室的範例（管理員）
example-delete-option = 範例的名稱
example-usage = 發布一則附逐步算式的計算。`list` 會列出原文和這個聊天室的範例；管理員可以用 `save` 加上名稱和指令來儲存，或用 `delete` 刪除。

guess-summary = 請大家猜猜能快幾倍
guess-option = 一行 /check 的內容：60，或 1小時 催化劑
guess-usage = 管理員用一行 `/check` 發起投票。每人一票、不公開，`/reveal` 之前都可以改。

reveal-summary = 結束投票並揭曉答案
reveal-usage = 管理員結束這裡最近一次的投票，我會發布票數和完整算式。

live-summary = 照流程表進行活動
live-status-summary = 預覽下一張卡片，或挑一份流程表開始
live-start-summary = 開始內建流程表，或你附上、指定的那一份
live-start-option = 已存流程表的名稱，或直接貼上流程表；都不用就選第一項
live-next-summary = 發布下一張卡片
live-skip-summary = 略過下一張卡片
live-back-summary = 回到上一張卡片
live-end-summary = 結束活動並取得回顧
live-recap-summary = 再取得一次上一場的回顧
live-save-summary = 儲存流程表，或上一場用的那一份
live-save-option = 先寫名稱；沒有附檔的話，接著貼上流程表
live-list-summary = 列出已儲存的流程表
live-delete-summary = 刪除已儲存的流程表
live-delete-option = 流程表的名稱
live-usage =
    管理員專用。`start` 可以用內建的 45 分鐘流程表、已儲存的，或你貼上、附上的流程表，一行一個指令或 `# 講稿`。
    每張卡片你都會先私下看到。`next` 發布，`skip` 略過，`back` 回上一張，`end` 結束並取得回顧。

lang-summary = 設定你或聊天室的語言
lang-me-summary = 查看或選擇你自己的語言
lang-me-option = en、zh-Hant、zh-Hans、both 或 auto
lang-chat-summary = 查看聊天室的語言；管理員可以更改
lang-chat-option = en、zh-Hant、zh-Hans、both 或 auto
lang-usage = 記住你的語言。`auto` 會先看聊天室的設定，再看你的 App。管理員可以用 `/lang chat` 設定聊天室的語言。

forget-summary = 刪除與你有關的資料
forget-usage = 刪除你的語言設定、投票紀錄，以及在私訊裡儲存的內容。
