streams-heading = { $count } 條串流要 { $parallel }；吞吐量相同的單一代理要 { $single }
streams-setting = 寫 { $what }，每條串流{ $speed }，寫一份要 { $draft }。
streams-parallel = 各份互不相干：**{ $time }**，共 { $rounds } 輪{ $idle ->
    [0] 。
   *[other] ，有 { $idle } 條串流閒置。
}
streams-single = 單一代理，{ $speed }：**{ $time }**。
streams-chain = 一份接一份，後面的得等前面的：**{ $time }**，串流再多也一樣。
streams-point = { $tie ->
   *[no] 吞吐量相同，不代表同時完工：每份草稿都快不過它所在的那條串流。
    [yes] 這次串流追得上，是因為各份互不相干，又剛好分得平均；一旦前後相依就不行了。
}
streams-footer = 我們對原文的延伸 · 速度純屬假想，只計算寫出的內容
button-streams = { $n } 條
preview-streams = { $count } 條串流 → { $parallel } · 單一代理 → { $single }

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
