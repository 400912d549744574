"""The recap's three files: Markdown, CSV, and a page with the charts."""

import csv
import io
import re
from datetime import UTC, datetime

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.live import digest
from stillscarce.commands.events.live.digest import DigestEntry
from stillscarce.commands.events.live.recap_page import page
from stillscarce.commands.events.sheets.export import sheet_line_of
from stillscarce.commands.events.sheets.inline import markdown_of
from stillscarce.commands.events.votes import asking
from stillscarce.commands.shared import phrases
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Audience, Button, Card, File, Mode, Reply, Text, headed, plain
from stillscarce.store.event_records import CardKind, CueKind, Event

_COLUMNS = ("number", "time", "line", "result", "choice", "votes", "right")
_BULLETS = "•◦\u2003 "
_FORMULA_START = re.compile(r"\s*[=+\-@＝＋－＠]")
# Excel splits on these in some regions, which would start a new cell in mid-text.
_FORMULA_AFTER_SEPARATOR = re.compile(r"(?<=[;\t\n])(?=[\s\"]*[=+\-@])")


async def recap(request: Request, event: Event) -> Reply:
    """The hosts' private summary of a run, with its three files and a button to post the digest."""
    words, run = words_for(request.preferences.single), event.run
    entries = await digest.entries(request.commands, event, words, has_all_prose=True)
    asked = [vote for vote in event.votes if any(c.poll_id == vote.poll.id for c in event.cards)]
    summary = words.text(
        "recap-summary",
        posts=sum(card.kind is not CardKind.DIGEST for card in event.cards),
        polls=len(asked),
        votes=sum(sum(vote.tally) for vote in asked),
    )
    title, name = digest.recap_title(words, event), f"recap-{digest.date_of(event)}-{run.id[:4]}"
    files = (
        File(f"{name}.md", _markdown(words, title, summary, entries).encode()),
        # Without the byte order mark, Excel reads Chinese in the local code page.
        File(f"{name}.csv", _csv(words, entries).encode("utf-8-sig")),
        File(f"{name}.html", (await page(words, title, summary, entries)).encode()),
    )
    post = Button(
        "digest", words.plain("button-recap-post"), f"/live recap post {run.id}", Mode.NEW
    )
    card = Card(words.language, (headed(title, summary, words.text("recap-files")),), ((post,),))
    return Reply((card,), f"/live recap {run.id}", {}, audience=Audience.PRIVATE, files=files)


def _markdown(words: Words, title: Text, summary: Text, entries: list[DigestEntry]) -> str:
    lines = [f"# {markdown_of(title)}", "", plain(summary), words.plain("recap-offsets"), ""]
    for entry in entries:
        lines.append(f"- `{entry.offset}` {markdown_of(entry.finding)}")
        details = map(markdown_of, entry.details or _rest_of(entry))
        lines += [f"  - {detail.lstrip(_BULLETS)}" for detail in details]
    credit = words.text("explain-source", link=phrases.field_note_link(words))
    return "\n".join([*lines, "", markdown_of(credit), ""])


def _rest_of(entry: DigestEntry) -> list[Text]:
    """A talking point's lines other than its finding. A calculation's are only on the page."""
    return [text for text in _said(entry) if text != entry.finding]


def _said(entry: DigestEntry) -> list[Text]:
    """Every line of a talking point; none for a command, an example or a vote."""
    cue = entry.posted.cue
    if not cue or not entry.shown or cue.kind in (CueKind.COMMAND, CueKind.EXAMPLE):
        return []
    return [line.text for lines in entry.shown.blocks for line in lines]


def _csv(words: Words, entries: list[DigestEntry]) -> str:
    output = io.StringIO()
    writer = csv.writer(output)
    writer.writerow(words.plain(f"recap-column-{column}") for column in _COLUMNS)
    for number, entry in enumerate(entries, 1):
        start = (number, f"{datetime.fromtimestamp(entry.posted.posted_at, UTC):%H:%M:%S}")
        cue, vote, said = entry.posted.cue, entry.vote, "\n".join(map(plain, _said(entry)))
        if not vote:
            line, result = (
                said or (sheet_line_of(cue) if cue else ""),
                "" if said else plain(entry.finding),
            )
            writer.writerow((*start, _inert(line), _inert(result), "", "", ""))
            continue
        question = asking.question_of(vote.poll)
        finding = next((lines[0].text for lines in question.explanation(words)), ())
        asked = (*start, _inert(asking.line_of(vote.poll)), _inert(plain(finding)))
        for index, (label, votes) in enumerate(zip(question.cells(words), vote.tally, strict=True)):
            is_right = "" if question.right is None else int(index == question.right)
            writer.writerow((*asked, _inert(label), votes, is_right))
    return output.getvalue()


def _inert(cell: str) -> str:
    """The cell, escaped so that no spreadsheet will run it as a formula."""
    cell = _FORMULA_AFTER_SEPARATOR.sub("'", cell)
    return f"'{cell}" if _FORMULA_START.match(cell) else cell
