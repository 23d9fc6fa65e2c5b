"""What the rest of a question is about, once its question words, names and dates are out."""

from collections.abc import Callable, Collection, Sequence
from functools import cache
from typing import NamedTuple

from canonfact.core import Label
from canonfact.pack.pack import in_words
from canonfact.query.glossary import Glossary, has_word, is_manner, is_state, states, stating
from canonfact.query.inquiry import Ask, Inquiry, name_words
from canonfact.query.phrasebook import Role, stems
from canonfact.query.tokens import QuestionTokens
from canonfact.text import fold

_SURE, _SURE_OF_NEW_WORDS, _NEAR = 0.7, 0.8, 0.5
_CONDITIONS: tuple[Role, ...] = ("failed", "working")


class Topic(NamedTuple):
    """One note must have all its `asks`. `opposites` are the values that the words of its denial state."""

    asks: list[Ask]
    denied: bool = False
    opposites: Sequence[Label] = ()


class TopicReader:
    """The pack reads the words as a statement. One that narrows it in a way that no fact records is declined."""

    def __init__(self, tokens: QuestionTokens, glossary: Glossary, read: Callable[[str], Inquiry], *, things: bool):
        self._tokens, self._book, self._pack, self._glossary = tokens, tokens.book, glossary.pack, glossary
        roster, requests, self._things = self._pack.lexicon.subjects.roster, self._pack.reads_requests, things
        someone = "" if requests else f"{roster[0].name if roster else tokens.book.someone} "
        self._read = cache(lambda text: read(someone + text.lower()))
        self._plain: tuple[Role, ...] = ("plain", "wanting") if requests else ("plain",)

    def content(self, positions: Sequence[int]) -> list[int]:
        """The words that say what is asked. Particles are all that "which are down?" and "did we back up?" have."""
        tokens = self._tokens
        said = [at for at in positions if at not in tokens.denials]
        said = [at for at in said if not (tokens.is_at(at, "starting") and self._by_name(said[said.index(at) + 1 :]))]
        particles = [at for at in said if tokens.has_class(at, "particle")]
        named = [at for at in particles if any(self._is_in(at, str(label)) for label in self._pack.labels)]
        state = [at for at in particles if tokens.is_at(at, *_CONDITIONS)]
        state = [at for at in state if tokens.is_at(at, "failed") or not tokens.is_at(at - 1, "plain")]  # "Came up"
        telling = [at for at in said if tokens.tells(at) and not tokens.is_at(at, *self._plain)]
        return telling or (named if named[1:] else state)

    def dimension_called(self, positions: Sequence[int]) -> str | None:
        """The one dimension that has these words as its name, or has another word for trouble, work or state."""
        tokens, pack, content = self._tokens, self._pack, self.content(positions)
        said = content or [at for at in positions if tokens.is_at(at, *self._plain)][:1]
        fits = [name for name in pack.dimensions if said and all(self._is_in(at, name) for at in said)]
        for role in ("trouble", "work", "state") if self._things and not fits else ():
            if (named := {at for at in positions if tokens.is_at(at, role)}) and named.issuperset(content):
                fits = [name for name in pack.dimensions if len(name_words(name)) == 1 and has_word(name, role)]
                fits = fits or [name for name in pack.dimensions if role == "state" and is_state(pack, name)]
        return fits[0] if len(fits) == 1 and not pack.has_phrases(fits[0]) else None

    def names_facts(self, at: int) -> bool:
        return bool(self._by_name([at]) or self.dimension_called([at]) or self._asks([at]))

    def topic(self, positions: Sequence[int], slotted: Collection[int], *, denied: bool) -> Topic:
        """`slotted` words are slots' values."""
        tokens, bare = self._tokens, [at for at in positions if at not in slotted]
        for at in (at for at in bare if tokens.tells(at) or at == positions[-1]):
            if tokens.words[at] in self._glossary.of_slots:  # A slot's value that the pack did not find
                raise tokens.declined("narrowed", at)
        surest = max(positions, bare or positions, key=lambda each: _sureness(self._inquiry(each)))
        named = self._by_name(bare)
        asks = named or self._asks(surest) or self._by_own_words(positions)
        denials = [tokens.line.words[at] for at in positions if at in tokens.denials]
        if len(asks) == len(denials) == 1 and denials[0] in name_words(asks[0].value or ""):  # NO_POWER
            denials, denied = [], False
        opposites = self._denial_states(positions) if denied else []
        negative = [each for each in opposites if denials and self._covers(self._glossary.of_value(each), positions)]
        if not named and (dimension := self._whole_dimension(bare, asks)):
            asks = [Ask(dimension, None)]
        elif any(ask.denied for ask in asks) or not (asks or negative):
            others = [at for at in self.content(bare) if not (self._by_name([at]) or self.dimension_called([at]))]
            narrowed = 0 < len(others) < len(self.content(bare))
            raise tokens.declined("narrowed", *others) if narrowed else tokens.declined("unknown_topic", *positions)
        elif asks and not (named and len(self.content(bare)) == 1 and bare == [*positions]):
            self._check(positions, [at for at in self.content(positions) if at not in slotted], asks)
        if negative and (not asks or (not asks[0].value and negative[0] in stating(self._pack, asks[0].dimension))):
            return Topic([Ask(*negative[0])])
        return Topic(asks, denied, opposites)

    def _is_in(self, at: int, name: str) -> bool:
        return self._tokens.is_form_of(at, name_words(name))

    def _covers(self, words: set[str], positions: Sequence[int]) -> bool:
        content = self.content(positions)
        return bool(content) and all(self._tokens.is_form_of(at, words) for at in content)

    def _by_name(self, positions: Sequence[int]) -> list[Ask]:
        """The one value whose name has all these words, and ends with one. "On the road" is not OFF_ROAD."""
        tokens, pack, content = self._tokens, self._pack, self.content(positions)
        said, fits = {tokens.line.words[at] for at in positions}, []
        for label in () if pack.reads_requests else pack.labels:
            words = in_words(label.value).split() or [""]
            own = any(self._is_in(at, words[-1]) for at in content) and self._covers(name_words(str(label)), content)
            own = own and all(word in said or self._book.is_content(word) for word in words)
            joined = (stem + "".join(words[1:]) for stem in stems(words[0], self._book) if words[1:])  # "Backups"
            if own or (len(content) == 1 and tokens.is_form_of(content[0], joined)):
                fits += [] if pack.has_phrases(label.dimension) or is_manner(pack, label.dimension) else [label]
        roles = {role for role in _CONDITIONS for at in positions if tokens.is_at(at, role)}
        if not fits and len(roles) == len(content) == 1 and tokens.is_at(content[0], *roles):  # "Is it working?"
            is_said = not tokens.tells(content[0]) or any(tokens.is_at(at, "present", "event") for at in positions)
            fits = states(pack, *roles) if is_said else []
        return [Ask(*fits[0])] if len(fits) == 1 else []

    def _inquiry(self, positions: Sequence[int]) -> Inquiry:
        """A question's auxiliary is no part of a note's wording, and "booked" only tells of what "book" asks for."""
        word, words = self._book.dictionary.word, self._tokens.affirmed(positions).lower().split()
        forms = [words, words[1:]] if words[1:] and "auxiliary" in word(words[0]).classes else [words]
        words = [each for each in words if "auxiliary" not in word(each).classes]
        for verb in [each for each in words if "past" in word(each).classes and self._pack.reads_requests][:1]:
            lemma = word(verb).lemma
            stem = next((each for each in (lemma, lemma[:-1]) if fold(each) in self._glossary.everything), lemma)
            forms.append([stem, *(each for each in words if each != verb)])
        readings = [self._read(" ".join(form)) for form in forms]
        return readings[0] if _sureness(readings[0]) >= _SURE_OF_NEW_WORDS else max(readings, key=_sureness)

    def _asks(self, positions: Sequence[int], least: float = _SURE) -> list[Ask]:
        return [ask for ask in self._inquiry(positions).asks if ask.confidence >= least] if positions else []

    def _denial_states(self, positions: Sequence[int]) -> list[Label]:
        """What the words state as written, and with a contraction spelled out, as examples are likeliest to have it."""
        tokens, read = self._tokens, [self._read(self._tokens.written(positions))]
        if positions and "auxiliary" in self._book.dictionary.word(tokens.denials.get(positions[0]) or "-").classes:
            read.append(self._read(tokens.affirmed(positions).replace(" ", f" {self._book.negator} ", 1)))
        sure = (ask for each in read for ask in each.asks if not ask.denied and ask.confidence >= _SURE)
        return [Label(ask.dimension, ask.value) for ask in sure if ask.value] + [e for r in read for e in r.stated]

    def _by_own_words(self, positions: Sequence[int]) -> list[Ask]:
        """A near reading is a sure one if its value alone has all the words."""
        fits = [label for label in self._pack.labels if self._covers(self._glossary.of_value(label), positions)]
        near = len(fits) == 1 and any(hit.labels == tuple(fits) for hit in self._inquiry(positions).hits[:3])
        content = self.content(positions)
        return (
            [Ask(*fits[0], (), _SURE)] if near and (content[1:] or self._tokens.has_class(content[0], "past")) else []
        )

    def _whole_dimension(self, positions: Sequence[int], asks: Sequence[Ask]) -> str | None:
        """The dimension that the words name, or of whose every value they are the verb ("ate half", "ate it all")."""
        tokens, pack, glossary = self._tokens, self._pack, self._glossary
        if not pack.reads_requests and (called := self.dimension_called(positions)):
            return called
        fits = [name for name in pack.dimensions if self._covers(glossary.naming(name), positions)]
        if len(asks) == 1 and asks[0].value:
            label = Label(asks[0].dimension, asks[0].value)
            hints = glossary.of_phrases(pack.value(label).hints if has_word(label.value, "catch_all") else {})
            own = self._covers(glossary.of_value(label), positions) or len(pack.dimensions) == 1
            if self._covers(hints, positions) or (label.dimension in fits and not own):
                return label.dimension
        if len(fits) == 1 and not asks:
            return fits[0]
        said = [at for at in positions if at not in tokens.denials and not tokens.has_class(at, "auxiliary")]
        for name in pack.dimensions if len(said) == 1 and not pack.reads_requests else ():
            own_words = [] if pack.has_phrases(name) else [*map(glossary.of_value, stating(pack, name))]
            if own_words[1:] and all(self._covers(words, said) for words in own_words) and self._is_verb(said[0]):
                return name
        return None

    def _check(self, positions: Sequence[int], content: list[int], asks: list[Ask]) -> None:
        """Decline a word that the reading does not need, unless it is one of the pack's own for what was read."""
        tokens, pack, glossary = self._tokens, self._pack, self._glossary
        familiar = {word for ask in asks for word in glossary.of_dimension(ask.dimension)}
        familiar.update(*(glossary.of_value(Label(ask.dimension, ask.value)) for ask in asks if ask.value))
        strange = [at for at in content if not tokens.is_form_of(at, familiar)]
        if strange == content and min(ask.confidence for ask in asks) < _SURE_OF_NEW_WORDS:
            raise tokens.declined("unknown_topic", *positions)
        kinds = glossary.of_phrases(*(pack.dimensions[ask.dimension].topics for ask in asks))
        for at in strange:
            particular = not tokens.words[at].isalpha() or tokens.is_form_of(at, kinds)
            if (particular or self._is_needless([at], positions, asks)) and not self._is_synonym(at, asks):
                raise tokens.declined("narrowed", at)
        if pack.reads_requests or any(pack.has_phrases(ask.dimension) for ask in asks):
            return
        # An example's own circumstances ("fell in the lounge") and kinds ("air leak") are recorded no more than others.
        names = [at for at in content if any(self._is_in(at, str(ask)) for ask in asks)]
        for tail in (positions[place:] for place, at in enumerate(positions) if tokens.is_at(at, "narrowing")):
            if any(at in content and at not in names for at in tail) and self._is_needless(tail, positions, asks):
                raise tokens.declined("narrowed", *tail)
        valued = any(self._is_in(at, ask.value or "") for at in names for ask in asks)
        alone = not content[1:] and not any(tokens.has_class(at, "particle") for at in positions)
        state, manner = (any(test(pack, ask.dimension) for ask in asks) for test in (is_state, is_manner))
        for at in (
            at for at in content if at not in names and not (state and tokens.is_at(at, *_CONDITIONS) and not alone)
        ):
            users = [label for label in pack.labels if tokens.is_form_of(at, glossary.of_value(label))]
            shared = users == pack.select(asks[0].dimension) or (not users and self._is_synonym(at, asks))
            if manner and (shared or tokens.is_at(at, "telling")):
                continue
            # A word that several values have is none of them, and what is done to a thing is named by a verb.
            ambiguous = alone and (users[1:] or any(has_word(ask.dimension, "work") for ask in asks))
            kind = ambiguous or (tokens.is_plural(at) and content[1:]) or self._is_needless([at], positions, asks)
            # A verb of this value alone may stand for the rest of its name: "lost" in POWER_LOSS.
            completes = len(users) == 1 and len(names) < len(name_words(users[0].value))
            if (valued and not completes) if self._is_verb(at) else (valued or kind):
                raise tokens.declined("narrowed", at)

    def _is_needless(self, dropped: Collection[int], positions: Sequence[int], asks: list[Ask]) -> bool:
        rest = [at for at in positions if at not in dropped]
        if (name := self.dimension_called(rest)) and not is_manner(self._pack, name):  # "Serious problems"
            return True
        return bool(self.content(rest)) and {*map(str, asks)} <= {*map(str, self._by_name(rest) or self._asks(rest))}

    def _is_verb(self, at: int) -> bool:
        """Also "checks" where an example has "checked"."""
        own = (word for word in self._glossary.everything if self._tokens.is_form_of(at, [word]))
        words = [self._tokens.entries[at], *map(self._book.dictionary.word, own)]
        inflected = any("inflected" in e.classes and not e.text.endswith(self._book.plural_endings) for e in words)
        return inflected or any(not each.classes.isdisjoint(("verb", "past")) for each in words)

    def _is_synonym(self, at: int, asks: list[Ask]) -> bool:
        """Where only examples give the pack's words, another word for the same thing is no restriction."""
        own = {ask.dimension for ask in asks if ask.value and not self._pack.has_phrases(ask.dimension)}
        return self._tokens.words[at].isalpha() and any(ask.dimension in own for ask in self._asks([at], _NEAR))


def _sureness(inquiry: Inquiry) -> float:
    return max((ask.confidence for ask in inquiry.asks), default=0)
