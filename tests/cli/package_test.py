"""The program once it is installed: python3 package_test.py BUILD_FOLDER CMAKE COMPILER."""

import json
import platform
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUILD, CMAKE, COMPILER = Path(sys.argv.pop(1)), Path(sys.argv.pop(1)), sys.argv.pop(1)


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.prefix = cls.folder / "prefix"
        cls.output(CMAKE, "--install", BUILD, "--prefix", cls.prefix)

    @classmethod
    def output(cls, *words):
        done = subprocess.run(words, cwd=cls.folder, capture_output=True, text=True, timeout=300)
        if done.returncode != 0:
            raise AssertionError(f"{words}: {done.stdout}{done.stderr}")
        return done.stdout

    def assert_proves_4x4(self, prefix, *launcher):
        self.output(*launcher, prefix / "bin/microgo", "solve", "4x4", "--proof", "4x4.proof")
        verdict = self.output(*launcher, prefix / "bin/microgo-verify", "4x4.proof", "--json")
        self.assertEqual(json.loads(verdict)["winner"], "black")

    def test_it_solves_and_verifies(self):
        self.assert_proves_4x4(self.prefix)
        self.output(self.prefix / "bin/microgo", "solve", "4x4",
                    "--guide", self.prefix / "share/microgo/guides/microgo.guide")

    # Other processors have no AVX to do without, so there nothing is left untested.
    if platform.machine() == "x86_64":
        @unittest.skipUnless(shutil.which("qemu-x86_64"), "needs QEMU's user mode")
        def test_it_runs_without_avx(self):
            old = ["qemu-x86_64", "-cpu", "qemu64"]
            self.assert_proves_4x4(self.prefix, *old)
            program = [*old, self.prefix / "bin/microgo"]
            self.output(*program, "train", "3x2", "--millions", "0.001", "--output", "3x2.guide")
            with self.assertRaisesRegex(AssertionError, "avx2"):
                self.output(*program, "solve", "2x2", "--instructions", "avx2")

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps") and shutil.which("file"), "needs dpkg-dev")
    def test_the_debian_package(self):
        self.output(CMAKE.with_name("cpack"), "--config", BUILD / "CPackConfig.cmake")
        [package] = self.folder.glob("microgo_*.deb")
        self.assertIn("libc6", self.output("dpkg-deb", "--field", package, "Depends"))
        self.output("dpkg-deb", "--extract", package, "unpacked")
        self.assert_proves_4x4(self.folder / "unpacked/usr")

    def test_the_example_finds_the_library(self):
        self.output(CMAKE, "-S", self.prefix / "share/doc/microgo/example", "-B", "example",
                    f"-DCMAKE_PREFIX_PATH={self.prefix}", f"-DCMAKE_CXX_COMPILER={COMPILER}")
        self.output(CMAKE, "--build", "example")
        self.assertEqual(self.output("example/winning-moves", "4x1"), "B1\nC1\n")
        with self.assertRaisesRegex(AssertionError, "128 points"):
            self.output("example/winning-moves", "19x19")

    def test_the_man_page_has_every_command_and_its_flags(self):
        page = (self.prefix / "share/man/man1/microgo.1").read_text()
        commands = page.split("\n.SS microgo ")[1:]
        self.assertEqual([each.split()[0] for each in commands if r"\fB\-\-json" not in each],
                         ["gtp"])
        self.assertRegex(page, r"(?s)microgo solve\n.*\\-\\-all\\-moves.*microgo verify\n")

    def test_bash_completes(self):
        for typed, offered in (("so", "solve"), ("solve 4x4 --sh", "--shortest"),
                               ("solve --rules no", "nogo"), ("gtp --repetition sim", "simple"),
                               ("verify --st", "--steps"), ("solve --proof x", "")):
            script = ('source "$0"; COMP_WORDS=(microgo "$@"); COMP_CWORD=$#; '
                      '_microgo microgo "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; '
                      'printf %s "${COMPREPLY[*]}"')
            file = self.prefix / "share/bash-completion/completions/microgo"
            self.assertEqual(self.output("bash", "-c", script, file, *typed.split()), offered)


if __name__ == "__main__":
    unittest.main()
