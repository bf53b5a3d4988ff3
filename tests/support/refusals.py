from contextlib import contextmanager

import pytest

from decrypto_grid import Refusal


@contextmanager
def refused(code):
    """Expect this refusal, with a message whose blanks are filled in both languages."""
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
    assert caught.value.message("fr") != caught.value.message("en")
