"""Talks to the engine by pipe or by HTTP, and has two levels play a deal. Needs only the standard library.

python client.py                           starts `chouine-solve engine`
python client.py http://127.0.0.1:8032     calls a running `chouine-solve serve`
"""

import json
import subprocess
import sys
import urllib.error
import urllib.request


class EngineError(Exception):
    def __init__(self, error):
        super().__init__(error["message"])
        self.code, self.field = error["code"], error["field"]


class PipeEngine:
    def __init__(self):
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(["chouine-solve", "engine"], stdin=pipe, stdout=pipe, text=True)

    def ask(self, op, **request):
        print(json.dumps({"id": 1, "op": op, **request}), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise EngineError(reply["error"])
        return reply["result"]


class HttpEngine:
    def __init__(self, address):
        self.address = address.rstrip("/")

    def ask(self, op, **request):
        body, headers = json.dumps(request).encode(), {"Content-Type": "application/json"}
        try:
            with urllib.request.urlopen(urllib.request.Request(f"{self.address}/v1/{op}", body, headers)) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as refusal:
            raise EngineError(json.load(refusal)["error"]) from None


def play_deal(engine, levels, seed=None):
    """The record of the deal, and the table at its end."""
    record = engine.ask("deal", seed=seed)["position"] | {"moves": []}
    while not (table := engine.ask("apply", position=record))["over"]:
        # `play` looks only at what the seat to move can see, so it is safe to send it the whole deal.
        turn = engine.ask("play", position=record, level=levels[table["player"]], limit={"ms": 20})
        record["moves"] += turn["moves"]
    return record, table


if __name__ == "__main__":
    record, table = play_deal(HttpEngine(sys.argv[1]) if sys.argv[1:] else PipeEngine(), levels=(5, 1))
    print(json.dumps({"record": record, "points": table["points"], "winner": table["winner"]}))
