"""The reader: from a typed line to a calculation, its assumptions, or a question back.

The whole grammar. Words are in `lexicon/`, numbers in `numbers/`, and each rule in `rules/`.

    line        = ["/"] command ["@" bot] arguments, with "lang:" tag anywhere
    calculator  = part*, in any order, with fillers between
    part        = [label] value | value label | each | table | no-check | ratio
                | by reviewers | within time | for time | tool's output | machine's name
    value       = number | time | speed | budget | price | value (or | to) value
                | value apology value | value not value | not value but value

    time        = span+ [remainder] | clock | ISO 8601 | stopwatch
    span        = number unit | article unit | half unit
    speed       = size per unit | number rate | every unit size | span per token | timed
    timed       = size in time | time "/" size
    size        = number (token | measure)
    piece-rate  = span per measure
    budget      = size | number times size | number drafts of size | [number] workload | book
                | things, and apart from it: size each | size in-all
                | budget plus budget
    things      = number [classifier] noun | noun number classifier | things (times | of) things
    ratio       = size per measure
    price       = money [per size] | every size money | money buys size | price "/" price
                | (input | cached) price, output price, with one basis for them all
    money       = currency number | number currency
    loops       = number loop-noun | loop-verb number
    what-if     = [if] (factor | to speed)

`rejoining` reads a text twice if a number in it may be broken in two, as "3, 500" is.
`scan` finds every candidate that these rules allow; they may overlap. `resolve` covers the line
with candidates as the command's table (`calculators`) allows, and takes the cheapest
cover. Marks on the candidates (`candidates.Level`) then decide among three outcomes:

    one reading             answered
    one likely reading      answered, with the assumption stated and any other reading offered
    several, or none        refused, with only whole readings offered

A sentence has no grammar of its own: `questions` places the same candidates by the cues near them.
Nor has a flow, which may be a list or a paragraph: `flows` cuts it into steps at its joints.
Both pass over words, so `qualifiers` stops any quantity that a word beside it would change.
"""
