"""The static site: python3 site_test.py PROGRAM."""

import html
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import urllib.parse
from pathlib import Path

PROGRAM = sys.argv.pop(1)
ROOT = Path(__file__).resolve().parent.parent.parent


def links(page):
    return [html.unescape(link) for link in re.findall(r'(?:href|src)="([^"]*)"', page.read_text())]


class Site(unittest.TestCase):
    def check_links(self, folder):
        pages = [page for page in folder.rglob("*.html") if page.name != "explorer.html"]
        self.assertGreater(len(pages), 2)
        for page in pages:
            for link in links(page):
                file, _, anchor = link.partition("#")
                target = page.parent / file if file else page
                self.assertTrue(target.is_file() and target.suffix != ".md", (page, link))
                if anchor and target.name != "explorer.html":
                    self.assertIn(f'id="{anchor}"', target.read_text(), (page, link))

    def test_the_committed_site_has_no_broken_link(self):
        self.check_links(ROOT / "results")

    def test_the_explorer_is_given_games_that_can_be_played(self):
        games = {link for link in links(ROOT / "results" / "claims.html") if "html#v=1" in link}
        self.assertGreater(len(games), 20)
        for game in games:
            fields = dict(urllib.parse.parse_qsl(game.partition("#")[2]))
            command = [PROGRAM, "replay", fields.pop("board"), "--rules",
                       *fields.pop("rules").split()]
            command += [f"--{name}={value}" for name, value in fields.items() if name != "v"]
            self.assertEqual(subprocess.run(command, capture_output=True).returncode, 0, game)

    @unittest.skipUnless(shutil.which("cmark-gfm"), "cmark-gfm is missing")
    def test_a_new_table_becomes_a_site(self):
        folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, folder)
        subprocess.run([PROGRAM, "table", "2x2", "--rules", "area --komi 0.5,microgo --players 3",
                        "--output", folder], check=True, capture_output=True)
        build = [sys.executable, ROOT / "scripts" / "build-site", folder, "--program", PROGRAM]
        subprocess.run(build, check=True)
        self.check_links(folder)
        to_explorer = [link for page in folder.glob("rules/*.html") for link in links(page)
                       if "explorer.html#" in link]
        game = "explorer.html#v=1&board=2x2&rules=area%20--komi%200.5"
        self.assertEqual(to_explorer, ["../" + game] * 2)  # the result, and the diagram
        self.assertLessEqual({game, "rules/microgo_players_3.html#board-2x2"},
                             set(links(folder / "index.html")))

        subprocess.run(build, check=True)
        for name in ("index.html", "site.css", "explorer.html"):
            (folder / name).write_text("mine")
            self.assertEqual(subprocess.run(build, capture_output=True).returncode, 2, name)
            self.assertEqual((folder / name).read_text(), "mine")
            (folder / name).unlink()
        shutil.copy(ROOT / "tests" / "data" / "site-0.1.0.css", folder / "site.css")
        subprocess.run(build, check=True)
        (folder / "index.html").chmod(0o444)
        self.assertIn(b"read-only", subprocess.run(build, capture_output=True).stderr)


if __name__ == "__main__":
    unittest.main()
