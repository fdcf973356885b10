""".ci/run counts every case and lets no failure through. Its steps are mocks here."""

import json
import unittest

from scratch import ScratchCase, run, write, write_script

TAP = {"result": "OK", "stdout": "1..3\nok 1 /a\nok 2 /b\nok 3 /c # SKIP no corpus\n"}


def unittest_log(result, ending):
    return {"result": result, "stdout": "", "stderr": f"Ran 5 tests in 0.1s\n\n{ending}\n"}


class Summary(ScratchCase):
    def setUp(self):
        super().setUp()
        self.copy_from_project(".ci/run", "build-aux/common.sh", "build-aux/count_tests.py")
        write(self.checkout / "build-aux/packages", "")
        self.mock_tests("test", "build", [TAP])
        self.mock_tests("test-sanitized", "build-sanitized", [{"result": "OK"}])
        self.mock_linters(failing="none")
        write_script(self.checkout / "build-aux/fuzz", "exit 0")

    def mock_tests(self, script, folder, programs, status=0):
        write(self.checkout / f"{script}.log", "".join(json.dumps(p) + "\n" for p in programs))
        logs = f"{folder}/meson-logs"
        write_script(
            self.checkout / "build-aux" / script,
            f"mkdir -p {logs}; cp {script}.log {logs}/testlog.json; exit {status}",
        )

    def mock_linters(self, failing):
        body = f'[ "$1" != --list ] || echo first second; [ "$1" != {failing} ]'
        write_script(self.checkout / "build-aux/lint", body)

    def assert_ends(self, line, status):
        result = run("bash", ".ci/run", cwd=self.checkout)
        self.assertEqual((result.stdout.splitlines()[-1], result.returncode), (line, status))

    def test_counts_cases_and_linters(self):
        self.assert_ends("6 passed, 0 failed, 1 skipped", 0)

    def test_counts_unittest_cases(self):
        failing = unittest_log("FAIL", "FAILED (failures=1, errors=1, skipped=1)")
        self.mock_tests("test", "build", [unittest_log("OK", "OK"), failing], status=1)
        self.assert_ends("11 passed, 2 failed, 1 skipped", 1)

    def test_crash_after_passing_cases_is_a_failure(self):
        self.mock_tests("test", "build", [dict(TAP, result="ERROR")] * 2, status=1)
        self.assert_ends("8 passed, 2 failed, 2 skipped", 1)

    def test_failed_build_is_a_failure_whatever_an_old_log_says(self):
        write(self.checkout / "build/meson-logs/testlog.json", json.dumps(TAP))
        write_script(self.checkout / "build-aux/test", "exit 1")
        self.assert_ends("4 passed, 1 failed", 1)

    def test_run_of_no_tests_is_a_failure(self):
        self.mock_tests("test", "build", [])
        self.assert_ends("4 passed, 1 failed", 1)

    def test_finding_of_the_fuzzer_is_a_failure(self):
        write_script(self.checkout / "build-aux/fuzz", "exit 1")
        self.assert_ends("5 passed, 1 failed, 1 skipped", 1)

    def test_carries_on_past_a_failed_linter(self):
        self.mock_linters(failing="first")
        self.assert_ends("5 passed, 1 failed, 1 skipped", 1)


if __name__ == "__main__":
    unittest.main()
