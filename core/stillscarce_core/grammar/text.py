"""Removing the differences between lines that carry no meaning."""

import re
import unicodedata
from functools import lru_cache

from stillscarce_core.grammar.patterns import pattern

HAN = "\u3007\u3400-\u9fff"
# A thin space between digits always groups them; an ordinary one may not.
THIN_SPACE = "\u202f"

_EMOJI_JOINER = "(?<![\u2600-\u27bf\ufe0f\U0001f000-\U0001faff])\u200d"
_INVISIBLE = pattern(
    "[\u00ad\u034f\u061c\u180e\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u206f\ufeff]"
    f"|{_EMOJI_JOINER}|(?<=[\x00-\x7f])\ufe0f"
)
_GROUPING_SPACE = pattern(r"(?<=\d)[\u2007\u2009\u202f](?=\d{3})")
_BLANK = pattern(r"[\s\x00-\x1f\x7f-\x9f]+")
_LINE_BREAK = pattern("[\n\r\u2028\u2029]")
_SURROGATE = pattern("[\ud800-\udfff]")

# Only the characters that the vocabulary uses, so that each word is listed once.
_TRADITIONAL = (
    "萬万 億亿 兩两 倆俩 貳贰 參参 叄叁 陸陆 點点 負负 個个 時时 鐘钟 鍾钟 頭头 週周 禮礼 紀纪 "
    "納纳 幾几 數数 餘余 來来 約约 過过 於于 無无 窮穷 沒没 檢检 驗验 測测 試试 從从 準准 對对 "
    "較较 價价 單单 預预 務务 載载 結结 說说 劇剧 碼码 編编 應应 開开 發发 軟软 體体 劑剂 學学 "
    "選选 實实 練练 東东 話话 談谈 約约 擬拟 詞词 請请 幫帮 條条 線线 並并 複复 覆复 輪轮 迴回 "
    "環环 圈圈 僅仅 變变 為为 則则 寫写 產产 輸输 費费 後后 著着 幣币 臺台 歐欧 塊块 圓圆 長长 "
    "語语 晝昼 號号 間间 還还 與与 構构 設设 計计 創创 項项 總总 會会 們们 嗎吗 級级 疊叠 "
    "標标 換换"
)
_FOLDED = {pair[0]: pair[1] for pair in _TRADITIONAL.split()} | {
    **dict.fromkeys("‐‑‒–—―−﹣", "-"),
    **dict.fromkeys("×✕✖⨯∗", "*"),
    **dict.fromkeys("‘’′", "'"),
    **dict.fromkeys("“”″", '"'),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("〜∼≈", "~"),
    **dict.fromkeys("·・‧•", "·"),
    "μ": "µ",
    "￥": "¥",
    "￡": "£",
    "○": "零",
    "〇": "零",
}


def clean(text: str) -> str:
    """Drop invisible marks, and shrink each run of blanks to one space or one line break."""
    text = _SURROGATE.sub("\ufffd", _INVISIBLE.sub("", text))
    return _BLANK.sub(_one_blank, text).strip()


def _one_blank(run: re.Match[str]) -> str:
    if run[0] == " ":
        return " "
    if _LINE_BREAK.search(run[0]):
        return "\n"
    return THIN_SPACE if _GROUPING_SPACE.match(run.string, run.start()) else " "


def fold(text: str) -> str:
    """Lower case, half width and simplified, character for character, so that positions hold.

    NFKC is not used: it would turn 10⁶ into 106 and 1½ into 11⁄2.
    """
    return text.lower() if text.isascii() else "".join(map(_fold_character, text))


@lru_cache(maxsize=4096)
def _fold_character(character: str) -> str:
    if "！" <= character <= "～":
        character = chr(ord(character) - ord("！") + ord("!"))
    elif character.isdecimal():
        return str(unicodedata.decimal(character))
    lower = character.lower()
    return _FOLDED.get(character, lower if len(lower) == 1 else character)
