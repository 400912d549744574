refusal-ambiguous = { $detail ->
   *[number] { $part } 有两种理解，数值不一样。
    [groups] { $part } 可能是一个数，也可能是两个。
    [role] 看不出 { $part } 指什么，请加上关键词或单位。
    [idle] 看不出 { $part } 用在哪里。如果只是背景，请去掉后再问一次。
    [setting] { $part } 可能是时长、速度或循环次数。请带上单位，例如 `3分钟`、`每秒 80` 或 `重复 3 次`。
    [unit] { $part } 可能是 token 数，也可能是时长，请带上单位。
}
refusal-bad-duration = { $detail ->
   *[clock] { $part } 的时间格式有误。请写成 `分:秒` 或 `时:分:秒`，冒号后面应是小于 60 的两位数。
    [unit] { $part } 缺少时间单位。
    [date] { $part } 像是日期，不是时长。
    [time-of-day] { $part } 是钟点，不是时长。
}
refusal-bad-number = { $detail ->
   *[other] { $part } 的数字格式有误。
    [power] { $part } 的乘方太复杂了，我只算单个整数次方。
}
refusal-duplicate = { $detail ->
   *[other] 同一项
    [speed] 速度
    [baseline] 对比基准
    [check] 检查时长
    [budget] 场景或输出量
    [price] 单价
    [loops] 轮数
    [what-if] 提速假设
    [language] 语言
}只能有一个，{ $part } 是第二个。
refusal-internal = 我这边出错了，没能给出结果，请重试。
refusal-missing-name = { $part } 这一步还没有名称。
refusal-missing-value = { $detail ->
   *[other] { $part } 后面缺少{ $detail ->
       *[other] 数值
        [speed] 速度
        [baseline] 速度
        [check] 时长
        [budget] 场景或 token 数
        [price] 金额
        [step] 时长或 token 数
    }。
    [own-speed] { $part } 没有给出写作速度。请补上，例如 `每秒45 token`。
    [own-check] { $part } 没有给出检查的用时。请补上，例如 `5分钟`。
    [length] { $part } 有多长？请给个篇幅，比如 `20页` 或 `5000字`。
    [subject] 想算什么？请给我速度、输出量或检查时长。
    [pace] 检查要多久？比如 `每份 10 分钟` 或 `每分钟看 300 字`。
    [deadline] 要在多久之内完成？比如 `5 分钟内`。
    [by-hand] { $part } 要多久？你自己做的步骤请给出用时。
    [loops] { $part } 没说要做几次。请给出次数，比如 `重复 3 次`。
    [first-speed] 对比费用需要 token 数。请给出现在的速度（比如 `模型 4分钟 每秒 80`），或者写了多少 token。
    [first-price] 第二个方案有单价，第一个也要有。
    [reading] 读取目前不计时间。请先给出它的速度，比如 `每秒 5000`。
    [rate-of-pay] 单价是多少？我没有价目表，请告诉我你的单价，比如 `每百万 token 15 美元`。
}
refusal-negated = { $part } 只说了不是什么，请告诉我实际是多少。
refusal-needs-drafts = 从 { $part } 看不出有几份草稿，请写成“份数 × token 数”。
refusal-negative = { $part } 是负数，这里的数值都不能小于零。
refusal-not-tokens = 我不知道 { $part } 相当于多少 token。请改用 token 或字数，或加上你的比例，比如 `每字符 0.25 token`。
refusal-not-whole = { $part } 必须是整数。
refusal-no-writing = { $part } 里没有模型写作的步骤，写作速度不会改变任何事。请加上一步，例如 `模型 4分钟` 或 `8000 token`。
refusal-out-of-range = { $part } 超出范围。{ $detail ->
   *[other] 这个数太大或太小，无法计算。
    [endless] 请给一个有限的数。
    [speed] 速度应在每秒 { $low } 到 { $high } token 之间。
    [tokens] 输出量应在 { $low } 到 { $high } 个 token 之间。
    [duration] 时长应在 0 到 100 年之间。
    [price] 每百万 token 的单价应在 { $low } 到 { $high } 之间。
    [streams] 并行路数应在 { $low } 到 { $high } 之间。
    [loops] 轮数应在 { $low } 到 { $high } 之间。
    [factor] 倍数应在 { $low } 到 { $high } 之间。
    [reviewers] 人数应在 { $low } 到 { $high } 之间。
    [period] 时长必须大于零。
    [ratio] 换算比例应在 { $low } 到 { $high } 个 token 之间。
}
refusal-range = { $part } 是一个区间或多个选项，请只给一个值。
refusal-stale-button = 这个按钮或链接已失效，请重新输入命令。
refusal-too-long = { $detail ->
   *[other] 以 { $part } 开头的这一行太长了，最多 { $longest } 个字符。
    [spelled] 以 { $part } 开头的这一行把数字写全之后太长了，最多 { $longest } 个字符。
    [parts] { $part } 里的项目太多，我分不清。
}
refusal-too-many-steps = 一个流程最多 { $steps } 步，从 { $part } 起就放不下了。
refusal-too-precise = { $part } 的小数位数太多了。
refusal-unclear-step = { $detail ->
   *[other] 看不出 { $part } 属于哪个步骤。
    [two] { $part } 里不止一个数量。步骤之间请加逗号，或给名称加上引号。
    [count] 这是每一项的用时，还是全部的用时？从 { $part } 看不出来。
    [people] 他们是同时做，还是轮流做？从 { $part } 看不出来。
    [each] { $part } 是逐项算的，但没说有几项。请加上次数，例如 `x12`。
    [just-one] { $part } 问的是一份，步骤却是按多份算的。请去掉份数，或去掉这句提问。
    [total] { $part } 比各步骤加起来还短。
    [parts] { $part } 和括号里各步骤的总和对不上。
    [retries] 最后一步也要重做吗？从 { $part } 看不出来。
    [currency] { $part } 里的价格币种不同，我不做换算。
    [cue] 流程算不了 { $part }。请直接给时间，或给步骤名称加上引号。
    [counted] { $part } 要算进总时间吗？
    [added] { $part } 多加了一步。要假设多一步，请只写它的名称和耗时，例如 `如果再加一步扫描 5分钟`。
    [cases] { $part } 像是流程的另一个版本。请先写现在的步骤，再只写改变的部分，例如 `如果审查 4分钟`。
}
refusal-unknown-command = { $detail ->
   *[other] 没有 { $part } 这个命令。
    [change] 没看出这句话是不是要改上一个结果。如果是，请只发新的数字，比如 `5000字`、`每秒80个token` 或 `测试要10分钟`。
    [text] 没看出这句话想问什么。我能算写作和检查的用时，也能解释原文的观点。
}
refusal-unknown-language = 暂不支持 { $part }。请从 { $languages } 中选一到两种，比如 `en+zh-Hans`。
refusal-unknown-word = { $detail ->
   *[other] 没看懂 { $part } 的意思。
    [sentence] { $part } 会改变问题的意思，但这种情况我算不了，请去掉再试。
}
refusal-vague = { $detail ->
   *[other] { $part } 不是一个确定的数。
    [sum] { $part } 还得再算一步，请直接给出算好的数。
}
refusal-wrong-kind = { $detail ->
   *[other] { $part } 的单位不适合用在这里。
    [time] { $part } 是时长，而这里需要速度。
    [factor] { $part } 是倍数，而这里需要具体数值。
    [unused] 这个命令用不上 { $part }。
    [once] 只有逐份检查才能分给 { $part }。请加上“每份”；如果整批只检查一次，就不用写人数。
    [basis] { $part } 不是 token 的单价，请改成 `每百万 token 15 美元` 这样的写法。
    [input] { $part } 是输入的单价，而我只算输出。
}

