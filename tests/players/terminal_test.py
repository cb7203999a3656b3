"""microgo play, review and puzzle."""
import os
import pty
import re
import shutil
import signal
import subprocess
import unittest

from program import PROGRAM, ProgramTest

# The article's Figure 1 on 4x4, in which Black throws the game away with 7.
FIGURE = "B2,C3,B3,C2,B1,C4,B4,C1"
PATIENT = " --threads 1 --reply-time 60"


class Play(ProgramTest):
    def play(self, flags, typed):
        return self.call("play " + flags + PATIENT, typed.replace(",", "\n") + "\n").stdout

    def test_a_game_and_its_review(self):
        said = self.play("3x1 --save-sgf a.sgf", "A1,C1")
        self.assertIn("2. White plays B1.\nCaptured: A1.\n", said)
        self.assertIn("Black has no legal move: White wins.", said)
        self.assertRegex(said, r"1  Black A1 +White wins  \?\? throws the win away; B1 would win")
        self.assertIn("  1   * + .\n", said)
        self.assertIn("B[aa]BM[2]", (self.folder / "a.sgf").read_text())
        self.assertEqual(self.ask("replay --sgf a.sgf")["winner"], "white")

    def test_saved_games_are_added_to_the_file(self):
        self.play("3x1 --save-sgf a.sgf", "A1")
        self.play("3x1 --save-sgf a.sgf", "B1")
        winners = [self.ask(f"replay a.sgf --game {game}")["winner"] for game in (1, 2)]
        self.assertEqual(winners, ["white", "black"])
        (self.folder / "notes").write_text("mine")
        self.call("play 3x1 --save-sgf notes", code=2)
        self.assertEqual((self.folder / "notes").read_text(), "mine")

    def test_the_solver_moves_first(self):
        game, = self.ask("play 3x1 --as white")["games"]
        self.assertEqual((game["winner"], game["moves"][0]["move"]), ("black", "B1"))

    def test_an_illegal_move_costs_nothing(self):
        said = self.play("3x3 --as both", "B2,A2,C2,B3,B1,A1,A3,A2,B2,pass,Q9,what,\x1b[2J,A1")
        self.assertIn("illegal: it would repeat the board as it stood after move 5 (B1)", said)
        for words in ("occupied", "do not allow a pass", "not on the 3x3 board", "not a move"):
            self.assertIn(words, said)
        self.assertEqual(said.count("8. White>"), 7)
        self.assertNotIn("\x1b", said)

    def test_the_stages_of_the_blindfold(self):
        for stage, row in (("off", "O X ."), ("one-colour", "# # ."), ("hidden", ". . .")):
            rows = re.findall(r"  2   (.*)", self.play(f"3 --as both --blindfold {stage}", "B2,A2"))
            self.assertEqual(rows[-1], row)
        self.assertNotIn("A B C", self.play("3 --blindfold no-board", "B2,hint,moves"))
        said = self.play("3 --as both", "blindfold no-board,B2,A2,peek,liberties,resign")
        self.assertIn("  2   O X .\n", said)
        self.assertIn("  2   2 3 .\n", said)
        self.assertIn("White A2 has 2 liberties: A1 A3", said)
        self.assertIn("2 peeks", said)

    def test_undo_takes_back_the_reply_too(self):
        said = self.play("3x1", "undo,A1,undo,hint,B1,undo,resign,undo,B1")
        self.assertIn("no move of yours", said)
        self.assertIn("Taken back: A1 B1.", said)
        self.assertIn("Try B1: it is a proved win.", said)
        self.assertIn("Black resigns: White wins.", said)
        self.assertEqual(said.count("White has no legal move: Black wins."), 2)

    def test_a_generous_opponent_leaves_a_win_once(self):
        game, = self.ask("play 3x3 --as white --opponent generous" + PATIENT, "resign\n")["games"]
        self.assertEqual((game["winner_at_start"], game["moves"][0]["winner"]), ("black", "white"))
        said = self.play("4x3 --as white --opponent generous", "A1,D1,A3,D3,A2,D2,B1,B3,C1,C3")
        self.assertEqual(said.count("leaves you a win"), 1)

    def test_save_overwrites_only_its_own_file(self):
        (self.folder / "old.sgf").write_text("mine")
        said = self.play("3 --as both", "B2,save old.sgf,save My Game.sgf,A2,save My Game.sgf")
        self.assertIn("exists already", said)
        self.assertEqual((self.folder / "old.sgf").read_text(), "mine")
        self.assertEqual(self.ask("replay --sgf 'My Game.sgf'")["position"], ".../OX./...")

    def test_every_preset_can_be_played_to_its_end(self):
        for rules in self.presets():
            typed = "pass\n" * 40 + "A1\nB1\nC1\nA2\nB2\nC2\n" * 40
            game, = self.ask(f"play 3x2 --rules {rules}" + PATIENT, typed)["games"]
            self.assertIn(game["winner"], ("black", "white", "draw"), rules)
            self.assertEqual(game["status"], "proved", rules)
            self.assertEqual([m for m in game["moves"] if m["mistake"] and m["colour"] == "white"],
                             [], rules)

    def test_mistakes_are_named(self):
        for line, words in (("play 3 --as red", "black, white or both"),
                            ("play 3 --blindfold x", "one-colour"),
                            ("play 3 --opponent x", "perfect or generous"),
                            ("play 6 --ladder", "not on the ladder"),
                            ("play --ladder --as white", "chooses"),
                            ("play 3 --players 3", "two players"), ("play 3 --memory 1K", "1M"),
                            ("review", "name an SGF file"), ("review none.sgf", "cannot read"),
                            ("puzzle --grade x", "easy, medium or hard"),
                            ("puzzle --count 0", "--count")):
            self.assertIn(words, self.refusal(line), line)


