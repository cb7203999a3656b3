"""The program as people and scripts meet it. Usage: cli_test.py PATH/TO/microgo"""
import json
import os
import pathlib
import platform
import pty
import re
import resource
import shlex
import signal
import subprocess
import sys
import tempfile
import unittest

PROGRAM = os.path.abspath(sys.argv.pop(1))
CASES = pathlib.Path(__file__).parent.parent / "data" / "cases"


def run(line, **more):
    return subprocess.run([PROGRAM, *shlex.split(line)], capture_output=True, text=True,
                          errors="replace", timeout=120, **more)


def ask(line):
    return json.loads(run(line + " --json").stdout)


class KnownAnswers(unittest.TestCase):
    def assert_holds(self, got, wanted, name=""):
        if isinstance(wanted, list):
            self.assertCountEqual(got, wanted, name)
        elif isinstance(wanted, dict):
            if name == "moves":
                self.assertCountEqual(got, wanted)
            for key in wanted:
                self.assert_holds(got[key], wanted[key], key)
        else:
            self.assertEqual(json.dumps(got), json.dumps(wanted), name)

    def test_endgames_on_9x9_have_accepted_proofs(self):
        lines = (CASES.parent / "endgames-9x9.txt").read_text().splitlines()
        self.assertGreater(len(lines), 5)
        with tempfile.TemporaryDirectory() as folder:
            for position, mover in map(str.split, lines):
                answer = ask(f"solve --rules beginner --position {position} --to-move {mover} "
                             f"--proof {folder}/p")
                self.assertIn(answer["winner"], ("black", "white"))
                self.assertEqual(ask(f"verify {folder}/p")["winner"], answer["winner"])

    def test_every_case(self):
        lines = [line for file in sorted(CASES.glob("*.jsonl"))
                 for line in file.read_text(encoding="utf-8").splitlines()]
        self.assertGreater(len(lines), 400)
        for case in map(json.loads, lines):
            with self.subTest(case["run"]):
                done = run(case["run"] + " --json")
                self.assertEqual(done.returncode, case.get("exit", 0))
                self.assert_holds(json.loads(done.stdout), case.get("expect", {}))
                for pattern in case.get("says", []):
                    self.assertRegex(done.stdout, "(?i)" + pattern)


