"""`strings`, and a mod's translation files as people save them."""

import pytest

from game.modding.translations import text_warnings
from game.text import _, mod_text, use_language, use_mods_text
from game.text.po_file import read_po_file
from tests.modding.editing import change
from tests.modding.small_mods import report_of, write_files, write_marsh

PO = """msgid ""
msgstr "Language: ru\\n"

msgid "Mere"
msgstr "Гать"

msgid "Eft"
msgstr "Тритон"
"""
BOTH = {"Mere": "Гать", "Eft": "Тритон"}


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_mods_text([])
    use_language("en")


def read(tmp_path, text):
    return read_po_file(write_files(tmp_path, {"ru.po": text}) / "ru.po")


def test_strings_finds_every_text_and_no_id(goldmarch, tmp_path):
    marsh = write_marsh(tmp_path / "marsh")
    change(marsh / "levels/level.tmj", '"type": "goblin"', '"type": "warrior", "name": "Wyn"')
    files = {
        "mod.yaml": "name: The Marsh\ndescription: Wet.\nauthor: Ann",
        "data/a.yaml": "units: {ranger: {name: Fenman, art: rogue, hero: {names: [Ada, Bo]}}}",
        "realm/a.yaml": 'places: {plains: {text: "the flats of {name}"}}',
        "rulers/a.yaml": "name: Miser\nbuild: [market]",
    }
    write_files(marsh, files)
    status, report = report_of(goldmarch, "strings marsh --language ru")
    assert {*read_po_file(marsh / "locale/ru.po").entries} == {
        *("The Marsh", "Wet.", "Fenman", "Ada", "Bo", "the flats of {name}", "Miser"),
        *("Sample", "Build.", "den", "Wyn"),
    }
    assert (status, report["texts"]) == (0, 11)


def test_no_translation_is_lost_and_a_second_run_changes_nothing(goldmarch, tmp_path):
    files = {
        "mod.yaml": "name: Mere\ndescription: Newt",
        "locale/ru.po": PO.replace('msgid "Mere', '# mine\nmsgid "Mere'),
    }
    path = write_files(tmp_path / "m", files) / "locale/ru.po"
    _status, report = report_of(goldmarch, "strings m --language ru")
    assert (report["untranslated"], report["obsolete"]) == (1, 1)
    first = path.read_bytes()
    goldmarch("strings m --language ru_RU")
    assert (path.read_bytes(), b"# mine" in first) == (first, True)
    change(tmp_path / "m/mod.yaml", "Newt", "Eft")
    goldmarch("strings m --language ru")
    assert read_po_file(path).translations == BOTH


def test_a_file_with_a_mistake_is_a_problem_and_is_not_written_over(goldmarch, tmp_path):
    torn = PO.replace('Гать"', "Гать")
    write_files(tmp_path / "m", {"mod.yaml": "name: Mere", "locale/ru.po": torn})
    status, report = report_of(goldmarch, "check m")
    assert (status, [it["line"] for it in report["problems"]]) == (1, [5])
    assert goldmarch("strings m --language ru")[0] == 2
    assert (tmp_path / "m/locale/ru.po").read_text("utf-8") == torn


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PO.replace("\n", "\r\n"),
        PO.replace("\n", "\r"),
        PO.replace('msgstr "', '  msgstr\t"').replace('msgid "', 'msgid"').rstrip(),
        PO.replace('"Гать"', '""\n"Га"\n"ть"'),
        PO.replace("Language: ru", "PO-Revision-Date: soon"),
        PO + '\nmsgid "Mere"\nmsgstr ""\n\n#~ msgid "Old"\n#~ msgstr "Было"\n',
    ],
)
def test_a_file_is_read_however_it_was_saved(tmp_path, text):
    file = read(tmp_path, text)
    assert (file.translations, file.problems) == (BOTH, [])


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"Гать"', '"Гать', 5, "not closed"),
        ('"Гать"', '"Гать\\"', 5, "not closed"),
        ('"Гать"', '"Га\nть"', 5, "not closed"),
        ('"Гать"', "«Гать»", 5, "not in quotes"),
        ('"Mere"', '"Mere', 4, "not closed"),
        ('msgstr "Гать"', 'msgtsr "Гать"', 5, "cannot be read"),
        ('msgstr "Гать"\n', "", 4, "has no `msgstr`"),
        ('msgid "Mere"\n', "", 4, "has no `msgid`"),
    ],
)
def test_one_mistake_is_one_problem_and_costs_one_entry(tmp_path, old, new, line, words):
    file = read(tmp_path, PO.replace(old, new))
    assert [(it.line, words in it.cause) for it in file.problems] == [(line, True)]
    assert file.translations == {"Eft": "Тритон"}


def test_another_encoding_and_a_text_translated_twice_are_explained(tmp_path):
    assert [it.fix for it in read(tmp_path, PO.encode("cp1251")).problems] == ["save it as UTF-8"]
    (twice,) = read(tmp_path, PO + '\nmsgid "Mere"\nmsgstr "Топь"').problems
    assert (twice.line, "on line 4" in twice.cause) == (10, True)


def test_each_translation_that_will_not_show_as_meant_is_warned_of(tmp_path):
    entries = {"Mere": "Гать", "Efts": "Тритон", "Castle": "Изба", "by {name}": "у {имя}"}
    files = {
        "mod.yaml": "name: Mere\ndescription: Eft",
        "data/a.yaml": "units: {goblin: {name: Castle, description: 海岸}}",
        "realm/a.yaml": 'places: {plains: {text: "by {name}"}}',
        "locale/ru.po": "#, fuzzy\n"
        + "".join(f'msgid "{a}"\nmsgstr "{b}"\n' for a, b in entries.items()),
    }
    mod = write_files(tmp_path / "m", files)
    words = "lacks 海 岸", "fuzzy", "mean `Eft`", "shows “Замок”", "{имя}", "of “Eft” and 1 more"
    told = [*map(str, text_warnings(mod, [mod]))]
    assert [it for it, line in zip(words, told, strict=True) if it not in line] == []


def test_a_mod_in_russian_can_be_put_into_english_but_the_games_words_stay(tmp_path):
    po = 'msgid "Гать"\nmsgstr "Mere"\nmsgid "Day {day}"\nmsgstr "{0.x}"'
    mod = write_files(tmp_path, {"mod.yaml": "name: Гать", "locale/en.po": po})
    use_language("en")
    assert (_("Гать"), mod_text(mod, "Гать")) == ("Гать", "Mere")
    use_mods_text([mod])
    assert (_("Гать"), _("Day {day}")) == ("Mere", "Day {day}")
