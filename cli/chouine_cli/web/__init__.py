"""What runs in a browser: the players' page, served from static/, and the review report, built from the same files."""