class ForPeople(unittest.TestCase):
    def test_solve_draws_the_board_and_names_a_move(self):
        self.assertRegex(run("solve 3x1").stdout,
                         r"(?s)1   \. \* \..*Black wins, with B1\..*Sample line: B1\n")

    def test_all_moves_are_drawn(self):
        self.assertIn("  3   - + -\n  2   + + +\n", run("solve 3x3 --all-moves").stdout)

    def test_a_set_up_says_what_was_assumed(self):
        self.assertIn("No earlier history was assumed", run("solve --position .X./.../...").stdout)
        self.assertNotIn("history", run("solve 3x3 --moves B3").stdout)

    def test_a_ko_ban(self):
        ko = "--position .XO./XO.O/.XO."
        self.assertIn("C2", ask(f"solve {ko} --all-moves")["moves"])
        self.assertNotIn("C2", ask(f"solve {ko} --ko c2 --all-moves")["moves"])
        error = ask(f"replay {ko} --ko C2 --moves C2")["error"]
        self.assertEqual((error["move"], error["rule"]), (1, "repetition"))
        self.assertIn("no ko at A1", run(f"solve {ko} --ko A1").stderr)
        self.assertIn("ko ban", run("solve 2x1 --rules simultaneous --ko A1").stdout)

    def test_both_checkers_say_only_what_they_checked(self):
        script = CASES.parents[2] / "verifier" / "check_plain.py"
        with tempfile.TemporaryDirectory() as folder:
            file = pathlib.Path(folder) / "proof.json"
            run(f"solve 3x1 --proof {file}")
            proof = json.loads(file.read_text())
            for field, code in (("remark", 0), ("to-move", 1), ("komi", 1)):
                file.write_text(json.dumps({**proof, field: "white"}))
                for checker in ([sys.executable, script], [PROGRAM, "verify"]):
                    done = subprocess.run([*checker, file], capture_output=True, text=True)
                    self.assertEqual(done.returncode, code, field)
                    self.assertNotIn("remark", done.stdout)

    def test_an_illegal_move_names_the_one_it_repeats(self):
        done = run("replay 3x3 --moves B2,A2,C2,B3,B1,A1,A3,A2")
        self.assertEqual((done.returncode, done.stdout), (2, ""))
        self.assertRegex(done.stderr, r"move 8, White A2.*after move 5 \(B1\)")

    def test_words_that_the_shell_has_split(self):
        for line in ("replay 3 x 3 --moves b2, a2", "Replay --moves B2 A2 3x3",
                     "replay 3x3 --moves B2 --moves=A2"):
            self.assertEqual(ask(line)["position"], ".../OX./...", line)

    def test_mistakes_are_named(self):
        for line, words in (("slove 3x3", "not a command"), ("solve", "name a board"),
                            ("solve 3x3 --fast", "--fast"), ("solve 3x3 --memory 512", "unit"),
                            ("solve 3x3 --memory 1K", "at least 1M"), ("perft 3x3", "--depth"),
                            ("solve 3x3 --score", "area"), ("solve 3x3 --threads", "--threads"),
                            ("solve 3x3 --rules nogo --rules area", "--rules"),
                            ("solve 3x3 --piece-nodes 9 --save-sgf x --sgf-depth 2", "no tree"),
                            ("solve 3x3 --guide no-such-file", "no-such-file"),
                            ("train 3x3 --output no/such/folder", "cannot write"),
                            ("replay 3x3 --moves \udcff", "not a move")):
            done = run(line + " --json" * ("--threads" not in line))
            self.assertEqual(done.returncode, 2, line)
            self.assertIn(words, done.stdout + done.stderr, line)

    def test_a_trained_guide_is_used_only_for_its_board(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assertEqual(ask(f"train 6x2 --millions 0.1 --output {folder}/g")["file"],
                             f"{folder}/g")
            guided = ask(f"solve 2x6 --threads 1 --guide {folder}/g")
            self.assertEqual(guided["winner"], "black")
            self.assertNotEqual(guided["nodes"], ask("solve 2x6 --threads 1")["nodes"])
            self.assertIn("is for 6x2", run(f"solve 3x3 --guide {folder}/g").stderr)

    def test_a_guide_from_several_boards_is_for_every_board(self):
        with tempfile.TemporaryDirectory() as folder:
            train = f"train 3x2 --millions 0.002 --boards 3x3,triangle:3 --output {folder}/g"
            ask(f"{train} --from-nothing")
            self.assertEqual(ask(f"solve 3x1 --guide {folder}/g")["winner"], "black")
            self.assertIn("is for every board under microgo",
                          run(f"solve 3x1 --rules nogo --guide {folder}/g").stderr)
            ask(f"{train} --rules nogo --guide {folder}/g")
            self.assertEqual(ask(f"solve 3x1 --rules nogo --guide {folder}/g")["status"], "proved")
            for flags in ("--moves B1", f"--from-nothing --guide {folder}/g"):
                self.assertIn("cannot go with", run(f"{train} {flags}").stderr)

    def test_a_guide_for_every_board_learns_from_proofs_of_openings(self):
        with tempfile.TemporaryDirectory() as folder:
            line = f"train 3x3 --boards 4x3 --threads 1 --output {folder}/g"
            ask(f"{line} --from-nothing --millions 0.002")
            solve = f"solve 4x4 --threads 1 --guide {folder}/g"
            before = ask(solve)["nodes"]
            answer = ask(f"{line} --guide {folder}/g --millions 0 --rehearsals 1")
            self.assertEqual(answer["rehearsals"], 1)
            self.assertLess(2 * ask(solve)["nodes"], before)

    def test_a_guide_can_rehearse_with_no_more_self_play(self):
        with tempfile.TemporaryDirectory() as folder:
            ask(f"train 4x3 --millions 0.01 --threads 1 --output {folder}/g")
            answer = ask(f"train 4x3 --guide {folder}/g --millions 0 --rehearsals 2 --moves B2 "
                         f"--threads 1 --output {folder}/h")
            self.assertEqual((answer.get("status"), answer["rehearsals"]), (None, 2))
            self.assertIn("--guide", ask(f"train 4x3 --millions 0 --output {folder}/h")
                          ["error"]["message"])

    def test_bench_switches_off_each_technique(self):
        runs = [ask(f"bench 4x4 --threads 1 {flags}") for flags in
                ("", "--without killers", "--without habits", "--without early-turns",
                 "--without habits --without killers")]
        self.assertEqual({run["problems"][0]["winner"] for run in runs}, {"black"})
        self.assertEqual(len({run["nodes"] for run in runs}), len(runs))
        self.assertGreater(ask("bench 4x3 --threads 1 --without guide")["nodes"],
                           ask("bench 4x3 --threads 1")["nodes"])
        self.assertIn("killers", ask("bench --without luck")["error"]["message"])

    def test_bench_has_its_signature(self):
        """Change these figures only with a change that is meant to reorder the search."""
        problems = ask("bench --threads 1 --instructions portable")["problems"]
        self.assertEqual([each["winner"] for each in problems], ["white"] + ["black"] * 3)
        # Other processors fuse multiplications with additions, and so round a guide differently.
        pinned = [98, 120, 12476, 231397] * (platform.machine() == "x86_64")
        self.assertEqual([each["nodes"] for each in problems[:len(pinned)]], pinned)

    def test_rules_are_explained(self):
        self.assertIn("fewer than 2 liberties", run("rules atari-capture").stdout)
        self.assertEqual(ask("rules --repetition simple --goal area --komi 6.5")["rules"],
                         "beginner")

    def test_an_explanation_follows_the_rules(self):
        for rules, said, unsaid in (
                ("beginner", ("empty points next to it", "White adds 6.5", "(ko)"), "Equal"),
                ("area --komi -2", ("Black adds 2", "Equal totals", "superko"), "circles"),
                ("nogo --liberties 3", ("No move may leave a chain with fewer than 3",), "suicide"),
                ("first-capture", ("first to capture wins", "may not pass"), "bring back"),
                ("alter-igo --players 4", ("Green (G)", "same moment", "one loser"),
                 "may not play"),
                ("beginner --players 3", ("every player passes", "as much area"), "komi")):
            words = " ".join(ask("rules " + rules)["explanation"])
            for phrase in said:
                self.assertIn(phrase, words, rules)
            self.assertNotIn(unsaid, words, rules)

    def test_each_preset_is_listed_and_explained_in_its_own_way(self):
        presets = ask("rules")["presets"]
        self.assertEqual(len({str(ask("rules " + name)["explanation"]) for name in presets}), 13)
        text = run("rules").stdout
        for name, summary in presets.items():
            self.assertRegex(text, f"\n  {name} +{summary}\n")
        self.assertLessEqual(max(map(len, text.splitlines())), 80)

    def test_senseless_rules_are_refused_with_the_reason(self):
        for rules, reason in (("nogo --komi 1", "no other goal has a score"),
                              ("area --players 3 --komi 1", "komi needs two players"),
                              ("first-capture --players 3", "no one loser"),
                              ("area --liberties 5", "one of 1, 2, 3, 4")):
            for command in ("rules", "solve 2", "replay 2", "perft 2 --depth 1", "count 2"):
                done = run(f"{command} --rules {rules}")
                self.assertEqual(done.returncode, 2, command)
                self.assertIn(reason, done.stderr, command)

    def test_counts(self):
        self.assertIn("Legal positions: 12,675\n", run("count 3x3").stdout)
        self.assertEqual(ask("count 3x1 --games --rules tromp-taylor")["count"], 907)
        self.assertIn("--games", run("count 3x3 --moves B2").stderr)
        done = run("count 4x4 --games --time-limit 0 --json")
        self.assertEqual((done.returncode, json.loads(done.stdout)["count"]), (3, None))

    def test_the_portable_path(self):
        self.assertEqual(ask("solve 4x4 --instructions portable")["winner"], "black")


class FileFlags(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        for line in ("replay 3x3 --moves B2 --save-sgf g.sgf", "replay 3x3 --save-sgf game",
                     "train 3x3 --millions 0.001 --output g.guide"):
            self.assertEqual(run(line, cwd=self.folder).returncode, 0)

    def assert_refused(self, line, cause):
        def files():
            return {file: file.read_bytes() for file in self.folder.iterdir()}
        before = files()
        done = run(line, cwd=self.folder)
        self.assertEqual(done.returncode, 2, line)
        self.assertIn(cause, done.stderr, line)
        self.assertEqual(files(), before, line)

    def test_a_flag_is_not_taken_for_a_name(self):
        for line in ("solve 3x3 --proof --all-moves", "solve 3x3 --checkpoint --shortest",
                     "table 2x2 --output --fresh"):
            self.assert_refused(line, "needs a value")
        self.assert_refused("solve 3x3 --save-sgf -", "standard output")

    def test_no_output_replaces_an_input_or_another_output(self):
        for line in ("solve --sgf g.sgf --proof g.sgf", "explore g.sgf --output ./g.sgf",
                     "train --sgf g.sgf --output g.sgf", "review game --save-sgf game",
                     "solve 3x3 --guide g.guide --proof g.guide",
                     "solve 3x3 --proof new --save-sgf ./new"):
            self.assert_refused(line, "the same file")

    def test_a_guide_is_trained_further_in_place(self):
        done = run("train 3x3 --millions 0.001 --guide g.guide --output g.guide", cwd=self.folder)
        self.assertEqual(done.returncode, 0)

    def test_a_loose_word_names_an_sgf_file(self):
        self.assertEqual(ask(f"solve {self.folder}/g.sgf")["position"], ".../.X./...")


class Conventions(unittest.TestCase):
    def test_help_sets_the_commands_in_groups(self):
        parts = run("--help").stdout.split("\n\n")
        groups = [re.findall(r"^  ([a-z]+) ", part, re.M) for part in parts]
        for command, neighbour in (("solve", "verify"), ("play", "review"), ("perft", "bench")):
            group, = (group for group in groups if command in group)
            self.assertIn(neighbour, group)
            self.assertEqual({"solve", "play", "perft"} & set(group), {command})

    def test_the_help_the_man_page_and_the_completions_list_the_same_flags(self):
        man = run("manual").stdout.replace("\\-", "-")
        fish = run("manual fish").stdout
        for command, part in re.findall(r"(?s)\.SS microgo (\w+)\n(.*?)(?=\n\.S[SH])", man):
            listed = set(re.findall(r"^ +--([a-z-]+)", run(command + " --help").stdout, re.M))
            self.assertEqual(set(re.findall(r"fB--([a-z-]+)", part)), listed - {"help"}, command)
            self.assertEqual(set(re.findall(f"from {command}' -l ([a-z-]+)", fish)),
                             listed - {"help"}, command)
        self.assertIn(".SS microgo perft", man)

    def test_a_flag_that_does_not_matter_is_accepted_but_not_listed(self):
        flags = "--players 2 --search pns --endgames on --instructions portable --threads 1"
        self.assertEqual(run(f"puzzle 3x3 --count 1 --seed 1 --answers {flags}").returncode, 0)
        for flag in flags.split()[::2]:
            self.assertNotIn(flag, run("puzzle --help").stdout)
            self.assertIn(flag, run("solve --help").stdout)

    def test_help_takes_a_command(self):
        self.assertEqual(run("help solve").stdout, run("solve --help").stdout)

    def test_no_word_is_named_like_a_flag(self):
        """Later versions of CLI11 refuse such a command."""
        commands = run("nonsense").stderr.split("the commands are ")[1].strip().split(", ")
        words = 0
        for command in commands:
            text = run(command + " --help").stdout
            for word in re.findall(r"^Positionals:\n +(\w+)", text, re.MULTILINE | re.IGNORECASE):
                self.assertNotRegex(text, rf"\n +--{word} ", command)
                words += 1
        self.assertGreater(words, 10)

    def test_a_stop_without_an_answer_has_a_status(self):
        self.assertEqual(ask("estimate 6x6 --time-limit 0")["status"], "unknown")

    def test_a_piece_has_a_whole_number_of_nodes(self):
        self.assertEqual(ask("solve 3x3 --piece-nodes 1e9")["winner"], "black")
        for size in ("2.5", "1,5", "0"):
            self.assertIn("whole number", run(f"solve 3x3 --piece-nodes {size}").stderr)

    def test_numbers_are_numbers(self):
        self.assertEqual(ask("rules beginner")["axes"]["komi"], 6.5)
        self.assertIsInstance(ask("estimate 3x3")["nodes"]["likely"], int)

    def test_no_score_is_told_from_an_unknown_one(self):
        self.assertTrue(ask("solve 2x2 --rules beginner --score")["no_score"])
        self.assertNotIn("no_score", ask("solve 4x4 --rules beginner --score --time-limit 0"))


class LongRuns(unittest.TestCase):
    def interrupt_after_progress(self, reader, writer):
        with subprocess.Popen([PROGRAM, "solve", "7x7", "--json", "--time-limit", "60"],
                              stdout=subprocess.PIPE, stderr=writer,
                              env={**os.environ, "TERM": "xterm"}) as process:
            os.close(writer)
            progress = os.read(reader, 1000).decode()
            process.send_signal(signal.SIGINT)
            answer = json.loads(process.stdout.read())
        os.close(reader)
        self.assertEqual((process.returncode, answer["status"], answer["winner"],
                          answer["stopped_by"]), (3, "unknown", None, "interrupt"))
        return progress

    def test_a_terminal_gets_a_live_line(self):
        self.assertRegex(self.interrupt_after_progress(*pty.openpty()), r"^\r.* nodes")

    def test_a_log_gets_plain_lines(self):
        self.assertRegex(self.interrupt_after_progress(*os.pipe()), r"^[^\r\x1b]* nodes.*\n$")

    def test_a_limit_on_the_process_ends_in_unknown(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (120 << 20, 120 << 20))
        done = run("solve 5x5 --threads 2 --memory 8G --json", preexec_fn=limit)
        self.assertEqual((done.returncode, json.loads(done.stdout)["stopped_by"]), (3, "memory"))


if __name__ == "__main__":
    unittest.main()
