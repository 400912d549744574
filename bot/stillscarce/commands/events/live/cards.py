"""What a posted card says in a room. It is worked out when it is sent, from what is stored."""

from collections.abc import Mapping
from dataclasses import replace

from stillscarce.commands.declaration import Command, cards
from stillscarce.commands.events.live import digest, rooms
from stillscarce.commands.events.live.cues import cue_card
from stillscarce.commands.events.votes.cards import question_card, reveal_card
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import Words
from stillscarce.reply import Audience, Card, Reply, Span, Style, block
from stillscarce.store import Store
from stillscarce.store.event_records import CardKind, Copy, Event, PostedCard, TalliedPoll


async def for_room(store: Store, commands: Mapping[str, Command], copy: Copy) -> Reply:
    """One room's copy of a card, in its languages. It has no cards if nothing is for that room."""
    card, sql = copy.card, store.sql
    event = await sql.runs.get(card.run_id) if card.run_id else None
    vote = event.vote(card.poll_id) if event else await sql.polls.get(card.poll_id)
    languages = await rooms.languages(store, card, event, copy.place)
    reply = await card_of(commands, card, event, vote, languages)
    return replace(reply, audience=Audience.ROOM)


async def card_of(
    commands: Mapping[str, Command],
    card: PostedCard,
    event: Event | None,
    vote: TalliedPoll | None,
    languages: Languages,
) -> Reply:
    """What a posted card says: its cue, a vote, a reveal, the digest or a welcome."""
    if card.cue:
        return cue_card(commands, card.cue, languages)
    if vote:
        return (question_card if card.kind is CardKind.VOTE else reveal_card)(vote, languages)
    if event and card.kind is CardKind.DIGEST:
        return await digest.for_room(commands, event, languages)
    return Reply(cards(languages, lambda words: _welcome(words, event)) if event else ())


def _welcome(words: Words, event: Event) -> Card:
    title = Span(event.run.title, Style.BOLD)
    greeting = words.text("live-welcome", title=title, titled="yes" if title.text else "no")
    return Card(words.language, (block(greeting),))
