"""Changes a volume between the calls of a rescan, and checks each result against all that the volume has held."""

import hashlib
import itertools
import json
import random
import unittest

from keepsake.scan import rescan
from keepsake.volume import Stat


class Thing:
    def __init__(self, inode, ctime, content):
        self.inode, self.ctime, self.content = inode, ctime, content
        self.is_dir = content is None
        self.known = False


def parent(path):
    return path.rpartition("/")[0]


def within(path, top):
    return path == top or path.startswith(top + "/")


class Connection:
    """The four calls of docs/volume.md."""

    def __init__(self, world):
        self._world = world

    def now(self):
        self._world.before("now", "")
        return self._world.clock

    def list(self, path):
        if not self._find("list", path).is_dir:
            raise NotADirectoryError(path)
        return sorted(other.rpartition("/")[2] for other in self._world.things if other and parent(other) == path)

    def stat(self, path):
        thing = self._find("stat", path)
        return Stat(thing.is_dir, thing.inode, len(thing.content or b""), thing.ctime)

    def read(self, path):
        thing = self._find("read", path)
        if thing.is_dir:
            raise IsADirectoryError(path)
        if thing.known:
            self._world.wasted.append(path)
        return thing.content

    def _find(self, verb, path):
        self._world.before(verb, path)
        things = self._world.things
        if path in things:
            return things[path]
        above = parent(path)
        while above not in things:
            above = parent(above)
        raise (FileNotFoundError if things[above].is_dir else NotADirectoryError)(path)


class World:
    def __init__(self, paths):
        self.clock, self.versions = 0, itertools.count()
        self.things = {"": Thing(1, 0, None)}
        self.memo, self.story, self.states = None, [], []
        for path in paths:
            names = path.split("/")
            for depth in range(1, len(names)):
                self.mkdir("/".join(names[:depth]))
            self.write(path)
        self.story = [f"files: {paths}"]
        self.tick()

    # Changes. One that is not possible does nothing.

    def tick(self):
        self.clock += 1
        self.story.append("tick")

    def write(self, path):
        content = b"%06d" % next(self.versions)
        if path not in self.things:
            self._create(path, content)
        elif not self.things[path].is_dir:
            self.things[path].content = content
            self._changed(f"write {path}", path)

    def mkdir(self, path):
        if path not in self.things:
            self._create(path, None)

    def remove(self, path):
        if path in self.things:
            self.things = {other: thing for other, thing in self.things.items() if not within(other, path)}
            self._changed(f"remove {path}", parent(path))

    def rename(self, old, new):
        if old not in self.things or within(new, old) or not self._is_dir(parent(new)):
            return
        if new in self.things and (self._is_dir(old) or self._is_dir(new)):
            return
        self.things.pop(new, None)
        for path in [path for path in self.things if within(path, old)]:
            self.things[new + path[len(old) :]] = self.things.pop(path)
        self.renamed = True
        self._changed(f"rename {old} to {new}", new, parent(old), parent(new))

    def swap(self, one, other):
        self.rename(one, one + "~")
        self.rename(other, one)
        self.rename(one + "~", other)

    def _is_dir(self, path):
        return path in self.things and self.things[path].is_dir

    def _create(self, path, content):
        if self._is_dir(parent(path)):
            taken = {thing.inode for thing in self.things.values()}
            self.things[path] = Thing(next(n for n in itertools.count(1) if n not in taken), self.clock, content)
            self._changed(f"create {path}", parent(path))

    def _changed(self, note, *stamped):
        for path in stamped:
            self.things[path].ctime, self.things[path].known = self.clock, False
        self.story.append(note)
        self.states.append(self._files())

    def _files(self):
        return {path: thing.content for path, thing in self.things.items() if not thing.is_dir}

    # Rescans.

    def before(self, verb, path):
        self.require(self.calls < 5000, "the rescan does not finish")
        if self.meddle:
            self.meddle(self.calls, verb, path)
        self.calls += 1
        self.story.append(f"    {verb}({path!r})")

    def require(self, condition, message):
        if not condition:
            raise AssertionError("\n".join(self.story[-200:] + [message]))

    def rescan(self, meddle=None):
        self.story.append("RESCAN")
        self.meddle, self.calls, self.wasted, self.renamed = meddle, 0, [], False
        self.states, began = [self._files()], self.clock
        digests, memo = rescan(Connection(self), self.memo)
        text = json.dumps(memo)
        self.memo = json.loads(text)

        for path, digest in digests.items():
            held = {state[path] for state in self.states if path in state}
            self.require(
                any(hashlib.sha256(content).hexdigest() == digest for content in held),
                f"{path} did not have the reported content during this rescan",
            )
        for path in set(self.states[0]).intersection(*self.states):
            self.require(path in digests, f"{path} is missing")
        self.require(self.renamed or not self.wasted, f"known files were read: {self.wasted}")
        if len(self.states) == 1:
            self.require(self.calls <= 5 * len(self.things) + 5, f"{self.calls} calls are too many")
        if all(thing.ctime < began for thing in self.things.values() if thing.is_dir):
            self.require(len(text) <= 500 * len(self.things), f"a memo of {len(text)} characters is too long")
            for thing in self.things.values():
                thing.known = not thing.is_dir and thing.ctime < began
        return self.calls

    def settle(self):
        self.tick()
        self.rescan()
        self.rescan()

    def play(self, script):
        for verb, *arguments in script:
            getattr(self, verb)(*arguments)


