"""What the commands write for a browser or a printer: the review report, and the sheet of exercises."""
