## 共享屏幕的页面

stage-motto = 写作缩短到几秒，检查却不会。
stage-join = 扫码加入，在聊天中投票
stage-votes = { $votes ->
   *[other] 人已投票，请在聊天中点选答案。
}
stage-offline = 已离线，正在重新连接…
stage-full = 观看这个页面的人太多了，一有空位就会自动打开。
stage-gone = 这个链接没有对应的舞台，或已经失效。请向主持人索取新链接。

## 两项工作的赛跑

race-play = 播放赛跑
race-pace = 时钟为实际速度的 { $n } 倍
race-lane = { $job ->
   *[before] 现在
    [after] 改变后
}
race-part = { $part ->
   *[writing] 写作
    [checking] 检查
    [other] 其他步骤
}
stage-ended = 已结束
race-over = 两边都完成的时间
