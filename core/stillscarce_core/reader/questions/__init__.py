"""Plain questions and follow-ups, read with the same scan as commands.

    sentence        the cheapest cover of the text: quantities and cues, in clauses
    talk            whether it asks for a calculation at all
    placing         the quantities that still need a slot, which these take in turn:
                    corrections, rates, budgets, speeds, times
    intent          which calculator answers, or the one thing to ask for

Every quantity must get a slot. Other words are passed over, but the more of them are unknown, the
plainer it must be that the sentence is about writing and checking.
"""
