speed-examples =
    /speed 10万 代码
    /speed 100万 故事
    /speed 5000 40x5000 检查 5分钟
    /speed 全部
check-examples =
    /check 60秒
    /check 1小时 催化剂
    /check 5分钟 每秒1万 基准 80
    /check 60秒 每份
    /check 全部
flow-examples =
    /flow 3万 token 每秒 80，CI 6分钟，评审 20分钟，重复 3 次，10倍
    /flow 模型 4分钟，测试 6分钟，同时评审 15分钟
    /flow 写 2万 token，测试 3分钟，期限 5分钟
streams-examples =
    /streams 1万 代码
    /streams 16 代码 每秒200
    /streams 100 故事
ask-examples =
    /ask 如果测试要一小时呢？
    /ask 一分钟能写多少？
explain-examples =
    /explain Amdahl 定律
    /explain 上下文窗口大就快吗？
help-examples =
    /help speed
    /help flow
example-examples =
    /example 故事
    /example list
    /example save 我们的 /check 5分钟 每秒2000
    /example delete 我们的
guess-examples =
    /guess /check 60秒
    /guess 1小时 催化剂
reveal-examples =
    /reveal
live-examples =
    /live start
    /live next
    /live link
    /live stage
    /live end
    /live recap post
    /live save 周日
lang-examples =
    /lang 简体中文
    /lang chat en+zh-Hans
    /lang 自动
forget-examples =
    /forget
