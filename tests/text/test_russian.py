"""The Russian catalogue is whole and sound, and the game finds it when the system asks for it."""

import ctypes
import plistlib
import re
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest

from game.errors import InputError
from game.text import LOCALE, _, ngettext, use_language
from game.text.crash import error_words
from game.text.figures import number, tiles
from tools.messages import extract, forms, read, untranslated

TERMS = {
    "Till": "Касса",
    "Tax collector": "Сборщик налогов",
    "Tax office": "Налоговая контора",
    "Trading post": "Торговый пост",
    "Bounty": "Задание",
    "Lair": "Логово",
    "Details": "Подробности",
    "Kingdom": "Королевство",
    "Registers": "Реестры",
    "Chronicle": "Летопись",
    "The recap is saved": "Итоги сохранены",
    "Idle gold": "Золото без движения",
    "Layers": "Слои",
    "Supply": "Снабжение",
    "Gold in transit": "Золото в пути",
    "Works": "Работы",
    "Known threats": "Известные угрозы",
    "Spell range": "Дальность заклинаний",
    "Cautious": "Осторожная",
    "Steady": "Ровная",
    "Zealous": "Рьяная",
    "Chief Gnashtooth": "Вождь Скрежезуб",
    "Optional": "Необязательно",
    "Briefing": "Брифинг",
    "Armour": "Броня",
    "Boss": "Босс",
    "Dire wolf": "Лютоволк",
    "Goblin archer": "Гоблин-лучник",
    "Hostile adventurers": "Враждебные искатели приключений",
    "Expedition": "Экспедиция",
    "Hard": "Тяжёлая",
    "Quarry": "Каменоломня",
    "Workers": "Рабочие",
    "Reinforced walls": "Усиленные стены",
    "People": "Население",
    "Springs of life": "Родники жизни",
    "Pit": "Яма",
    "Giants": "Гиганты",
    "War camp": "Военный лагерь",
    "Outpost": "Острог",
    "Hosts": "Войска",
    "Alliances": "Союзы войск",
    "Army": "Армия",
}
# Wherever the English has the first, the Russian has the second, in some case or other.
TERMS_IN_PROSE = {
    r"(?<!plate )armour": "брон",
    r"crew": "бригад",
    r"boss(es)?": "босс",
    r"dire wol(f|ves)": "лютоволк",
    r"hostile adventurers?": r"враждебн\w+ искател\w+ приключений",
    r"expeditions?": "экспедици",
    r"(?<!its )(?<!their )quarry": "каменоломн",
    r"workers?": "рабоч",
    r"pits?": r"\bям",
    r"giants?": "гигант",
    r"war camp": r"военн\w+ лагер",
    r"outposts?": "острог",
    r"hosts?": "войск",
    r"fellowships?": "дружин",
    r"fellows?(?!, and backs)": "соратник",
    r"alliances?": "союз",
    r"arm(y|ies)": "арми",
}
RIVAL_TERMS = (
    r"по желанию|доспех\w*|артел\w+|главар\w+|лют\w+ волк\w*|лучник\w* гоблинов|лихи\w люд\w+|"
    r"трудная|карьер\w*|строител(ь|я|ю|ем|и|ей|ям)|крепкие стены|живая вода|провал(а|у|е|ы)?|"
    r"великан\w*|застав(а|ы|е|у|ой)|рат(ь|и|ью|ей|ям|ями|ях)|коалици\w+"
)


@pytest.fixture(autouse=True)
def russian():
    use_language("ru")
    yield
    use_language("en")


@pytest.fixture(scope="module")
def catalogue():
    return read(LOCALE / "ru.po")


