"""Runs sosu_train, which plays the games."""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Shapes:
    position_inputs: int
    move_inputs: int
    trunk: int
    policy: int
    value: int
    most_seen: int
    most_hidden: int
    most_moves: int
    most_of_a_move: int


@dataclass(frozen=True)
class Player:
    program: Path

    def ask(self, command: str, *flags: object) -> dict[str, float]:
        done = subprocess.run([str(self.program), command, *map(str, flags)], check=True, stdout=subprocess.PIPE)
        answer: dict[str, float] = json.loads(done.stdout)
        return answer

    def shapes(self) -> Shapes:
        return Shapes(**{name: int(size) for name, size in self.ask("shapes").items()})
