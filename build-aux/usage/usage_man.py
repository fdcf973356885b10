"""The parts of the man page that follow the command."""

from usage_model import Command, Option, Usage

GLYPHS = {"\\": r"\e", "-": r"\-", "'": r"\(aq", '"': r"\(dq", "~": r"\(ti", "^": r"\(ha",
          "‘": r"\(oq", "’": r"\(cq", "“": r"\(lq", "”": r"\(rq", "…": "..."}


def roff(line: str) -> str:
    text = "".join(GLYPHS.get(c, c if c.isascii() else rf"\[u{ord(c):04X}]") for c in line)
    return r"\&" + text if text.startswith(".") else text


def example(lines: list[str]) -> list[str]:
    return [".RS 4", ".EX", *map(roff, lines), ".EE", ".RE"]


def option_lines(option: Option) -> list[str]:
    names = ", ".join(rf"\fB{roff(name)}\fR" for name in option.names)
    value = rf" \fI{roff(option.value)}\fR" if option.value else ""
    summary = option.summary
    if any(word not in summary + option.value for word in option.words):
        summary += ": " + ", ".join(option.words)
    return [".TP", names + value, roff(summary + ".")]


def command_lines(command: Command) -> list[str]:
    lines = [f'.SS "hitloom {command.name} \\fR{roff(command.usage)}"', roff(command.summary + ".")]
    for paragraph in command.details:
        lines += [".PP", *map(roff, paragraph.splitlines())]
    for option in command.options:
        if "--help" not in option.names:
            lines += option_lines(option)
    return [*lines, ".PP", "Example:", *example(command.example)]


def fields(usage: Usage) -> dict[str, list[str]]:
    return {
        "COMMANDS": [line for command in usage.commands for line in command_lines(command)],
        "EXAMPLE": example(usage.example),
    }
