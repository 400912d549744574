"""Agendas as hosts write them, and what a run makes of them."""

import asyncio
import csv
import io
import re
from html.parser import HTMLParser

import pytest

from stillscarce.adapters.terminal.text import plain_text
from stillscarce.commands.events.sheets.built_in import CUES
from stillscarce.reply import Audience

AGENDA = """# Reading group: speed

Saturday, 10:00

## Opening

en: Hello! See [the note](https://example.org/note).
zh: 大家好！

> Check the microphone

## A vote

- **Hands off** the calculator
- `/guess /check 5m`
- /reveal

## Talk

1. Explain why you trust your tests
2. Check with your neighbour

- [x] /speed 5000 story (ask for a show of hands)
- 10:40 - /flow 9k tokens at 50, CI 4m  # if there is time

<aside>
Thank everyone
</aside>
"""
CARDS = [
    ("prose", "Reading group: speed", ""),
    ("prose", "Opening", "Check the microphone"),
    ("prose", "A vote", ""),
    ("command", "/guess /check 5m", ""),
    ("command", "/reveal", ""),
    ("prose", "Talk", ""),
    ("command", "/speed 5000 story", "ask for a show of hands"),
    ("command", "/flow 9k tokens at 50, CI 4m, to 1M", "if there is time\nThank everyone"),
]


def in_cells(line):
    return '"' + line.replace('"', '""') + '"' if "," in line else line


PASTES = {
    "as written": AGENDA,
    "terminal": AGENDA.replace("## Opening", "\x1b[1;32m## Opening\x1b[0m"),
    "windows": AGENDA.replace("\n", "\r\n"),
    "notes app": "---\ntags: [lab]\n---\n" + AGENDA.replace("- [x]", "☑").replace("- ", "\t• ", 3),
    "document": re.sub(r"(?m)^(\d\.) ", "\\1\t", re.sub("(?m)^- ", "\uf0b7\t", AGENDA)).replace(
        " story", "\xa0story"
    ),
    "no blank lines": re.sub("\n+", "\n", AGENDA),
    "spreadsheet column": "\r\n".join(map(in_cells, AGENDA.splitlines())),
    "spreadsheet columns": "\r\n".join(f"\t{in_cells(line)}\t\t" for line in AGENDA.splitlines()),
}


async def run_of(ask):
    session = ask.__self__
    return (await session.app.store.sql.runs.latest(session.caller.place)).run


async def cues_of(ask, sheet):
    (reply,) = await ask(f"/live start\n{sheet}")
    assert not reply.error, plain_text([reply])
    run = await run_of(ask)
    await ask("/live end")
    return run.cues


async def shown_to_the_room(ask, count):
    replies = [reply for _ in range(count) for reply in await ask("/live next")]
    return [plain_text([reply]) for reply in replies if reply.audience is Audience.ROOM]


async def test_an_agenda_gives_its_cards_and_notes(ask):
    cues = await cues_of(ask, AGENDA)
    found = [(cue.kind, cue.text.splitlines()[0].lstrip("# "), cue.notes) for cue in cues]
    assert found == CARDS
    assert (await run_of(ask)).title == "Reading group: speed"


@pytest.mark.parametrize("way", PASTES)
async def test_a_paste_from_anywhere_gives_the_same_cards(ask, way):
    assert await cues_of(ask, PASTES[way]) == await cues_of(ask, AGENDA)


async def test_the_room_sees_prose_as_prose_and_no_note(ask):
    await ask(f"/live start\n{AGENDA}")
    shown = await shown_to_the_room(ask, len(CARDS))
    assert shown[1] == "Opening\nHello! See the note (https://example.org/note)."
    assert shown[5] == "Talk\n1. Explain why you trust your tests\n2. Check with your neighbour"
    assert not re.search("microphone|show of hands|if there is time|Thank", "\n".join(shown))


async def test_a_table_gives_its_commands_with_the_other_cells_as_notes(ask):
    cues = await cues_of(ask, "10:00\t/check 60\tgo slowly\n10:05\t/guess 1h\t\n10:10\t/reveal")
    assert [(cue.text, cue.notes) for cue in cues] == [
        ("/check 60", "go slowly"),
        ("/guess /check 1h", ""),
        ("/reveal", ""),
    ]


