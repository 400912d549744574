"""No word that changes an amount is passed over, whichever amount it stands beside."""

import pytest

from stillscarce_core import Refusal
from stillscarce_core.reader import lexicon
from stillscarce_core.reader.line import split_line
from stillscarce_core.reader.reading import ask, understand

ENGLISH = [
    ("/flow write {}, CI 5m", "9k tokens"),
    ("/flow 9k tokens, CI {}", "5m"),
    ("/flow 9k tokens, CI 5m, {}", "80 tok/s"),
    ("/flow 9k tokens, CI 5m, {}", "$15/M"),
    ("/flow 9k tokens, CI 5m, {}", "3 loops"),
    ("/flow 9k tokens, CI 5m, what if CI took {}", "2m"),
    ("/check tests take {}", "5 min"),
    ("how long for {} at 80 tok/s?", "3000 words"),
    ("how long for 3000 words at {}?", "80 tok/s"),
]
CHINESE = [
    ("/flow 写{}，测试5分钟", "9千token"),
    ("/flow 9千token，测试{}", "5分钟"),
    ("/flow 9千token，测试5分钟，{}", "每秒80 token"),
    ("/flow 9千token，测试5分钟，{}", "每百万token 15元"),
    ("每秒80，写{}，要多久", "9千token"),
]
BEFORE = lexicon.spellings("bound", "a-number-of", "share-of", "is-not")
AFTER = lexicon.spellings("more", "and-more", "often", "scaled-by", "not-counted")


def read(line):
    return understand(split_line(line)) if line.startswith("/") else ask(line)


def qualified(amount, is_english):
    for word in BEFORE | AFTER:
        if word[0].isalpha() and word.isascii() == is_english:
            gap = " " * is_english
            yield from [f"{word}{gap}{amount}"] * (word in BEFORE)
            yield from [f"{amount}{gap}{word}"] * (word in AFTER)


@pytest.mark.parametrize(("template", "amount"), ENGLISH + CHINESE)
def test_a_qualified_amount_is_never_silently_the_plain_one(template, amount):
    plain = read(template.format(amount))
    lines = [template.format(one) for one in qualified(amount, template.isascii())]
    assert len(lines) > 40
    silent = []
    for line in lines:
        try:
            answer = read(line)
        except Refusal:
            continue
        is_the_same = figures(answer.value) == figures(plain.value)
        if is_the_same and len(answer.assumptions) <= len(plain.assumptions):
            silent.append(line)
    assert silent == []


def figures(subject):
    if not hasattr(subject, "job"):
        return subject
    return subject.job.total_seconds, subject.changed_job.total_seconds, subject.price
