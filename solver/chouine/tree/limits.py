"""The tree's constants, apart so that a command can name them without loading networkx."""

VIEWS = ("best", "strategy", "all")
DEFAULT_NODES = 20_000
MOST_NODES = 1_000_000
MOST_SVG_NODES = 5_000
DEEPEST = 33  # every card and the exchange
CHOUINE_VALUE = 10_000  # beyond any margin
