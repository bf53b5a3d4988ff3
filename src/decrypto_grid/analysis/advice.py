"""The one hint that uses a word list. A player gets it only by asking for the word itself."""

from decrypto_grid.bots.vocabulary import Language
from decrypto_grid.logic.hints import Hint
from decrypto_grid.logic.knowledge import Knowledge
from decrypto_grid.messages import text
from decrypto_grid.rules.word import Lang


def last_word(known: Knowledge, lang: Lang) -> Hint:
    match [entry for entry in Language(lang).likeliest_entries(known) if not entry.excluded]:
        case []:
            return Hint("word", text("hint_no_word"))
        case [entry]:
            return Hint("word", text("hint_word", word=entry.spellings[0].upper()))
        case _:
            return Hint("word", text("hint_words"))
