"""One dispatch for typed lines, presses and links, whatever the platform."""
