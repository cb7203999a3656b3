"""Reading SGF as other programs save it, and writing SGF that they load."""
import codecs
import subprocess
import unittest

from program import GNU_GO, ProgramTest

GAME = "(;GM[1]FF[4]SZ[3];B[bb];W[ab])"
BOARD = ".../OX./..."


class Reading(ProgramTest):
    def read(self, text, flags=""):
        return self.ask("replay --sgf - " + flags, text)

    def test_spellings_of_one_game(self):
        for text in (GAME, "From: Ann (club)\n\n" + GAME + "\n-- \nsent (today)",
                     "(\r\n;SZ [3]\r\n;B\r\n[b\r\nb] ; W[ab]\r\n)\x1a",
                     "(;GaMe[1]SiZe[3];Black[bb];White[ab])", "(SZ[3];B[bb];W[ab])",
                     "(;SZ[3]B[bb];W[ab])", "(;SZ[3:3]KM[]HA[0]AB[];B[BB];;W[AB];C[end])",
                     "(;SZ[3]C[a \\] ;B[aa\\] \\\\];B[bb]C[(;)];W[ab])",
                     "(;SZ[3]PB[Ann[3k]]PW[Bo];B[bb];W[ab])",
                     "(;SZ[3](;B[bb](;W[ab])(;W[cc]))(;B[aa]))", GAME + "(;SZ[19];B[pd]",
                     "(;SZ[3];B[bb]" + "(;C[x]" * 50000 + ";W[ab]" + ")" * 50001):
            with self.subTest(text[:60]):
                game = self.read(text)
                self.assertEqual((game["position"], game["to_move"]), (BOARD, "black"))

    def test_encodings(self):
        # In each of the double-byte charsets, the comment's last byte is a backslash or a bracket.
        for charset, comment, declared in (
                ("shift_jis", "表", "CA[Shift_JIS]"), ("shift_jis", "表", ""),
                ("gbk", "乗", "CA[gb2312]"), ("gbk", "乚", "CA[GBK]"), ("big5", "功", "CA[Big5]"),
                ("euc_kr", "바둑", "CA[EUC-KR]"), ("latin-1", "é", ""), ("latin-1", "é", "CA[UTF-8]"),
                ("utf-8", "表", "CA[Shift_JIS]"), ("utf-8-sig", "é", ""), ("utf-16", "ś", ""),
                ("utf-16-be", "ś", ""), ("utf-16-le", "ś", "CA[UTF-8]"), ("utf-32", "é", ""),
                ("ascii", "e", "CA[no such thing]")):
            with self.subTest(charset + declared):
                text = f"(;C[{comment}]{declared}SZ[3]GN[{comment}];B[bb]C[{comment}];W[ab])"
                self.assertEqual(self.read(codecs.encode(text, charset))["position"], BOARD)

    def test_set_ups_and_whose_turn_it_is(self):
        for text, position, to_move in (
                ("(;SZ[4:2]AB[aa:bb]AW[db]PL[W])", "XX../XX.O", "white"),
                ("(;SZ[3];AB[aa][bb];AE[aa];W[ab])", BOARD, "black"),
                ("(;SZ[3]HA[2]AB[aa][cc])", "X../.../..X", "white"),
                ("(;SZ[3];B[aa];B[cc])", "X../.../..X", "white"),
                ("(;SZ[3];B[aa];AE[aa]AW[cc]PL[B])", ".../.../..O", "black")):
            game = self.read(text)
            self.assertEqual((game["position"], game["to_move"]), (position, to_move), text)
        self.assertEqual(self.read("(;SZ[3]AB[bb];W[ab])", "--until 0")["to_move"], "white")

    def test_passes_and_komi(self):
        text = "(;SZ[3]KM[9,5];B[bb];W[];B[tt])"
        self.assertEqual(self.read(text, "--rules beginner")["winner"], "white")
        self.assertEqual(self.read(text, "--rules beginner --komi 9")["winner"], "draw")
        fox = text.replace("KM[9,5]", "AP[foxwq]KM[650]")
        self.assertEqual(self.read(fox, "--rules area")["winner"], "black")

    def test_it_says_what_was_taken(self):
        text = GAME + "(;SZ[2]RU[Japanese];B[aa](;W[bb];B[ab])(;W[ab]))"
        said = self.call("replay --sgf - --game 2 --until 2", text).stdout
        self.assertIn("game 2 of 2, the main line (the first of 2 lines), to move 2 of 3", said)
        self.assertIn("names the rules 'Japanese', but microgo is in use", said)

    def test_the_file_gives_history(self):
        text = "(;SZ[3];B[bb];W[ab];B[cb];W[ba];B[bc];W[ac];B[aa]\n;W[ab])"
        error = self.ask("replay --sgf -", text, code=2)["error"]
        self.assertEqual((error["move"], error["rule"], error["repeats"]), (8, "repetition", 5))
        self.assertIn("line 2, column 4", error["message"])

    def test_errors_name_the_place_and_the_cause(self):
        for text, words in (("", "empty"), ("hello", "not an SGF"), ("(;B[aa])", "no SZ"),
                            ("(;SZ[19])", "128 points"), ("(;GM[4]SZ[3])", "not Go"),
                            ("(;SZ[3]\n;B[bb", "line 2, column 3: the file ends"),
                            ("(;SZ[3];B[bb]", "')' is missing"),
                            ("(;SZ[3]C[é];B[dd])", "line 1, column 15: B has 'dd'"),
                            ("(;SZ[3];B[bb]?)", "column 14: expected a property"),
                            ("(;SZ[2]AB[aa]AW[ab][ba])", "short chain"),
                            ("(;SZ[3];B[\x1b[2J])", "\\x1b")):
            self.assertIn(words, self.refusal("replay --sgf -", text), text)
        for flags, words in (("--until 3", "ends at move 2"), ("--game 2", "no game 2"),
                             ("4x4", "3x3, not 4x4"), ("--position ./.", "not both")):
            self.assertIn(words, self.refusal("replay --sgf - " + flags, GAME))

    def test_limits(self):
        for text, words in (("(;SZ[3]" + ";B[];W[]" * 5001 + ")", "limit of 10,000"),
                            (GAME + " " * (32 << 20), "limit of 32")):
            self.assertIn(words, self.refusal("replay --rules area --sgf -", text))


