"""A vote's two cards: the question, and its reveal."""

from fractions import Fraction

from stillscarce.chart_spec import Chart, Label, Share, Tally
from stillscarce.commands.declaration import cards
from stillscarce.commands.events.votes.asking import line_of, question_of
from stillscarce.commands.events.votes.guesses import TOTAL
from stillscarce.commands.events.votes.question import LETTERS, Question
from stillscarce.commands.shared import charting, phrases
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import (
    Audience,
    Block,
    Button,
    ButtonRows,
    Card,
    Line,
    Mode,
    Reply,
    Role,
    Span,
    Style,
    Text,
    block,
    clipped,
    headed,
    in_rows,
    plain,
)
from stillscarce.store.event_records import TalliedPoll

# Discord allows five rows of buttons, and the last is Reveal's.
_MOST_IN_PAIRS = 8
_LONGEST_LABEL = 32


def question_card(vote: TalliedPoll, languages: tuple[str, ...]) -> Reply:
    """A vote's card: the question and how many have voted, but not the answer or the tally."""
    poll, question = vote.poll, question_of(vote.poll)
    rows = _buttons(vote, question, languages) if poll.is_open else ()

    def compose(words: Words) -> Card:
        status = "guess-count" if poll.is_open else "guess-closed"
        count = block(words.text(status, votes=sum(vote.tally)))
        blocks = (*prompt(words, question), count, footer(words, question))
        return Card(words.language, tuple(filter(None, blocks)), rows)

    figures = [phrases.figure(Fraction(choice)) for choice in poll.choices]
    choices = [label.text for label in question.labels(words_for(languages[0]))]
    result = {"id": poll.id, "choices": choices if question.lists_choices else figures}
    # A host's poll is the same in every language, so only its count is said twice.
    shown = cards(languages, compose)
    if question.lists_choices:
        counts = tuple(line for card in shown for line in card.blocks[-1])
        shown = (Card(languages[0], (*shown[0].blocks[:-1], counts), rows),)
    return Reply(shown, line_of(poll), result, audience=Audience.ROOM)


def prompt(words: Words, question: Question) -> tuple[Block, ...]:
    """What is asked, with the lettered choices if the question lists them."""
    listed = question.labels(words) if question.lists_choices else []
    choices = block(*((Span(f"{LETTERS[n]} · "), label) for n, label in enumerate(listed)))
    return tuple(filter(None, (*question.prompt(words), choices)))


def reveal_card(vote: TalliedPoll, languages: tuple[str, ...]) -> Reply:
    """A reveal's card: the verdict, the tally, any explanation, and a chart."""
    question = question_of(vote.poll)

    def compose(words: Words) -> Card:
        verdict, rows = question.verdict(words, vote.tally), tally_lines(words, vote)
        explanation = question.explanation(words)
        is_signed = bool(explanation) and explanation[-1][-1].role is Role.FOOTER
        blocks = (
            headed(verdict, *rows),
            *explanation,
            () if is_signed else footer(words, question),
        )
        chart = _chart(words, vote, question, " ".join(map(plain, (verdict, *rows))))
        # No sliders: a press would replace the tally.
        return Card(words.language, tuple(filter(None, blocks)), (), chart)

    shown = cards(languages[: 1 if question.lists_choices else None], compose)
    result = {**question.result(), "votes": list(vote.tally)}
    return Reply(shown, vote.poll.line.removeprefix(TOTAL), result, audience=Audience.ROOM)


def tally_lines(words: Words, vote: TalliedPoll) -> list[Text]:
    """A line for each choice, with its votes and share, and a tick if it is right."""
    question, lines = question_of(vote.poll), list[Text]()
    stressed, labels = question.stressed(vote.tally), question.revealed_labels(words)
    for index, (label, votes) in enumerate(zip(labels, vote.tally, strict=True)):
        share = words.percent(Fraction(votes, sum(vote.tally) or 1))
        row = words.text(
            "reveal-row", letter=LETTERS[index], choice=label, votes=votes, share=share
        )
        text = plain(row) + " ✓" * (index == question.right)
        lines.append((Span(text, Style.BOLD if index in stressed else Style.QUOTED),))
    return lines


def _buttons(vote: TalliedPoll, question: Question, languages: tuple[str, ...]) -> ButtonRows:
    poll, labels = vote.poll, question.labels(words_for(languages[0]))
    choices = [
        Button(
            LETTERS[index],
            f"{LETTERS[index]} · {clipped(label.text, _LONGEST_LABEL)}",
            f"/guess vote {poll.id} {index}",
            Mode.ACT,
        )
        for index, label in enumerate(labels)
    ]
    reveal = " / ".join(words_for(language).plain("button-reveal") for language in languages)
    rows = in_rows(choices, 2 if len(choices) <= _MOST_IN_PAIRS else 3)
    return *rows, (Button("end", reveal, f"/reveal {poll.id}", Mode.ACT),)


def footer(words: Words, question: Question) -> Block:
    """The footer that says whose figures the question has; empty if it has none."""
    if not question.kind:
        return ()
    return (Line(phrases.thought_experiment(words, question.kind), Role.FOOTER),)


def _chart(words: Words, vote: TalliedPoll, question: Question, description: str) -> Chart:
    tally, stressed = vote.tally, question.stressed(vote.tally)
    shares = tuple(
        Share(
            LETTERS[index],
            Label(label.text, stand_in=""),
            votes / (max(tally) or 1),
            words.plain(
                "chart-share", votes=votes, share=words.percent(Fraction(votes, sum(tally) or 1))
            ),
            index in stressed,
        )
        for index, (label, votes) in enumerate(
            zip(question.revealed_labels(words), tally, strict=True)
        )
    )
    tag = {"note": "chart-imagined", "extension": "chart-extension"}.get(
        question.kind, "chart-poll"
    )
    return charting.chart(words, *question.headline(words, tally), Tally(shares), description, tag)
