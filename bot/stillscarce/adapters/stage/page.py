"""The page that slides are put into, and the page that refuses."""

from html import escape
from importlib.resources import files
from string import Template
from urllib.parse import quote

from stillscarce.adapters.stage.html import said
from stillscarce.i18n import negotiation
from stillscarce.i18n.preferences import Languages
from stillscarce.i18n.words import words_for

_FOLDER = files(__package__) / "static"
_STATES = ("offline", "full", "gone")

# Each file that the page loads, with its type.
ASSETS = {
    name: (kind, (_FOLDER / name).read_bytes())
    for name, kind in (
        ("stage.css", "text/css"),
        ("stage.js", "text/javascript"),
        ("race.js", "text/javascript"),
        ("fit.js", "text/javascript"),
        ("icon.svg", "image/svg+xml"),
    )
}
_PAGE = Template((_FOLDER / "page.html").read_text("utf-8"))


def page(title: str, languages: Languages) -> str:
    """The stage's HTML page, with no slide in it yet: its script fetches those."""
    notices = (f'<p class="{state}">{said(languages, f"stage-{state}")}</p>' for state in _STATES)
    return _PAGE.substitute(
        language=languages[0],
        title=escape(title),
        notices="".join(notices),
        languages="".join(map(_language_link, _choices(languages))),
    )


def refusal(message_id: str) -> str:
    """The text of an error page, in every language, as nothing is known of who asks."""
    return "\n\n".join(words_for(tag).plain(message_id) for tag in negotiation.languages())


def _choices(shown: Languages) -> list[Languages]:
    """The languages, and pairs of them, that the page offers to switch to."""
    tags = negotiation.languages()
    pairs = ((negotiation.ENGLISH, tag) for tag in tags if tag != negotiation.ENGLISH)
    return [choice for choice in (*zip(tags), *pairs) if choice != shown]


def _language_link(languages: Languages) -> str:
    names = " + ".join(words_for(tag).plain("language-name") for tag in languages)
    return f'<a href="?lang={quote("+".join(languages))}">{escape(names)}</a>'
