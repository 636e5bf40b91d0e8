from tests.worlds import FAR_SIGHT, building, make_world, run, view


def test_a_lair_is_rated_by_its_peril_as_well_as_its_guards():
    def rated(percent):
        peril = f"buildings: {{hag_hut: {{lair: {{peril_percent: {percent}}}}}}}"
        world = make_world(changes=[FAR_SIGHT, peril], buildings=[("hag_hut", 30, 20)])
        run(world, 5)
        return view(world).report_building(building(world, "hag_hut").id).might

    assert rated(200) == 2 * rated(100) > 0
