import copy
import tempfile
import unittest
from pathlib import Path

from conveyor.errors import ConfigError
from conveyor.graph import plan
from conveyor.loader import load
from conveyor.runner import run

OS = {"os": ["linux", "mac"]}
OS_CC = {"os": ["linux", "mac"], "cc": ["gcc", "clang"]}


def job(**keys):
    return {"command": "make", **keys}


def jobs_of(**jobs):
    return load({"jobs": jobs}).jobs


class ExpansionTest(unittest.TestCase):
    def test_names_and_order(self):
        jobs = jobs_of(z=job(), t=job(matrix=OS_CC), a=job())
        variants = ["t[os=linux,cc=gcc]", "t[os=linux,cc=clang]", "t[os=mac,cc=gcc]", "t[os=mac,cc=clang]"]
        self.assertEqual(list(jobs), ["z", *variants, "a"])
        self.assertEqual([each.name for each in jobs.values()], list(jobs))

    def test_a_single_combination(self):
        self.assertEqual(list(jobs_of(t=job(matrix={"os": ["mac"]}, exclude=[]))), ["t[os=mac]"])

    def test_exclude(self):
        jobs = jobs_of(t=job(matrix=OS_CC, exclude=[{"cc": "gcc", "os": "mac"}]))
        self.assertEqual(list(jobs), ["t[os=linux,cc=gcc]", "t[os=linux,cc=clang]", "t[os=mac,cc=clang]"])

    def test_partial_and_overlapping_excludes(self):
        jobs = jobs_of(t=job(matrix=OS_CC, exclude=[{"os": "mac"}, {"cc": "gcc"}]))
        self.assertEqual(list(jobs), ["t[os=linux,cc=clang]"])

    def test_the_document_is_not_modified(self):
        document = {
            "vars": {"out": "build"},
            "templates": {"both": job(matrix=OS_CC, exclude=[{"os": "mac"}], env={"OS": "{{ matrix.os }}"})},
            "jobs": {"b": job(matrix=OS), "t": {"extends": "both", "needs": ["b"]}},
        }
        given = copy.deepcopy(document)
        load(given)
        self.assertEqual(given, document)


class VariablesTest(unittest.TestCase):
    def test_in_command_env_and_inputs(self):
        text = "{{ out }}/{{matrix.os}}/{{ os }}"
        spec = job(matrix=OS, command=text, env={"DIR": text}, inputs=[text])
        jobs = load({"vars": {"out": "build", "os": "any"}, "jobs": {"t": spec}}).jobs
        for os in OS["os"]:
            variant, filled = jobs[f"t[os={os}]"], f"build/{os}/any"
            self.assertEqual((variant.command, variant.env, variant.inputs), (filled, {"DIR": filled}, [filled]))

    def test_what_is_filled_in_is_plain_text(self):
        spec = job(matrix={"v": ["{{ out }}\\1"]}, command="{{ matrix.v }} {{ out }}")
        (variant,) = load({"vars": {"out": "{{ matrix.v }}"}, "jobs": {"t": spec}}).jobs.values()
        self.assertEqual(variant.command, "{{ out }}\\1 {{ matrix.v }}")

    def test_unknown_axis(self):
        self.assertRaises(ConfigError, jobs_of, t=job(matrix=OS, command="{{ matrix.cc }}"))
        self.assertRaises(ConfigError, jobs_of, t=job(matrix=OS), u=job(command="{{ matrix.os }}"))


class TemplatesTest(unittest.TestCase):
    def jobs(self, template, **keys):
        templates = {"base": template, "child": {"extends": "base"}}
        return load({"templates": templates, "jobs": {"t": job(extends="child", **keys)}}).jobs

    def test_inherited(self):
        self.assertEqual(list(self.jobs({"matrix": OS, "exclude": [{"os": "mac"}]})), ["t[os=linux]"])
        self.assertEqual(list(self.jobs({"matrix": OS}, exclude=[{"os": "linux"}])), ["t[os=mac]"])

    def test_the_jobs_matrix_replaces_the_templates(self):
        jobs = self.jobs({"matrix": OS, "env": {"A": "1"}}, matrix={"cc": ["gcc"]}, env={"B": "2"})
        self.assertEqual(list(jobs), ["t[cc=gcc]"])
        self.assertEqual(jobs["t[cc=gcc]"].env, {"A": "1", "B": "2"})

    def test_the_jobs_exclude_replaces_the_templates(self):
        jobs = self.jobs({"matrix": OS, "exclude": [{"os": "mac"}]}, exclude=[{"os": "linux"}])
        self.assertEqual(list(jobs), ["t[os=mac]"])


