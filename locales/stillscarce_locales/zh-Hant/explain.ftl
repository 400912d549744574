explain-heading = 原文的幾個觀念
explain-no-match = 找不到和「{ $question }」相符的主題。
explain-source = 思想實驗，整理自 { $link }
button-see-numbers = 用數字看看
button-all-topics = 所有主題

topic-tokens-button = Token
topic-tokens-title = 一個 token 不等於一個詞
topic-tokens-body =
    模型讀寫的單位是 token，也就是一小段文字，常常比一個詞還短。所以 1,000 個 token 並不是 1,000 個詞。
    這裡的數字都只計算輸出的 token。寫作量只是額度，不代表成品。
topic-tokens-keywords = 什麼是 token, token 是什麼, 字數, 幾個字, 多少字, 分詞, 符元?, 詞元?, token?, 一個 token, 是一個字, 等於一個字, 跟字, 和字, token 到底, 什麼意思?

topic-context-button = 上下文
topic-context-title = 上下文視窗大，不代表寫得快
topic-context-body =
    裝得下多少、讀得多快、同時服務多少人、寫得多快，是四件不同的事。
    原文以 Claude Opus 5.5 為例：它的概覽列出一百萬 token 的上下文視窗、小得多的單次輸出上限，以及「中等」的延遲。這幾項都不是寫作速度。
topic-context-keywords = 上下文, 視窗, 脈絡, 容量, 輸出上限, 窗口, 長文本, 讀得快

topic-batching-button = 批次處理
topic-batching-title = 驚人的總量來自批次處理
topic-batching-body =
    服務商把許多請求併在一起處理，總量才衝得高，2023 年的 vLLM 論文談的就是這件事。推測解碼則是另一招：一次採用好幾個預先擬好的 token。
    但只要後一步得等前一步的結果，這兩招都沒辦法讓它提早開始。
topic-batching-keywords = 批次, 推測解碼, 投機解碼, 解碼, 批量, 服務商, 供應商, 很多請求, 很多人同時, 總吞吐

topic-parallel-button = 平行處理
topic-parallel-title = 串流再多，也不等於一個高速的 AI 代理
topic-parallel-body =
    互不相干的工作，多開幾條串流就能早點做完，但每份草稿還是照自己那條串流的速度走。總吞吐量一樣，完工時間可能差很多。
    當每一步都得等前一步，單一代理的速度才最要緊。
topic-parallel-keywords = 平行, 並行, 串流, 吞吐量, 多個代理, 相依, 代理, 很多個, 多開, 同時跑, 一起跑, 慢的?, 一個快

topic-amdahl-button = Amdahl 定律
topic-amdahl-title = Amdahl 定律：沒變快的部分說了算
topic-amdahl-body =
    只加快其中一段，沒動到的那一段就會占掉幾乎所有時間，之後再快也沒什麼用。
    真實的請求不只有一次檢查，還有很長的提示、工具呼叫和網路往返，OpenAI 的延遲指南都有談到。
topic-amdahl-keywords = 阿姆達爾, 阿姆達, 瓶頸, 延遲, 加速上限, 只快, 檢查?, 上限?, 132, 只有?, 才快, 沒有快, 沒變快, 沒差, 沒用?, 沒什麼用, 幾乎沒, 測試?, 一萬倍?, 拖慢, 整體?, 加速比

topic-cost-button = 成本
topic-cost-title = 快不等於便宜
topic-cost-body =
    token 來得快，不表示不用錢。硬體和電費，總得有人買單。
    在算式裡加上你的價格（例如 `價格 $20`）就能看到帳單。若單價不變，帳單就不變；更快的服務未必同價。
topic-cost-keywords = 成本, 費用, 價格, 便宜, 多少錢, 花錢, 電費, 耗電, 能源, 硬體, 貴, 誰付, 誰買單, 燒錢, 免費, 付錢, 省錢, 電力, 負擔得起

topic-options-button = 選項
topic-options-title = 草稿多，不代表懂得多
topic-options-body =
    同一個模型、同一套假設寫出來的草稿，可能有同樣的盲點，全部一起錯。
    數量再多也照不出共同的錯誤，只會多出更多東西要檢查。
topic-options-keywords = 選項, 盲點, 多樣, 相關性, 都錯, 更多草稿, 數量?, 草稿?, 總有一, 至少有一, 同樣的錯, 一樣的錯, 同一個模型, 越多, 愈多, 越多越好, 愈多愈好, 全錯, 全部都錯, 一起錯, 多寫, 多生, 70 天, 那麼多?

