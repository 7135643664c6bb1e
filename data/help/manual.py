"""Fills in a man page's template."""

import re

from usage import Option, Usage


def escape(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return r"\&" + re.sub(r"[^ -~]", lambda match: rf"\[u{ord(match[0]):04X}]", text)


def entry(term: str, text: str) -> str:
    return f".TP\n{term}\n{escape(text)}"


def option_entry(option: Option) -> str:
    term = rf"\fB{escape('--' + option.name)}\fR"
    if option.letter:
        term = rf"\fB\-{option.letter}\fR, {term}"
    if option.placeholder:
        term += rf" \fI{escape(option.placeholder)}\fR"
    return entry(term, option.help)


def man_page(template: str, usage: Usage, version: str, date: str) -> str:
    parts = {
        "HEADER": [
            f'.TH {usage.program.upper()} 1 {date} "Boardwalk {version}" "User Commands"',
            ".nh",
            ".ad l",
        ],
        "COMMANDS": [entry(f".B {name}", text) for name, text in usage.commands.items()],
        "OPTIONS": [
            "\n".join([f".SS {heading.capitalize()}", *map(option_entry, options)])
            for heading, options in usage.groups.items()
        ],
        "NAMES": [
            entry(f".B {heading}", ", ".join(words)) for heading, words in usage.lists.items()
        ],
    }
    return re.sub(r"@([A-Z]+)@", lambda match: "\n".join(parts[match[1]]), template)
