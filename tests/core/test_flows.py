from dataclasses import replace
from fractions import Fraction

import pytest

from stillscarce_core import Refusal, canonical_line, parse
from stillscarce_core.what_if import Times


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        (
            "my agent writes 30k tokens at 80 a second, CI takes 6 minutes, "
            "and it loops three times, ten times faster",
            "my agent 30k tokens at 80, CI 6m, 3 loops, 10x",
        ),
        ("30k tokens at 80,3 loops,10x", "30k tokens at 80, 3 loops, 10x"),
        ("30k tokens,20m review", "30k tokens, review 20m, to 1M"),
        ("- 30k tokens\n- CI 6m\n- 3 loops", "30k tokens, CI 6m, 3 loops, to 1M"),
        ("30k at 80, CI: 2,5m", "30k tokens at 80, CI 2m30s, to 1M"),
        ("30k tokens, at 80, CI6m", "30k tokens at 80, CI 6m, to 1M"),
        ("40x20k, lunch half an hour", "800k tokens, lunch 30m, to 1M"),
        ("9 tokens, step 1 5m, k8s 5m, gpt-4 1m", "9 tokens, step 1 5m, k8s 5m, gpt-4 60s"),
        ('9 tokens, "a, b 3" 5m', '9 tokens, "a, b 3" 5m, to 1M'),
        ("9 tokens, <@123> 5m, **y** 2m", "9 tokens, <@123> 5m, **y** 2m, to 1M"),
        ("9 tokens, review once 20m, loops: 2", "9 tokens, review 20m once, 2 loops, to 1M"),
        ("30k tokens at 80,3 times,10倍", "30k tokens at 80, 3 loops, 10x"),
        ("30k tokens of code, CI (6m)", "code 30k tokens, CI 6m, to 1M"),
        ("9 tokens at 20 ms per token", "9 tokens at 50, to 1M"),
        ("9 token，調參十分鐘，登陆5秒，統一5分鐘", "9 tokens, 調參 10m, 登陆 5s, 統一 5m, to 1M"),
        (
            "9 tokens, one-time setup 5m, 一次性部署 5分鐘",
            "9 tokens, setup 5m once, 部署 5m once, to 1M",
        ),
        ("9 tokens, CI 跑一次 6分鐘, lint 1s per run", "9 tokens, CI 跑一次 6m, lint 1s, to 1M"),
        ("TPS=80, 9 tokens, rounds: 3, what if 500", "9 tokens at 80, 3 loops, to 500"),
        ("9 tokens, about 3 loops total, speedup: 10", "9 tokens, 3 loops, 10x"),
        ("9 tokens, what would a model ten times faster do for me?", "9 tokens, 10x"),
        ("9 token，總共跑3輪，速度翻倍", "9 tokens, 3 loops, 2x"),
        ("9 token，迭代次数：3，換成每秒1000", "9 tokens, 3 loops, to 1k"),
        ("30k tokens in 5 min, 50% faster", "30k tokens at 100, 1.5x"),
        ("9 token，審查 20分鐘 一次，快 20%", "9 tokens, 審查 20m once, 1.2x"),
        ("9 tokens, CI 6m review 20m", "9 tokens, CI 6m, review 20m, to 1M"),
        ("9 tokens, CI 2x5m, review 20m twice", "9 tokens, CI 5m x2, review 20m x2, to 1M"),
        ("9 token，審查兩次 20分鐘，三個測試各2分鐘", "9 tokens, 審查 20m x2, 測試 2m x3, to 1M"),
        ("1. AI 2m\n2. e2e 7m, flaky so 2 retries\n3. ship 45s", "AI 2m, e2e 7m x3, ship 45s"),
        ("Newsletter:\n- links 50 min\n- ChatGPT 2 min", "links 50m, ChatGPT 2m"),
        (
            "Total cost: $0.55\nTotal duration (API): 6m\nTotal duration (wall): 1h\n"
            "Total code changes: 120 lines added, 30 lines removed",
            '"Total duration (API)" 6m by AI, everything else 54m',
        ),
        (
            "total duration: 14.2s\nload duration: 1.1s\nprompt eval count: 260 token(s)\n"
            "prompt eval duration: 1.3s\nprompt eval rate: 200.00 tokens/s\n"
            "eval count: 590 token(s)\neval duration: 11.8s\neval rate: 50.00 tokens/s",
            "load duration 1.1s, prompt eval count 260 tokens at 200, "
            "eval count 590 tokens at 50, to 1M",
        ),
        ("9 tokens, retries 3", "9 tokens, 4 loops, to 1M"),
        ("9 token，審查三到五分鐘", "9 tokens, 審查 3m or 5m, to 1M"),
        ("9 tokens, twice as fast", "9 tokens, 2x"),
        ("9 tokens, 2x slower", "9 tokens, 0.5x"),
        ("9 tokens, cost 5m, price 20", "9 tokens, cost 5m, to 1M, price 20"),
        (
            "寫程式3萬token每秒80，第一輪審查二十分鐘只做一次，重複三次，快一倍",
            "寫程式 30k tokens at 80, 第一輪審查 20m once, 3 loops, 2x",
        ),
        ("3萬 token 每秒 80，3 次，10倍", "30k tokens at 80, 3 loops, 10x"),
        ("每秒 80，3萬 token，提升到每秒 500", "30k tokens at 80, to 500"),
        ("30，000 token，統一測試 5分鐘，摘要 3分鐘", "30k tokens, 統一測試 5m, 摘要 3m, to 1M"),
        ("9 token，審查需要一個半小時，價格 20 美元", "9 tokens, 審查 1h30m, to 1M, price $20"),
    ],
)
def test_how_a_flow_is_read(typed, canonical):
    assert canonical_line(parse(f"/flow {typed}")) == f"/flow {canonical}"


