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
    [name] 步驟的名稱
    [each] 每份草稿都檢查
}。
assumed-calendar = { $part } 以 { $value }計：一個月算 30 天，一年算 365 天。
assumed-count = { $part } 沿用原文的篇幅：{ $value }。
assumed-rough = { $part } 粗估為 { $value }，{ $measure ->
   *[word] 每個英文單字
    [hanzi] 每個字
    [page] 每頁
    [line] 每行程式碼
    [character] 每個字元
}算 { $ratio }。
assumed-output-price = { $part } 只採用輸出的價格：每百萬 token { $value }。
assumed-processor-time = { $part } 沒有另外計入：處理器時間已經包含在實際經過的時間裡。
assumed-times-faster = { $part } 視為{ $value }（「倍」的說法不只一種）。
assumed-output = { $part } 當成寫出的內容來計時；只是讀入的 token 請不要列進來。
assumed-in-turn = { $part } 的時間另外加計：流程裡的步驟是一個接一個進行的。
assumed-repeats = { $part } 每一輪都算了一次；如果只做一次，請在結尾加上 `只做一次`。
assumed-fixed = { $part } 當成固定的時間；如果是模型在寫，請改給 token 數。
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
button-afresh = 不沿用，重新算
assumed-per-person = 把 { $part } 當成每個人的速度；如果是全隊的，請加上「總共」。
assumed-input-price = { $part } 沒有計入：我只計算輸出。
