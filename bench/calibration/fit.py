#!/usr/bin/env python3
"""Fits the forecast's weights to the output of sosu_forecast_signs, and measures how honest its chances are.

Each row holds whether the first player won, any proved win, and the first player's signs less the second's. Each
tenth of the games is scored with weights fitted on the rest. Intervals come from resampling whole games.
"""
import csv
import math
import random
import sys
from collections.abc import Callable
from statistics import fmean as mean
from typing import NamedTuple

BINS = 10
FOLDS = 10
RESAMPLES = 2000
# The turns of a game share one result, so they say far less than their number suggests.
RIDGE = 20.0

# For each turn, the forecast and whether the first player won.
Forecasts = list[tuple[float, int]]


class Turn(NamedTuple):
    game: int
    won: int
    proved: float
    signs: list[float]


def chance(weights: list[float], turn: Turn) -> float:
    return 1 / (1 + math.exp(-sum(w * x for w, x in zip(weights, turn.signs))))


def shown(weights: list[float], turn: Turn) -> float:
    p = chance(weights, turn)
    return max(p, turn.proved) if turn.proved >= 0 else min(p, 1 + turn.proved)


def fit(turns: list[Turn], start: list[float]) -> list[float]:
    """Ridge logistic regression on the turns without a proof, by Newton's method on one weight at a time."""
    weights = list(start)
    # A turn bears only on the weights of the signs that it has.
    bearing = [[turn for turn in turns if turn.signs[i] and not turn.proved] for i in range(len(weights))]
    moved = math.inf
    while moved > 3e-4:
        moved = 0
        for i, weight in enumerate(weights):
            rows = [(turn.signs[i], turn.won, chance(weights, turn)) for turn in bearing[i]]
            slope = sum(x * (won - p) for x, won, p in rows) - RIDGE * weight
            step = slope / (sum(x * x * p * (1 - p) for x, _, p in rows) + RIDGE)
            weights[i] += step
            moved = max(moved, abs(step))
    return weights


def binned(games: list[Forecasts]) -> list[Forecasts]:
    bins: list[Forecasts] = [[] for _ in range(BINS)]
    for game in games:
        for p, won in game:
            bins[min(int(p * BINS), BINS - 1)].append((p, won))
    return bins


def opening_brier(games: list[Forecasts]) -> float:
    return mean([(game[0][0] - game[0][1]) ** 2 for game in games])


def constant_brier(games: list[Forecasts]) -> float:
    share = mean([game[0][1] for game in games])
    return share * (1 - share)


def overall_brier(games: list[Forecasts]) -> float:
    return mean([(p - won) ** 2 for game in games for p, won in game])


def calibration_error(games: list[Forecasts]) -> float:
    return sum(abs(sum(p - won for p, won in rows)) for rows in binned(games)) / sum(map(len, games))


def main(path: str, weights_path: str) -> None:
    with open(path, newline="", encoding="utf-8") as file:
        heading, *rows = csv.reader(file, delimiter="\t")
    turns = [Turn(int(row[0]), int(row[2]), float(row[3]), [float(x) for x in row[4:]]) for row in rows]
    from_all = fit(turns, [0.0] * len(turns[0].signs))
    held_out = [fit([turn for turn in turns if turn.game % FOLDS != fold], from_all) for fold in range(FOLDS)]
    by_game: dict[int, Forecasts] = {}
    for turn in turns:
        by_game.setdefault(turn.game, []).append((shown(held_out[turn.game % FOLDS], turn), turn.won))
    games = list(by_game.values())

    print(f"{len(games)} games, {len(turns)} turns; cross-fitted, with 95% intervals")
    generator = random.Random(1729)
    samples = [generator.choices(games, k=len(games)) for _ in range(RESAMPLES)]
    measures: list[tuple[str, Callable[[list[Forecasts]], float]]] = [
        ("Brier score at the opening", opening_brier),
        ("  the best constant's", constant_brier),
        ("  gain over that constant", lambda games: constant_brier(games) - opening_brier(games)),
        ("Brier score over all turns", overall_brier),
        ("calibration error", calibration_error),
    ]
    for name, measure in measures:
        spread = sorted(map(measure, samples))
        print(f"{name:28}{measure(games):.4f}  ({spread[RESAMPLES // 40]:.4f} to {spread[-RESAMPLES // 40]:.4f})")

    # The form of the model was chosen on the odd games alone.
    even = [forecasts for game, forecasts in by_game.items() if game % 2 == 0]
    print(f"{'Brier score, even games':28}{overall_brier(even):.4f}")

    print("\nturns  forecast  won")
    for band in filter(None, binned(games)):
        print(f"{len(band):5}  {mean([p for p, _ in band]):8.0%}  {mean([won for _, won in band]):3.0%}")

    with open(weights_path, "w", encoding="utf-8") as file:
        file.write("// Written by scripts/calibrate.\n")
        for name, weight in zip(heading[4:], from_all):
            file.write(f'ForecastSign{{"{name}", {weight:.3f}F}},\n')
    print(f"\nThe weights from every game are in {weights_path}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit("usage: fit.py signs.tsv weights.inc")
    main(sys.argv[1], sys.argv[2])
