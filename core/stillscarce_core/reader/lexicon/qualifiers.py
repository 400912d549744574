"""Words that change the quantity beside them, in English and Chinese. See `reader/qualifiers`."""

from stillscarce_core.reader.lexicon.tables import each

_SHARES = ("half", "third", "thirds", "quarter", "quarters", "fifth", "tenth", "fraction", "pair")
_SCALES = ("dozens", "tens", "hundreds", "thousands", "millions")
_TENTHS = (*"一二两三四五六七八九", "七五", "八五", "九五", "对")

WORDS = {
    # Before it
    "bound": "more than|less than|fewer than|no more than|upwards of|umpteen|不只|不止|高于|低于",
    "a-number-of": "|".join(f"{scale} of" for scale in _SCALES)
    + "|a few|a couple|好几个|若干个|每秒几",
    "share-of": "|".join(f"{share} of" for share in _SHARES) + "|一半的|双倍的",
    "changed-by": "minus|less|saves|went up by|went down by|cut by|cut to|reduced by|reduced to"
    "|all but|not counting|excluding|into|remaining|"
    + each("节省 省下 省了 缩短了 减少了 减去 扣掉 扣除 含 不含 压缩成 浓缩成 缩写成"),
    "taken-off": each("减去 扣掉 扣除"),
    "is-not": "not|never|isn't|no longer|不是|并非",
    # After it
    "relative-to": "more than|less than|fewer than",
    "and-more": "minimum|and up|and more|and a bit|and change|起|不止|往上|之多",
    "often": "repeatedly|many times|several times|multiple times|a few times|"
    + each("好几次 好几遍 多次 若干次 若干遍 几次 几遍 几轮 反复"),
    "scaled-by": "|".join(f"in {scale}|{scale}" for scale in ("thousands", "millions"))
    + "|k)|万)|千)|squared|ago|both ways|each way|shy of|short of|discount|对半|半价|"
    + "|".join(f"打{tenths}折|的{tenths}成" for tenths in _TENTHS),
    "in-part": "except|some of|partly|partially|between|"
    + each("除了 除 有的 有一步 其中两步 不算在 也可能"),
    "not-repeated": "don't repeat|doesn't repeat|aren't repeated|isn't repeated",
    "not-counted": "excluded|not counted|not included|skipped|ignore|ignored|不算|不用算|不计入",
    # These end in such a word, but leave the quantity alone.
    "no-qualifier": "spread over|why not|or not|go up to|goes up to|went up to|going up to",
}
