"""Ask the LLM about an utterance, have it mend invalid calls, and merge what holds with the local reading."""

import asyncio
import logging
from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, Any

from canonfact.analysis import Analysis
from canonfact.errors import InputError, StorageError
from canonfact.facts import Degradation, Rejection, Usage
from canonfact.llm.calls import CallChecker, arguments_of
from canonfact.llm.options import LLM
from canonfact.llm.prompt import PromptBuilder
from canonfact.llm.schema import tool_function
from canonfact.llm.transport import Transport
from canonfact.llm.wire import Call, LLMFailure, Reply, repair_messages, request_body
from canonfact.printable import printable, quoted
from canonfact.reading import Candidate
from canonfact.rules.scoring import Scorer
from canonfact.text import Clause

if TYPE_CHECKING:
    from canonfact.pipeline import Pipeline

Keep = Callable[[Sequence[tuple[str, str, str]]], None]
Exchange = Generator[dict[str, Any], Reply, None]
"""Yields request bodies and is sent their replies, so that the sync and async calls share one body."""
_log = logging.getLogger("canonfact")


class Advisor:
    def __init__(
        self, llm: LLM, prompts: PromptBuilder, pipeline: "Pipeline", keep: Keep | None, *, always: bool
    ) -> None:
        self._llm, self._prompts, self._pipeline, self._keep, self._always = llm, prompts, pipeline, keep, always
        self._transport = Transport(llm)
        self._warned: dict[str, object] = {}

    def clauses_to_ask(self, analysis: Analysis) -> list[Clause]:
        return analysis.utterance.clauses if self._always else analysis.hard

    def consult(self, analysis: Analysis, scorer: Scorer) -> None:
        exchange, reply = self._exchange(analysis, scorer), None
        while (body := _step(exchange, reply)) is not None:
            try:
                reply = self._transport.send(body)
            except LLMFailure as failure:
                reply = self._failed(failure)

    async def aconsult(self, analysis: Analysis, scorer: Scorer) -> None:
        exchange, reply = self._exchange(analysis, scorer), None
        while (body := await asyncio.to_thread(_step, exchange, reply)) is not None:
            try:
                reply = await self._transport.asend(body)
            except LLMFailure as failure:
                reply = self._failed(failure)

    def _failed(self, failure: LLMFailure) -> Reply:
        if failure.loud and self._warned.setdefault(failure.loud, failure) is failure:
            _log.warning("the LLM %s can't be used: %s. Results are local only", quoted(self._llm.model), failure.loud)
        return Reply(failure=str(failure))

    def _exchange(self, analysis: Analysis, scorer: Scorer) -> Exchange:
        messages, checker = self._opening(analysis), CallChecker(analysis, self._pipeline.parser)
        retrieved = [each.label for each in sorted(analysis.proposed, key=lambda each: -each.score)]
        function = tool_function(self._pipeline.pack, retrieved)
        valid: dict[object, Candidate] = {}
        invalid: list[tuple[Call, str]] = []
        for attempt in range(1 + self._llm.repairs):
            reply = yield request_body(self._llm.api, messages, function)
            analysis.usage = _added(analysis.usage, reply)
            if reply.failure:
                analysis.lookup.degraded["llm"] = Degradation(part="llm", reason=printable(reply.failure))
                break
            answers, refused, before = [], [], len(valid)
            for call in reply.calls:
                try:
                    candidate = checker.candidate(call)
                    key = candidate.label, candidate.who, candidate.clause
                    valid[key] = max(valid.get(key, candidate), candidate, key=lambda each: each.estimate)
                    answers.append((call, "Recorded."))
                except InputError as error:
                    refused.append((call, str(error)))
                    answers.append((call, self._prompts.repair(str(error))))
            # Each new call answers one refusal. A refusal that goes unanswered stands.
            self._record(refused if attempt == 0 else [], checker, analysis)
            invalid = invalid[len(valid) - before + len(refused) :] + refused
            if not refused:
                break
            messages += repair_messages(self._llm.api, answers)
        analysis.rejected += [Rejection(reason=f"invalid LLM call: {why}", rule="llm_validation") for _, why in invalid]
        if valid or "llm" not in analysis.lookup.degraded:
            self._merge(analysis, list(valid.values()), scorer)

    def _opening(self, analysis: Analysis) -> list[dict[str, Any]]:
        asked = self.clauses_to_ask(analysis)
        part = [clause.text for clause in asked] if len(asked) < len(analysis.utterance.clauses) else []
        contexts = self._prompts.contexts(self._pipeline.conclude(analysis).trace.clauses, analysis.rules)
        return [
            {"role": "system", "content": self._prompts.system},
            {"role": "user", "content": self._prompts.request(analysis.request, contexts, part)},
        ]

    def _merge(self, analysis: Analysis, theirs: list[Candidate], scorer: Scorer) -> None:
        gate, asked = self._pipeline.gate, set(self.clauses_to_ask(analysis))
        settled = [candidate for candidate in analysis.candidates if candidate.clause not in asked]
        for candidate in theirs:
            scorer.apply_own(candidate)
            if candidate.clause not in asked:
                candidate.limit(gate.doubtful, "llm", "it was not asked about this clause")
        theirs = self._pipeline.judge(theirs, analysis, settled)
        kept = []
        for local in (candidate for candidate in analysis.candidates if candidate.clause in asked):
            same = [each for each in theirs if each.label == local.label and each.clause in analysis.clauses_of(local)]
            confirmed = {subject for each in same for subject in each.who}
            if not same or not (set(local.who) <= confirmed or any(each.ruling for each in same)):
                local.who = tuple(subject for subject in local.who if subject not in confirmed)
                if local.confidence > gate.doubtful:
                    local.limit(gate.doubtful, "llm", "the LLM left it out or read it otherwise")
                kept.append(local)
        analysis.candidates = settled + theirs + kept

    def _record(self, refused: list[tuple[Call, str]], checker: CallChecker, analysis: Analysis) -> None:
        """Keep the calls that quote the utterance but name a value which the pack lacks."""
        if self._keep is None:
            return
        calls = []
        for call, _ in refused:
            try:
                dimension, value, evidence = (arguments_of(call).get(key) for key in ("dimension", "value", "evidence"))
            except InputError:
                continue
            if isinstance(dimension, str) and isinstance(value, str) and isinstance(evidence, str):
                names = [printable(name.strip())[:100].replace("=", "_") for name in (dimension, value)]
                if all(names) and tuple(names) not in self._pipeline.pack.labels and any(checker.spans(evidence)):
                    calls.append((names[0], names[1], evidence))
        try:
            if calls:
                self._keep(calls)
        except StorageError as error:
            analysis.lookup.fail("corrections", error)


def _step(exchange: Exchange, reply: Reply | None) -> dict[str, Any] | None:
    try:
        return next(exchange) if reply is None else exchange.send(reply)
    except StopIteration:
        return None


def _added(usage: Usage, reply: Reply) -> Usage:
    prompt, completion = usage.prompt_tokens + reply.prompt_tokens, usage.completion_tokens + reply.completion_tokens
    return Usage(
        calls=usage.calls + 1, prompt_tokens=prompt, completion_tokens=completion, total_tokens=prompt + completion
    )
