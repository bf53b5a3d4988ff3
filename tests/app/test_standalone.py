import json
import shutil
import subprocess
import sys
from pathlib import Path

import tzdata

from decrypto_grid import Word

SOURCE = Path(__file__).parents[2] / "src"


def test_the_application_plays_with_no_third_party_package(tmp_path):
    # Time zones are data, which not every system has.
    zones = shutil.copytree(Path(tzdata.__file__).with_name("zoneinfo"), tmp_path / "zones")
    bare = {"PYTHONPATH": str(SOURCE), "PYTHONTZPATH": str(zones)}
    python = [sys.executable, "-S"]
    assert subprocess.run(
        [*python, "-c", "import tzdata"], env=bare, capture_output=True
    ).returncode

    printed = subprocess.check_output(
        [*python, Path(__file__).with_name("standalone.py")], env=bare
    )
    duel, hint, review, comparison, day, puzzle, solution = json.loads(printed)
    assert duel["moves"][-1] == {"seat": 1, "propose": "BANANE", "answer": True}
    assert (duel["ending"], duel["winner"], duel["help"]) == ("word", 1, {"reasoning": 1})
    assert (hint["kind"], hint["look"]) == ("deduction", ["1"])
    assert [side["found"] for side in review["sides"]] == [False, True]
    assert len(comparison["moves"]) == len(duel["moves"])
    assert (day["winner"], day["daily"]["date"]) == (0, "2026-12-01")
    word = Word(solution["word"])
    assert puzzle["answers"] == {point: word.answer(int(point)) for point in puzzle["answers"]}
