"""The guide's principles: their words, what each makes of a hand, and the player who follows them."""
