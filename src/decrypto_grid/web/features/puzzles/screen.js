// Logic puzzles: the choice of one at `#/puzzles`, and the one with an ID at `#/puzzles/ID`.

import { stored } from "../../core/stored.js";
import { screenOnceReady } from "../../ui/parts.js";
import { choosing } from "./choosing.js";
import { openPuzzle, puzzleAddress } from "./saved.js";
import { solving } from "./solving.js";

/** @type {OpenScreen} The ID may have been retyped. */
export function openScreen({ id, signal }) {
  if (!id) return choosing(signal);
  const begun = stored.puzzle.at(id).load();
  if (begun) return solving(begun, signal);
  return screenOnceReady(signal, () =>
    openPuzzle(id).then(
      (puzzle) => () => {
        history.replaceState(null, "", puzzleAddress(puzzle.id));
        return solving(puzzle, signal);
      },
      (failure) => () => choosing(signal, { text: id, failure }),
    ),
  );
}
