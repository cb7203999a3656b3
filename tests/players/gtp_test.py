"""microgo gtp: the protocol, and the strength of its play."""
import re
import signal
import subprocess
import sys
import threading
import unittest

from program import GNU_GO, PROGRAM, ROOT, ProgramTest

# The article's game on 3x3, after which White's A2 would repeat a board.
KO = [f"play {'bw'[i % 2]} {move}" for i, move in enumerate("B2 A2 C2 B3 B1 A1 A3".split())]


class GtpTest(ProgramTest):
    def talk(self, flags, *commands):
        """The response to each command, with its = or ?."""
        done = self.call("gtp --threads 1 " + flags, "\n".join(commands) + "\n")
        self.remarks = done.stderr
        self.assertTrue(done.stdout.endswith("\n\n"))
        responses = [each.rstrip() for each in done.stdout[:-2].split("\n\n")]
        self.assertEqual(len(responses), len(commands))
        return responses

    def last(self, flags, *commands):
        *before, last = self.talk(flags, *commands)
        self.assertEqual([each for each in before if each[0] != "="], [])
        return last


class Protocol(GtpTest):
    def test_the_form_of_commands(self):
        typed = "1 protocol_version\r\n\n# a remark\n 22\tna\x01me # more\n3\nfly\nquit\nname\n"
        self.assertEqual(self.call("gtp", typed).stdout,
                         "=1 2\n\n=22 microgo\n\n?3 unknown command\n\n? unknown command\n\n= \n\n")
        self.assertEqual(self.call("gtp", "name").stdout, "= microgo\n\n")

    def test_no_arguments_upset_it(self):
        names = [name for name in self.last("", "list_commands")[2:].split() if name != "quit"]
        self.assertEqual(set(self.talk("", *(f"known_command {n}" for n in names))), {"= true"})
        endings = ("", "b", "w pass", "b é", "-1", "0 0 0", "99999999999999999999", "nan 1e999")
        for rules in ("microgo", "beginner"):
            self.talk(f"2x2 --rules {rules}", *(f"{n} {end}" for n in names for end in endings))

    def test_superko_outlasts_two_passes(self):
        game = ["play b A1", "play w B1", "play b pass", "play w pass", "play b A1"]
        self.assertIn("illegal move", self.last("2x1 --rules area", *game))
        self.assertEqual(self.last("2x1 --rules beginner", *game), "=")

    def test_errors(self):
        errors = {"boardsize 19": "unacceptable size", "boardsize 0": "unacceptable size",
                  "boardsize x": "syntax error", "play b": "syntax error",
                  "play r A1": "syntax error", "play b Z9": "illegal move",
                  "play b pass": "illegal move", "undo": "cannot undo", "komi x": "syntax error",
                  "final_score": "cannot score", "loadsgf none.sgf": "cannot load file"}
        self.assertEqual(self.talk("", *errors), ["? " + words for words in errors.values()])
        self.assertEqual(self.last("3", *KO, "play w A2"), "? illegal move")
        self.assertIn("after move 5 (B1)", self.remarks)
        self.assertIn("two players", self.refusal("gtp --players 3"))
        self.assertIn("over the limit", self.refusal("gtp", "x" * (2 << 20)))

    def test_play_out_of_turn_and_undo(self):
        set_up = ["play w A1", "play w B1", "play b C3", "play b A2", "play b B2", "play b C1"]
        said = self.talk("3", *set_up, "gogui-rules_board", "gogui-rules_captured_count", "undo",
                         "gogui-rules_board", *["undo"] * 5, "gogui-rules_side_to_move", "undo")
        self.assertEqual(said[6:10], ["= ..X\nXX.\n..X", "= 2 0", "=", "= ..X\nXX.\nOO."])
        self.assertEqual(said[-2:], ["= black", "? cannot undo"])
        # Undoing a move out of turn brings the history back.
        self.assertEqual(self.last("3", *KO, "play b C1", "undo", "play w A2"), "? illegal move")

    def test_komi_and_the_count(self):
        self.assertEqual(self.talk("3 --rules beginner", "play b B2", "play w pass", "play b pass",
                                   "final_score", "komi 9", "final_score", "genmove w",
                                   "gogui-rules_legal_moves", "play w A1", "final_score")[3:],
                         ["= B+2.5", "=", "= 0", "= pass", "=", "=", "= W+9"])

    def test_the_third_occurrence_is_a_draw(self):
        cycle = ["play b A1", "play w B1", "play b pass", "play w pass"]
        self.assertEqual(self.last("2x1 --rules beginner", *cycle, "final_score"), "= W+8.5")
        cycle = ["play b A1", "play w B1"]
        self.assertEqual(self.talk("2x1 --rules alter-igo", *cycle * 2, "final_score",
                                   "gogui-rules_legal_moves", "play b A1")[4:],
                         ["= 0", "=", "? illegal move"])

    def test_other_boards(self):
        self.assertEqual(self.last("", "rectangular_boardsize 3 1", "genmove b"), "= B1")
        self.assertEqual(self.last("triangle:3", "boardsize 2", "gogui-rules_legal_moves"),
                         "= A1 B1 A2")
        self.assertEqual(self.last("3", "set_free_handicap A1 C3", "showboard"),
                         "= \n  3   . . X\n  2   . . .\n  1   X . .\n      A B C\nWhite to move.")

    def test_loadsgf(self):
        (self.folder / "a game.sgf").write_text("(;SZ[3]KM[0.5];B[bb];W[ab];B[cb])")
        self.assertEqual(self.talk("--rules area", "loadsgf a game.sgf", "loadsgf a game.sgf 3",
                                   "undo", "final_score"), ["= white", "= black", "=", "= B+8.5"])

    def test_any_komi(self):
        for komi, score in (("1001", "W+992"), ("-2000000.5", "B+2000009.5"), ("0.25", "B+8.75")):
            self.assertEqual(self.last("3 --rules area", "komi " + komi, "genmove b",
                                       "clear_board", "play b B2", "final_score"), "= " + score)
        self.assertEqual(self.last("3 --rules area", "komi 1e300", "microgo-results").count(" -\n"),
                         9)

    def test_fixed_handicaps(self):
        stars = {2: "C3 G7", 3: "C3 G7 C7", 5: "C3 G7 C7 G3 E5", 6: "C3 G7 C7 G3 C5 G5",
                 9: "C3 G7 C7 G3 C5 G5 E3 E7 E5"}
        for stones, points in stars.items():
            self.assertEqual(self.talk("9", f"fixed_handicap {stones}", "gogui-rules_side_to_move",
                                       "undo", "fixed_handicap 2"),
                             ["= " + points, "= white", "? cannot undo", "? board not empty"])
        self.assertEqual(self.last("8", "fixed_handicap 4"), "= C3 F6 C6 F3")
        for board, stones in ((9, 1), (9, 10), (8, 5), (7, 5), (6, 2), ("rhombus:9x9", 2)):
            self.assertEqual(self.last(str(board), f"fixed_handicap {stones}"),
                             "? invalid number of stones")

    def test_free_handicaps(self):
        for board, stones in (("5", 2), ("3 --rules area", 8), ("9", 12), ("triangle:3", 3)):
            placed, alive = self.talk(board, f"place_free_handicap {stones}",
                                      "final_status_list alive")
            self.assertEqual(len(set(placed[2:].split())), stones)
            self.assertCountEqual(placed.split(), alive.split())
        # Only seven stones can keep two liberties.
        placed = self.last("3 --rules atari-area", "place_free_handicap 8")[2:].split()
        self.assertIn(len(placed), range(2, 8))
        self.assertEqual(self.talk("2", "place_free_handicap 4", "set_free_handicap A1",
                                   "set_free_handicap A1 A1", "set_free_handicap A1 A2 B1 B2"),
                         ["? invalid number of stones"] + ["? bad vertex list"] * 3)

    def test_each_chain_has_a_line(self):
        said = self.last("3", "play b A1", "play w C3", "play b A2", "play w A3",
                         "final_status_list alive")
        self.assertCountEqual(said[2:].split("\n"), ["A1 A2", "A3", "C3"])

    def test_gogui_keeps_the_shape_of_the_board(self):
        self.assertEqual(self.talk("4x2", "gogui-rules_board_size", "boardsize 4", "play b A2",
                                   "gogui-rules_board", "boardsize 3", "gogui-rules_board_size"),
                         ["= 4 2", "=", "=", "= X...\n....", "=", "= 3"])
        self.assertEqual(self.last("4x2", "boardsize 4", "gogui-rules_board_size"), "= 4")
        self.assertEqual(self.last("triangle:2", "gogui-rules_board"), "= .?\n..")

    def test_painting_shows_what_solve_proves(self):
        moves = self.ask("solve 3x3 --moves B2,A2 --all-moves")["moves"]
        painted = self.last("3 --moves B2,A2", "microgo-results")
        self.assertEqual(dict(re.findall(r"LABEL (\w+) (.)", painted)), {
            move: "+" if each["winner"] == "black" else "-" for move, each in moves.items()})

    def analyse(self, flags, command, enough):
        """The lines of an analysis, up to the first at which they are enough."""
        with subprocess.Popen([PROGRAM, "gtp", "--threads", "1", *flags.split()], bufsize=0,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as engine:
            watchdog = threading.Timer(60, engine.kill)
            watchdog.start()
            self.addCleanup(watchdog.cancel)
            engine.stdin.write(f"7 {command}\n".encode())
            self.assertEqual(engine.stdout.readline(), b"=7 \n")
            lines = []
            while not lines or not enough(lines):
                lines.append(engine.stdout.readline().decode())
                self.assertRegex(lines[-1], r"^info move \w+ visits \d+ winrate \d+ .*pv \w+\n")
            rest = engine.communicate(b"8 name\n", timeout=120)[0].decode()
        self.assertRegex(rest, r"\A(info .*\n)*\n=8 microgo\n\n\Z")
        return lines

    def test_analysis_repeats_what_solve_proves(self):
        moves = self.ask("solve 3x3 --moves B2,A2 --all-moves")["moves"]
        for command in ("lz-analyze b 1", "lz-analyze 1", "lz-analyze black interval 1"):
            lines = self.analyse("3 --moves B2,A2", command, lambda lines: 5 == sum(
                line.count("visits 100") == len(moves) for line in lines))
            self.assertEqual(dict(re.findall(r"move (\w+) visits 100 winrate (\d+)", lines[-1])), {
                move: "10000" if each["winner"] == "black" else "0"
                for move, each in moves.items()})

    def test_analysis_reports_while_it_searches(self):
        lines = self.analyse("7 --time-limit 1h", "lz-analyze b 5", lambda lines: len(lines) == 3)
        self.assertRegex(lines[-1], r"^info move \w+ visits 1 winrate 5000 order 0 pv \w+\n")

    def test_a_client_can_end_it(self):
        with subprocess.Popen([PROGRAM, "gtp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              bufsize=0) as engine:
            engine.stdin.write(b"name\n")
            engine.stdout.readline()
            engine.send_signal(signal.SIGTERM)
            self.assertEqual(engine.wait(60), 3)


class Moves(GtpTest):
    def match(self, line):
        done = subprocess.run([sys.executable, ROOT / "scripts" / "match", *line.split(),
                               "--program", PROGRAM, "--threads", "1", "--reply-time", "60"],
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        self.assertIn(" 0 guesses", done.stdout)

    def test_it_beats_every_defence(self):
        for line in ("2x2", "3x3", "3x2 --colour white", "3x2 --colour white --rules beginner"):
            self.match("every " + line)

    def test_it_beats_seeded_defences(self):
        self.match("random 4x4 --games 100")
        self.match("random 4x3 --games 20 --memory 1M")

    def test_it_wins_where_it_can_under_every_preset(self):
        for rules in self.presets():
            winner = self.ask(f"solve 3x3 --threads 1 --rules {rules}")["winner"]
            if winner != "draw":
                self.match(f"random 3x3 --games 10 --rules {rules} --colour {winner}")

    @unittest.skipUnless(GNU_GO, "GNU Go is not installed")
    def test_it_beats_gnu_go(self):
        self.match("gnugo 3x3 --rules beginner --games 1")

    def test_a_lost_game_lasts_as_long_as_it_can(self):
        for game in ("3x3 --moves B2", "3x3 --moves B2,A2,C2", "4x3 --moves B2", "5x1 --moves C1"):
            moves = self.ask(f"solve {game} --threads 1 --all-moves --shortest")["moves"]
            move = self.last(game + " --reply-time 60", "reg_genmove w")[2:]
            self.assertEqual(moves[move]["plies"], max(m["plies"] for m in moves.values()), game)
            self.assertIn("proved lost", self.remarks)

    def test_a_lost_count_is_as_close_as_it_can_be(self):
        self.assertEqual(self.last("3 --rules area --komi 20 --reply-time 60", "genmove b"), "= B2")

    def test_it_holds_a_draw(self):
        for game in ("2 --repetition simple", "2x1 --rules alter-igo", "3 --rules area --komi 9"):
            turns = ["genmove b", "genmove w"] * 40
            self.assertEqual(self.last(game + " --reply-time 60", *turns, "final_score"), "= 0")
            self.assertIn("a proved draw", self.remarks)

    def test_it_resigns_only_without_a_move(self):
        self.assertEqual(self.talk("3x1", "reg_genmove b", "genmove b", "genmove w", "final_score"),
                         ["= B1", "= B1", "= resign", "= B+"])

    def test_a_guess_is_called_one(self):
        words = "only the guide's guess"
        for board in ("5", "9"):
            said = self.talk(board + " --time-limit 1h", "time_settings 1 0 0",
                             "time_left b 0.05 0", "genmove b", "microgo-last_move")
            self.assertEqual(said[3], f"= Black {said[2][2:]} is {words}.")
            self.assertIn(words, self.remarks)


if __name__ == "__main__":
    unittest.main()
