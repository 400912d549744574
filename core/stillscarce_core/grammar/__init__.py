"""The one grammar that every command shares.

Each reader takes folded text (see `text.py`) and a position. It returns what it found there,
returns None when the text is not its kind of thing, or raises a `Fault` when it is but is wrong.
From the bottom up:

    digits, english, chinese  →  numbers  →  durations, quantities  →  parts, clauses
    →  calculators, flows  →  reading, which turns a fault into a refusal with lines that work
"""
