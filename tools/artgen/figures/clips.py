"""Turns a figure or a beast into its clips: every action in every facing, and two pictures."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from tools.artgen.figures import beasts, mule, poses
from tools.artgen.figures.body import Figure, build_figure
from tools.artgen.figures.poses import Pose
from tools.artgen.framing import PORTRAIT_SIZE, Builder, close_up, draw, fitted
from tools.artgen.model import Model
from tools.artgen.render import FIGURE, Sprite

# No facing is square to the camera. Attacks turn further, so that the weapon clears the body,
# and the dying turn side on, so that they lie across the screen.
WALKING_YAWS = {"south": -12, "east": -56, "north": 166, "west": -56}
ATTACKING_YAWS = {"south": -30, "east": -70, "north": 150, "west": -70}
LYING_YAWS = {"south": -58, "east": -76, "north": 250, "west": -76}
_BEAST_YAWS = {"south": -28, "east": -74, "north": 208, "west": -74}
_PICTURE = replace(FIGURE, tilt=14, outline=3)


def figure_clips(
    figure: Figure,
    stance: Pose,
    *,
    attack: Callable[[Pose], list[Pose]] | None = None,
    laden: Figure | None = None,
) -> dict[str, list[Sprite]]:
    def posed(who: Figure, cycle: list[Pose]) -> list[Builder]:
        return [partial(build_figure, figure=who, pose=pose) for pose in cycle]

    clips = action_clips("idle", posed(figure, poses.idle(stance)), WALKING_YAWS)
    clips |= action_clips("walk", posed(figure, poses.walk(stance)), WALKING_YAWS)
    clips |= action_clips("death", posed(figure, poses.death(stance)), WALKING_YAWS, LYING_YAWS)
    if attack:
        clips |= action_clips("attack", posed(figure, attack(stance)), ATTACKING_YAWS)
    if laden:
        trudge = poses.walk(poses.LADEN, weapon_swing=0)
        clips |= action_clips("carry", posed(laden, trudge), WALKING_YAWS)
    standing = turned(posed(figure, [stance])[0], yaw=-10)
    # An icon that stands back for a hat would also catch a sliver of the weapon.
    sitter = replace(figure, right_hand=None) if figure.hat_room else figure
    span = figure.size * figure.head_size * (1 + figure.hat_room)
    return clips | picture_clips(standing, span, bust=turned(posed(sitter, [stance])[0], yaw=-10))


def beast_clips(beast: beasts.Beast) -> dict[str, list[Sprite]]:
    posed = partial(_beast_frames, beast)
    clips = action_clips("idle", posed(beasts.idle()), _BEAST_YAWS)
    clips |= action_clips("walk", posed(beasts.run()), _BEAST_YAWS)
    clips |= action_clips("attack", posed(beasts.bite()), _BEAST_YAWS)
    clips |= action_clips("death", posed(beasts.death()), _BEAST_YAWS, LYING_YAWS)
    snarling = turned(posed([beasts.BeastPose(jaw=28)])[0], yaw=-36)
    return clips | picture_clips(snarling, icon_span=beast.size)


def mule_clips() -> dict[str, list[Sprite]]:
    light, laden = partial(_beast_frames, mule.LIGHT), partial(_beast_frames, mule.LADEN)
    clips = action_clips("idle", light(beasts.idle()), _BEAST_YAWS)
    clips |= action_clips("walk", light(mule.trot()), _BEAST_YAWS)
    clips |= action_clips("carry", laden(mule.trot()), _BEAST_YAWS)
    clips |= action_clips("attack", light(beasts.bite()), _BEAST_YAWS)
    clips |= action_clips("death", light(mule.death()), _BEAST_YAWS, LYING_YAWS)
    standing = turned(laden([beasts.BeastPose()])[0], yaw=-42)
    return clips | picture_clips(standing, icon_span=1)


def _beast_frames(beast: beasts.Beast, cycle: list[beasts.BeastPose]) -> list[Builder]:
    return [partial(beasts.build_beast, beast=beast, pose=pose) for pose in cycle]


def turned(build: Builder, *, yaw: float, mirrored: bool = False) -> Builder:
    def build_turned(model: Model) -> None:
        with model.at(scale=(-1 if mirrored else 1, 1, 1)), model.at(yaw=yaw):
            build(model)

    return build_turned


def action_clips(
    name: str,
    frames: Sequence[Builder],
    yaws: Mapping[str, float],
    final_yaws: Mapping[str, float] | None = None,
) -> dict[str, list[Sprite]]:
    """East mirrors the model, not the picture: no weapon hides the face, and the sun stays put."""
    clips = {}
    for facing, yaw in yaws.items():
        turn = (final_yaws or yaws)[facing] - yaw
        clips[f"{name}_{facing}"] = [
            draw(
                turned(build, yaw=yaw + turn * min(index / 3, 1), mirrored=facing == "east"),
                FIGURE,
            )
            for index, build in enumerate(frames)
        ]
    return {clip: [replace(each, points={}) for each in sprites] for clip, sprites in clips.items()}


def picture_clips(
    build: Builder, icon_span: float, bust: Builder | None = None
) -> dict[str, list[Sprite]]:
    return {
        "portrait": [fitted(build, _PICTURE, PORTRAIT_SIZE)],
        "icon": [close_up(bust or build, _PICTURE, mark="face", span=icon_span * 0.95)],
    }
