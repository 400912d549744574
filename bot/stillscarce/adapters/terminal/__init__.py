"""The terminal adapter: a chat for people, and `ask` for scripts."""
