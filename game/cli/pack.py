"""`goldmarch pack`."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from game.cli.options import AsJson, ModFolder, Mods, check_mod_folder
from game.cli.outputs import Force, check_target
from game.cli.reporting import findings_as_data, findings_as_lines
from game.content.installed import mods_folder
from game.content.mods import read_needs
from game.content.zips.names import is_a_zip
from game.storage.files import write_atomically


def pack(
    folder: ModFolder,
    out: Annotated[Path, typer.Option(metavar="ZIP", help="The file to write.")],
    mods: Mods = None,
    force: Force = False,
    as_json: AsJson = False,
) -> None:
    """Check a mod, and write it as one file to share."""
    from game.modding.packing import is_packed_by_us, plan_package

    check_mod_folder(folder)
    check_target(out, "pack", is_packed_by_us, force=force)
    package = plan_package(folder, mods or (), out)
    report = findings_as_data(package.problems, package.warnings)
    lines = findings_as_lines(package.problems, package.warnings)
    if package.problems:
        report |= {"path": None, "files": [], "left_out": []}
        lines.append("Nothing was written.")
    else:
        write_atomically(out, package.as_zip())
        report |= {
            "path": str(out),
            "files": ["/".join(it[1:]) for it in sorted(package.files)],
            "left_out": sorted(it for names in package.left_out.values() for it in names),
        }
        lines += [f"Left out ({why}): {_in_short(it)}" for why, it in package.left_out.items()]
        lines.append(f"Wrote {out}, with {len(package.files)} files.")
        lines.append(
            f"A player puts it, as it is, in their own `mods` folder. Yours is {mods_folder()}"
            if is_a_zip(out)
            else "End its name with .zip, or the game will not take it for a mod."
        )
        if needs := read_needs(folder):
            lines.append(f"They need these mods too, which are not in it: {', '.join(needs)}")
    print(json.dumps(report) if as_json else "\n".join(lines))
    raise typer.Exit(1 if package.problems else 0)


def _in_short(names: list[str]) -> str:
    """The names, with a count in place of a folder's if there are more than three."""
    counts = Counter(it.partition("/")[0] for it in names)
    few = [it for it in names if counts[it.partition("/")[0]] <= 3]
    return ", ".join([*few, *(f"{n} files in {it}/" for it, n in counts.items() if n > 3)])
