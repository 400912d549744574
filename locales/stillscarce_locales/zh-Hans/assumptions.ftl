assumed-reading = { $part } 理解为{ $slot ->
   *[other] {" "}{ $value }
    [speed] { $value }
    [what-if] { $value }
    [baseline] 对比基准：{ $value }
    [check] 检查时长：{ $value }
    [budget] 输出量：{ $value }
    [price] 单价：每百万 token { $value }
    [streams] 并行路数：{ $value }
    [loops] 轮数：{ $value }
    [name] 步骤的名称
    [each] 每份草稿都检查
}。
assumed-calendar = { $part } 按 { $value }计：一个月算 30 天，一年算 365 天。
assumed-count = { $part } 按原文的篇幅计：{ $value }。
assumed-rough = { $part } 粗略算作 { $value }，{ $measure ->
   *[word] 每个英文单词
    [hanzi] 每个字
    [page] 每页
    [line] 每行代码
    [character] 每个字符
}按 { $ratio } 计。
assumed-output-price = { $part } 只取输出单价：每百万 token { $value }。
assumed-processor-time = { $part } 没有另算：处理器时间已包含在实际用时里。
assumed-times-faster = { $part } 理解为{ $value }（“倍”的说法不止一种）。
assumed-output = { $part } 按输出的内容计时；只是读入的 token 请不要列进来。
assumed-in-turn = { $part } 的用时单独累加：流程里的步骤是依次进行的。
assumed-repeats = { $part } 每一轮都算了一次；如果只做一次，请在末尾加上 `只做一次`。
assumed-fixed = { $part } 按固定用时计；如果是模型在写，请改填 token 数。
assumed-more = { $parts } 也各选了一种理解。
other-reading = 另一种理解：{ $line }
button-i-meant = 我是说：{ $slot ->
   *[other] { $value }
    [baseline] 基准{ $value }
    [check] 检查 { $value }
    [price] 每百万 { $value }
    [streams] { $value } 路并行
    [loops] { $value } 轮
    [name] 步骤名称
    [each] 每份都检查
}
assumed-each = { $part } 理解为每份草稿都要检查。
assumed-spelling = { $part } 理解为“{ $value }”。
assumed-follow-up = 沿用了上一个答案的条件。
button-afresh = 不沿用，重新算
assumed-per-person = 把 { $part } 当作每个人的速度；如果是整个团队的，请加上“一共”。
assumed-input-price = { $part } 没有计入：我只算输出。