@pytest.fixture
def system(monkeypatch):
    """A Linux system that names no language, until a test sets one."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    pretended = SimpleNamespace(platform="linux")
    monkeypatch.setattr("game.text.system_language.sys", pretended)
    return pretended


def placeholders(words):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(words) if name is not None}


def wordings(catalogue):
    """Each English message and each of its Russian forms, without their placeholders."""
    for message in list(catalogue)[1:]:
        for words in forms(message.string):
            yield tuple(re.sub(r"{.*?}", "", it).lower() for it in (forms(message.id)[-1], words))


def kingdom_in(code):
    use_language(code)
    return _("Kingdom")


def test_every_message_is_translated(catalogue):
    assert untranslated(extract(), catalogue) == [], "run `python -m tools.messages`"


def test_translations_keep_their_placeholders_and_paragraphs(catalogue):
    for message in list(catalogue)[1:]:
        english = forms(message.id)[-1]
        for words in forms(message.string):
            assert placeholders(words) == placeholders(english), english
            assert words.count("\n") == english.count("\n"), english


def test_only_keys_numerals_and_proper_names_are_left_in_latin_letters(catalogue):
    words = " ".join(form for message in list(catalogue)[1:] for form in forms(message.string))
    prose = re.sub(r"{.*?}|`.*?`|lib[\w-]+|\b[IVX]+\b", "", words)
    keys = {"Backspace", "Del", "Enter", "Esc", "PgDn", "PgUp", "Shift", "Tab"}
    assert set(re.findall(r"[A-Za-z]+", prose)) <= {*keys, "Debian", "OpenGL", "Ubuntu"}


@pytest.mark.parametrize(
    ("count", "heroes", "distance"),
    [
        (0, "героев", "0 клеток"),
        (1, "герой", "1 клетка"),
        (2, "героя", "2 клетки"),
        (5, "героев", "5 клеток"),
        (11, "героев", "11 клеток"),
        (12, "героев", "12 клеток"),
        (21, "герой", "21 клетка"),
        (22, "героя", "22 клетки"),
    ],
)
def test_plurals(count, heroes, distance):
    assert ngettext("hero", "heroes", count) == heroes
    assert tiles(count) == distance


def test_every_plural_has_three_forms(catalogue):
    assert {len(it.string) for it in catalogue if it.pluralizable} == {3}


def test_the_fixed_terms():
    assert {english: _(english) for english in TERMS} == TERMS


@pytest.mark.parametrize(("term", "stem"), TERMS_IN_PROSE.items(), ids=list(TERMS_IN_PROSE))
def test_a_term_is_the_same_in_every_sentence(catalogue, term, stem):
    uses = [pair for pair in wordings(catalogue) if re.search(rf"\b{term}\b", pair[0])]
    assert uses
    assert [pair for pair in uses if not re.search(stem, pair[1])] == []


def test_no_term_has_a_rival(catalogue):
    assert [it for it in wordings(catalogue) if re.search(rf"\b({RIVAL_TERMS})\b", it[1])] == []


def test_the_word_for_an_alliance_never_names_a_fellowship(catalogue):
    for english, words in wordings(catalogue):
        if "fellowship" in english and "alliance" not in english:
            assert not re.search(r"\bсоюз(а|у|ом|е)?\b", words), english


def test_thousands_are_set_apart_by_a_space_that_does_not_break():
    assert number(12345) == "12\N{NO-BREAK SPACE}345"


def test_words_that_the_catalogue_lacks_are_shown_as_they_are():
    assert _("A modder's own monster") == "A modder's own monster"


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, "Kingdom"),
        ({"LANG": "ru_RU.UTF-8"}, "Королевство"),
        ({"LANG": "de_DE.UTF-8"}, "Kingdom"),
        ({"LANG": "C.UTF-8"}, "Kingdom"),
        ({"LC_MESSAGES": "ru_UA", "LANG": "en_GB"}, "Королевство"),
        ({"LC_ALL": "de_DE", "LC_MESSAGES": "ru_RU", "LANG": "ru_RU"}, "Kingdom"),
        ({"LC_ALL": "", "LANG": "ru"}, "Королевство"),
        ({"LANGUAGE": "be:ru:en", "LC_ALL": "en_US"}, "Королевство"),
        ({"LANGUAGE": "en:ru", "LANG": "ru_RU"}, "Kingdom"),
    ],
)
def test_no_code_or_an_unknown_one_follows_the_system(system, monkeypatch, variables, expected):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert kingdom_in("") == kingdom_in("tlh") == expected


def test_a_chosen_language_overrides_the_system(system, monkeypatch):
    monkeypatch.setenv("LANG", "ru_RU.UTF-8")
    assert kingdom_in("en") == "Kingdom"


@pytest.mark.parametrize(("language_id", "expected"), [(0x419, "Королевство"), (0, "Kingdom")])
def test_windows_is_asked_for_its_display_language(system, monkeypatch, language_id, expected):
    system.platform = "win32"
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: language_id)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    assert kingdom_in("") == expected


def test_macos_preferences_are_read_if_they_can_be(system, monkeypatch, tmp_path):
    system.platform = "darwin"
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert kingdom_in("") == "Kingdom"
    path = tmp_path / "Library" / "Preferences" / ".GlobalPreferences.plist"
    path.parent.mkdir(parents=True)
    path.write_bytes(b"damaged")
    assert kingdom_in("") == "Kingdom"
    path.write_bytes(plistlib.dumps({"AppleLanguages": ["kk-KZ", "ru-KZ", "en"]}))
    assert kingdom_in("") == "Королевство"


def test_an_error_that_players_meet_is_translated_and_a_mods_is_left_as_it_is():
    error = InputError.worded("{a}.save", "cannot be written ({why})", why="Permission denied")
    assert str(error) == "{a}.save: cannot be written (Permission denied)"
    assert error_words(error) == "{a}.save: не удаётся записать (нет прав доступа)"
    assert error_words(InputError("a.yaml", "{gold} is odd", 3)) == "a.yaml, line 3: {gold} is odd"
