"""Works out what may still come in a campaign, by trying each order of play and each choice."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product

from game.content.campaigns.campaign import Campaign, Standing
from game.content.campaigns.requirements import Requirement, parts_of
from game.content.levels.mission import Mission

_MOST_TRIED = 2_000


class Futures:
    """It takes a mission to be able to leave each flag as it was, or as any of its steps would."""

    def __init__(self, campaign: Campaign, missions: Mapping[str, Mission]) -> None:
        self._campaign = campaign
        self._steps = {
            name: [it.step for it in mission.script.using("set", "add")]
            for name, mission in missions.items()
        }

    @property
    def flags(self) -> list[str]:
        """Every flag that any mission may change."""
        return [flag for its in self._steps.values() for it in its for flag in (*it.set, *it.add)]

    def setters(self, flag: str) -> list[str]:
        """The missions that may change a flag."""
        steps = self._steps.items()
        return [name for name, its in steps if any(flag in it.set or flag in it.add for it in its)]

    def may_hold(
        self, requirements: Sequence[Requirement], start: Standing, apart: str = ""
    ) -> bool:
        """Whether play can make these hold, without winning the mission `apart`.

        If there are too many ways to try, the answer is yes.
        """
        campaign = self._campaign
        missions, flags = self._bearing_on(requirements)
        todo = [(frozenset(start.won), tuple(start.flags.get(it, 0) for it in flags))]
        tried = set(todo)
        while todo and len(tried) < _MOST_TRIED:
            won, numbers = todo.pop()
            standing = Standing(won, dict(zip(flags, numbers, strict=True)))
            if campaign.holds(requirements, standing):
                return True
            for name in (it for it in missions if it not in won and it != apart):
                if len(tried) < _MOST_TRIED and campaign.holds(campaign.unlock_of(name), standing):
                    ends = (self._ends(name, it, standing.flags[it], flags[it]) for it in flags)
                    after = {(won | {name}, it) for it in islice(product(*ends), _MOST_TRIED)}
                    todo += sorted(after - tried, key=lambda it: it[1])
                    tried |= after
        return len(tried) >= _MOST_TRIED

    def may_open(self, mission: str, start: Standing) -> bool:
        return self.may_hold(self._campaign.unlock_of(mission), start, apart=mission)

    def in_playable_order(self) -> list[str]:
        """Each mission after those that may unlock it, and otherwise in the order of the file."""
        campaign, ordered = self._campaign, list[str]()
        needs = {it: self.bearing_on(campaign.unlock_of(it)) for it in campaign.missions}
        while left := [it for it in campaign.missions if it not in ordered]:
            # Missions that bear on each other, as two sides of a choice do, need not wait.
            ready = (it for it in left if all(m in ordered or it in needs[m] for m in needs[it]))
            ordered.append(next(ready, left[0]))
        return ordered

    def bearing_on(self, requirements: Iterable[Requirement]) -> list[str]:
        """The missions whose victory can matter to these, however indirectly."""
        return self._bearing_on(requirements)[0]

    def _bearing_on(
        self, requirements: Iterable[Requirement]
    ) -> tuple[list[str], dict[str, set[int]]]:
        """The missions that can matter to these, and the flags with the numbers that matter."""
        campaign, missions, flags = self._campaign, set[str](), dict[str, set[int]]()
        todo = [requirements]
        while todo:
            for _, it in parts_of(todo.pop()):
                named = campaign.missions_among(it.won)
                if it.flag:
                    named = self.setters(it.flag)
                    bounds = [1 if each is None else each for each in (it.at_least, it.at_most)]
                    near = (bound + step for bound in bounds for step in (-1, 0, 1))
                    flags.setdefault(it.flag, set()).update(near)
                todo += [campaign.unlock_of(each) for each in named if each not in missions]
                missions.update(named)
        return [it for it in campaign.missions if it in missions], flags

    def _ends(self, mission: str, flag: str, start: int, telling: set[int]) -> set[int]:
        """The numbers that a mission may leave in a flag. Adding may go on to any that matters."""
        steps = self._steps[mission]
        ends = {start, *(it.set[flag] for it in steps if flag in it.set)}
        added = [it.add.get(flag, 0) for it in steps] or [0]
        rises = {it for it in telling if it > min(ends) and max(added) > 0}
        return ends | rises | {it for it in telling if it < max(ends) and min(added) < 0}
