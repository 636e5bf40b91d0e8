"""tools/run.py on imitation machines: it starts no process here, and installs nothing."""

import ast
import shutil
import site
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tools import run


class Machine:
    """Stands in for the operating system, and records each command as one line."""

    def __init__(self):
        self.commands = []
        self.failing = []  # A command fails if its line holds one of these.
        self.programs = {"apt-get", *(package.provides for package in run.TEST.programs)}
        self.libraries = {package.provides for package in run.LIBRARIES}
        self.modules = {"ensurepip"}
        self.user_id = 1000
        self.venv_version = None

    def call(self, command, **_):
        line = " ".join([Path(command[0]).name, *command[1:]])
        self.commands.append(line)
        if any(part in line for part in self.failing):
            return 1
        if command[-1] == str(run.VENV):
            run.VENV.mkdir(exist_ok=True)
            self.venv_version = b"3 12"
        return 0

    def check_output(self, command, **_):
        if not self.venv_version:
            raise FileNotFoundError(command[0])
        return self.venv_version

    def execv(self, _, command):
        raise SystemExit(self.call(command))

    def main(self, *arguments):
        try:
            return run.main(list(arguments))
        except SystemExit as end:
            return end.code

    def ran(self, part):
        return [line for line in self.commands if part in line]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine()
    shutil.copy(run.ROOT / "pyproject.toml", tmp_path)
    fakes = {
        "ROOT": tmp_path,
        "VENV": tmp_path / ".venv",
        "LINUX": True,
        "WINDOWS": False,
        "sys": SimpleNamespace(version_info=(3, 12), executable="python3", stderr=None),
        "say": print,
        "os": SimpleNamespace(geteuid=lambda: machine.user_id, execv=machine.execv),
        "shutil": SimpleNamespace(
            which=lambda name: name if name in machine.programs else None, rmtree=shutil.rmtree
        ),
        "ctypes": SimpleNamespace(
            util=SimpleNamespace(find_library=machine.libraries.__contains__)
        ),
        "importlib": SimpleNamespace(util=SimpleNamespace(find_spec=machine.modules.__contains__)),
    }
    for name, fake in fakes.items():
        monkeypatch.setattr(run, name, fake)
    monkeypatch.setattr(run.subprocess, "call", machine.call)
    monkeypatch.setattr(run.subprocess, "check_output", machine.check_output)
    return machine


def test_it_parses_on_python_3_6_and_needs_only_the_standard_library():
    tree = ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", node.names[0].name).split(".")[0] for node in imports}
    assert modules <= sys.stdlib_module_names - {"__future__", "dataclasses", "tomllib"}


def test_the_first_start_sets_up_and_the_second_only_starts(machine):
    machine.main("play", "my map.tmx")
    create, install, start = machine.commands
    assert create.startswith("python3 -m venv")
    assert install.endswith("--editable .")
    assert start == "goldmarch play my map.tmx"
    machine.main()
    assert machine.commands[3:] == ["goldmarch"]


def test_it_installs_again_only_for_a_changed_pyproject_or_for_the_test_tools(machine):
    for arguments in ([], ["test"], [], ["test"], ["bundle"]):
        machine.main(*arguments)
    assert [line.split()[-1] for line in machine.ran("pip install")] == [".", ".[bundle,dev]"]
    with (run.ROOT / "pyproject.toml").open("a") as file:
        file.write("# changed\n")
    machine.main()
    assert len(machine.ran("pip install")) == 3
    assert len(machine.ran("-m venv")) == 1


def test_bundling_installs_what_it_needs_and_passes_on_the_exit_status(machine):
    machine.user_id = 0
    machine.programs.remove("objdump")
    machine.failing = ["tools.bundle"]
    assert machine.main("bundle") == 1
    assert machine.ran("--no-install-recommends binutils")
    assert machine.commands[-2].endswith("--editable .[bundle]")
    assert machine.commands[-1] == "python -m tools.bundle"


