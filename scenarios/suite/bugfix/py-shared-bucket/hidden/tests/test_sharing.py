"""Interleaves calls request by request, and compares each history with what a dictionary could have done.

A call that stalls has a thread of its own, but only one thread ever runs at a time.
"""

import hashlib
import itertools
import random
import threading
import unittest

from keepsake.repository import Repository, UnknownSnapshot

NEVER = float("inf")
UNKNOWN = "UnknownSnapshot"
SMALL = {letter: letter.encode() * 3 for letter in "pqrstu"}
LARGE = {letter: hashlib.shake_128(letter.encode()).digest(32768) for letter in "pqrstu"}

PRUNE, NAMES = ("prune",), ("names",)


def backup(name, letters):
    return ("backup", name, letters)


def forget(name):
    return ("forget", name)


def restore(name):
    return ("restore", name)


class Died(BaseException):
    pass


class Call:
    """One call by one machine, and that machine's connection to the bucket."""

    def __init__(self, world, what):
        self._world, self.what = world, what
        self.start, self.end, self.result = next(world.clock), NEVER, None
        self.requests = self.written = 0
        self._fuel, self._thread, self._error = NEVER, None, None
        self.dead = False
        world.calls.append(self)

    def create(self, key, data):
        self._request("create", key)
        self.written += len(key) + len(data)
        if key in self._world.objects:
            return False
        self._world.objects[key] = bytes(data)
        return True

    def get(self, key):
        self._request("get", key)
        return self._world.objects.get(key)

    def delete(self, key):
        self._request("delete", key)
        self._world.objects.pop(key, None)

    def list(self, prefix):
        self._request("list", prefix)
        return sorted(key for key in self._world.objects if key.startswith(prefix))

    def _request(self, verb, key):
        if self._fuel == 0 and not self.dead:
            self._paused.release()
            self._resumed.acquire()
        if self.dead:
            raise Died()
        self._fuel -= 1
        self.requests += 1
        if self.requests > 20000:
            raise AssertionError(f"{self.what} does not finish")
        self._world.log.append((self.what, verb, key))

    def _run(self):
        verb, *arguments = self.what
        if verb == "backup":
            arguments[1] = self._world.files(arguments[1])
        try:
            result = getattr(Repository(self), verb)(*arguments)
            self.result = result if verb in ("names", "restore") else None
        except UnknownSnapshot:
            self.result = UNKNOWN
        if not self.dead:
            self.end = next(self._world.clock)

    def _main(self):
        try:
            self._run()
        except BaseException as error:
            self._error = None if self.dead else error
        self._paused.release()

    def go(self, requests=NEVER):
        """Runs until the call ends, or stalls before one request more than `requests`."""
        if self.end != NEVER or self.dead:
            return self
        self._fuel = requests
        if self._thread is None and requests == NEVER:
            self._run()
            return self
        if self._thread is None:
            self._paused, self._resumed = threading.Semaphore(0), threading.Semaphore(0)
            self._thread = threading.Thread(target=self._main, daemon=True)
            self._thread.start()
        else:
            self._resumed.release()
        self._paused.acquire()
        if self._error is not None:
            raise self._error
        return self

    def die(self):
        if self.end == NEVER and not self.dead:
            self.dead = True
            self._resumed.release()
            self._paused.acquire()


class World:
    def __init__(self, contents=SMALL):
        self.contents = contents
        self.objects, self.calls, self.log = {}, [], []
        self.clock = itertools.count()

    def copy(self):
        other = World(self.contents)
        other.objects, other.calls = dict(self.objects), list(self.calls)
        other.clock = itertools.count(next(self.clock))
        return other

    def files(self, letters):
        return {f"file{at}": self.contents[letter] for at, letter in enumerate(letters)}

    def begin(self, what, requests):
        return Call(self, what).go(requests)

    def do(self, *script):
        for what in script:
            call = Call(self, what).go()
        return call if script else None

    def look(self):
        """The snapshots, as a machine that comes now finds them."""
        return {name: self.do(restore(name)).result for name in self.do(NAMES).result}

    def apply(self, state, what):
        verb, *arguments = what
        if verb == "backup":
            return {**state, arguments[0]: arguments[1]}, None
        if verb == "names":
            return state, sorted(state)
        if verb == "prune":
            return state, None
        if arguments[0] not in state:
            return state, UNKNOWN
        if verb == "restore":
            return state, self.files(state[arguments[0]])
        return {name: letters for name, letters in state.items() if name != arguments[0]}, None

    def explains(self, state, calls):
        """Whether some order of the calls, true to when they ran, gives their results."""
        first_end = min((call.end for call in calls), default=NEVER)
        if first_end == NEVER:
            return True
        for at, call in enumerate(calls):
            if call.start > first_end:
                break
            after, result = self.apply(state, call.what)
            if (call.end == NEVER or result == call.result) and self.explains(after, calls[:at] + calls[at + 1 :]):
                return True
        return False

    def require(self, condition, message):
        if not condition:
            requests = [f"{what}: {verb} {key[:60]}" for what, verb, key in self.log[-150:]]
            calls = [f"{call.start}..{call.end} {call.what} gave {call.result!r:.80}" for call in self.calls[-40:]]
            raise AssertionError("\n".join(requests + calls + [message]))

    def check_history(self):
        writes = ("backup", "forget")
        calls = [
            call
            for call in self.calls
            if call.what[0] in writes or call.result == UNKNOWN or (call.end != NEVER and call.what != PRUNE)
        ]
        self.require(self.explains({}, calls), "no order of these calls gives their results")

    def allowance(self, snapshots):
        dead = sum(call.dead for call in self.calls)
        return 4096 + 1024 * (dead + sum(1 + len(files) for files in snapshots))

    def check_space(self):
        self.do(PRUNE)
        size = sum(len(key) + len(data) for key, data in self.objects.items())
        snapshots = self.look().values()
        self.require(UNKNOWN not in snapshots, "a listed snapshot cannot be restored")
        needed = sum(map(len, {content or b"" for files in snapshots for content in files.values()}))
        limit = needed + self.allowance(snapshots)
        self.require(size <= limit, f"the bucket holds {size} bytes after a prune, and the limit is {limit}")

    def check_upload(self, letters):
        snapshots, files = list(self.look().values()), self.files(letters)
        held = {content for snapshot in snapshots for content in snapshot.values()}
        limit = sum(map(len, set(files.values()) - held)) + self.allowance(snapshots + [files])
        written = self.do(backup("extra", letters)).written
        self.require(written <= limit, f"the backup sent {written} bytes, and the limit is {limit}")


