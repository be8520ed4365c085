"""The examples that phrases.mjs makes, as tensors."""

import json
import random
from collections import Counter, defaultdict
from dataclasses import dataclass

import torch
from torch import Tensor

TOKENS_A_BATCH = 1_400
# A phrase with many wordings gives one in this many to each epoch.
WORDINGS_SKIPPED = 4
# Notes and questions run on, so some examples are joined to another.
JOINED_SHARE = {"note": 0.15, "family": 0.25}
# The messages to a host are few, and are seen this many times as often.
REPEATS = {"host": 2}


@dataclass(frozen=True)
class Example:
    """Word ids, cut into sentences, with each sentence's stances and each mention's roles."""

    opening: int
    words: list[int]
    lengths: list[int]
    claims: list[list[int]]
    mentions: list[tuple[int, list[float]]]

    def then(self, other: "Example") -> "Example":
        later = [(at + len(self.words), roles) for at, roles in other.mentions]
        return Example(
            self.opening,
            self.words + other.words,
            self.lengths + other.lengths,
            self.claims + other.claims,
            self.mentions + later,
        )


@dataclass(frozen=True)
class Batch:
    """Examples of one set. Places count through the rows of `words`, end to end."""

    name: str
    words: Tensor
    places: Tensor
    lengths: Tensor
    claims: Tensor
    mention_places: Tensor
    roles: Tensor


class Corpus:
    def __init__(self, text: str) -> None:
        data = json.loads(text)
        self.hash: str = data["hash"]
        self.stances: list[str] = data["stances"]
        self.classes: list[tuple[str, list[str]]] = data["classes"]
        keys_of: dict[str, list[str]] = dict(data["keys"])
        self.ids = {word: at for at, word in enumerate(keys_of)}

        uses: Counter[str] = Counter({"<end>": len(data["phrases"])})
        subjects: defaultdict[str, set[str]] = defaultdict(set)
        roles: defaultdict[str, set[str]] = defaultdict(set)
        for phrase in data["phrases"]:
            words = set()
            for each in phrase["wordings"]:
                words.update([each["opening"], *each["words"]])
                subjects[phrase["set"]].update(*each["claims"])
                roles[phrase["set"]].update(*(played for _, played in each["mentions"]))
            uses.update({key for word in words for key in keys_of[word]})
        self.subjects = {name: sorted(found) for name, found in subjects.items()}
        self.roles = {name: sorted(found) for name, found in roles.items()}
        self.keys = sorted(key for key, count in uses.items() if count >= 2)

        # Each word's rows of the embeddings, with its stem first. Row 0 is padding.
        rows = {key: at + 1 for at, key in enumerate(self.keys)}
        self.rows = torch.nn.utils.rnn.pad_sequence(
            [torch.tensor([rows.get(key, 0) for key in keys]) for keys in keys_of.values()],
            batch_first=True,
        )
        # A stem is sometimes hidden, a rare one often, so that unknown words can be read by class.
        self.hiding = torch.tensor(
            [0 if "<" in word else 0.05 + 1 / (2 + uses[keys[0]]) for word, keys in keys_of.items()]
        )

        self.phrases: defaultdict[str, list[list[Example]]] = defaultdict(list)
        for phrase in data["phrases"]:
            name = phrase["set"]
            wordings = [
                Example(
                    self.ids[each["opening"]],
                    [self.ids[word] for word in each["words"]],
                    each["lengths"],
                    [[own.get(it, -1) + 1 for it in self.subjects[name]] for own in each["claims"]],
                    [
                        (at, [float(role in played) for role in self.roles[name]])
                        for at, played in each["mentions"]
                    ],
                )
                for each in phrase["wordings"]
            ]
            self.phrases[name].append(wordings)

    def epoch(self) -> list[tuple[str, list[Example]]]:
        """Every phrase, in groups of one set and nearly one length."""
        groups: list[tuple[str, list[Example]]] = []
        for name, phrases in self.phrases.items():
            drawn = [
                each
                for own in phrases * REPEATS.get(name, 1)
                for each in random.sample(own, -(-len(own) // WORDINGS_SKIPPED))
            ]
            share = JOINED_SHARE.get(name, 0)
            joined = [
                it.then(random.choice(drawn)) if random.random() < share else it for it in drawn
            ]
            groups.append((name, []))
            for example in sorted(joined, key=lambda it: len(it.words) + 2 * random.random()):
                if len(groups[-1][1]) * (len(example.words) + 6) >= TOKENS_A_BATCH:
                    groups.append((name, []))
                groups[-1][1].append(example)
        random.shuffle(groups)
        return groups

    def batch(self, name: str, examples: list[Example]) -> Batch:
        width = max(len(each.words) for each in examples) + 2
        end = [self.ids["<end>"]]
        starts = [(row * width + 1, each) for row, each in enumerate(examples)]
        mentions = [(start + at, roles) for start, each in starts for at, roles in each.mentions]
        return Batch(
            name,
            torch.tensor([([it.opening, *it.words] + end * width)[:width] for it in examples]),
            torch.tensor([start + at for start, each in starts for at in range(len(each.words))]),
            torch.tensor([length for each in examples for length in each.lengths]),
            torch.tensor([own for each in examples for own in each.claims]),
            torch.tensor([at for at, _ in mentions], dtype=torch.long),
            torch.tensor([roles for _, roles in mentions]),
        )
