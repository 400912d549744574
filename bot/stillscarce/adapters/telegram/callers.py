"""Who sent an update, and which chats they moderate."""

from telegram import ChatMember, Message, User
from telegram.error import BadRequest, ChatMigrated, Forbidden

from stillscarce.adapters.telegram.api import Api
from stillscarce.caller import Caller, Place

_PREFIX = "telegram:"


def space_of(chat_id: int) -> str:
    return f"{_PREFIX}{chat_id}"


def chat_of(place: Place) -> int:
    return int(place.space.removeprefix(_PREFIX))


def topic_of(message: Message) -> int | None:
    """Outside forums, a thread id only marks a chain of replies, and cannot be sent to."""
    return message.message_thread_id if message.is_topic_message else None


def sender_of(api: Api, message: Message) -> Caller:
    if not message.sender_chat and message.from_user:
        return caller(api, message.from_user, message.chat.id, topic_of(message))
    # Sent in a chat's name. In the group's own name, it is from one of its anonymous admins.
    sender_id = message.sender_chat.id if message.sender_chat else 0
    place = _place(message.chat.id, topic_of(message))

    async def moderates(space: str) -> bool:
        return space == place.space and sender_id == message.chat.id

    return Caller(f"{_PREFIX}as{sender_id}", place, None, moderates)


def caller(api: Api, user: User, chat_id: int, topic_id: int | None = None) -> Caller:
    async def moderates(space: str) -> bool:
        if not space.startswith(f"{_PREFIX}-"):
            return space == space_of(user.id)
        try:
            member = await api.call(lambda: api.bot.get_chat_member(chat_of(Place(space)), user.id))
        except (BadRequest, Forbidden, ChatMigrated):
            return False
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    place = _place(chat_id, topic_id)
    return Caller(space_of(user.id), place, user.language_code, moderates, chat_id == user.id)


def _place(chat_id: int, topic_id: int | None) -> Place:
    return Place(space_of(chat_id), str(topic_id or ""))
