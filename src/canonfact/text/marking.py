"""One language's reading of a sentence: its tokens, with the pack's phrases and the language's cues marked."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, Final

from canonfact.pack import Pack
from canonfact.pack.compatibility import PairingRule
from canonfact.pack.fields import Phrases, in_language
from canonfact.pack.language import Language, first_names
from canonfact.pack.phrases import compile_pattern
from canonfact.text.example_keywords import example_keywords
from canonfact.text.matcher import Matcher
from canonfact.text.model import PhraseMatch, Sentence, Tag, Token
from canonfact.text.tokens import Chunk, fold
from canonfact.text.words import Word, Words

LINKS: Final = ("and", "or", "but", "then", "while", "because", "correction")
_NEVER_HIDE = frozenset(
    {"part", "unit", "announcer", "pairing", "light_verb", "title", "degree", "clock", "when", "during", "too", "with"}
    | {"container", "follow_up", "prohibition", "question_opener", "question_tag", "request_opener", "no_answer"}
    | {"presupposing", "given", "mending", "inability", "inquiry", "done", "introduction", "also", "withdrawal"}
    | {"content", "amendment", "tick", "severity", "relative_pronoun", "before_year", "see_subject", "failing"}
    | {"about", "latent", "undoing", "delegating", "reference"}
)
_FOR_REQUESTS = frozenset(
    {"asking", "inquiry", "done", "content", "inability", "greeting", "sign_off", "introduction", "also", "follow_up"}
    | {"see_subject", "prohibition", "prohibition_anywhere", "prohibition_around", "undoing", "delegating"}
)
_FOR_STATEMENTS = frozenset(
    {"suspected", "excluded", "sought", "awaited", "awaited_after", "agenda", "normal", "test_after", "test_of"}
    | {"failing", "tick", "severity", "relative_pronoun", "about", "reference", "before_year"}
)
_NEVER_HIDDEN = frozenset(
    {
        "part",
        "unit",
        "degree",
        "container",
        "presupposing",
        "inability",
        "withdrawal",
        "done",
        "content",
        "amendment",
        "asking",
        "undoing",
        "delegating",
    }
)


def _tagged_phrases(pack: Pack) -> Iterator[tuple[Phrases, Tag]]:
    lexicon = pack.lexicon
    for name, dimension in pack.dimensions.items():
        yield dimension.verbs, Tag("verb", name)
        yield dimension.light_verbs, Tag("light_verb", name)
        yield dimension.topics, Tag("topic", name)
        yield dimension.containers, Tag("container", name)
        for value, entry in dimension.values.items():
            yield entry.keywords, Tag("keyword", name, value)
            yield entry.hints, Tag("hint", name, value)
            yield entry.qualifiers, Tag("qualifier", name, value)
    yield lexicon.ignore, Tag("ignore")
    yield lexicon.subjects.others, Tag("other")
    yield lexicon.subjects.titles, Tag("title")
    yield lexicon.subjects.parts, Tag("part")
    for name, attribute in lexicon.attributes.items():
        yield attribute.cues, Tag("announcer", name)
        yield from ((unit.words, Tag("unit", name, str(at))) for at, unit in enumerate(attribute.units))


class Marker:
    def __init__(self, pack: Pack, code: str, language: Language, *, examples: bool) -> None:
        """A language that the pack doesn't name gets the phrases of its first, since many words travel."""
        self._pack, self._statements, self._examples = pack, not pack.reads_requests, examples
        self._code = code if code in pack.languages else next(iter(pack.languages))
        self._phrases = [(phrases, tag) for phrases, tag in _tagged_phrases(pack) if phrases]
        self.words, self._cues = Words(code, language, frugal=code not in pack.languages), language.all_cues()
        self._barriers = {phrase for link in LINKS for phrase in self._cues.get(link, [])}
        self._corrected = lru_cache(maxsize=20_000)(lambda text: self.words.corrected(text, self._vocabulary))

    @cached_property
    def _fillers(self) -> Matcher:
        matcher = Matcher(self.words, lambda _: [])
        matcher.add(self._cues["filler"], Tag("filler", cue=True))
        return matcher

    @cached_property
    def _matcher(self) -> Matcher:
        pack, code, scopes = self._pack, self._code, self.words.scopes
        matcher = Matcher(self.words, lambda name: in_language(pack.lexicon.lists[name], code))
        for name, cues in self._cues.items():
            if name != "filler" and name not in (_FOR_REQUESTS if self._statements else _FOR_STATEMENTS):
                scoped = name in scopes and name != "no_answer"  # That one has no effect until its field is found.
                matcher.add(cues, Tag(scopes[name].role, name, cue=True) if scoped else Tag(name, cue=True))
        for phrases, tag in self._phrases:
            matcher.add(in_language(phrases, code), tag)
        for name, rule in pack.rules.items():
            if isinstance(rule, PairingRule):
                matcher.add_sentence(rule.verb, Tag("pairing", name))
        for example, label in example_keywords(pack) if self._statements and self._examples else ():
            matcher.add_sentence(example, Tag("keyword", *label))
        return matcher

    @cached_property
    def _vocabulary(self) -> frozenset[str]:
        return frozenset(self._matcher.vocabulary)

    @cached_property
    def _patterns(self) -> list[tuple[Any, Tag]]:
        keywords = [
            (compile_pattern(pattern), Tag("keyword", name, value))
            for name, dimension in self._pack.dimensions.items()
            for value, entry in dimension.values.items()
            for pattern in entry.patterns
        ]
        lexicon = self._pack.lexicon
        subjects = [(compile_pattern(each, ignore_case=False), Tag("subject")) for each in lexicon.subjects.patterns]
        attributes = [
            (compile_pattern(pattern), Tag("attribute", name))
            for name, attribute in lexicon.attributes.items()
            for pattern in attribute.patterns
        ]
        return keywords + subjects + attributes

    def read(self, text: str, run: list[Chunk]) -> Sentence:
        tokens = self._without_fillers([token for chunk in run for token in self._tokens(text, chunk)])
        sentence = Sentence(text, tokens, self.words)
        marks = [*self._matcher.find(tokens, self._is_barrier), *self._pattern_marks(sentence), *_denying(sentence)]
        for mark in marks:
            sentence.add(mark)
        for mark in [mark for mark in marks if _is_hidden(mark, sentence)]:
            sentence.remove(mark)
        return sentence

    def _tokens(self, text: str, chunk: Chunk) -> Iterator[Token]:
        for at, (written, start, end) in enumerate(self.words.expand(chunk)):
            word = self.words.word(written)
            meant = self._meant(word)
            yield Token(text[start:end], start, end, "" if at else chunk.glue, meant or word, meant is not None)

    def _meant(self, word: Word) -> Word | None:
        if word.known or not self._vocabulary or not word.forms.isdisjoint(self._vocabulary):
            return None
        return None if fold(word.text) in first_names() else self._corrected(word.text)

    def _without_fillers(self, tokens: list[Token]) -> list[Token]:
        dropped: set[int] = set()
        for mark in self._fillers.find(tokens, self._is_barrier):
            if any(each.glue != " " and each.has_word_class("number") for each in tokens[mark.end : mark.end + 1]):
                continue  # The letters of an id: "ER-2".
            dropped |= mark.own
            if mark.end < len(tokens) and tokens[mark.end].text == ",":
                dropped |= {at for at in (mark.start - 1, mark.end) if at >= 0 and tokens[at].text == ","}
        return [token for at, token in enumerate(tokens) if at not in dropped]

    def _is_barrier(self, token: Token) -> bool:
        inner = token.text in (".", "_")  # A full stop would have ended the sentence.
        return (token.has_word_class("punctuation") and not inner) or token.word.text in self._barriers

    def _pattern_marks(self, sentence: Sentence) -> Iterator[PhraseMatch]:
        if not self._patterns or not sentence.tokens:
            return
        starts, ends = [token.start for token in sentence.tokens], [token.end for token in sentence.tokens]
        text = sentence.text[starts[0] : ends[-1]]
        for pattern, tag in self._patterns:
            for match in pattern.finditer(text):
                start, end = bisect_right(ends, starts[0] + match.start()), bisect_left(starts, starts[0] + match.end())
                if start < end:
                    yield PhraseMatch(tag, start, end, frozenset(range(start, end)))


