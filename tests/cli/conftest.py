import sys

import pytest

from game.cli import main


@pytest.fixture
def goldmarch(monkeypatch, capsys, tmp_path):
    def run(line):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["goldmarch", *line.split()])
        with pytest.raises(SystemExit) as exit_:
            main()
        return exit_.value.code, *capsys.readouterr()

    return run
