"""The words that the grammar knows, as folded text. A `|` separates spellings of one meaning."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Generic, TypeVar

from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.limits import DAY, HOUR, MINUTE, MONTH, WEEK, YEAR

T = TypeVar("T")

# Latin words end where the letters end; Chinese ones need no space after them.
WORD_END = "(?![a-zµß-öø-ɏ])"


def any_of(spellings: str) -> str:
    """A pattern for the longest of the spellings that is a whole word."""
    words = sorted(spellings.split("|"), key=len, reverse=True)
    latin = [re.escape(word) for word in words if "a" <= word[-1] <= "z"]
    other = [re.escape(word) for word in words if not "a" <= word[-1] <= "z"]
    choices = [f"(?:{'|'.join(latin)}){WORD_END}"] if latin else []
    return f"(?:{'|'.join(choices + other)})"


class Words(Generic[T]):
    """Spellings and what they mean."""

    def __init__(self, meanings: Mapping[str, T]) -> None:
        self.meanings = {
            word: meaning
            for spellings, meaning in meanings.items()
            for word in spellings.split("|")
        }
        self.pattern = any_of("|".join(self.meanings))
        self._any = pattern(self.pattern)

    def at(self, text: str, position: int) -> tuple[T, int] | None:
        """The meaning of the word at `position`, and where the word ends."""
        found = self._any.match(text, position)
        return (self.meanings[found[0]], found.end()) if found else None


def after_space(text: str, position: int) -> int:
    return position + text.startswith(" ", position)


SCALES = Words(
    {
        "dozen": 12,
        "hundred|hundreds": 100,
        "thousand|thousands|grand": 10**3,
        "lakh|lakhs": 10**5,
        "million|millions|mil|mill|mln|mio|mn": 10**6,
        "crore|crores": 10**7,
        "billion|billions|bil|bln|bn": 10**9,
        "trillion|trillions|tn": 10**12,
        "quadrillion": 10**15,
    }
)

TIME_UNITS = Words(
    {
        "ns|nsec|nanosecond|nanoseconds|纳秒|奈秒": Fraction(1, 10**9),
        "µs|us|usec|µsec|microsecond|microseconds|微秒": Fraction(1, 10**6),
        "ms|msec|msecs|millis|millisec|millisecs|millisecond|milliseconds|毫秒": Fraction(1, 1000),
        "s|sec|secs|second|seconds|秒|秒钟": Fraction(1),
        "m|mn|min|mins|minute|minutes|分|分钟": Fraction(MINUTE),
        "刻|刻钟": Fraction(15 * MINUTE),
        "h|hr|hrs|hour|hours|小时|钟头|时": Fraction(HOUR),
        "d|dy|dys|day|days|天|日|整天|昼夜": Fraction(DAY),
        "w|wk|wks|week|weeks|周|星期|礼拜": Fraction(WEEK),
        "fortnight|fortnights": Fraction(2 * WEEK),
        "mo|mos|mth|mths|month|months|月": Fraction(MONTH),
        "y|yr|yrs|year|years|年|整年": Fraction(YEAR),
        "decade|decades": Fraction(10 * YEAR),
        "century|centuries|世纪": Fraction(100 * YEAR),
    }
)

TOKEN_WORDS = "tokens|token|toks|tok|tkns|tkn|tks|tk|output tokens|词元|令牌|代币|符元|标记"
TOKEN_UNIT = rf"(?:个 ?)?(?:输出 ?)?{any_of(TOKEN_WORDS)}"
RATE_UNITS = Words({"tps": 1, "tpm": MINUTE, "tph": HOUR})

WORKLOAD_WORDS = Words(
    {
        "story|stories|ending|endings|story ending|story endings|fiction|novel"
        "|故事|结局|故事结局|小说": "story",
        "coding|code|app|apps|draft|drafts|app draft|app drafts|programming|software"
        "|程式|程式码|代码|程序|编程|写程式|写代码|软件|软体|应用|应用程式|应用程序|草稿"
        "|app 草稿|app草稿|应用草稿|程式草稿|代码草稿": "coding",
        "science|catalyst|catalysts|catalyst candidate|catalyst candidates|candidates|research"
        "|chemistry|催化剂|催化剂候选方案|候选方案|科学|科研|研究": "science",
        "rehearsal|rehearsals|rehearse|landlord|conversation|conversations|lease|lease talk"
        "|lease talks|lease rehearsals|negotiation|演练|排练|对话|对话演练|房东|租约|谈判"
        "|租约谈判演练|租约演练": "rehearsal",
    }
)

# "About 5 minutes" still names one amount; the words in VAGUE do not.
HEDGE_BEFORE = any_of("about|around|roughly|approximately|approx|exactly|大约|大概|约|差不多|整整")
HEDGE_AFTER = any_of("or so|ish|-ish|左右|上下")
VAGUE = any_of(
    "few|a few|several|some|couple|a couple|many|lots|a lot|tens|dozens|hundreds|thousands"
    "|millions|billions|ages|a while|overnight|all day|all night|all week"
    "|seconds|minutes|hours|days|weeks|months|years"
    "|over|under|above|below|more than|less than|at least|at most|up to|almost|nearly|plus|odd"
    "|fast|slow|+|<|>|≤|≥|±|几|好几|多|个多|余|来|数|若干|上百|上千|上万|很多|很久|一会|一下|许多"
    "|以上|以下|以内|超过|不到|不超过|至少|最多|最少|将近|大半|出头"
)
ENDLESS = any_of("inf|infinity|infinite|unlimited|forever|∞|无限|无穷|无限大|无穷大")
NOT_TOKEN_UNITS = any_of("word|words|wpm|wps|char|chars|characters|cps|pages|字|个字|词|个词|字符")
