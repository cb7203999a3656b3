"""The explore command, with no browser. Usage: explore_test.py PATH/TO/microgo"""
import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile
import unittest

PROGRAM = os.path.abspath(sys.argv.pop(1))


class Explore(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name).resolve()

    def explore(self, line):
        return subprocess.run([PROGRAM, "explore", "--threads", "1", *line.split()], timeout=120,
                              cwd=self.folder, env={"PATH": str(self.folder)},
                              capture_output=True, text=True)

    def data(self):
        page = (self.folder / "explorer.html").read_text(encoding="utf-8")
        return json.loads(re.search(r'id="data"[^>]*>([^<]*)', page)[1])

    def test_the_page_brings_the_results_of_the_whole_game(self):
        self.assertEqual(json.loads(self.explore("3x1 --moves A1 --json").stdout)
                         ["solved_positions"], 2)
        self.assertEqual([each["verdict"]["winner"] for each in self.data()["findings"]],
                         ["white", "black"])

    def test_every_page_brings_the_published_first_moves(self):
        self.explore("1x1")
        brought = {(row["board"], row["rules"]): (row["start"]["winner"], row["start"]["score"], {
            move: (winner, score) for moves, winner, score in row["moves"] for move in moves.split()
        }) for row in self.data()["published"]}
        table = pathlib.Path(__file__).resolve().parents[2] / "results/results.jsonl"
        rows = map(json.loads, table.read_text(encoding="utf-8").splitlines())
        self.assertEqual(brought, {(row["board"], row["rules"]): (row["winner"], row.get("score"), {
            move: (each["winner"], each.get("score"))
            for move, each in row["moves"].items() if each["winner"]
        }) for row in rows if row["winner"]})
        self.assertEqual(self.data()["site"], [])

    def test_a_published_board_needs_no_search_but_a_set_up_on_it_does(self):
        for flags, solved in [("", 1), ("--to-move white", 0), ("--rules area --komi 1.5", 0),
                              ("--position X..../...../...../...../.....", 0)]:
            done = self.explore(f"5x5 --time-limit 0 --json {flags}")
            self.assertEqual(json.loads(done.stdout)["solved_positions"], solved, flags)

    def test_the_page_of_a_site_brings_that_table_too(self):
        self.assertIn("results.jsonl", self.explore("2x2 --site").stderr)
        subprocess.run([PROGRAM, "table", "2x2", "--rules", "area --komi 0.5", "--output", "."],
                       cwd=self.folder, check=True, capture_output=True)
        self.explore("2x2 --site")
        self.assertIn(("2x2", "area --komi 0.5"),
                      [(row["board"], row["rules"]) for row in self.data()["published"]])
        self.assertEqual(self.data()["site"], [["Results", "index.html"]])

    def test_a_file_name_that_is_not_utf_8_still_gets_its_caption(self):
        name = os.fsdecode(b"caf\xe9<b>.sgf")
        (self.folder / name).write_text("(;SZ[2])")
        subprocess.run([PROGRAM, "explore", "--sgf", name], cwd=self.folder, check=True,
                       stdout=subprocess.DEVNULL)
        self.assertRegex(self.data()["caption"], r"caf.+<b>\.sgf")

    def test_a_hard_board_still_gets_its_page(self):
        done = self.explore("9x9 --time-limit 0 --output hard.html")
        self.assertEqual(done.returncode, 0)
        self.assertIn("Not every move was worked out", done.stdout)
        self.assertTrue((self.folder / "hard.html").exists())

    def test_bad_input_writes_nothing(self):
        for line, cause in [("3x3 --players 3", "two players"), ("3x3 --moves B2,B2", "occupied"),
                            ("3x3 --output nowhere/page.html", "nowhere")]:
            done = self.explore(line)
            self.assertEqual(done.returncode, 2)
            self.assertIn(cause, done.stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_open_hands_the_page_to_the_desktop(self):
        self.assertIn("open the page yourself", self.explore("2x2 --open").stderr)
        os.mkfifo(self.folder / "opened")
        for name in ["open", "xdg-open"]:
            (self.folder / name).write_text('#!/bin/sh\necho "$1" >opened\n')
            (self.folder / name).chmod(0o755)
        self.assertEqual(self.explore("2x2 --open").stderr, "")
        self.assertEqual((self.folder / "opened").read_text(), f"{self.folder}/explorer.html\n")


if __name__ == "__main__":
    unittest.main()
