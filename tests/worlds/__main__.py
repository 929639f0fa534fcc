"""Print the table of docs/method.md: `python -m worlds [RUNS]`, in the tests folder."""

import sys
from concurrent.futures import ProcessPoolExecutor

from worlds.tally import CLAIMS, RANGES, ROUGH, SILENT_MISS, WORLDS, play

RUNS = int(sys.argv[1]) if sys.argv[1:] else 2000


def play_number(place):
    return play(WORLDS[place], RUNS)


def table(found):
    yield "| Claim or range | Made when false | Missed when true | Covers |"
    yield "|---|---|---|---|"
    for name, claim in CLAIMS.items():
        worst = max(claim.false_in, key=lambda world: found[world][name])
        missed = 1 - found[claim.true_in][name]
        yield f"| {name} | {found[worst][name]:.1%} ({worst.name}) | {missed:.0%} ({claim.true_in.name}) | |"
    for name, (_, worlds) in RANGES.items():
        shares = [found[world][name] for world in worlds if name in found[world]]
        ends = dict.fromkeys(f"{share:.1%}" for share in (min(shares), max(shares)))
        yield f"| {name} | | | {' to '.join(ends)} |"
    misses = [(share, world.name) for world in ROUGH for share in found[world].values()]
    yield "| {} | {:.1%} ({}) | | |".format(SILENT_MISS, *max(misses))


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        found = dict(zip(WORLDS, pool.map(play_number, range(len(WORLDS))), strict=True))
    for world, shares in found.items():
        print(world.name, {name: round(share, 3) for name, share in shares.items()}, file=sys.stderr)
    print("\n".join(table(found)))
