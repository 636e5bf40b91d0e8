"""A new mod: a level and a realm to play, or the example campaign."""

import json
import shutil
from pathlib import Path

from game.content.mods import MANIFEST
from game.errors import InputError
from game.modding.guide import write_guide
from game.modding.kit import refresh_kit
from game.modding.tilesets import KINGDOM_TILESETS
from game.resources import ASSETS

FIRST_LEVEL, FIRST_REALM = Path("levels", "first.tmx"), Path("levels", "first_realm.tmx")
FIRST_MISSION, CAMPAIGN_FILE = Path("levels", "toll.tmx"), Path("campaigns", "bell.yaml")
STARTER, EXAMPLE_CAMPAIGN = ASSETS / "starter", ASSETS / "example_campaign"


def start_mod(folder: Path, model: Path = STARTER) -> None:
    try:
        if folder.exists() and not (folder.is_dir() and not any(folder.iterdir())):
            advice = (
                "use --refresh to renew its Tiled project"
                if (folder / MANIFEST).exists()
                else "choose another name"
            )
            raise InputError(folder, f"is there already, and is not an empty folder; {advice}")
        files = {it.relative_to(model): it for it in model.rglob("*") if it.is_file()}
        files |= {Path("tilesets", it.name): it for it in KINGDOM_TILESETS}
        for name, source in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, folder / name)  # without its mode, which may be read-only
        (folder / "sprites").mkdir(exist_ok=True)
        name_in_yaml = json.dumps(folder.resolve().name, ensure_ascii=False)
        manifest = (folder / MANIFEST).read_text("utf-8").replace("NAME", name_in_yaml)
        (folder / MANIFEST).write_text(manifest, "utf-8", errors="replace")
    except OSError as error:
        raise InputError(folder, f"cannot be written ({error.strerror})") from error
    refresh_mod(folder)


def refresh_mod(folder: Path) -> list[Path]:
    """Renew all that the game writes into a mod, and return the changed files."""
    return [*refresh_kit(folder), *write_guide(folder)]
