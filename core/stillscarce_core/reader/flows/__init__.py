"""Reading a flow, whether it is a terse list or a paragraph.

    tokens        the cheapest cover of each of its stretches, less any lookalikes
    cutting       the tokens cut at their joints, so that each clause has one step or setting
    clauses       what one clause holds
    run_ons       a clause that lacks a comma, cut in two
    corrections   a figure put right by a later clause
    asides        which clauses have a figure that is no step
    moods         which clauses are imagined
    unsure        which timed clauses are counted though they may be no step
    names         what a clause calls its step, and which step a later clause means
    actors        whether a step is written, read or fixed
    counts        how many times one step is done
    steps         each clause's step
    settings      speeds, prices, the deadline and a second set-up
    tree          the steps arranged, by overlaps and repeats
    changes       a what-if on a step
    leftovers     the quantities and words that no step has used
    assembling    one attempt, from the clauses to the flow; follow_ups does it for a change
    described     whether a plain message is a flow at all
    reading_back  whether a name needs quotes in the canonical line
    notes         what one attempt used and supposed
    reading       the attempts: the likeliest, each other reading, and both ends of the ranges

Every quantity must be used. Other words make up the steps' names.
"""
