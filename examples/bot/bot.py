#!/usr/bin/env python3
"""A bot for the arena, in the protocol of docs/arena.md. It plays the longest prime of up to four cards.

    sosu arena 'exec:python3 examples/bot/bot.py' weak
"""
import itertools
import json
import math
import sys
from typing import Any

RANKS = {card: rank for rank, card in enumerate("A23456789TJQK", start=1)}


def is_prime(n: int) -> bool:
    return n > 1 and all(n % divisor for divisor in range(2, math.isqrt(n) + 1))


def primes_in(hand: list[str], size: int) -> list[tuple[int, str]]:
    """Each prime that `size` of these cards spell, as (value, play), smallest first."""
    orders = set(itertools.permutations([card for card in hand if card != "X"], size))
    numbers = ((int("".join(str(RANKS[card]) for card in order)), "".join(order)) for order in orders)
    return sorted(number for number in numbers if is_prime(number[0]))


def choose(view: dict[str, Any]) -> dict[str, Any]:
    hand, field = view["hand"], view["field"]
    if view["to_discard"]:
        return {"type": "discard", "cards": hand[: view["to_discard"]]}

    limit = view["rules"]["max-cards"]
    longest = 4 if limit == "none" else min(4, int(limit))
    for size in range(longest, 0, -1):
        if field and size != field["cards"]:
            continue
        for value, play in primes_in(hand, size):
            if not field or (value < int(field["value"]) if view["reversed"] else value > int(field["value"])):
                return {"type": "play", "play": play}

    if "X" in hand and (not field or field["cards"] == 1):
        return {"type": "play", "play": "X"}
    # After a draw, the arena asks again.
    return {"type": "draw" if view["can_draw"] and not field else "pass"}


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "hello":
        print(json.dumps({"type": "hello", "version": 1}), flush=True)
    elif message["type"] == "turn":
        print(json.dumps(choose(message["view"])), flush=True)
