"""A shorter way to write a long list of spellings."""


def each(words: str) -> str:
    return "|".join(words.split())
