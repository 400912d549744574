"""From a typed line to a reply: choose the language, run, and never fail to answer."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from stillscarce.app.throttle import Throttle, Verdict
from stillscarce.app.typed import Typed
from stillscarce.caller import Caller, Upload
from stillscarce.commands import BY_NAME, COMMANDS, ask
from stillscarce.commands.declaration import (
    PureCommand,
    Query,
    Request,
    Rights,
    StageRoot,
    StatefulCommand,
    Subcommand,
    answer_of,
    no_stage,
)
from stillscarce.commands.events.live import cards, settling
from stillscarce.commands.flow import saved as saved_flows
from stillscarce.commands.outcome import Fate, Outcome
from stillscarce.commands.shared.refusals import refuse
from stillscarce.i18n.preferences import Languages, Preferences, decode_languages
from stillscarce.keyed_lock import KeyedLock
from stillscarce.reply import Audience, Reply
from stillscarce.store import Store
from stillscarce.store.event_records import Copy
from stillscarce.store.records import StoreUnavailable
from stillscarce_core.reader.line import (
    CommandLine,
    opens_with_an_operator,
    refuse_if_too_long,
    without_closing,
)
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Code, Refusal

log = logging.getLogger(__name__)

# How long to wait for language settings: an answer goes without them rather than be late.
_SETTINGS_SECONDS = 1.0
_FLOW = "/flow "


def answer_purely(typed: Typed, query: Query) -> Reply:
    """Answer a line that needs no store, or raise `Refusal`.

    Without a slash, a message is a command only if it reads as one, and otherwise a sentence.
    """
    line, refused = typed.line, None
    # In "speed x2" and "check +2 min", the figure changes the last answer's.
    is_a_change = query.last and not line.has_slash and opens_with_an_operator(line.arguments)
    if isinstance(typed.command, PureCommand) and not is_a_change:
        slashless = replace(query, is_strict=True, sentence=line.sentence)
        own = replace(query, last="") if line.has_slash else slashless
        try:
            return answer_of(typed.command, own)
        except Refusal as refusal:
            is_a_multiple = bool(query.last) and refusal.detail == "factor"  # "Speed 2x"
            if line.has_slash or (refusal.suggestions and not is_a_multiple):
                raise
            refused = refusal
    if line.has_slash:
        raise _unknown(line)
    try:
        return answer_of(ask.COMMAND, replace(query, arguments=line.sentence))
    except Refusal as refusal:
        if refusal.code is not Code.UNKNOWN_COMMAND:
            raise
        mistyped = _unknown(line)
        unknown = mistyped if mistyped.suggestions else refusal
        raise (refused if refused and line.command != "help" else unknown) from None


class App:
    """Answers lines from any platform: it throttles, picks the language and runs the command.

    `observe` is told each command's name and how it ended: "ok", or a refusal's code.
    """

    def __init__(
        self,
        store: Store,
        rate_limit: int = 0,
        observe: Callable[[str, str], None] = lambda command, outcome: None,
    ) -> None:
        self.store = store
        self.stage_root: StageRoot = no_stage
        self._throttle = Throttle(rate_limit)
        self._observe = observe
        self._people = KeyedLock()

    async def answer(
        self,
        typed: Typed,
        caller: Caller,
        *,
        languages: Languages = (),
        shows_working: bool = False,
        upload: Upload | None = None,
        is_press: bool = False,
        replied_to: str = "",
    ) -> Outcome:
        """Run a line and give its outcome. A refusal or a failure becomes a reply too.

        `languages` apply if the line names none. `replied_to` is an earlier answer's line.
        """
        command = typed.command
        is_exempt = is_press and typed.subcommand and not typed.subcommand.is_throttled
        verdict = Verdict.ALLOW if is_exempt else self._throttle.judge(caller.person)
        if verdict is Verdict.IGNORE:
            outcome = Outcome(Reply((), error=str(Code.THROTTLED), audience=Audience.CALLER))
        elif verdict is Verdict.WARN:
            outcome = Outcome(await self.refusal(Code.THROTTLED, caller))
        else:
            # One person's lines run in order, so that a changed vote or language sticks.
            async with self._people.turn(caller.person):
                preferences = replace(await self.preferences(caller), typed=languages)
                preferences = preferences.with_written("" if is_press else typed.prose)
                last = "" if typed.line.has_slash else replied_to or await self._last_line(caller)
                if typed.command is saved_flows.COMMAND:
                    last = await self._last_flow(caller, replied_to)
                done = await self._run(typed, caller, preferences, shows_working, upload, last)
                outcome = done if isinstance(done, Outcome) else Outcome(done)
                await self._remember(caller, outcome.reply.follows)
        self._observe(
            command.name if command else "unknown" if typed.line.has_slash else "ask",
            outcome.reply.error or "ok",
        )
        return outcome

    async def settle(self, outcome: Outcome, fate: Fate, caller: Caller) -> Outcome | None:
        """Deal with a card that the caller's room may have missed, and give any new reply."""
        request = Request("", caller, await self.preferences(caller), self.store, BY_NAME)
        try:
            return await settling.settle(request, outcome, fate)
        except StoreUnavailable:
            return Outcome(await self.refusal(Code.DATABASE_UNAVAILABLE, caller))

    async def card_for(self, copy: Copy) -> Reply:
        """The reply that one room's copy of a card is sent as."""
        return await cards.for_room(self.store, BY_NAME, copy)

    async def _remember(self, caller: Caller, line: str) -> None:
        """Keep an answer's line, for a follow-up or for /flow save."""
        if line.startswith(_FLOW):
            self.store.last_flows[caller.person] = line
        if caller.is_followed and line:
            await self.store.last_lines.put(caller.person, line)

    async def _last_flow(self, caller: Caller, replied_to: str) -> str:
        """The line of the flow to save: the one replied to, or else the caller's last.

        A DM's last line survives a restart; a flow in a server is only in memory.
        """
        line = replied_to if replied_to.startswith(_FLOW) else await self._last_line(caller)
        return line if line.startswith(_FLOW) else self.store.last_flows.get(caller.person, "")

    async def _last_line(self, caller: Caller) -> str:
        return await self.store.last_lines.get(caller.person) if caller.is_followed else ""

    async def preferences(self, caller: Caller) -> Preferences:
        """The caller's language settings; only their client's if the database is slow or away."""
        person = chat = None
        with suppress(StoreUnavailable, TimeoutError):
            async with asyncio.timeout(_SETTINGS_SECONDS):
                person, chat = await self.store.languages_of(caller.person, caller.place.space)
        return Preferences(caller.locale, decode_languages(person), decode_languages(chat))

    async def refusal(self, code: Code, caller: Caller) -> Reply:
        """The reply that refuses with this code, in the caller's language."""
        return refuse(Refusal(code), ((await self.preferences(caller)).single,))

    async def _run(
        self,
        typed: Typed,
        caller: Caller,
        preferences: Preferences,
        shows_working: bool,
        upload: Upload | None,
        last: str,
    ) -> Reply | Outcome:
        line, command, arguments = typed.line, typed.command, typed.line.arguments
        try:
            preferences = _with_language(preferences, line)
            refuse_if_too_long(typed.text)
            query = Query(arguments, preferences.for_caller, shows_working, last)
            if isinstance(command, StatefulCommand):
                request = Request(
                    arguments, caller, preferences, self.store, BY_NAME, typed.pasted, upload, last
                )
                request = replace(request, stage_root=self.stage_root)
                return await _act_or_ask(command, request, line, query)
            return answer_purely(typed, query)
        except Refusal as refusal:
            return refuse(
                refusal, preferences.for_caller, command.name if command and typed.is_pure else ""
            )
        except StoreUnavailable:
            return refuse(Refusal(Code.DATABASE_UNAVAILABLE), preferences.for_caller)
        except Exception:
            log.exception("A command failed")
            return refuse(Refusal(Code.INTERNAL), preferences.for_caller)


