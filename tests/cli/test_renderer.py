"""`--renderer`, and the README's animation."""

import subprocess
import sys

import pytest
from PIL import Image


@pytest.mark.parametrize(
    "command", ["", "play alder_ford", "replay x.save", "screenshot alder_ford --out x.png"]
)
def test_an_unknown_render_path_is_refused_before_a_window_opens(goldmarch, command):
    status, _, err = goldmarch(f"{command} --renderer plane")
    assert status == 2
    assert "--renderer" in err
    assert "plain" in err


@pytest.mark.slow
@pytest.mark.opengl
def test_a_screenshot_takes_the_render_path_that_is_named(tmp_path):
    pictures = []
    for options in ([], ["--renderer", "full"], ["--renderer", "plain"]):
        out = tmp_path / "shot.png"
        command = [sys.executable, "-m", "game", "screenshot", "high_gate", "--out", out]
        subprocess.run([*command, *options], check=True, timeout=120)
        with Image.open(out) as image:
            pictures.append(image.tobytes())
    assert pictures[0] == pictures[1] != pictures[2]


@pytest.mark.slow
@pytest.mark.opengl
def test_the_animation_is_filmed_from_the_game(tmp_path):
    out = tmp_path / "film.webp"
    script = (
        "import sys; from tools.make_animation import TAKES, main; main(sys.argv[1:], TAKES[:1])"
    )
    command = [sys.executable, "-c", script, "--out", out, "--seconds", "0.4"]
    subprocess.run(command, check=True, timeout=120)
    with Image.open(out) as film:
        assert film.n_frames == 5
        assert len(film.getcolors(10**6)) > 10000
