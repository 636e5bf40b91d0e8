import pytest

from game.content.mods import load_content


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture
def mod(tmp_path):
    """Writes a mod from its YAML, and returns its folder."""

    def write(text):
        (tmp_path / "mod/data").mkdir(parents=True)
        (tmp_path / "mod/data/changes.yaml").write_text(text)
        return tmp_path / "mod"

    return write
