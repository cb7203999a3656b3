"""What a table writes for a paper compiles: python3 latex_test.py PROGRAM."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)


def has_tikz():
    return all(map(shutil.which, ["pdflatex", "kpsewhich", "pdftotext"])) and subprocess.run(
        ["kpsewhich", "tikz.sty"], capture_output=True).returncode == 0


class Latex(unittest.TestCase):
    @unittest.skipUnless(has_tikz(), "needs pdflatex, TikZ and pdftotext")
    def test_every_lattice_and_kind_of_result_is_set_within_the_page(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        rules = "microgo,area,beginner,microgo --players 3"
        subprocess.run([PROGRAM, "table", "1x1 3x1 2x2 triangle:2 rhombus:2x2", "--rules", rules,
                        "--output", folder, "--threads", "1"], check=True, capture_output=True)
        done = subprocess.run(["pdflatex", "-interaction=nonstopmode", "results.tex"], cwd=folder,
                              capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout)
        self.assertNotRegex(done.stdout, "Overfull|Warning")
        text = subprocess.check_output(["pdftotext", "-layout", folder / "results.pdf", "-"])
        self.assertRegex(text.decode(), r"\u20133\s*\+3\s*\u20133")  # 3x1 under the area goal


if __name__ == "__main__":
    unittest.main()