TREE = ["a/x/f", "a/y/f", "b/x/f", "g"]

# Something is done at one point of a rescan, and something else at the same or a later point.
EPISODES = [
    ([("swap", "a", "b")], [("swap", "a", "b")]),
    ([("swap", "a/x", "a/y")], [("tick",), ("swap", "a/x", "a/y")]),
    ([("rename", "b/x", "a/z")], [("rename", "a/z", "b/x")]),
    ([("rename", "a/y", "b/z")], [("rename", "b/x", "a/y")]),
    ([("write", "a/x/f")], [("write", "a/x/f"), ("tick",)]),
    ([("remove", "g"), ("mkdir", "g"), ("remove", "a/x"), ("write", "a/x")], [("remove", "g"), ("write", "g")]),
]


def prepared(warm):
    world = World(TREE)
    if warm:
        world.rescan()
    return world


def mix(seed):
    dice = random.Random(seed)
    world = World(TREE)
    undo = []

    def change():
        old = dice.choice(sorted(world.things)[1:] or ["a"])
        new = "/".join(dice.choice(names) for names in ("abg", "xy", "fx")[: dice.randint(1, 3)])
        if undo and dice.random() < 0.5:
            world.play([undo.pop()])
            return
        verb = dice.choice(["tick", "write", "write", "create", "mkdir", "remove", "rename", "rename", "swap", "swap"])
        if verb in ("rename", "swap"):
            world.play([(verb, old, new)])
            undo.append((verb, new, old))
        else:
            arguments = {"tick": (), "write": (old,), "remove": (old,)}.get(verb, (new,))
            world.play([("write" if verb == "create" else verb, *arguments)])

    for _ in range(8):
        for _ in range(dice.randrange(3)):
            change()
        if dice.random() < 0.7:
            world.tick()
        rate = dice.choice([0, 0, 0.05, 0.3])
        world.rescan(lambda call, verb, path: call < 60 and dice.random() < rate and change())
    world.settle()


class RescanTest(unittest.TestCase):
    def test_changes_between_rescans(self):
        changes = [
            ("tick",),
            ("rescan",),
            ("write", "g"),
            ("remove", "g"),
            ("rename", "a/x/f", "g"),
            ("swap", "a", "b"),
        ]
        for script in itertools.product(changes, repeat=3):
            world = prepared(warm=True)
            world.play(script)
            world.rescan()
            world.write("g")
            world.settle()

    def test_changes_at_any_two_points(self):
        for (first, second), warm in itertools.product(EPISODES, (False, True)):
            points = list(itertools.combinations_with_replacement(range(prepared(warm).rescan()), 2))
            for early, late in random.Random(0).sample(points, min(len(points), 100)):
                world = prepared(warm)
                world.rescan(lambda call, verb, path: world.play(first * (call == early) + second * (call == late)))
                world.settle()

    def test_changes_around_each_read(self):
        twins = ["a/x/p/f", "a/x/q/f", "b/x/p/f", "b/x/q/f"]
        cases = [("a/x/p/f", "a", "b"), ("b/x/q/f", "a/x", "b/x"), ("a/x/p/f", "a/x/p", "a/x/q")]
        for target, *pair in cases + [("b/x/q/f", "b/x/p", "b/x/q")]:
            for late in range(World(twins).rescan() + 1):
                world, swapped = World(twins), [False]

                def meddle(call, verb, path):
                    if swapped[0] != ((verb, path) == ("read", target)):
                        swapped[0] = not swapped[0]
                        world.swap(*pair)
                    if call == late > 0:
                        world.swap("a", "b")

                world.rescan(meddle)
                world.settle()

    def test_a_volume_that_is_never_still(self):
        world = World(TREE)
        world.rescan(lambda call, verb, path: world.play([("write", "g"), ("tick",)]))
        world.rescan(lambda call, verb, path: world.play([("remove", "h"), ("write", "h"), ("tick",)]))
        world.settle()

    def test_a_deep_tree(self):
        world = World(["d/" * 15 + str(number) for number in range(40)])
        world.settle()
        world.rename("d", "e")
        world.settle()

    def test_the_memo_does_not_grow_with_history(self):
        world = World(["keep"] + [f"d/{number}" for number in range(80)])
        world.rescan()
        world.remove("d")
        world.rescan()
        for _ in range(60):
            world.tick()
            world.rescan(lambda call, verb, path: world.write("keep"))
            world.settle()

    def test_mixed_histories(self):
        for seed in range(100):
            mix(seed)
