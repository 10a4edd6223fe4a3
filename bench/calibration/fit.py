#!/usr/bin/env python3
"""Fits the forecast's weights to the output of sosu_forecast_signs, and measures how honest its chances are.

Each row holds the first player's signs less the second's, and whether the first player won. The odd games are
scored with weights fitted on the even ones, and the reverse. Intervals come from resampling whole games.
"""
import csv
import math
import random
import sys
from collections.abc import Callable
from statistics import fmean as mean
from typing import NamedTuple

BINS = 10
RESAMPLES = 2000
RIDGE = 1.0

# For each turn, the forecast and whether the first player won.
Forecasts = list[tuple[float, int]]


class Turn(NamedTuple):
    game: int
    won: int
    signs: list[float]


def chance(weights: list[float], turn: Turn) -> float:
    return 1 / (1 + math.exp(-sum(w * x for w, x in zip(weights, turn.signs))))


def fit(turns: list[Turn]) -> list[float]:
    """Ridge logistic regression, by Newton's method on one weight at a time. The first stays at 1."""
    weights = [1.0] + [0.0] * (len(turns[0].signs) - 1)
    moved = math.inf
    while moved > 1e-5:
        moved = 0
        for i, weight in enumerate(weights[1:], start=1):
            rows = [(turn.signs[i], turn.won, chance(weights, turn)) for turn in turns]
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


def main(path: str) -> None:
    with open(path, newline="", encoding="utf-8") as file:
        heading, *rows = csv.reader(file, delimiter="\t")
    turns = [Turn(int(row[0]), int(row[2]), [float(x) for x in row[3:]]) for row in rows]
    held_out = [fit([turn for turn in turns if turn.game % 2 != parity]) for parity in (0, 1)]
    by_game: dict[int, Forecasts] = {}
    for turn in turns:
        by_game.setdefault(turn.game, []).append((chance(held_out[turn.game % 2], turn), turn.won))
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

    print("\nturns  forecast  won")
    for band in filter(None, binned(games)):
        print(f"{len(band):5}  {mean([p for p, _ in band]):8.0%}  {mean([won for _, won in band]):3.0%}")

    print("\nWeights from every game, for kForecastSigns:")
    for name, weight in zip(heading[3:], fit(turns)):
        print(f'    {{"{name}", {weight:.3f}F}},')


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: fit.py signs.tsv")
    main(sys.argv[1])
