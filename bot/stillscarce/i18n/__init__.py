"""Languages: choosing one, and putting words and numbers into it."""
