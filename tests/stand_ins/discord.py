"""Discord's REST API and gateway, as far as the bot uses them."""

import json
import re
import time
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from tests.stand_ins import discord_rules as rules
from tests.stand_ins.base import (
    ALICE,
    ROOM,
    SPEED,
    Key,
    Outcome,
    Person,
    Rejection,
    Seen,
    StandIn,
    Window,
    require,
    until,
)

TOKEN = "MTIz.discord-test-token.abc"
BOT_ID = 77_000_000_000_000_001
LOCALES = {"en": "en-US", "zh-Hant": "zh-TW", "zh-Hans": "zh-CN"}
EPHEMERAL, MANAGE_MESSAGES, MODERATOR_ROLE = 64, 1 << 13, 555
COMMAND, PRESS, AUTOCOMPLETE, FORM = 2, 3, 4, 5
SUBCOMMAND, DISCORD_EPOCH = 1, 1_420_070_400
WHEN = "2026-01-01T00:00:00+00:00"


def user(person_id):
    return {
        "id": str(person_id),
        "username": f"u{person_id}",
        "discriminator": "0",
        "avatar": None,
        "bot": person_id == BOT_ID,
    }


def member(person):
    roles = [*person.roles, *([MODERATOR_ROLE] if person.is_moderator else [])]
    permissions = str(MANAGE_MESSAGES * person.is_moderator)
    return {
        "user": user(person.id),
        "roles": list(map(str, roles)),
        "flags": 0,
        "joined_at": WHEN,
        "permissions": permissions,
    }


def channel_of(room, person):
    if room:
        return {
            "id": str(room * 10),
            "type": 0,
            "name": "general",
            "position": 0,
            "guild_id": str(room),
        }
    return {"id": str(person.id * 1000), "type": 1, "recipients": [user(person.id)]}


def reply(body, status=200):
    if body is None:
        return web.Response(status=204)
    # discord.py wants this content type to the letter, and retries a 429 only if it has a Via.
    return web.Response(
        body=json.dumps(body),
        status=status,
        headers={"Content-Type": "application/json", "Via": "1.1 proxy"},
    )


@dataclass
class Interaction:
    id: int
    kind: int
    person: Person
    room: int | None
    pressed: Seen | None
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_after: float | None = None
    response: dict | None = None
    original: Seen | None = None
    is_thinking: bool = False
    follow_ups: int = 0


