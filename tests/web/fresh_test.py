"""What is generated and committed is up to date. Usage: fresh_test.py PATH/TO/microgo"""
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv.pop(1))
ROOT = Path(__file__).resolve().parent.parent.parent
# All else in results/ is made from these.
RECORDS = ["results.jsonl", "findings.md", "proofs"]


def checksum(file):
    return hashlib.sha256(file.read_bytes()).hexdigest() if file.exists() else None


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes()
            for file in folder.rglob("*") if file.is_file() and file.name != ".DS_Store"}


class Fresh(unittest.TestCase):
    def assert_none_stale(self, files, remedy):
        if files:
            self.fail(f"{remedy}. These differ: {', '.join(sorted(files))}")

    def test_the_module_is_built_from_todays_sources(self):
        lines = (ROOT / "web/module/solver.sha256").read_text().splitlines()
        recorded = {name: digest for digest, name in (line.split("  ") for line in lines)}
        self.assertLessEqual({"web/module/solver.wasm.gz", "web/module/CMakeLists.txt",
                              "app/explore/reply.cc", "core/game.cc", "core/game.h"}, set(recorded))
        self.assert_none_stale(
            [name for name, digest in recorded.items() if checksum(ROOT / name) != digest],
            "web/module/solver.wasm.gz is stale: run scripts/build-explorer, "
            "and then scripts/refresh-pages")

    @unittest.skipUnless(shutil.which("cmark-gfm"), "needs cmark-gfm")
    def test_the_pages_of_the_results_are_what_the_program_writes(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        for name in RECORDS:
            source = ROOT / "results" / name
            (shutil.copytree if source.is_dir() else shutil.copy)(source, folder / name)
        subprocess.run([ROOT / "scripts/refresh-pages", folder, PROGRAM], check=True)
        committed, made = contents(ROOT / "results"), contents(folder)
        self.assert_none_stale([name for name in made if made[name] != committed.get(name)],
                               "results/ is stale: run scripts/refresh-pages")
        self.assert_none_stale(committed.keys() - made.keys(),
                               "results/ has files that nothing makes: remove them")


if __name__ == "__main__":
    unittest.main()