likely-word = 你是不是想输入 { $word }？
suggestions = { $count ->
    [1] 你是这个意思吗？
   *[other] 你指的是哪一种？
}
see-help = 写法见 { $line }。

## Live events and delivery

refusal-bad-name = { $detail ->
   *[other] { $part } 不能用作名称。请使用文字、数字、点或连字符，最多 { $most } 个字符。
    [missing] 请先在 `save` 后面起个名称。
    [taken] 这里已有名为 { $part } 的示例，请换一个名称。
    [reserved] { $part } 是内置名称，请换一个。
}
refusal-bad-sheet = { $detail ->
   *[empty] 没有找到流程单。请把议程粘贴在命令后面，或附上文本、Markdown 文件。
    [size] 流程单不能超过 { $most } KiB。
    [lines] 流程单最多 { $most } 行。
    [encoding] 这个文件的编码不是 UTF-8 或 UTF-16，可能是 GB18030、Big5 或 ANSI，直接读会乱码。请另存为 UTF-8 后重新发送。
    [document] 这是 Word、PDF、表格或网页文件。请粘贴其中的文字，或另存为纯文本、Markdown。
    [download] 文件下载失败，请重新发送，或直接粘贴文字。
    [cards] 流程单最多 { $most } 张卡片。
    [prose] 这张卡片超过 { $most } 个字符，请再加一个标题把它拆开。
    [notes] 每张卡片的备注最多 { $most } 个字符。
    [unclosed] 从第 { $most } 行开始的内容没有结尾，请在后面补上 { $part }。
    [picture] 这是图片，我只能读文字。请粘贴议程，或附上文本、Markdown 文件。
    [binary] 这个文件不是文本。请粘贴议程，或附上文本、Markdown 文件。
}
refusal-database-unavailable = 暂时连不上数据库，这次没有保存，也没有计票，请稍后重试。计算功能不受影响。
refusal-full = 当前会话已保存 { $most } { $detail ->
   *[example] 个示例
    [sheet] 份流程单
}，到上限了。请先删除一个，再保存 { $part }。
refusal-no-run = { $detail ->
   *[other] 这里没有进行中的活动，发送 `/live start` 即可开始。
    [named] 找不到 { $part } 这场活动。在活动所在的群里，命令后面不用加任何内容。
    [ended] 活动刚刚结束了，所以没有发布。
}
refusal-no-vote = { $detail ->
   *[other] 这里没有进行中的投票，发送 `/guess 60` 可以发起一轮。
    [revealed] 这轮投票已经揭晓了。
    [sheet] 这条 `/reveal` 前面没有 `/guess` 或 `/poll`。
}
refusal-not-found = { $detail ->
   *[example] 这里没有名为 { $part } 的示例。
    [sheet] 这里没有名为 { $part } 的流程单。
    [last-flow] 还没有可以保存为 { $part } 的流程，请先算一个。
    [card] 没有第 { $part } 张。请给出 1 到 { $most } 的编号。
}
refusal-not-moderator = 只有当前会话的管理员才能这样做。
refusal-not-posted = { $detail ->
   *[not-posted] { not-posted }
    [not-public] { not-public }
    [not-confirmed] { not-confirmed }
    [not-here] 其他群会收到，但这里没发出去。请确认我有发言权限，再到 `/live` 里点“重新发送”。
}
not-posted = 没能发到群里，这一步已撤回。请确认我有发言权限后重试。
not-public = Discord 只把它显示给了你一个人，这一步已撤回。请把我加入服务器，或申请“使用外部应用”权限。
not-confirmed = 我无法确定那条消息是否送达，所以没有重发。如果没看到，请再问一次。
not-confirmed-brief = 如果刚才的回答没有送达，请看这里
refusal-not-run = { $detail ->
   *[late] 我刚才不在线，这条命令收到得太晚，所以没有执行。还需要的话，请再发一次。
    [forwarded] 这是转发的消息，所以没有执行。需要的话，请自己输入一次。
    [interrupted] 执行这条命令时我重启了，我没有再执行第二遍。请先确认它是否已经生效，再决定要不要重发。
}
refusal-not-yours = 这个按钮是给提问者用的，请自己发送一次命令。
refusal-throttled = 消息发得太快了，我会先跳过一部分，请过几秒再试。
refusal-vote-closed = 来晚了，答案已经揭晓，这一票没有计入。
refusal-wrong-command = { $detail ->
   *[sheet] { $part } 不能写进流程单。请使用计算命令、`/explain`、`/example`、`/guess`、`/poll` 或 `/reveal`。
    [example] 示例名称后面需要跟一行 `/speed`、`/check`、`/streams` 或 `/flow`。
    [guess] 投票需要一个可以猜的数，{ $part } 不适用。想问大家的意见，请用 `/poll`。
    [one-language] 投票和揭晓会发到所有群，开头不能加 { $part }。请把两种语言写在同一行。
}
refusal-too-deep = { $part } 嵌套太深了。流程的分组最多 { $levels } 层。
see-commands = 全部命令请看：
