import datetime
import re

import pytest
from babel import Locale
from babel.core import get_global
from babel.numbers import get_territory_currencies
from opencc import OpenCC

from stillscarce_core import canonical_line, parse
from stillscarce_core.reader import lexicon
from stillscarce_core.reader.text import HAN, fold
from tests.samples import ROOT

READER = ROOT / "core" / "stillscarce_core" / "reader"
IN_USE = sorted(
    {
        code
        for territory in get_global("territory_currencies")
        for code in get_territory_currencies(territory, datetime.date(2025, 6, 1))
    }
    - {"ALL"}
)
SIGNS = sorted({sign for sign in Locale("en").currency_symbols.values() if not sign[-1].isalpha()})


@pytest.mark.parametrize("written", [*(f"{c} 250" for c in IN_USE), *(f"{s}250" for s in SIGNS)])
def test_any_currency_is_a_price(written):
    calculation = parse(f"/speed 100 price {written}")
    assert calculation.scenario.cost == 200
    assert parse(canonical_line(calculation)) == calculation


def test_every_spelling_is_folded_so_that_it_can_match():
    assert [word for word in lexicon.spellings() if fold(word) != word or not word] == []


@pytest.mark.parametrize("region", ["s2tw", "s2hk"])
def test_every_chinese_word_is_known_in_traditional_characters(region):
    listed = "".join(path.read_text("utf-8") for path in (READER / "lexicon").glob("*.py"))
    words = {word for word in re.findall(f"[{HAN}]+", listed) if fold(word) == word}
    traditional = OpenCC(region).convert
    assert len(words) > 1000
    assert [word for word in words if fold(traditional(word)) not in words] == []


def test_chinese_is_only_in_the_lexicon_and_the_numerals():
    code = [p for p in READER.rglob("*.py") if p.parent.name not in ("lexicon", "numbers")]
    assert len(code) > 10
    assert [p.name for p in code if re.search(f"[{HAN}]", p.read_text("utf-8"))] == []
