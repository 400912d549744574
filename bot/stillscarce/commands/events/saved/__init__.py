"""What a chat keeps: examples, and the shelf that they share with sheets and flows."""
