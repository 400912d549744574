"""Coverage-guided fuzzing of the reader. It needs atheris; see docs/development.md."""

import sys

import atheris

with atheris.instrument_imports(include=["stillscarce_core"]):
    from tests.core.test_lines import FRAGMENTS, assert_answered_or_refused
    from tests.core.test_sentences import LAST_ANSWERS, WORDS, assert_understood_or_declined

COMMANDS = ("/speed ", "/check ", "/streams ", "/flow ", "/flow 9k tokens, ")


def line_from(data):
    """Odd bytes spell UTF-8; even ones pick fragments, which reaches deep rules far sooner."""
    command, body = COMMANDS[data[0] // 2 % len(COMMANDS)], data[1:]
    if data[0] % 2:
        return command + body.decode(errors="ignore")
    return command + "".join(FRAGMENTS[b // 2 % len(FRAGMENTS)] + " " * (b % 2) for b in body)


def exercise(data):
    if len(data) > 1 and data[0] >= 128:
        picks = (int.from_bytes(data[n : n + 2]) for n in range(2, len(data), 2))
        sentence = " ".join(WORDS[pick % len(WORDS)] for pick in picks)
        assert_understood_or_declined(sentence, LAST_ANSWERS[data[1] % len(LAST_ANSWERS)])
    elif data:
        assert_answered_or_refused(line_from(data))


if __name__ == "__main__":
    atheris.Setup(sys.argv, exercise)
    atheris.Fuzz()
