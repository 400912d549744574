"""Run sheets: from the text that a host writes to cues, and back."""
