explain-heading = 原文的几个观点
explain-row = { $topic } · { $title }
explain-no-match = 没有找到与 { $question } 对应的话题。
explain-see = 算一算看：{ $line }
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
    在算式里加上你自己的单价（比如 `单价 $20`）就能看到：不管多快，账单都一样。
topic-cost-keywords = 成本, 费用, 价格, 便宜, 多少钱, 花钱, 电费, 耗电, 能耗, 硬件, 贵, 谁掏钱, 谁买单, 烧钱, 算力, 谁来付

topic-options-button = 选项
topic-options-title = 草稿多，不等于理解深
topic-options-body =
    同一个模型、同一套假设写出的草稿，往往偏向同一个方向，完全可能一起出错。
    数量再多也暴露不了共同的盲区，只会让要检查的东西更多。
topic-options-keywords = 选项, 盲区, 盲点, 多样, 相关性, 都错, 更多草稿, 数量?, 草稿?, 总有一, 同样的错, 多生成

topic-judgment-button = 判断力
topic-judgment-title = 判断力仍然稀缺
topic-judgment-body =
    品味、明确的规格、选对实验、看准一个人，说到底是同一种本事。用速度拓宽选项，用判断力做出取舍。
    如果最慢的一步是决定该衡量什么，那就是策略问题，换工具没用。
topic-judgment-keywords = 判断, 稀缺, 品味, 战略, 策略, 决策, 规格?, 替代, 失业, 讲了啥, 讲啥, 在说什么, 讲什么, 中心思想, 人干

topic-limits-button = 局限
topic-limits-title = 这个简化模型没有算进去的因素
topic-limits-body =
    它只统计输出的内容和一次固定的检查。阅读、工具调用、并行测试、成本、能耗和草稿质量都不在其中。
    所有速度和输出量都只是示意：没有说哪个模型能这么快，这不是预测，写得快也不等于推理更强。原文的参考资料支持的是这些区分，而不是这个速度。
topic-limits-keywords = 局限, 假设, 预测, 思想实验, 真的吗, 没算, 更聪明, 推理, 限制?, 通用人工智能, 靠谱, 吹牛, 啥时候, 能实现, 忽悠
