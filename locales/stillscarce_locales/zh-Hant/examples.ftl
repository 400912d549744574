speed-examples =
    /speed 10萬 程式
    /speed 100萬 故事
    /speed 5000 40x5000 檢查 5分鐘
    /speed 全部
check-examples =
    /check 60秒
    /check 1小時 催化劑
    /check 5分鐘 每秒1萬 基準 80
    /check 60秒 每份
    /check 全部
flow-examples =
    /flow 3萬 token 每秒 80，CI 6分鐘，審查 20分鐘，重複 3 次，10倍
    /flow 模型 4分鐘，測試 6分鐘，同時審查 15分鐘
    /flow 寫 2萬 token，測試 3分鐘，期限 5分鐘
streams-examples =
    /streams 1萬 程式
    /streams 16 程式 每秒200
    /streams 100 故事
ask-examples =
    /ask 如果測試要一小時呢？
    /ask 一分鐘能寫多少？
explain-examples =
    /explain Amdahl 定律
    /explain 上下文視窗大就快嗎？
help-examples =
    /help speed
    /help flow
example-examples =
    /example 故事
    /example list
    /example save 我們的 /check 5分鐘 每秒2000
    /example delete 我們的
guess-examples =
    /guess /check 60秒
    /guess 1小時 催化劑
reveal-examples =
    /reveal
live-examples =
    /live start
    /live next
    /live link
    /live stage
    /live end
    /live recap post
    /live save 週日
lang-examples =
    /lang 繁體中文
    /lang chat en+zh-Hant
    /lang 自動
forget-examples =
    /forget
