import tempfile
import unittest
from pathlib import Path

from conveyor.loader import load
from conveyor.runner import run

JOBS = {
    "compile": {"command": "cc", "inputs": ["*.c"]},
    "package": {"command": "tar", "inputs": ["NOTICE"], "needs": ["compile"]},
}


class RunnerTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        (self.root / "main.c").write_text("one")
        (self.root / "NOTICE").write_text("notice")

    def outcomes(self, jobs=JOBS, failing=(), force=False):
        return run(load({"jobs": jobs}), self.root, force=force, execute=lambda job, _: job.name not in failing)

    def test_second_run_is_cached(self):
        self.assertEqual(self.outcomes(), {"compile": "ok", "package": "ok"})
        self.assertEqual(self.outcomes(), {"compile": "cached", "package": "cached"})

    def test_a_change_reaches_later_jobs(self):
        self.outcomes()
        (self.root / "main.c").write_text("two")
        self.assertEqual(self.outcomes(), {"compile": "ok", "package": "ok"})

    def test_failure_blocks(self):
        self.assertEqual(self.outcomes(failing=["compile"]), {"compile": "failed", "package": "blocked"})

    def test_force(self):
        self.outcomes()
        self.assertEqual(self.outcomes(force=True), {"compile": "ok", "package": "ok"})

    def test_job_without_inputs_is_always_executed(self):
        for _ in range(2):
            self.assertEqual(self.outcomes({"a": {"command": "x"}}), {"a": "ok"})
