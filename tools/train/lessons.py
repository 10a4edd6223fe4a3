"""Reads the lessons that lesson.hpp describes, and deals them in batches."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from player import Shapes


@dataclass(frozen=True)
class Bags:
    """For each of several things, the inputs that hold."""

    inputs: np.ndarray
    counts: np.ndarray

    @staticmethod
    def of(padded: np.ndarray) -> "Bags":
        present = padded != 0
        return Bags(padded[present] - 1, present.sum(axis=-1, dtype=np.int32).ravel())

    def transposed(self, inputs: int) -> "Bags":
        """For each input, the things that it holds of."""
        owners = np.repeat(np.arange(len(self.counts), dtype=np.int32), self.counts)
        return Bags(owners[np.argsort(self.inputs, kind="stable")], np.bincount(self.inputs, minlength=inputs))

    def sum_of(self, rows: torch.Tensor) -> torch.Tensor:
        offsets = (np.cumsum(self.counts) - self.counts).astype(np.int32)
        inputs = self.inputs.astype(np.int32, copy=False)
        return torch.nn.functional.embedding_bag(torch.from_numpy(inputs), rows, torch.from_numpy(offsets), mode="sum")


@dataclass(frozen=True)
class Batch:
    seen: Bags
    hidden: Bags
    moves: Bags
    offered: torch.Tensor
    after: torch.Tensor
    value: torch.Tensor

    @staticmethod
    def of(lessons: np.ndarray) -> "Batch":
        return Batch(
            Bags.of(lessons["seen"]),
            Bags.of(lessons["hidden"]),
            Bags.of(lessons["moves"]),
            torch.from_numpy(lessons["moves"][:, :, 0] != 0),
            torch.from_numpy(lessons["after"].copy()),
            torch.from_numpy(lessons["value"].copy()),
        )


def read_lessons(path: Path, shapes: Shapes) -> np.ndarray:
    layout = [
        ("value", "<f4"),
        ("after", "<f4", shapes.most_moves),
        ("seen", "<u2", shapes.most_seen),
        ("hidden", "<u2", shapes.most_hidden),
        ("moves", "<u2", (shapes.most_moves, shapes.most_of_a_move)),
    ]
    return np.memmap(path, dtype=np.dtype(layout), mode="r")


def random_batch(files: list[np.ndarray], size: int, random: np.random.Generator) -> Batch:
    """Takes as many from each file."""
    whole = np.dtype((np.void, files[0].dtype.itemsize))
    parts = [np.asarray(file).view(whole)[random.integers(len(file), size=size // len(files))] for file in files]
    return Batch.of(np.concatenate(parts).view(files[0].dtype))
