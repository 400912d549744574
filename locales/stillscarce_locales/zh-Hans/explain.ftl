explain-heading = 原文的几个观点
explain-no-match = 没有找到与“{ $question }”对应的话题。
explain-source = 思想实验，整理自 { $link }
button-see-numbers = 算一算看
button-all-topics = 全部话题

topic-tokens-button = Token
topic-tokens-title = 一个 token 不等于一个词
topic-tokens-body =
    模型按 token 读写。一个 token 是一小段文本，往往还不到一个词，所以 1,000 个 token 不等于 1,000 个词。
    这里的数字只统计输出的 token。输出量只是可写的额度，并不是成品。
topic-tokens-keywords = 什么是 token, token 是什么, 啥是 token, 字数, 几个字, 多少字, 分词, 词元?, token 是啥, 是一个字, 等于一个字

topic-context-button = 上下文
topic-context-title = 上下文窗口大，不等于写得快
topic-context-body =
    能装多少、读得多快、能同时服务多少人、写得多快，是四码事。
    原文举了 Claude Opus 5.5 的例子：它的概览里写着一百万 token 的上下文窗口、小得多的单次输出上限，以及“中等”延迟。这些都不是写作速度。
topic-context-keywords = 上下文, 窗口, 容量, 输出上限, 长上下文

topic-batching-button = 批处理
topic-batching-title = 惊人的总量靠的是批处理
topic-batching-body =
    服务方把大量请求合在一起处理，总量才上得去，2023 年的 vLLM 论文讲的就是这个。推测解码是另一种办法：一次采纳好几个预先起草的 token。
    可只要后一步依赖前一步的结果，这两种办法都没法让它提前开始。
topic-batching-keywords = 批处理, 批量, 推测解码, 投机解码, 投机采样, 解码, 服务商, 厂商, 很多请求, 总吞吐

topic-parallel-button = 并行
topic-parallel-title = 并行再多，也不等于一个高速智能体
topic-parallel-body =
    相互独立的任务，多开几路就能早点干完，但每份草稿仍然按自己那一路的速度走。总吞吐量相同，完成时间可能相差很大。
    当每一步都要等上一步时，单个智能体的速度才最关键。
topic-parallel-keywords = 并行, 并发, 多路, 吞吐量, 多个智能体, 多智能体, 串行, 智能体, 多个 agent

topic-amdahl-button = Amdahl 定律
topic-amdahl-title = Amdahl 定律：没提速的部分说了算
topic-amdahl-body =
    只给一个环节提速，没动的环节就会占去几乎全部时间，再往上提速也收效甚微。
    真实请求里的固定环节不止一次检查，还有很长的提示词、工具调用和网络往返，OpenAI 的延迟指南对此有说明。
topic-amdahl-keywords = 阿姆达尔, 瓶颈, 延迟, 加速比, 只快, 检查?, 上限?, 没啥用, 没快多少, 提速?

topic-cost-button = 成本
topic-cost-title = 快不等于便宜
topic-cost-body =
    token 出得快，不代表不花钱。硬件和电费，总得有人掏。
    在算式里加上你的单价（比如 `单价 $20`）就能看到账单。单价不变，账单就不变；可更快的服务未必是同一个价。
topic-cost-keywords = 成本, 费用, 价格, 便宜, 多少钱, 花钱, 电费, 耗电, 能耗, 硬件, 贵, 谁掏钱, 谁买单, 烧钱, 算力, 谁来付

topic-options-button = 选项
topic-options-title = 草稿多，不等于理解深
topic-options-body =
    同一个模型、同一套假设写出的草稿，可能有同样的盲区，一错全错。
    数量再多也暴露不了共同的错误，只会让要检查的东西更多。
topic-options-keywords = 选项, 盲区, 盲点, 多样, 相关性, 都错, 更多草稿, 数量?, 草稿?, 总有一, 同样的错, 多生成

topic-judgment-button = 判断力
topic-judgment-title = 判断力仍然稀缺
topic-judgment-body =
    品味、明确的规格、选对实验、看准一个人，说到底是同一种本事。用速度拓宽选项，用判断力做出取舍。
    如果最慢的一步是决定该衡量什么，那就是策略问题，换工具没用。
topic-judgment-keywords = 判断, 稀缺, 品味, 战略, 策略, 决策, 规格?, 替代, 失业, 讲了啥, 讲啥, 在说什么, 讲什么, 中心思想, 人干

topic-limits-button = 局限
topic-limits-title = 不是通用人工智能，也不是预测
topic-limits-body =
    原文设想的是一个能干的 AI，不是通用人工智能（AGI）。它没有说哪个模型能这么快，写得快也不等于推理更强。引用的资料都没有测到或预测这个速度。
    这个简化模型只统计输出的内容和一次固定的检查，没算阅读、工具调用、并行测试、成本、能耗和草稿质量。
topic-limits-keywords = 局限, 假设, 预测, 思想实验, 真的吗, 没算, 更聪明, 推理, 限制?, 通用人工智能, 靠谱, 吹牛, 啥时候, 能实现, 忽悠
topic-stories-button = 四个故事
topic-stories-title = 原文的四个故事
topic-stories-body =
    作者拿到一千个结局，开发者拿到四十份应用草稿，化学家有一万个催化剂方案，租客把和房东的谈判演练了一万遍。
    每个故事里，写作都只用几秒，剩下的是别的事。在下面选一个看看。
topic-stories-keywords = 四个故事, 四种场景, 四个场景, 场景?
topic-film-button = 视频
topic-film-title = 原文配有一段视频
topic-film-body = 时长 6 分 56 秒，就在原文页面上，点下面的链接即可观看。
topic-film-keywords = 视频, 电影
topic-sources-button = 参考资料
topic-sources-title = 原文引用的资料说了什么
topic-sources-body =
    • Claude Opus 5.5 的概览：上下文窗口大，不是写作速度。
    • 2023 年的 vLLM 论文：服务商靠批处理做高总量。
    • OpenAI 的延迟指南：提示词、工具调用和网络往返也要花时间。
    这些资料支持的是上述区分，没有一份测到或预测每秒一百万 token。
topic-sources-keywords = 参考资料, 资料来源, 出处
topic-story-title = 一千个结局
topic-story-body =
    你的故事还缺个结局，AI 一秒写出一千个。谁也看不过来，于是它们被排成一张地图供你翻看，最后你把其中两个合成一个。
    哪个结局合适，只有作者心里有数。
topic-story-keywords = 一千个结局, 结局?
topic-coding-title = 四十份全部通过的应用
topic-coding-body =
    你想做一个借用梯子等共享工具的应用，AI 不到一秒就写出四十份草稿。按规定，每次限借 7 天。
    只要没测这一条，四十份哪怕都把梯子借出 70 天，也能全部通过。
topic-coding-keywords = 工具借用, 代码?, 应用?
topic-science-title = 一万个催化剂方案
topic-science-body =
    AI 三秒就提出并评完一万个催化剂方案，实验室却只排得开十个。
    反应照样要几小时，培养要几天，田间试验要一季。同一个模型的想法，还可能有同样的盲区。
topic-science-keywords = 催化剂?
topic-rehearsal-title = 和房东谈判前先演练
topic-rehearsal-body =
    谈租约之前，AI 先替你演一万遍：固执的房东、大方的房东，还有犯困的你。
    当飞行模拟器很好用，当预测就不行。AI 要是把房东想错了，每一遍都跟着错。
topic-rehearsal-keywords = 飞行模拟, 房东?, 演练?
