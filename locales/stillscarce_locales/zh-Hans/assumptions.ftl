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
    [within] 期限：{ $value }
    [name] 步骤的名称
    [each] 每份草稿都检查
}。
assumed-calendar = { $part } 按 { $value }计：一个月算 30 天，一年算 365 天。
assumed-count = { $part } 按原文的篇幅计：{ $value }。
assumed-rough = { $part } 粗略算作{ $slot ->
   *[other] {" "}{ $value }
    [price] 每百万 token { $value }
}，{ $measure ->
   *[word] 每个英文单词
    [hanzi] 每个字
    [page] 每页
    [line] 每行代码
    [character] 每个字符
}按 { $ratio } 计。
assumed-output-price = { $part } 只取输出单价：每百万 token { $value }。
assumed-passed-over = 略过 { $part }：这次计算用不到。
assumed-processor-time = { $part } 没有另算：处理器时间已包含在实际用时里。
assumed-times-faster = { $part } 理解为{ $value }（“倍”的说法不止一种）。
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
assumed-afresh = 这次是重新算的，没有沿用上一个答案的条件。
button-carry-on = 沿用上次的条件
button-afresh = 不沿用，重新算
assumed-per-person = 把 { $part } 当作每个人的速度；如果是整个团队的，请加上“一共”。
assumed-input-price = 略过 { $part }：没有读取 token 的步骤。
assumed-input = 把 { $part } 算作读取，不计时间。加上速度就会计时。
assumed-left-out = 略过 { $part }：它没有给出步骤的用时。
assumed-model-time = 把 { $part } 当作模型在写。如果不是，请给名称加上引号。
assumed-rest = 把 { $part } 当作总用时，所以其余部分是 { $value }。
assumed-speed = 假设 { $part } 现在的速度是{ $value }。
assumed-total = { $part } 算了 { $value } 次。
assumed-unlike-today = 比较时用的是流程里现在的数字，它不是 { $part }。
assumed-unpriced = 费用不含 { $part }：它缺少单价或 token 数。
assumed-shape = { $way ->
   *[in-turn] 把 { $part } 算作独立的一步，接在前一步之后。
    [side_by_side] 让这 { $count } 步同时进行：{ $part }。
    [with-next] 让 { $part } 与后一步同时进行。
    [with-previous] 让 { $part } 与前一步同时进行。
    [inside] 把 { $part } 算在同时进行的那段时间里，接在前一步之后。
    [aside] 没有计入 { $part }：它像是补充说明或另一种情况。
    [sum] { $part } 是后面几步的合计，没有重复计入。
    [part] { $part } 已算在前一步里，没有重复计入。
    [skipped] 把 { $part } 理解为跳过这一步。
    [sample] { $part } 只用来得出速度，不算一步。
    [one-step] 把 { $part } 里的数字当作步骤名称的一部分。
    [one-number] { $part } 理解为一个数。
    [two-numbers] { $part } 理解为两个数。
    [price] 把 { $part } 当作价格，不算作要写的内容。
    [correction] 用 { $part } 取代了前面的数字。
    [step] 把 { $part } 算作单独的一步。
    [each] { $part } 每一项都算一次。
    [total] 把 { $part } 当作总数，而不是每一项的量。
    [all] { $part } 的每一项都跑完整个流程。
    [one-run] 把 { $part } 当作背景，只算跑一遍。
    [length] 把 { $part } 当作某样东西的时长，而不是一个步骤。
    [when] 把 { $part } 当作时间点，而不是步骤的耗时。
    [how-often] 把 { $part } 当作频率，而不是一个步骤。
    [once] { $part } 只算一次。
    [every-loop] { $part } 每一轮都算。
    [everything] 把 { $part } 理解为重复所有步骤。
    [before] 把 { $part } 理解为重复它前面的步骤。
    [last] 把 { $part } 理解为只重复前一步。
    [one-by-one] 把 { $part } 算作一个接一个。
    [named] 把 { $part } 理解为只重复它提到的步骤。
    [fixed] 把 { $part } 算作固定用时，而不是写作。
    [none] 把 { $part } 当作要处理的材料，而不是一个步骤。
    [second] 把 { $part } 当作要和现状比较的速度。
    [today] { $part } 理解为现在的速度。
    [writing] { $part } 也算进要写的量。
    [loops] 把 { $part } 理解为轮数，而不是提速倍数。
    [speed-up] 把 { $part } 理解为提速倍数，而不是轮数。
    [faster] 把 { $part } 理解为变快，而不是变久。
    [longer] 把 { $part } 理解为变久，而不是变快。
    [several] { $part } 应用到它提到的每个步骤。
    [first-only] { $part } 里只重复第一步。
    [what-if] 把 { $part } 当作假设，而不是现状。
}
button-shape = { $way ->
   *[together] 我是指同时进行
    [side_by_side] 只有最后 { $count } 步同时
    [with-next] 与后一步同时
    [with-previous] 与前一步同时
    [outside] 等两边都做完再做
    [aside] 不要计入
    [step] 这是一个步骤
    [sample] 只用来得出速度
    [each] 我是指每一项
    [all] 每一项都跑全程
    [one-run] 只跑一遍
    [once] 只做一次
    [every-loop] 每一轮都做
    [everything] 重复所有步骤
    [before] 只重复前面的
    [writing] 这是写作
    [last] 只重复前一步
    [one-step] 它们是同一步
    [one-number] 这是一个数
    [two-numbers] 这是两个数
    [price] 这是价格
    [today] 这是现在的速度
    [second] 这是假设的速度
    [none] 这不是要写的
    [total] 这是总量
    [first-only] 只有第一步逐项做
    [loops] 我是指轮数
    [speed-up] 我是指提速
    [faster] 我是指变快
    [longer] 我是指变久
    [what-if] 这是假设
    [range] 我是指范围
}
assumed-output = 没有别的写作步骤，所以把 { $part } 算作写作。
