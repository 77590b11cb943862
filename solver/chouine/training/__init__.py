"""Self-play training. It needs the extra `train`."""
