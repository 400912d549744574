## /lang and /forget

language-automatic = 自动
lang-settings =
    你的语言：**{ $person }**
    当前会话的语言：**{ $chat }**
forget-done = 好了，你的语言设置、投票记录，以及在私聊里保存的内容都已清除。
forget-sure = 这会清除你的语言设置、你的投票，以及你在私聊里留下的 { $count } 项示例、流程单和活动，而且无法恢复。确定的话，请点“清除”或发送 `/forget confirm`。
forget-cancelled = 没有清除任何内容。
button-erase = 清除
button-keep-all = 全部保留

## Saved examples and sheets

shelf-saved = 已保存 { $name }，以后发送 { $line } 即可使用。
shelf-exists = { $name } 已存在，目前还没有改动。确定要覆盖，请点“覆盖”或发送 { $line }
shelf-kept = { $name } 保持不变。
shelf-deleted = 已删除 { $name }。
button-replace = 覆盖
button-keep = 保留原来的

example-title = 示例：{ $name }
example-built-in = 原文中的示例
example-own = **当前会话的示例**
example-none-saved = 暂时还没有。管理员可以用 `/example save 名称 /check 5m` 添加。

## Votes

guess-heading = 猜一猜：{ $measure ->
   *[speedup] 整体速度会是原来的多少倍？
    [total] 整项工作要多久？
    [time] 写完要多久？
    [streams] 所有草稿写完要多久？
    [speed] AI 得写多快才来得及？
    [tokens] 能写多少？
    [drafts] 能检查多少份草稿？
}
guess-setting = { $measure ->
   *[speedup] 写 { $what }，{ $checks }。写作速度从{ $baseline } 调到{ $speed }。
    [total] 按{ $speed } 的速度，写 { $what }，{ $checks }。
    [time] 按{ $speed } 的速度，写 { $what }。
    [speed] 写 { $what }，{ $checks }，都要在 { $time }内完成。
    [tokens] AI 按{ $speed } 的速度写 { $time }。
    [drafts] 有 { $what }，{ $checks }，而你有 { $time }。
}
guess-count = 已有 **{ $votes }** 票。别人看不到你的选择，揭晓前可以随时改。
guess-closed = 投票已截止，共 **{ $votes }** 票。
guess-counted = 已记下你的选择：{ $choice }。揭晓前可以随时改。
button-reveal = 揭晓

reveal-heading = 答案是 { $answer }，{ $votes ->
    [0] 没有人投票
   *[other] { $votes } 人里有 { $right } 人猜中
}
reveal-row = { $letter } · { $choice }：{ $votes } 票（{ $share }）
chart-reveal-answer = 答案是 { $answer }，
chart-reveal-right = { $votes ->
    [0] 没有人投票
   *[other] { $votes } 人里 { $right } 人猜中
}
chart-votes = { $votes } 票

## Run sheets

live-menu = 可以直接用内置的 45 分钟流程单，也可以在 `/live start` 后面粘贴或附上自己的。{ $count ->
    [0] {""}
   *[other] 当前会话已保存：
}
live-started = 活动已开始，预览仅你可见。
live-started-titled = { $title } 已开始，预览仅你可见。
live-already-running = 这里已有活动在进行，所以没有新开。发送 `/live end` 可以结束它。
live-already-moved = 进度刚刚已经变过了，所以没有重复发布。
live-nothing-to-reveal = 对应的投票不在进行中，所以跳过了揭晓。
live-next = **下一张：第 { $number } 张，共 { $count } 张** · 已进行 { $elapsed }
live-finished = **{ $count } 张已全部走完。**已进行 { $elapsed }，结束活动即可获取回顾。
live-preview-reveal = 截止第 { $number } 张的投票，并发布票数、图表和答案。
live-sent-by-dm = 已经私聊发给你了。
live-open-dm = 此内容不公开，请私下打开。
button-open-dm = 在私聊中打开
button-live-next = 发布
button-live-skip = 跳过
button-live-back = 上一张
button-live-end = 结束并获取回顾
button-live-start = 使用内置流程单
button-live-form = 粘贴流程单
live-form-title = 你的流程单
live-form-label = 你的议程（Markdown）
live-form-placeholder =
    # 欢迎大家
    /speed 100万 故事
    /guess /check 60
    /reveal

sheet-errors = 这份流程单暂时用不了，有 { $count } 行需要修改。
sheet-line = **第 { $number } 行：**
sheet-unrun = 有 { $count } 行（第 { $lines } 行）的文字里夹着命令，会按文字显示。如果要执行，请把命令单独写一行。
sheet-more-errors = 另请检查第 { $lines } 行。

