from dataclasses import replace

import pytest
from hypothesis import given

from stillscarce.adapters.telegram.bodies import fits_caption
from stillscarce.adapters.terminal.text import plain_text
from stillscarce.app.dispatch import answer_purely
from stillscarce.app.previews import preview
from stillscarce.app.typed import take_apart
from stillscarce.commands import ask as ask_command
from stillscarce.commands.declaration import Query
from stillscarce.commands.explain import TOPICS, find_topic
from stillscarce.commands.shared.refusals import refuse
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import words_for
from stillscarce_core import Refusal, canonical_line
from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import WORKLOADS
from tests import strategies
from tests.samples import CASES


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ("/speed 1000", "The bottleneck is writing: 93% of the job, against 7% for checking"),
        ("/speed 8000 check 100", "writing and checking take 50% each"),
        ("/speed 50", "the job takes 4 h 27 min 40 s, 1.99× slower"),
        ("/speed 2M", "The field note stops at 1,000,000 tokens/s"),
        ("/speed 5000 from 80", "At your 80 tokens/s"),
        ("/speed 5000 30x2000", "30 × 2,000 = 60,000 output tokens"),
        ("/speed 80", "Your figures, in a thought experiment"),
        ("/check 60 days", "one check of 60 days"),
        ("/check 60 1x500 each", "one check of 60 s"),
        ("/check 0", "nobody knows whether the drafts are right"),
        ("/check 100 years", "almost no change"),
        ("/streams 1", "With one stream there is nothing to compare"),
        ("/streams 10 1x1000", "One draft cannot be shared out, so 9 streams sit idle"),
        ("/speed 1M rehearsal lang:zh", "以每秒 100萬 token 的速度，寫完 1萬場"),
        ("/example story lang:zh", "計算範例：故事"),
        ("/help lang:zh-Hans", "/speed 10万 代码"),
        (
            "/flow model 1m, CI 20m, what if CI was 1m",
            "With instant writing too, it would take 60 s",
        ),
        (
            "/flow model 5m, test 3m, deadline 7m, what if test 1m",
            "takes 6 min, so it already fits",
        ),
        ("/flow model 3m, test 2-5 min, what if test was 1m", "not 2 min – 5 min"),
        ("/flow model 3m, lint 5m while test 5m", "test runs beside it and takes as long"),
        ("/flow model 2m, test 2m, review 3m, test 2m", "is then test: 57.1%"),
        ("/flow 3x (2x (model 5m, test 1m), review 1m), deploy 1m", "(model to review): 13 min"),
        ("/flow agent 4m, CI 6m, price $15 vs 200 tok/s at $3", "To compare costs I need tokens"),
        ("/speed 1 1 token", "1 token takes 1 s to write at 1 token/s"),
        ("/speed 100k 800k", "Still scarce: judgment"),
        ("/speed 100k 5m", "Read 5m as the amount to write: 5,000,000 tokens"),
        ("/speed 30k tokens", "Read 30k tokens as the amount to write"),
        ("/check 2 months", "as 60 days: a month is 30 days and a year 365"),
        ("/check 60 at 100", "Both speeds are 100 tokens/s"),
        ("/check 60", "Above 13,333 tokens/s the check outlasts the writing"),
        ("/check 60", "makes the job more than 134.33× faster"),
        ("/check 60 each", "The field note checks the whole batch once"),
        (
            "/check 60 price $20",
            "costs $16 if the price stays the same at any speed. Input is left out",
        ),
        ("/speed all price $0.5", "costs $0.40"),
        ("/streams 40", "The streams keep up"),
        ("/flow 30k tokens at 80, review 20", "Read 20 as 20 s"),
        ("/flow 30k tokens, CI 1m, to 50", "I assumed 100 tokens/s today"),
        ("/flow 30k tokens, CI 1m, to 50", "6 min to 11 min: 1.83× slower"),
        ("/flow input 100k tokens, output 5k tokens", "Counted input 100k tokens as read"),
        ("/flow 9k tokens, parallel review 5m", "after the one before"),
        ("/flow 9k tokens, final review 5m, 2 loops", "Counted final review 5m in every loop"),
        ("/flow", "They are illustrations, with made-up figures"),
        ("/speed 100k check 5m each lang:zh-Hans", "40 份逐一检查，每份用时 5 分钟"),
        ("/speed 100k check", "Did you mean this?\n/speed 100000 coding"),
        ("/speed 1M 1 token lang:zh", "寫完 1 個 token 要 1 微秒"),
        ("/speed 1M each lang:zh", "假設 40 份逐一檢查"),
        ("/speed 1M 1 token", "the job takes 60 s."),
        ("/foo", "This lists them:\n/help"),
        ("/speed 100 20k tokens within 5m", "A thought experiment, not in the field note"),
        ("/sped 100k", "/speed 100000 coding"),
        ("/che 90", "/check 90"),
        ("100k", "/speed 100000 coding"),
        ("/check 60 lang:fr", "I don’t speak fr"),
        ("/check 60 lang:en lang:zh", "second language"),
        ("/explain the weather", "I have no topic for “the weather”"),
        ("/explain amdalh", "Did you mean amdahl?"),
        ("/explain cost", "echohive.ai/one-million-tokens-per-second"),
        ("forget it", "I don’t recognise it here"),
    ],
)
async def test_an_answer_says(ask, line, phrase):
    assert phrase in plain_text(await ask(line))


