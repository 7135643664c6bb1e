#!/usr/bin/env python3
"""Makes a program's man page and completion scripts from its --help."""

import argparse
from pathlib import Path
from xml.etree import ElementTree

import completions
from manual import man_page
from usage import read_usage


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ["program", "cli", "template", "metainfo", "man", "bash", "zsh", "fish"]:
        parser.add_argument("--" + name, type=Path, required=True)
    paths = parser.parse_args()

    usage = read_usage(paths.program, paths.cli)
    release = ElementTree.parse(paths.metainfo).findall("releases/release")[0].attrib
    page = man_page(paths.template.read_text("utf-8"), usage, release["version"], release["date"])

    paths.man.write_text(page, "utf-8")
    paths.bash.write_text(completions.bash(usage), "utf-8")
    paths.zsh.write_text(completions.zsh(usage), "utf-8")
    paths.fish.write_text(completions.fish(usage), "utf-8")


if __name__ == "__main__":
    main()