recap-title = { $titled ->
    [yes] { $title } 活动回顾（{ $date }）
   *[no] { $date } 活动回顾
}
recap-summary = 共发布 { $posts } 张卡片，发起 { $polls } 次投票，收到 { $votes } 票。
recap-files = 如果没看到三个附件，发送 `/live recap` 可以重发。
recap-column-number = 序号
recap-column-time = 时间（UTC）
recap-column-line = 内容
recap-column-result = 结果
recap-column-choice = 选项
recap-column-votes = 票数
recap-column-right = 正确答案

## The built-in sheet

sheet-welcome-title = 开场
sheet-welcome = 今天做一个思想实验：假如有个很能干的 AI，每秒能写一百万个 token。这不是说哪个模型做得到，也不是预测。我们只问一件事：什么会变，什么不会变？
sheet-welcome-note = 第 0–6 分钟。先做自我介绍，说明投票在揭晓前都不公开。
sheet-taste-title = 大家聊聊
sheet-taste = 现在你手里有一千个结局。不全看一遍的话，你打算怎么挑？用一句话说说。
sheet-taste-note = 第 6–11 分钟。挑两三个回答念一下。
sheet-first-vote-title = 先猜后算
sheet-first-vote = 那四十份草稿，得检查过才敢用。下面有两轮投票，别用计算器，凭感觉选。
sheet-first-vote-note = 第 12–23 分钟。每轮投票留一分钟，揭晓前请一位说说理由。
sheet-world-title = 现实有自己的节奏
sheet-world = 有的检查要进实验室，有的要跟真人当面谈。看下面两个故事时想一想：哪些事写再多也没法知道？
sheet-world-note = 第 25–32 分钟。计算假设只有一间实验室，每个想法测一天；这是我们定的数，不是原文的。
sheet-streams-title = 多开几路不就行了？
sheet-streams = 一万路普通速度加起来，也是每秒一百万个 token。它们能同样快地完成吗？
sheet-streams-note = 第 32–36 分钟。问问谁会同时开好几个 AI。
sheet-your-turn-title = 算算你自己的工作
sheet-your-turn = 下面是一个流程示例。用 `/flow` 把你的发给我，再告诉大家哪一项最省时间。
sheet-your-turn-note = 请两位念一下自己的结果。
sheet-closing-title = 留一个问题
sheet-closing = 如果从明天起写东西完全不花时间，你还会卡在哪儿？说一个你想做得更好的决定或检查。感谢大家参加。
sheet-closing-note = 第 42–45 分钟。然后结束活动，给没来的人发布摘要。
example-name-check = 检查 60 秒
example-name-day = 检查一天
guess-streams = { $what }，分给 { $count } 个 AI 同时写，每个都是{ $speed }。
guess-about-flow = { $steps } 步的流程
guess-count-of = { $measure ->
   *[tokens] { $n } token
    [drafts] { $n } 份
}
chart-share = { $votes } 票（{ $share }）
chart-poll = 现场投票
waiting-heading = 你的工作时间里，有多少是在等 AI 写完？
waiting-choice = 约 { $share }
waiting-ceiling = { $share } → 最多 { $ceiling }
waiting-verdict = { $votes ->
    [0] 没有人投票，下面是每个答案的上限
   *[other] 大家的中位数是 { $share }：就算写作不花时间，整体速度最多也只有原来的 { $ceiling }
}
waiting-point = 能省掉的只有等待，剩下的工作时间决定了上限：1 ÷（1 − 等待的占比）。
chart-waiting = { $votes ->
    [0] 没有人投票
   *[other] 中位数 { $share }：最多提速到 { $ceiling }
}
chart-waiting-subject = 等待的占比与提速上限
live-notes = **主持人备注**
live-only-for = 只发到 { $language } 的群：
live-rooms = 参与的群：
live-platform = { $platform ->
    [Terminal] 终端
   *[other] { $platform }
}
live-open-vote = 投票进行中，已有 **{ $votes }** 票。{ $kind ->
   *[guess] 答案是 { $about }。
    [poll] 题目：{ $about }
}
live-trouble = ⚠ { $room }：{ $state ->
   *[failed] 有 { $count } 张卡片没发出去。请确认我还在群里、也有发言权限，再点“重新发送”。
    [unsure] 有 { $count } 张卡片不确定是否送达。如果没看到，请点“重新发送”。
    [due] 发送较慢，还有 { $count } 张卡片在排队。
    [stuck] 有 { $count } 张已撤回的卡片删不掉，请手动删除。
}
live-sending-again = 正在重新发送缺少的卡片。
live-undone = 已从所有群撤回上一张卡片。
live-reopened = 已从所有群撤回揭晓。投票重新开放，已投的票都还在。
live-not-undone = 上一张卡片刚刚变了，所以没有撤回任何内容。
live-nothing-to-undo = 还没有发布过卡片。
live-outline = 大纲
live-outline-hint = ✓ 是已发布，▶ 是下一张。发送 `/live goto 3` 可以跳到第 3 张。
live-exported = 这是本场活动的流程单，含主持人备注。改好后附在 `/live start` 上就能用。
live-link = 请另一个群的管理员在那边粘贴这一行：
    { $line }
    只能用一次，{ $minutes } 分钟内有效。加入后，那边的管理员也能操作活动、查看备注。
