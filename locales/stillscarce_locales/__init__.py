"""Every word that a chat user reads: one folder of Fluent files for each language."""
