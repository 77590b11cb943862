"""What the commands share at a terminal: tables, progress, files, Ctrl-C and the language."""
