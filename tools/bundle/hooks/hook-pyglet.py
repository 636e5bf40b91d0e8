"""pyglet imports its modules lazily, by name."""

from importlib.metadata import files

# Listed from the installed files: `collect_submodules` would import them, which needs a display.
hiddenimports = [
    ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    for path in files("pyglet") or ()
    if path.suffix == ".py"
]
