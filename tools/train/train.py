"""Trains the bots' network by self-play. It saves after each generation, and goes on from there if run again."""

import argparse
import json
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import torch

import model
from lessons import random_batch, read_lessons
from player import Player

CHECKPOINT = "checkpoint.pt"
LESSONS_A_FILE = 50_000
# The network is fitted to the newest files, and sees each lesson about this many times.
WINDOW = 32
PASSES = 4
BATCH = 1024
# The network that plays is a running mean of the one being fitted, which is much less noisy.
MEAN_STEPS = 200
WEIGHT_DECAY = 0.02
ELDER_AGES = (5, 20)
GAUGE_EVERY = 10
GAUGE_GAMES = 4000


class Training:
    def __init__(self, player: Player, folder: Path, start: Path | None) -> None:
        self.player = player
        self.folder = folder
        self.shapes = player.shapes()
        self.parts = model.parts_of(self.shapes)
        self.checkpoint = folder / CHECKPOINT
        torch.manual_seed(1729)
        self.weights = model.from_bytes(start.read_bytes(), self.parts) if start else model.random_weights(self.parts)
        self.mean = {name: part.clone() for name, part in self.weights.items()}
        # Generation 0 imitates `planner`, which weights that can play already have no need of.
        self.generation = 1 if start else 0
        self.totals = {"games": 0.0, "seconds": 0.0}
        saved = torch.load(self.checkpoint) if self.checkpoint.exists() else None
        if saved:
            self.weights, self.mean = saved["weights"], saved["mean"]
            self.generation, self.totals = saved["generation"], saved["totals"]
        fitted = [part.requires_grad_() for part in self.weights.values()]
        self.optimiser = torch.optim.AdamW(fitted, weight_decay=WEIGHT_DECAY)
        if saved:
            self.optimiser.load_state_dict(saved["optimiser"])
        self.save()

    def network(self, generation: int) -> Path:
        return self.folder / f"{generation:05}.bin"

    def save(self) -> None:
        self.network(self.generation).write_bytes(model.to_bytes(self.mean, self.parts))
        partial = self.checkpoint.with_suffix(".partial")
        state = {"weights": self.weights, "mean": self.mean, "optimiser": self.optimiser.state_dict()}
        torch.save({**state, "generation": self.generation, "totals": self.totals}, partial)
        partial.replace(self.checkpoint)

    def play(self, job: int, simulations: int) -> float:
        path = self.folder / f"{self.generation:05}-{job}.lessons"
        elders = [self.network(self.generation - age) for age in ELDER_AGES if age < self.generation]
        played = self.player.ask(
            "play", "--weights", self.network(self.generation), "--out", path,
            "--lessons", LESSONS_A_FILE * (4 if self.generation == 0 else 1),
            "--simulations", simulations if self.generation > 0 else 0,
            "--seed", 10**9 + 1000 * self.generation + job,
            *(flag for elder in elders if elder.exists() for flag in ("--elder", elder)),
        )
        return played["games"]

    def recent_lessons(self) -> list[np.ndarray]:
        paths = sorted(self.folder.glob("*.lessons"))
        # Early on, the network changes too fast for older lessons to hold.
        kept = min(WINDOW, 1 + self.generation // 3) * sum(path.stem[:5] == paths[-1].stem[:5] for path in paths)
        for path in paths[: -min(kept, WINDOW)]:
            path.unlink()
        return [read_lessons(path, self.shapes) for path in paths if path.exists()]

    def fit(self, steps: int, rate: float) -> dict[str, float]:
        files = self.recent_lessons()
        random = np.random.default_rng(self.generation)
        with torch.no_grad():
            unseen = model.losses(self.mean, random_batch(files[-1:], 16 * BATCH, random))
        self.optimiser.param_groups[0]["lr"] = rate
        for _ in range(steps):
            value_loss, policy_loss = model.losses(self.weights, random_batch(files, BATCH, random))
            self.optimiser.zero_grad(set_to_none=True)
            (value_loss + policy_loss).backward()
            self.optimiser.step()
            with torch.no_grad():
                for part in self.parts:
                    self.weights[part.name].clamp_(-part.limit, part.limit)
                    self.mean[part.name].lerp_(self.weights[part.name], 1 / min(MEAN_STEPS, 40 + 4 * self.generation))
        return {"value_loss": round(float(unseen[0]), 4), "policy_loss": round(float(unseen[1]), 4)}

    def next_generation(self, jobs: int, simulations: int, rate: float) -> dict[str, float]:
        began = time.monotonic()
        with ThreadPoolExecutor(jobs) as pool:
            self.totals["games"] += sum(pool.map(lambda job: self.play(job, simulations), range(jobs)))
        report = self.fit(PASSES * LESSONS_A_FILE * jobs * (3 if self.generation == 0 else 1) // BATCH, rate)
        self.totals["seconds"] += round(time.monotonic() - began)
        self.generation += 1
        self.save()
        if self.generation % GAUGE_EVERY == 1:
            match = self.player.ask("match", "--weights", self.network(self.generation), "--games", GAUGE_GAMES)
            report["against_planner"] = match["share"]
        return {"generation": self.generation, **self.totals, **report}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/train network", description=__doc__)
    parser.add_argument("--program", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, default=Path("build/training"), help="holds the checkpoints")
    parser.add_argument("--start", type=Path, help="weights to begin from, in place of none")
    parser.add_argument("--generations", type=int, default=400, help="stop when this many have been made")
    parser.add_argument("--jobs", type=int, default=1, help="games to play at once")
    parser.add_argument("--simulations", type=int, default=1, help="for each move of a lesson")
    parser.add_argument("--rate", type=float, default=0.002, help="at first; it falls to a tenth by the end")
    parser.add_argument("--out", type=Path, default=Path("src/bots/network/weights.bin"))
    flags = parser.parse_args()

    torch.set_num_threads(1)
    flags.folder.mkdir(parents=True, exist_ok=True)
    if flags.start and (flags.folder / CHECKPOINT).exists():
        parser.error(f"{flags.folder} holds a run: leave out --start to go on with it, or name another --folder")
    training = Training(Player(flags.program), flags.folder, flags.start)
    if training.generation >= flags.generations:
        parser.error(f"{flags.folder} has {training.generation} generations already: ask for more --generations")
    while training.generation < flags.generations:
        rate = flags.rate * (1 - 0.9 * training.generation / flags.generations)
        line = json.dumps(training.next_generation(flags.jobs, flags.simulations, rate))
        print(line, flush=True)
        with (flags.folder / "curve.jsonl").open("a") as curve:
            print(line, file=curve)
    flags.out.write_bytes(training.network(training.generation).read_bytes())


if __name__ == "__main__":
    main()
