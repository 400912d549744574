import pytest
from hypothesis import given

from stillscarce.adapters.telegram.markup import fits_caption
from stillscarce.adapters.terminal.text import plain_text
from stillscarce.app.previews import preview
from stillscarce.commands import ask as ask_command
from stillscarce.commands.declaration import Query
from stillscarce.commands.explain import TOPICS, find_topic
from stillscarce.commands.refusals import refuse
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import words_for
from stillscarce_core import Refusal, canonical_line
from stillscarce_core.reader.candidates import Assumed
from stillscarce_core.refusal import Code
from tests import strategies
from tests.samples import CASES


@pytest.mark.parametrize(
    ("line", "phrase"),
    [
        ("/speed 1000", "The bottleneck is writing: 93% of the job, against 7% for checking"),
        ("/speed 8000 check 100", "writing and checking take 50% each"),
        ("/speed 50", "Writing is 2× slower; the whole job, 1.99× slower"),
        ("/speed 50", "beyond the field note’s slider"),
        ("/speed 1 1 token", "1 token takes 1 s to write at 1 token/s"),
        ("/speed 100k 800k", "Still scarce: judgment"),
        ("/speed 100k 5m", "Read 5m as the amount to write: 5,000,000 tokens"),
        ("/speed 30k tokens", "Read 30k tokens as the amount to write"),
        ("/check 2 months", "as 60 days: a month is 30 days and a year 365"),
        ("/check 60 at 100", "no change"),
        ("/check 60", "Writing equals checking at 13,333 tokens/s, and no speed beats 134.33×"),
        ("/check 60 each", "our extension"),
        (
            "/check 60 price $20",
            "cost $16 at any speed. Input tokens are left out. (Our extension.)",
        ),
        ("/speed all price $0.5", "Costs $0.40"),
        ("/streams 40", "the streams keep up"),
        ("/flow 30k tokens at 80, review 20", "Read 20 as 20 s"),
        ("/flow 30k tokens, CI 1m, to 50", "I assumed 100 tokens/s today"),
        ("/flow 30k tokens, CI 1m, to 50", "6 min to 11 min: 1.83× slower"),
        ("/flow input 100k tokens, output 5k tokens", "Counted input 100k tokens as read"),
        ("/flow 9k tokens, parallel review 5m", "after the one before"),
        ("/flow 9k tokens, final review 5m, 2 loops", "Counted final review 5m in every loop"),
        ("/flow", "They are illustrations, with made-up figures"),
        ("/sped 100k", "/speed 100000 coding"),
        ("/che 90", "/check 90"),
        ("100k", "/speed 100000 coding"),
        ("/check 60 lang:fr", "I don’t speak fr"),
        ("/check 60 lang:en lang:zh", "second language"),
        ("/explain the weather", "I have no topic for the weather"),
        ("/explain amdalh", "Did you mean amdahl?"),
        ("/explain cost", "echohive.ai/one-million-tokens-per-second"),
        ("forget it", "I don’t know it here"),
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
        ("cost or context", None),
    ],
)
def test_finding_a_topic(question, topic):
    assert find_topic(question) == topic


@pytest.mark.parametrize("language", languages())
def test_each_topics_button_label_finds_it_and_its_calculation_works(language):
    for topic, line in TOPICS.items():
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


@pytest.mark.parametrize("language", languages())
def test_every_kind_of_assumption_has_words(language):
    files = (CASES / "amounts.tsv", CASES / "flows.tsv")
    rows = [
        row for file in files for row in file.read_text("utf-8").splitlines() if " >> " not in row
    ]
    lines = [row.split("\t")[0] for row in rows]
    lines += ["/check 1y", "/flow 9 tokens, parallel final test 1m, 2 loops"]
    lines += ["/flow plan, read the docs 9 tokens", "/flow 9 tokens, llm 4m, to 500, price $5"]
    lines += ["/ask how long for 5000 tokesn at 40 tok/s?"]
    lines += ["/ask how long for 2 people to review 80 drafts at 10 an hour?"]
    replies = [preview(line, Preferences(language)) for line in lines]
    query = Query("how long at 40 tok/s?", Preferences(language).for_caller, last="/check 2h story")
    replies.append(ask_command.answer(query))
    assert {one.code for reply in replies for one in reply.assumptions} == set(Assumed)
    for reply in replies:
        quoted = [one.part[:50] for one in reply.assumptions if one.code is not Assumed.FOLLOW_UP]
        assert all(part in plain_text([reply]) for part in quoted)
