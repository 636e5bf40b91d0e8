"""The project's contract against import cycles, run by import-linter on a small package."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
LINT = "import sys, importlinter.cli; sys.exit(importlinter.cli.lint_imports(no_cache=True))"


def lint(folder, modules):
    """Checks a package `game` of these modules, with the contract as `pyproject.toml` has it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    options = project["tool"]["importlinter"]
    [contract] = [it for it in options["contracts"] if it["type"] == "no_cycles"]
    (folder / "pyproject.toml").write_text(
        f"[tool.importlinter]\nroot_package = 'game'\n"
        f"contract_types = {options['contract_types']}\n"
        f"[[tool.importlinter.contracts]]\nname = '{contract['name']}'\ntype = 'no_cycles'\n"
    )
    for name, code in modules.items():
        path = folder / "game" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        (path.parent / "__init__.py").touch()
        path.write_text(code)
    (folder / "game" / "__init__.py").touch()
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    return subprocess.run(
        [sys.executable, "-c", LINT],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.mark.parametrize(
    ("closing", "line"),
    [
        ("import game.a", 1),
        ("def late():\n    from game import a", 2),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from game.a import A", 3),
    ],
    ids=["plain", "in a function", "for types only"],
)
def test_a_cycle_fails_however_it_is_hidden(tmp_path, closing, line):
    result = lint(tmp_path, {"a.py": "import game.b", "b.py": "import game.c", "c.py": closing})
    assert result.returncode == 1
    assert "game.a -> game.b (l.1)" in result.stdout
    assert f"game.c -> game.a (l.{line})" in result.stdout


def test_packages_may_use_each_other_if_their_modules_form_no_cycle(tmp_path):
    modules = {
        "town/works.py": "import game.economy.gold",
        "town/sites.py": "",
        "economy/gold.py": "import game.town.sites",
    }
    result = lint(tmp_path, modules)
    assert result.returncode == 0, result.stdout
