import unittest

from conveyor.errors import ConfigError
from conveyor.graph import plan
from conveyor.loader import load


class LoaderTest(unittest.TestCase):
    def test_variables(self):
        spec = {"command": "make {{ out }}", "env": {"OUT": "{{out}}"}, "inputs": ["{{ out }}/*"]}
        job = load({"vars": {"out": "build"}, "jobs": {"a": spec}}).jobs["a"]
        self.assertEqual((job.command, job.env, job.inputs), ("make build", {"OUT": "build"}, ["build/*"]))

    def test_templates(self):
        templates = {
            "base": {"command": "make", "env": {"A": "1", "B": "1"}, "inputs": ["x"]},
            "child": {"extends": "base", "env": {"B": "2"}},
        }
        job = load({"templates": templates, "jobs": {"a": {"extends": "child", "inputs": ["y"]}}}).jobs["a"]
        self.assertEqual((job.command, job.env, job.inputs), ("make", {"A": "1", "B": "2"}, ["y"]))

    def test_mistakes(self):
        for spec in [
            {},
            {"command": 1},
            {"command": "x", "colour": "red"},
            {"command": "{{ nothing }}"},
            {"command": "x", "extends": "nothing"},
            {"command": "x", "needs": ["nothing"]},
            {"command": "x", "needs": ["a"]},
        ]:
            with self.subTest(spec), self.assertRaises(ConfigError):
                load({"jobs": {"a": spec}})


class PlanTest(unittest.TestCase):
    def setUp(self):
        jobs = {"c": {"command": "x", "needs": ["b", "a"]}, "a": {"command": "x"}, "b": {"command": "x"}}
        self.pipeline = load({"jobs": jobs})

    def test_needs_come_first(self):
        self.assertEqual([job.name for job in plan(self.pipeline)], ["b", "a", "c"])

    def test_targets(self):
        self.assertEqual([job.name for job in plan(self.pipeline, ["a"])], ["a"])
        self.assertRaises(ConfigError, plan, self.pipeline, ["nothing"])
