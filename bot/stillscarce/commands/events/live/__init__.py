"""/live: one run, in one room or several."""
