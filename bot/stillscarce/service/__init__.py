"""Running the bots: the process, its logs, its health, and checking its set-up."""
