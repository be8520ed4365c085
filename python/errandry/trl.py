"""Errands for TRL's GRPOTrainer. See docs/trainers.md."""

import inspect
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

from accelerate.utils import gather_object
from datasets import Dataset, IterableDataset
from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments
from typing_extensions import Unpack

from ._client import Client
from ._curriculum import SEED_PREFIX, Curriculum, Variant
from ._env import Env
from ._http import Json
from ._rollout import Options, Rollout, Seeds, check_scores, text_of, variants

__all__ = ["grpo_arguments"]

_TYPES = dict(string=str, integer=int, number=float, boolean=bool, array=list, object=dict)


def grpo_arguments(
    tasks: str | Iterable[str] | Curriculum,
    seeds: Seeds = range(1_000, 11_000),
    *,
    client: Client | None = None,
    checks: bool = False,
    **options: Unpack[Options],
) -> Json:
    """The dataset, environments, reward and callbacks: `GRPOTrainer(model, **grpo_arguments(…))`.

    A curriculum draws its own seeds. With `checks`, each check's score is logged as a metric.
    """
    server = client or Client.shared()
    curriculum = tasks if isinstance(tasks, Curriculum) else None
    if isinstance(tasks, Curriculum):
        ids, dataset = tasks.tasks, IterableDataset.from_generator(_Draws(tasks))
    else:
        listed = variants(tasks, seeds)
        ids, dataset = [it.task for it in listed], Dataset.from_list([_row(it) for it in listed])

    def factory(task: str) -> type[_Environment]:
        return _environment_class(lambda: server.env(task, text_only=True, **options))

    def errandry(
        environments: list[_Environment],
        environment: list[str],
        seed: list[str],
        log_metric: Callable[[str, float], None],
        **_: object,
    ) -> list[float | None]:
        results = [it._rollout.result() for it in environments]
        for result in results:
            log_metric("errandry/errors", float(result["reward"] is None))
            for name, score in check_scores(result).items() if checks else ():
                log_metric(name, score)
        rewards = [result["reward"] for result in results]
        if curriculum:
            # Every process draws from a copy of its own, so each must hear every reward.
            heard = gather_object(list(zip(environment, seed, rewards, strict=True)))
            # An evaluation's rewards come this way too.
            drawn = [(task, reward) for task, on, reward in heard if on.startswith(SEED_PREFIX)]
            for task in dict(drawn):
                curriculum.record(task, [reward for on, reward in drawn if on == task])
        return rewards

    return {
        "train_dataset": dataset,
        "environment_factory": {task: factory(task) for task in dict.fromkeys(ids)},
        "reward_funcs": [errandry],
        "callbacks": [_CurriculumCheckpoints(curriculum)] if curriculum else [],
    }


def _row(variant: Variant) -> Json:
    """TRL repeats a row for each rollout of a group, so they share its seed."""
    return {"environment": variant.task, "seed": variant.seed}


class _Draws:
    """An endless stream of rows. `datasets` copies its source, and a copy would never learn."""

    def __init__(self, curriculum: Curriculum) -> None:
        self._curriculum = curriculum

    def __call__(self) -> Iterator[Json]:
        while True:
            yield _row(self._curriculum.draw())

    def __deepcopy__(self, _: object) -> "_Draws":
        return self


class _CurriculumCheckpoints(TrainerCallback):
    def __init__(self, curriculum: Curriculum) -> None:
        self._curriculum = curriculum

    def on_train_begin(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        if getattr(args, "shuffle_dataset", False):
            raise ValueError(
                "A curriculum needs GRPOConfig(shuffle_dataset=False). "
                "Shuffling would draw a thousand levels before the first reward."
            )
        if state.global_step > 0:
            self._curriculum.load_state_dict(json.loads(self._file(args, state).read_text()))

    def on_save(
        self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any
    ) -> None:
        if args.should_save:
            self._file(args, state).write_text(json.dumps(self._curriculum.state_dict()))

    def _file(self, args: TrainingArguments, state: TrainerState) -> Path:
        return Path(str(args.output_dir), f"checkpoint-{state.global_step}", "curriculum.json")


class _Environment:
    """TRL offers each public method as a tool, but for `reset`."""

    _new_env: Callable[[], Env]
    _rollout: Rollout

    def reset(self, seed: str, **_: object) -> str:
        self._rollout = Rollout(type(self)._new_env(), seed)
        return self._rollout.env.instruction


def _environment_class(new_env: Callable[[], Env]) -> type[_Environment]:
    methods = {tool["name"]: _method(tool) for tool in new_env().tools}
    if taken := methods.keys() & {"reset", "get_reward"}:
        raise ValueError(f"TRL keeps the name {taken.pop()!r} for itself, so no tool can have it.")
    return type("Errand", (_Environment,), {"_new_env": new_env, **methods})


def _method(tool: Json) -> Callable[..., str]:
    """Transformers takes a tool's schema from its signature and docstring, so this writes both."""

    def call(self: _Environment, /, **args: object) -> str:
        return text_of(self._rollout.call(tool["name"], args).observation)

    fields: dict[str, Json] = tool["inputSchema"].get("properties", {})
    required = tool["inputSchema"].get("required", [])
    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=_hint(field),
            default=inspect.Parameter.empty if name in required else None,
        )
        for name, field in fields.items()
    ]
    receiver = inspect.Parameter("self", inspect.Parameter.POSITIONAL_ONLY)
    described = "".join(f"\n    {name}: {_about(name, it)}" for name, it in fields.items())
    call.__name__ = tool["name"]
    call.__doc__ = tool["description"] + (f"\n\nArgs:{described}" if fields else "")
    call.__annotations__ = {it.name: it.annotation for it in parameters}
    call.__dict__["__signature__"] = inspect.Signature([receiver, *parameters])
    return call


def _hint(field: Json) -> object:
    if "enum" in field:
        return Literal[tuple(field["enum"])]
    return _TYPES.get(str(field.get("type")), Any)


def _about(name: str, field: Json) -> str:
    """A hint cannot say what a list or an object holds, so its schema goes in the description."""
    inner = {key: field[key] for key in ("items", "properties", "anyOf") if key in field}
    return f"{field.get('description', name)} {json.dumps(inner) if inner else ''}".strip()
