"""Reading SGF as other programs save it, and writing SGF that they load."""
import codecs
import re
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
                     "(;SZ[3]B[bb];W[ab])", "(;SZ[3]();B[bb];W[ab])",
                     "(;GM[]SZ[3]PL[]CA[]RU[];B[bb];W[ab])", "Hi (;-)\n" + GAME,
                     "(;SZ[3:3]KM[]HA[0]AB[];B[BB];;W[AB];C[end])",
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
                ("utf-16", "ś", "CA[UTF-8]"), ("utf-8", "碁", "CA[UTF-16]"), ("utf-32", "é", ""),
                ("big5", "成功", ""), ("big5", "也", ""), ("gbk", "乚", ""), ("shift_jis", "ゾ)", ""),
                ("shift_jis", "ゾ) [a\\] ゾ(", ""), ("shift_jis", "表\\]", "CA[SJIS]"),
                ("shift_jis", "珪(;W[cc\\])", "CA[SJIS]"), ("shift_jis", "余;B[aa\\]", ""),
                ("iso2022_jp", "ぽ", "CA[ISO-2022-JP]"), ("iso2022_jp", "ぼぽ表", ""),
                ("ascii", "e", "CA[no such thing]")):
            with self.subTest(charset + declared):
                text = f"(;C[{comment}]{declared}SZ[3]GN[{comment}];B[bb]C[{comment}];W[ab])"
                self.assertEqual(self.read(codecs.encode(text, charset))["position"], BOARD)

    def test_a_comment_may_quote_sgf_after_any_letter(self):
        for charset, declared in (("utf-8", ""), ("utf-8", "CA[UTF-8]"), ("latin-1", ""),
                                  ("latin-1", "CA[ISO-8859-1]")):
            for comment in ("[é\\]: hi", "é\\];B[aa\\]", "([é\\])", "é\\\\", "[é\\][é\\]",
                            "(;C[é\\]) or (;B[aa\\])", "é\\] AB[aa\\]"):
                with self.subTest(charset + declared + comment):
                    text = f"(;{declared}SZ[3];B[bb]C[{comment}];W[ab]C[é])\nsent by [me]"
                    self.assertEqual(self.read(text.encode(charset))["position"], BOARD)

    def test_a_character_hides_no_move_and_no_variation(self):
        for text in (b"(;SZ[3];B[bb]C[\xa6\xa8\xa5\\];W[ab])",
                     b"(;SZ[3];B[bb](;W[ab]C[\xa6\xa8\xa5\\])(;W[aa];B[cc]C[\xa5\xa2]))",
                     b"(;SZ[3]CA[gb2312]PB[\xc0\xee\xca];B[bb]C[x];W[ab])",
                     "(;SZ[3];B[bb](;W[ab]C[功])(;N[\\]]W[aa]))".encode("big5"),
                     "(;CA[ISO-2022-JP]SZ[3]PB[泓梍鰮殤];B[bb];W[ab])".encode("iso2022_jp"),
                     b"(;CA[GBK]PB[\xc0\xee\xca]SZ[3];B[bb];W[ab])"):
            self.assertEqual(self.read(text)["position"], BOARD, text)

    def test_what_cannot_be_told_is_refused(self):
        for text in (b"(;CA[ISO-8859-1]SZ[3];B[bb]C[\x89\xc2\x94\\];W[ab]C[\x97\xc7])",
                     b"(;CA[GBK]SZ[3]PB[\xc0\xee\xca];B[bb];W[ab])",
                     "(;CA[UTF-8]SZ[3]PB[日];B[bb]C[罌浬];W[ab])".encode("shift_jis"),
                     b"(;SZ[3]C[\xe9]?;B[bb];W[ab])"):
            self.assertIn("charset", self.refusal("replay --sgf -", text))
        unmarked = GAME.encode("utf-16-le")
        self.assertIn("no byte-order mark", self.refusal("replay --sgf -", unmarked))

    def test_each_game_has_its_own_charset(self):
        games = (("utf-8", "UTF-8"), ("iso2022_jp", "ISO-2022-JP"), ("shift_jis", "Shift_JIS"))
        text = b"(;)" + b"".join(f"(;SZ[3]CA[{name}]RU[ぽ日本];B[bb];W[ab])".encode(charset)
                                 for charset, name in games)
        for number in (2, 3, 4):
            game = self.read(text, f"--game {number}")
            self.assertEqual((game["position"], game["sgf"]["games"]), (BOARD, 4))
            self.assertIn("'ぽ日本'", game["sgf"]["notes"][0])
        self.assertEqual(self.read(text, "2x1")["position"], "..")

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

    def test_komi_in_other_units(self):
        for header, komi in (("KM[375]RU[Chinese]AP[GNU Go:3.8]AP[foxwq]", 7.5),
                             ("KM[650]AP[foxwq]", 6.5), ("KM[50]AP[foxwq]", 0.5),
                             ("KM[350]AP[foxwq]", 7), ("KM[350]RU[Japanese]AP[foxwq]", 3.5),
                             ("KM[-375]AP[foxwq]", -7.5), ("KM[7]AP[foxwq]", 7),
                             ("KM[650]AP[SGFC:2.0]", 6.5), ("KM[325]", 6.5),
                             ("KM[50]AP[Sabaki:0.52]", 0.5), ("KM[3.75]RU[Chinese]", 7.5),
                             ("KM[3.75]", 3.75), ("KM[50]", 50), ("KM[100]", 100),
                             ("KM[1001]", 1001), ("KM[650]AP[microgo:0.1.0]", 650)):
            self.assertEqual(self.read(f"(;SZ[3]{header})", "--rules area")["rules"],
                             f"area --komi {komi}", header)
        for written, komi in ((50, 0.5), (850, 8.5), (75, 75), (100, 100)):
            self.assertEqual(self.read(f"(;SZ[9]KM[{written}]AP[Sabaki])", "--rules area")["rules"],
                             f"area --komi {komi}")

    def test_spellings_of_a_pass(self):
        for size, spelling in (("5", "ff"), ("5", "``"), ("5", "PASS"), ("5", "zz"), ("5", " "),
                               ("4:2", "ec"), ("4:2", "ee")):
            game = self.read(f"(;SZ[{size}];B[bb];W[{spelling}];B[{spelling}])", "--rules area")
            self.assertEqual(game["winner"], "black", spelling)

    def test_spare_passes(self):
        for passes in (";W[];B[];W[]", ";W[];B[];B[];W[]", ";W[];W[];B[]"):
            game = self.read(f"(;SZ[3];B[bb]{passes})", "--rules area")
            self.assertEqual((game["winner"], game["sgf"]["moves"], game.get("earlier_history")),
                             ("black", 1 + passes.count(";"), None))
        closed = self.read("(;SZ[3:1];B[ba];W[];B[])")
        self.assertEqual((closed["winner"], closed["to_move"]), ("black", "white"))
        error = self.ask("replay --sgf -", "(;SZ[3];B[bb];W[];B[aa])", code=2)["error"]
        self.assertEqual((error["move"], error["rule"]), (2, "pass"))

    def test_play_resumed_after_two_passes_keeps_its_history(self):
        ko = "(;SZ[3];B[bb];W[ab];B[cb];W[ba];B[bc];W[ac];B[aa];W[];B[];W[ab])"
        error = self.ask("replay --rules area --sgf -", ko, code=2)["error"]
        self.assertEqual((error["move"], error["repeats"]), (10, 5))
        self.assertIn("after move 5 (B1)", error["message"])
        retaken = "(;SZ[4:2]AB[ba][ab]AW[ca][db][bb];B[cb];W[];B[];W[bb])"
        self.assertEqual(self.read(retaken, "--rules beginner")["position"], ".XO./XO.O")
        for resumed, numbers in ((";W[aa];B[ab]", [1, 4, 5]), (";W[];B[ab];W[aa]", [1, 2, 5, 6])):
            review = self.ask("review --rules area --threads 1 --sgf -",
                              f"(;SZ[3];B[bb];W[];B[]{resumed})")
            self.assertEqual([move["number"] for move in review["moves"]], numbers)
            self.assertEqual(review["position"], "O../XX./...")

    def test_a_diagram_gives_the_turn_and_moves(self):
        line = "replay --position '$$W\n$$ | . X . |\n$$ | O 1 . |\n$$ | . 2 . |'"
        game = self.ask(line)
        self.assertEqual((game["position"], game["to_move"]), (".X./OO./.X.", "white"))
        self.assertIn("leave --to-move out", self.refusal(line + " --to-move black"))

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
                            ("(;SZ[3]C[é];B[de])", "line 1, column 15: B has 'de'"),
                            ("(;SZ[3];B[bb]?)", "column 14: expected a property"),
                            ("(;SZ[3];B[bb]);W[ab])", "more nodes follow"),
                            ("(;SZ[3](;B[bb])(;B[aa]);W[ab])", "belongs to no line"),
                            ("(;?SZ[3])" + GAME, "expected a property"),
                            ("(;)" + GAME, "the game is empty"), ("(;SZ[27:1])", "use 1x27"),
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


