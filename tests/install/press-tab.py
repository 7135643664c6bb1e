#!/usr/bin/env python3
"""Prints what a real shell offers to end each LINE, sorted, on one line each.

usage: press-tab.py bash|zsh|fish SHARE-FOLDER LINE...
"""

import os
import pty
import re
import select
import subprocess
import sys
from contextlib import closing
from pathlib import Path

PATIENCE_SECONDS = 60

# Ctrl+O lists what could end the line, and Ctrl+G clears the line and says so.
BASH_SETUP = r"""
for script in "$SHARE"/bash-completion/completions/*; do . "$script"; done
bind 'set page-completions off'; bind 'set completion-query-items 0'
bind '"\C-o": possible-completions'; bind -x '"\C-g": READLINE_LINE=; echo "<$((6 * 7))>"'
"""
ZSH_SETUP = r"""
fpath=("$SHARE/zsh/site-functions" $fpath); autoload compinit; compinit -u -D; LISTMAX=1000
zstyle ':completion:*' verbose no; unsetopt always_last_prompt
finish() { BUFFER=; echo "<$((6 * 7))>" }; zle -N finish
bindkey -e; bindkey '^O' list-choices '^G' finish
"""


class TerminalShell:
    def __init__(self, command: list[str], setup: str, share: Path, folder: Path) -> None:
        self.terminal, other_end = pty.openpty()
        self.process = subprocess.Popen(
            command, stdin=other_end, stdout=other_end, stderr=other_end, cwd=folder,
            env={"PATH": os.environ["PATH"], "HOME": str(folder), "SHARE": str(share),
                 "TERM": "vt100", "LINES": "500", "COLUMNS": "500", "HISTFILE": ""},
            start_new_session=True,
        )
        os.close(other_end)
        self.type(setup.strip().replace("\n", "; ") + '; PS1=; echo "<$((6 * 7))>"\n')
        self.type("\x07")

    def type(self, keys: str) -> str:
        screen = b""
        os.write(self.terminal, keys.encode())
        while b"<42>" not in screen:
            if not select.select([self.terminal], [], [], PATIENCE_SECONDS)[0]:
                raise TimeoutError(screen)
            screen += os.read(self.terminal, 65536)
        return re.sub(r"\x1b\[[?0-9;]*[A-Za-z]|\$<\d+>", " ", screen.decode())

    def offers(self, line: str) -> set[str]:
        screen = self.type(line + "\x0f\x07")
        listing = [row for row in screen.split("\n") if line.strip() not in row]
        return set(re.findall(r"[\w.-]+", " ".join(listing).replace("<42>", "")))

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)


class Fish:
    def __init__(self, share: Path, folder: Path) -> None:
        self.scripts = share / "fish/vendor_completions.d"
        self.folder = folder

    def offers(self, line: str) -> set[str]:
        script = self.scripts / f"{line.split()[0]}.fish"
        listing = subprocess.check_output(
            ["fish", "--no-config", "-c", "source $argv[1]; complete -C $argv[2]", script, line],
            cwd=self.folder, encoding="utf-8",
        )
        return {row.split("\t")[0].split("=")[-1] for row in listing.splitlines()}

    def close(self) -> None:
        pass


def start(name: str, share: Path, folder: Path) -> TerminalShell | Fish:
    if name == "bash":
        return TerminalShell(["bash", "--norc", "-i"], BASH_SETUP, share, folder)
    if name == "zsh":
        return TerminalShell(["zsh", "-f", "-i"], ZSH_SETUP, share, folder)
    return Fish(share, folder)


if __name__ == "__main__":
    with closing(start(sys.argv[1], Path(sys.argv[2]), Path.cwd())) as shell:
        for line in sys.argv[3:]:
            print(*sorted(shell.offers(line)))
