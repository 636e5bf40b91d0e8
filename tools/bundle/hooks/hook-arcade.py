"""Replaces arcade's own hook, which adds fonts, widgets and (on macOS) FFmpeg that we never use."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files(
    "arcade", includes=["VERSION", "resources/system/shaders", "resources/system/*.txt"]
)
hiddenimports = ["arcade.gl.backends.opengl.provider"]
