"""The `goldmarch` command. Graphics are imported only by the commands that draw."""

import io
import sys

import typer

from game.cli import (
    bench,
    check,
    content,
    generate,
    levels,
    menu,
    new,
    pack,
    play,
    playtest,
    preview,
    realm,
    replay,
    screenshot,
    simulate,
    strings,
)
from game.cli.graphics import NoGraphicsError
from game.errors import InputError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(menu.menu)
for command in (
    play.play,
    levels.levels,
    simulate.simulate,
    screenshot.screenshot,
    replay.replay,
    playtest.playtest,
    new.new,
    check.check,
    pack.pack,
    strings.strings,
    content.content,
    preview.preview,
    generate.generate,
    bench.bench,
):
    app.command()(command)
app.add_typer(realm.realm, name="realm")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # on Windows a pipe would get the ANSI code page
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="goldmarch")
    except (InputError, NoGraphicsError) as error:
        print(f"goldmarch: {error}", file=sys.stderr)
        sys.exit(2)
