"""The field note's ideas: finding the one that a question is about, and its card."""

import re
from functools import cache

from stillscarce.commands.declaration import Query
from stillscarce.commands.shared import phrases
from stillscarce.i18n.catalog import languages, own
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Card, Mode, Reply, headed, plain
from stillscarce_core.reader.text import fold
from stillscarce_core.workloads import WORKLOADS

# Each topic, with a calculation that shows its point.
TOPICS = {
    "tokens": "/speed 100 1000 tokens check 0",
    "context": "/speed 100 1000000 tokens",
    "batching": "/streams 100 story",
    "parallel": "/streams 10000 coding",
    "amdahl": "/check all",
    "cost": "/speed 1000000 rehearsal price $20",
    "options": "/check 60 each",
    "judgment": "/speed all",
    "limits": "/check 1d science",
    "stories": "/speed all",
    "film": "/check 60",
    "sources": "/streams 100 story",
    **{name: f"/speed 1000000 {name}" for name in WORKLOADS},
}
# A keyword that ends in ? turns up in questions on any topic, so it decides only when alone.
_WEAK, _STRONG = 1, 1000


def answer(topic: str, query: Query) -> Reply:
    """The reply that explains one of the `TOPICS`."""
    line = f"/explain {topic}"
    return Reply(query.cards(lambda words: _topic(words, topic, line)), line, {"topic": topic})


def find_topic(question: str, *, decisive: bool = False, is_question: bool = True) -> str | None:
    """The topic whose keywords best match, or None if none does.

    A tie is None too, unless it is to be `decisive`: then the longer match wins. Text that is no
    question needs a keyword that is not weak.
    """
    text = fold(question)
    if text in TOPICS and not decisive:
        return text
    scores = dict.fromkeys(TOPICS, 0)
    for topic, pattern, weight in _keywords():
        if (is_question or weight == _STRONG) and (found := pattern.search(text)):
            scores[topic] += weight + decisive * len(found[0].encode())
    best, second = sorted(scores.values(), reverse=True)[:2]
    return max(scores, key=scores.__getitem__) if best > second * (not decisive) else None


def is_named(text: str) -> bool:
    """Whether the text is a topic's name or keywords, with no other word."""
    rest = fold(text).strip(" .?。")
    if rest in TOPICS:
        return True
    for _, pattern, _ in sorted(_keywords(), key=lambda keyword: -len(keyword[1].pattern)):
        rest = pattern.sub("", rest)
    return not rest.strip()


@cache
def _keywords() -> tuple[tuple[str, re.Pattern[str], int], ...]:
    found = {
        (topic, fold(keyword.strip()))
        for topic in TOPICS
        for language in languages()
        for keyword in own(language, f"topic-{topic}-keywords").split(",")
        if keyword.strip(" ?")
    }
    return tuple(
        (topic, _whole_word(keyword.rstrip("?")), _WEAK if keyword.endswith("?") else _STRONG)
        for topic, keyword in found
    )


def _whole_word(keyword: str) -> re.Pattern[str]:
    if not keyword.isascii():
        return re.compile(re.escape(keyword).replace(r"\ ", " ?"))
    return re.compile(rf"(?<![a-z]){re.escape(keyword)}(?:'?s)?(?![a-z])")


def _topic(words: Words, topic: str, line: str) -> Card:
    title = words.text(f"topic-{topic}-title")
    blocks = (
        headed(title, words.text(f"topic-{topic}-body")),
        phrases.still_scarce(words, topic) if topic in WORKLOADS else (),
        phrases.footer(words.text("explain-source", link=phrases.field_note_link(words)), line),
    )
    buttons = (
        Button("see", words.plain("button-see-numbers"), TOPICS[topic], Mode.NEW),
        Button("all", words.plain("button-all-topics"), "/explain"),
    )
    stories = tuple(
        Button(name, words.plain(f"{name}-button"), f"/explain {name}", selected=name == topic)
        for name in WORKLOADS
    )
    rows = (stories, buttons) if topic in ("stories", *WORKLOADS) else (buttons,)
    return Card(words.language, tuple(filter(None, blocks)), rows, preview=plain(title))
