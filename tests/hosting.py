"""What a host does, on either platform's stand-in."""

import re

from tests.stand_ins.base import DM, MODERATOR, ROOM, until

SHEET = b"# Welcome\n/guess /check 60\n/reveal\n/speed 1M story\n"


async def start(chat, sheet=SHEET, host=MODERATOR, room=ROOM):
    """Start a run, and return the host's private preview."""
    await chat.say("/help", host, DM)
    outcome = await chat.say("/live start", host, room, file=sheet)
    return next(message for message in outcome.new if message.viewer == host.id)


def newest_preview(chat, host=MODERATOR):
    mine = (m for m in reversed(chat.messages.values()) if m.viewer == host.id and not m.deleted)
    return next(m for m in mine if any("/live" in (key.payload or "") for key in m.keys))


async def post_next(chat, host=MODERATOR):
    return await chat.press(newest_preview(chat, host), "Post", host)


async def join_line(chat, host=MODERATOR, room=ROOM):
    return re.search(r"/live join \w+", (await chat.say("/live link", host, room)).said)[0]


async def link(first, second, host, room=ROOM):
    """`host` brings their room on `second` into the run of MODERATOR's room on `first`."""
    await second.say("/help", host, DM)
    return await second.say(await join_line(first), host, room)


def cards_in(chat, room=ROOM):
    """The room's messages, without those that only say that something was sent privately."""
    return [message for message in chat.in_room(room) if "privately" not in message.text]


async def card_with(chat, text, room=ROOM):
    return await until(lambda: next((m for m in chat.in_room(room) if text in m.text), None))


def tally_in(reveal):
    return [
        int(votes.replace(",", ""))
        for votes in re.findall(r"(?m)^[A-J] · .*[:：] ?([\d,]+)\D{0,2}[(（]", reveal.text)
    ]
