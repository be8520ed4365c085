"""verifiers finds a taskset by the name of a top-level package, so this stands in for ours."""

from errandry.verifiers import ErrandHarness, ErrandTaskset

__all__ = ["ErrandHarness", "ErrandTaskset"]
