"""The guide as a player reads it: the principles with their worth and their examples, and the facts of the game."""
