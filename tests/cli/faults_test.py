"""Outputs that cannot be written, and memory that is short: python3 faults_test.py PROGRAM."""

import json
import os
import resource
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = Path(sys.argv.pop(1))
WRITERS = ["solve 4x4 --proof {}", "solve 3x3 --proof {}.json", "solve 3x3 --save-sgf {}",
           "train 2x2 --millions 0.001 --output {}", "explore 2x2 --output {}",
           "manual --output {}", "table 2x2 --output {}", "solve 3x3 --checkpoint {}"]
NOBODY = 65534


def run(line, program=PROGRAM, **options):
    options = {"stdout": subprocess.PIPE, "input": "", **options}
    return subprocess.run([program, *line.split()], stderr=subprocess.PIPE, text=True,
                          timeout=300, check=False, **options)


class Faults(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def files(self, folder):
        return [file.name for file in folder.rglob("*") if file.is_file()]

    def test_an_unwritable_folder(self):
        self.folder.chmod(0o755)
        program = shutil.copy(PROGRAM, self.folder)
        closed = self.folder / "closed"
        closed.mkdir(0o555)
        for line in WRITERS:
            done = run(line.format(closed / "out"), program,
                       user=NOBODY if os.geteuid() == 0 else None)
            self.assertEqual(done.returncode, 2, line)
            self.assertRegex(done.stderr, "closed/out.*Permission denied", line)
        self.assertEqual(self.files(closed), [])

    def test_a_full_disk(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))
        for number, line in enumerate(WRITERS):
            done = run(line.format(self.folder / str(number)), preexec_fn=limit)
            self.assertEqual(done.returncode, 2, line)
            self.assertRegex(done.stderr, "cannot write.*File too large", line)
            self.assertEqual(self.files(self.folder), [], line)

    def test_a_file_survives_a_failed_attempt_to_replace_it(self):
        (self.folder / "proof").write_text("mine")
        run(f"solve 4x4 --proof {self.folder}/proof",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)))
        self.assertEqual((self.folder / "proof").read_text(), "mine")

    def test_a_closed_pipe(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        proof = self.folder / "proof"
        for line in (f"solve 3x3 --proof {proof}", "solve 3x3 --json", "solve --json", "rules",
                     "--version", "solve --help", "gtp", "play 3x3", f"verify {proof}",
                     f"table 2x2 --output {self.folder}/table"):
            done = run(line, stdout=writer, input="name\n")
            self.assertEqual(done.returncode, 2, line)
            self.assertRegex(done.stderr, "cannot write the output: Broken pipe\n$", line)
        self.assertEqual(run(f"verify {proof}").returncode, 0, "the proof is written all the same")

    def test_threads_that_cannot_be_created(self):
        self.folder.chmod(0o777)
        program = shutil.copy(PROGRAM, self.folder)
        proof = self.folder / "proof"
        run(f"solve 4x3 --piece-nodes 100 --proof {proof}")
        proof.chmod(0o644)

        def few_processes():
            resource.setrlimit(resource.RLIMIT_NPROC, (1, 1))

        def little_address_space():
            resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

        user = NOBODY if os.geteuid() == 0 else None
        for options in ({"preexec_fn": few_processes}, {"preexec_fn": little_address_space},
                        {"preexec_fn": little_address_space,
                         "env": {**os.environ, "OMP_STACKSIZE": "2G"}}):
            for line in ("solve 5x4", f"verify {proof}"):
                done = run(f"{line} --threads 200", program, user=user, **options)
                # The checker's stacks may leave no address space for a piece, which is `unknown`.
                crowded = line != "solve 5x4" and options["preexec_fn"] is little_address_space
                self.assertIn(done.returncode, (0, 3) if crowded else (0,), (line, options))

    def test_the_environment_limits_the_threads(self):
        for line in ("solve 3x3 --json", "solve 3x3 --json --threads 4"):
            done = run(line, env={**os.environ, "OMP_THREAD_LIMIT": "1"})
            self.assertEqual(json.loads(done.stdout)["threads"], 1, line)

    def test_threads_leave_address_space_for_the_search(self):
        done = run("solve 3x3 --json --threads 200",
                   preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30)))
        self.assertEqual(json.loads(done.stdout)["threads"], 4)

    def in_container(self, megabytes, line):
        """Shows the program a limit, in a mount namespace. Returns its answer and its peak."""
        script = ("mount -t tmpfs none /sys/fs/cgroup && cd /sys/fs/cgroup && mkdir memory && "
                  f"echo {megabytes << 20} | tee memory.max > memory/memory.limit_in_bytes && "
                  'exec "$@"')
        wrapper = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"]
        if not shutil.which("unshare") or subprocess.run([*wrapper, "true"]).returncode != 0:
            self.skipTest("needs a mount namespace")
        process = subprocess.Popen([*wrapper, PROGRAM.resolve(), *line.split(), "--json"],
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        with process.stdout:
            answer = json.load(process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        self.assertLess(usage.ru_maxrss, megabytes << 10, "the kernel would have killed it")
        return process.returncode, answer

    def test_a_container_stops_the_search(self):
        code, answer = self.in_container(48, "solve 5x5 --memory 8G")
        self.assertEqual((code, answer["stopped_by"]), (3, "memory"))

    def test_a_container_stops_the_writing_of_a_proof(self):
        code, answer = self.in_container(
            36, f"solve 5x4 --endgames off --memory 8G --threads 1 --proof {self.folder}/proof")
        self.assertEqual((code, answer["error"]["answer"]["winner"]), (3, "black"))
        self.assertIn("memory ran out", answer["error"]["message"])
        self.assertEqual(self.files(self.folder), [])

    def test_a_container_stops_a_plain_proof_before_its_table_doubles(self):
        for megabytes in range(36, 84, 8):
            code, answer = self.in_container(
                megabytes, f"solve 5x4 --memory 8G --threads 1 --proof {self.folder}/proof.json")
            self.assertEqual(code, 3)
            self.assertIn("memory ran out", answer["error"]["message"])


if __name__ == "__main__":
    unittest.main()
