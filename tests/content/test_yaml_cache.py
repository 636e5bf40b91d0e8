"""Parsed files are kept."""

from game.content.mods import data_files, read_files, realm_files


def test_the_games_own_files_are_parsed_only_once():
    def read():
        return [*read_files([], data_files), *read_files([], realm_files)]

    assert all(first is again for first, again in zip(read(), read(), strict=True))
