"""Why a line was not answered."""

from enum import StrEnum


class Code(StrEnum):
    """The causes of a refusal. They appear in `ask --json`, so none is ever renamed."""

    AMBIGUOUS = "ambiguous"
    BAD_DURATION = "bad_duration"
    BAD_CODE = "bad_code"
    BAD_NAME = "bad_name"
    BAD_NUMBER = "bad_number"
    BAD_POLL = "bad_poll"
    BAD_SHEET = "bad_sheet"
    DATABASE_UNAVAILABLE = "database_unavailable"
    DUPLICATE = "duplicate"
    FULL = "full"
    INTERNAL = "internal"
    MISSING_NAME = "missing_name"
    MISSING_VALUE = "missing_value"
    NEEDS_DRAFTS = "needs_drafts"
    NEGATIVE = "negative"
    NEGATED = "negated"
    NO_RUN = "no_run"
    NO_STAGE = "no_stage"
    NO_VOTE = "no_vote"
    NO_WRITING = "no_writing"
    NOT_FOUND = "not_found"
    NOT_LINKED = "not_linked"
    NOT_MODERATOR = "not_moderator"
    NOT_POSTED = "not_posted"
    NOT_RUN = "not_run"
    NOT_TOKENS = "not_tokens"
    NOT_WHOLE = "not_whole"
    NOT_YOURS = "not_yours"
    OUT_OF_RANGE = "out_of_range"
    RANGE = "range"
    STALE_BUTTON = "stale_button"
    THROTTLED = "throttled"
    TOO_DEEP = "too_deep"
    TOO_LONG = "too_long"
    TOO_MANY_STEPS = "too_many_steps"
    TOO_PRECISE = "too_precise"
    UNCLEAR_STEP = "unclear_step"
    UNKNOWN_COMMAND = "unknown_command"
    UNKNOWN_LANGUAGE = "unknown_language"
    UNKNOWN_WORD = "unknown_word"
    VAGUE = "vague"
    VOTE_CLOSED = "vote_closed"
    WRONG_COMMAND = "wrong_command"
    WRONG_KIND = "wrong_kind"


class Refusal(ValueError):
    """The error for a line that cannot be used whole.

    `part` is the text at fault, `detail` narrows the cause (often to a kind of quantity),
    `suggestions` are lines that work, `likely` is the word that a typo probably meant, and `limit`
    is the count that was exceeded. For a sentence, `understood` has the parts that were understood,
    and `so_far` is the line that they make, for the next message to complete.
    """

    def __init__(
        self,
        code: Code,
        part: str = "",
        suggestions: tuple[str, ...] = (),
        detail: str = "",
        likely: str = "",
        limit: int = 0,
    ) -> None:
        super().__init__(code, part)
        self.code = code
        self.part = part
        self.suggestions = suggestions
        self.detail = detail
        self.likely = likely
        self.limit = limit
        self.understood: tuple[str, ...] = ()
        self.so_far = ""
        # Whether the text may be a question about an idea instead.
        self.is_idea = False

    def __str__(self) -> str:
        return f"{self.code}: {self.part!r}"
