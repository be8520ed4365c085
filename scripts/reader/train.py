"""Fits the prose reader's network to the examples on standard input. `npm run train` calls it."""

import argparse
import base64
import json
import random
import sys
from pathlib import Path

import torch
from corpus import Batch, Corpus, Example
from torch import Tensor, nn
from torch.nn import functional

MIXED = 128
LEARNING_RATE = 0.009
WEIGHT_DECAY = 0.06
# Most sentences say nothing on a subject, and most mentions play no role.
CLAIM_PRIOR = -7
ROLE_PRIOR = -3
# The weights carry the network's reading of these, so that a test can hold the reader to it.
SAMPLES = {
    "host": ["could you leave extra towels", "we may bring towels", "where are the towels"],
    "consent": ["please go ahead", "go ahead if it is free", "that would be good"],
}

Layer = tuple[Tensor, Tensor]


class Heads(nn.Module):
    """What one phrase set asks of the shared states."""

    def __init__(self, subjects: int, stances: int, roles: int) -> None:
        super().__init__()
        self.subject = nn.Linear(MIXED, subjects)
        self.claim = nn.Linear(MIXED, subjects * stances)
        self.sentence = nn.Linear(MIXED, subjects * stances)
        self.role = nn.Linear(MIXED, max(1, roles))

    def claims(self, stance: Tensor) -> Layer:
        """A claim's weights are partly its subject's and partly its stance's, which all share."""
        shared = (self.subject.weight[:, None] + stance[None]).flatten(0, 1)
        return self.claim.weight + shared, self.claim.bias + CLAIM_PRIOR

    def sentences(self, stance: Tensor) -> Layer:
        return self.sentence.weight + stance.repeat(
            self.subject.out_features, 1
        ), self.sentence.bias

    def mentions(self) -> Layer:
        return self.role.weight, self.role.bias + ROLE_PRIOR


