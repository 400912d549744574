"""Whole lines: parts in any order, canonical lines, and what a refusal offers."""

from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stillscarce_core import Refusal, canonical_line, parse
from tests import strategies


def assert_answered_or_refused(line):
    try:
        subjects = [parse(line)]
    except Refusal as refusal:
        subjects = [parse(suggestion) for suggestion in refusal.suggestions]
    for subject in subjects:
        assert parse(canonical_line(subject)) == subject, line


def refusal_of(line):
    with pytest.raises(Refusal) as raised:
        parse(line)
    return raised.value


@pytest.mark.parametrize(
    ("line", "canonical"),
    [
        ("/speed@some_bot 100k", "/speed 100000 coding"),
        ("speed100k故事", "/speed 100000 story"),
        ("／speed程式", "/speed 1000000 coding"),
        ("速度 十萬", "/speed 100000 coding"),
        ("`/check 60`", "/check 60"),
        ("/speed line:100k workload:story", "/speed 100000 story"),
        ("/speed speed=100k check=5m from=50", "/speed 100000 coding check 5m from 50"),
        ("/speed from 200 to 5000", "/speed 5000 coding from 200"),
        ("/speed 100k with a 90s check", "/speed 100000 coding check 90"),
        ("/speed 1m 30s", "/speed 1000000 coding check 30"),
        ("/speed 100 800k", "/speed 100 800000 tokens"),
        ("/speed 1 million 800k", "/speed 1000000 800000 tokens"),
        ("/speed 80 500 tokens", "/speed 80 500 tokens"),
        ("/speed 10萬 80萬", "/speed 100000 800000 tokens"),
        ("/speed 3萬 token 每秒 80", "/speed 80 30000 tokens"),
        ("/speed 100萬每秒 80萬 token", "/speed 1000000 800000 tokens"),
        ("/speed 100k 40 drafts of 20k tokens", "/speed 100000 40x20000"),
        ("/speed 100k 20k tokens x 40", "/speed 100000 40x20000"),
        ("/speed 十萬 40份×2萬", "/speed 100000 40x20000"),
        ("/speed 100k apps coding", "/speed 100000 coding"),
        ("/speed", "/speed all"),
        ("/speed all 5000", "/speed 5000 all"),
        ("/check", "/check all"),
        ("/check 5m all", "/speed all check 5m"),
        ("/check 1h 30 tokens", "/check 1h 30 tokens"),
        ("/check 1h 40x20k", "/check 1h 40x20000"),
        ("/check 60 100 tok/s", "/check 60 at 100"),
        ("/check 60 800k at 1000", "/check 60 800000 tokens at 1000"),
        ("/check 5m per draft", "/check 5m each"),
        ("/check 60 each:no", "/check 60"),
        ("/check 60 $0.60/M", "/check 60 price $0.6"),
        ("/check 60 price €2 per 1k tokens", "/check 60 price €2000"),
        ("/check 60 價格 20 美元", "/check 60 price $20"),
        ("/check 1 hour and half a million tokens", "/check 1h 500000 tokens"),
        ("/check 90s/draft price 20 cents", "/check 90 each price $0.2"),
        ("/streams 100 workers at 50 each", "/streams 100 coding at 50"),
        ("/streams 100 streams x 50 tok/s", "/streams 100 coding at 50"),
        ("/streams 100條 每條每秒50", "/streams 100 coding at 50"),
        ("/streams 一萬個", "/streams 10000 coding"),
        ("/check 1h30 apps", "/check 1h30m"),
        ("/speed 5分鐘檢查 5000", "/speed 5000 coding check 5m"),
        ("/streams 8個 agent", "/streams 8 coding"),
        ("/streams", "/streams 10000 coding"),
        ("/check 三到五分鐘", "/check 3m or 5m"),
        ("/check 1h-30s", "/check 30s or 1h"),
        ("/speed 100k~200k story", "/speed 100000 or 200000 story"),
        ("/speed 80 60-90k words", "/speed 80 60000 words or 90000 words"),
        ("/speed 80 20-30 apps", "/speed 80 20x20000 coding or 30x20000 coding"),
        ("/check 3m deadline: 5m", "/check 3m within 5m"),
        ("/check 10m for 2h, 3 reviewers", "/check 10m each by 3 for 2h"),
        ("/check 250 wpm story", "/check 3m story each"),
        ("/check 6 per hour", "/check 10m each"),
        ("/streams story 16 streams", "/streams 16 story"),
    ],
)
def test_a_line_and_its_canonical_form(line, canonical):
    assert canonical_line(parse(line)) == canonical


def test_parts_come_in_any_order():
    parts = ["5000", "40x20k", "check 1h30m", "from 80", "each", "price $20"]
    readings = {parse("/speed " + " ".join(order)) for order in permutations(parts)}
    assert readings == {parse("/speed 5000 40x20000 check 1h30m from 80 each price $20")}


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("/speed 4.800 story", ("/speed 4800 story", "/speed 4.8 story")),
        ("/check 60 100k", ("/check 60 at 100000", "/check 60 100000 tokens")),
        ("/streams 5-10", ("/streams 5 coding", "/streams 10 coding")),
        ("/speed 100k stroy", ("/speed 100000 story",)),
        ("/speed 100k chek 5 minuts", ("/speed 100000 coding check 5m",)),
        ("/speed 500 math", ()),
        ("/check 5 min 3 h", ()),
        ("/check 101 years", ()),
        ("/speed 100k check", ("/speed 100000 coding",)),
        ("/streams 16 800k tokens", ("/streams 16 40x20000",)),
        ("/flow 9k tokens, CI", ()),
        ("/speed 10x", ("/speed 1000 coding",)),
        ("/check 1:75", ("/check 2m15s",)),
    ],
)
def test_what_a_refusal_offers(line, offered):
    assert refusal_of(line).suggestions == offered