class NeedsTest(unittest.TestCase):
    def test_no_shared_axis(self):
        jobs = jobs_of(p=job(needs=["b"]), t=job(matrix={"cc": ["gcc"]}, needs=["b", "p"]), b=job(matrix=OS))
        self.assertEqual(jobs["p"].needs, ["b[os=linux]", "b[os=mac]"])
        self.assertEqual(jobs["t[cc=gcc]"].needs, ["b[os=linux]", "b[os=mac]", "p"])

    def test_shared_axes(self):
        jobs = jobs_of(
            t=job(matrix={"cc": ["clang"], "mode": ["fast"]}, needs=["b"]),
            u=job(matrix={"cc": ["gcc"], "os": ["mac"]}, needs=["b"]),
            b=job(matrix=OS_CC),
        )
        self.assertEqual(jobs["t[cc=clang,mode=fast]"].needs, ["b[os=linux,cc=clang]", "b[os=mac,cc=clang]"])
        self.assertEqual(jobs["u[cc=gcc,os=mac]"].needs, ["b[os=mac,cc=gcc]"])

    def test_values_with_punctuation(self):
        matrix = {"flags": ["-DA=1,[2]", "-DA=1"]}
        jobs = jobs_of(b=job(matrix=matrix), t=job(matrix=matrix, needs=["b"]))
        for value in matrix["flags"]:
            self.assertEqual(jobs[f"t[flags={value}]"].needs, [f"b[flags={value}]"])

    def test_a_full_name_need_not_agree(self):
        jobs = jobs_of(b=job(matrix=OS), t=job(matrix=OS, needs=["b[os=mac]", "b"]))
        self.assertEqual(jobs["t[os=linux]"].needs, ["b[os=mac]", "b[os=linux]"])
        self.assertEqual(jobs["t[os=mac]"].needs, ["b[os=mac]"])

    def test_a_need_that_stands_for_nothing(self):
        build = job(matrix=OS, exclude=[{"os": "mac"}])
        self.assertRaises(ConfigError, jobs_of, b=build, t=job(matrix=OS, needs=["b"]))
        self.assertRaises(ConfigError, jobs_of, b=build, t=job(needs=["b[os=mac]"]))

    def test_an_excluded_variant_needs_nothing(self):
        keys = {"matrix": OS, "exclude": [{"os": "mac"}]}
        self.assertEqual(jobs_of(b=job(**keys), t=job(**keys, needs=["b"]))["t[os=linux]"].needs, ["b[os=linux]"])

    def test_cycles(self):
        self.assertRaises(ConfigError, jobs_of, t=job(matrix=OS, needs=["t"]))
        self.assertRaises(ConfigError, jobs_of, t=job(matrix=OS, needs=["p"]), p=job(needs=["t"]))


class TargetsTest(unittest.TestCase):
    def setUp(self):
        jobs = {"b": job(matrix=OS), "t": job(matrix=OS, needs=["b"]), "t-docs": job(matrix=OS)}
        self.pipeline = load({"jobs": jobs})

    def planned(self, *targets):
        return [each.name for each in plan(self.pipeline, list(targets))]

    def test_the_jobs_name(self):
        self.assertEqual(self.planned("t"), ["b[os=linux]", "t[os=linux]", "b[os=mac]", "t[os=mac]"])

    def test_a_full_name(self):
        self.assertEqual(self.planned("t[os=mac]"), ["b[os=mac]", "t[os=mac]"])
        self.assertEqual(self.planned("b[os=mac]", "b"), ["b[os=mac]", "b[os=linux]"])
        self.assertRaises(ConfigError, self.planned, "t[os=bsd]")

    def test_a_failure_blocks_only_what_needs_it(self):
        with tempfile.TemporaryDirectory() as root:
            outcomes = run(self.pipeline, Path(root), ["t"], execute=lambda each, _: each.name != "b[os=linux]")
        expected = {"b[os=linux]": "failed", "t[os=linux]": "blocked", "b[os=mac]": "ok", "t[os=mac]": "ok"}
        self.assertEqual(outcomes, expected)


class MistakesTest(unittest.TestCase):
    def test_bad_matrix(self):
        axes = [[], "mac", None, {"mac": "1"}, ["mac", "mac"], ["mac", 1], [["mac"]]]
        for matrix in [{}, ["os"], None, *({"os": axis} for axis in axes)]:
            with self.subTest(matrix=matrix):
                self.assertRaises(ConfigError, jobs_of, t=job(matrix=matrix))

    def test_bad_exclude(self):
        entries = [{}, "os", {"cc": "gcc"}, {"os": "bsd"}, {"os": ["mac"]}]
        for exclude in [{"os": "mac"}, [{"os": "linux"}, {"os": "mac"}], *([entry] for entry in entries)]:
            with self.subTest(exclude=exclude):
                self.assertRaises(ConfigError, jobs_of, t=job(matrix=OS, exclude=exclude))

    def test_exclude_without_a_matrix(self):
        for exclude in [[], [{"os": "mac"}]]:
            self.assertRaises(ConfigError, jobs_of, t=job(exclude=exclude))

    def test_old_mistakes(self):
        self.assertRaises(ConfigError, jobs_of, **{"t[os=mac]": job()})
        self.assertRaises(ConfigError, jobs_of, **{"a b": job(matrix=OS)})
        self.assertRaises(ConfigError, jobs_of, t=job(matrix=OS, colour="red"))
        self.assertRaises(ConfigError, jobs_of, t={"matrix": OS})
