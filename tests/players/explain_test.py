"""Saying why: refutations, points lost, dead stones, and the rules that take them off."""
import re
import unittest

from program import ProgramTest

PATIENT = " --threads 1 --reply-time 60"
#   . X . X O .
#   X X X X O O     The stone at A1 is dead.
#   O . . X O .
START = "--position .X.XO./XXXXOO/O...O. --moves D1"
DEAD = START + ",pass,pass"


class Explaining(ProgramTest):
    def test_a_mistake_has_its_refutation_in_words_in_a_diagram_and_in_the_record(self):
        first, = self.ask("review 3x3 --moves A1 --threads 1 --save-sgf a.sgf")["moves"]
        line = ["A1", *first["refutation"]]
        self.assertEqual(self.ask("replay 3x3 --moves " + ",".join(line))["winner"], "white")
        self.assertEqual(len(line), self.ask("solve 3x3 --moves A1 --shortest")["plies"] + 1)
        variation = (self.folder / "a.sgf").read_text().rpartition("(")[2]
        self.assertEqual([f"{x.upper()}{3 - 'abc'.index(y)}"
                          for x, y in re.findall(r";[BW]\[(.)(.)]", variation)], line)
        self.assertEqual(self.ask("replay a.sgf")["sgf"]["moves"], 1)
        said = self.call("review 3x1 --moves A1").stdout
        self.assertIn("The refutation: B1. Black has no legal move", said)
        self.assertIn("  1   X1  O2  .\n      A   B   C\n", said)

    def test_points_lost(self):
        review = self.ask("review 3x3 --rules area --moves B1,B2 --threads 1")
        self.assertEqual(review["score_at_start"], 9)
        self.assertEqual([(m["score"], m["points_lost"], m["mistake"], m["better"])
                          for m in review["moves"]], [(3, 6, False, ["B2"]), (3, 0, False, [])])
        self.assertNotIn("final", review)
        self.assertIn("loses 6 points; B2 is best",
                      self.call("review 3x3 --rules area --moves B1 --threads 1").stdout)

    def test_the_sample_line_resists_and_is_drawn(self):
        for board in ("3x3", "4x2", "3x3 --rules nogo"):
            line = self.ask(f"solve {board} --threads 1")["line"]
            self.assertGreaterEqual(len(line), self.ask(f"solve {board} --shortest")["plies"])
        self.assertIn("  1   .   X1  .\n", self.call("solve 3x1").stdout)

    def test_why(self):
        def play(flags, typed):
            return self.call("play " + flags + PATIENT, typed.replace(",", "\n") + "\n").stdout

        self.assertIn("No mistake so far. With best play: Black wins.", play("3x3", "B2,why"))
        self.assertRegex(play("3x3", "A1,why"),
                         r"(?s)Move 1, Black A1, throws the win away; .*B2.*The refutation: .* X1 ")
        self.assertRegex(play("3x3 --as white", "why"), "lost from the start.*\nBest play")
        said = play("3x3 --blindfold no-board", "why a1,why B2,why Z9,moves")
        for words in ("Black A1, throws", "After B2: Black wins", "not on the", "No move has been"):
            self.assertIn(words, said)
        self.assertNotRegex(said, "A +B +C")


