"""Every lemma on a sample of its inputs. This is a quick warning, and no proof."""

from itertools import islice
from random import Random

import pytest

from spec.checker.concrete import holds, samples
from spec.checker.lemma import find_lemmas
from spec.checker.running import CPU_SECONDS, check_share

LEMMAS = find_lemmas()


@pytest.mark.source_only
@pytest.mark.parametrize("name", LEMMAS)
def test_the_lemma_holds_on_a_sample(name):
    lemma = LEMMAS[name]
    applying = (case for case in samples(lemma, 4000, Random(0)) if holds(lemma, case))
    if not list(islice(applying, 600)):
        # Chance seldom meets its assumptions, so the solver is given a sample of its cases.
        result = check_share(lemma, 0, 3, CPU_SECONDS)
        assert (result.failure, result.cases > 0) == (None, True)
