"""Questions for the room: /guess, /poll and /reveal."""