@pytest.mark.parametrize("sheet", [AGENDA, "# =1\n# *a* [b](c)\n/example day lang:zh-Hans", ""])
async def test_an_exported_sheet_gives_the_same_cards(ask, sheet):
    cues = await cues_of(ask, sheet)
    (file,) = (await ask("/live export"))[0].files
    assert await cues_of(ask, file.content.decode()) == cues


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"%PDF-1.7\n", "plain text"),
        (b"{\\rtf1 hello}", "plain text"),
        (b"<!DOCTYPE html><p>hello", "plain text"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "picture"),
        (b"\x1f\x8b\x08\x00\x00\xff\x03", "not text"),
        (b"## Hi\0\nA\nstray\nzero\n", "not text"),
        (b"## Hi\n<aside>\nnever closed\n/check 60", "</aside>"),
    ],
)
async def test_a_file_that_cannot_be_a_sheet_names_the_cause(ask, tmp_path, content, cause):
    (tmp_path / "sheet").write_bytes(content)
    (reply,) = await ask("/live start sheet")
    assert (reply.error, cause in plain_text([reply])) == ("bad_sheet", True)


async def test_checking_a_long_sheet_lets_others_run_between_its_lines(ask):
    await ask("/live list")
    sheet = "\n".join(f"- /flow {n}k tokens, CI {n}m  # note" for n in range(1, 100))
    checking, turns = asyncio.create_task(ask(f"/live save long\n## Hi\ntext\n{sheet}")), 0
    while not checking.done():
        await asyncio.sleep(0)
        turns += 1
    assert (checking.result()[0].error, turns > 100) == (None, True)


async def test_outline_and_goto(ask):
    await ask(f"/live start\n{AGENDA}")
    await ask("/live next")
    assert (await ask("/live goto 4"))[0].result["position"] == 4
    outline = plain_text(await ask("/live outline"))
    assert all(line in outline for line in ("✓ 1 Reading", "· 2 Opening", "▶ 4 /guess /check 5m"))
    assert [(await ask(f"/live goto {n}"))[0].error for n in ("0", "9", "x")] == ["not_found"] * 3


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/flow 30k tokens at 100, review 5m, 10x", "1.82×"),
        ("how long does 90k tokens take at 50 tokens/s?", "30 min"),
        ("/streams 10000 coding", "3.3 min"),
        ("How long to test 10,000 ideas at 10 experiments a week?", "19 years"),
        ("how much faster overall if tests take an hour?", "3.22×"),
        ("測試要一小時，快幾倍？ lang:en", "3.22×"),
        ("測試要一小時，總共要多久？ lang:en", "1 h"),
        ("total /check 1h", "1 h"),
        ("what if the tests take an hour?", "3.22×"),
    ],
)
async def test_any_calculation_can_be_guessed(ask, line, answer):
    (question,) = await ask(f"/guess {line}")
    assert "The answer" not in plain_text([question])
    assert len({button.label[4:] for row in question.cards[0].buttons[:-1] for button in row}) == 4
    assert answer in plain_text(await ask("/reveal")).splitlines()[0]


@pytest.mark.parametrize(
    "line",
    ["", "Why?", "Why? | a", "Why? | a | a", "| a | b", " | ".join("abcdefghijkl")],
)
async def test_a_poll_needs_a_question_and_two_to_ten_choices(ask, line):
    assert (await ask(f"/poll {line}"))[0].error == "bad_poll"


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.text += data


async def test_the_recap_has_what_was_posted_and_keeps_text_as_text(ask):
    script, image = "<script>alert(1)</script>", '"><img src=x onerror=alert(1)>'
    await ask(f"/live start\n# {script}\n\n[link](javascript:alert(1))\n\n> Psst\n\n/check 60")
    await shown_to_the_room(ask, 2)
    await ask("/example /check 7m")
    await ask(f"/poll =1+1 {image} | =2+2 | {script}")
    (recap,) = (reply for reply in await ask("/live end") if reply.files)
    markdown, table, html = (file.content.decode("utf-8-sig") for file in recap.files)
    assert all("/check 7m" in text and "Psst" not in text for text in (table, html))
    assert re.search(r"- `0:\d\d` The job goes from", markdown)
    page = Page(html)
    assert all(text in page.text for text in (script, image))
    assert ("svg" in page.tags, page.tags & {"script", "img", "link"}) == (True, set())
    assert all(v.startswith("https://") for name, v in page.attributes if name in ("href", "src"))
    assert not any(cell.startswith("=") for row in csv.reader(io.StringIO(table)) for cell in row)


async def test_the_built_in_sheet_gives_no_vote_away(ask):
    await ask("/live start")
    shown = await shown_to_the_room(ask, len(CUES))
    answers = {n: re.match(r"The answer is (\S+)×", text) for n, text in enumerate(shown)}
    answers = {n: found[1] for n, found in answers.items() if found}
    assert len(answers) == 2
    for number, answer in answers.items():
        assert answer not in "\n".join(shown[:number])


GUESS, REVEAL = ("/guess /check 60", ""), ("/reveal", "")


