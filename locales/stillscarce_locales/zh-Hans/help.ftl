speed-summary = 给一个速度，算算多久能写完
speed-option = 速度，再加场景或输出量：10万 代码、5000 40x2万，或“全部”
speed-usage =
    先写每秒的 token 数，比如 `10万`、`100k` 或 `每秒两千五`。其余各项不分先后：
    • 场景（`故事`、`代码`、`催化剂`、`演练`）、输出量（`80万`、`40x2万`）或 `全部`
    • `检查 5分钟`：检查时长，默认 60 秒
    • `基准 80`：用于对比的速度，默认 100
    • `每份`：逐份检查；`单价 $20`：你的每百万 token 价格

check-summary = 算上固定的检查，提速还剩多少
check-option = 检查时长，再加其他条件：60、一个半小时 催化剂，或“全部”
check-usage =
    先写检查时长，比如 `60`、`5分钟` 或 `一个半小时`；写 `全部` 会列出对照表。其余各项不分先后：
    • 场景（`故事`、`代码`、`催化剂`、`演练`）或输出量（`80万 token`、`40x2万`）
    • `每秒1万`：写作速度，默认 100万
    • `基准 80`：用于对比的速度，默认 100
    • `每份`：逐份检查；`单价 $20`：你的每百万 token 价格

flow-summary = 写得更快，对你自己的流程有多大用
flow-option = 你的步骤：模型 4分钟，测试 6分钟，评审 20分钟，重复 3 次
flow-usage =
    列出步骤，或用一句话描述。
    • 模型：`模型 4分钟`、`8000 token 每秒 80`、`读 10万 token`
    • 其他步骤：`评审 20分钟`、`CI 5到9分钟`
    • 同时进行：`CI 6分钟，同时评审 20分钟`
    • 重复：`重复 3 次`、`（模型 4分钟，测试 2分钟）x3`
    • 假设：`10倍`、`提速到每秒 5000`、`如果 CI 只要 2分钟`
    • `期限 30分钟`，或对比两个方案：`单价 $15，换成每秒 200、单价 $3`
    回复即可修改。`/flow save 名称` 可以保存，之后用 `/example 名称` 打开。

streams-summary = 多个慢速 AI 同时写，顶得上一个高速 AI 吗
streams-option = 并行路数，再加场景：10000，或 16 代码 每秒200
streams-usage = 先写并行路数，再写场景或“份数 × token 数”（`40x2万`）。加上 `每秒200` 可以指定每一路的速度，默认 100。

explain-summary = 几句话讲清原文的观点
explain-option = 话题或简短的问题：Amdahl、成本、上下文……
explain-usage = 输入话题或简短的问题。只发送 `/explain` 会列出全部话题。

help-summary = 功能介绍和示例
help-option = 想详细了解的命令
help-usage = `/help 全部` 会列出全部命令，后面加上命令名可以查看详情。

help-heading = 假如 AI 每秒能写一百万个 token？
help-intro = 写作会缩短到几秒，检查却不会。token 是一小段文字；检查是你信得过结果之前必须做的事，比如跑测试。
help-entry = **/{ $name }** · { $summary }
help-footer = 任意一行都可以加上 `lang:en` 或 `lang:both`；详情见 `/help speed`

## Discord's other options

option-workload = 原文的四种场景之一
option-language = 本条回复使用的语言
option-private = 回复仅自己可见
language-both = 中英双语

## The terminal

terminal-welcome = 请输入命令或选项编号。按 Tab 补全，输入 `/quit` 或按 Ctrl-D 退出。
terminal-no-choice = 上一条回复没有第 { $number } 个选项。
terminal-saved = 已保存 { $path }

## Live events and settings

help-events = **直播活动和设置**
option-sheet = 流程单文本文件

example-summary = 发布带计算过程的示例
example-show-summary = 发布一个示例
example-show-option = 示例的名称，或任意计算
example-list-summary = 列出全部示例
example-save-summary = 为当前会话保存示例（管理员）
example-save-option = 先写名称，再写命令：我们的 /check 5分钟 每秒2000
example-delete-summary = 删除当前会话的示例（管理员）
example-delete-option = 示例的名称
example-usage = 发布任意计算或已命名的示例，附上逐步的计算过程。`list` 列出原文和当前会话的示例。管理员可以用 `save` 加名称和命令来保存，或用 `delete` 删除。

guess-summary = 让大家猜答案
guess-option = 一个计算或问题，比如：60，或 1小时 科学
guess-usage = 管理员就一个计算、流程或大白话问题发起投票。每人一票，不公开，`/reveal` 之前随时可改。

reveal-summary = 截止投票并揭晓答案
reveal-usage = 管理员截止这里最近的一轮投票，我会发布票数和计算过程。

live-summary = 跟上现场活动，或主持一场
live-status-summary = 看活动进行到哪了；管理员可预览下一张
live-start-summary = 开始内置流程单，或你上传、指定的那一份
live-start-option = 已存流程单的名称，或直接粘贴流程单；都不用就选第一项
live-next-summary = 发布下一张卡片
live-skip-summary = 跳过下一张卡片
live-back-summary = 退回上一张卡片
live-end-summary = 结束活动并获取回顾
live-recap-summary = 获取回顾文件
live-save-summary = 保存流程单，或上一场用的那一份
live-save-option = 先写名称；没有附件的话，接着粘贴流程单
live-list-summary = 列出已保存的流程单
live-delete-summary = 删除已保存的流程单
live-delete-option = 流程单的名称
live-usage =
    单独发送，成员可以看到活动进行到哪了。其余供管理员使用。
    `start` 开始内置的 45 分钟流程单、已保存的流程单，或你粘贴、附上的 Markdown 议程。每张卡片你都会先私下看到：`next` 发布，`skip`、`back`、`goto` 移动，`undo` 撤回，`end` 结束并获取回顾。
    `link` 和 `join` 让多个群共用一场活动，`stage` 提供共享屏幕用的网页。

lang-summary = 设置你或当前会话的语言
lang-me-summary = 查看或选择你自己的语言
lang-me-option = 一种语言、两种语言（如 en+zh-Hans），或“自动”
lang-chat-summary = 查看当前会话的语言；管理员可以更改
lang-chat-option = 一种语言、两种语言（如 en+zh-Hans），或“自动”
lang-usage = 记住你的语言。`auto` 会先跟随当前会话的设置，再跟随你的客户端。管理员可以用 `/lang chat` 设置当前会话的语言。

forget-summary = 清除与你有关的数据
forget-usage = 清除你的语言设置、投票记录，以及在私聊里保存的内容。
help-ask = 用 `/ask` 或私聊问我：{ $question }
help-examples-heading = 示例：
button-all-commands = 全部命令
help-speed-brief = 多久能写完
help-check-brief = 算上检查还剩多少
help-flow-brief = 你自己的流程
help-streams-brief = 多个 AI 同时写
help-explain-brief = 原文的观点
