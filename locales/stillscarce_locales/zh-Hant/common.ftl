## Units

percent = { $n }%
ratio = { $n } 倍
roughly = 約 { $n }
money = { $currency }{ $n }
speed = { $plural ->
   *[other] 每秒 { $n } token
}
speed-brief = 每秒 { $n } token
unit-microsecond = { $n } 微秒
unit-millisecond = { $n } 毫秒
unit-second = { $n } 秒
unit-minute = { $place ->
   *[alone] { $n } 分鐘
    [among] { $n } 分
}
unit-hour = { $n } 小時
unit-day = { $plural ->
   *[other] { $n } 天
}
unit-year = { $plural ->
   *[other] { $n } 年
}
multiples = 8=億 4=萬
change = { $direction ->
   *[faster] 速度是原本的 { $times }
    [slower] 變慢了，耗時是原本的 { $times }
    [barely] 幾乎沒有變化
    [same] 沒有變化
}
change-brief = { $direction ->
   *[faster] 速度是 { $times }
    [slower] 耗時是 { $times }
    [barely] 幾乎不變
    [same] 不變
}

## Budgets

budget-tokens = { $count } 個 token
budget-drafts = { $count } 份草稿
budget-total = 共輸出 { $tokens } 個 token
budget-product = { $drafts } × { $size } = { $tokens } 個輸出 token
budget-in-both = { $tokens }（{ $measured }）
budget-of-size = { $what }，每份 { $size }
measure-token = { $plural ->
   *[other] { $n } 個 token
}
measure-word = { $plural ->
   *[other] { $n } 個英文單字
}
measure-hanzi = { $plural ->
   *[other] { $n } 字
}
measure-page = { $plural ->
   *[other] { $n } 頁
}
measure-line = { $plural ->
   *[other] { $n } 行程式碼
}
measure-character = { $plural ->
   *[other] { $n } 個字元
}

## Workloads, and what each leaves scarce

still-scarce = **仍然稀缺：**{ $what }。

story-name = 故事結局
story-button = 故事
story-counted = { $count } 個故事結局
story-scarce = 品味，才分得出哪個結局對味
story-scarce-brief = 品味

coding-name = App 草稿
coding-button = App
coding-counted = { $count } 份 App 草稿
coding-scarce = 清楚的規格，以及定義何謂「正常運作」的測試
coding-scarce-brief = 規格與測試

science-name = 催化劑候選方案
science-button = 催化劑
science-counted = { $count } 個催化劑候選方案
science-scarce = 實驗證據，以及挑出少數值得進實驗室的點子
science-scarce-brief = 實驗證據

rehearsal-name = 與房東談判的演練
rehearsal-button = 演練
rehearsal-counted = { $count } 場與房東談判的演練
rehearsal-scarce = 貼近真人的程度，以及你自己的練習
rehearsal-scarce-brief = 擬真度與親身練習

general-scarce = 判斷力，由人來說怎樣才算好、該選哪一個

## Remarks under an answer

field-note-name = echohive 的原文
cost = 以你給的單價（{ $measure ->
   *[other] 每百萬 token
    [word] 每個英文單字
    [hanzi] 每個字
    [page] 每頁
    [line] 每行程式碼
} { $price }）計算，若單價不隨速度改變，輸出要花 **{ $cost }**。輸入未計入，原文也沒有算費用。

## Delivery

button-post = 貼到頻道
already-posted = 這則回覆已經貼到頻道了。
button-send-again = 再傳一次
gathered-heading = 同時發問的人很多，先簡短回答
gathered-line = { $name }：{ $finding }
gathered-link = 開啟
gathered-assumed = （其中有我的假設）
button-explore = 到機器人裡繼續試
inline-help = 看看可以問什麼

## Shared by the charts

chart-typeface = tc
chart-alt = 圖表。{ $description }
chart-imagined = 思想實驗，並非實測
chart-extension = 假想情境 · 原文沒有這項計算
chart-check-writing = { $direction ->
   *[faster] 寫作速度 ×{ $n }，
    [slower] 寫作耗時 ×{ $n }，
    [same] 寫作速度不變，
}
chart-check-overall = { $direction ->
   *[faster] { $lags ->
       *[no] 整體速度 ×{ $n }
        [yes] 整體只有 ×{ $n }
    }
    [slower] 整體耗時 ×{ $n }
    [barely] 整體幾乎沒變
    [same] 總時間不變
}
multiples-in-prose = yes
field-note-brief = 原文
thought-experiment = { $kind ->
   *[note] 思想實驗：寫得快不等於想得好 · { $link }
    [own] 用你的數字做的思想實驗 · { $link }
    [extension] 思想實驗，{ $link }沒有這項計算
    [own-flow] 用你的數字做的思想實驗，{ $link }沒有這項計算
}
button-more = 更多…
button-back = « 返回
button-story = 看故事
