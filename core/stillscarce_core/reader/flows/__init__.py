"""Reading a flow, whether it is a terse list or a paragraph.

    layout          a pasted table or JSON object as a plain list
    machine_names   the figures in a model's or a machine's name, which are no amounts
    tokens          the cheapest cover of each of its stretches, less any lookalikes
    neighbours      for each kind, the words beside it that make it a lookalike
    letters         whether the M of 1M is minutes
    cutting         the tokens cut at their joints, so that each clause has one step or setting
    forks           whether "fork" and "join" are joints
    run_ons         where a clause ends with no joint; spaces does it for Chinese
    clauses         what one clause holds; lengths finds its times that only describe

    outline         what each clause is, from these:
    added_steps     a what-if that adds a step
    pairs           today's figure with the imagined one beside it
    retimings       a step named again, to change it; change_words has the words that say so
    missing_commas  a cut with no joint that could have gone either way
    speed_clauses   two speeds in one clause, a timed piece that only gives a speed, or a lone x4
    price_bases     a size that only says what a price is for
    corrections     a figure put right by a later clause
    asides          which clauses have a figure that is no step; undone finds those that are no work
    moods           which clauses are imagined
    afterthoughts   later words about a step, such as "only once"
    unsure          which timed clauses are counted though they may be no step
    scenes          which of them only say what the job is about; sums tells a question
    step_clauses    each step's amounts and name; bare_numbers has those with no unit
    actors          whether a step is written, read or fixed
    second_sizes    which sizes may not be the model's writing after all
    names           what a clause calls its step, and which step a later clause means

    assembling      the flow, from its outline and these; follow_ups does it for a change:
    counting        how many times a step is done, from its own clause; counts holds the result
    each            the words for "each"
    lone_counts     a count that no step uses
    shared_counts   a count that another clause gives
    steps           each step's figures
    settings        speeds, the deadline and a second set-up
    prices          whether a sum of money is a price, and what for
    tree            the steps arranged, by overlaps and repeats
    changes         a what-if: step_changes, loop_changes or worded_changes
    targets         what it is about
    old_values      whether the figure that it gives for today is the flow's
    whole_figures   a figure of it that is said in pieces
    directions      whether its figure replaces today's, moves it or scales it
    edits           a follow-up's change to today's job
    remarks         the talk round a follow-up's figures
    leftovers       the quantities and words that no step has used

    notes           what one attempt used and supposed
    attempts        one attempt, with some of its choices turned
    reading         the likeliest attempt, each other reading, and both ends of the ranges
    described       whether a plain message is a flow at all
    reading_back    whether a name needs quotes in the canonical line

Every quantity must be used. Other words make up the steps' names.
"""
