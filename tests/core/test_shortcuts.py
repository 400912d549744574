"""The reader skips work that cannot matter. With each shortcut shut, it must find the same."""

import random
import re

from stillscarce_core.reader import calculators, grammar, lexicon, numbers
from stillscarce_core.reader.candidates import Source
from stillscarce_core.reader.numbers import english
from stillscarce_core.reader.scan import Scanner
from stillscarce_core.reader.text import fold
from tests.samples import CASES


def described(candidates):
    return [(c.kind, c.value, c.start, c.end, c.marks) for c in candidates]


def test_plain_digits_are_read_as_the_long_way_reads_them(monkeypatch):
    choose = random.Random(0)
    words = [*lexicon.spellings(), *numbers.WORDS, *english.LATER_WORDS, *numbers.NUMERALS]
    words += ["e6", "e-3", "x10^3", "m3.5s", "h2m3.5s", "分之一", "又二分之一", "个亿", "的三次方"]
    texts = [
        first + gap + word + choose.choice(("", " 5", "5", " million", " a half"))
        for word in words
        for first in (choose.choice(("1", "3", "12", "500")), choose.choice(("2.5", "0.25", "a")))
        for gap in ("", " ", "-")
    ]
    quick = [described(numbers.read_numbers(Source(text, text), 0)) for text in texts]
    assert sum(bool(numbers._PLAIN.match(text)) for text in texts) > len(texts) / 3
    for shortcut in ("_PLAIN", "_NO_NUMBER"):
        monkeypatch.setattr(numbers, shortcut, re.compile("(?!)"))
    for text, found in zip(texts, quick, strict=True):
        assert described(numbers.read_numbers(Source(text, text), 0)) == found, text


def test_a_part_that_is_not_built_would_have_made_nothing(monkeypatch):
    wanted = frozenset(calculators.SPEED.uses) - {"bare", "bulk", "filler", "seconds", "table"}
    rows = (CASES / "amounts.tsv").read_text("utf-8").splitlines()
    lines = [row.split("\t")[0].partition(" ")[2] for row in rows]

    def of_kinds(scan, kinds):
        return [c for here in scan.at.values() for k in here if k in kinds for c in here[k]]

    def found():
        scanner = Scanner(wanted, ignored=["speed-name"])
        scans = (scanner.scan(Source(line, fold(line)), 0, 999) for line in lines)
        return [(described(of_kinds(s, wanted)), sum(map(len, s.at.values()))) for s in scans]

    quick = found()
    monkeypatch.setattr(grammar, "_neighbours", lambda rules, wanted: {})
    slow = found()
    assert [made for made, _ in quick] == [made for made, _ in slow]
    assert sum(parts for _, parts in quick) < sum(parts for _, parts in slow)
