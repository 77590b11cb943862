"""Post-game review: each decision judged on what its player could see, and the result split into luck and skill."""
