import argparse

from tools import fights
from tools.fights import assaults, bosses, classes, families

REPORTS = {
    "families": families.report,
    "classes": classes.report,
    "bosses": bosses.report,
    "assaults": assaults.report,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.fights", description=fights.__doc__)
    parser.add_argument("report", choices=REPORTS)
    parser.add_argument(
        "only", nargs="*", help="the families, classes, bosses or lairs; by default, all"
    )
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--first-seed", type=int, default=1)
    given = parser.parse_args()
    REPORTS[given.report](given.only, range(given.first_seed, given.first_seed + given.seeds))


if __name__ == "__main__":
    main()
