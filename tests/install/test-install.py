#!/usr/bin/env python3
"""Installs into a temporary DESTDIR, and gives each file to the program that will read it."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import shells

APP_ID = "io.github.boardwalk.Boardwalk"
MIME_TYPE = "application/x-boardwalk"
TOPICS = ["walk", "reach", "place"]
HELP_OPTIONS = {"boardwalk": "--help-all", "boardwalk-cli": "--help"}
SOURCE = Path(__file__).resolve().parents[2]

scratch = tempfile.TemporaryDirectory()
folder = Path(scratch.name)
prefix = folder / "root" / os.environ["PREFIX"].lstrip("/")
share = prefix / "share"


def attempt(*command: str | Path, **variables: str) -> tuple[int, str]:
    done = subprocess.run(
        command, cwd=folder, env={**os.environ, **variables}, encoding="utf-8",
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )
    return done.returncode, done.stdout


def run(*command: str | Path, **variables: str) -> str:
    status, output = attempt(*command, **variables)
    assert status == 0, f"{command} ended with status {status}:\n{output}"
    return output


def options_of(program: str) -> set[str]:
    options = re.findall(r"^ +(?:-\w, )?(--[\w-]+)", run(program, HELP_OPTIONS[program]), re.M)
    return {option for option in options if "gapplication" not in option}


def listed(heading: str) -> set[str]:
    words = re.search(rf"^{heading}:\n((?: .*\n?)+)", run("boardwalk-cli", "--help"), re.M)
    assert words, f"--help has no “{heading}”"
    return set(words[1].split())


def names_by_line() -> dict[str, set[str]]:
    """The names that --help lists, by the start of a command line that they could end."""
    names = {"boardwalk-cli walk --piece ": listed("Pieces")}
    for topic in TOPICS:
        names[f"boardwalk-cli {topic} --only "] = listed(f"Quantities of {topic}")
        names[f"boardwalk-cli {topic} --method="] = listed(f"Methods of {topic}")
        names[f"boardwalk-cli --dark {topic} --view "] = listed(f"Views of {topic}")
    return names


def man_text(program: str) -> str:
    page = run("mandoc", "-T", "ascii", "-O", "width=200", share / f"man/man1/{program}.1")
    return re.sub(".\b", "", page)


def setUpModule() -> None:
    run("meson", "install", "-C", os.environ["BUILD_FOLDER"], "--no-rebuild", "--destdir",
        folder / "root")
    os.environ.update(
        PATH=f"{prefix}/bin:{os.environ['PATH']}", HOME=str(folder), LC_ALL="C.UTF-8", LANGUAGE="C",
        XDG_CONFIG_HOME=str(folder), XDG_DATA_HOME=str(folder),
    )
    (folder / "lesson.boardwalk").write_text('{"version": 1}')


def tearDownModule() -> None:
    scratch.cleanup()


class InstalledFiles(unittest.TestCase):
    def test_versions_agree(self) -> None:
        version = os.environ["VERSION"]
        metainfo = ElementTree.parse(share / f"metainfo/{APP_ID}.metainfo.xml")
        self.assertEqual(metainfo.findall("releases/release")[0].get("version"), version)
        for program in HELP_OPTIONS:
            self.assertEqual(run(prefix / "bin" / program, "--version"), f"{program} {version}\n")

    def test_desktop_file(self) -> None:
        self.assertEqual(run("desktop-file-validate", share / f"applications/{APP_ID}.desktop"), "")
        run("update-desktop-database", share / "applications")
        self.assertIn(f"{MIME_TYPE}={APP_ID}.desktop",
                      (share / "applications/mimeinfo.cache").read_text())

    def test_metainfo(self) -> None:
        status, report = attempt("appstreamcli", "validate", "--no-net", "--no-color",
                                 share / f"metainfo/{APP_ID}.metainfo.xml")
        faults = re.findall(r"^[EW]: \S+ (\S+)", report, re.M)
        # AppStream 1.0 asks for a home page, and the project has none.
        self.assertTrue(status == 0 or faults == ["url-homepage-missing"], report)

    def test_icons(self) -> None:
        for icon in [f"scalable/apps/{APP_ID}", f"symbolic/apps/{APP_ID}-symbolic"]:
            root = ElementTree.parse(share / f"icons/hicolor/{icon}.svg").getroot()
            self.assertEqual(root.tag, "{http://www.w3.org/2000/svg}svg")

    def test_mime_type(self) -> None:
        self.assertEqual(run("update-mime-database", share / "mime", XDG_DATA_DIRS=str(share),
                             PKGSYSTEM_ENABLE_FSYNC="0"), "")
        self.assertIn(MIME_TYPE, run("gio", "info", "-a", "standard::content-type",
                                     "lesson.boardwalk", XDG_DATA_DIRS=str(share)))

    def test_schema(self) -> None:
        schemas = share / "glib-2.0/schemas"
        self.assertEqual(run("glib-compile-schemas", "--strict", schemas), "")
        self.assertTrue(run("gsettings", "--schemadir", schemas, "list-keys", APP_ID))

    def test_translations(self) -> None:
        languages = re.sub("#.*", "", (SOURCE / "po/LINGUAS").read_text()).split()
        catalogues = share.glob("locale/*/LC_MESSAGES/boardwalk.mo")
        self.assertEqual({path.parents[1].name for path in catalogues}, set(languages))
        for language in languages:
            self.assertIn(f"Comment[{language}]=",
                          (share / f"applications/{APP_ID}.desktop").read_text("utf-8"))


@unittest.skipUnless(shutil.which("mandoc"), "mandoc is not installed")
class ManPages(unittest.TestCase):
    def test_lint(self) -> None:
        for program in HELP_OPTIONS:
            _, report = attempt("mandoc", "-T", "lint", "-W", "warning",
                                share / f"man/man1/{program}.1")
            # That one is a matter of this machine's clock.
            self.assertEqual(re.sub(".*date in the future.*\n", "", report), "")

    def test_all_of_help(self) -> None:
        for program in HELP_OPTIONS:
            self.assertLessEqual(options_of(program), set(man_text(program).split()))
        words = set(re.split(r"[\s,]+", man_text("boardwalk-cli")))
        for names in names_by_line().values():
            self.assertLessEqual(names, words)

    def test_examples(self) -> None:
        examples = re.findall(r"\$ (.*)\n +(.*\n)", man_text("boardwalk-cli"))
        self.assertTrue(examples)
        for command, output in examples:
            self.assertEqual(run("sh", "-c", command), output)


class Completions(unittest.TestCase):
    def check(self, name: str) -> None:
        if not shutil.which(name):
            self.skipTest(f"{name} is not installed")
        expected = {
            **names_by_line(),
            "boardwalk-cli walk --": options_of("boardwalk-cli"),
            "boardwalk --": options_of("boardwalk"),
            "boardwalk reach --wrap ": {"none", "cylinder", "torus"},
            "boardwalk-cli walk --rule=": {"blind", "legal"},
            "boardwalk-cli walk --board-file les": {"lesson.boardwalk"},
            "boardwalk-cli merge les": {"lesson.boardwalk"},
            "boardwalk les": {"lesson.boardwalk"},
            "boardwalk-cli walk --moves ": set(),
        }
        with closing(shells.start(name, share, folder)) as shell:
            for line, words in expected.items():
                self.assertEqual(shell.offers(line), words, line)
            self.assertLessEqual({*TOPICS, "merge"}, shell.offers("boardwalk-cli "))
            self.assertLessEqual({"json", "csv"}, shell.offers("boardwalk-cli walk --format "))

    def test_bash(self) -> None:
        self.check("bash")

    def test_zsh(self) -> None:
        self.check("zsh")

    def test_fish(self) -> None:
        self.check("fish")


if __name__ == "__main__":
    unittest.main()
