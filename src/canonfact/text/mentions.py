"""Find where a sentence names a subject: by the pack's patterns, by the roster, or as a first name."""

from canonfact.pack.language import first_names
from canonfact.text.model import STATING, Mark, Mention, Sentence, Tag
from canonfact.text.roster import Roster
from canonfact.text.tokens import fold

_CLOSED = (
    "determiner", "preposition", "genitive", "auxiliary", "verb", "pronoun", "plural", "object", "speaker", "anyone",
    "reporting", "giving", "adverb", "going", "abbreviation", "calendar", "period", "function",
)  # fmt: skip


def find_mentions(sentence: Sentence, roster: Roster, *, names: bool) -> None:
    at = 0
    finder = _Names(sentence) if names else None
    while at < len(sentence.tokens):
        ends = [mark.end for mark in sentence.starting[at] if mark.role == "subject"]
        ends.append(_roster_entry(sentence, at, roster))
        if finder and not any(ends):
            ends.append(finder.name(at))
        if not (end := max(ends)):
            at += 1
        elif sentence.marked(at - 1 - (sentence.word(at - 1) == "."), "title"):
            sentence.add(Mark(Tag("other"), at, end, frozenset(range(at, end))))
            at = end
        else:
            _record(sentence, Mention(at, end, roster.resolve(sentence.quote(at, end).strip("`"))))
            at = end


def _record(sentence: Sentence, mention: Mention) -> None:
    for at in range(mention.start, mention.end):
        sentence.mentions[at] = mention
        for mark in list(sentence.covering[at]):
            if mention.start <= mark.start and mark.end <= mention.end:
                sentence.remove(mark)


def _roster_entry(sentence: Sentence, at: int, roster: Roster) -> int:
    tokens = sentence.tokens
    for end in range(min(at + roster.longest, len(tokens)), at, -1):
        whole = end == len(tokens) or tokens[end].glue == " " or sentence.among(end, "punctuation", "genitive")
        if whole and tokens[at].glue != "-" and sentence.quote(at, end) in roster:
            ordinary = end == at + 1 and tokens[at].word.known and not tokens[at].text[0].isupper()
            if not (ordinary and (sentence.marked(at) or not tokens[at].content)):
                return end
    return 0


