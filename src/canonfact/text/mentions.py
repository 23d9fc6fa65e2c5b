"""Find where a sentence names a subject: by the pack's patterns, by the roster, or as a first name."""

from canonfact.pack.language import first_names
from canonfact.text.model import STATING, Mark, Mention, Sentence, Tag
from canonfact.text.roster import Roster
from canonfact.text.tokens import fold

_CLOSED = (
    "determiner", "preposition", "genitive", "auxiliary", "verb", "pronoun", "plural", "object", "speaker", "anyone",
    "reporting", "giving", "adverb", "going", "abbreviation", "calendar", "period", "function",
)  # fmt: skip


def find_mentions(sentence: Sentence, roster: Roster, *, names: bool, cased: bool) -> None:
    """`cased` says that the writer gives names their capitals."""
    at = 0
    finder = _Names(sentence, cased) if names else None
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
            _record(sentence, Mention(at, end, roster.resolve(_written(sentence, at, end))))
            at = end
    for mention in dict.fromkeys(sentence.mentions.values()):
        _retract(sentence, mention)


def _written(sentence: Sentence, start: int, end: int) -> str:
    """A mention's name: without code quotes, and without the s of a possessive that speech left unmarked."""
    text = sentence.quote(start, end).strip("`")
    possessive = (
        "'s" in sentence.words.language.endings and text.endswith("s") and sentence.marked(end, "topic", "part")
    )
    return text[:-1] if possessive and fold(text) not in first_names() and fold(text[:-1]) in first_names() else text


