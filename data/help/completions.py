"""Writes a program's completion script for each shell."""

import re
from shlex import quote

from usage import EVERY_COMMAND, Option, Usage

BASH = """\
# Completion of {program} for bash, made from its --help.
{function}()
{{
  local current=$2 previous=$3 command= word words=

  # Bash splits --name=value at the sign.
  [[ $current != = ]] || current=
  [[ $previous != = ]] || previous=${{COMP_WORDS[COMP_CWORD - 2]}}
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    case $word in {command_pattern}) command=$word; break ;; esac
  done

  case $command/$previous in
{cases}
    *)
      if [[ $current == -* || ( -n $command && $command != merge ) ]]; then
        words={options}
      elif [[ -z $command ]]; then
        words={commands}
        compopt -o default
      else
        compopt -o default
      fi
      ;;
  esac
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -F {function} {program}
"""

ZSH = """\
#compdef {program}
# Completion of {program} for zsh, made from its --help.
local command=${{words[(r)({command_pattern})]}} others=' '
local -a commands=(
{commands}
)
local -A names=(
{names}
)
[[ -n $command && $command != merge ]] || others=_files

_arguments \\
{options}
  '1: : _alternative "commands:command: _describe command commands" "files:file:_files"' \\
  "*:file:$others"
"""


def bash_cases(option: Option) -> list[str]:
    if option.takes_file:
        return [f"*/--{option.name}) compopt -o default; return ;;"]
    return [
        f"{command or '*'}/--{option.name}) words={quote(' '.join(words))} ;;"
        for command, words in {**option.values, EVERY_COMMAND: common_values(option)}.items()
    ]


def common_values(option: Option) -> list[str]:
    return option.values.get(EVERY_COMMAND, [])


def bash(usage: Usage) -> str:
    cases = [case for option in usage.options if option.placeholder for case in bash_cases(option)]
    return BASH.format(
        program=usage.program,
        function="_" + usage.program.replace("-", "_"),
        command_pattern=" | ".join(usage.commands),
        cases="\n".join("    " + case for case in cases),
        options=quote(" ".join("--" + option.name for option in usage.options)),
        commands=quote(" ".join(usage.commands)),
    )


def zsh_option(option: Option) -> str:
    text = re.sub(r"[][\\:]", r"\\\g<0>", option.help)
    if not option.placeholder:
        return quote(f"--{option.name}[{text}]")
    start = quote(f"--{option.name}=[{text}]:{option.placeholder.lower()}:")
    if option.takes_file:
        return start + "_files"
    if not option.values:
        return start + "' '"
    command = "" if EVERY_COMMAND in option.values else "$command"
    return f'{start}"($names[{command}/{option.name}])"'


def zsh(usage: Usage) -> str:
    return ZSH.format(
        program=usage.program,
        command_pattern="|".join(usage.commands),
        commands="\n".join("  " + quote(":".join(item)) for item in usage.commands.items()),
        names="\n".join(
            f"  {command}/{option.name} {quote(' '.join(words))}"
            for option in usage.options
            for command, words in option.values.items()
        ),
        options="\n".join(f"  {zsh_option(option)} \\" for option in usage.options),
    )


def fish_rules(option: Option) -> list[str]:
    rule = f"-l {option.name}" + (f" -s {option.letter}" if option.letter else "")
    if option.placeholder:
        rule += " -r -F" if option.takes_file else " -x"
    rules = [f"{rule} -d {quote(option.help)}"]
    for command, words in option.values.items():
        condition = f"-n '__fish_seen_subcommand_from {command}' " if command else ""
        rules.append(f"{condition}-l {option.name} -x -a {quote(' '.join(words))}")
    return rules


def fish(usage: Usage) -> str:
    seen = "__fish_seen_subcommand_from "
    unnamed = quote("not " + seen + " ".join(usage.commands))
    asked = quote(seen + " ".join(name for name in usage.commands if name != "merge"))
    rules = [f"-n {unnamed} -a {name} -d {quote(text)}" for name, text in usage.commands.items()]
    rules.append(f"-n {asked} -f")
    rules += [rule for option in usage.options for rule in fish_rules(option)]
    return f"# Completion of {usage.program} for fish, made from its --help.\n" + "".join(
        f"complete -c {usage.program} {rule}\n" for rule in rules
    )
