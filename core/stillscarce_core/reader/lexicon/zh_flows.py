"""Chinese words that only flows have, in Simplified."""

from stillscarce_core.reader.lexicon.tables import each
from stillscarce_core.reader.lexicon.zh_sentences import PUTTING_RIGHT

_OTHER_MODEL = (
    each("新模型 新的模型 更快的模型 另一个模型 别的模型 模型b 换小模型 换个模型") + "|模型 b"
)
# These point back, at the step before.
_MEANWHILE = "同时 同一时间 同时间 与此同时 这期间 期间 其间 这段时间 这时候 在此期间 此期间"

WORDS = {
    # Between steps
    "turn": each("然后 接着 之后 再 随后 接下来 其次 最后 而后 然后再 之后再 完了再 完成后"),
    "list": each("和 跟 与 以及 及 加上 再加上 还有 另外 外加 而且 并且 但 但是 不过 所以 而"),
    "while": each(f"一边 边 趁 趁着 {_MEANWHILE}"),
    "meanwhile": each(_MEANWHILE),
    "paired-while": each("一边 边"),
    "ends-a-while": each("的同时 的时候 期间 的期间 的过程中"),
    "together": each(
        "并行 平行 并发 同时 同时进行 同时跑 同时做 一起跑 一起做 一起进行 同步进行 并行跑 并行进行"
        " 平行跑 平行进行 同时执行 并行执行 平行执行 同时运行 一起 同步 在后台 在背景"
    ),
    "background": each("在后台 在背景"),
    "unable": each("无法 没法 没办法"),
    "also-a-step": each("同步"),
    "in-a-name": each("并行 平行 并发 一起"),
    "one-by-one": each("依次 依序 轮流 串行 先后 顺序 按顺序 一个接一个 一个一个 逐个 逐一 挨个"),
    "last": each("最后 最终 收尾"),
    "first": each("一开始 开头 事先 前期"),
    # Which of the steps before
    "these": each(
        "这样 如此 这些 以上 上面 上述 前面 这个过程 整个过程 整个流程 这套 这个循环 这几步 这几个"
        " 全流程 整套 整套流程 全部步骤 所有步骤 以上步骤 从头到尾"
    ),
    "these:2": each("这两步 这两个 两者 这两项 前两步 后两步 这俩 两个都 两边 两步 这两件事 二者"),
    "these:3": each("这三步 这三个 三者 这三项 三个都 后三步 三项 三步"),
    "these:4": each("这四步 这四个 四者 这四项"),
    "these:1": each("这一步 这步"),
    "loop-of:everything": each("循环 迭代 轮数 共"),
    "loop-of:last": each("轮 重复"),
    "of-money": each("收费 贵 便宜 涨价 降价"),
    "so-many-times": each("次 遍"),
    # Who does it
    "model": each(
        "模型 大模型 语言模型 智能体 代理 子代理 人工智慧 人工智能 助手 机翻 机器翻译 机器人"
    )
    + f"|{_OTHER_MODEL}",
    "model-name": each("豆包 通义 千问 通义千问 文心 文心一言 元宝 智谱"),
    "generating": each("生成 产生 推理 思考"),
    "making": each("起草 草拟 吐出 给出 提出 回答 回复 改写 译 总结 总结成 新增 出"),
    "human": each("我 我们 人工 手动 自己 本人 手工 人手"),
    "subject": each("我 我们"),
    "handling": each("改 修改 调整 润色 沟通 讨论 聊 解释 调试 除错 整理 描述 提需求 提示 指令")
    # These open with a cue, but are only work.
    + "|"
    + each("对比实验 对比测试 对比分析 假设检定 假设检验 同步口译 抄写 誊写"),
    "delegating": each("让 请 叫 交给 丢给 扔给 等 等待 由 靠"),
    "asking": each("用 使用 问"),
    "waiting": each("等 等待"),
    "tool": each("训练 微调 加载 载入 下载 拟合 评估 部署 排队 延迟 跑测试 工具 编译 首字 收敛"),
    "it": each("它"),
    # Tokens that are read
    "reads": each(
        "读 读取 读入 读完 看完 阅读 喂 喂给 贴 贴上 粘贴 上传 塞 丢 吃"
        " 丢给 扔给 传给 发给 塞给 预填充 预填"
    ),
    "what-is-there": each("全长 全书 原文 参考 规模 老系统 现有的 根据 针对 依据 基于"),
    "source-of": each("有 把"),
    "about-a-text": each("在 把"),
    "what-is-read": each("输入 提示词 上下文 缓存 快取 脉络 对话历史 历史对话"),
    "cached": each("缓存 快取 缓存命中 缓存写入"),
    # Words that name no step
    "linking": each(
        "要 需要 需 花 花费 得 大概 大约 约 差不多 左右 耗时 用时 通常 一般 平均 是 也 就 还 这"
        " 这个 它 的 了 要花 得花 共 总共 一共 合计 跑 只 只要 只需 而是 才 会 有 时间 各 一次"
    ),
    "timing": each("要 需要 花 花费 耗时 用时 大概 大约 约 要花 得花 差不多"),
    "whole-job": each(
        "总共 一共 总计 合计 总耗时 总时间 总时长 全程 整体 整个流程 整个任务 整个过程 加起来"
        " 前后一共 前后总共"
    ),
    "the-rest": each("其余部分"),
    "part-of": each("其中 包括 包含 已包含 已含 已经算上"),
    # Deadlines
    "due-by": each(
        "期限 截止 时限 限时 死线 赶在 不能超过 不超过 截止时间还有 截止还有 ddl还剩 只给"
        " 时间预算 不可超过"
    )
    + "|ddl 还剩",
    "no-later": each("控制在 压到 压在"),
    "no-later-after": each("内 之内 以内"),
    "from-now": each("后 之后 以后"),
    "coming": each("就要 就得"),
    "one-period": each("一天 一周 一个月 一星期 一个星期 一年"),
    "wanting": each("想 希望 必须 要求 要在 得在 需要在 想在 就要 目标 能在 能不能 才能 就得"),
    "delivering": each(
        "完成 搞定 交稿 交 上线 做完 跑完 结束 交付 出结果 弄完 发布 交差 开会 截稿"
    ),
    "ahead-of": each("前 之前 以前"),
    "to-spare": each("期限 截止 够吗 够不够"),
    # A second set-up
    "the": each("那个 这个 那 这"),
    "loose-count": each("多 几"),
    "only-one": each("一 单"),
    "open-count": each("为止 才通过 才成功"),
    "unknown-count": each("n次 n遍 n轮 若干次 若干遍 若干轮 好几次 好几遍 好几轮 很多次 很多轮"),
    "than": each("比"),
    "against": each("对比 对上 相比 还是"),
    "other-set-up": each(
        "新 新的 换 换成 换到 改用 升级 另一个 另一款 备选 考虑 更快的 变成 提到 提高到"
    )
    + f"|{_OTHER_MODEL}",
    "this-set-up": each("现在 目前 当前 现有 旧 原本 原来 眼下 升级前"),
    "hoped-for": each("目标 未来 将来 理想 期望 假想"),
    "afterwards": each("优化后 升级后 加速后 提速后"),
    "no-time": each("瞬间 不花时间 不用时间 无限快 秒出"),
    "removing": each(
        "跳过 略过 省略 省掉 去掉 拿掉 取消 删掉 删除 不做 不要 不用 没有 不跑 砍掉 归零"
    ),
    "not-done": each(
        "已经做完 已做完 已经完成 已完成 不算在内 不计入 已经取消 已取消 取消了 不用做"
    ),
    "another-day": each("上次 上周 上个月 去年 昨天"),
    "took": each("花了 用了 跑了 去年要 上次要"),
    "spending": each("花 花费 用了 耗时 用时 需要"),
    "with-it": each("含"),
    "taking-place": each("做 跑 用 需要 进行 等"),
    "needless": each("不需要 无需 不必"),
    "not-to-count": each("不用算 不用再算 不算 别算 不计"),
    "over-or-inside": each("已经 早就 省了 免了 原订 原定 里面 算在 编好了"),
    "once-will-do": each("一次就行 一次就够 一遍就行 一遍就够 一次就好"),
    "whose": each("的"),
    "both-done": each("两边都 两个都好 都完成才 都好了再"),
    "which-loop": each("在第一轮 在最后一轮 第一轮和 第一次和"),
    "except": each("除了"),
    "undoing": each("重录 再重 又跑了 再跑一遍 又做了 划掉"),
    "remainder": each("剩下的 剩余的 其余的"),
    "only-in": each("只 仅"),
    "first-or-last": each("最后一轮 第一轮 首轮 最后一次 第一次 最后"),
    "by-hand": each("手写 自己写 手打"),
    "so-much-of-it": each("那么 这么 太"),
    "chance": each("失败 有时 有时候 偶尔 除非 机率 概率 省下 除了 必要时"),
    "loose-end": each("大概要 大约要 要花 得花 差不多 每次"),
    # These lead a sentence on to its time, unless they end one of the nouns after them.
    "said-to-take": each(
        "要 需 只要 只需 只需要 需要花 花 只花 花了 要花 得花 用了 约 约需 还要 也要 就要 得要 大概"
        " 一般要 通常要 平均要"
    ),
    "ends-like-a-verb": each("摘要 纪要 概要 提要 纲要 主要 重要 必要"),
    # These end many nouns, so they are verbs only after a known word.
    "ends-many-nouns": each("需 花 约"),
    "weak-word": each("如 果 如果 只 到 把 呢 成 个 一 在 用 稿 要 我 能"),
    "any-check": each("检查 验证"),
    "amount-written": each("字数 页数 篇幅 输出量 内容 token数"),
    "only": each("只写 只花 只要 剩"),
    "if-after": each("的话呢 的话会"),
    "trying": each("试试 调成"),
    "of-time": each("时间 耗时 用时"),
    "introducing": each("我是 我的流程 我的工作"),
    "for-all-of": each("共 共有 一共有 总共有"),
    "also": each("还要 还有 也要 再加 加个 加一个 加一步 漏了 忘了 漏掉"),
    "correcting": each(
        "其实 我是说 说错 打错 写错 应该是 不对 哦不对 哦不 喔不 啊不 啊不对 啊打错 改成 记错 更正"
        " 说错了 打错了 写错了 记错了"
    )
    + f"|{PUTTING_RIGHT}",
    "size-label": "token数|token 数|词元数",
    "size-label:hanzi": "字数",
    "size-label:line": "行数",
    "size-label:page": "页数",
    "size-adjective": each("英文 中文 英语 日文"),
    "same-step:tests": each("测试 单测"),
    "same-step:review": each("审查 评审 审核 审稿 校对 审校 改稿 修改"),
    "by-the-way": each("也就是 换句话说 优化前 以前 过去 从前 不用ai 没有ai 的经验")
    + "|不用 ai|没有 ai",
    "context-window": each("上下文窗口 上下文视窗"),
    "ceiling": each(
        "超时 逾时 超时时间 超时设为 逾时设为 逾时设定 超时设置 间隔 保留 上限 配额 额度 限额"
        " 有效期 上限设 上限设为"
    ),
    "otherwise": each("否则 不然 要不然 或者 或是 要么"),
    "either": each("要么"),
    "other-case": each("慢则 最坏 最差 最坏情况 不顺利 自己写要 手写要 自己写得"),
    "restating": each("就是 相当于 等于 折合 原来 原本 本来"),
    "past": each("原本 原来 本来"),
    "elsewhere": each("上次 上周 上个月 去年 昨天 他们 别人 人家 隔壁 别的组 以为 觉得 听说 已经"),
    "equals": each("是"),
    "hence": each("所以"),
    "one-second": "一秒钟|一秒|1秒钟|1秒|1 秒",
    "goal": each("目标 上限 希望"),
    "other-model": _OTHER_MODEL,
    "could": each("能 可以 有望"),
    "squeezing": each("压到 降到 缩到 缩短到 减到 缩短为 降为 减为 缩为"),
    "recording": each("录音 音频 音档 影片 视频 录像"),
    "all-at-once": each("整批 全部 统一 整本 整份 全书 抽查 抽检 汇总"),
    "hurry": each("来得及 赶得上 赶得及 来不来得及"),
    "like-a-number": each("1对1 一对一"),
    "volume": each("一本 整本"),
    "a-part": each("每章 节 段 文件"),
    "a-thing": each("个 份 篇"),
    "plain": each(
        "代理人 代理商 代理师 顺利的话 同一 内部 内存 内核 内文 分析 平时 日常 一起来 百度 三方"
        " 第三方 二次 零件 万一 统计 十分 一致 一键 一些 来回 同步资料 同步数据 同步会 同步代码"
        " 同步文件 同步进度"
        " 经验 同步给 同步到 这边 那边 旁边 边界 边缘 周边 身边 左边 右边 前边 后边 里边 外边"
        " 边栏 边框"
    ),
}
