"""What the steps of an event do. Each module here holds the actions on one subject."""

from collections.abc import Callable

from game.content.script.program import Node
from game.content.script.steps import Step
from game.rules.kingdom.crown import Crown
from game.rules.kingdom.entities.story import Run
from game.rules.kingdom.scenario.script.actions import crown as of_the_crown
from game.rules.kingdom.scenario.script.actions import (
    goals,
    kingdom,
    land,
    objects,
    pockets,
    stage,
    subject,
    travellers,
)
from game.rules.kingdom.world import World

ACTIONS: dict[str, Callable[[World, Crown, Node], None]] = {
    "set": of_the_crown.set_flags,
    "add": of_the_crown.add_to_flags,
    "gold": of_the_crown.give_gold,
    "take_gold": of_the_crown.take_gold,
    "offer": of_the_crown.offer,
    "withdraw": of_the_crown.withdraw,
    "remove_relic": objects.remove_relics,
    "hide_layer": land.change,
    "show_layer": land.change,
    "remove": objects.remove,
    "place": objects.place,
    "spawn": objects.spawn,
    "give": objects.give,
    "stance": of_the_crown.take_stance,
    "halt": travellers.halt,
    "send": travellers.send,
    "wave": objects.announce_wave,
    "add_goal": goals.add,
    "reveal_goal": goals.reveal,
    "meet_goal": goals.meet_open,
    "fail_goal": goals.fail_open,
    "drop_goal": goals.drop,
    "reveal": stage.reveal,
    "look": stage.look,
    "music": stage.play_music,
    "sound": stage.play_sound,
    "win": goals.end_the_game,
    "lose": goals.end_the_game,
}
"""For each key of a step that is an action, what it does."""
DEALINGS: dict[str, Callable[[World, Crown, Step, Run], None]] = {
    "move_gold": pockets.move_gold,
    "repeal": kingdom.repeal,
    "proclaim": kingdom.proclaim,
    "bestow": subject.bestow,
    "muster": kingdom.muster,
    "build": kingdom.build,
    "raid": kingdom.raid,
    "delay_raid_seconds": subject.delay_raid,
    "watch_seconds": subject.watch,
    "chart": kingdom.chart,
    "dismiss": subject.dismiss,
}
"""The same, for those that may need the event's subject."""
HINT = "hint"


def act(world: World, crown: Crown, node: Node, run: Run) -> None:
    for key in node.step.actions:
        if key == HINT:
            stage.tell(world, crown, node, run)
        elif key in DEALINGS:
            DEALINGS[key](world, crown, node.step, run)
        else:
            ACTIONS[key](world, crown, node)
    if not node.step.hint:
        stage.tell(world, crown, node, run)
