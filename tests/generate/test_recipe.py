"""One short code holds a whole recipe."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.errors import InputError
from game.generate.recipe import LARGEST, LARGEST_SEED, SMALLEST, Recipe, choices

RECIPES = st.builds(
    Recipe,
    size=st.integers(SMALLEST, LARGEST),
    seed=st.integers(0, LARGEST_SEED),
    **{field: st.sampled_from(keys) for field, keys in choices().items()},
)
SHARED = Recipe(128, "lakes", "fierce", "boss", 4_815_162)


@given(RECIPES)
def test_a_code_gives_its_recipe_back(recipe):
    assert Recipe.from_code(recipe.code) == recipe


def test_a_code_that_was_shared_keeps_its_meaning():
    assert Recipe.from_code("DV4CK-CAHHM") == SHARED


def test_the_menu_makes_codes_of_ten_signs():
    assert len(Recipe(LARGEST, "highlands", "fierce", "gold", 10**7).code) == len("12345-67890")


def test_case_spaces_and_lookalikes_do_not_matter():
    recipe = Recipe(96, "valley", "even", "lairs", 1)
    typed = recipe.code.lower().replace("-", " ").replace("0", "O", 1).replace("0", "о", 1)
    assert Recipe.from_code(f" {typed}\n") == recipe


def test_nearly_every_slip_of_one_sign_is_caught():
    code, taken = SHARED.code.replace("-", ""), []
    slips = {code[:at] + sign + code[at + 1 :] for at in range(10) for sign in "0123456789ABCDEFGH"}
    for slip in slips - {code}:
        with suppress(InputError):
            taken.append(Recipe.from_code(slip))
    assert len(taken) <= 1


@pytest.mark.parametrize("code", ["", "hello", "ЖЖЖЖЖ-ЖЖЖЖЖ", "Z" * 9000, "²²²²²-²²²²²"], ids=len)
def test_what_is_no_code_is_refused(code):
    with pytest.raises(InputError, match="not a skirmish code"):
        Recipe.from_code(code)