def test_the_checkouts_path_is_read_back_whatever_the_code_page(machine, monkeypatch):
    checkout = run.ROOT / "Игры Ивана"
    checkout.mkdir()
    shutil.copy(run.ROOT / "pyproject.toml", checkout)
    run.ROOT = checkout
    path_file = run.VENV / "lib/python3.12/site-packages/_editable_impl_goldmarch.pth"
    path_file.parent.mkdir(parents=True)
    path_file.write_text(str(checkout), "utf-8")
    machine.main()
    monkeypatch.setattr(sys, "path", [])
    site.addsitedir(path_file.parent)
    assert (path_file.read_bytes().isascii(), sys.path[-1]) == (True, str(checkout))


def test_a_failed_install_starts_nothing_and_is_tried_again(machine):
    machine.failing = ["pip install"]
    assert machine.main() == 1
    assert machine.commands[-1].endswith("--editable .")
    machine.failing = []
    machine.main()
    assert len(machine.ran("pip install")) == 2


def test_every_check_runs_even_after_one_fails(machine, capsys):
    assert machine.main("test") == 0
    machine.failing = ["mypy"]
    assert machine.main("test", "--slow", "-x") == 1
    assert machine.commands[-5:] == [
        "ruff check",
        "ruff format --check",
        "mypy",
        "lint-imports",
        "pytest -n 2 --dist loadgroup --slow -x",
    ]
    assert capsys.readouterr().out.endswith("Failed: mypy\n")


@pytest.mark.parametrize("version", [(3, 6), (3, 10), (3, 14)])
def test_an_unsupported_python_gets_another_through_uv_once(machine, version):
    run.sys.version_info = version
    machine.main()
    machine.main()
    assert len(machine.ran("--only-binary=uv uv")) == 1
    assert machine.ran("--python") == [f"uv venv --seed --python >=3.11,<3.14 {run.VENV}"]
    assert machine.commands[-2:] == ["goldmarch", "goldmarch"]


def test_an_installed_uv_is_used_and_its_failure_is_explained(machine, capsys):
    run.sys.version_info = (3, 14)
    machine.programs.add("uv")
    machine.failing = ["uv venv"]
    assert machine.main() == 1
    assert len(machine.commands) == 1
    assert "Could not get a Python >=3.11,<3.14" in capsys.readouterr().out


def test_an_environment_of_an_unsupported_python_is_made_again(machine):
    machine.venv_version = b"3 14"
    machine.main()
    assert machine.ran("-m venv --clear")


def test_root_installs_what_is_missing_and_the_test_programs_only_for_tests(machine):
    machine.user_id = 0
    machine.libraries.remove("EGL")
    machine.programs.remove("setxkbmap")
    machine.main()
    machine.main("test")
    installed = [line.split("--no-install-recommends ")[1] for line in machine.ran("--yes")]
    assert installed == ["libegl1", "libegl1 x11-xkb-utils"]


@pytest.mark.parametrize(
    ("manager", "line"),
    [
        ("apt-get", "sudo apt-get install libopenal1"),
        ("dnf", "sudo dnf install openal-soft"),
        ("pacman", "sudo pacman -S --needed openal"),
        ("zypper", "your package manager: openal"),
    ],
)
def test_other_users_are_told_what_to_run(machine, capsys, manager, line):
    machine.programs = {manager}
    machine.libraries.remove("openal")
    machine.main()
    assert line in capsys.readouterr().out
    assert not machine.ran(f"{manager} ")


def test_debians_separate_venv_package_is_asked_for(machine, capsys):
    machine.modules.clear()
    machine.main()
    assert f"install python3.{sys.version_info.minor}-venv" in capsys.readouterr().out


def test_windows_uses_its_own_paths_and_passes_on_the_exit_status(machine, capsys):
    run.LINUX, run.WINDOWS = False, True
    machine.libraries.clear()
    machine.failing = ["goldmarch.exe"]
    assert machine.main("levels") == 1
    assert machine.commands[-1] == "goldmarch.exe levels"
    assert Path(run.program("python")) == run.VENV / "Scripts" / "python.exe"
    assert "missing" not in capsys.readouterr().out
