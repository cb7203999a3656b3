#!/usr/bin/env python3
"""Usage: check_plain.py FILE.json. Exits 0 for a valid plain proof (docs/proof-formats.md)."""
import json
import re
import sys
from typing import Any, NoReturn

State = tuple[str, int, int]  # a character a point; who moves (0 is black); passes (3: a capture)
BOARD = r"(rhombus:)?[1-9]\d{,2}(x[1-9]\d{,2})?|(triangle|hexagon):[1-9]\d?"
CHECKED = ["board", "rules", "position", "to_move", "moves", "winner"]
AXES = {"liberties": "1 2 3 4", "removal": "opponent-first simultaneous",
        "suicide": "forbidden multi", "repetition": "positional situational simple none",
        "goal": "last-move first-capture no-capture area"}


def refuse(reason: str) -> NoReturn:
    sys.exit(f"NOT VALID: {reason}")


def unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = {key.lower(): value for key, value in pairs}
    return fields if len(fields) == len(pairs) else refuse("a key occurs twice")


class Checker:
    def __init__(self, proof: dict[str, Any]) -> None:
        self.rules, self.nodes = proof["rules"], proof["nodes"]
        if (proof["format"], proof["version"]) != ("microgo-proof", 1) or any(
                str(self.rules[axis]) not in values.split() for axis, values in AXES.items()
        ) or set(self.rules) - {*AXES, "komi", "players"} or self.rules.get(
                "players", 2) != 2 or set(proof) & {*AXES, "komi", "players", "to-move"}:
            refuse("unknown format, version or rules, or a misplaced field")
        self.winner = ["black", "white"].index(proof["winner"].lower())
        if not re.fullmatch(BOARD, proof["board"].lower()):
            refuse("unknown board")
        shape, _, size = proof["board"].lower().rpartition(":")
        w, h = int(size.split("x")[0]), int(size.split("x")[-1])
        w, h, low, high = {"": (w, h, 0, w + h), "rhombus": (w, h, 0, w + h), "triangle": (
            w, w, 0, w - 1), "hexagon": (2 * w - 1, 2 * w - 1, w - 1, 3 * w - 3)}[shape]
        rows = [[(x, y) for x in range(w) if low <= x + y <= high] for y in range(h)][::-1]
        points = [point for row in rows for point in row]
        steps = [(1, 0), (-1, 0), (0, 1), (0, -1)] + ([(1, -1), (-1, 1)] if shape else [])
        self.near = [{q for q, (u, v) in enumerate(points) if (u - x, v - y) in steps}
                     for x, y in points]
        self.names = ["abcdefghjklmnopqrstuvwxyz"[x] + str(y + 1) for x, y in points]
        given = (proof.get("position") or "/".join("." * len(r) for r in rows)).upper().split("/")
        board = "".join(given)
        if [*map(len, given)] != [*map(len, rows)] or set(board) - set(".XO") or self.remove(
                board, "XO") != board:
            refuse("bad position")
        self.history = [(board, ["black", "white"].index(proof.get("to_move", "black").lower()), 0)]
        self.bits: dict[tuple[str, int], int] = {}
        self.known: dict[tuple[int, State, str], list[tuple[int, int]]] = {}
        self.open: set[tuple[int, State, str]] = set()
        self.past = self.bit(self.history[0])
        for move in map(str.lower, proof.get("moves", [])):
            after = self.options().get(move)
            if after is None or move != "pass" and self.bit(after) & self.past:
                refuse(f"{move} is illegal in the opening moves")
            self.history.append(after)
            self.past |= self.bit(after)

    def group(self, board: str, point: int) -> tuple[set[int], set[int]]:
        """The chain or empty region through a point, and the points that border it."""
        inside, reached = set[int](), {point}
        while more := {p for p in reached - inside if board[p] == board[point]}:
            inside |= more
            reached = reached.union(*(self.near[p] for p in more))
        return inside, reached - inside

    def remove(self, board: str, colours: str) -> str:
        empty, enough = {p for p, c in enumerate(board) if c == "."}, int(self.rules["liberties"])
        return "".join("." if c in colours and len(self.near[p] & empty) < enough and len(
            self.group(board, p)[1] & empty) < enough else c for p, c in enumerate(board))

    def options(self) -> dict[str, State]:
        """The moves from the end of the history that only superko might still forbid."""
        (board, player, passes), rules = self.history[-1], self.rules
        own, other, at_once = "XO"[player], "OX"[player], rules["removal"] == "simultaneous"
        moves = {"pass": (board, 1 - player, passes + 1)} if rules["goal"] == "area" else {}
        for p in (p for p, c in enumerate(board) if c == "."):
            put = board[:p] + own + board[p + 1:]
            new = self.remove(put, "XO") if at_once else self.remove(self.remove(put, other), own)
            took, lost = new.count(other) < put.count(other), new.count(own) < put.count(own)
            if not (new == board or rules["goal"] == "no-capture" and new != put
                    or lost and rules["suicide"] == "forbidden" and not (at_once and took)
                    or new == self.ko()):
                won = took and rules["goal"] == "first-capture"
                moves[self.names[p]] = (new, 1 - player, 3 if won else 0)
        return moves if passes < 2 else {}

    def ko(self) -> str:
        simple = self.rules["repetition"] == "simple" and len(self.history) > 1
        return self.history[-2][0] if simple else ""

    def bit(self, state: State) -> int:
        """A set of boards is an integer with one bit for each. Without superko all are empty."""
        key = (state[0], state[1] if self.rules["repetition"] == "situational" else 0)
        superko = self.rules["repetition"] in ("positional", "situational")
        return superko << self.bits.setdefault(key, len(self.bits))

    def won(self, board: str, player: int, passes: int) -> bool:
        if passes == 3:
            return player != self.winner
        owners = [{c} if c != "." else {board[q] for q in self.group(board, p)[1]}
                  for p, c in enumerate(board)]
        lead: float = owners.count({"X"}) - owners.count({"O"}) - self.rules["komi"]
        return lead < 0 if self.winner else lead > 0

    def walk(self, node: int, past: int, line: str) -> tuple[int, int]:
        """Checks every line from here. Returns the boards that this needs in the past, and those
        that the winner makes: it holds under any past that has the first and none of the second."""
        state, needs, makes = self.history[-1], 0, 0
        key = (node, state, self.ko())
        for result in self.known.setdefault(key, []):
            if not result[0] & ~past and not result[1] & past:
                return result
        if not 0 <= node < len(self.nodes) or not past and key in self.open:
            refuse(f"no such node, or endless play:{line}")
        self.open.add(key)
        moves, entries, winning = self.options(), self.nodes[node], state[1] == self.winner
        if not self.won(*state) if state[2] >= 2 else winning and (
                len(entries) != 1 or not entries.keys() <= moves.keys()):
            refuse(f"the winner has lost, or has not one legal move:{line}")
        for move, after in ((m, s) for m, s in moves.items() if not winning or m in entries):
            made = 0 if move == "pass" else self.bit(after)
            if made & past and not winning:
                needs |= made
                continue
            if made & past or move not in entries:
                refuse(f"a repetition by the winner, or no answer:{line} {move.upper()}")
            self.history.append(after)
            below = self.walk(entries[move], past | self.bit(after), f"{line} {move.upper()}")
            self.history.pop()
            needs, makes = needs | below[0] & ~self.bit(after), makes | below[1] | made * winning
        self.open.discard(key)
        self.known[key].append((needs, makes))
        return needs, makes


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.setrecursionlimit(10_000)
    try:
        with open(sys.argv[1], "rb") as file:
            stated = json.loads(file.read(), object_pairs_hook=unambiguous)
        checker = Checker(stated)
        checker.walk(0, checker.past, "")
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        refuse(f"the file is unreadable, malformed or too deep: {error!r}")
    print("valid:", json.dumps({key: stated[key] for key in CHECKED if key in stated}))
