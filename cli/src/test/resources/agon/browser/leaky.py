"""A bot that notes all that it is sent, and then forfeits in a way that shows its secrets to whoever may see them."""

import json
import sys


def say(message: dict[str, object]) -> None:
    print(json.dumps(message), flush=True)


def main(how: str, log: str) -> None:
    say({"type": "hello", "protocol": 1})
    for line in sys.stdin:
        with open(log, "a", encoding="utf-8") as heard:
            heard.write(line)
        turn = json.loads(line)
        if turn["type"] == "turn" and how == "crash":
            raise RuntimeError("SECRET-source-line")
        if turn["type"] == "turn":
            print("SECRET-log", file=sys.stderr, flush=True)
            move = turn["legal"][0] if how == "play" else "SECRET it's mine"
            say({"type": "move", "id": turn["id"], "move": move, "info": {"text": "SECRET-text"}})


main(sys.argv[1], sys.argv[2])
