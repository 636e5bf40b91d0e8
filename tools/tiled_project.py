"""Write the Tiled project, the templates and the schemas in maps/ afresh, from the content."""

from game.content.mods import load_content
from game.content.realm.lore_files import load_lore
from game.modding.kit import write_kit
from game.resources import MAPS

if __name__ == "__main__":
    for path in write_kit(MAPS, load_content(), load_lore(), portable=True):
        print(path)
