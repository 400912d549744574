"""Fluent drops bad syntax and duplicates silently, and no linter sees a wrong variable."""

import ast
import re
from functools import cache

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

from stillscarce.i18n.catalog import MessageError, catalog
from stillscarce.i18n.negotiation import from_locale, languages
from stillscarce.i18n.preferences import Preferences
from stillscarce.i18n.words import words_for
from stillscarce.reply import Style, code, plain
from tests.samples import ROOT


class Uses(Visitor):
    """A message's variables, each with the keys of the variants that it selects among."""

    def __init__(self, message):
        self.variables = {}
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.setdefault(node.id.name, set())

    def visit_SelectExpression(self, node):
        self.generic_visit(node)
        self.variables[node.selector.id.name] |= {getattr(v.key, "name", 1) for v in node.variants}


@cache
def messages(language):
    folder = ROOT / "locales" / "stillscarce_locales" / language
    entries = [
        e
        for path in folder.glob("*.ftl")
        for e in FluentParser().parse(path.read_text("utf-8")).body
    ]
    assert [entry.content for entry in entries if isinstance(entry, ftl.Junk)] == []
    found = [entry for entry in entries if isinstance(entry, ftl.Message)]
    by_id = {message.id.name: Uses(message).variables for message in found}
    assert len(by_id) == len(found), "an id is used twice"
    return by_id


@pytest.mark.parametrize("language", languages()[1:])
def test_locales_have_the_same_ids_variables_and_causes(language):
    def shape(messages):
        return {
            id_: (uses.keys(), uses.get("detail"), uses.get("direction"), uses.get("way"))
            for id_, uses in messages.items()
        }

    assert shape(messages(language)) == shape(messages("en"))


@pytest.mark.parametrize("language", languages())
def test_every_variant_of_every_message_renders(language):
    for message_id, variables in messages(language).items():
        usual = dict.fromkeys(variables, 2)
        for arguments in (
            usual,
            *(usual | {name: key} for name, keys in variables.items() for key in keys),
        ):
            text = plain(words_for(language).text(message_id, **arguments))
            assert text
            assert not re.search(r"[{}`\u2068]|\*\*", text), message_id


def test_every_message_is_used_and_every_used_message_exists():
    trees = [ast.parse(path.read_text("utf-8")) for path in (ROOT / "bot").rglob("*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    literals = {node.value for node in nodes if isinstance(node, ast.Constant)}
    families = [
        "".join(
            re.escape(part.value) if isinstance(part, ast.Constant) else "[a-z-]+"
            for part in node.values
        )
        for node in nodes
        if isinstance(node, ast.JoinedStr)
        and re.search("[a-z]-|-[a-z]", re.sub("{.*?}", "", ast.unparse(node)))
    ]
    unused = [
        i
        for i in messages("en")
        if i not in literals and not any(re.fullmatch(f, i) for f in families)
    ]
    assert unused == []
    calls = [
        n
        for n in nodes
        if isinstance(n, ast.Call)
        and ast.unparse(n.func).endswith(("words.text", "words.plain", "_say"))
    ]
    asked = {call.args[0].value for call in calls if isinstance(call.args[0], ast.Constant)}
    assert asked - messages("en").keys() == set()


def test_a_missing_variable_or_message_is_an_error():
    with pytest.raises(MessageError):
        catalog("en").format("percent", {})
    with pytest.raises(MessageError):
        catalog("en").format("no-such-message", {})


def test_a_members_text_is_not_read_as_markup():
    spans = words_for("en").text("likely-word", word=code("**a** `b` { $c }"))
    assert [(span.text, span.style) for span in spans][1] == ("**a** `b` { $c }", Style.CODE)


@pytest.mark.parametrize(
    ("language", "locales"),
    [
        ("zh-Hant", ["zh-TW", "zh-HK", "zh-MO", "zh-hant", "zh-hant-cn", "zh_TW.UTF-8"]),
        ("zh-Hans", ["zh", "zh-CN", "zh-SG", "zh-hans", "zh-Hans-HK"]),
        ("en", ["en-US", "en-GB"]),
        (None, ["fr", "", None, "C"]),
    ],
)
def test_negotiation(language, locales):
    assert {from_locale(locale) for locale in locales} == {language}


@pytest.mark.parametrize(
    ("client", "script"), [("zh-CN", "zh-Hans"), ("zh-TW", "zh-Hant"), ("en", "zh-Hant")]
)
def test_zh_means_the_readers_own_script_or_else_traditional(client, script):
    assert Preferences(client).named("zh") == (script,)
    assert Preferences(client).named("BOTH") == ("en", script)
