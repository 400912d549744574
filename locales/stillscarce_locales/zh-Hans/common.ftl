## Units

percent = { $n }%
ratio = { $n } 倍
roughly = 约 { $n }
money = { $currency }{ $n }
speed = { $plural ->
   *[other] 每秒 { $n } token
}
speed-brief = 每秒 { $n } token
unit-microsecond = { $n } 微秒
unit-millisecond = { $n } 毫秒
unit-second = { $n } 秒
unit-minute = { $place ->
   *[alone] { $n } 分钟
    [among] { $n } 分
}
unit-hour = { $n } 小时
unit-day = { $plural ->
   *[other] { $n } 天
}
unit-year = { $plural ->
   *[other] { $n } 年
}
multiples = 8=亿 4=万
change = { $direction ->
   *[faster] 速度是原来的 { $times }
    [slower] 变慢了，用时是原来的 { $times }
    [barely] 几乎没有变化
    [same] 没有变化
}
change-brief = { $direction ->
   *[faster] 提速到 { $times }
    [slower] 用时是 { $times }
    [barely] 几乎不变
    [same] 不变
}

## Budgets

budget-tokens = { $count } 个 token
budget-drafts = { $count } 份草稿
budget-total = 共输出 { $tokens } 个 token
budget-product = { $drafts } × { $size } = { $tokens } 个输出 token
budget-in-both = { $tokens }（{ $measured }）
budget-of-size = { $what }，每份 { $size }
measure-token = { $plural ->
   *[other] { $n } 个 token
}
measure-word = { $plural ->
   *[other] { $n } 个英文单词
}
measure-hanzi = { $plural ->
   *[other] { $n } 字
}
measure-page = { $plural ->
   *[other] { $n } 页
}
measure-line = { $plural ->
   *[other] { $n } 行代码
}
measure-character = { $plural ->
   *[other] { $n } 个字符
}

## Workloads, and what each leaves scarce

still-scarce = **仍然稀缺：**{ $what }。

story-name = 故事结局
story-button = 故事
story-counted = { $count } 个故事结局
story-scarce = 品味，才分得清哪个结局合适
story-scarce-brief = 品味

coding-name = 应用草稿
coding-button = 应用
coding-counted = { $count } 份应用草稿
coding-scarce = 明确的需求规格，以及界定什么叫“正常运行”的测试
coding-scarce-brief = 规格和测试

science-name = 催化剂候选方案
science-button = 催化剂
science-counted = { $count } 个催化剂候选方案
science-scarce = 实验证据，以及选出少数值得上实验台的想法
science-scarce-brief = 实验证据

rehearsal-name = 与房东谈判的演练
rehearsal-button = 演练
rehearsal-counted = { $count } 场与房东谈判的演练
rehearsal-scarce = 对真人的还原度，以及你自己的练习
rehearsal-scarce-brief = 还原度和亲身练习

general-scarce = 判断力，什么算好、选哪个都得有人拍板

## Remarks under an answer

field-note-name = echohive 的原文
cost = 按你给的单价（{ $measure ->
   *[other] 每百万 token
    [word] 每个英文单词
    [hanzi] 每个字
    [page] 每页
    [line] 每行代码
} { $price }），如果单价不随速度变化，输出要花 **{ $cost }**。不含输入，原文也没有算费用。

## Delivery

button-post = 发到频道
already-posted = 这条回复已经发到频道了。
button-send-again = 再发一次
gathered-heading = 同时提问的人很多，先简短回答
gathered-line = { $name }：{ $finding }
gathered-link = 打开
gathered-assumed = （其中有我的假设）
button-explore = 去机器人里接着算
inline-help = 看看能问什么

## Shared by the charts

chart-typeface = sc
chart-alt = 图表。{ $description }
chart-imagined = 思想实验，并非实测
chart-extension = 假想情境 · 原文没有这项计算
chart-check-writing = { $direction ->
   *[faster] 写作提速到 { $n } 倍，
    [slower] 写作用时 ×{ $n }，
    [same] 写作速度不变，
}
chart-check-overall = { $direction ->
   *[faster] { $lags ->
       *[no] 整体提速到 { $n } 倍
        [yes] 整体只到 { $n } 倍
    }
    [slower] 整体用时 ×{ $n }
    [barely] 整体几乎没变
    [same] 总用时不变
}
multiples-in-prose = yes
field-note-brief = 原文
thought-experiment = { $kind ->
   *[note] 思想实验：写得快不等于想得好 · { $link }
    [own] 用你的数字做的思想实验 · { $link }
    [extension] 思想实验，{ $link }没有这项计算
    [own-flow] 用你的数字做的思想实验，{ $link }没有这项计算
}
button-more = 更多…
button-back = « 返回
button-story = 看故事
