"""Moving through a run, so that each card is posted once however many moderators press."""

import time
from dataclasses import replace

from stillscarce.commands.declaration import Request
from stillscarce.commands.events import cues
from stillscarce.reply import Post, Reply
from stillscarce.store.records import Run
from stillscarce_core.refusal import Refusal

# A typed /live next carries no version, so one this soon after another moderator's is the same.
_TOGETHER_SECONDS = 2


async def step(request: Request, run: Run, verb: str, version: str) -> Reply:
    runs, person = request.store.sql.runs, request.caller.person
    just_moved = run.moved_by != person and time.time() - run.moved_at < _TOGETHER_SECONDS
    position = run.position + (-1 if verb == "back" else 1)
    if not 0 <= position <= len(run.cues):
        return await cues.preview(request, run)
    is_stale = version != str(run.version) if version else just_moved
    moved = None if is_stale else await runs.move(run, position, person, posted=verb == "next")
    if not moved:
        return await _where_it_stands(request, run, "live-already-moved")
    if verb != "next":
        return await cues.preview(request, moved)
    try:
        card = await cues.for_room(request, run)
    except Refusal:
        # Only a reveal is refused here, when its vote was skipped or already revealed.
        await runs.take_back(run, to=position)
        return await _where_it_stands(request, run, "live-nothing-to-reveal")
    except Exception:
        await runs.take_back(run, to=run.position)
        raise

    async def take_back() -> Reply:
        if card.on_lost:
            await card.on_lost()
        await runs.take_back(run, to=run.position)
        return await _where_it_stands(request, run, "refusal-not-posted")

    post = Post(run.place, replace(card, on_lost=take_back))
    return replace(await cues.preview(request, moved), post=post)


async def _where_it_stands(request: Request, run: Run, remark: str) -> Reply:
    return await cues.preview(request, await request.store.sql.runs.get(run.id) or run, remark)
