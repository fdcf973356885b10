"""Reading and replaying a transcript, whose lines are:

# TITLE      starts a session, in a fresh copy of the release's `files`
! FOLDER     copies that folder of the release over them
$ hitloom …  a command, which the lines below describe
< TEXT       a line of its input
> JSON       a line of its output, which later ones must keep; see release.losses()
| PATTERN    the same for a line that is not JSON: a regular expression for its start
+ PATH       a file that it writes
= PATH JSON  the same, with JSON that the file must keep
? N          its exit status

With neither > nor |, the output is for people and may be anything.
"""

import json
import re
import shlex
import shutil

from release import COMMAND, copy_of_files, losses, run

TOLERANCE = 0.0001  # the precision that is promised for gaps, depths and times


def sessions(text):
    """Yields each title with its steps. A step maps each mark to its lines."""
    for session in re.split(r"^# ", text, flags=re.M)[1:]:
        title, *lines = filter(None, session.split("\n"))
        steps = []
        for line in lines:
            if line[0] in "$!":
                steps.append({mark: [] for mark in "!$<>|+=?"})
            steps[-1][line[0]].append(line[2:])
        yield title, steps


def perform(step, folder):
    arguments = shlex.split(step["$"][0])[1:]
    return run(COMMAND, *arguments, cwd=folder, input="".join(line + "\n" for line in step["<"]))


def output_breaks(step, lines):
    if step[">"]:
        stored, printed = (list(map(json.loads, each)) for each in (step[">"], lines))
        yield from losses(stored, printed, "output", TOLERANCE)
    rest = iter(lines)
    for pattern in step["|"]:
        if not any(re.match(pattern, line) for line in rest):
            yield f"no line begins with {pattern}"


def step_breaks(step, folder):
    result = perform(step, folder)
    if result.returncode != int(step["?"][0]):
        yield f"the status was {step['?'][0]} and is {result.returncode}: {result.stderr}"
        return
    yield from output_breaks(step, result.stdout.splitlines())
    yield from (f"{path} is not written" for path in step["+"] if not (folder / path).is_file())
    for path, stored in (line.split(" ", 1) for line in step["="]):
        written = json.loads((folder / path).read_bytes())
        yield from losses(json.loads(stored), written, path, TOLERANCE)


def session_breaks(release, steps):
    with copy_of_files(release) as folder:
        for step in steps:
            if step["!"]:
                shutil.copytree(release / step["!"][0], folder, dirs_exist_ok=True)
            else:
                yield from (f"{step['$'][0]}: {found}" for found in step_breaks(step, folder))