async def _act_or_ask(
    command: StatefulCommand, request: Request, line: CommandLine, query: Query
) -> Reply | Outcome:
    """Run a stateful command, or answer as a question if it has no slash and does not fit.

    Its name may only be the start of a sentence: "forget the tests, how long?".
    """
    try:
        return await _act(command, request)
    except Refusal as refusal:
        if not line.has_slash and refusal.code in (Code.UNKNOWN_WORD, Code.NOT_FOUND):
            with suppress(Refusal):
                return answer_of(ask.COMMAND, replace(query, arguments=line.sentence))
        raise


async def _act(command: StatefulCommand, request: Request) -> Outcome:
    """Check the caller's rights and run the subcommand. Nothing else runs one."""
    has_sheet = bool(request.upload or request.pasted.strip())
    subcommand, rest = command.find(request.arguments, has_sheet=has_sheet)
    line, request = f"/{command.name} {request.arguments}".strip(), replace(request, arguments=rest)
    allowed = await admitted(subcommand, request)
    act = subcommand.act if allowed else subcommand.for_members
    if not act:
        raise Refusal(Code.NOT_MODERATOR)
    await request.caller.admit(subcommand.effect)
    done = await act(allowed or request)
    outcome = done if isinstance(done, Outcome) else Outcome(done)
    return replace(outcome, reply=replace(outcome.reply, line=outcome.reply.line or line))


async def admitted(subcommand: Subcommand, request: Request) -> Request | None:
    """The request, with the space that gives the caller their rights; None if they lack them."""
    is_looking = not without_closing(request.arguments)
    if subcommand.rights is Rights.ANYONE or (
        subcommand.rights is Rights.MODERATOR_TO_SET and is_looking
    ):
        return request
    here = [request.caller.place.space]
    for space in await subcommand.spaces(request) if subcommand.spaces else here:
        if await request.caller.moderates(space):
            return replace(request, moderated=space)
    return None


def _with_language(preferences: Preferences, line: CommandLine) -> Preferences:
    """Apply the line's `lang:`. If that is refused, suggest the line without it."""
    try:
        return preferences.with_typed(line.languages)
    except Refusal as refusal:
        refusal.suggestions = _if_it_works(line.command, line.arguments)
        raise


def _unknown(line: CommandLine) -> Refusal:
    """The refusal of an unknown command. A typo is offered its command; the rest, things to try."""
    names = [command.name for command in COMMANDS]
    begun = (
        name for name in names if line.has_slash and line.command and name.startswith(line.command)
    )
    likely = likely_word(line.command, names) or next(begun, "")
    offers = _if_it_works(likely, line.arguments) if line.arguments and likely != "ask" else ()
    if line.has_slash or offers:
        part = f"/{line.command or line.arguments.lstrip('/')}"
        return Refusal(
            Code.UNKNOWN_COMMAND, part, offers or ("/help",), likely=likely and f"/{likely}"
        )
    whole = f"{line.command} {line.arguments}".strip()
    offers = (*_if_it_works("speed", whole), *_if_it_works("check", whole)) if whole else ()
    return Refusal(Code.UNKNOWN_COMMAND, whole, offers, detail="text")


def _if_it_works(name: str, arguments: str) -> tuple[str, ...]:
    """The canonical line as a suggestion, if this pure command accepts the arguments."""
    command = BY_NAME.get(name)
    with suppress(Refusal):
        if isinstance(command, PureCommand):
            return (
                answer_of(command, Query(arguments, Preferences().for_caller, is_strict=True)).line,
            )
    return ()
