"""Prints the animal steps that Mesa's Wolf-Sheep example takes in a second of processor time."""

import sys
import time

from mesa.examples.advanced.wolf_sheep.agents import Sheep, Wolf
from mesa.examples.advanced.wolf_sheep.model import WolfSheep
from mesa.experimental.devs import ABMSimulator


def run(side: int, sheep: int, wolves: int, ticks: int, seed: int) -> tuple[int, float]:
    """The steps of one model, and the seconds that they took."""
    simulator = ABMSimulator()
    model = WolfSheep(
        width=side, height=side, initial_sheep=sheep, initial_wolves=wolves, seed=seed, simulator=simulator
    )
    # The example counts its grass for a chart in every step, which is no agent's work.
    model.datacollector.collect = lambda _: None
    steps, started = 0, time.process_time()
    for _ in range(ticks):
        steps += len(model.agents_by_type[Sheep]) + len(model.agents_by_type[Wolf])
        simulator.run_for(1)
    return steps, time.process_time() - started


def main() -> None:
    side, sheep, wolves, ticks, seed = map(int, sys.argv[1:6])
    steps, seconds = 0, 0.0
    while seconds < float(sys.argv[6]):
        more, took = run(side, sheep, wolves, ticks, seed)
        steps, seconds, seed = steps + more, seconds + took, seed + 1
    print(steps / seconds)


if __name__ == "__main__":
    main()
