streams-heading = { $finish ->
   *[apart] { $count } 個慢速 AI 同時寫，要 { $parallel }；一個抵得過全部的 AI，要 { $single }
    [one-stream] 一個 AI 要寫 { $parallel }
}
streams-setting = 寫 { $what }。每個 AI 是一條串流，{ $speed }。
streams-parallel = 各份互不相干：**{ $time }**，共 { $rounds } 輪{ $idle ->
    [0] 。
   *[other] ，有 { $idle } 條串流閒置。
}
streams-single = 一個 AI，{ $speed }：**{ $time }**。
streams-chain = 一份接一份，後面的得等前面的：**{ $time }**，串流再多也一樣。
streams-point = { $finish ->
   *[apart] 串流再多，一份草稿還是要寫 { $draft }{ $idle ->
        [0] 。
       *[other] ，而且有 **{ $share }** 的串流閒著。
    }如果每份都得等前一份，就要 { $chain }。
    [tie] 這次追得上，是因為各份互不相干，又剛好分得平均。如果每份都得等前一份，就要 **{ $chain }**。
    [one-draft] 一份草稿沒辦法分著寫，所以有 **{ $idle }** 條串流閒著。
    [one-stream] 只有一條串流，沒有什麼可比的。試試 `/streams 1萬`。
}
button-streams = { $n } 條
preview-streams = { $count } 條串流 → { $parallel } · 一個 AI → { $single }

chart-streams-throughput = { $finish ->
   *[apart] 合計速度相同，
    [one-stream] 只有一條串流，
}
chart-streams-finish = { $finish ->
   *[apart] 完成時間卻不同
    [tie] 但接力還是得等
    [one-stream] 沒有可比的
    [one-draft] 但一份草稿分不開
}
chart-streams-subject = { $drafts } × { $size } token
chart-streams-single = 一個 AI，{ $speed }
chart-streams-parallel = { $n } 條串流，{ $count ->
    [1] { $speed }
   *[other] 每條{ $speed }
}
chart-streams-chain = 如果每份都要等前一份
