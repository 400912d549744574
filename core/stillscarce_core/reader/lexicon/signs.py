"""Punctuation, symbols and currency codes, which belong to no language."""

WORDS = {
    "comma": ",",
    "filler": ";|·|、|。",
    "colon": ":|=",
    "dot": ".",
    "dash": "-",
    "slash": "/",
    "per": "/",
    "plus": "+|&",
    "added-to": "+",
    "list": "&",
    "bullet": "·",
    "loop-verb": "🔁|🔂|🔄|↻|⟳|↺",
    "divided-by": "÷|/=",
    "by": "*|*=",
    "percent": "%",
    "hedge": "~",
    "at": "@",
    "arrow": "->|→|-->|=>|==>|➡|➡️|⇒|➔|➜|⟶|>>|👉|▶|▸|⏩|~>|⇢|⟹|↘|↗|↘️|↗️",
    "while": "∥|‖",
    "chevron": ">",
    "stop": "?|!|.",
    "bracket:open": "(|[|{|【",
    "bracket:close": ")|]|}|】",
    "or": "-|--|~|..|...",
    "ellipsis": "..|...|…|……",
    "struck": "~~",
    "minus": "-",
    "bound": "<|>|≤|≥|±",
    "no-later": "<|≤|<=",
    "raising": "↑|+=|➕",
    "lowering": "↓|-=|➖",
    "more": "+",
    "endless": "∞",
    "opening": "(|*|**|`|_|__",
    "closing": ")|*|**|`|_|__",
    "prime:minute": "'",
    "prime:second": "\"|''",
    # Any other currency sign stands for itself.
    "currency:$": "us$|\\$",
    "currency:¥": "cn¥",
    **{
        f"currency:{sign}": sign.lower()
        for sign in ("NT$", "HK$", "A$", "AU$", "C$", "CA$", "MX$", "NZ$", "R$", "S$", "EC$", "JP¥")
    },
    **{
        f"currency-code:{sign}": sign.lower()
        for sign in ("zł", "kr", "Kč", "Ft", "RM", "Rp", "Rs", "Cg.")
    },
    "cents:$": "¢",
}

# What may enclose a value in pasted text and mean nothing, the longest first.
WRAPPERS = (
    *((mark, mark) for mark in ("```", "***", "**", "__", "||", "*", "_", "`", '"', "'")),
    *(("(", ")"), ("[", "]"), ("<", ">"), ("{", "}"), ("「", "」"), ("【", "】")),
)
MONEY_SIGN = "[$€£¥]"
EMPHASIS = r"\*{2,3}|__|\|\||`{1,3}|[*_]"
# Quotes that always enclose a step's name, and quotes that do when the name holds a digit.
NAME_QUOTES = (("「", "」"),)
COUNT_QUOTES = (("„", '"'), ("«", "»"), ("»", "«"), ("『", "』"), ("'", "'"), ("‚", "'"))
# Quotes that may enclose a title inside a name.
TITLE_QUOTES = (*NAME_QUOTES, *COUNT_QUOTES, ('"', '"'), ("`", "`"), ("《", "》"), ("〈", "〉"))
CLAUSE_ENDS = {",": "comma", ";": "comma", "\n": "new-line", "、": "list", "。": "stop"}
CLOSING = "?!.。… \n"
PICTURES = "(?:(?![➕➖➗❌❎⛔🚫💯🔟🔁🔂🔄➡])[⌚⌛⏰-⏳☀-➿🌀-🫿\ufe0f\u200d] ?)+"
BULLET = r"[-*·] |(?:-|·)(?=[^\d>-])|\d{1,2}[.)] |(?:\d{1,2}|[一二三四五六七八九十])、 ?"

# ISO 4217, less ALL, which asks for a table. A test holds the list to Babel's.
_CODES = """
    AED AFN AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BHD BIF BMD BND BOB BRL BSD BTN BWP BYN BZD
    CAD CDF CHF CLP CNH COP CRC CUC CUP CVE CZK DJF DKK DOP DZD EGP ERN ETB FJD FKP GEL GHS GIP GMD
    GNF GTQ GYD HNL HTG HUF IDR ILS INR IQD IRR ISK JMD JOD JPY KES KGS KHR KMF KPW KRW KWD KYD KZT
    LAK LBP LKR LRD LSL LYD MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN NAD NGN NIO NOK
    NPR NZD OMR PAB PEN PGK PHP PKR PLN PYG QAR RON RSD RUB RWF SAR SBD SCR SDG SEK SGD SHP SLE SOS
    SRD SSP STN SVC SYP SZL THB TJS TMT TND TOP TRY TTD TZS UAH UGX UYU UZS VED VES VND VUV WST XAF
    XCD XCG XOF XPF YER ZAR ZMW ZWG
"""
CURRENCY_CODES = _CODES.split()