class Network(nn.Module):
    def __init__(self, corpus: Corpus, width: int) -> None:
        super().__init__()
        self.corpus = corpus
        stances = len(corpus.stances)
        self.embeddings = nn.EmbeddingBag(len(corpus.keys) + 1, width, mode="sum", padding_idx=0)
        nn.init.normal_(self.embeddings.weight, std=0.1)
        self.lstm = nn.LSTM(width, width, bidirectional=True, batch_first=True)
        for biases in (self.lstm.bias_ih_l0, self.lstm.bias_ih_l0_reverse):
            nn.init.ones_(biases[width : 2 * width])
        self.mix = nn.Linear(2 * width, MIXED)
        self.stances = nn.Parameter(torch.zeros(2, stances, MIXED))
        self.heads = {
            name: Heads(len(subjects), stances, len(corpus.roles[name]))
            for name, subjects in corpus.subjects.items()
        }
        self.all_heads = nn.ModuleList(self.heads.values())

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Log odds of no claim and of each stance, by sentence and subject; and of each role."""
        heads, rows = self.heads[batch.name], self.corpus.rows[batch.words]
        if self.training:
            rows[..., 0] *= torch.rand(batch.words.shape) >= self.corpus.hiding[batch.words]
        embedded = self.embeddings(rows.flatten(0, 1)).view(*batch.words.shape, -1)
        both_ways = self.lstm(functional.dropout(embedded, 0.25, self.training))[0].flatten(0, 1)
        states = self.mix(functional.dropout(both_ways, 0.15, self.training)).relu()

        own = states[batch.places]
        by_word = functional.linear(own, *heads.claims(self.stances[0])).clamp(-30, 30).exp()
        odds = torch.segment_reduce(by_word, "sum", lengths=batch.lengths)
        peaks = torch.segment_reduce(own, "max", lengths=batch.lengths)
        scores = odds.log() + functional.linear(peaks, *heads.sentences(self.stances[1]))
        return (
            functional.pad(scores.view(-1, len(self.corpus.stances)), (1, 0)),
            functional.linear(states[batch.mention_places], *heads.mentions()),
        )


def loss_of(network: Network, batch: Batch) -> Tensor:
    claims, roles = network(batch)
    loss = functional.cross_entropy(claims, batch.claims.flatten(), reduction="sum")
    if batch.roles.numel() > 0:
        loss += functional.binary_cross_entropy_with_logits(roles, batch.roles, reduction="sum")
    return loss / 64


def fit(network: Network, epochs: int) -> None:
    optimiser = torch.optim.AdamW(
        network.parameters(), betas=(0.9, 0.99), weight_decay=WEIGHT_DECAY, fused=True
    )
    for epoch in range(epochs):
        groups, total = network.corpus.epoch(), 0.0
        for step, (name, examples) in enumerate(groups):
            left = 1 - (epoch + step / len(groups)) / epochs
            optimiser.param_groups[0]["lr"] = LEARNING_RATE * min(1, 1.25 * left)
            optimiser.zero_grad()
            loss = loss_of(network, network.corpus.batch(name, examples))
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(network.parameters(), 2)
            optimiser.step()
            total += loss.item()
        print(f"epoch {epoch + 1} of {epochs}: loss {total / len(groups):.3f}", flush=True)
    network.eval()


def matrix(weights: Tensor) -> dict[str, object]:
    scales = weights.abs().amax(dim=1, keepdim=True).clamp(min=1e-6) / 127
    numbers = (weights / scales).round().to(torch.int8).view(torch.uint8)
    return {
        "bytes": base64.b64encode(bytes(numbers.flatten().tolist())).decode(),
        "scales": [float(f"{scale:.3g}") for scale in scales.flatten().tolist()],
    }


def layer(weights: Tensor, biases: Tensor) -> dict[str, object]:
    return {"weights": matrix(weights), "biases": [round(bias, 3) for bias in biases.tolist()]}


def sample(network: Network, name: str, text: str) -> dict[str, object]:
    corpus = network.corpus
    opening, *words = (corpus.ids[it] for it in [f"<{name}:>", *text.split()])
    example = Example(opening, words, [len(words)], [], [])
    chances = network(corpus.batch(name, [example]))[0].softmax(1)[:, 1:].tolist()
    claims = {
        f"{subject}:{stance}": round(100 * chance)
        for subject, row in zip(corpus.subjects[name], chances, strict=True)
        for stance, chance in zip(corpus.stances, row, strict=True)
    }
    return {"set": name, "text": text, "claims": claims}


def stored(network: Network) -> dict[str, object]:
    """In the form that src/kit/prose/network.ts reads."""
    corpus, lstm = network.corpus, network.lstm.state_dict()
    return {
        "phrases": corpus.hash,
        "keys": corpus.keys,
        "classes": corpus.classes,
        "embeddings": matrix(network.embeddings.weight[1:]),
        "directions": [
            {
                "input": layer(
                    lstm[f"weight_ih_{it}"], lstm[f"bias_ih_{it}"] + lstm[f"bias_hh_{it}"]
                ),
                "recurrent": matrix(lstm[f"weight_hh_{it}"]),
            }
            for it in ("l0", "l0_reverse")
        ],
        "mix": layer(network.mix.weight, network.mix.bias),
        "sets": {
            name: {
                "subjects": corpus.subjects[name],
                "roles": corpus.roles[name],
                "byWord": layer(*heads.claims(network.stances[0])),
                "bySentence": layer(*heads.sentences(network.stances[1])),
                "mentions": layer(*heads.mentions()),
            }
            for name, heads in network.heads.items()
        },
        "samples": [
            sample(network, name, text) for name in network.heads for text in SAMPLES.get(name, [])
        ],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--epochs", type=int, required=True)
    parser.add_argument("--width", type=int, required=True, help="a multiple of 8, from 64")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random.seed(options.seed)
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    network = Network(Corpus(sys.stdin.read()), options.width)
    fit(network, options.epochs)
    with torch.no_grad():
        options.out.write_text(json.dumps(stored(network), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