def _denying(sentence: Sentence) -> Iterator[PhraseMatch]:
    """Words whose ending denies their stem, as "-free" does."""
    for ending in sentence.words.morphology.denying_endings:
        for at, token in enumerate(sentence.tokens):
            if token.word.text.endswith(ending) and len(token.word.text) > len(ending) + 3:
                yield PhraseMatch(Tag("denial", "denial_around", cue=True), at, at + 1, frozenset([at]))


def _is_hidden(mark: PhraseMatch, sentence: Sentence) -> bool:
    if mark.role in _NEVER_HIDDEN:
        return mark.role == "container" and sentence.match_at(mark.start, "ignore") is not None
    return any(_hides(other, mark, sentence) for other in sentence.covering[mark.start] if other is not mark)


def _hides(outer: PhraseMatch, inner: PhraseMatch, sentence: Sentence) -> bool:
    if outer.role in _NEVER_HIDE or not inner.own <= outer.own:
        return False
    if inner.own == outer.own:
        return outer.role in ("ignore", "subject") and inner.role not in ("ignore", "subject", *LINKS)
    if outer.role == "qualifier" and inner.tag.cue:
        return inner.role not in ("denial", "lack")  # They still deny the clause's other readings.
    if outer.role == "neutral" and not inner.tag.cue:
        # In "most of the morning delivery" the time only describes the topic that follows.
        return not sentence.match_at(outer.end, "topic", "container") or inner.role != "qualifier"
    ended = outer.role == "ceased" and inner.role == "qualifier"  # "Cleared up" is no amount.
    return not outer.tag.cue or inner.tag.cue or outer.role == "correction" or ended
