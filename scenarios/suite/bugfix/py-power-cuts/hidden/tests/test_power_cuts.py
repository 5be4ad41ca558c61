"""Searches the histories that docs/chip.md allows.

A power-up is run once, to its end, and the chip is recorded at each point at which the power could have failed.
Each such moment of a shape not met before is then powered up in turn, with its weak pages reading either way.
"""

import heapq
import itertools
import random
import unittest
from collections import namedtuple

from thermostat.chip import Unreadable
from thermostat.store import Store

# A cell is None if erased. `born` orders the programs.
Cell = namedtuple("Cell", "kind data born")
LOST = Cell("lost", None, 0)

# `dirty` are the blocks whose erase was cut short, and `allowed` is what a load may return. `settled` is the
# number of programs when a load or a save last returned.
Moment = namedtuple("Moment", "cells dirty allowed born settled story")


def new_chip(pages):
    return Moment(((None,) * pages,) * 3, frozenset(), frozenset([None]), 0, 0, ())


def put(items, index, item):
    return items[:index] + (item,) + items[index + 1 :]


class PowerUp:
    """The chip during one power-up. The weak pages in `shown` read as their data."""

    blocks = 3

    def __init__(self, moment, shown=(), unreadable=False):
        self.pages = len(moment.cells[0])
        self._cells, self._dirty, self._allowed, self._born, self._settled, story = moment
        self._story = story + (f"POWER-UP (weak pages that read as data: {list(shown)}, unreadable: {unreadable})",)
        self._shown, self._unreadable = shown, unreadable
        self._saves = self._programs = self._erases = 0
        self.moments = []

    def read(self, block, page):
        cell = self._cells[block][page]
        if cell is None:
            return None
        if cell.kind == "good" or (block, page) in self._shown:
            return cell.data
        if self._unreadable:
            raise Unreadable()
        return None

    def program(self, block, page, data):
        self._story += (f"program({block}, {page})",)
        self._require(1 <= len(data) <= 256, "a page holds 1 to 256 bytes")
        self._require(self._cells[block][page] is None and block not in self._dirty, "this ruins the chip")
        self._programs += 1
        self._require(self._programs <= self._saves + 3 * self._moves(), "too many programs")
        self._born += 1
        self._set(block, put(self._cells[block], page, Cell("weak", bytes(data), self._born)))
        self.moments.append((self.moment("CUT during it"), None))
        self._set(block, put(self._cells[block], page, Cell("good", bytes(data), self._born)))
        self.moments.append((self.moment("CUT after it"), None))

    def erase(self, block):
        self._story += (f"erase({block})",)
        self._erases += 1
        self._require(self._erases <= 2 * self._moves(), "too many erases")
        self._dirty |= {block}
        self.moments.append((self.moment("CUT during it"), block))
        self._dirty -= {block}
        self._set(block, (None,) * self.pages)
        self.moments.append((self.moment("CUT after it"), None))

    def run(self, steps):
        """A step is a value to save, or None to load."""
        store = Store(self)
        for value in steps:
            if value is None:
                value = store.load()
                self._story += (f"load returned {value!r}",)
                self._require(value in self._allowed, f"expected one of {sorted(self._allowed, key=repr)}")
            else:
                self._story += (f"save({value!r})",)
                self._saves += 1
                self._allowed |= {value}
                store.save(value)
                self._story += ("save returned",)
            self._allowed, self._settled = frozenset([value]), self._born
            self.moments.append((self.moment("CUT"), None))
        return self

    def moment(self, note):
        return Moment(self._cells, self._dirty, self._allowed, self._born, self._settled, self._story + (note,))

    def cuts(self):
        for moment, block in self.moments:
            if block is None:
                yield moment
                continue
            used = [page for page, cell in enumerate(moment.cells[block]) if cell and cell.data]
            for lost in sorted({tuple(part) for part in ([], used, used[:1], used[1:], used[-1:], used[-2:])}):
                yield lose(moment, block, lost)

    def _moves(self):
        return 1 + self._saves // (self.pages - 3)

    def _set(self, block, cells):
        self._cells = put(self._cells, block, cells)

    def _require(self, condition, message):
        if not condition:
            raise AssertionError("\n".join(self._story + (message,)))


