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

guess-heading = 猜一猜：整体速度会是原来的多少倍？
guess-setting = 写 { $what }（{ $sum }），{ $checks }。写作速度从{ $baseline } 调到{ $speed }。
guess-count = 已有 **{ $votes }** 票。别人看不到你的选择，揭晓前可以随时改。
guess-closed = 投票已截止，共 **{ $votes }** 票。
guess-counted = 已记下你的选择：{ $choice }。揭晓前可以随时改。
button-reveal = 揭晓

reveal-heading = 答案是 { $answer }，{ $votes ->
    [0] 没有人投票
   *[other] { $votes } 人里有 { $right } 人猜中
}
reveal-row = { $right ->
    [yes] **{ $letter } · { $choice }：{ $votes } 票（{ $share }）✓**
   *[no] { $letter } · { $choice }：{ $votes } 票（{ $share }）
}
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
live-interrupted = 之前发布卡片时我被中断了。如果群里没收到，请点“上一张”回去重新发布。
live-nothing-to-reveal = 当前没有进行中的投票，所以跳过了揭晓。
live-next = **下一张：第 { $number } 张，共 { $count } 张**
live-finished = **{ $count } 张已全部走完。**结束活动即可获取回顾。
live-preview-reveal = 截止最近一次投票，并发布票数、图表和计算过程。
live-sent-by-dm = 已经私聊发给你了。
live-open-dm = 此内容仅管理员可见，请在私聊中打开。
button-open-dm = 在私聊中打开
button-live-next = 发布
button-live-skip = 跳过
button-live-back = 上一张
button-live-end = 结束并获取回顾
button-live-start = 使用内置流程单
button-live-form = 粘贴流程单
live-form-title = 你的流程单
live-form-label = 每行一条命令，或以 # 开头写串词
live-form-placeholder =
    # 欢迎大家
    /speed 100万 故事
    /guess /check 60
    /reveal

sheet-errors = 这份流程单暂时用不了，有 { $count } 行需要修改。
sheet-line = **第 { $number } 行：**
sheet-more-errors = 另请检查第 { $lines } 行。

recap-title = { $date } 活动回顾
recap-summary = 共发布 { $posts } 张卡片，发起 { $polls } 次投票，收到 { $votes } 票。
recap-files = 如果没看到两个附件，发送 `/live recap` 可以重发。
recap-column-number = 序号
recap-column-time = 时间（UTC）
recap-column-line = 内容
recap-column-result = 结果
recap-column-choice = 选项（倍数）
recap-column-votes = 票数
recap-column-right = 正确答案

## The built-in sheet

sheet-welcome =
    {""}**开场**（第 0–8 分钟）
    今天做一个思想实验：假如有个很能干的 AI，每秒能写一百万个 token。这不是说哪个模型做得到，也不是预测。我们只问一件事：什么会变，什么不会变？
sheet-taste =
    {""}**大家聊聊**（第 8–12 分钟）
    现在你手里有一千个结局。不全看一遍的话，你打算怎么挑？用一句话说说。
sheet-first-vote =
    {""}**先猜后算**（第 12–23 分钟）
    草稿得检查过才敢用。下面有两轮投票，别用计算器，凭感觉选。
sheet-world =
    {""}**现实有自己的节奏**（第 23–30 分钟）
    有的检查要进实验室，有的要跟真人当面谈。看下面两个例子时想一想：哪些事写再多也没法知道？
sheet-streams =
    {""}**多开几路不就行了？**（第 30–34 分钟）
    一万路普通速度加起来，也是每秒一百万个 token。它们能同样快地完成吗？
sheet-your-turn =
    {""}**算算你自己的工作**（第 34–41 分钟）
    下面是一个流程示例。用 `/flow` 把你的发给我，再告诉大家哪一项最省时间。
sheet-closing =
    {""}**留一个问题**（第 41–45 分钟）
    如果从明天起写东西完全不花时间，你还会卡在哪儿？说一个你想做得更好的决定或检查。感谢大家参加。
example-name-check = 检查 60 秒
example-name-day = 检查一天
