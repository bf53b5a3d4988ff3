"""Words for property tests."""

from hypothesis import strategies as st

from decrypto_grid import Word
from decrypto_grid.rules.grid import LETTERS

words = st.lists(st.integers(0, 3 * 26 - 1), min_size=6, max_size=30, unique=True).map(
    lambda tokens: Word("".join(LETTERS[token % 26] for token in tokens))
)
