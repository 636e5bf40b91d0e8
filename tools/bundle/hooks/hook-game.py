"""The game's data, and the modules that it reaches without an import statement."""

from PyInstaller.utils.hooks import collect_entry_point, collect_submodules, copy_metadata

from game.resources import ASSETS, DOCS, MAPS, SHADERS

font_metadata, font_modules = collect_entry_point("fontpkg.family")

datas = [(str(folder), f"game/_data/{folder.name}") for folder in (ASSETS, DOCS, MAPS, SHADERS)]
datas += copy_metadata("goldmarch") + font_metadata
hiddenimports = [*font_modules, "scipy.ndimage", "scipy.sparse.csgraph", "scipy.spatial"]
# Each of these has one module for each member of an enum, imported by name.
for package in ("game.content.goals.kinds", "game.rules.kingdom.ai.pursuits"):
    hiddenimports += collect_submodules(package)
# With the source: a mod's schemas take their descriptions from it, and crash reports their lines.
module_collection_mode = "pyz+py"
