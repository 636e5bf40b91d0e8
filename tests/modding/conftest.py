import shutil

import pytest

from game.modding.starter import start_mod
from tests.cli.conftest import goldmarch  # noqa: F401


@pytest.fixture(scope="session")
def pristine(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mods") / "my_mod"
    start_mod(folder)
    return folder


@pytest.fixture
def mod(pristine, tmp_path):
    return shutil.copytree(pristine, tmp_path / "my_mod")