topic-judgment-button = 判斷力
topic-judgment-title = 判斷力仍然稀缺
topic-judgment-body =
    品味、清楚的規格、挑對實驗、看準一個人，其實是同一種能力。用速度把選項拓寬，再用判斷力做決定。
    如果最慢的一步是決定該衡量什麼，那是策略問題，換工具解決不了。
topic-judgment-keywords = 判斷, 稀缺, 品味, 策略, 決策, 規格?, 人類, 取代, 失業, 重點, 主旨, 結論, 在講什麼?, 想說什麼, 想表達, 還剩, 價值, 還需要人, 人還, 核心, 能力?

topic-limits-button = 限制
topic-limits-title = 不是通用人工智慧，也不是預測
topic-limits-body =
    原文設想的是一個能幹的 AI，不是通用人工智慧（AGI）。它沒有說哪個模型有這麼快，寫得快也不等於推理得好。引用的資料都沒有測到或預測這個速度。
    這個簡化模型只計算寫出的內容和一次固定的檢查，沒算閱讀、工具呼叫、平行測試、成本、能源和草稿品質。
topic-limits-keywords = 侷限, 局限, 假設, 預測, 思想實驗, 真的嗎, 沒算到, 更聰明, 推理, 限制?, 這麼快?, 那麼快?, 有多快, 比較好, 更好, 通用人工智慧, 真的?, 真的有, 做得到, 辦得到, 現實, 存在, 可能?, 什麼時候, 未來, 聰明, 忽略, 沒考慮, 沒想到, 考慮到?, 漏掉, 沒有算, 沒算, 哪個模型, 炒作, 唬爛, 太簡化, 準嗎
topic-stories-button = 四個故事
topic-stories-title = 原文的四個故事
topic-stories-body =
    作家拿到一千個結局，開發者拿到四十份 App 草稿，化學家有一萬個催化劑點子，房客把和房東的談判演練了一萬次。
    每個故事裡，寫作都只要幾秒，剩下的是別的事。從下面挑一個看看。
topic-stories-keywords = 四個故事, 四種情境, 四個情境, 四個例子, 情境?
topic-film-button = 影片
topic-film-title = 原文附有一支影片
topic-film-body = 片長 6 分 56 秒，就在原文的同一頁，從下面的連結進去就能看。
topic-film-keywords = 影片, 短片, 電影
topic-sources-button = 資料來源
topic-sources-title = 原文引用的資料說了什麼
topic-sources-body =
    • Claude Opus 5.5 的概覽：上下文視窗大，不是寫作速度。
    • 2023 年的 vLLM 論文：服務商靠批次處理衝高總量。
    • OpenAI 的延遲指南：提示、工具呼叫和網路往返也要花時間。
    這些資料佐證的是上述區別，沒有一份測到或預測每秒一百萬 token。
topic-sources-keywords = 資料來源, 參考資料, 參考文獻, 出處, 引用, 來源?
topic-story-title = 一千個結局
topic-story-body =
    你的故事缺一個結局，AI 一秒就寫出一千個。沒有人讀得完，於是它們被排成一張地圖讓你探索，最後你把其中兩個揉在一起。
    哪個結局對味，只有作者知道。
topic-story-keywords = 一千個結局, 故事結局?, 結局?, 故事?
topic-coding-title = 四十份全都過關的 App
topic-coding-body =
    你想做一個借用梯子之類共用工具的 App，AI 不到一秒就寫出四十份草稿。按規定，每次限借 7 天。
    只要沒測到這一條，四十份就算都把梯子借出 70 天，也會全數過關。
topic-coding-keywords = 工具借用, 梯子, 程式?
topic-science-title = 一萬個催化劑點子
topic-science-body =
    AI 三秒就提出並評完一萬個催化劑點子，實驗室卻只排得進十個。
    反應還是要幾小時，培養要幾天，田間試驗要一整季。同一個模型的點子，也可能有同樣的盲點。
topic-science-keywords = 催化劑?
topic-rehearsal-title = 和房東談判之前先演練
topic-rehearsal-body =
    談租約之前，AI 先替你演一萬遍：固執的房東、大方的房東，還有累了的你。
    當成飛行模擬器很好用，當成預測就不行。AI 要是把房東想錯了，每一場演練都跟著錯。
topic-rehearsal-keywords = 飛行模擬, 房東?, 租約?, 演練?
