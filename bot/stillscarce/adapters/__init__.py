"""Platforms: events in, replies out. A chat library is imported only in its own package here."""
