"""The property tests draw the same examples whichever tests ran before them."""

from importlib import import_module

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.playing import CHARACTERS


def test_an_import_does_not_change_the_examples(tmp_path, monkeypatch):
    def examples():
        drawn = []

        @settings(max_examples=500)
        @given(st.text(CHARACTERS))
        def draw(text):
            drawn.append(text)

        draw()
        return drawn

    before = examples()
    (tmp_path / "latecomer.py").write_text(f"WORDS = {[f'word {n}' for n in range(500)]}")
    monkeypatch.syspath_prepend(tmp_path)
    import_module("latecomer")
    assert examples() == before