def lose(moment, block, pages):
    cells = tuple(LOST if page in pages else cell for page, cell in enumerate(moment.cells[block]))
    story = moment.story + (f"pages lost: {list(pages)}",)
    return moment._replace(cells=put(moment.cells, block, cells), story=story)


def weak_pages(moment):
    return [
        (block, page)
        for block, cells in enumerate(moment.cells)
        for page, cell in enumerate(cells)
        if cell and cell.kind == "weak"
    ]


def views(moment):
    weak = weak_pages(moment)[:4]
    return [shown for count in range(len(weak) + 1) for shown in itertools.combinations(weak, count)]


def shape(moment):
    """Which pages are good or weak, and which are recent, with the blocks in order of age."""
    blocks = []
    for cells in moment.cells:
        used = [(page, cell) for page, cell in enumerate(cells) if cell and cell.data]
        if used:
            marks = tuple((page, cell.kind, cell.born >= moment.settled) for page, cell in used)
            blocks.append((used[0][1].born, marks))
    return tuple(marks for _, marks in sorted(blocks)), len(moment.allowed) > 1


def comfort(moment):
    """The search goes first where the fewest good pages hold anything recent."""
    good = [cell for cells in moment.cells for cell in cells if cell and cell.kind == "good"]
    return sum(cell.born >= moment.settled for cell in good)


def search(starts, power_ups, seed=0):
    dice = random.Random(seed)
    queue, seen, order = [], set(), itertools.count()

    def offer(moment, depth):
        key = shape(moment)
        if key not in seen:
            seen.add(key)
            heapq.heappush(queue, (depth + comfort(moment), next(order), depth, moment))

    for moment in starts:
        offer(moment, 0)
    while queue and power_ups > 0:
        _, number, depth, moment = heapq.heappop(queue)
        for shown in views(moment):
            power_ups -= 1
            unreadable = dice.random() < 0.3
            # What this power-up settles must hold at the next, when the weak pages come back.
            steps = [None, b"later %d" % number][dice.randrange(2) :]
            after = PowerUp(moment, shown, unreadable).run(steps).moment("CUT")
            PowerUp(after, weak_pages(after)).run([None])
            for cut in PowerUp(moment, shown, unreadable).run([None]).cuts():
                offer(cut, depth + 1)


def wander(seed, power_ups):
    dice = random.Random(seed)
    moment = new_chip(dice.choice([8, 8, 9, 12]))
    for _ in range(power_ups):
        shown = [place for place in weak_pages(moment) if dice.random() < 0.5]
        steps = [None] * dice.randrange(2)
        for _ in range(dice.choice([0, 0, 0, 1, 1, 2, 7, 14])):
            again = [value for value in sorted(moment.allowed, key=repr) if value is not None]
            steps.append(dice.choice(again + [b"", b"%d" % dice.randrange(10**6), b"%d" % dice.randrange(10**6)]))
        moment, block = dice.choice(PowerUp(moment, shown, dice.random() < 0.3).run(steps + [None]).moments)
        if block is not None:
            share = dice.random()
            moment = lose(moment, block, [page for page in range(len(moment.cells[0])) if dice.random() < share])


def used_chip():
    moment = new_chip(8)
    for number in range(3):
        moment = PowerUp(moment).run([None, b"old %d" % number]).moment("CUT")
    return moment


class PowerCutTest(unittest.TestCase):
    def test_cuts_on_a_new_chip(self):
        search(PowerUp(new_chip(8)).run([None, b"first"]).cuts(), 1000)

    def test_cuts_on_a_used_chip(self):
        search(PowerUp(used_chip()).run([None, b"one", b"two"]).cuts(), 1500)

    def test_cuts_as_a_block_fills(self):
        search(PowerUp(used_chip()).run([b"value %d" % number for number in range(10)]).cuts(), 600)

    def test_mixed_histories(self):
        for seed in range(40):
            wander(seed, 25)

    def test_wear(self):
        for pages in (8, 16, 64):
            moment = new_chip(pages)
            for _ in range(2):
                steps = [step for number in range(150) for step in (bytes([number]) * 100, None)]
                moment = PowerUp(moment).run([None] + steps).moment("CUT")._replace(story=())
