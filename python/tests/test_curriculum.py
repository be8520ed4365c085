import json
import math
import random
import unittest
from collections.abc import Callable

from errandry import Curriculum

TASK = "lodging/any-stay"
GROUPS, GROUP_SIZE = 1_000, 8


def share_mixed(
    level_now: Callable[[], int], record: Callable[[list[float]], None], run: int
) -> float:
    """A learner whose skill rises from level 1 to 5. It solves half at the level of its skill,
    12% a level above and 88% a level below, and some seeds are harder than others."""
    chance, mixed = random.Random(run), 0
    for group in range(GROUPS):
        skill = 1 + 4 * group / (GROUPS - 1)
        odds = math.exp(2 * (skill - level_now() + chance.gauss(0, 0.3)))
        rewards = [float(chance.random() < odds / (1 + odds)) for _ in range(GROUP_SIZE)]
        record(rewards)
        mixed += len(set(rewards)) > 1
    return mixed / GROUPS


def followed(run: int) -> tuple[float, int]:
    curriculum = Curriculum({TASK: range(1, 6)})
    share = share_mixed(
        lambda: curriculum.levels[TASK],
        lambda rewards: curriculum.record(curriculum.draw().task, rewards),
        run,
    )
    return share, curriculum.levels[TASK]


class CurriculumTest(unittest.TestCase):
    def test_it_keeps_groups_mixed_where_a_level_drawn_by_chance_does_not(self) -> None:
        for run in range(20):
            share, level = followed(run)
            self.assertGreaterEqual(share, 0.7)
            self.assertEqual(level, 5)
        chance = random.Random(1)
        self.assertLess(share_mixed(lambda: chance.randint(1, 5), lambda _: None, 0), 0.6)

    def test_it_moves_both_ways_on_a_full_window_of_graded_rollouts(self) -> None:
        curriculum = Curriculum({TASK: [1, 4], "itinerary/multi-city": [2, 3]}, window=4)
        curriculum.record(f"{TASK}@1", [1, 1, 1, None, None])
        self.assertEqual(curriculum.levels[TASK], 1)
        curriculum.record(f"{TASK}@1", [1])
        self.assertEqual(curriculum.levels, {TASK: 4, "itinerary/multi-city": 2})
        curriculum.record(f"{TASK}@1", [0] * 4)
        curriculum.record(f"{TASK}@4", [None] * 4)
        self.assertEqual(curriculum.levels[TASK], 4)
        curriculum.record(f"{TASK}@4", [0] * 4)
        self.assertEqual(curriculum.levels[TASK], 1)

    def test_a_saved_state_carries_on_alike(self) -> None:
        first, second = (Curriculum({TASK: range(1, 6)}, seed=n, window=4) for n in (1, 2))
        for _ in range(3):
            first.record(first.draw().task, [1, 1])
        second.load_state_dict(json.loads(json.dumps(first.state_dict())))
        for each in (first, second):
            each.record(each.draw().task, [1, 1])
        self.assertEqual([first.draw(), second.draw()], [(f"{TASK}@3", "train-1-5")] * 2)

    def test_it_refuses_the_held_out_task_and_what_it_cannot_use(self) -> None:
        with self.assertRaisesRegex(ValueError, "for measuring"):
            Curriculum({"lodging/held-out-stay": [1]})
        for levels in ({}, {TASK: list[int]()}, {TASK: [6]}, {f"{TASK}@1": [1]}):
            with self.assertRaises(ValueError):
                Curriculum(levels)
        with self.assertRaisesRegex(ValueError, "is not one of"):
            Curriculum({TASK: [1]}).record(f"{TASK}@2", [1])
