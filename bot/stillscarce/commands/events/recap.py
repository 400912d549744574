"""What a run posted and how the room voted, as Markdown and CSV."""

import asyncio
import csv
import io
import re
from dataclasses import dataclass
from datetime import UTC, datetime

from stillscarce.commands.declaration import Request
from stillscarce.commands.events import guess
from stillscarce.commands.events.choices import true_choice
from stillscarce.commands.events.example import calculate
from stillscarce.commands.events.reveal import tally_lines
from stillscarce.commands.events.sheet import cue_text, is_command
from stillscarce.commands.phrases import FIELD_NOTE_URL
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Audience, Card, File, Reply, headed, plain
from stillscarce.store.records import Cue, CueKind, Poll, Run
from stillscarce_core.reader.line import split_line

_COLUMNS = ("number", "time", "line", "result", "choice", "votes", "right")
_MARKDOWN_SPECIAL = re.compile(r"([\\`*_\[\]<>|#~&!])")
_FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]")
# Excel splits on these in some regions, which would start a new cell in mid-text.
_FORMULA_AFTER_SEPARATOR = re.compile(r"(?<=[;\t])(?=[\s\"]*[=+\-@])")


@dataclass(frozen=True, slots=True)
class _Entry:
    time: str
    line: str
    result: str = ""
    poll: Poll | None = None
    tally: tuple[int, ...] = ()


async def recap(request: Request, run: Run) -> Reply:
    words = words_for(request.preferences.single)
    entries = await _entries(request, words, run)
    date = f"{datetime.fromtimestamp(run.started_at, UTC):%Y-%m-%d}"
    summary = words.text(
        "recap-summary",
        posts=sum(1 for entry in entries if entry.time),
        polls=sum(1 for entry in entries if entry.poll),
        votes=sum(sum(entry.tally) for entry in entries),
    )
    title = words.text("recap-title", date=date)
    name = f"recap-{date}-{run.id[:4]}"
    files = (
        File(f"{name}.md", _markdown(words, plain(title), plain(summary), entries).encode()),
        # Without the byte order mark, Excel reads Chinese in the local code page.
        File(f"{name}.csv", _csv(words, entries).encode("utf-8-sig")),
    )
    card = Card(words.language, (headed(title, summary, words.text("recap-files")),))
    return Reply((card,), f"/live show {run.id}", {}, audience=Audience.MODERATOR, files=files)


async def _entries(request: Request, words: Words, run: Run) -> list[_Entry]:
    sql = request.store.sql
    polls = await sql.polls.of_run(run.id, run.place.space)
    entries = []
    for post in await sql.runs.posted(run):
        await asyncio.sleep(0)  # Each card is worked out again, which adds up.
        cue = run.cues[post.position]
        time = f"{datetime.fromtimestamp(post.posted_at, UTC):%H:%M:%S}"
        # A vote opened by hand while this cue waited has the same version; the cue's is the last.
        own = [
            poll for poll in polls if poll.run_version == post.version and is_command(cue, "guess")
        ]
        if own:
            polls.remove(own[-1])
            entries.append(await _vote(request, words, time, own[-1]))
        else:
            entries.append(_Entry(time, cue_text(cue, words), _result(request, words, cue)))
    return entries + [await _vote(request, words, "", poll) for poll in polls]


async def _vote(request: Request, words: Words, time: str, poll: Poll) -> _Entry:
    tally = tuple(await request.store.sql.polls.tally(poll))
    return _Entry(time, f"/guess {poll.line}", _headline(request, words, poll.line), poll, tally)


def _result(request: Request, words: Words, cue: Cue) -> str:
    is_point = cue.kind in (CueKind.POINT, CueKind.MESSAGE)
    if is_point or is_command(cue, "guess") or is_command(cue, "reveal"):
        return ""
    return _headline(request, words, cue.text)


def _headline(request: Request, words: Words, line: str) -> str:
    card = calculate(request, split_line(line), (words.language,)).cards[0]
    return plain(card.blocks[0][0].text)


def _markdown(words: Words, title: str, summary: str, entries: list[_Entry]) -> str:
    lines = [f"# {title}", "", summary, ""]
    for number, entry in enumerate(entries, 1):
        when = f"{entry.time} UTC · " if entry.time else ""
        lines.append(f"{number}. {when}{_escaped(entry.line.removeprefix('# '))}")
        details = [entry.result] if entry.result else []
        if entry.poll:
            details += map(plain, tally_lines(words, entry.poll, list(entry.tally)))
        lines += [f"     - {_escaped(detail)}" for detail in details]
    credit = f"[{words.plain('field-note-name')}]({FIELD_NOTE_URL})"
    return "\n".join([*lines, "", words.plain("explain-source", link=credit), ""])


def _escaped(text: str) -> str:
    return _MARKDOWN_SPECIAL.sub(r"\\\1", text)


def _csv(words: Words, entries: list[_Entry]) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(words.plain(f"recap-column-{column}") for column in _COLUMNS)
    for number, entry in enumerate(entries, 1):
        start = (number, entry.time, _inert(entry.line.removeprefix("# ")), _inert(entry.result))
        if not entry.poll:
            writer.writerow((*start, "", "", ""))
            continue
        right = true_choice(entry.poll.choices, guess.scenario_of(entry.poll.line).comparison)
        for index, (choice, votes) in enumerate(zip(entry.poll.choices, entry.tally, strict=True)):
            writer.writerow((*start, choice, votes, int(index == right)))
    return output.getvalue()


def _inert(cell: str) -> str:
    """A cell that no spreadsheet will run as a formula."""
    cell = _FORMULA_AFTER_SEPARATOR.sub("'", cell)
    return f"'{cell}" if _FORMULA_START.match(cell) else cell
