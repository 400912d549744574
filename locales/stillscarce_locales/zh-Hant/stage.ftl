## 共用畫面的頁面

stage-motto = 寫作縮短到幾秒，檢查卻不會。
stage-join = 掃描加入，在聊天室投票
stage-votes = { $votes ->
   *[other] 人已投票，請在聊天室點選答案。
}
stage-offline = 已離線，正在重新連線…
stage-full = 觀看這個頁面的人太多了，一有空位就會自動開啟。
stage-gone = 這個連結沒有對應的舞台，或已經失效。請向主持人索取新連結。

## 兩項工作的賽跑

race-play = 播放賽跑
race-pace = 時鐘為實際速度的 { $n } 倍
race-lane = { $job ->
   *[before] 現在
    [after] 改變後
}
race-part = { $part ->
   *[writing] 寫作
    [checking] 檢查
    [other] 其他步驟
}
stage-ended = 已結束
race-over = 兩邊都完成的時間
