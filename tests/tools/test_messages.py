import pytest

from tools.messages import extract, merge, read, untranslated

CODE = """
TABLE = {1: mark("Marked")}
def words(count, kind):
    # Translators: a greeting.
    hello = _("Hello")
    return hello, f"{_('Inside')}!", ngettext("coin", "coins", count), _(kind.name or ""), "Bare"
"""
DATA = """
units:
  ford:
    name: Ford
    description: The crown takes 30% of it.
    art: warrior
    hero: {names: [Ada, Bo]}
"""


@pytest.fixture
def root(tmp_path):
    for name, text in (("game/words.py", CODE), ("assets/data/a.yaml", DATA)):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def translate(path, english, russian, flags=""):
    entry = f'msgid "{english}"\nmsgstr '
    text = path.read_text(encoding="utf-8").replace(f'{entry}""', f'{flags}{entry}"{russian}"')
    path.write_text(text, encoding="utf-8")


def test_it_finds_what_a_player_reads_and_nothing_else(root):
    found = extract(root)
    assert {it.id for it in found if it.id} == {
        *("Marked", "Hello", "Inside", ("coin", "coins")),
        *("Ford", "The crown takes 30% of it.", "Ada", "Bo"),
    }
    assert found["Hello"].auto_comments == ["Translators: a greeting."]


def test_a_new_language_gets_its_own_plural_forms(root):
    merge(extract(root), root / "ru.po")
    assert read(root / "ru.po")["coin"].string == ("", "", "")


def test_merging_keeps_translations_adds_the_new_and_drops_the_old(root):
    path = root / "ru.po"
    merge(extract(root), path)
    translate(path, "Hello", "Привет")
    translate(path, "Ford", "Брод")
    (root / "assets/data/a.yaml").write_text("units: {ford: {name: Fort}}")
    merge(extract(root), path)
    catalogue = read(path)
    assert (catalogue["Hello"].string, catalogue["Fort"].string) == ("Привет", "")
    assert "Брод" not in path.read_text(encoding="utf-8")


def test_the_file_does_not_change_when_code_only_moves(root):
    path = root / "ru.po"
    merge(extract(root), path)
    before = path.read_bytes()
    (root / "game/words.py").write_text(f'\n\nFIRST = _("Inside")\n{CODE}')
    merge(extract(root), path)
    assert path.read_bytes() == before
    assert b"Date" not in before


def test_empty_fuzzy_and_absent_messages_are_untranslated(root):
    path = root / "ru.po"
    merge(extract(root), path)
    translate(path, "Hello", "Привет")
    translate(path, "Marked", "Помечено", flags="#, fuzzy\n")
    merge(extract(root), path)
    (root / "assets/data/a.yaml").write_text("units: {ford: {name: Fort}}")
    assert set(untranslated(extract(root), read(path))) == {"Marked", "Inside", "coin", "Fort"}
