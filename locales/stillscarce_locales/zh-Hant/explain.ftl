explain-heading = 原文的幾個觀念
explain-row = { $topic } · { $title }
explain-no-match = 找不到和 { $question } 相符的主題。
explain-see = 用數字看看：{ $line }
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
    在算式裡加上你自己的價格（例如 `價格 $20`）就會發現：不管多快，帳單都一樣。
topic-cost-keywords = 成本, 費用, 價格, 便宜, 多少錢, 花錢, 電費, 耗電, 能源, 硬體, 貴, 誰付, 誰買單, 燒錢, 免費, 付錢, 省錢, 電力, 負擔得起

topic-options-button = 選項
topic-options-title = 草稿多，不代表懂得多
topic-options-body =
    同一個模型、同一套假設寫出來的草稿，往往偏向同一邊，有可能全部一起錯。
    數量再多也照不出共同的盲點，只會多出更多東西要檢查。
topic-options-keywords = 選項, 盲點, 多樣, 相關性, 都錯, 更多草稿, 數量?, 草稿?, 總有一, 至少有一, 同樣的錯, 一樣的錯, 同一個模型, 越多, 愈多, 越多越好, 愈多愈好, 全錯, 全部都錯, 一起錯, 多寫, 多生, 70 天, 那麼多?

topic-judgment-button = 判斷力
topic-judgment-title = 判斷力仍然稀缺
topic-judgment-body =
    品味、清楚的規格、挑對實驗、看準一個人，其實是同一種能力。用速度把選項拓寬，再用判斷力做決定。
    如果最慢的一步是決定該衡量什麼，那是策略問題，換工具解決不了。
topic-judgment-keywords = 判斷, 稀缺, 品味, 策略, 決策, 規格?, 人類, 取代, 失業, 重點, 主旨, 結論, 在講什麼?, 想說什麼, 想表達, 還剩, 價值, 還需要人, 人還, 核心, 能力?

topic-limits-button = 限制
topic-limits-title = 這個簡化模型沒算到的事
topic-limits-body =
    它只計算寫出的內容和一次固定的檢查。閱讀、工具呼叫、平行測試、成本、能源和草稿品質都不在其中。
    所有速度和寫作量都只是舉例：沒有說哪個模型有這麼快，這不是預測，寫得快也不等於推理得好。原文的資料來源佐證的是這些區別，而不是這個速度。
topic-limits-keywords = 侷限, 局限, 假設, 預測, 思想實驗, 真的嗎, 沒算到, 更聰明, 推理, 限制?, 這麼快?, 那麼快?, 有多快, 比較好, 更好, 通用人工智慧, 真的?, 真的有, 做得到, 辦得到, 現實, 存在, 可能?, 什麼時候, 未來, 聰明, 忽略, 沒考慮, 沒想到, 考慮到?, 漏掉, 沒有算, 沒算, 哪個模型, 炒作, 唬爛, 太簡化, 準嗎