def used(contents=SMALL):
    """Snapshots a and b share q, and r is waiting to be pruned."""
    world = World(contents)
    world.do(backup("a", "pq"), PRUNE, backup("b", "r"), backup("b", "q"))
    return world


def stalls(base, what, before=()):
    """Each number of requests after which the call can stall."""
    world = base.copy()
    world.do(*before)
    return range(world.do(what).requests)


def sample(cases, count):
    cases = list(cases)
    return cases if len(cases) <= count else random.Random(0).sample(cases, count)


CALLS = [backup("a", "rs"), backup("c", "pr"), forget("a"), PRUNE, restore("a"), NAMES]
MEANWHILE = [
    [backup("d", "rs")],
    [PRUNE, PRUNE],
    [restore("a"), backup("a", "t"), PRUNE, NAMES],
    [NAMES, forget("a"), forget("c"), PRUNE, NAMES, PRUNE],
    [forget("a"), PRUNE, backup("a", "pr"), backup("d", "s"), PRUNE],
    [restore("a"), restore("c"), backup("a", "pq"), backup("c", "t"), PRUNE, backup("d", "u"), PRUNE],
]

# The first call stalls, a script runs, the second call stalls, and another script runs.
PAIRS = [
    (backup("a", "s"), [backup("d", "t")], restore("a"), [backup("d", "u"), PRUNE]),
    (forget("a"), [backup("d", "t")], NAMES, [PRUNE]),
    (forget("a"), [backup("d", "t")], PRUNE, [backup("c", "r"), PRUNE]),
    (forget("b"), [backup("d", "t")], forget("d"), [PRUNE]),
    (backup("c", "r"), [], PRUNE, []),
    (PRUNE, [PRUNE], backup("c", "rs"), []),
    (PRUNE, [], PRUNE, [backup("c", "rs")]),
    (backup("d", "t"), [], backup("a", "s"), [restore("a"), backup("a", "u"), PRUNE]),
]


class SharingTest(unittest.TestCase):
    def test_one_stalled_call(self):
        for base, calls in ((used(), CALLS), (World(), CALLS[:1] + [PRUNE])):
            for what, script in itertools.product(calls, MEANWHILE):
                for requests in sample(stalls(base, what), 30):
                    world = base.copy()
                    call = world.begin(what, requests)
                    world.do(*script)
                    call.go()
                    world.look()
                    world.check_history()

    def test_two_stalled_calls(self):
        base = used()
        for first, between, second, after in PAIRS:
            cases = itertools.product(stalls(base, first), stalls(base, second, between))
            for early, late in sample(cases, 70):
                world = base.copy()
                one = world.begin(first, early)
                world.do(*between)
                two = world.begin(second, late)
                world.do(*after)
                one.go(1)
                two.go()
                world.look()
                one.go()
                world.look()
                world.check_history()

    def test_a_long_stall(self):
        base = used()
        busy = [backup("d", "t"), backup("d", "u"), PRUNE] * 25
        for requests in sample(stalls(base, backup("a", "s")), 20):
            world = base.copy()
            call = world.begin(backup("a", "s"), requests)
            if world.do(restore("a")).result == world.files("s"):
                world.do(backup("a", "p"))
            world.do(*busy)
            call.go()
            world.look()
            world.check_history()

    def test_mixed_histories(self):
        base = used()
        for seed in range(60):
            mix(base, seed)

    def test_space_after_a_death_or_a_stall(self):
        base = used(LARGE)
        for what in (backup("c", "ps"), forget("a"), PRUNE):
            for requests, dies in itertools.product(sample(stalls(base, what), 20), (True, False)):
                world = base.copy()
                call = world.begin(what, requests)
                if dies:
                    call.die()
                else:
                    world.do(PRUNE, backup("b", "s"))
                    call.go()
                world.check_upload("pqsuu")
                world.do(forget("extra"))
                world.check_space()
                world.check_history()

    def test_space_does_not_grow_with_history(self):
        world = World()
        for number in range(150):
            world.do(backup(f"day {number}", "pq"), forget(f"day {number}"))
            if number % 3 == 0:
                world.do(PRUNE)
        world.check_space()


def mix(base, seed):
    dice = random.Random(seed)
    world, running = base.copy(), []
    for _ in range(14):
        name, letters = dice.choice("ab"), "".join(dice.sample("pqrs", 2))
        what = dice.choice([backup(name, letters), backup(name, letters), forget(name), restore(name), PRUNE, PRUNE])
        running = [call for call in running if call.end == NEVER]
        if len(running) < 3 and dice.random() < 0.4:
            running.append(world.begin(what, dice.randrange(12)))
        elif running and dice.random() < 0.5:
            dice.choice(running).go(dice.choice([1, 1, 2, 5]))
        else:
            world.do(what)
    for call in running:
        if dice.random() < 0.3:
            call.die()
        call.go()
        world.look()
    world.check_space()
    world.check_history()