def test_the_length_limit_is_500_characters():
    line = "/check 60".ljust(495) + "story"
    assert parse(line).scenario.budget.workload == "story"
    assert refusal_of(line + "?").code == "too_long"
    assert refusal_of("/speed " + "9" * 10**6).code == "too_long"


@given(strategies.calculations() | strategies.streams | strategies.flows())
def test_the_canonical_line_parses_back(subject):
    assert parse(canonical_line(subject)) == subject


VOCABULARY = """
    0 1 5 30 000 100 1.5 , . : / ^ - + * x e k m h s $ ( ) " ' ½ ⁶ a and half one twenty hundred
    million point of per at from to check each all price tokens story loops once CI pt
    words apps drafts novel in input USD tps what if % ** M „ “ 字 頁 元 llama passed
    零 一 兩 十 千 萬 億 點 半 個 分 之 秒 小時 每 次 倍 快 ， ； 「 」
"""
FRAGMENTS = [*VOCABULARY.split(), "\n", "\u202f", "\u200e"]
near_grammar = st.lists(st.sampled_from([*FRAGMENTS, *[" "] * 30]), max_size=14).map("".join)


@given(
    st.sampled_from(["/speed", "/check", "/streams", "/flow 9k tokens,"]), near_grammar | st.text()
)
def test_any_text_is_answered_or_refused(command, text):
    assert_answered_or_refused(f"{command} {text}")


# Found by the fuzzer: an unmatched quote in one name paired with one in a later name.
FUZZED = [
    "/flow 9k tokens, story once llama 1.51.51.51.51.5",
    "/flow 9k tokens, 000llama 5one000000llama 50十in",
    "/flow 9k tokens, ½ m passed „ 一tps",
    '/flow "list: Not x" 8h by AI, CI 5m',
    '/flow "nobody 一 dropped than 沒寫" 1d by AI, CI 5m',
    "/speed 0000:0\u202f000 0000000000hundred",
    '/flow 9k tokens while "it does that the linter" 2m',
    '/flow 2k tokens, "release agent: checkout" 5m by AI',
    "/flow agent 5m, three drafts of my letter: tests 5m",
    '/flow 9k tokens. "a couple of" 5m',
    "/flow 9k tokens, code 2000B tokens, what if code was 2x faster",
    "/flow the at 40-60 apps?",
    "/flow 9k tokens, hundred hundred hundred andh 十:$100hundredonce h 十:$100s if",
    '/flow 9k tokens, a “b 100s, "+ e" 5s',
    "/flow 2k tokens, " + "that 2 times, " * 7 + "CI 5m",
    "/flow agent 4m, 依次 3-4 loops at the start 0.5s",
    "/flow review 5k tokens, tests 4m, review 10m, if tests review parallel",
    "/flow 250 wpm a draft review",
    "/check 0 40x9 pages or 60x9 pages each",
    "/flow 9k tokens, CI 6m, what if CI took 2-3x as long",
    "/flow agent 5m, CI 10m. While that | review 2m",
    "/streams 1/3 hundred half",
    "/flow 2k-3k tokens in 1:30",
    "/flow agent 4m, total 1h, test 2-3 min",
    "/flow 2k tokens, parallel: lint 3m, then review 5m",
    "/flow 文案 15 0.5 則，每則讓 200 字，法務整批看完 9k tokens",
    "/flow agent 4m, 并行的 40s thrice",
    "/flow agent 4m, and i 250 wpm by the model",
    "/flow 万字，我每小时校对 2000",
    "/flow agent 4m, $2-3 cache 20 pages",
    "/speed how long 2b 秒速",
    "/flow 50% if100one one novel $",
    "/flow 9k tokens, 100in $元元元tokens 元元元元元一元",
    "/flow 9k tokens, 100 input tokens at 1元",
    '/flow 9k tokens, "a" 100 tokens in at 50 price 1',
    "/flow 輸入 3萬 token 每百萬 2元，輸出 2000 token 每百萬 8元，測試 5 分鐘",
    "/flow 9k tokens, point point and\" 1005and1 'hundred ",
    "/flow 9k tokens, 10x 省掉 2 minutes each point 5m 次",
    "/flow agent 4m, tests 2m, 5m x 耗时 模型",
    "/flow 9k tokens, ( ( each )",
    "/flow agent 4m, parallel 5分鐘 gpus : 2000字",
    "/flow 9k tokens, in 5and",
    "/speed one k/story all",
    '/flow 9k tokens, " " 000',
    '/flow " e\n\u202f0half十 CI ',
    '/flow 9k tokens, "e0 check+ \n 0000100半 十 ',
]


@pytest.mark.parametrize("line", FUZZED)
def test_lines_that_the_fuzzer_found(line):
    assert_answered_or_refused(line)
