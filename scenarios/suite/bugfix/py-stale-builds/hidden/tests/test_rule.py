import json
import tempfile
import unittest
from pathlib import Path

from conveyor.loader import load
from conveyor.runner import run

ALL = ["compile", "package", "publish"]


class RuleTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.write("main.c", "one")
        self.write("NOTICE", "notice")
        self.effects = {}
        self.jobs = {
            "compile": {"command": "cc", "inputs": ["*.c"]},
            "package": {"command": "tar", "inputs": ["NOTICE"], "needs": ["compile"]},
            "publish": {"command": "cp", "inputs": ["NOTICE"], "needs": ["package"]},
        }

    def write(self, name, text):
        (self.root / name).write_text(text)

    def executed(self, *targets, force=False, failing=None, interrupted=None):
        """Runs conveyor, and returns the names of the jobs that it executed."""
        names = []

        def execute(job, root):
            names.append(job.name)
            if job.name == interrupted:
                raise KeyboardInterrupt
            if job.name in self.effects:
                self.write(*self.effects[job.name])
            return job.name != failing

        self.outcomes = run(load({"jobs": self.jobs}), self.root, targets, force, execute)
        return names

    def test_nothing_changed(self):
        self.assertEqual(self.executed(), ALL)
        self.write("main.c", "one")
        for _ in range(2):
            self.assertEqual(self.executed(), [])
        self.assertEqual(self.outcomes, dict.fromkeys(ALL, "cached"))

    def test_need_executed_in_an_earlier_run(self):
        self.executed()
        self.write("main.c", "second")
        self.assertEqual(self.executed("compile"), ["compile"])
        self.assertEqual(self.executed("package"), ["package"])
        self.assertEqual(self.executed(), ["publish"])
        self.assertEqual(self.executed(), [])

    def test_need_executed_again_with_the_same_inputs(self):
        self.executed()
        self.executed("compile", force=True)
        self.assertEqual(self.executed(), ["package", "publish"])

    def test_need_changed_and_changed_back(self):
        self.executed()
        for text in ["second", "one"]:
            self.write("main.c", text)
            self.assertEqual(self.executed("compile"), ["compile"])
        self.assertEqual(self.executed(), ["package", "publish"])

    def test_need_that_failed_in_between(self):
        self.executed()
        self.executed("compile", force=True, failing="compile")
        self.assertEqual(self.executed("compile"), ["compile"])
        self.assertEqual(self.executed(), ["package", "publish"])

    def test_need_without_inputs(self):
        del self.jobs["compile"]["inputs"]
        for _ in range(2):
            self.assertEqual(self.executed(), ALL)

    def test_unrelated_jobs_stay_cached(self):
        self.jobs["docs"] = {"command": "doc", "inputs": ["NOTICE"]}
        self.executed()
        self.executed("docs", force=True)
        self.assertEqual(self.executed(), [])
        self.executed("docs", force=True, failing="docs")
        self.assertEqual(self.executed(), ["docs"])

    def test_failure_then_undo(self):
        self.executed()
        self.write("main.c", "broken")
        self.executed(failing="compile")
        self.assertEqual(self.outcomes, {"compile": "failed", "package": "blocked", "publish": "blocked"})
        self.write("main.c", "one")
        self.assertEqual(self.executed(), ALL)

    def test_interruption_then_undo(self):
        self.executed()
        self.write("main.c", "second")
        self.assertRaises(KeyboardInterrupt, self.executed, interrupted="compile")
        self.write("main.c", "one")
        self.assertEqual(self.executed(), ALL)

    def test_successes_before_an_interruption_count(self):
        self.assertRaises(KeyboardInterrupt, self.executed, interrupted="package")
        self.assertEqual(self.executed(), ["package", "publish"])

    def test_command_and_env(self):
        self.executed()
        self.jobs["publish"]["command"] = "mv"
        self.assertEqual(self.executed(), ["publish"])
        self.jobs["publish"]["env"] = {"TO": "mirror"}
        self.assertEqual(self.executed(), ["publish"])

    def test_renamed_input(self):
        self.executed()
        (self.root / "main.c").rename(self.root / "app.c")
        self.assertEqual(self.executed(), ALL)

    def test_input_moved_to_another_folder(self):
        self.jobs["compile"]["inputs"] = ["**/*.c"]
        self.executed()
        (self.root / "src").mkdir()
        (self.root / "main.c").rename(self.root / "src" / "main.c")
        self.assertEqual(self.executed(), ALL)

    def test_input_rewritten_earlier_in_the_run(self):
        self.jobs = {
            "lint": {"command": "lint", "inputs": ["*.c"]},
            "generate": {"command": "gen", "inputs": ["NOTICE"]},
            "compile": {"command": "cc", "inputs": ["*.c"]},
        }
        self.executed()
        self.write("NOTICE", "another notice")
        self.effects["generate"] = ("main.c", "generated")
        self.assertEqual(self.executed(), ["generate", "compile"])
        self.assertEqual(self.executed(), ["lint"])

    def test_job_that_rewrites_its_own_input(self):
        self.effects["compile"] = ("main.c", "formatted")
        self.assertEqual([self.executed("compile") for _ in range(3)], [["compile"], ["compile"], []])

    def test_old_state_file(self):
        (self.root / ".conveyor").mkdir()
        self.write(".conveyor/state.json", json.dumps(dict.fromkeys(ALL, "ab" * 32)))
        self.assertEqual(self.executed(), ALL)
        self.assertEqual(self.executed(), [])
