"""Every shader is valid GLSL to Khronos's own compiler, and relies on nothing undefined."""

import re
import subprocess
from itertools import combinations

import pytest

from game.resources import SHADERS

TEXTS = {path.stem: path.read_text(encoding="utf-8") for path in sorted(SHADERS.glob("*.glsl"))}
PROGRAMS = [name for name in TEXTS if not any(f'"{name}.glsl"' in it for it in TEXTS.values())]
NUMBER = r"-?\d*\.?\d+"


@pytest.mark.parametrize("name", PROGRAMS)
def test_both_stages_compile_and_link_with_any_of_their_switches(display, tmp_path, name):
    from game.render.gl.shaders import stage_source

    conditions = re.findall(r"(?m)^\s*#\s*(?:el)?if.*", stage_source(name))
    switches = sorted({*re.findall("[A-Z_]{3,}", " ".join(conditions))} - {"VERTEX", "FRAGMENT"})
    for chosen in (it for size in range(3) for it in combinations(switches, size)):
        for stage, file in (("VERTEX", "it.vert"), ("FRAGMENT", "it.frag")):
            (tmp_path / file).write_text(stage_source(name, stage, *chosen), encoding="utf-8")
        command = ["glslangValidator", "-l", "it.vert", "it.frag"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, f"{chosen}: {done.stdout}"


@pytest.mark.parametrize("name", TEXTS)
def test_the_edges_of_a_smoothstep_rise(name):
    """GLSL leaves the other order undefined. An edge that is not a number is taken as positive."""
    for low, high in re.findall(r"smoothstep\(([^,]+), ([^,]+),", TEXTS[name]):
        if re.fullmatch(NUMBER, high):
            assert (float(low) if re.fullmatch(NUMBER, low) else 0) < float(high), (low, high)
