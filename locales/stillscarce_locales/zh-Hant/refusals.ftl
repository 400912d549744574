refusal-ambiguous = { $detail ->
   *[number] { $part } 有兩種讀法，數值並不一樣。
    [groups] { $part } 可能是一個數字，也可能是兩個。
    [role] 看不出 { $part } 指的是什麼，請加上關鍵字或單位。
    [idle] 看不出 { $part } 用在哪裡。如果只是背景，請拿掉後再問一次。
    [setting] { $part } 可能是時間、速度或重複次數。請加上單位，例如 `3分鐘`、`每秒 80` 或 `重複 3 次`。
    [unit] { $part } 可能是 token 數，也可能是時間，請加上單位。
}
refusal-bad-duration = { $detail ->
   *[clock] { $part } 的時間格式不對。請寫成 `分:秒` 或 `時:分:秒`，冒號後面要是小於 60 的兩位數。
    [unit] { $part } 少了時間單位。
    [date] { $part } 看起來是日期，不是一段時間。
    [time-of-day] { $part } 是某個時刻，不是一段時間。
}
refusal-bad-number = { $detail ->
   *[other] { $part } 的數字格式不對。
    [power] { $part } 的次方太複雜了，我只算單一的整數次方。
}
refusal-duplicate = { $detail ->
   *[other] 同一個項目
    [speed] 速度
    [baseline] 比較基準
    [check] 檢查時間
    [budget] 情境或寫作量
    [price] 價格
    [loops] 輪數
    [what-if] 加速假設
    [language] 語言
}只能給一個，{ $part } 是第二個。
refusal-internal = 我這邊出了點問題，沒能回答你，請再試一次。
refusal-missing-name = { $part } 這個步驟還沒有名稱。
refusal-missing-value = { $detail ->
   *[other] { $part } 後面少了{ $detail ->
       *[other] 數值
        [speed] 速度
        [baseline] 速度
        [check] 時間
        [budget] 情境或 token 數
        [price] 金額
        [step] 時間或 token 數
    }。
    [own-speed] { $part } 沒有給出寫作速度。請補上，例如 `每秒45 token`。
    [own-check] { $part } 沒有給出檢查的時間。請補上，例如 `5分鐘`。
    [length] { $part } 有多長？請給個篇幅，例如 `20頁` 或 `5000字`。
    [subject] 要算什麼呢？請給我速度、要寫的量，或檢查時間。
    [pace] 檢查要多久？例如 `每份 10 分鐘` 或 `每分鐘看 300 字`。
    [deadline] 要在多久之內完成？例如 `5 分鐘內`。
    [by-hand] { $part } 要多久？你自己做的步驟請給時間。
    [loops] { $part } 沒有說要做幾次。請給個次數，例如 `重複 3 次`。
    [first-speed] 比較費用需要 token 數。請給出現在的速度（例如 `模型 4分鐘 每秒 80`），或寫了多少 token。
    [first-price] 第二個方案有價格，第一個也要有。
    [reading] 讀取目前不計時間。請先給它的速度，例如 `每秒 5000`。
    [rate-of-pay] 價格是多少？我沒有價目表，請告訴我你的價格，例如 `每百萬 token 15 美元`。
}
refusal-negated = { $part } 只說了不是什麼，請告訴我實際上是多少。
refusal-needs-drafts = 從 { $part } 看不出有幾份草稿，請寫成「份數 × token 數」。
refusal-negative = { $part } 是負數，這裡的數值都不能小於零。
refusal-not-tokens = 我不知道 { $part } 相當於多少 token。請改用 token 或字數，或加上你的比例，例如 `每字元 0.25 token`。
refusal-not-whole = { $part } 必須是整數。
refusal-no-writing = { $part } 裡沒有模型寫作的步驟，寫作速度不會改變任何事。請加上一步，例如 `模型 4分鐘` 或 `8000 token`。
refusal-out-of-range = { $part } 超出範圍。{ $detail ->
   *[other] 這個數字太大或太小，沒辦法計算。
    [endless] 請給一個有限的數字。
    [speed] 速度要在每秒 { $low } 到 { $high } token 之間。
    [tokens] 寫作量要在 { $low } 到 { $high } 個 token 之間。
    [duration] 時間要在 0 到 100 年之間。
    [price] 每百萬 token 的價格要在 { $low } 到 { $high } 之間。
    [streams] 串流數要在 { $low } 到 { $high } 之間。
    [loops] 輪數要在 { $low } 到 { $high } 之間。
    [factor] 倍數要在 { $low } 到 { $high } 之間。
    [reviewers] 人數要在 { $low } 到 { $high } 之間。
    [period] 時間必須大於零。
    [ratio] 換算比例要在 { $low } 到 { $high } 個 token 之間。
}
refusal-range = { $part } 是一個範圍或好幾個選項，請只給一個數值。
refusal-stale-button = 這個按鈕或連結已經失效，請重新輸入指令。
refusal-too-long = { $detail ->
   *[other] { $part } 開頭的這一行太長了，最多 { $longest } 個字元。
    [spelled] { $part } 開頭的這一行把數字寫完整之後太長了，最多 { $longest } 個字元。
    [parts] { $part } 裡的項目太多，我分不清楚。
}
refusal-too-many-steps = 一個流程最多 { $steps } 個步驟，從 { $part } 開始就放不下了。
refusal-too-precise = { $part } 的小數位數太多了。
refusal-unclear-step = { $detail ->
   *[other] 看不出 { $part } 屬於哪個步驟。
    [two] { $part } 裡不只一個數量。步驟之間請加逗號，或替名稱加上引號。
    [count] 這是每一項的時間，還是全部的時間？從 { $part } 看不出來。
    [people] 他們是同時做，還是輪流做？從 { $part } 看不出來。
    [each] { $part } 是逐項算的，但沒說有幾項。請加上次數，例如 `x12`。
    [just-one] { $part } 問的是一份，步驟卻是照多份算的。請拿掉份數，或拿掉這句提問。
    [total] { $part } 比各步驟加起來還短。
    [parts] { $part } 和括號裡各步驟的總和對不上。
    [retries] 最後一步也要重做嗎？從 { $part } 看不出來。
    [currency] { $part } 裡的價格幣別不同，我不做換算。
    [cue] 流程算不了 { $part }。請直接給時間，或替步驟名稱加上引號。
    [counted] { $part } 要算進總時間嗎？
    [added] { $part } 多加了一步。要假設多一步，請只寫它的名稱和時間，例如 `如果再加一步掃描 5分鐘`。
    [cases] { $part } 像是流程的另一個版本。請先寫目前的步驟，再只寫改變的部分，例如 `如果審查 4分鐘`。
}
refusal-unknown-command = { $detail ->
   *[other] 沒有 { $part } 這個指令。
    [change] 我看不出這句話是不是要改上一個結果。如果是，請只傳新的數字，例如 `5000字`、`每秒80個token` 或 `測試要10分鐘`。
    [text] 我看不出這句話要問什麼。我可以算寫作和檢查的時間，也能解釋原文的觀念。
}
refusal-unknown-language = 不支援 { $part } 這個語言。請從 { $languages } 選一或兩種，例如 `en+zh-Hant`。
refusal-unknown-word = { $detail ->
   *[other] 看不懂 { $part } 的意思。
    [sentence] { $part } 會改變問題的意思，但我算不了這種情況，請拿掉再試。
}
refusal-vague = { $detail ->
   *[other] { $part } 不是確切的數量。
    [sum] { $part } 還需要換算，請直接給我算好的數量。
}
refusal-wrong-kind = { $detail ->
   *[other] { $part } 的單位不適合放在這個位置。
    [time] { $part } 是時間，但這裡需要的是速度。
    [factor] { $part } 是倍數，但這裡需要的是實際數值。
    [unused] 這個指令用不到 { $part }。
    [once] 只有逐份檢查才能分給 { $part }。請加上「每份」；若整批只檢查一次，就不必寫人數。
    [basis] { $part } 不是 token 的價格，請改成 `每百萬 token 15 美元` 這樣的寫法。
    [input] { $part } 是輸入的價格，但我只計算輸出。
}

