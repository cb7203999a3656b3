"""solve --from-proof and play --from-proof."""
import json
import random
import unittest

from program import ROOT, ProgramTest

STORED = ROOT / "tests" / "data" / "stored"


class FromProof(ProgramTest):
    def prove(self, flags, file="p"):
        return self.ask(f"solve {flags} --threads 1 --proof {file}")

    def read(self, file, line, flags="", code=0):
        return self.ask(f"solve --from-proof {file} --threads 1 {flags}"
                        + f" --moves {','.join(line)}" * bool(line), code=code)

    def play_out(self, file, seed):
        """The proof's moves against random ones. Returns each answer."""
        dice = random.Random(seed)
        verdict = self.ask(f"verify {file}")
        start = verdict["start"]
        game = (f"replay {verdict['board']} --rules {verdict['rules_name']} --position "
                f"{start['position']} --to-move {start['to_move']}")
        line, answers = [], []
        while True:
            answers.append(answer := self.read(file, line))
            self.assertEqual(answer["winner"], verdict["winner"], line)
            moves = [*start["moves"], *line]
            state = self.ask(game + f" --moves {','.join(moves)}" * bool(moves))
            if state["finished"]:
                self.assertEqual(state["winner"], verdict["winner"], line)
                return answers
            self.assertEqual(answer["winning_move"] is None, state["to_move"] != verdict["winner"])
            line.append(answer["winning_move"] or dice.choice(state["legal_moves"]))

    def test_a_proof_wins_against_any_reply_beyond_its_leaves_too(self):
        searched = set()
        for flags in ("4x4", "4x2 --moves B1,C2", "3x3 --rules beginner", "4x3 --rules nogo",
                      "--position .X../.O../.... --rules area --komi -3.5"):
            self.prove(flags)
            for seed in range(2):
                searched |= {answer["searched"] for answer in self.play_out("p", seed)}
        self.assertEqual(searched, {False, True})

    def test_without_leaves_nothing_is_searched_in_any_form(self):
        self.prove("4x3", "p.json")
        self.prove("4x3 --endgames off", "whole")
        self.assertGreater(self.prove("4x4 --endgames off --piece-nodes 3000")["pieces"]["all"], 5)
        for file in ("p.json", "whole", "p"):
            for seed in range(3):
                self.assertEqual({each["searched"] for each in self.play_out(file, seed)}, {False})

    def test_stored_proofs_are_followed(self):
        for file in STORED.glob("*-proof-*"):
            verdict, answer = self.ask(f"verify {file}"), self.read(file, [])
            self.assertEqual(answer["winner"], verdict["winner"], file)
            if verdict["winner"] != "draw":
                self.play_out(file, 1)

    def test_it_gives_the_move_in_the_file_and_knows_no_other(self):
        self.prove("3x3", "p.json")
        first, = json.loads((self.folder / "p.json").read_text())["nodes"][0]
        self.assertEqual(self.read("p.json", [])["winning_move"], first)
        self.assertIn(f"Black to move. Black wins, with {first}.",
                      self.call("solve --from-proof p.json").stdout)
        for move in {"A1", "B1", "B2"} - {first}:
            answer = self.read("p.json", [move], code=3)
            self.assertEqual((answer["status"], answer["winner"]), ("unknown", None))
        self.assertIn(f"left the proof. At move 1 it plays {first}.",
                      self.call("solve --from-proof p.json --moves A1", code=3).stdout)

    def test_a_mirror_image_of_the_move_keeps_to_a_compact_proof(self):
        self.prove("4x4")
        for first in ("B2", "B3", "C2", "C3"):
            line = [first, *self.read("p", [first])["line"][:4]]
            self.assertEqual(self.ask("solve 4x4 --moves " + ",".join(line))["winner"], "black")

    def test_scores_draws_and_every_move(self):
        moves = self.prove("3x3 --rules area --komi 3 --score --all-moves")["moves"]
        self.assertEqual(len({each["winner"] for each in moves.values()}), 3)
        for move, wanted in moves.items():
            answer = self.read("p", [move], "--score")
            self.assertEqual({key: answer[key] for key in wanted}, wanted, move)
        self.assertEqual(self.read("p", [], "--komi 9.5")["winner"], "white")
        self.prove("2x1 --rules alter-igo")
        self.assertEqual(self.read("p", ["A1", "B1"])["winner"], "draw")
        self.prove("3x3 --rules area --moves B1")
        self.assertEqual(self.read("p", [], "--score", code=3)["proved_so_far"]["winner"], "black")

    def test_play_takes_the_winners_side_with_no_time_to_think(self):
        self.prove("4x4 --endgames off")
        line = self.read("p", [])["line"]
        game, = self.ask("play --from-proof p --time-limit 0 --threads 1",
                         "\n".join(line[1::2]) + "\n")["games"]
        self.assertEqual([each["move"] for each in game["moves"]], line)
        self.assertEqual(game["winner"], "black")

    def test_refusals(self):
        self.prove("3x3 --moves B2")
        proof = (self.folder / "p").read_bytes()
        (self.folder / "cut").write_bytes(proof[:-1])
        for command in ("solve", "play"):
            self.assertIn("not a valid proof",
                          self.call(command + " --from-proof cut", code=1).stderr)
            for flags, words in (("none", "cannot"), ("p 4x4", "is about 3x3, microgo, after B2"),
                                 ("p --rules nogo", "is about"), ("p --moves B2", "occupied")):
                self.assertIn(words, self.refusal(f"{command} --from-proof {flags}"))
        self.assertIn("cannot go with", self.refusal("solve --from-proof p --all-moves"))
        self.assertIn("the same file", self.refusal("play --from-proof p --save-sgf p"))
        self.assertEqual((self.folder / "p").read_bytes(), proof)
        self.prove("2x2 --players 3")
        self.assertIn("more than two", self.refusal("solve --from-proof p"))


if __name__ == "__main__":
    unittest.main()