live-joined = 这里已加入活动，各群的管理员都能发布下一张。
live-welcome = { $titled ->
    [yes] 这里已加入“{ $title }”。
   *[no] 这里已加入一场活动。
}卡片和投票都会发到这里，发送 `/live` 可以补看错过的内容。
live-left = 这里已退出活动，不会再收到任何内容。
live-untitled = 每秒一百万个 token
live-so-far = { $state ->
   *[going] 已进行 { $elapsed }，{ $count } 张卡片走完了 { $number } 张。
    [ended] 活动已经结束。
}
live-none-going = 这里现在没有活动。
live-stage = 请在共享屏幕上打开：
    { $link }
    拿到链接的人都能看。发送 `/live stage new` 可以换新链接。
card-waiting = 这张卡片暂时发不出去，稍后会自动补发。
button-live-undo = 撤回
button-live-outline = 大纲
button-live-resend = 重新发送
button-recap-post = 发布摘要
recap-offsets = 时间从活动开始算起，方便对照回放。
recap-open = 还在投票，已有 { $votes } 票。
recap-posted = 摘要正在发往所有群。
sheet-own-work-title = 想想你自己的工作
sheet-own-work = 回想普通的一个工作日：多少时间用来阅读、拍板、测试和沟通，又有多少时间是在看 AI 写？
sheet-own-work-note = 第 36–41 分钟。这题没有标准答案。活动后大家可以用 /flow 算自己的步骤。
live-goto-summary = 跳到任意一张卡片
live-goto-option = 卡片在大纲里的编号
live-undo-summary = 从所有群撤回上一张卡片
live-outline-summary = 列出活动的全部卡片
live-link-summary = 获取口令，让另一个群加入
live-join-summary = 加入另一个群的活动
live-join-option = /live link 给出的口令
live-leave-summary = 让这里退出共同的活动
live-stage-summary = 获取共享屏幕用的网页链接
live-stage-option = 输入 new 会换新链接；想沿用请选第一项
live-recap-option = 输入 post 会发布摘要；只要文件请选第一项
live-export-summary = 把流程单导出为文件
poll-summary = 用自定的选项问大家
poll-option = 问题和选项，中间用 | 隔开
poll-usage = 管理员提出问题和二到十个选项，票数在 `/reveal` 之前都不公开。`/poll waiting` 会问大家花多少时间等 AI，再算出提速的上限。
poll-examples =
    /poll 你都在等什么？ | 需求 | 测试 | 评审
    /poll waiting
refusal-bad-code = { $detail ->
   *[other] 这个口令不对、已经用过，或超过 { $most } 分钟了。请在活动所在的群里用 `/live link` 获取新的。
    [throttled] 口令错误次数太多，请 { $most } 分钟后再试。
}
refusal-bad-poll = { $detail ->
   *[count] 投票需要一个问题和 2 到 { $most } 个选项，中间用 `|` 隔开。
    [long] { $part } 太长了，最多 { $most } 个字符。
    [twice] { $part } 重复了。
}
refusal-not-linked = { $detail ->
   *[busy] 这里已有活动在进行。请先发送 `/live end` 或 `/live leave`，口令仍然有效。
    [full] 一场活动最多 { $most } 个群。
    [ended] 那场活动已经结束了。
    [alone] 这是活动唯一的群。要结束请发送 `/live end`。
    [cannot-post] 我没法在这里主动发言，所以还没有加入。请把我加进来并允许发消息，再粘贴一次同一行。
}
refusal-no-stage = { $detail ->
   *[other] 舞台网页目前没有开启。运维的人可以用 `STILLSCARCE_STAGE_ADDRESS` 开启。
    [over] 那场活动已结束一天以上，舞台网页也随之关闭了。
}