class Discord(StandIn):
    """In `guest_rooms` the app is installed only to its user, who lacks Use External Apps."""

    name = "discord"
    handle = f"<@{BOT_ID}>"

    def __init__(self, speed=SPEED):
        super().__init__(speed)
        self.guest_rooms = set()
        self.odd_guilds = []
        self.garbles_ready = False
        self._windows = defaultdict(lambda: Window(5, 5))
        self._nonces = {}
        self.downloads = 0
        self.token = TOKEN
        self.application = {"integration_types_config": {"0": {}, "1": {}}}
        self.commands = {}
        self.interactions = {}
        self.sockets = {}
        self.identified = []
        self.resumes = 0
        self.shard_count = 1
        self.deadline = 3
        self.attachments = {}
        self._sequence = 0
        self._missed = []
        self._asked = {}

    @property
    def settings(self):
        return {
            "DISCORD_TOKEN": TOKEN,
            "STILLSCARCE_DISCORD_API_URL": f"{self.url}/api/v10",
            "STILLSCARCE_DISCORD_GATEWAY_URL": f"ws://127.0.0.1:{self.port}/",
        }

    def routes(self):
        return [
            web.get("/", self._gateway),
            web.get("/cdn/{id}", self._cdn),
            web.route("*", "/api/v10/{path:.*}", self._rest),
        ]

    def outcome(self, new, interaction):
        return Outcome(new)

    def toasts(self):
        return []

    def unanswered(self):
        return [one for one in self.interactions.values() if not one.response]

    def is_edit(self, name, body):
        return "callback" in name

    def is_upload(self, name, body):
        return bool(body["uploads"])

    def is_card(self, name, body):
        return name.startswith("POST webhooks")

    def bold(self, text):
        return f"**{text}**"

    def link(self, url, text=None):
        return f"[{text}](<{url}>)" if text else url

    def outside_code(self, markup):
        return re.sub("`` .+? ``|`[^`]+`", "", markup)

    def smuggled(self, markup):
        return re.findall(r"(?<!\\)(?:<[@tb]|\|\||\]\()|@\w", markup)

    async def type(self, line, person=ALICE, room=ROOM, file=None, is_cached=False, **options):
        """As a client does it, with the registered commands, or with the first release's."""
        name, _, rest = line.removeprefix("/").partition(" ")
        data, verb = {"id": "1", "type": 1, "name": name}, None
        if name in self.commands and not is_cached:
            verb, rest = await self._pick(name, rest, person, room)
        options |= {"line": rest} if rest else {}
        if file is not None:
            attachment = self._attachment(file)
            options["sheet"] = attachment["id"]
            data["resolved"] = {"attachments": {attachment["id"]: attachment}}
        return await self.interact(COMMAND, data | self._options(verb, options), person, room)

    async def _pick(self, name, typed, person, room):
        """The subcommand, and the text that reaches the first option."""
        declared, verb = self.commands[name]["options"], None
        if declared[0]["type"] == SUBCOMMAND:
            word, rest = (*re.split(r"\s", typed, maxsplit=1), "")[:2]
            named = next((option for option in declared if option["name"] == word), None)
            verb, declared = (named or declared[0])["name"], (named or declared[0])["options"]
            typed = rest if named else typed
        if not declared[0]["required"]:
            return verb, ""  # Text after a command whose options are all optional is dropped.
        if typed:
            return verb, typed
        self.asides += 1
        asking = await self._ask_for_choices(name, verb, {"line": ""}, person, room)
        await until(lambda: asking.response)
        # A client may send a choice's name in place of its value.
        return verb, asking.response["data"]["choices"][0]["name"]

    @staticmethod
    def _options(verb, values):
        listed = [{"name": key, "type": 3, "value": value} for key, value in values.items()]
        inner = {"options": listed} if listed else {}
        return {"options": [{"name": verb, "type": SUBCOMMAND, **inner}]} if verb else inner

    def _ask_for_choices(self, name, verb, values, person, room):
        data = {"id": "1", "type": 1, "name": name, **self._options(verb, values)}
        return self.interact(AUTOCOMPLETE, data, person, room)

    def _snowflake(self, age=0):
        return int((time.time() - age - DISCORD_EPOCH) * 1000) << 22 | next(self.ids) % (1 << 22)

    async def tap(self, message, payload, person=ALICE):
        assert message.viewer in (None, person.id), "nobody else can see that message"
        return await self.interact(
            PRESS, {"custom_id": payload, "component_type": 2}, person, message.room, message
        )

    async def complete(self, name, typed, person=ALICE, **options):
        name, _, verb = name.partition(" ")
        await self.settled(
            self._ask_for_choices(name, verb, {"line": typed, **options}, person, ROOM)
        )
        return [
            (choice["name"], choice["value"]) for choice in self.latest.response["data"]["choices"]
        ]

    async def fill_in(self, message, label, text, person=ALICE):
        """`text` may be a function of what the form opens with."""
        await self.press(message, label, person)
        (field,) = self.latest.response["data"]["components"][0]["components"]
        assert len(field.get("value", "")) <= field["max_length"]
        text = text(field.get("value", "")) if callable(text) else text
        rows = [{"type": 1, "components": [{"type": 4, "custom_id": "text", "value": text}]}]
        data = {"custom_id": self.latest.response["data"]["custom_id"], "components": rows}
        return await self.settled(self.interact(FORM, data, person, message.room, message))

    async def reply(self, message, line, person=ALICE, *, pings=True):
        return await self.settled(self.write(line, person, message.room, None, message, pings))

    async def say_unlisted(self, line, person=ALICE, room=ROOM):
        """No subcommand that is only for buttons is listed, but a cached client sends any line."""
        return await self.say(line, person, room, is_cached=True)

    async def say_in(self, language, line):
        return await self.say(line, language=language)

    async def talk_past_the_bot(self, text, answer):
        await self.write(text, room=answer.room)
        await self.write(text, room=answer.room, quoted=answer, pings=False)

    async def write(
        self, content, person=ALICE, room=ROOM, file=None, quoted=None, pings=True, age=0
    ):
        """A plain chat message. In a server, its text is withheld unless it mentions the bot."""
        if room and f"{BOT_ID}>" not in content and not (quoted and pings):
            content = ""
        message = self._message_json(
            self._snowflake(age), channel_of(room, person)["id"], person.id
        ) | {"content": content}
        message |= {"guild_id": str(room), "member": member(person)} if room else {}
        message["attachments"] = [self._attachment(file)] if file is not None else []
        if quoted:
            reference = {"message_id": str(quoted.id), "channel_id": message["channel_id"]}
            message |= {"type": 19, "message_reference": reference}
            message |= {"referenced_message": quoted.raw, "mentions": [user(BOT_ID)] * pings}
        self._asked[message["id"]] = message
        await self.dispatch("MESSAGE_CREATE", message, room)

    async def write_late(self, text, person=ALICE):
        """Only a resumed session gets old events."""
        await self.drop()
        await self.write(text, person, age=600)

    async def interact(self, kind, data, person, room, pressed=None):
        self.latest = interaction = Interaction(self._snowflake(), kind, person, room, pressed)
        self.interactions[f"token-{interaction.id}"] = interaction
        self.latest_event = event = {
            "id": str(interaction.id),
            "application_id": str(BOT_ID),
            "type": kind,
            "token": f"token-{interaction.id}",
            "version": 1,
            "data": data,
            "locale": LOCALES.get(person.language, person.language),
            "channel": channel_of(room, person),
            "attachment_size_limit": 2**23,
            "context": 0 if room else 1,
            **(
                {"guild_id": str(room), "member": member(person)}
                if room
                else {"user": user(person.id)}
            ),
        }
        if pressed:
            # It has the reference, but not the message that it refers to.
            event["message"] = {k: v for k, v in pressed.raw.items() if k != "referenced_message"}
        await self.dispatch("INTERACTION_CREATE", event, room)
        return interaction

    async def dispatch(self, name, data, room=None):
        self._sequence += 1
        frame = json.dumps({"op": 0, "t": name, "s": self._sequence, "d": data})
        socket = self.sockets.get(((room or 0) >> 22) % self.shard_count)
        if socket is None:
            self._missed.append(frame)
        else:
            await socket.send_str(frame)

    async def drop(self, code=None):
        """Close the gateway with a code, or just cut the line."""
        sockets, self.sockets = self.sockets, {}
        for socket in sockets.values():
            await socket.close(code=code or 4000)

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 40_000}})
        try:
            async for frame in socket:
                event = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if event["op"] == 1:
                    await socket.send_json({"op": 11})
                elif event["op"] in (2, 6) and event["d"]["token"] != self.token:
                    await socket.close(code=4004)
                elif event["op"] in (2, 6):
                    await self._join(socket, event["d"], resumes=event["op"] == 6)
        finally:
            self.sockets = {shard: s for shard, s in self.sockets.items() if s is not socket}
        return socket

    async def _join(self, socket, data, *, resumes):
        shard, self.shard_count = data.get("shard") or (0, self.shard_count)
        self.sockets[shard] = socket
        if resumes:
            self.resumes += 1
            for frame in self._missed:
                await socket.send_str(frame)
            self._missed.clear()
            return await self.dispatch("RESUMED", {})
        self.identified.append(data)
        if self.garbles_ready:
            return await self.dispatch("READY", {})
        ready = {
            "user": user(BOT_ID),
            "guilds": [],
            "session_id": "s",
            "shard": [shard, self.shard_count],
        }
        await self.dispatch(
            "READY", ready | {"resume_gateway_url": f"ws://127.0.0.1:{self.port}/"}, shard << 22
        )
        roles = [
            {
                "id": str(role),
                "name": "role",
                "permissions": str(1024 | permissions),
                "position": 0,
                "colors": {},
            }
            for role, permissions in ((ROOM, 0), (MODERATOR_ROLE, MANAGE_MESSAGES))
        ]
        guild = {
            "id": str(ROOM),
            "name": "g",
            "roles": roles,
            "channels": [channel_of(ROOM, ALICE)],
        }
        for odd in (*self.odd_guilds, {}) if shard == 0 else ():
            await self.dispatch("GUILD_CREATE", guild | odd, ROOM)
        return None

    async def _cdn(self, request):
        self.downloads += 1
        return web.Response(body=self.attachments[request.match_info["id"]])

    def _attachment(self, content):
        name = str(next(self.ids))
        self.attachments[name] = content
        url = f"{self.url}/cdn/{name}"
        return {
            "id": name,
            "filename": "sheet.txt",
            "size": len(content),
            "url": url,
            "proxy_url": url,
        }

    async def _rest(self, request):
        body, uploads = {}, {}
        if request.content_type == "multipart/form-data":
            form = await request.post()
            body = json.loads(form["payload_json"])
            files = {key: f for key, f in form.items() if isinstance(f, web.FileField)}
            rules.check_uploads(body.get("data", body), files)
            uploads = {f.filename: f.file.read() for f in files.values()}
        elif request.can_read_body:
            body = await request.json()
        name = f"{request.method} {request.match_info['path']}"
        if fault := await self.injected(name, {"json": body, "uploads": uploads}):
            if fault.is_carried_out:
                self._route(name, body, uploads)
            return reply(fault.body, fault.status)
        if limited := re.match(r"\w+ channels/(\d+)", name):
            return self._within_the_limit(
                limited[1], lambda: self._respond(request, name, body, uploads)
            )
        return self._respond(request, name, body, uploads)

    def _within_the_limit(self, channel_id, respond):
        window, now = self._windows[channel_id], self.now()
        if wait := window.wait(now):
            self.floods.append(channel_id)
            return reply({"retry_after": wait / self.speed, "global": False}, 429)
        window.times.append(now)
        response = respond()
        response.headers.update(
            {
                "X-RateLimit-Bucket": "channel",
                "X-RateLimit-Limit": "5",
                "X-RateLimit-Remaining": str(window.left(now)),
                "X-RateLimit-Reset-After": str(window.wait(now) / self.speed or 1 / self.speed),
            }
        )
        return response

    def _respond(self, request, name, body, uploads):
        try:
            if "token-" not in name and request.headers.get("Authorization") != f"Bot {self.token}":
                raise Rejection(401, "401: Unauthorized", is_violation=False)
            result = self._route(name, body, uploads)
            is_silent = name.endswith("callback") and request.query.get("with_response") not in (
                "1",
                "true",
            )
            return reply(None if is_silent else result)
        except Rejection as rejection:
            self.violations += [f"{name}: {rejection.text}"] * rejection.is_violation
            return reply({"message": rejection.text, "code": rejection.code}, rejection.status)

    def _route(self, name, body, uploads):
        if name == "GET users/@me":
            return user(BOT_ID)
        if name == "GET oauth2/applications/@me":
            basics = {
                "id": str(BOT_ID),
                "name": "s",
                "description": "",
                "icon": None,
                "verify_key": "",
            }
            return basics | {
                "bot_public": True,
                "bot_require_code_grant": False,
                "owner": user(1),
                **self.application,
            }
        if name == f"PUT applications/{BOT_ID}/commands":
            rules.check_commands(body, self.application["integration_types_config"])
            self.commands = {command["name"]: command for command in body}
            return []
        if found := re.fullmatch(r"POST interactions/\d+/(.+)/callback", name):
            return self._first_response(self.interactions[found[1]], body, uploads)
        if found := re.fullmatch(r"(\w+) webhooks/\d+/([^/]+)(/messages/@original)?", name):
            return self._later_response(found[1], self.interactions[found[2]], body, uploads)
        if found := re.fullmatch(r"PATCH webhooks/\d+/([^/]+)/messages/(\d+)", name):
            message = self.messages[int(found[2])]
            is_its = message.raw["interaction_metadata"]["id"] == str(
                self.interactions[found[1]].id
            )
            require(is_its, "a token edits only its own messages")
            return self._edit(message, body, uploads).raw
        channel = re.match(r"\w+ channels/(\d+)", name)
        if channel and int(channel[1]) // 10 in self.guest_rooms | self.blocked:
            raise Rejection(403, "Missing Access", 50001, is_violation=False)
        if found := re.fullmatch(r"DELETE channels/(\d+)/messages/(\d+)", name):
            message = self.messages[int(found[2])]
            if message.deleted or message.viewer or message.raw["channel_id"] != found[1]:
                raise Rejection(404, "Unknown Message", 10008, is_violation=False)
            message.deleted = True
            return None
        if found := re.fullmatch(r"POST channels/(\d+)/messages", name):
            if body.get("enforce_nonce") and body["nonce"] in self._nonces:
                return self._nonces[body["nonce"]].raw
            asked = self._asked.get(str(body.get("message_reference", {}).get("message_id")))
            room = (
                int(found[1]) // 10 if int(found[1]) % 1000 or int(found[1]) == ROOM * 10 else None
            )
            message = self._nonces[body.get("nonce")] = self._create(room, found[1], body, uploads)
            if asked:
                reference = {"message_id": asked["id"], "channel_id": found[1]}
                message.raw |= {"message_reference": reference, "referenced_message": asked}
            return message.raw
        if found := re.fullmatch(r"PATCH channels/\d+/messages/(\d+)", name):
            return self._edit(self.messages[int(found[1])], body, uploads).raw
        raise Rejection(404, "no such route")

    def _first_response(self, interaction, body, uploads):
        if interaction.response:
            # Only a bot that was told nothing of its first response may rightly try another.
            is_in_doubt = any(fault.is_carried_out for fault in self.faults)
            text = "Interaction has already been acknowledged."
            raise Rejection(400, text, 40060, is_violation=not is_in_doubt)
        waited = time.monotonic() - interaction.sent_at
        if waited > self.deadline:
            raise Rejection(404, "Unknown interaction", 10062)
        kind, data = body["type"], body.get("data") or {}
        allowed = {
            COMMAND: (4, 5, 9),
            PRESS: (4, 5, 6, 7, 9),
            AUTOCOMPLETE: (8,),
            FORM: (4, 5, 6, 7),
        }
        require(kind in allowed[interaction.kind], f"response {kind} does not fit this interaction")
        if kind in (4, 5):
            thinking = (
                {"content": "thinking", "allowed_mentions": {"parse": []}} if kind == 5 else {}
            )
            interaction.original = self._answer(interaction, data | thinking, uploads)
            interaction.is_thinking = kind == 5
        elif kind in (6, 7):
            interaction.original = (
                self._edit(interaction.pressed, data, uploads) if kind == 7 else interaction.pressed
            )
        else:
            rules.check_choices(data["choices"]) if kind == 8 else rules.check_form(data)
        interaction.response, interaction.acknowledged_after = body, waited
        created = {}
        if original := interaction.original:
            created = {"response_message_id": str(original.id)}
            created["response_message_ephemeral"] = bool(original.viewer)
        return {"interaction": {"id": str(interaction.id), "type": interaction.kind, **created}}

    def _later_response(self, method, interaction, body, uploads):
        if not interaction.response:
            raise Rejection(404, "Unknown Webhook", 10015)
        if method == "DELETE":
            interaction.original.deleted = True
            return None
        # The first follow-up fills a "thinking" placeholder, and keeps its privacy.
        if method == "PATCH" or interaction.is_thinking:
            edited = self._edit(interaction.original, body, uploads)
            interaction.is_thinking = False
            return edited.raw
        interaction.follow_ups += 1
        require(interaction.follow_ups <= 5, "a user-installed app gets five follow-ups")
        return self._answer(interaction, body, uploads).raw

    def _answer(self, interaction, body, uploads):
        person = interaction.person
        message = self._create(
            interaction.room, channel_of(interaction.room, person)["id"], body, uploads
        )
        flags = body.get("flags", 0) | EPHEMERAL * (interaction.room in self.guest_rooms)
        message.viewer = person.id if flags & EPHEMERAL else None
        metadata = {"id": str(interaction.id), "type": interaction.kind, "user": user(person.id)}
        message.raw |= {"flags": flags, "interaction_metadata": metadata}
        return message

    def _create(self, room, channel_id, body, uploads):
        message = Seen(next(self.ids), room, edits=-1)
        message.raw = self._message_json(message.id, channel_id, BOT_ID)
        self.messages[message.id] = self._edit(message, body, uploads)
        return message

    def _edit(self, message, body, uploads):
        if message.deleted:
            raise Rejection(404, "Unknown Message", 10008, is_violation=False)
        rules.check_message(body, uploads)
        message.raw |= {
            name: body[name] or type(message.raw[name])()
            for name in ("content", "embeds", "components")
            if name in body
        }
        if "attachments" in body or uploads:
            message.files = dict(uploads)
            message.picture = message.files.pop("chart.png", None)
            message.alt_text = next(
                (a.get("description") for a in body.get("attachments", [])), None
            )
        texts = [message.raw["content"], *(embed["description"] for embed in message.raw["embeds"])]
        message.markup = "\n".join(filter(None, texts))
        message.text = rules.as_read(message.markup)
        message.keys = [
            Key(b["label"], b["custom_id"])
            for row in message.raw["components"]
            for b in row["components"]
        ]
        message.edits += 1
        return message

    @staticmethod
    def _message_json(message_id, channel_id, author_id):
        empty = {
            name: []
            for name in ("embeds", "components", "attachments", "mentions", "mention_roles")
        }
        flags = {
            "tts": False,
            "pinned": False,
            "mention_everyone": False,
            "type": 0,
            "edited_timestamp": None,
        }
        return {
            "id": str(message_id),
            "channel_id": channel_id,
            "author": user(author_id),
            "content": "",
            "timestamp": WHEN,
            **empty,
            **flags,
        }
