"""The machine's cores, and the processes that share long runs. Nothing here knows the game."""
