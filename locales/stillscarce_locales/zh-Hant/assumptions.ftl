assumed-reading = { $part } 視為{ $slot ->
   *[other] {" "}{ $value }
    [speed] { $value }
    [what-if] { $value }
    [baseline] 比較基準：{ $value }
    [check] 檢查時間：{ $value }
    [budget] 要寫的量：{ $value }
    [price] 價格：每百萬 token { $value }
    [streams] 串流數：{ $value }
    [loops] 輪數：{ $value }
    [within] 期限：{ $value }
    [name] 步驟的名稱
    [each] 每份草稿都檢查
}。
assumed-calendar = { $part } 以 { $value }計：一個月算 30 天，一年算 365 天。
assumed-count = { $part } 沿用原文的篇幅：{ $value }。
assumed-rough = { $part } 粗估為{ $slot ->
   *[other] {" "}{ $value }
    [price] 每百萬 token { $value }
}，{ $measure ->
   *[word] 每個英文單字
    [hanzi] 每個字
    [page] 每頁
    [line] 每行程式碼
    [character] 每個字元
}算 { $ratio }。
assumed-output-price = { $part } 只採用輸出的價格：每百萬 token { $value }。
assumed-passed-over = 略過 { $part }：這次計算用不到。
assumed-processor-time = { $part } 沒有另外計入：處理器時間已經包含在實際經過的時間裡。
assumed-times-faster = { $part } 視為{ $value }（「倍」的說法不只一種）。
assumed-more = { $parts } 也各自選了一種讀法。
other-reading = 另一種讀法：{ $line }
button-i-meant = 我是指：{ $slot ->
   *[other] { $value }
    [baseline] 基準{ $value }
    [check] 檢查 { $value }
    [price] 每百萬 { $value }
    [streams] { $value } 條串流
    [loops] { $value } 輪
    [name] 步驟名稱
    [each] 每份都檢查
}
assumed-each = { $part } 視為每份草稿都要檢查。
assumed-spelling = { $part } 視為「{ $value }」。
assumed-follow-up = 沿用了上一個答案的條件。
assumed-afresh = 這次是重新計算，沒有沿用上一個答案的條件。
button-carry-on = 沿用上次的條件
button-afresh = 不沿用，重新算
assumed-per-person = 把 { $part } 當成每個人的速度；如果是全隊的，請加上「總共」。
assumed-input-price = 略過 { $part }：沒有讀取 token 的步驟。
assumed-input = 把 { $part } 算作讀取，不計時間。加上速度就會計時。
assumed-left-out = 略過 { $part }：它沒有給出步驟的時間。
assumed-model-time = 把 { $part } 當成模型在寫。如果不是，請替名稱加上引號。
assumed-rest = 把 { $part } 當成總時間，所以其餘部分是 { $value }。
assumed-speed = 假設 { $part } 現在的速度是{ $value }。
assumed-total = { $part } 算了 { $value } 次。
assumed-unlike-today = 比較時用的是流程裡現在的數字，它不是 { $part }。
assumed-unpriced = 費用不含 { $part }：它缺少單價或 token 數。
assumed-shape = { $way ->
   *[in-turn] 把 { $part } 算成獨立的一步，接在前一步之後。
    [side_by_side] 讓這 { $count } 步同時進行：{ $part }。
    [with-next] 讓 { $part } 與後一步同時進行。
    [with-previous] 讓 { $part } 與前一步同時進行。
    [inside] 把 { $part } 算在同時進行的那段時間裡，接在前一步之後。
    [aside] 沒有計入 { $part }：它像是補充說明或另一種情況。
    [sum] { $part } 是後面幾步的合計，沒有重複計入。
    [part] { $part } 已算在前一步裡，沒有重複計入。
    [skipped] 把 { $part } 理解為跳過這一步。
    [sample] { $part } 只用來得出速度，不算一步。
    [one-step] 把 { $part } 裡的數字當作步驟名稱的一部分。
    [one-number] { $part } 視為一個數字。
    [two-numbers] { $part } 視為兩個數字。
    [price] 把 { $part } 當作價格，不算作要寫的內容。
    [correction] 用 { $part } 取代了前面的數字。
    [step] 把 { $part } 算作單獨的一步。
    [each] { $part } 每一項都算一次。
    [total] 把 { $part } 當成總數，而不是每一項的量。
    [all] { $part } 的每一項都跑完整個流程。
    [one-run] 把 { $part } 當成背景，只算跑一次。
    [length] 把 { $part } 當成某樣東西的長度，而不是一個步驟。
    [when] 把 { $part } 當成時間點，而不是步驟花的時間。
    [how-often] 把 { $part } 當成頻率，而不是一個步驟。
    [once] { $part } 只算一次。
    [every-loop] { $part } 每一輪都算。
    [everything] 把 { $part } 理解為重複所有步驟。
    [before] 把 { $part } 理解為重複它前面的步驟。
    [last] 把 { $part } 理解為只重複前一步。
    [one-by-one] 把 { $part } 算成一個接一個。
    [named] 把 { $part } 理解為只重複它提到的步驟。
    [fixed] 把 { $part } 算成固定時間，而不是寫作。
    [none] 把 { $part } 當成要處理的材料，而不是一個步驟。
    [second] 把 { $part } 當成要和現況比較的速度。
    [today] { $part } 視為目前的速度。
    [writing] { $part } 也算進要寫的量。
    [loops] 把 { $part } 理解為輪數，而不是提速倍數。
    [speed-up] 把 { $part } 理解為提速倍數，而不是輪數。
    [faster] 把 { $part } 理解為變快，而不是變久。
    [longer] 把 { $part } 理解為變久，而不是變快。
    [several] { $part } 套用到它提到的每個步驟。
    [first-only] { $part } 裡只重複第一步。
    [what-if] 把 { $part } 當成假設，而不是現況。
}
button-shape = { $way ->
   *[together] 我是指同時進行
    [side_by_side] 只有最後 { $count } 步同時
    [with-next] 與後一步同時
    [with-previous] 與前一步同時
    [outside] 等兩邊都做完再做
    [aside] 不要計入
    [step] 這是一個步驟
    [sample] 只用來得出速度
    [each] 我是指每一項
    [all] 每一項都跑全程
    [one-run] 只跑一次
    [once] 只做一次
    [every-loop] 每一輪都做
    [everything] 重複所有步驟
    [before] 只重複前面的
    [writing] 這是寫作
    [last] 只重複前一步
    [one-step] 它們是同一步
    [one-number] 這是一個數字
    [two-numbers] 這是兩個數字
    [price] 這是價格
    [today] 這是目前的速度
    [second] 這是假設的速度
    [none] 這不是要寫的
    [total] 這是總量
    [first-only] 只有第一步逐項做
    [loops] 我是指輪數
    [speed-up] 我是指提速
    [faster] 我是指變快
    [longer] 我是指變久
    [what-if] 這是假設
    [range] 我是指範圍
}
assumed-output = 沒有別的寫作步驟，所以把 { $part } 算作寫作。
