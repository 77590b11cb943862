"""Learning over many deals: progress, habits and exercises."""
