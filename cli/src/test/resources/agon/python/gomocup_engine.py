"""A Gomocup engine for tests. It takes the first free square, and is as awkward as real engines are between them."""

import sys

quirks = sys.argv[1:]
width = height = 0
marks: list[tuple[int, int]] = []
settings: dict[str, str] = {}
is_deaf = False


def move() -> None:
    assert settings["rule"] == "0" and settings["max_node"] == "7" and int(settings["timeout_turn"]) > 1000
    marks.append(next((x, y) for y in range(height) for x in range(width) if (x, y) not in marks))
    print("MESSAGE thinking about 1,1", "{},{}".format(*marks[-1]), "DEBUG done", sep="\r\n", flush=True)


print("Mock engine 1.0", flush=True)
for line in sys.stdin:
    command, *words = line.replace(",", " ").split()
    if is_deaf:
        is_deaf = False
    elif command == "ABOUT":
        print('name="mock"', flush=True)
    elif command == "INFO":
        settings[words[0]] = words[1]
    elif command in ("START", "RECTSTART"):
        assert not width
        width, height = int(words[0]), int(words[-1])
        print("OK" if width < 20 else "ERROR unsupported size", flush=True)
    elif command == "RESTART" and "restarts" in quirks:
        marks.clear()
        print("OK", flush=True)
    elif command in ("BEGIN", "TURN", "BOARD"):
        assert (command == "TURN") == bool(marks)
        if command == "BOARD":
            rows = [tuple(map(int, row.split(","))) for row in iter(lambda: input().strip(), "DONE")]
            assert [row[2] for row in reversed(rows)] == [2 - i % 2 for i in range(len(rows))]
            marks.extend((row[0], row[1]) for row in rows)
        elif command == "TURN":
            marks.append((int(words[0]), int(words[1])))
        move()
        is_deaf = "deaf" in quirks and len(marks) < 3
    else:
        print("UNKNOWN command", flush=True)
