"""One module for each command. Each loads only when its command is run."""