class Annotating(ProgramTest):
    """On 3x1, A1 loses and B1 wins."""

    def annotate(self, record, flags=""):
        (self.folder / "a.sgf").write_bytes(record)
        self.call(f"review a.sgf --threads 1 --save-sgf b.sgf {flags}")
        return (self.folder / "b.sgf").read_bytes()

    def test_it_only_adds_to_the_record(self):
        record = ("Hi\r\n(;SZ[19];B[pd])\r\n(;SZ[3:1]CA[{}]PB[表]DT[2020-01-02]RE[W+R]XY[z]\r\n"
                  ";B[aa]C[表]TR[aa](;W[ba]TE[2])(;W[ca]C[no]))(;SZ[2])")
        wanted = ("Hi\r\n(;SZ[19];B[pd])\r\n(;SZ[3:1]CA[{}]PB[表]DT[2020-01-02]RE[W+R]XY[z]"
                  "C[{microgo: The rules are microgo. With best play: Black wins.}]\r\n\n"
                  "(;B[aa]C[表\n{microgo ??: This throws the win away; B1 would win. "
                  "With best play: White wins.}]TR[aa]BM[2]"
                  "(;W[ba]TE[2]C[{microgo: With best play: White wins.}])(;W[ca]C[no]))\n"
                  "(;B[ba]TE[1]C[{microgo: With best play: Black wins.}])\n"
                  "(;B[aa]C[{microgo: The refutation.}]\n;W[ba]C[{microgo: White wins.}]))"
                  "(;SZ[2])")
        for charset in ("utf-8", "utf-8-sig", "shift_jis", "gbk", "utf-16"):
            before, after = (each.replace("{}", charset).encode(charset)
                             for each in (record, wanted))
            self.assertEqual(self.annotate(before, "--game 2"), after, charset)
            self.assertEqual(self.annotate(after, "--game 2"), after, charset)

    def test_only_mistakes_are_marked(self):
        moves = "B2,C3,B3,C2,B1,C4,B4,C1"
        self.call(f"replay 4x4 --moves {moves} --save-sgf game.sgf")
        for source in ("game.sgf", f"4x4 --moves {moves}"):
            review = self.ask(f"review {source} --threads 1 --save-sgf b.sgf")
            text = (self.folder / "b.sgf").read_text()
            self.assertEqual(re.findall(r";(\w\[..\])BM", text), ["B[ba]"])
            self.assertEqual(text.count("TE["), len(review["moves"][6]["better"]))
            # Of equally good refutations, another review may find another.
            self.assertEqual(re.findall("{.*?}", self.annotate(text.encode()).decode()),
                             re.findall("{.*?}", text))

    def test_the_users_marks_and_variations_come_first(self):
        text = self.annotate(b"(;SZ[3:1](;B[aa]DO[];W[ba])(;B[ca])(;B[ba]C[mine]))").decode()
        self.assertNotIn("BM", text)
        self.assertIn("(;B[ca])(;B[ba]C[mine])\n(;B[aa]C[{microgo: The refutation.}]", text)
        self.assertEqual(text.count("B[ba]"), 1)

    def test_a_refutation_that_the_user_has_added_to_stays(self):
        first = self.annotate(b"(;SZ[3:1];B[aa])")
        for mine in (b";W[ba]C[{microgo: White wins.}];B[])", b";W[ba]C[{microgo: White wins.}!])"):
            edited = first.replace(b";W[ba]C[{microgo: White wins.}])", mine)
            self.assertNotEqual(edited, first)
            self.assertEqual(self.annotate(edited), edited)

    def test_a_later_review_replaces_an_earlier_one(self):
        first = self.annotate(b"(;SZ[3:1];B[aa]C[mine];W[ba])").replace(b".}]", b".} more]", 2)
        text = self.annotate(first, "--rules area --komi 9").decode()
        self.assertNotRegex(text, r"BM|TE|Black wins")
        self.assertIn("C[mine\n{microgo: This loses 6 points; B1 is best. "
                      "With best play: White wins, score -3.} more]", text)
        self.assertEqual(text.count("The refutation"), 1)

    def test_moves_beyond_the_review_stay(self):
        text = self.annotate(b"(;SZ[3];B[bb];W[ab];B[cb]C[last])", "--until 1 --moves A1,A2")
        self.assertIn(b"(;W[ab];B[cb]C[last])\n(;W[ac]C[{", text)
        self.assertEqual(self.annotate(text, "--until 1 --moves A1,A2"), text)
        self.assertEqual(self.ask("replay b.sgf")["position"], ".../OXX/...")

    def test_odd_records_still_read_the_same(self):
        for record in (b"(;SZ[3:1]B[aa];W[ba])", b"(SZ[3:1];B[aa]W[ba];B[])", b"(;SZ[3:1])",
                       b"(;SZ[3];B[aa];AE[aa]AW[cc];B[aa];W[ac];B[ca];;)",
                       b"(;SZ[3](;B[aa](;W[ac](;B[ca]))))"):
            text = self.annotate(record)
            self.assertIn(b"{microgo", text)
            self.assertEqual(self.ask("replay b.sgf")["position"],
                             self.ask("replay a.sgf")["position"])
            self.assertEqual(self.annotate(text), text)


class Writing(ProgramTest):
    def test_a_new_record_keeps_who_played_and_when(self):
        record = "(;SZ[3]CA[GBK]PB[李\\]]PW[Bo]DT[2020-01-02]RE[W+R];B[bb];W[ab])".encode("gbk")
        for line, has_result in (("replay", True), ("replay --until 1", False), ("solve", False)):
            self.call(line + " --sgf - --save-sgf a.sgf", record)
            text = (self.folder / "a.sgf").read_text(encoding="utf-8")
            self.assertRegex(text, r"PB\[李\\]]PW\[Bo].*DT\[2020-01-02]")
            self.assertEqual("RE[W+R]" in text, has_result)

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
