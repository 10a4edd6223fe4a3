"""The network of src/bots/network/network.hpp in floating point, its losses, and its file."""

from dataclasses import dataclass

import numpy as np
import torch
from torch.nn import functional

from lessons import Bags, Batch
from player import Shapes

Weights = dict[str, torch.Tensor]

MOST_ACTIVE = 8
# The policy gives a move e times less for each this much that it loses of the chance to win.
TEMPERATURE = 0.015
# A flatter copy of the policy has the same optimum, and keeps learning about the moves that it thinks poor.
FLATNESSES = (1, 3)
POLICY_WEIGHT = 1.5


@dataclass(frozen=True)
class Part:
    name: str
    shape: tuple[int, ...]
    spread: float
    scale: int
    is_bytes: bool = False

    @property
    def limit(self) -> float:
        return 127 / self.scale if self.is_bytes else 8


def parts_of(shapes: Shapes) -> list[Part]:
    """In the order of the file."""
    return [
        Part("position", (shapes.position_inputs, shapes.trunk), 0.04, 128, is_bytes=True),
        Part("move", (shapes.move_inputs, shapes.policy), 0.1, 128, is_bytes=True),
        Part("to_policy", (shapes.policy, shapes.trunk), 0.09, 1024),
        Part("policy_bias", (shapes.policy,), 0.1, 128),
        Part("policy_out", (shapes.policy,), 0.4, 1024),
        Part("to_value", (shapes.value, shapes.trunk), 0.09, 1024),
        Part("value_bias", (shapes.value,), 0.1, 128),
        Part("value_out", (shapes.value,), 0.2, 1024),
    ]


def random_weights(parts: list[Part]) -> Weights:
    return {part.name: torch.randn(part.shape) * part.spread for part in parts}


def to_bytes(weights: Weights, parts: list[Part]) -> bytes:
    def encode(part: Part) -> bytes:
        steps = torch.round(weights[part.name].detach() * part.scale).numpy()
        return bytes(((steps + 128).astype("u1") if part.is_bytes else steps.astype("<i2")).tobytes())

    return b"".join(map(encode, parts))


def from_bytes(data: bytes, parts: list[Part]) -> Weights:
    weights = {}
    for part in parts:
        steps = np.frombuffer(data, "u1" if part.is_bytes else "<i2", count=int(np.prod(part.shape)))
        data = data[steps.nbytes:]
        signed = steps.astype(np.float32) - (128 if part.is_bytes else 0)
        weights[part.name] = torch.from_numpy(signed.reshape(part.shape) / part.scale)
    if data:
        raise ValueError("these are not the weights of a network with today's inputs")
    return weights


class Summed(torch.autograd.Function):
    """The gradient is a sum of bags too, and several times quicker than the one that PyTorch would work out."""

    @staticmethod
    def forward(context: torch.autograd.function.FunctionCtx, rows: torch.Tensor, bags: Bags) -> torch.Tensor:
        context.bags, context.inputs = bags, len(rows)
        return bags.sum_of(rows.detach())

    @staticmethod
    def backward(context: torch.autograd.function.FunctionCtx, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        return context.bags.transposed(context.inputs).sum_of(gradient.contiguous()), None


def active(units: torch.Tensor) -> torch.Tensor:
    return functional.hardtanh(units, 0, MOST_ACTIVE)


def losses(weights: Weights, batch: Batch) -> tuple[torch.Tensor, torch.Tensor]:
    """The value's cross-entropy, and the chance of winning that the policy gives away, less its entropy."""
    trunk = Summed.apply(weights["position"], batch.seen)
    informed = active(trunk + Summed.apply(weights["position"], batch.hidden))
    odds = active(functional.linear(informed, weights["to_value"], weights["value_bias"])) @ weights["value_out"]
    value_loss = (functional.softplus(odds) - batch.value * odds).mean()

    context = functional.linear(active(trunk), weights["to_policy"], weights["policy_bias"])
    moves = Summed.apply(weights["move"], batch.moves).view(*batch.offered.shape, -1)
    scores = (active(moves + context[:, None, :]) @ weights["policy_out"]).masked_fill(~batch.offered, -1e3)
    regret = batch.after.max(dim=1, keepdim=True).values - batch.after
    policy_loss = torch.zeros(())
    for flatness in FLATNESSES:
        log_shares = functional.log_softmax(scores / flatness, dim=1).clamp(min=-30)
        costs = regret + TEMPERATURE * flatness * log_shares
        policy_loss = policy_loss + (log_shares.exp() * costs).sum(dim=1).mean()
    return value_loss, POLICY_WEIGHT * policy_loss
