"""What the stateful commands share: rights, verbs and short notices."""

from collections.abc import Callable

from stillscarce.commands.declaration import Request, cards
from stillscarce.i18n.words import Words
from stillscarce.reply import ButtonRows, Card, Reply, Span, Text, block, plain
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code, Refusal

_OTHER_SPELLINGS = {
    "save": "儲存 保存",
    "list": "列表 清單",
    "delete": "刪除 删除 remove",
    "start": "開始 开始",
    "next": "下一張 下一张 下一個 post",
    "back": "上一張 上一张 上一個",
    "skip": "略過 跳過 跳过",
    "end": "結束 结束 stop",
    "chat": "群組 群组 伺服器 服务器 server group",
}
_VERBS = {fold(word): verb for verb, words in _OTHER_SPELLINGS.items() for word in words.split()}


async def require_moderator(request: Request, space: str | None = None) -> None:
    if not await request.caller.moderates(space or request.caller.place.space):
        raise Refusal(Code.NOT_MODERATOR)


def first_word(arguments: str) -> tuple[str, str]:
    word, *rest = arguments.split(maxsplit=1) or [""]
    return word, "".join(rest)


def verb_of(arguments: str) -> tuple[str, str]:
    """The first word, folded and in English, and what follows it."""
    word, rest = first_word(arguments)
    folded = fold(without_closing(word))
    return _VERBS.get(folded, folded), rest


def refuse_extra(rest: str, line: str = "") -> None:
    """`line` is offered instead only if a tap on it can do no harm."""
    if extra := without_closing(rest):
        raise Refusal(Code.UNKNOWN_WORD, extra, (line,) if line else ())


def notice(
    languages: tuple[str, ...],
    say: Callable[[Words], Text],
    buttons: Callable[[Words], ButtonRows] = lambda _: (),
    *,
    line: str = "",
) -> Reply:
    """A line or two for the caller alone."""

    def compose(words: Words) -> Card:
        text = say(words)
        return Card(words.language, (block(text),), buttons(words), preview=plain(text))

    return Reply(cards(languages, compose), line, {}, private=True)


def tell(request: Request, message_id: str, /, **arguments: str | int | Span) -> Reply:
    return notice(request.preferences.for_caller, lambda words: words.text(message_id, **arguments))
