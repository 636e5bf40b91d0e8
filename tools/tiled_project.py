"""Write the Tiled project, the templates and the schemas in maps/ afresh, from the content."""

from game.content.mods import load_content
from game.content.realm.files import load_realm_content
from game.modding.kit import write_kit
from game.resources import MAPS

if __name__ == "__main__":
    for path in write_kit(MAPS, load_content(), load_realm_content(), portable=True):
        print(path)