@pytest.mark.parametrize(
    ("question", "topic"),
    [
        *((topic, topic) for topic in TOPICS),
        ("what is a token", "tokens"),
        ("how much do a million tokens cost?", "cost"),
        ("why not run many agents in parallel", "parallel"),
        ("What's the BOTTLENECK", "amdahl"),
        ("is this a forecast", "limits"),
        ("上下文視窗越大越快嗎", "context"),
        ("什么是token", "tokens"),
        ("判斷力", "judgment"),
        ("推测解码", "batching"),
        ("which GPU should I buy", None),
        ("costume", None),
        ("摩尔定律", None),
        ("is 1M tokens per second possible", "limits"),
        ("is this AGI", "limits"),
        ("有模型這麼快嗎", "limits"),
        ("is there a video", "film"),
        ("what sources does it cite", "sources"),
        ("what are the four stories", "stories"),
        ("the landlord one", "rehearsal"),
        ("cost or context", None),
    ],
)
def test_finding_a_topic(question, topic):
    assert find_topic(question) == topic


@pytest.mark.parametrize("language", languages())
def test_each_topics_button_label_finds_it_and_its_calculation_works(language):
    for topic, line in TOPICS.items():
        if topic not in WORKLOADS:
            assert find_topic(words_for(language).plain(f"topic-{topic}-button")) == topic
        assert preview(line, Preferences(language)).line == line


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("code", Code)
def test_every_refusal_has_words(code, language):
    assert plain_text([refuse(Refusal(code, "x"), (language,))]).endswith((".", "。"))


@given(strategies.calculations())
def test_a_single_calculation_fits_a_caption_in_every_language(calculation):
    for language in languages():
        reply = preview(canonical_line(calculation), Preferences(language))
        assert fits_caption(reply.cards[0].blocks) or len(calculation.rows) > 1 or reply.assumptions


@pytest.mark.parametrize(
    "line",
    [
        "/guess 2.45h",
        "/example save ours /check 2.45h",
        "/live start\n/check 60\n/check 2.45h",
        "/live save sunday\n/guess 2.45h\n/reveal",
    ],
)
async def test_what_keeps_only_a_canonical_line_says_what_it_assumed(ask, line):
    replies = await ask(line)
    assert "Read 2.45h as a check of 2 h 27 min." in plain_text(replies)
    assert [one.part for one in replies[-1].assumptions] == ["2.45h"]


def test_every_kind_of_assumption_has_words():
    files = (CASES / "amounts.tsv", CASES / "flows.tsv", CASES / "misread.tsv")
    rows = [
        row for file in files for row in file.read_text("utf-8").splitlines() if " >> " not in row
    ]
    lines = [row.split("\t")[0] for row in rows]
    lines += ["/check 1y", "/flow 9 tokens, parallel final test 1m, 2 loops"]
    lines += ["/flow plan, read the docs 9 tokens", "/flow 9 tokens, llm 4m, to 500, price $5"]
    lines += ["/ask how long for 5000 tokesn at 40 tok/s?"]
    lines += ["/ask how long for 2 people to review 80 drafts at 10 an hour?"]
    replies = [preview(line, Preferences()) for line in lines]
    assuming = [line for line, reply in zip(lines, replies, strict=True) if reply.assumptions]
    replies += [preview(line, Preferences(tag)) for line in assuming for tag in languages()[1:]]
    query = Query("how long at 40 tok/s?", languages(), last="/check 2h story")
    replies.append(ask_command.answer(query))
    replies.append(answer_purely(take_apart("speed 40"), replace(query, arguments="40")))
    assert {one.code for reply in replies for one in reply.assumptions} == set(Assumed)
    of_the_whole = (Assumed.FOLLOW_UP, Assumed.AFRESH)
    for reply in replies:
        quoted = [one.part[:50] for one in reply.assumptions if one.code not in of_the_whole]
        assert all(part in plain_text([reply]) for part in quoted)
