"""Made-up reviews, with only the keys that progress reads."""


def review(*faults, names=("Anne", "Bruno")):
    """Anne's faults, each a trick, a theme and a loss, beside a sound move of each player."""
    moves = [{"player": seat, "trick": 1, "move": "7S", "best": "7S", "grade": "best", "loss": 0} for seat in (0, 1)]
    for trick, theme, loss in faults:
        fault = {"trick": trick, "theme": theme, "loss": loss, "reasons": [f"{theme} {loss}"]}
        moves.append(moves[names.index("Anne")] | {"grade": "mistake", "best": "8S"} | fault)
    evidence = [
        {"seats": len(names), "stage": "opening", "noted": True, "given": sum(loss for *_, loss in faults), "stake": 2}
    ]
    return {"names": list(names), "moves": moves, "players": [{"evidence": evidence}] * len(names)}
