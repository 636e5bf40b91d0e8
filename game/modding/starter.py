"""A new mod, with a level to play."""

import json
import shutil
from pathlib import Path

from game.content.mods import MANIFEST, load_content
from game.errors import InputError
from game.generate.plot import TILESETS
from game.modding.kit import write_kit
from game.resources import ASSETS

FIRST_LEVEL = Path("levels", "first.tmx")
_STARTER = ASSETS / "starter"
_TILESET_FILES = "ground.tsx", "ground.png", "scenery.tsx", "scenery.png"


def start_mod(folder: Path) -> None:
    try:
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            advice = (
                "use --refresh to renew its Tiled project"
                if (folder / MANIFEST).exists()
                else "choose another name"
            )
            raise InputError(folder, f"is there already, and is not an empty folder; {advice}")
        files = {it.relative_to(_STARTER): it for it in _STARTER.rglob("*") if it.is_file()}
        files |= {Path("tilesets", name): TILESETS / name for name in _TILESET_FILES}
        for name, source in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)  # without its mode, which may be read-only
        (folder / "sprites").mkdir(exist_ok=True)
        name_in_yaml = json.dumps(folder.resolve().name, ensure_ascii=False)
        manifest = (folder / MANIFEST).read_text("utf-8").replace("NAME", name_in_yaml)
        (folder / MANIFEST).write_text(manifest, "utf-8", errors="replace")
    except OSError as error:
        raise InputError(folder, f"cannot be written ({error.strerror})") from error
    write_kit(folder, load_content([folder]))
