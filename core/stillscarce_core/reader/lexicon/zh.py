"""Chinese words, by meaning, in Simplified. The numerals are in `numbers/chinese.py`."""

from stillscarce_core.reader.lexicon.tables import each

WORDS = {
    # Commands
    "command:speed": "速度",
    "command:check": "检查",
    "command:help": "说明|帮助",
    "language-label": "语言",
    # Times
    "unit:nanosecond": "纳秒|奈秒",
    "unit:microsecond": "微秒",
    "unit:millisecond": "毫秒",
    "unit:second": "秒|秒钟|秒种",
    "unit:minute": "分|分钟|分种",
    "unit:quarter-hour": "刻|刻钟",
    "unit:hour": "小时|钟头|时",
    "unit:day": "天|日|整天|昼夜|自然日",
    "unit:week": "周|星期|礼拜",
    "unit:year": "年|整年",
    "unit:century": "世纪",
    # 三月 is March, where 三個月 is three months; and 兩個鐘 is Cantonese for two hours.
    "month:month": "月",
    "bell:hour": "钟",
    "bell:300": "字钟",
    # Cantonese counts the marks on a dial after the hour: 一个钟三个字.
    "dial-mark:300": "个字",
    "one:day": "整天",
    "one:year": "整年",
    "half": "半",
    "counter": "个",
    "plus": "又|零",
    "added-to": "加|加上|再加|外加",
    "time-of-day": "点|点钟|点半",
    "first-field:minute": "分:秒",
    "first-field:hour": "时:分|时:分:秒",
    "hour-of-day": "时",
    "before-the-hour": "在|直到|截至|等到",
    "part-of-day": "上午|下午|早上|晚上|中午|凌晨|傍晚|今晚|明早",
    # Speeds
    "token": "词元|令牌|代币|符元|标记",
    "every": "每|每一",
    "per-second:second": "秒速|秒出",
    "per-second:minute": "分速",
    "per-second:hour": "时速",
    "reads-at": "读|读取|读入|可以读|可读|能读|处理|可以处理|可处理|能处理",
    "writes": "速|写|输出|生成|产生|可以写|可以输出|可以生成|可以产生|能写|能输出|能生成|能产生"
    "|吐|能吐|出|能出|产出",
    # Sizes
    "measure:hanzi": "字|汉字|中文字|字数",
    "measure:word": "词|单词|英文单词|单字|英文单字",
    "measure:page": "页",
    "measure:line": "行|行代码|行程式码|行程式",
    "measure:character": "字符|字元",
    # These only start with a unit.
    "not-a-unit": "字钟|时间|页面|字段|行业|行政|年度|年级|年报|人工",
    "drafts": "草稿|份草稿|个草稿|份|篇",
    "so-many:coding": "份",
    "classifier": "个|份|篇|本|部|封|场|次|种|款|位|名|组|项|套|则",
    "multiplied": "乘以|乘",
    "times-sign": "乘以|乘",
    "each-of": "每份|每篇|每个|每本|每封|每场|每章|每稿|各",
    "of": "的",
    "in-sum": "加起来|共|一共|总共|合计|总计",
    "share-out": "分成|分为",
    "run": "测试|用例|测试用例",
    "dozen": "打",
    "book": "书|长篇小说",
    "novel:story": "小说",
    "document": "邮件|电子邮件|信|文章|报告|论文|作文|文件|文档|章|剧本|回答|回复|摘要|文案|稿子"
    "|企划书|计划书|企划|提案|周报|简报",
    "workload:coding": "程式码|代码|编程|写程式|写代码|软件|软体",
    "workload:science": "科学|科研|研究",
    "workload:rehearsal": "房东|租约",
    "item:story": "故事|结局|故事结局",
    "item:coding": "程式|程序|应用|应用程式|应用程序|草稿|app 草稿|app草稿|应用草稿|程式草稿"
    "|代码草稿",
    "item:science": "催化剂|催化剂候选方案|候选方案",
    "item:rehearsal": "演练|排练|排演|对话|对话演练|谈判|租约谈判演练|租约演练",
    # Prices
    "currency:$": "美元|美金|美刀|刀|镁",
    "currency:€": "欧元",
    "currency:£": "英镑",
    "currency:¥": "人民币|元人民币",
    "currency:NT$": "台币|新台币",
    "currency:HK$": "港币|港元",
    "currency:JP¥": "日元|日圆|日币|円",
    "currency:₩": "韩元",
    "currency:": "元|块|块钱",
    # After these, a last numeral counts the next coin down: 三块五, 两毛五.
    "spoken-money:1": "块",
    "spoken-money:10": "毛|角",
    "cents:$": "美分",
    "basis:1000": "千|一千",
    "basis:1000000": "百万|一百万",
    "coin:10": "毛|角|毛钱",
    "coin:100": "分钱",
    "cent-or-minute": "分",
    "coin:1000": "厘|厘钱",
    # A size that starts so may be what a rate is for: 千字80元.
    "piece": "一|百|千|万",
    "buys": "能买|可以买|可买|买",
    "wage": "时薪|日薪|月薪|月费|年费",
    "input": "输入|缓存未命中",
    "output": "输出",
    # Labels
    "at": "以",
    "todays-speed": "今天的速度|现在的速度|目前的速度|现今的速度",
    "to": "到|缩短到|减少到|增加到|延长到|降至|减至|增至|缩短至|减少至|增加至|延长至",
    "speed-label": "速度",
    "rate-label": "速率|解码|解码速度|生成速度|输出速度|吞吐量|吞吐|输出吞吐量",
    "from": "从|由",
    "starting-from": "从|由",
    "baseline-label": "基准|基准速度|对比|相比|原本|原来",
    "check-label": "检查|检查时间|验证|校验|耗时|时间",
    "before-a-check": "人工|手动|代码|程式码|单元|跑",
    "run-label": "已用时间|持续时间|总耗时|总用时|用时|用了|花了|运行时间|总运行时间|执行时间",
    "log-word": "耗时|吞吐量|解码|成功",
    "budget-label": "预算|总量|工作量|任务|长度|篇幅|输出量",
    "price-label": "价格|单价|价钱|费用|成本|定价|稿费|译费|价",
    "streams-label": "路|条|条串流|个串流|串流|并行|并发|路并行|路并发|条流|个流|个代理|个智能体",
    "each": "每份检查|每个|一份|每份|每份草稿|每个草稿|逐份|逐一|逐个|逐份检查|逐一检查",
    "reviewer": "人|审稿人|审查员|审核员|评审|评审员|审查者|读者|编辑|同事|朋友|工程师|测试员|学生"
    "|译员|老师|人数|人手",
    "each-person": "每人|各|分别",
    "each-stream": "每条|每路|每个",
    "table": "全部|所有|表格|总表",
    "no-check": "不检查|无检查|免检查|没有检查|不用检查|不要检查|不需要检查|不做检查",
    # Joining words
    "is": "是|都是|也是|均为|为|达到|可达",
    "takes": "需要|要|收|收费|要价|报价",
    "filler": "的|请|用|吧",
    "chatter": each(
        "我 我们 其实 这边 这里 项目 专案 结果 实测 本地 目前 现在 平均 一般 跑 跑出来 跑完 能跑"
        " 跑出 日志里 日志显示 显示 是 只有 做 啊 哦 啦 喔 呀 哈哈 谢谢"
    ),
    "sign-off": "谢谢|谢啦|多谢|感谢|哈哈|哈哈哈",
    "loose-hedge": "大约|大概|差不多",
    "loose-tail": "左右|吧",
    "hedge": "大约|大概|约|差不多|整整|才|也就",
    "hedge-after": "左右|上下",
    "or": "至|或|或者|或是|还是",
    "no-longer": "不是|而不是|不要|以前|以前要|以前是|之前是|之前要",
    "rather": "是|而是|要|只要|现在|现在是|现在要|现在只要",
    # Words that leave an amount open
    "minus": "负",
    "bound": "少于|大于|小于|多于|超过|不到|至少|最多|最少|将近|几|数十|数百|数千|数万|上十|上百"
    "|上千|上万|大半",
    "more": "多|余|以上|以下|以内|出头",
    "vague": "好几|个多|来|数|若干|很多|很久|一会|一下|许多|不超过",
    "endless": "无限|无穷|无限大|无穷大",
    # A flow's steps
    "opener": "然后|接着|的",
    "link": "需要|耗时|用时|大约|大概",
    # These end ordinary words too, such as 摘要 and 預約.
    "short-link": "要|花|约",
    "per-run": "/次|/轮|每次|每轮|每回合|每遍|每一轮",
    "once": "|".join(
        f"{only}{do}{one}"
        for only in "只仅"
        for do in ("", "做", "需", "要", "跑")
        for one in ("一次", "1次", " 1次", " 1 次", " 一次", "1 次")
    )
    + "|就开一回|就一次|就一回|一次性|一次性的|仅首轮|仅第一轮|只在首轮|只在第一轮|只在最后一轮"
    "|循环外|回圈外|不进循环|首轮前",
    # This means "once" only at the end: 跑一次 6分鐘 is how long each run takes.
    "one-time": "一次|1次|1 次|一 次",
    "numbered": "步骤|阶段",
    "ordinal": "第",
    "uncounted": "一",
    # These start with a numeral, which digits before a space do not join.
    "no-numeral": "千问|百度|百川|万一",
    "count-cue": "每份|每个|每篇|逐份|逐个|逐一",
    "count-word": "次|遍|轮|倍|个|份|人|位|名|场|趟|章|集|节|封|本"
    "|条|批|段|张|道|篇|组|项|种|台|则|版|题|支|首|册",
    "speed-setting": "基准|吞吐|出字|出字速度",
    "counted-thing": "人数|并发数|并行数|份数|批量|时薪|日薪",
    "deadline": "期限|截止|时限",
    # A flow's loops
    "loop-noun": "次|轮|遍|回|圈|次循环|个循环|次迭代|轮迭代|个回合|回合",
    "loop-verb": "重复|循环|回圈|迭代|来回|轮数|次数|重复次数|循环次数|迭代次数|迭代数|回圈数"
    "|循环数|轮次|回合数|圈数|执行数|运行数",
    "do": "跑|改|做|来",
    "loop-opener": "共|总共|一共|要|需要",
    "retries": "重试|重试次数|重跑|重做|重来|返工|再来|再重复",
    "more-runs": "再来|再重复",
    # A flow's what-if
    "what-if": "如果|假如|假设|假定|要是",
    "trying-out": "试试",
    "speeding-up": "提速|加速|速度",
    "percent-first": "百分之",
    "tenths": "成",
    "parts-of": "分之",
    "fold": "倍|倍速",
    "as-fast": "快",
    "gain": "快|快了|变快|变快了|加快|加快了|提升|提高|提速|加速|提升了|提速了|加速了|提高了"
    "|速度增加|速度增加了",
    "any-gain": "提升|提高",
    "divided-by": "除以",
    "reaching": "到|至|为",
    "so-much:2": "翻倍|加倍|翻一倍|翻一番|翻番|翻个倍",
    "halved": "一半|减半|砍半|折半|打对折",
    "orders": "个数量级",
    **{
        f"share-paid:{10 * n}": f"打{tenths}折|打{n}折|{tenths}折|{n}折"
        for n, tenths in enumerate("一二三四五六七八九", 1)
    },
    **{
        f"share-paid:{n}5": f"打{tenths}五折|打{n}5折|{tenths}五折|{n}5折"
        for n, tenths in enumerate("六七八九", 6)
    },
    "price-moved:up": "涨价|贵",
    "price-moved:down": "降价|便宜",
    "slow": "慢|变慢",
    "speedup-label": "倍数|加速比",
    "doubled:2": "翻倍|加倍|速度翻倍|速度加倍",
    "doubled:4": "翻两番",
    "so-much:4": "翻两番",
    "up-to": "|".join(
        f"{speed}{change}{to}"
        for speed in ("", "速度")
        for change in ("", "提升", "提高", "提", "提速", "加快", "加速", "变", "涨", "拉", "升")
        for to in "到至"
    )
    + "|目标|换成",
}

