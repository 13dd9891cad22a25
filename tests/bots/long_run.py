"""The bots' promises at full size: python -m tests.bots.long_run"""

import sys

import studwise
from studwise.bots import simulate
from tests.bots.skirmishes import mirror_wins, refusals


def main():
    state = studwise.load("scrapyard").state
    report = simulate(state, 1000, seed=1)
    refused, mirror = refusals(range(1000)), mirror_wins(400)
    promises = {
        f"the heroes win {report.wins['heroes']:.1%}": 0.6 <= report.wins["heroes"] <= 0.97,
        f"in {report.mean_rounds:.1f} rounds": 3 <= report.mean_rounds <= 8,
        f"{report.refused} commands were refused there": not report.refused,
        f"of 1,000 mixed fights, these had a refusal: {refused}": not refused,
        f"the bot wins {mirror:.1%} of mirror matches against random commands": mirror > 0.9,
    }
    for words, kept in promises.items():
        print("ok    " if kept else "FAILED", words)
    return not all(promises.values())


if __name__ == "__main__":
    sys.exit(main())
