"""Replaces PyInstaller's hook, to keep only the locales of the game's languages."""

from PyInstaller.utils.hooks import collect_data_files

from game.text import LANGUAGES

# A mod's catalogue may name a regional variant in its header, such as ru_RU.
locales = ["root", *LANGUAGES, *(f"{code}_*" for code in LANGUAGES)]

datas = collect_data_files(
    "babel", includes=["global.dat", *(f"locale-data/{name}.dat" for name in locales)]
)
hiddenimports = ["babel.dates", "babel.numbers", "babel.plural"]  # named in its pickled data