# Traditional characters and their Simplified forms, so that each word above is listed once.
TRADITIONAL = (
    "萬万 億亿 兩两 倆俩 貳贰 參参 叄叁 陸陆 點点 負负 個个 時时 鐘钟 鍾钟 頭头 週周 禮礼 紀纪 "
    "納纳 幾几 數数 餘余 來来 約约 過过 於于 無无 窮穷 沒没 檢检 驗验 測测 試试 從从 準准 對对 "
    "較较 價价 單单 預预 務务 載载 結结 說说 劇剧 碼码 編编 應应 開开 發发 軟软 體体 劑剂 學学 "
    "選选 實实 練练 東东 話话 談谈 擬拟 詞词 請请 幫帮 條条 線线 並并 複复 覆复 輪轮 迴回 環环 "
    "僅仅 變变 為为 則则 寫写 產产 輸输 費费 後后 著着 幣币 臺台 歐欧 塊块 圓圆 長长 語语 晝昼 "
    "號号 間间 還还 與与 構构 設设 計计 創创 項项 總总 會会 們们 嗎吗 級级 疊叠 標标 換换 ○零 "
    "〇零 漢汉 頁页 場场 種种 書书 郵邮 電电 報报 論论 檔档 鎊镑 韓韩 錢钱 將将 驟骤 階阶 讀读 "
    "緩缓 終终 許许 記记 復复 併并 爲为 內内 説说 證证 佔占 別别 剛刚 劃划 動动 區区 厲厉 員员 "
    "問问 嘍喽 囉啰 壓压 夠够 審审 師师 幹干 摺折 敗败 斷断 樣样 機机 減减 瀏浏 煩烦 現现 畢毕 "
    "當当 瞭了 節节 範范 篩筛 簡简 組组 給给 續续 纔才 聰聪 處处 裏里 裡里 覈核 見见 覽览 評评 "
    "該该 誰谁 調调 謝谢 譯译 讓让 質质 趕赶 輩辈 輯辑 這这 連连 進进 達达 釋释 錯错 閒闲 閱阅 "
    "閲阅 關关 陣阵 須须 頸颈 額额 養养 麼么 糾纠 縮缩 寬宽 統统 緊紧 貴贵 漲涨 "
    "彙汇 匯汇 錄录 頻频 經经 "
    "隨随 誌志 務务 後后 執执 運运 遲迟 載载 訓训 隊队 斂敛 餵喂 貼贴 傳传 脈脉 絡络 潤润 溝沟 "
    "討讨 丟丢 級级 備备 慮虑 舊旧 刪删 爾尔 邊边 順顺 發发 佈布 寶宝 譜谱 義义 鍵键 週周 "
    "鎂镁 濃浓 規规 據据 針针 冊册 買买 題题 樹树 顯显 嘆叹 歎叹 覺觉 誇夸 張张 視视 優优 際际 "
    "訂订 況况 歷历 騰腾 驍骁 龍龙 業业 辦办 釐厘 狀状 謄誊 雙双 資资 專专 課课 歸归 餾馏 離离 "
    "欄栏 滿满 緣缘 訊讯 飛飞 聽听 綱纲 壞坏 撐撑"
)