@pytest.mark.parametrize(
    ("clauses", "code"),
    [
        ("3 reviews 20m", "unclear_step"),
        ("CI 5m/2", "unclear_step"),
        ("9 tokens at 80,6m CI", "unclear_step"),
        ("9 tokens at 80,100 loops", "unclear_step"),
        ("9 tokens 80", "unclear_step"),
        ("5m per draft", "unclear_step"),
        ("9 tokens at 80 chars/s", "not_tokens"),
        ("9 tokens at 1 milion", "unknown_word"),
        ("review tewnty five minutes", "unknown_word"),
        ("review hlaf an hour", "unknown_word"),
        ("審查少於20分鐘", "vague"),
        ("review per draft 1m", "unclear_step"),
        ("每份审查1分钟", "unclear_step"),
        ("CI -5m", "negative"),
        ("-3 loops", "negative"),
        ("CI over 5m", "vague"),
        ("審查幾十分鐘", "vague"),
        ("審查數十分鐘", "vague"),
        ("審查三四分鐘", "vague"),
        ("審查二十多分鐘", "vague"),
        ("code 30k", "ambiguous"),
        ("reviewers 2", "unclear_step"),
        ("k8s", "missing_value"),
        ("20m", "missing_name"),
        ("CI 5 kg", "unknown_word"),
        ("CI 1:75", "bad_duration"),
        ("10x, 5x", "duplicate"),
        ("2.5 loops", "not_whole"),
        ("0x", "out_of_range"),
    ],
)
def test_refused_clauses(clauses, code):
    with pytest.raises(Refusal) as raised:
        parse(f"/flow 30k tokens, {clauses}")
    assert raised.value.code == code
    assert all(parse(suggestion) for suggestion in raised.value.suggestions)


def test_a_flow_needs_a_writing_step():
    with pytest.raises(Refusal, match="no_writing"):
        parse("/flow CI 6m")


@pytest.mark.parametrize("filler", ["x", "審"])
def test_a_line_at_the_limit_still_has_room_for_a_what_if(filler):
    line = "/flow 30k tokens at 80" + f", {filler * 37} 6m" * 11
    line = line.replace(filler, filler * (501 - len(line)), 1)
    assert len(line) == 500
    faster = replace(parse(line), what_if=Times(Fraction(100)))
    assert parse(canonical_line(faster)) == faster


@pytest.mark.parametrize(
    "pasted",
    [
        "| step | amount |\n|---|---|\n| draft | 6k tokens |\n| CI | 4m |",
        "| draft | 6k tokens |\n| CI | 4m |\n| **Total** | 5m |",
        '{\n"draft": "6k tokens",\n"CI": "4m"\n}',
        "> draft 6k tokens\n> CI 4m",
        "一、draft 6k tokens\n二、CI 4m",
    ],
)
def test_the_layout_of_a_pasted_list_is_no_part_of_it(pasted):
    assert parse(f"/flow {pasted}") == parse("/flow draft 6k tokens, CI 4m")


def test_a_table_whose_heading_has_the_units_is_refused():
    with pytest.raises(Refusal):
        parse("/flow 6k tokens\n| step | minutes |\n|---|---|\n| CI | 4 |")
