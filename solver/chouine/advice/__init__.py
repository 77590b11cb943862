"""The why of an analysis: what sets its moves apart, in a player's words."""
