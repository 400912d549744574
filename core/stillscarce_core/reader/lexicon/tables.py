"""A shorter way to write a long list of spellings."""


def each(words: str) -> str:
    """Space-separated spellings, joined with `|` as a table needs them."""
    return "|".join(words.split())
