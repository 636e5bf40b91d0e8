import pytest

from tools import measure_economy
from tools.measure_economy import CAUTIOUS, OFFICE, PLAIN, POST, ZEALOUS, Result


def test_a_building_is_judged_against_the_same_seed_without_it_less_its_price():
    def trial(luck):
        return {
            PLAIN: Result(1000 + luck, 0, 0),
            POST: Result(1300 + luck, 1, 250),
            OFFICE: Result(1400 + luck, 1, 530),
            CAUTIOUS: Result(1200 + luck, 0, 250),
            ZEALOUS: Result(1350 + luck, 2, 250),
        }

    rows = measure_economy.report([trial(0), trial(500)]).splitlines()[-4:]
    assert [row[36:].split()[::2] for row in rows] == [
        ["+150.0", "2", "2"],
        ["+2.0", "2", "2"],
        ["+50.0", "2", "2"],
        ["-180.0", "0", "2"],
    ]


def test_one_seed_is_refused():
    with pytest.raises(SystemExit, match="2"):
        measure_economy.main(["--seeds", "1"])


@pytest.mark.slow
def test_it_plays_every_set_of_orders(capsys):
    measure_economy.main(["--seeds", "2", "--minutes", "1"])
    assert "Tax office, less its price" in capsys.readouterr().out
