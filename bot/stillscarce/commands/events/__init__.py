"""The commands of a live event: worked examples, votes and run sheets."""