def _retract(sentence: Sentence, wrong: Mention) -> None:
    """ "Not Léa, Léo": the denied name, with what stands before the right one, is one cue of self-correction."""
    denial = sentence.marked(wrong.start - 1, "denial")
    right = sentence.skip(wrong.end + 1, "pronoun", "determiner", "copula", "function")
    if (
        not denial
        or sentence.word(wrong.end) != ","
        or right not in sentence.mentions
        or sentence.marked(wrong.start - 1, "or")
    ):
        return
    start = denial.start - bool(sentence.marked(denial.start - 1, "denial"))
    if start <= 4 and not any(sentence.marked(at) or at in sentence.mentions for at in range(start)):
        start = 0
    after = sentence.mentions[right].end
    if after < len(sentence.tokens) and not sentence.among(after, "punctuation"):
        return
    for at in range(start, right):
        sentence.mentions.pop(at, None)
        for mark in [mark for mark in sentence.starting[at] if mark.role != "correction"]:
            sentence.remove(mark)
    sentence.add(Mark(Tag("correction", cue=True), start, right, frozenset(range(start, right))))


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

    def __init__(self, sentence: Sentence, cased: bool) -> None:
        self.sentence, self.cased = sentence, cased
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
            free = (
                self._capital(start)
                and not sentence.covering[at]
                and not sentence.covering[start]
                and len(token.text) < 5
            )
            return free or self._capital(at) or self._listed(at) or not token.word.known
        if sentence.covering[at] or not (self._listed(start) or not sentence.tokens[start].word.known):
            return False
        if self._capital(start):
            return self._capital(at) and not token.among(*_CLOSED) and not sentence.covering[start]
        return self._listed(start) and self._listed(at) and token.content and not token.word.known

    def _is_name(self, at: int, end: int) -> bool:
        sentence = self.sentence
        token = sentence.tokens[at]
        listed = self._listed(at)
        if token.among(*_CLOSED):
            return listed and self._closed_word_is_name(at, end)
        if sentence.marked(at, "title") and end < len(sentence.tokens) and self._capital(end):
            return False
        claimed = not token.mistyped and any(
            not mark.tag.cue and (token.word.known or mark.role != "part") for mark in sentence.covering[at]
        )
        if listed and not claimed and (token.mistyped or not token.word.known or self._telling(at)):
            return True
        if sentence.among(at - 1, "determiner") or (self._writes_capitals() and not token.text[0].isupper()):
            return False
        if claimed:
            return listed and self._pack_word_is_name(at, end)
        if listed:
            return self._listed_word_is_name(at, end)
        if sentence.among(at - 1, "locative"):
            return False
        return (
            self._ordinary_word_is_name(at, end)
            if token.word.known and not token.mistyped
            else self._new_word_is_name(at, end)
        )

    def _writes_capitals(self) -> bool:
        first = next(iter(self.sentence.mentions.values()), None)
        return self.cased or (first is not None and self._capital(first.start))

    def _listed_word_is_name(self, at: int, end: int) -> bool:
        """Rose, Hunter: a first name that is an ordinary word too."""
        sentence = self.sentence
        if self._placed(at, end) or self._leads(at, end):
            return not (
                self._capital(at) and sentence.marked(end) and not sentence.finite(end) and self._addressed_later(end)
            )
        if sentence.among(at, "inflected") or self._named_later(end):
            return False
        return self._capital(at) or not (sentence.mentions or sentence.among(at - 1, "copula", "adverb", "preposition"))

    def _addressed_later(self, end: int) -> bool:
        return self.sentence.among(end + 1, "addressing") and self._named_later(end)

    def _telling(self, at: int) -> bool:
        """A capital where none is due."""
        sentence = self.sentence
        opening = at == 0 or (sentence.among(at - 1, "punctuation", "symbol") and sentence.word(at - 1) not in ",&+")
        return self._capital(at) and not opening

    def _placed(self, at: int, end: int) -> bool:
        return self._acts(end) or self._coordinated(at, end) or self.sentence.among(at - 1, "addressing", "giving")

    def _named_later(self, end: int) -> bool:
        return any(self._telling(at) and self._listed(at) for at in range(end, min(end + 6, len(self.sentence.tokens))))

    def _closed_word_is_name(self, at: int, end: int) -> bool:
        """Will, May, June: only with a verb of their own, or a capital where none is due."""
        sentence = self.sentence
        if sentence.among(at, "calendar"):
            return not sentence.among(at - 1, "locative", "determiner") and (
                self._acts(end) or self._coordinated(at, end)
            )
        if sentence.among(at, "auxiliary") and len(sentence.word(at)) > 2:
            tensed = sentence.finite(end) and sentence.tokens[end].word.lemma != sentence.word(end)
            return self._telling(at) or tensed or sentence.among(end, "genitive") or self._coordinated(at, end)
        if sentence.among(at, "pronoun", "plural", "speaker", "anyone", "determiner", "function"):
            return False
        return self._telling(at) or (self._capital(at) and sentence.among(end, "auxiliary"))

    def _pack_word_is_name(self, at: int, end: int) -> bool:
        """Olive, Prune: a word of the pack is a name only where nothing else would fit."""
        sentence = self.sentence
        if sentence.marked(at, "other") and not (self._capital(at) and not sentence.among(at - 1, "genitive")):
            return False
        leads = not sentence.among(at - 1, "preposition") and not sentence.finite(at - 1)
        return self._telling(at) or (leads and (self._acts(end) or self._coordinated(at, end)))

    def _new_word_is_name(self, at: int, end: int) -> bool:
        token = self.sentence.tokens[at]
        unlikely = token.text.lower().endswith(tuple(self.sentence.words.morphology.non_name_endings))
        if self._capital(at):
            slip = token.mistyped and not self._telling(at)
            return self._placed(at, end) or not (
                unlikely or token.text.isupper() or slip or (not self._telling(at) and self._named_later(end))
            )
        if token.mistyped:
            return (
                self._acts(end) and at == self.sentence.skip(0, "adverb", "function") and not token.among("inflected")
            )
        owns = fold(token.text).removesuffix("s") in first_names() and bool(self.sentence.marked(end, "topic", "part"))
        return not unlikely and (owns or self._placed(at, end) or self._leads(at, end))

    def _ordinary_word_is_name(self, at: int, end: int) -> bool:
        """Wren, Story: a common noun would have a determiner before it."""
        sentence, token = self.sentence, self.sentence.tokens[at]
        if self._telling(at):
            return self._placed(at, end)
        if token.word.lemma != token.word.text or token.among("infinitive"):
            return False
        states = self._acts(end) and not sentence.among(end, "pronoun") and self._states_next(end)
        if not self._capital(at):
            return (
                states
                and at == sentence.skip(0, "adverb", "function")
                and sentence.finite(end)
                and not sentence.among(end, "copula")
            )
        return states or self._coordinated(at, end) or (sentence.word(end) == ":" and not self._named_later(end))

    def _acts(self, end: int) -> bool:
        sentence = self.sentence
        after = sentence.skip(end, "adverb")
        return sentence.finite(after) or sentence.among(end, "genitive", "pronoun") or sentence.word(end) == ":"

    def _leads(self, at: int, end: int) -> bool:
        """A name that opens a fragment: "oscar wet nappy"."""
        sentence = self.sentence
        opens = at == sentence.skip(0, "adverb", "function") or sentence.marked(at - 1, "and", "but", "then")
        return bool(
            opens
            and (
                sentence.marked(end)
                or sentence.word(end) in sentence.words.language.numbers.words
                or sentence.among(end, "number")
                or sentence.marked(end, "denial", "too")
            )
        )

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
