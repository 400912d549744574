"""What Discord accepts in a message, a form and a command list."""

import re

from tests.stand_ins.base import Rejection, require

NAME = re.compile(r"[-_a-z0-9]{1,32}")
LOCALES = {"zh-TW", "zh-CN", "en-US", "en-GB"}


def check_message(body, uploads):
    embeds, rows = body.get("embeds") or [], body.get("components") or []
    descriptions = [embed.get("description", "") for embed in embeds]
    require(len(body.get("content") or "") <= 2000, "content is over 2,000")
    require(all(len(text) <= 4096 for text in descriptions), "an embed is over 4,096")
    require(sum(map(len, descriptions)) <= 6000, "embeds are over 6,000")
    require(body.get("content") or embeds or uploads, "the message is empty")
    require(body.get("allowed_mentions", {}).get("parse") == [], "the message could ping")
    require(not body["allowed_mentions"].get("replied_user"), "the reply would ping")
    require(
        all(len(a.get("description") or "") <= 1024 for a in body.get("attachments", [])),
        "alt text",
    )
    require(
        len(rows) <= 5 and all(1 <= len(row["components"]) <= 5 for row in rows), "too many buttons"
    )
    buttons = [button for row in rows for button in row["components"]]
    require({row["type"] for row in rows} <= {1}, "a row is of the wrong type")
    require(all((b["type"], b["style"]) in ((2, 1), (2, 2)) for b in buttons), "bad button")
    require(len(body.get("nonce", "")) <= 25, "the nonce is too long")
    ids = [button["custom_id"] for button in buttons]
    require(len(set(ids)) == len(ids) and all(1 <= len(i) <= 100 for i in ids), "bad custom_id")
    require(all(1 <= len(button["label"]) <= 80 for button in buttons), "bad label")


def check_choices(choices):
    require(len(choices) <= 25, "over 25 choices")
    require(
        all(1 <= len(c["name"]) <= 100 and 1 <= len(c["value"]) <= 100 for c in choices),
        "bad choice",
    )


def check_form(form):
    (field,) = form["components"][0]["components"]
    require(len(form["title"]) <= 45 and len(field["label"]) <= 45, "a form's label is over 45")
    require(
        len(field["placeholder"]) <= 100 and field["max_length"] <= 4000,
        "a form's field is too long",
    )


def check_uploads(body, files):
    listed = {f"files[{one['id']}]": one["filename"] for one in body["attachments"]}
    assert listed == {field: file.filename for field, file in files.items()}


def check_commands(commands, installs):
    for command in commands:
        if not set(map(str, command["integration_types"])) <= installs.keys():
            raise Rejection(400, "Invalid Form Body", 50035)
        require(2 not in command["contexts"] or "1" in installs, "other DMs need a user install")
        check_declaration(command)


def check_declaration(item):
    descriptions, options = item["description_localizations"], item.get("options", [])
    texts = (item["description"], *descriptions.values())
    require(NAME.fullmatch(item["name"]), f"bad name {item['name']}")
    require(descriptions.keys() <= LOCALES, "unknown locale")
    require(all(1 <= len(text) <= 100 for text in texts), "bad description")
    require(not (item.get("choices") and item.get("autocomplete")), "choices with autocomplete")
    check_choices(item.get("choices", []))
    required = [option.get("required", False) for option in options]
    require(required == sorted(required, reverse=True), "a required option follows an optional one")
    require(len({option["type"] == 1 for option in options}) < 2, "subcommands beside options")
    require(len({option["name"] for option in options}) == len(options) <= 25, "bad options")
    for option in options:
        check_declaration(option)


def as_read(markdown):
    """The text that a reader sees, with Markdown's marks taken out."""
    marks = r"`` (.+?) ``|`([^`]+)`|\\(.)|\[(.+?)\]\(<.+?>\)|<(https?://.+?)>|\*+|^### |^-# "
    text = re.sub(marks, lambda m: next(filter(None, m.groups()), ""), markdown, flags=re.MULTILINE)
    return text.replace("\u200b", "")
