"""The parts of each shell's completion that follow the command."""

import re
from shlex import quote

from usage_model import Option, Usage


def bash_fields(usage: Usage) -> dict[str, list[str]]:
    options, values = [], []
    for command in usage.commands:
        flags = " ".join(option.names[-1] for option in command.options)
        options.append(f"    {command.name}) words={quote(flags)} ;;")
        for option in command.options:
            if option.value and not option.takes_path:
                pattern = " | ".join(f"{command.name}:{name}" for name in option.names)
                values.append(f"    {pattern}) words={quote(' '.join(option.words))} ;;")
    names = " ".join(command.name for command in usage.commands)
    return {"COMMANDS": [names], "OPTIONS": options, "VALUES": values}


def zsh_specification(option: Option, name: str) -> str:
    summary = re.sub(r"[][\\:]", r"\\\g<0>", option.summary)
    if not option.value:
        return f"{name}[{summary}]"
    action = "_files" if option.takes_path else f"({' '.join(option.words)})"
    # The help does not say which may be repeated, so any that takes a value may.
    return f"*{name}{'=' * name.startswith('--')}[{summary}]:{option.value}:{action}"


def zsh_fields(usage: Usage) -> dict[str, list[str]]:
    options = []
    for command in usage.commands:
        options.append(f"  {command.name}) options=(")
        for option in command.options:
            options += ["    " + quote(zsh_specification(option, name)) for name in option.names]
        options.append("  ) ;;")
    names = ["  " + quote(f"{command.name}:{command.summary}") for command in usage.commands]
    return {"COMMANDS": names, "OPTIONS": options}


def fish_arguments(option: Option) -> str:
    arguments = [f"-l {name[2:]}" if name[1] == "-" else f"-s {name[1]}" for name in option.names]
    if option.value:
        arguments.append("-r" if option.takes_path else "-x")
    if option.words:
        arguments.append("-a " + quote(" ".join(option.words)))
    return " ".join([*arguments, "-d", quote(option.summary)])


def fish_fields(usage: Usage) -> dict[str, list[str]]:
    return {
        "COMMANDS": [
            f"complete -c hitloom -n __hitloom_wants_command -a {command.name} "
            f"-d {quote(command.summary)}"
            for command in usage.commands
        ],
        "OPTIONS": [
            f"complete -c hitloom -n '__hitloom_runs {command.name}' {fish_arguments(option)}"
            for command in usage.commands
            for option in command.options
        ],
    }