@pytest.mark.parametrize(
    ("sheet", "cards"),
    [
        ("- /guess 60\n  - it is 132\n- /reveal", [("/guess /check 60", "it is 132"), REVEAL]),
        ("1.\t/guess 60\n\to\twait\n2.\t/reveal", [("/guess /check 60", "wait"), REVEAL]),
        ("- /guess 60\n    - /reveal\nThanks", [GUESS, REVEAL, ("Thanks", "")]),
        ("## /guess 60\n- */reveal* ^abc123", [GUESS, REVEAL]),
        ("- Warm-up: /guess 60\n- 🎉 /reveal", [("/guess /check 60", "Warm-up"), REVEAL]),
        *(
            (f"- {lead} /check 60", [("/check 60", "")])
            for lead in ("晚上8:15", "下午3点", "20:15 🔥", "1️⃣", "20:30 (5 min)", "8pm –", "🗳️")
        ),
        ("- /explain coding – keep it short", [("/explain coding", "keep it short")]),
        ("* /check 60 \\# skip if late", [("/check 60", "skip if late")]),
        ("- /guess 60 (it is 132) 🎉", [("/guess /check 60", "it is 132")]),
        ("- /check 5 - 10 min", [("/check 5m or 10m", "")]),
        ("/poll Q? | a (x) | b (y)", [("/poll Q? | a (x) | b (y)", "")]),
        ("- /poll Q? | a | b (ask Mei)", [("/poll Q? | a | b", "ask Mei")]),
        ("/poll Q? | #a | b #skip if late", [("/poll Q? | #a | b", "skip if late")]),
        ("/poll Q? \\| a \\| b", [("/poll Q? | a | b", "")]),
        ("/poll Q?\n- a\n- b\n- /reveal", [("/poll Q? | a | b", ""), REVEAL]),
        ("/poll waiting\n- a", [("/poll waiting", ""), ("- a", "")]),
        ("## Hi\n%% hush %% See [[a|b]] ==now== ![[c.png]]", [("## Hi\nSee b **now**", "")]),
        (
            "| Time | Item | Notes |\n|---|---|---|\n| 20:00 | Hello | hush |\n"
            "| 20:05 | /poll Q? \\| a \\| b | quick |\n| 20:10 | /reveal | |",
            [("## Hello", "hush"), ("/poll Q? | a | b", "quick"), REVEAL],
        ),
        (
            "When\tWho\tWhat\n20:00\tMei\tHello\n20:05\tTom\t/check 60",
            [("## Hello", "Mei"), ("/check 60", "Tom")],
        ),
        ("/poll Q? | Room #a | Room #b", [("/poll Q? | Room #a | Room #b", "")]),
        ("/poll Q? | a -- or b | c", [("/poll Q? | a -- or b | c", "")]),
        ("> /poll later?\n\n- a\n- b", [("- a\n- b", "/poll later?")]),
        ("| 9:00 | /check 60 | a |\n| 9:05 | | b |\n| | | c |", [("/check 60", "a\nb\nc")]),
        ("9:00\t/check 60\ta\n9:05\t\tb\n\t\tc", [("/check 60", "a\nb\nc")]),
        ("## T\n| a | b |\n|---|---|\n| c | d |", [("## T\na · b\nc · d", "")]),
        ("## T\n| Web | 6 min |\n| App | 2 h |", [("## T\nWeb · 6 min\nApp · 2 h", "")]),
        ("| 9:00 | Hi | 5 min |\nThanks", [("## Hi", "5 min"), ("Thanks", "")]),
        ("## Hi\n**Speaker note:** a\n講者備註：b\nNote: c", [("## Hi\nNote: c", "a\nb")]),
    ],
)
async def test_what_is_a_card_and_what_is_a_note(ask, sheet, cards):
    cues = await cues_of(ask, f"{sheet}\n\n## End\ntext")
    assert [(cue.text, cue.notes) for cue in cues[:-1]] == cards
    (file,) = (await ask("/live export"))[0].files
    assert await cues_of(ask, file.content.decode()) == cues


async def test_a_command_inside_prose_is_pointed_out(ask):
    (reply,) = await ask(
        "/live start\n## Hi\nand/or https://a.org/check\nThen try /check 60 at home"
    )
    assert "Line 3 has a command inside its text" in plain_text([reply])


async def test_an_opinion_is_sent_to_poll(ask):
    assert "use /poll" in plain_text(await ask("/guess How many of you use Cursor?"))


@pytest.mark.parametrize("hidden", ["<aside>hush</aside>", "<!-- hush -->", "%%hush%%"])
async def test_hidden_text_is_hidden_in_a_sheet_of_headings_and_commands(ask, hidden):
    cues = await cues_of(ask, f"# Welcome {hidden}\n/check 60")
    assert [cue.text for cue in cues] == ["## Welcome", "/check 60"]
