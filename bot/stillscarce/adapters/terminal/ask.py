"""`stillscarce ask`: answers for scripts."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from stillscarce.adapters.pages import chart_for_all
from stillscarce.adapters.terminal.session import Session
from stillscarce.adapters.terminal.text import plain_text
from stillscarce.charts.renderer import render
from stillscarce.reply import Reply

REFUSED = 2
CHART_NOT_SAVED = 1


async def ask(session: Session, lines: Iterable[str], *, as_json: bool, chart: Path | None) -> int:
    """Print the answer to each line, save any charts, and return the exit status."""
    status, charts_saved = 0, 0
    for index, line in enumerate(_afresh_at_blanks(session, lines)):
        replies = await session.send(line)
        if as_json:
            print(json.dumps(_as_json(replies), ensure_ascii=False), flush=True)
        else:
            print("\n" * bool(index) + plain_text(replies), flush=True)
        if replies[-1].error:
            status = REFUSED
        if chart and (spec := chart_for_all(replies[0].cards)):
            charts_saved += 1
            path = chart if charts_saved == 1 else chart.with_stem(f"{chart.stem}-{charts_saved}")
            status = max(status, _save(path, render(spec)))
    if chart and not charts_saved:
        print(f"No answer had a chart, so {chart} was not written.", file=sys.stderr)
    return status


def _afresh_at_blanks(session: Session, lines: Iterable[str]) -> Iterator[str]:
    """The lines that are not blank. A blank one makes the session forget its last answer."""
    for line in lines:
        if line.strip():
            yield line
        else:
            session.last_line = ""


def _save(path: Path, picture: bytes) -> int:
    try:
        path.write_bytes(picture)
    except OSError as error:
        print(f"The chart could not be saved to {path}: {error.strerror}.", file=sys.stderr)
        return CHART_NOT_SAVED
    return 0


def _as_json(replies: list[Reply]) -> dict[str, object]:
    reply, text = replies[-1], plain_text(replies)
    if reply.error:
        return {"ok": False, "error": reply.error, "text": text, "suggestions": reply.suggestions}
    return {
        "ok": True,
        "command": reply.line,
        "text": text,
        "result": reply.result or {},
        "assumptions": [{"code": one.code, "part": one.part} for one in reply.assumptions],
    }