class Writing(ProgramTest):
    def test_a_game_comes_back_the_same(self):
        for board, rules in (("4x3 --moves B2,C2,C1", "microgo"), ("1x30 --moves A1,A30", "nogo"),
                             ("hexagon:2 --moves B2,A2", "microgo"),
                             ("--position X../..O --to-move white --moves pass,B1", "beginner")):
            wrote = self.ask(f"replay {board} --rules {rules} --save-sgf a.sgf")
            read = self.ask(f"replay --sgf a.sgf --rules {rules}")
            self.assertEqual(read.pop("sgf")["notes"], [])
            self.assertEqual(read, wrote)

    def test_the_sample_line_ends_as_proved(self):
        line = self.ask("solve 3x2 --save-sgf a.sgf")["line"]
        self.assertEqual(self.ask("replay --sgf a.sgf")["sgf"]["moves"], len(line))
        self.assertEqual(self.ask("solve --sgf a.sgf")["winner"], "white")
        self.assertRegex((self.folder / "a.sgf").read_text(), r";B\[..\]BM\[1\]\n;W\[..\]TE\[1\]")

    def test_refusals(self):
        (self.folder / "a.sgf").write_text(GAME)
        self.assertIn("the same file", self.refusal("replay --sgf a.sgf --save-sgf ./a.sgf"))
        self.assertEqual((self.folder / "a.sgf").read_text(), GAME)
        self.assertIn("two players", self.refusal("replay 3x3 --players 3 --save-sgf b.sgf"))
        self.assertIn("cannot write", self.refusal("solve 9x9 --save-sgf no/such/folder"))

    @unittest.skipUnless(GNU_GO, "GNU Go is not installed")
    def test_gnu_go_sees_the_same_stones(self):
        for line in ("solve 4x4 --threads 1", "solve 3x3 --all-moves --sgf-depth 6",
                     "replay --position XO.../...../..X../...../....O --moves B4,A4,C5"):
            self.call(line + " --save-sgf a.sgf")
            rows = self.ask("replay --sgf a.sgf")["position"].split("/")
            said = subprocess.run(
                [GNU_GO, "--mode", "gtp"], cwd=self.folder, capture_output=True, text=True,
                input="loadsgf a.sgf\nlist_stones black\nlist_stones white\n").stdout.split("\n\n")
            self.assertRegex(said[0], "^= (black|white)")
            for stone, answer in zip("XO", said[1:]):
                self.assertCountEqual(answer[1:].split(), [
                    f"{'ABCDE'[x]}{len(rows) - y}" for y, row in enumerate(rows)
                    for x, point in enumerate(row) if point == stone], line)


if __name__ == "__main__":
    unittest.main()