class DeadStones(ProgramTest):
    def test_the_counts_of_a_finished_game(self):
        for rules, winner, mistakes in (("area", "white", True), ("chinese", "black", False)):
            review = self.ask(f"review {DEAD} --rules {rules} --komi 3.5 --threads 1")
            final = review["final"]
            self.assertEqual((final["as_it_stands"], final["played_out"], final["dead"]),
                             (2, 6, ["A1"]))
            self.assertNotIn("japanese", final)
            self.assertEqual(review["moves"][-1]["winner"], winner)
            self.assertEqual(review["moves"][-1]["mistake"], mistakes)
            played = ",".join([START, *final["line"]])
            self.assertEqual(self.ask(f"replay {played} --rules area")["area"],
                             {"black": 12, "white": 6})

    def test_the_japanese_count_has_prisoners_and_no_territory_in_a_seki(self):
        # Five points and the dead stone against two; or four and a prisoner, if Black takes it.
        start = "(;SZ[6:3]RU[Japanese]KM[0.5]AB[ab:db][ba][da][dc]AW[ea:ec][fb]"
        for rest, lead in (("AW[ac];W[];B[])", 4), (";W[ac];B[bc];W[];B[])", 3),
                           (";W[ac];B[bc];B[];W[])", 3)):
            final = self.ask("review --sgf - --rules chinese --threads 1", start + rest)["final"]
            self.assertEqual((final["played_out"], final["japanese"]), (6, lead), rest)
        # . X . O . X .
        # X X X O X X X    Neither side can fill C2 or E2, so Black's eyes are no territory.
        (self.folder / "a.sgf").write_text(
            "(;SZ[7:2]RU[Japanese]KM[0]AB[ab:cb][eb:gb][ba][fa]AW[da:db];B[];W[])")
        self.assertRegex(self.call("review a.sgf --rules area --threads 1").stdout,
                         r"Played out: +B\+8\n +Dead stones: +none\n +Japanese count: +a draw")
        said = self.call("gtp a.sgf --rules chinese", "final_status_list seki\n").stdout
        self.assertEqual(len(said[2:].split()), 10)

    def test_what_is_not_proved_is_unknown(self):
        game = "9x9 --rules chinese --moves E5,pass,pass --threads 1 --time-limit 0.1"
        for command in ("review", "replay"):
            answer = self.ask(f"{command} {game}", code=3)
            self.assertEqual((answer["status"], answer["final"]), ("unknown", {
                "as_it_stands": 81, "played_out": None, "dead": None, "line": None}))
        self.assertIsNone(answer["winner"])
        said = self.call("gtp " + game, "final_score\nfinal_status_list dead\n").stdout
        self.assertEqual(said, "? cannot score\n\n" * 2)

    def test_every_command_takes_them_off_under_chinese_alone(self):
        game = f"{DEAD} --komi 3.5 --threads 1"
        asks = "final_score\nfinal_status_list dead\nfinal_status_list alive\n"
        for rules, winner, score, said in (
                ("chinese", "black", 6, r"= B\+2.5\n\n= A1\n\n= D1[^\n]*\nE1[^\n]*\n\n$"),
                ("area", "white", 2, r"(?s)= W\+1.5\n\n= \n\n= .*\nA1\n")):
            replay = self.ask(f"replay {game} --rules {rules}")
            self.assertEqual((replay["rules"], replay["winner"]), (rules + " --komi 3.5", winner))
            self.assertEqual(replay["area"]["black"] - replay["area"]["white"], score)
            self.assertEqual(self.ask(f"solve {game} --rules {rules} --score")["score"], score)
            self.assertRegex(self.call(f"gtp {game} --rules {rules}", asks).stdout, said)
            played, = self.ask(f"play {game} --rules {rules} --reply-time 60")["games"]
            self.assertEqual(played["winner"], winner)

    def test_the_names_of_rules(self):
        for typed, name in (("Chinese", "chinese"), ("area --komi 7.5", "area --komi 7.5"),
                            ("chinese --goal last-move", "microgo")):
            self.assertEqual(self.ask(f"replay 3 --rules {typed}")["rules"], name)
        self.assertIn("--rules chinese", self.refusal("solve 3 --rules Japanese"))
        self.assertIn("positional", self.refusal("solve 3 --rules chinese --repetition simple"))

    def test_proofs_under_chinese_are_those_of_area(self):
        for game in ("3x3 --all-moves", "3x3 --moves B1,B2", DEAD):
            answer = self.ask(f"solve {game} --rules chinese --score --threads 1 --proof p")
            verdict = self.ask("verify p")
            self.assertEqual((verdict["rules_name"], verdict["score"]),
                             ("area --komi 7.5", answer["score"]))
        self.assertIn("value of a pass",
                      self.refusal("solve 3x3 --rules chinese --moves B2,pass --proof q"))


if __name__ == "__main__":
    unittest.main()
