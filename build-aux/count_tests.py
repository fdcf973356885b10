"""Prints how many test cases passed, failed and were skipped, given meson's testlog.json.

Meson counts programs. This counts the cases within them, from TAP or from unittest's summary.
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path


def count_tap(output: str) -> Counter[str]:
    cases: Counter[str] = Counter()
    for verdict, rest in re.findall(r"^(ok|not ok) \d+(.*)$", output, re.MULTILINE):
        if re.search(r"# (SKIP|TODO)", rest, re.IGNORECASE):
            cases["skipped"] += 1
        else:
            cases["passed" if verdict == "ok" else "failed"] += 1
    return cases


def count_unittest(output: str) -> Counter[str]:
    summary = re.search(r"^Ran (\d+) tests? in .*\n\n(?:OK|FAILED)(.*)$", output, re.MULTILINE)
    if summary is None:
        return Counter()
    totals = Counter({name: int(n) for name, n in re.findall(r"(\w[\w ]*)=(\d+)", summary[2])})
    failed = totals["failures"] + totals["errors"] + totals["unexpected successes"]
    skipped = totals["skipped"] + totals["expected failures"]
    # Each failed subtest is reported, so failures can outnumber the tests run.
    passed = max(0, int(summary[1]) - failed - skipped)
    return Counter(passed=passed, failed=failed, skipped=skipped)


def count_program(result: str, output: str) -> Counter[str]:
    cases = count_tap(output) or count_unittest(output)
    if result not in ("OK", "SKIP", "EXPECTEDFAIL"):
        # A crash, a timeout or a leak fails a program with no case saying so.
        cases["failed"] = max(1, cases["failed"])
    return cases or Counter(["passed" if result == "OK" else "skipped"])


def main() -> None:
    cases: Counter[str] = Counter()
    for line in Path(sys.argv[1]).read_text(encoding="utf-8").splitlines():
        program = json.loads(line)
        output = program.get("stdout", "") + "\n" + program.get("stderr", "")
        cases += count_program(program["result"], output)
    print(cases["passed"], cases["failed"], cases["skipped"])


if __name__ == "__main__":
    main()
