"""Find many phrases in one pass: an automaton over words."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from canonfact.pack.phrases import Choice, Gap, ListName, Part, parse_phrase
from canonfact.text.model import PhraseMatch, Tag, Token
from canonfact.text.tokens import chunks, clean, fold
from canonfact.text.words import EXACT, UNLISTED, Words

_LONGEST_GAP = 4


class _Node:
    __slots__ = ("edges", "skip", "tags")

    def __init__(self) -> None:
        self.edges: dict[str, list[_Node]] = {}
        self.skip: _Node | None = None
        self.tags: list[Tag] = []


class Matcher:
    def __init__(self, words: Words, lists: Callable[[str], Iterable[str]]) -> None:
        self.vocabulary: set[str] = set()
        """The words of the pack's phrases, which a typo may be corrected to."""
        self._words = words
        self._lists = lists
        self._root = _Node()

    def add(self, phrases: Iterable[str], tag: Tag) -> None:
        for phrase in phrases:
            for node in self._grow([self._root], parse_phrase(phrase), exact=tag.cue):
                node.tags.append(tag)

    def add_sentence(self, text: str, tag: Tag) -> None:
        """A phrase with no syntax, which matches any inflection of its words. One word alone must be as written."""
        written = [word for chunk in chunks(clean(text)) for word, _, _ in self._words.expand(chunk)]
        lemmas = [self._words.word(word).lemma for word in written]
        while lemmas and not lemmas[-1][0].isalnum() and lemmas[-1].isascii():
            lemmas.pop()
        self.vocabulary.update(UNLISTED + fold(lemma) for lemma in lemmas)
        exact = len(lemmas) == 1 and tag.role == "keyword"
        if lemmas:
            keys = [EXACT + written[0]] if exact else [self._words.key(lemma) for lemma in lemmas]
            self._chain([self._root], keys, _Node()).tags.append(tag)

    def find(self, tokens: Sequence[Token], barrier: Callable[[Token], bool]) -> Iterator[PhraseMatch]:
        """Every match, overlapping ones too. A gap skips no `barrier`."""
        openers = self._root.edges.keys()
        for start in (at for at, token in enumerate(tokens) if not openers.isdisjoint(token.word.forms)):
            states: dict[_Node, tuple[int, ...]] = {self._root: ()}
            for at in range(start, len(tokens)):
                token = tokens[at]
                following: dict[_Node, tuple[int, ...]] = {}
                tags: dict[Tag, tuple[int, ...]] = {}
                for node, own in states.items():
                    if node.edges:
                        for form in token.word.forms:
                            for reached in node.edges.get(form, ()):
                                following[reached] = taken = (*own, at)
                                for tag in reached.tags:
                                    tags[tag] = taken
                    if node.skip and not barrier(token):
                        following.setdefault(node.skip, own)
                # Sorted, since the order of a set of forms differs from one process to the next.
                for tag in sorted(tags) if tags else ():
                    yield PhraseMatch(tag, start, at + 1, frozenset(tags[tag]))
                if not (states := following):
                    break

    def _grow(self, ends: list[_Node], part: Part, *, exact: bool) -> list[_Node]:
        if isinstance(part, Choice):
            # Plain options share their last node, so that what follows a long list is built once.
            reached, shared = [], _Node()
            for option in part.options:
                if len(option) == 1 and isinstance(option[0], str) and (keys := self._keys(option[0], exact=exact)):
                    reached.append(self._chain(ends, keys, shared))
                    continue
                here = ends
                for inner in option:
                    here = self._grow(here, inner, exact=exact)
                reached += here
            return list(dict.fromkeys(reached))
        if isinstance(part, Gap):
            return self._gap(ends)
        if isinstance(part, ListName):
            listed = Choice(
                tuple(option for phrase in self._lists(part.name) for option in parse_phrase(phrase).options)
            )
            return self._grow(ends, listed, exact=exact)
        keys = self._keys(part, exact=exact)
        return [self._chain(ends, keys, _Node())] if keys else ends

    def _keys(self, text: str, *, exact: bool) -> list[str]:
        keys, forced = [], False
        for chunk in chunks(clean(text)):
            if chunk.text == EXACT and text[chunk.end : chunk.end + 1].isalpha():
                forced = True
                continue
            for word, _, _ in self._words.expand(chunk):
                keys.append(EXACT + word if exact or forced else self._words.key(word))
                if not exact:
                    self.vocabulary.add(UNLISTED + fold(word))
            forced = False
        return keys

    def _gap(self, ends: list[_Node]) -> list[_Node]:
        reached = list(ends)
        for node in ends:
            for _ in range(_LONGEST_GAP if node is not self._root else 0):
                node.skip = node.skip or _Node()
                reached.append(node := node.skip)
        return list(dict.fromkeys(reached))

    @staticmethod
    def _chain(ends: list[_Node], keys: list[str], last: _Node) -> _Node:
        for at, key in enumerate(keys, 1):
            node = last if at == len(keys) else _Node()
            for end in ends:
                end.edges.setdefault(key, []).append(node)
            ends = [node]
        return last
