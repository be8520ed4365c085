from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import NamedTuple

from ._http import Json

SEED_PREFIX = "train-"
_HELD_OUT = "lodging/held-out-stay"


class Variant(NamedTuple):
    """What the rollouts of one group share."""

    task: str
    seed: str


class Curriculum:
    """Keeps each task at a level where the policy sometimes succeeds and sometimes fails.

    A task starts at its lowest level. It moves up when the last `window` rewards there average
    `raise_at` or more, and down when they average `lower_at` or less.
    """

    def __init__(
        self,
        levels: Mapping[str, Iterable[int]],
        *,
        seed: int | str = 0,
        window: int = 32,
        raise_at: float = 0.75,
        lower_at: float = 0.1,
    ) -> None:
        self._ladders = {task: sorted(set(its)) for task, its in levels.items()}
        if not self._ladders:
            raise ValueError("Give at least one task, as in {'lodging/any-stay': range(1, 6)}.")
        for task, ladder in self._ladders.items():
            if task.partition("@")[0] == _HELD_OUT:
                raise ValueError(f"{_HELD_OUT} is for measuring. Train on lodging/any-stay.")
            if "@" in task or not ladder or not set(ladder) <= {1, 2, 3, 4, 5}:
                raise ValueError(f"Give {task!r} as an id with no @, and levels from 1 to 5.")
        if window < 1 or not 0 <= lower_at < raise_at <= 1:
            raise ValueError("Give a window of 1 or more, and 0 <= lower_at < raise_at <= 1.")
        self._window, self._raise_at, self._lower_at = window, raise_at, lower_at
        self._seed = str(seed)
        self._drawn = 0
        self._levels = {task: ladder[0] for task, ladder in self._ladders.items()}
        self._recent: dict[str, list[float]] = {task: [] for task in self._ladders}

    @property
    def tasks(self) -> list[str]:
        """Every id that it can draw."""
        return [f"{task}@{level}" for task, ladder in self._ladders.items() for level in ladder]

    @property
    def levels(self) -> dict[str, int]:
        """Where each task stands now."""
        return dict(self._levels)

    def draw(self) -> Variant:
        """The tasks take turns. Each seed is new, and its prefix keeps it out of any test set."""
        task = list(self._ladders)[self._drawn % len(self._ladders)]
        self._drawn += 1
        return Variant(f"{task}@{self._levels[task]}", f"{SEED_PREFIX}{self._seed}-{self._drawn}")

    def record(self, task: str, rewards: Iterable[float | None]) -> None:
        """Takes rewards on an id that `draw` gave. An error's None is left out."""
        name, _, level = task.partition("@")
        if task not in self.tasks:
            raise ValueError(f"{task!r} is not one of {', '.join(self.tasks)}.")
        # Rollouts that were under way when the level moved say nothing of the new one.
        if int(level) != self._levels[name]:
            return
        graded = [reward for reward in rewards if reward is not None]
        recent = self._recent[name] = [*self._recent[name], *graded][-self._window :]
        if len(recent) < self._window:
            return
        ladder = self._ladders[name]
        move = (fmean(recent) >= self._raise_at) - (fmean(recent) <= self._lower_at)
        rung = ladder.index(self._levels[name]) + move
        if move and 0 <= rung < len(ladder):
            self._levels[name], self._recent[name] = ladder[rung], []

    def state_dict(self) -> Json:
        """Plain JSON, to save with a checkpoint."""
        recent = {task: list(rewards) for task, rewards in self._recent.items()}
        return {"seed": self._seed, "drawn": self._drawn, "levels": self.levels, "recent": recent}

    def load_state_dict(self, state: Json) -> None:
        """A task that the state lacks stays where it is, so tasks can be added on resuming."""
        levels = {task: at for task, at in state["levels"].items() if task in self._ladders}
        for task, level in levels.items():
            if level not in self._ladders[task]:
                raise ValueError(f"The state has {task} at level {level}, which is not allowed.")
        self._seed, self._drawn = state["seed"], state["drawn"]
        self._levels |= levels
        self._recent |= {task: list(state["recent"][task]) for task in levels}
