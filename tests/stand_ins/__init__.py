"""Loopback stand-ins for Discord and the Bot API, which enforce the platforms' documented limits.

Both offer the same verbs (`say`, `press`) and record messages alike, so a test can drive either.
"""
