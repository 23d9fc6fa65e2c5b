"""Ask the LLM about an utterance, have it mend invalid calls, and merge what holds with the local reading."""

import asyncio
import logging
from collections.abc import Callable, Generator, Sequence
from typing import Any, Protocol

from canonfact.analysis import Analysis
from canonfact.errors import InputError, StorageError
from canonfact.facts import Degradation, Rejection, Usage
from canonfact.llm.calls import CallChecker, Claim
from canonfact.llm.options import LLM
from canonfact.llm.placing import Placer
from canonfact.llm.prompt import PromptBuilder
from canonfact.llm.schema import tool_function
from canonfact.llm.transport import Transport
from canonfact.llm.wire import Call, LLMFailure, Reply, repair_messages, request_body
from canonfact.printable import printable, quoted
from canonfact.reading import Candidate
from canonfact.result import Result
from canonfact.rules.gate import Gate
from canonfact.rules.scoring import Scorer
from canonfact.text import Clause, Parser

Keep = Callable[[Sequence[tuple[str, str, str]]], None]
Exchange = Generator[dict[str, Any], Reply, None]
"""Yields request bodies and is sent their replies, so that the sync and async calls share one body."""
_log = logging.getLogger("canonfact")


class LocalStages(Protocol):
    parser: Parser
    gate: Gate

    def judge(
        self, candidates: list[Candidate], analysis: Analysis, beside: Sequence[Candidate]
    ) -> list[Candidate]: ...

    def conclude(self, analysis: Analysis) -> Result: ...


class Advisor:
    def __init__(
        self, llm: LLM, prompts: PromptBuilder, local: LocalStages, keep: Keep | None, *, always: bool
    ) -> None:
        self._llm, self._prompts, self._local, self._keep, self._always = llm, prompts, local, keep, always
        self._transport = Transport(llm)
        self._warned: dict[str, LLMFailure] = {}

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
        # setdefault is atomic, so a batch's threads warn once between them.
        if failure.loud and self._warned.setdefault(failure.loud, failure) is failure:
            _log.warning("the LLM %s can't be used: %s. Results are local only", quoted(self._llm.model), failure.loud)
        return Reply(failure=str(failure))

    def _exchange(self, analysis: Analysis, scorer: Scorer) -> Exchange:
        messages, checker = self._opening(analysis), CallChecker(analysis, self._local.parser)
        retrieved = [each.label for each in sorted(analysis.proposed, key=lambda each: -each.score)]
        function = tool_function(self._local.parser.pack, retrieved)
        claims: list[Claim] = []
        problems: list[str] = []
        for attempt in range(1 + self._llm.repairs):
            reply = yield request_body(self._llm.api, messages, function)
            analysis.usage = _added(analysis.usage, reply)
            if reply.failure:
                analysis.lookup.degraded["llm"] = Degradation(part="llm", reason=printable(reply.failure))
                break
            new, refused, answers = self._checked(reply.calls, checker, claims)
            claims += new
            # Each new call answers one earlier refusal. A refusal that goes unanswered stands.
            problems = problems[len(new) + len(refused) :] + refused
            if not refused:
                break
            if attempt == 0:
                self._keep_new_values(reply.calls, checker, analysis)
            messages += repair_messages(self._llm.api, answers)
        analysis.rejected += [Rejection(reason=f"invalid LLM call: {why}", rule="llm_validation") for why in problems]
        if claims or "llm" not in analysis.lookup.degraded:
            self._merge(analysis, claims, scorer)

    def _opening(self, analysis: Analysis) -> list[dict[str, Any]]:
        asked = self.clauses_to_ask(analysis)
        part = [clause.text for clause in asked] if len(asked) < len(analysis.utterance.clauses) else []
        contexts = self._prompts.contexts(self._local.conclude(analysis).trace.clauses, analysis.rules)
        return [
            {"role": "system", "content": self._prompts.system},
            {"role": "user", "content": self._prompts.request(analysis.request, contexts, part)},
        ]

    def _checked(
        self, calls: list[Call], checker: CallChecker, known: list[Claim]
    ) -> tuple[list[Claim], list[str], list[tuple[Call, str]]]:
        """The new claims, what is wrong with the invalid calls, and what the model is told of each call."""
        claims, problems, answers = [], [], []
        for call in calls:
            try:
                claim = checker.claim(call)
            except InputError as error:
                problems.append(str(error))
                answers.append((call, self._prompts.repair(str(error))))
            else:
                answers.append((call, "Recorded."))
                if claim not in known and claim not in claims:
                    claims.append(claim)
        return claims, problems, answers

    def _merge(self, analysis: Analysis, claims: list[Claim], scorer: Scorer) -> None:
        gate, asked = self._local.gate, set(self.clauses_to_ask(analysis))
        placer = Placer(analysis, self._local.parser, gate.doubtful)
        theirs = [candidate for claim in claims for candidate in placer.candidates(claim)]
        for candidate in theirs:
            scorer.apply_own(candidate)
            if candidate.clause not in asked:
                candidate.limit(gate.doubtful, "llm", "it was not asked about this clause")
        settled = [candidate for candidate in analysis.candidates if candidate.clause not in asked]
        theirs = self._local.judge(theirs, analysis, settled)
        ours = [candidate for candidate in analysis.candidates if candidate.clause in asked]
        left_out = [local for local in ours if self._outlives(local, theirs, analysis)]
        for local in left_out:
            if local.confidence > gate.doubtful:
                local.limit(gate.doubtful, "llm", "the LLM left it out or read it otherwise")
        analysis.candidates = settled + theirs + left_out

    def _outlives(self, local: Candidate, theirs: list[Candidate], analysis: Analysis) -> bool:
        """Take from a local reading the subjects for which the LLM's replaces it, and say whether any of it is left."""
        decision, clauses = self._local.gate.decision, analysis.clauses_of(local)
        same = [each for each in theirs if each.label == local.label and each.clause in clauses]
        if decision(local) != "rejected":
            same = [each for each in same if decision(each) != "rejected"]
        local.who = tuple(subject for subject in local.who if not any(subject in each.who for each in same))
        return bool(local.who or not same)

    def _keep_new_values(self, calls: list[Call], checker: CallChecker, analysis: Analysis) -> None:
        if self._keep and (found := list(dict.fromkeys(filter(None, map(checker.new_value, calls))))):
            try:
                self._keep(found)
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
