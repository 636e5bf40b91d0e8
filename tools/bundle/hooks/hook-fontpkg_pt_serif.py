"""The typeface's files."""

from PyInstaller.utils.hooks import collect_data_files

datas = collect_data_files("fontpkg_pt_serif")
