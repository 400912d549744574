speed-summary = 給一個速度，算算寫完要多久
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
    • `每秒1萬`：寫作速度，預設 100萬
    • `基準 80`：用來比較的速度，預設 100
    • `每份`：逐份檢查；`價格 $20`：你的每百萬 token 價格

flow-summary = 寫得更快，對你自己的流程有多少幫助
flow-option = 你的步驟：模型 4分鐘，測試 6分鐘，審查 20分鐘，重複 3 次
flow-usage =
    列出步驟，或用一句話描述。
    • 模型：`模型 4分鐘`、`8000 token 每秒 80`、`讀 10萬 token`
    • 其他步驟：`審查 20分鐘`、`CI 5到9分鐘`
    • 同時進行：`CI 6分鐘，同時審查 20分鐘`
    • 重複：`重複 3 次`、`（模型 4分鐘，測試 2分鐘）x3`
    • 假設：`10倍`、`提升到每秒 5000`、`如果 CI 只要 2分鐘`
    • `期限 30分鐘`，或比較兩個方案：`價格 $15，換成每秒 200、價格 $3`
    回覆就能修改。`/flow save 名稱` 可以存起來，之後用 `/example 名稱` 開啟。

streams-summary = 許多慢速 AI 同時寫，比得上一個高速 AI 嗎
streams-option = 串流數，再加上情境：10000，或 16 程式 每秒200
streams-usage = 先給串流數，再給情境或「份數 × token 數」（`40x2萬`）。加上 `每秒200` 可以指定每條串流的速度，預設 100。

explain-summary = 用幾句話說明原文的觀念
explain-option = 主題或簡短的問題：Amdahl、成本、上下文……
explain-usage = 輸入主題或簡短的問題。只輸入 `/explain` 會列出所有主題。

help-summary = 功能介紹與範例
help-option = 想進一步了解的指令
help-usage = `/help 全部` 會列出所有指令，後面加上指令名稱可以看詳細說明。

help-heading = 如果 AI 每秒能寫一百萬個 token 呢？
help-intro = 寫作會縮短成幾秒，檢查卻不會。token 是一小段文字；檢查是你相信結果之前非做不可的事，例如跑測試。
help-entry = **/{ $name }** · { $summary }
help-footer = 任何一行都可以加上 `lang:en` 或 `lang:both`；`/help speed` 有詳細說明

## Discord's other options

option-workload = 原文的四種情境之一
option-language = 這則回覆使用的語言
option-private = 只有我看得到回覆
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
example-show-option = 範例的名稱，或任何計算
example-list-summary = 列出所有範例
example-save-summary = 為這個聊天室儲存範例（管理員）
example-save-option = 先寫名稱，再寫指令：我們的 /check 5分鐘 每秒2000
example-delete-summary = 刪除這個聊天室的範例（管理員）
example-delete-option = 範例的名稱
example-usage = 發布任何計算或已命名的範例，附上一步一步的算式。`list` 列出原文和這個聊天室的範例。管理員可以用 `save` 加上名稱和指令來儲存，或用 `delete` 刪除。

guess-summary = 請大家猜答案
guess-option = 一個計算或問題，例如：60，或 1小時 科學
guess-usage = 管理員針對一個計算、流程或一般的問題發起投票。每人一票，不公開，`/reveal` 之前都可以改。

reveal-summary = 結束投票並揭曉答案
reveal-usage = 管理員結束這裡最近一次的投票，我會發布票數和完整算式。

live-summary = 跟上現場活動，或主持一場
live-status-summary = 看活動進行到哪裡；管理員可預覽下一張
live-start-summary = 開始內建流程表，或你附上、指定的那一份
live-start-option = 已存流程表的名稱，或直接貼上流程表；都不用就選第一項
live-next-summary = 發布下一張卡片
live-skip-summary = 略過下一張卡片
live-back-summary = 回到上一張卡片
live-end-summary = 結束活動並取得回顧
live-recap-summary = 取得回顧的檔案
live-save-summary = 儲存流程表，或上一場用的那一份
live-save-option = 先寫名稱；沒有附檔的話，接著貼上流程表
live-list-summary = 列出已儲存的流程表
live-delete-summary = 刪除已儲存的流程表
live-delete-option = 流程表的名稱
live-usage =
    單獨輸入，成員可以看到活動進行到哪裡。其餘是給管理員用的。
    `start` 開始內建的 45 分鐘流程表、已儲存的流程表，或你貼上、附上的 Markdown 議程。每張卡片你都會先私下看到：`next` 發布，`skip`、`back`、`goto` 移動，`undo` 收回，`end` 結束並取得回顧。
    `link` 和 `join` 讓多個聊天室共用一場活動，`stage` 提供共享畫面用的網頁。

lang-summary = 設定你或聊天室的語言
lang-me-summary = 查看或選擇你自己的語言
lang-me-option = 一種語言、兩種語言（如 en+zh-Hant），或「自動」
lang-chat-summary = 查看聊天室的語言；管理員可以更改
lang-chat-option = 一種語言、兩種語言（如 en+zh-Hant），或「自動」
lang-usage = 記住你的語言。`auto` 會先看聊天室的設定，再看你的 App。管理員可以用 `/lang chat` 設定聊天室的語言。

forget-summary = 刪除與你有關的資料
forget-usage = 刪除你的語言設定、投票紀錄，以及在私訊裡儲存的內容。
help-ask = 用 `/ask` 或私訊問我：{ $question }
help-examples-heading = 範例：
button-all-commands = 所有指令
help-speed-brief = 寫完要多久
help-check-brief = 加上檢查還剩多少
help-flow-brief = 你自己的流程
help-streams-brief = 許多 AI 同時寫
help-explain-brief = 原文的觀念