class AtATerminal(ProgramTest):
    def start(self, line):
        self.keyboard, terminal = pty.openpty()
        self.process = subprocess.Popen([PROGRAM, *line.split()], stdin=terminal, bufsize=0,
                                        stdout=subprocess.PIPE, cwd=self.folder)
        os.close(terminal)
        self.addCleanup(self.process.communicate)
        self.addCleanup(os.close, self.keyboard)
        return self.until_prompt()

    def until_prompt(self):
        said = b""
        while not said.endswith(b"> ") and (more := self.process.stdout.read(4096)):
            said += more
        return said.decode()

    def type(self, line):
        os.write(self.keyboard, line.encode() + b"\n")
        return self.until_prompt()

    def test_the_ladder_rises_only_after_a_win(self):
        self.assertIn("Step 1 of 9: 2x2", self.start("play --blindfold no-board" + PATIENT))
        self.type("resign")
        said = self.type("")
        self.assertIn("Step 1 of 9: 2x2", said)
        while "Black wins.\n\nMove" not in said:
            said = self.type(re.search(r"Try (\w+)", self.type("hint"))[1])
        self.assertRegex(self.type(""), r"Step 2 of 9: 3x2.*\nYou are White")
        self.assertIn("microgo play 3x2 --ladder", self.type("quit"))

    def test_an_interrupt_saves_the_game(self):
        self.start("play 3x3 --save-sgf a.sgf" + PATIENT)
        self.type("B2")
        self.process.send_signal(signal.SIGINT)
        self.assertEqual(self.process.wait(60), 3)
        self.assertEqual(self.ask("replay --sgf a.sgf")["sgf"]["moves"], 2)

    def test_a_puzzle_asks_for_its_answer(self):
        puzzle, = self.ask("puzzle 3x3 --seed 1 --count 1")["puzzles"]
        legal = self.ask("replay --position {position} --to-move {to_move}".format(**puzzle))
        self.assertNotIn(puzzle["answer"], self.start("puzzle 3x3 --seed 1 --count 1"))
        self.assertIn("does not win", self.type(min({*legal["legal_moves"]} - {puzzle["answer"]})))
        self.assertIn("Right", self.type(puzzle["answer"]))


class Review(ProgramTest):
    def test_the_move_that_threw_the_win_away(self):
        self.call(f"replay 4x4 --moves {FIGURE} --save-sgf a.sgf")
        review = self.ask("review a.sgf --threads 1 --save-sgf b.sgf")
        self.assertEqual([m["winner"] for m in review["moves"][:7]], ["black"] * 6 + ["white"])
        moves = self.ask("solve --sgf a.sgf --until 6 --all-moves --threads 1")["moves"]
        self.assertCountEqual(review["moves"][6]["better"],
                              [move for move in moves if moves[move]["winner"] == "black"])
        self.assertEqual(review["decisive_move"], 7)
        self.assertEqual(self.ask("replay --sgf b.sgf")["position"], review["position"])

    def test_what_is_not_proved_is_not_marked(self):
        review = self.ask("review 9x9 --moves E5,A1 --threads 1 --time-limit 0.1", code=3)
        self.assertEqual((review["status"], review["winner_at_start"], review["decisive_move"]),
                         ("unknown", None, None))


