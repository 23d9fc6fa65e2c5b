"""Read texts with the reviews made so far, without waiting for the classifier to be fitted again."""

import logging
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace

from canonfact._util import cause
from canonfact.classifier import Example
from canonfact.core import Result
from canonfact.errors import CanonfactError
from canonfact.evaluation.refitting import Refitted
from canonfact.pack import Pack
from canonfact.pack.reviews import Review
from canonfact.pipeline import Pipeline
from canonfact.review.proposals import with_checks
from canonfact.settings import Settings
from canonfact.text import Request

_log = logging.getLogger("canonfact")


class Learner:
    """The classifier is refitted in the background. Until it has a review, that acts on it as a correction does."""

    def __init__(self, settings: Settings, pack: Pack) -> None:
        self._settings, self._pack = settings, pack
        self._fitted = self._fit(pack)
        self._background = ThreadPoolExecutor(1, "canonfact-refit")
        self._fitting: Future[Refitted] | None = None
        self._pipeline: Pipeline | None = None

    def _fit(self, pack: Pack) -> Refitted:
        fitted = Refitted(self._settings, pack)
        fitted.read(next(iter(pack.exemplars)).text if pack.exemplars else pack.id)  # This loads all that is lazy.
        return fitted

    def follow(self, pack: Pack) -> None:
        """Read with this pack's reviews from now on. Only a change of its labels waits for a fit."""
        if pack.label_list != self._fitted.pack.label_list:
            self._fitted, self._fitting = self._fit(pack), None
        self._pack, self._pipeline = pack, None

    def read(self, text: str) -> Result:
        self._take_fitted()
        pipeline, learned = self._fitted.state()
        if correction := learned.exact.get(text):
            return pipeline.recall(correction, Request(text))
        self._pipeline = self._pipeline or self._with_newer_reviews(pipeline)
        return self._fitted.read(text, self._pipeline)

    def checked(self, review: Review) -> Review:
        return with_checks(review, self._fitted.uncorrected())

    def refit(self) -> None:
        """Start a fit if the reviews have changed since the last, and none is under way."""
        self._take_fitted()
        if self._fitting is None and self._pack.reviews != self._fitted.pack.reviews:
            self._fitting = self._background.submit(self._fit, self._pack)

    def close(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)

    def _take_fitted(self) -> None:
        if (fitting := self._fitting) and fitting.done():
            self._fitting = None
            try:
                self._fitted, self._pipeline = fitting.result(), None
            except CanonfactError as error:
                _log.warning("the classifier was not refitted with the newest reviews: %s", cause(error))

    def _with_newer_reviews(self, pipeline: Pipeline) -> Pipeline:
        pack, known, sources = self._pack, set(self._fitted.pack.reviews), pipeline.sources
        newer = [review for review in pack.reviews if review.teaches and review not in known]
        if not (newer and sources.embedder and sources.classifier):
            return pipeline
        texts = [self._fitted.parser.example_input(review.text).text for review in newer]
        labels = [tuple(pack.labels[pack.label(label)] for label in review.labels) for review in newer]
        examples = list(map(Example, texts, sources.embedder.queries(texts), labels))
        return replace(pipeline, sources=replace(sources, classifier=sources.classifier.corrected(examples)))