likely-word = 你是指 { $word } 嗎？
suggestions = { $count ->
    [1] 你是指這樣嗎？
   *[other] 你指的是哪一種？
}
see-help = 寫法請看 { $line }。

## Live events and delivery

refusal-bad-name = { $detail ->
   *[other] { $part } 不能當名稱。請用文字、數字、句點或連字號，最多 { $most } 個字元。
    [missing] 請先在 `save` 後面取個名稱。
    [taken] 這個聊天室已經有叫做 { $part } 的範例，請換一個名稱。
    [reserved] { $part } 是內建的名稱，請換一個。
}
refusal-bad-sheet = { $detail ->
   *[empty] 沒有看到流程表。請把議程貼在指令後面，或附上文字檔、Markdown 檔。
    [size] 流程表最大 { $most } KiB。
    [lines] 流程表最多 { $most } 行。
    [encoding] 這個檔案的編碼不是 UTF-8 或 UTF-16，可能是 Big5、GB18030 或 ANSI，硬讀會變成亂碼。請另存成 UTF-8 再傳一次。
    [document] 這是 Word、PDF、試算表或網頁檔。請貼上裡面的文字，或另存成純文字、Markdown 檔。
    [download] 檔案下載失敗，請再傳一次，或直接貼上文字。
    [cards] 流程表最多 { $most } 張卡片。
    [prose] 這張卡片超過 { $most } 個字元，請再加一個標題把它分開。
    [notes] 每張卡片的講者備註最多 { $most } 個字元。
    [unclosed] 第 { $most } 行開始的內容沒有結尾，請在後面補上 { $part }。
    [picture] 這是圖片，我只看得懂文字。請貼上議程，或附上文字檔、Markdown 檔。
    [binary] 這個檔案不是文字檔。請貼上議程，或附上文字檔、Markdown 檔。
}
refusal-database-unavailable = 暫時連不上資料庫，所以這次沒有儲存，也沒有計票，請稍後再試。計算功能不受影響。
refusal-full = 這個聊天室已經存了 { $most } { $detail ->
   *[example] 個範例
    [sheet] 份流程表
}，達到上限了。請先刪掉一個，才能存 { $part }。
refusal-no-run = { $detail ->
   *[other] 這裡沒有進行中的活動，輸入 `/live start` 就能開始。
    [named] 找不到 { $part } 這場活動。在活動所在的聊天室裡，指令後面不必加任何東西。
    [ended] 活動剛剛結束了，所以沒有發布。
}
refusal-no-vote = { $detail ->
   *[other] 這裡沒有進行中的投票，輸入 `/guess 60` 可以發起一次。
    [revealed] 這次投票已經揭曉了。
    [sheet] 這個 `/reveal` 前面沒有 `/guess` 或 `/poll`。
}
refusal-not-found = { $detail ->
   *[example] 這裡沒有叫做 { $part } 的範例。
    [sheet] 這裡沒有叫做 { $part } 的流程表。
    [last-flow] 還沒有可以存成 { $part } 的流程，請先算一個。
    [card] 沒有第 { $part } 張。請給 1 到 { $most } 的編號。
}
refusal-not-moderator = 只有這個聊天室的管理員可以這麼做。
refusal-not-posted = { $detail ->
   *[not-posted] { not-posted }
    [not-public] { not-public }
    [not-confirmed] { not-confirmed }
    [not-here] 其他聊天室會收到，但這裡發不出去。請確認我有發言權限，再到 `/live` 按「重新傳送」。
}
not-posted = 沒能發布到聊天室，這一步已經收回。請確認我有發言權限後再試一次。
not-public = Discord 只把它顯示給你一個人，這一步已經收回。請把我加入伺服器，或申請「使用外部應用程式」權限。
not-confirmed = 我無法確定那則訊息有沒有送達，所以沒有重發。如果沒看到，請再問一次。
not-confirmed-brief = 如果剛才的回答沒有送達，請看這裡
refusal-not-run = { $detail ->
   *[late] 我剛才離線，這個指令太晚才收到，所以沒有執行。還需要的話，請再傳一次。
    [forwarded] 這是轉傳的訊息，所以沒有執行。需要的話，請自己輸入一次。
    [interrupted] 執行這個指令時我重新啟動了，我沒有再執行第二次。請先確認它是否已經生效，再決定要不要重傳。
}
refusal-not-yours = 這個按鈕是給提問的人用的，請自己輸入一次指令。
refusal-throttled = 訊息有點太密集了，我會先略過一部分，請等幾秒再試。
refusal-vote-closed = 晚了一步，答案已經揭曉，這一票沒有算進去。
refusal-wrong-command = { $detail ->
   *[sheet] { $part } 不能放進流程表。請用計算指令、`/explain`、`/example`、`/guess`、`/poll` 或 `/reveal`。
    [example] 範例名稱後面要接一行 `/speed`、`/check`、`/streams` 或 `/flow`。
    [guess] 投票需要單一的數字來猜，{ $part } 不適用。想問大家的意見，請用 `/poll`。
    [one-language] 投票和揭曉會發到所有聊天室，開頭不能加 { $part }。請把兩種語言寫在同一行。
}
refusal-too-deep = { $part } 的層數太多了。流程的分組最多 { $levels } 層。
see-commands = 所有指令請看：