class Puzzles(ProgramTest):
    def test_exactly_one_move_wins_under_every_preset(self):
        for rules in self.presets():
            deal = self.ask(f"puzzle 4x3 --rules {rules} --seed 7 --count 2")["puzzles"]
            self.assertEqual(len(deal), 2)
            for puzzle in deal:
                game = "--position {position} --to-move {to_move}".format(**puzzle)
                scored = "area" in self.ask(f"replay {game} --rules {rules}")
                answer = self.ask(f"solve {game} --rules {rules} --threads 1 --all-moves"
                                  + " --shortest" * (not scored))
                self.assertEqual([move for move, each in answer["moves"].items()
                                  if each["winner"] == puzzle["to_move"]], [puzzle["answer"]])
                self.assertEqual(puzzle["length"],
                                 puzzle["position"].count(".") if scored else answer["plies"])

    def test_seeds_and_grades(self):
        first, again, other = (self.ask(f"puzzle 4x3 --seed {n}")["puzzles"] for n in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)
        self.assertEqual(first, sorted(first, key=lambda puzzle: puzzle["length"]))
        for puzzle in self.ask("puzzle 4x3 --seed 1 --grade medium --count 3")["puzzles"]:
            self.assertIn(puzzle["length"], (7, 9))

    def test_sgf_problems_have_the_solution_first_and_a_reply_to_each_wrong_move(self):
        deal = self.ask("puzzle 4x3 --seed 3 --count 3 --save-sgf a.sgf")["puzzles"]
        games = (self.folder / "a.sgf").read_text().split("(;GM")[1:]
        self.assertEqual(len(games), 3)
        for number, (puzzle, game) in enumerate(zip(deal, games), 1):
            self.assertEqual((puzzle["line"][0], len(puzzle["line"])),
                             (puzzle["answer"], puzzle["length"]))
            start = self.ask(f"replay a.sgf --game {number} --until 0")
            self.assertEqual(start["position"], puzzle["position"])
            self.assertEqual(self.ask(f"replay a.sgf --game {number}")["winner"], puzzle["to_move"])
            wrong = re.findall(r"\((;.\[..]BM\[1]\n;.\[..])C\[Wrong", game)
            self.assertEqual(len(wrong), len(start["legal_moves"]) - 1)
            for line in wrong:
                answer = self.ask("solve --sgf -", "(;GM" + game.split("\n(")[0] + line + ")")
                self.assertNotEqual(answer["winner"], puzzle["to_move"])

    def test_a_worksheet_keeps_the_solutions_apart(self):
        deal = self.ask("puzzle 4x3 --seed 3 --count 3 --worksheet a.html")["puzzles"]
        _, puzzles, solutions = (self.folder / "a.html").read_text().split("<section>")
        self.assertEqual((puzzles.count("<svg"), solutions.count("<svg")), (3, 3))
        self.assertEqual(re.findall(r"<h2>\d\. \w+ (\w+)</h2>", solutions),
                         [puzzle["answer"] for puzzle in deal])
        self.assertNotRegex(puzzles, r"\b[A-D][1-3]\b")
        self.assertIn(".html", self.refusal("puzzle --worksheet a.pdf"))
        self.assertIn("the same file", self.refusal("puzzle --worksheet a.tex --save-sgf a.tex"))
        self.call("puzzle 3x2 --count 500 --worksheet a.html", code=3)
        self.assertIn(solutions, (self.folder / "a.html").read_text())

    @unittest.skipUnless(shutil.which("pdflatex"), "pdflatex is not installed")
    def test_the_latex_worksheet_compiles_to_two_pages(self):
        self.call("puzzle 4x3 --rules area --komi 0.5 --seed 3 --count 4 --worksheet a.tex")
        done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "a.tex"], cwd=self.folder,
                              capture_output=True, text=True, timeout=120)
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertIn("(2 pages", done.stdout)
        self.assertNotIn("Overfull", done.stdout)

    def test_a_board_without_puzzles(self):
        self.assertIn("Found 0 of 5", self.call("puzzle 2x1", code=3).stdout)


if __name__ == "__main__":
    unittest.main()