class _Names:
    """Weighs capitals, the list of first names, the dictionary, and the words around."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        words = [token.text for token in sentence.tokens if token.text.isalpha()]
        self.shouted = len(words) > 1 and all(word.isupper() for word in words)
        self.titled = len(words) > 3 and all(word[0].isupper() for word in words)

    def name(self, at: int) -> int:
        """Where the name that starts here ends, or 0."""
        sentence = self.sentence
        token = sentence.tokens[at]
        if not token.text[0].isalpha() or len(token.text) < 2 or (token.glue == "-" and not self._capital(at)):
            return 0
        if any(len(mark.own) > 1 and not self._may_be_name_first(mark, at) for mark in sentence.covering[at]):
            return 0
        end = at + 1
        while end < len(sentence.tokens) and end - at < 4 and self._continues(at, end):
            end += 1
        return end if self._is_name(at, end) else 0

    def _may_be_name_first(self, mark: Mark, at: int) -> bool:
        return mark.start == at and mark.role != "other" and self._capital(at) and self._listed(at) and mark.tag.cue

    def _capital(self, at: int) -> bool:
        return self.sentence.tokens[at].text[0].isupper() and not (self.shouted or self.titled)

    def _listed(self, at: int) -> bool:
        return 0 <= at < len(self.sentence.tokens) and fold(self.sentence.tokens[at].text) in first_names()

    def _continues(self, start: int, at: int) -> bool:
        sentence = self.sentence
        token = sentence.tokens[at]
        if not token.text[0].isalpha() or token.glue == "":
            return False
        if token.glue == "-":
            return self._capital(at) or self._listed(at) or not token.word.known
        if sentence.covering[at] or not (self._listed(start) or not sentence.tokens[start].word.known):
            return False
        if self._capital(start):
            return self._capital(at) and not token.among(*_CLOSED) and not sentence.covering[start]
        return self._listed(start) and self._listed(at) and token.content and not token.word.known

    def _is_name(self, at: int, end: int) -> bool:
        sentence = self.sentence
        token = sentence.tokens[at]
        listed, capital = self._listed(at), self._capital(at)
        opening = at == 0 or (sentence.among(at - 1, "punctuation", "symbol") and sentence.word(at - 1) not in ",&+")
        telling = capital and not opening
        acts = self._acts(end)
        if token.among(*_CLOSED):
            return listed and self._closed_word_is_name(at, end, telling)
        if sentence.marked(at, "other", "title"):
            return False
        claimed = not token.mistyped and any(not mark.tag.cue for mark in sentence.covering[at])
        ordinary = (token.word.known and not token.mistyped) or claimed
        if listed and (not ordinary or (telling and not claimed)):
            return True
        if sentence.among(at - 1, "determiner") and not (telling and listed and not claimed):
            return False
        placed = acts or self._coordinated(at, end) or sentence.among(at - 1, "addressing", "giving")
        if listed and claimed:
            return telling or (acts and not sentence.among(at - 1, "preposition") and not sentence.finite(at - 1))
        if listed:
            return (capital and (placed or not token.among("inflected"))) or placed or self._leads(at, end)
        if claimed or sentence.among(at - 1, "locative"):
            return False
        if not ordinary:
            if token.mistyped and not capital:
                return acts and at == sentence.skip(0, "adverb", "function") and not token.among("inflected")
            unlikely = token.text.lower().endswith(tuple(sentence.words.morphology.non_name_endings))
            if capital:
                return placed or not (unlikely or token.text.isupper() or (token.mistyped and opening))
            return not unlikely and not self._cased() and (placed or self._leads(at, end))
        if telling:
            return placed
        bare = token.word.lemma == token.word.text and not token.among("infinitive")
        return (
            bare
            and capital
            and (sentence.word(end) == ":" or (acts and self._states_next(end)) or self._coordinated(at, end))
        )

    def _closed_word_is_name(self, at: int, end: int, telling: bool) -> bool:
        """Will, May, June: only with a verb of their own, or a capital where none is due."""
        sentence = self.sentence
        if sentence.among(at, "calendar"):
            return not sentence.among(at - 1, "preposition", "determiner") and self._acts(end)
        if sentence.among(at, "auxiliary") and len(sentence.word(at)) > 2:
            tensed = sentence.finite(end) and sentence.tokens[end].word.lemma != sentence.word(end)
            return telling or tensed or sentence.among(end, "genitive") or self._coordinated(at, end)
        return telling or (self._capital(at) and sentence.among(end, "auxiliary"))

    def _cased(self) -> bool:
        """Whether the writer gives names their capitals."""
        return any(self._capital(found.start) for found in list(self.sentence.mentions.values())[:1])

    def _acts(self, end: int) -> bool:
        sentence = self.sentence
        after = sentence.skip(end, "adverb")
        return sentence.finite(after) or sentence.among(end, "genitive", "pronoun") or sentence.word(end) == ":"

    def _leads(self, at: int, end: int) -> bool:
        """A name that opens a fragment: "oscar wet nappy"."""
        sentence = self.sentence
        opens = at == sentence.skip(0, "adverb", "function") or sentence.marked(at - 1, "and", "but", "then")
        return bool(opens and (sentence.marked(end) or sentence.marked(end, "denial", "too")))

    def _states_next(self, end: int) -> bool:
        near = range(end, min(end + 5, len(self.sentence.tokens)))
        return any(
            mark.role in STATING or mark.role == "light_verb" for at in near for mark in self.sentence.starting[at]
        )

    def _coordinated(self, at: int, end: int) -> bool:
        sentence = self.sentence
        if at - 2 in sentence.mentions and (sentence.marked(at - 1, "and") or sentence.word(at - 1) == ","):
            return self._capital(at) or not sentence.finite(at)
        joined = sentence.marked(end, "and") or (sentence.word(end) == "," and self._listed(at))
        return (
            bool(joined) and self._listed(end + 1) and sentence.tokens[end + 1].content and not sentence.marked(end + 1)
        )
