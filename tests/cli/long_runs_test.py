"""Checkpoints, clusters and estimates, with real processes: python3 long_runs_test.py PROGRAM."""

import json
import os
import random
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1))
HAS_MPI = shutil.which("mpirun") and (PROGRAM.parent / "libmicrogo-mpi.so").exists()
# The ranks are all on this machine, so they need no network.
MPIRUN = ["mpirun", "--oversubscribe", "--bind-to", "none", "-n", "3",
          "--mca", "btl", "self,vader", "--mca", "pml", "ob1"]
if os.geteuid() == 0:
    MPIRUN.append("--allow-run-as-root")


def run(words, **options):
    return subprocess.run(words, capture_output=True, text=True, timeout=300, check=False,
                          **options)


def ask(line):
    return json.loads(run([PROGRAM, *line.split(), "--json"]).stdout)


class LongRuns(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.command = [PROGRAM, "solve", "5x4", "--threads", "1", "--piece-nodes", "10000",
                        "--checkpoint", self.folder / "saved", "--proof", self.folder / "proof",
                        "--json"]

    def pieces(self):
        return len(list(self.folder.glob("saved/*.piece")))

    def start_and_await_a_piece(self, words):
        had = self.pieces()
        process = subprocess.Popen(words, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while self.pieces() == had and process.poll() is None:
            time.sleep(0.001)
        return process

    def finish(self, words):
        done = run(words)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        answer = json.loads(done.stdout)
        verdict = ask(f"verify {self.folder}/proof")
        self.assertEqual((answer["winner"], verdict["winner"]), ("black", "black"))
        self.assertEqual(verdict["nodes"], answer["proof"]["nodes"])
        self.assertGreater(answer["pieces"]["all"], 10)
        self.assertEqual(list(self.folder.rglob(".microgo-*")), [])
        return answer

    def test_five_kills_lose_no_piece(self):
        dice = random.Random(1)
        for _ in range(5):
            process = self.start_and_await_a_piece(self.command)
            time.sleep(dice.uniform(0, 0.02))
            process.kill()
            self.assertEqual(process.wait(), -signal.SIGKILL)
        had = self.pieces()
        self.assertEqual(self.finish(self.command)["pieces"]["resumed"], had)

    def test_a_kill_without_a_checkpoint_leaves_nothing_behind(self):
        # The first line of progress comes after many pieces, and long before the end.
        words = [PROGRAM, "solve", "6x5", "--threads", "1", "--piece-nodes", "10000",
                 "--proof", self.folder / "proof"]
        with subprocess.Popen(words, stderr=subprocess.PIPE) as process:
            self.assertIn(b"searching", process.stderr.readline())
            process.kill()
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_a_full_disk_is_named_and_the_run_resumes(self):
        def limit():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
        done = run(self.command, preexec_fn=limit)
        self.assertEqual(done.returncode, 2)
        self.assertIn("cannot write", json.loads(done.stdout)["error"]["message"])
        self.finish(self.command)

    def test_a_proof_is_found_and_checked_in_less_memory_than_it_needs_whole(self):
        self.assertEqual(ask("solve 5x4 --memory 8M")["stopped_by"], "memory")
        self.finish([PROGRAM, "solve", "5x4", "--memory", "8M", "--threads", "1", "--json",
                     "--checkpoint", self.folder / "saved", "--proof", self.folder / "proof"])
        self.assertTrue(ask(f"verify {self.folder}/proof --memory 16M")["valid"])
        ask(f"solve 5x4 --proof {self.folder}/whole")
        self.assertEqual(ask(f"verify {self.folder}/whole --memory 16M")["status"], "unknown")

    @unittest.skipUnless(HAS_MPI, "needs Open MPI")
    def test_a_cluster_that_loses_a_rank_resumes(self):
        launcher = self.start_and_await_a_piece(MPIRUN + self.command)
        ranks = run(["pgrep", "-P", str(launcher.pid)]).stdout.split()
        os.kill(int(ranks[-1]), signal.SIGKILL)
        self.assertNotEqual(launcher.wait(timeout=300), 0)
        self.assertGreater(self.finish(MPIRUN + self.command)["pieces"]["resumed"], 0)

    @unittest.skipUnless(HAS_MPI, "needs Open MPI")
    def test_a_cluster_refuses_bad_input_once(self):
        done = run(MPIRUN + [PROGRAM, "solve", "3x3", "--moves", "B2,B2", "--json"])
        self.assertEqual(done.returncode, 2)
        self.assertEqual(json.loads(done.stdout)["error"]["rule"], "occupied")

    @unittest.skipUnless(HAS_MPI, "needs Open MPI")
    def test_a_rank_that_mpi_sees_alone_is_refused(self):
        # This is what MPICH's launcher tells a program that was built with Open MPI.
        alone = {"PMI_SIZE": "3", "OMPI_MCA_btl": "self", "OMPI_MCA_pml": "ob1",
                 "OMPI_MCA_ess_singleton_isolated": "1"}
        done = run([PROGRAM, "solve", "3x3", "--time-limit", "20"], env=os.environ | alone)
        self.assertEqual(done.returncode, 2)
        self.assertIn("no workers", done.stderr)

    @unittest.skipUnless(HAS_MPI, "needs Open MPI")
    def test_ranks_start_no_threads_that_mpi_has_not_granted(self):
        solve = [PROGRAM, "solve", "4x4", "--threads", "2", "--json"]
        self.assertEqual(json.loads(run(MPIRUN + solve).stdout)["threads"], 4)
        shim = PROGRAM.parent / "tests/cluster/libno_threads.so"
        done = run(MPIRUN + ["-x", f"LD_PRELOAD={shim}"] + solve)
        self.assertIn("allows no threads", done.stderr)
        self.assertEqual(json.loads(done.stdout)["threads"], 2)

    def test_the_slurm_example_asks_for_memory_and_goes_on_after_its_time_limit(self):
        manual = (Path(__file__).parents[2] / "docs/long-runs.md").read_text()
        script = manual.split("```sh\n")[1].split("```")[0]
        self.assertIn("--mem=0", script)
        # These stand in for Slurm: srun runs the solve itself, on a smaller board and limit.
        for limit, requeued in (("0", True), ("100", False)):
            stand_ins = (f'srun() {{ shift 3; "{PROGRAM}" "$@"; }}\n'
                         'scontrol() { echo "scontrol $*"; }\n')
            job = re.sub(r"\dx\d", "5x4", script).replace("11.5h", limit)
            done = run(["bash", "-c", stand_ins + job], cwd=self.folder,
                       env=os.environ | {"SLURM_JOB_ID": "7"})
            self.assertEqual("scontrol requeue 7" in done.stdout, requeued, done.stderr)
        self.assertTrue(ask(f"verify {self.folder}/5x4.proof")["valid"])

    def test_an_estimate_is_exact_for_an_easy_problem_and_a_range_for_a_hard_one(self):
        easy = ask("estimate 3x3 --threads 1")
        self.assertTrue(easy["measured"])
        self.assertEqual(easy["nodes"]["likely"], ask("solve 3x3 --threads 1")["nodes"])
        hard = ask("estimate 5x5 --threads 1 --time-limit 3")
        self.assertFalse(hard["measured"])
        for field in ("nodes", "seconds", "table_bytes"):
            self.assertLess(hard[field]["low"], hard[field]["high"])
        self.assertGreater(hard["nodes"]["likely"], 100 * easy["nodes"]["likely"])


if __name__ == "__main__":
    unittest.main()
