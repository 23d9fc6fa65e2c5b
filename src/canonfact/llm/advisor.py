"""Ask the LLM about an utterance, and have it mend invalid calls."""

import asyncio
import logging
from collections.abc import Callable, Generator, Sequence
from typing import Any

from canonfact._util import printable, quoted
from canonfact._util.behaviour import behaviour
from canonfact.core import Degradation, Rejection, Usage
from canonfact.errors import InputError, StorageError
from canonfact.llm.advice import Advice
from canonfact.llm.calls import CallChecker, Claim
from canonfact.llm.failures import LLMFailure
from canonfact.llm.grounding import ObservationGrounder, RequestGrounder
from canonfact.llm.llama_index import transport_for
from canonfact.llm.options import LLM, is_llama_index
from canonfact.llm.prompt import PromptBuilder
from canonfact.llm.schema import tool_function
from canonfact.llm.wire import Call, Reply, request_body
from canonfact.rules import Analysis, Gate
from canonfact.text import Clause, Parser

Keep = Callable[[Sequence[tuple[str, str, str]]], None]
Exchange = Generator[dict[str, Any], Reply, Advice]
"""Yields request bodies and is sent their replies, so that the sync and async calls share one body."""
_MOST_TURNS = 20
_NO_CALL = "the model answered in prose and called no tool"
_log = logging.getLogger("canonfact")


class Advisor:
    def __init__(
        self, llm: LLM, prompts: PromptBuilder, parser: Parser, gate: Gate, keep: Keep | None, *, always: bool
    ) -> None:
        self._llm, self._prompts, self._keep, self._always = llm, prompts, keep, always
        self._parser, self._gate = parser, gate
        self._grounder = RequestGrounder if parser.pack.reads_requests else ObservationGrounder
        self._transport = transport_for(llm)
        self._warned: dict[str, LLMFailure] = {}

    @property
    def fingerprint(self) -> str:
        llm = self._llm
        options = {name: value for name, value in llm.options.items() if name != "extra_headers"}
        if is_llama_index(llm.client):
            options["client"] = type(llm.client).__name__, getattr(llm.client, "temperature", None)
        return behaviour([llm.base_url, llm.api, llm.temperature, llm.repairs, options, self._prompts.own_templates])

    def clauses_to_ask(self, analysis: Analysis) -> Sequence[Clause]:
        return analysis.utterance.clauses if self._always else analysis.hard

    def consult(self, analysis: Analysis) -> Advice:
        exchange, reply, deadline = self._exchange(analysis), None, self._transport.deadline()
        while not isinstance(step := _step(exchange, reply), Advice):
            try:
                reply = self._transport.send(step, deadline)
            except LLMFailure as failure:
                reply = self._failed(failure)
        return step

    async def aconsult(self, analysis: Analysis) -> Advice:
        exchange, reply, deadline = self._exchange(analysis), None, self._transport.deadline()
        while not isinstance(step := await asyncio.to_thread(_step, exchange, reply), Advice):
            try:
                reply = await self._transport.asend(step, deadline)
            except LLMFailure as failure:
                reply = self._failed(failure)
        return step

    def _failed(self, failure: LLMFailure) -> Reply:
        # setdefault is atomic, so a batch's threads warn once between them.
        if failure.loud and self._warned.setdefault(failure.loud, failure) is failure:
            _log.warning("the LLM %s can't be used: %s. Results are local only", quoted(self._llm.model), failure.loud)
        return Reply(failure=str(failure), requests=failure.calls)

    def _exchange(self, analysis: Analysis) -> Exchange:
        asked, (hits, rules) = self.clauses_to_ask(analysis), analysis.contexts()
        part = [clause.text for clause in asked] if len(asked) < len(analysis.utterance.clauses) else []
        request = self._prompts.request(analysis.request, self._prompts.contexts(hits, rules), part)
        messages = [{"role": "system", "content": self._prompts.system}, {"role": "user", "content": request}]
        retrieved = [each.label for each in sorted(analysis.proposed, key=lambda each: -each.score)]
        function, checker = tool_function(self._parser.pack, retrieved), CallChecker(analysis, self._parser)
        usage, repairs, several, one_by_one, only_prose = Usage(), 0, False, False, True
        claims: list[Claim] = []
        problems: list[str] = []
        for _ in range(_MOST_TURNS + self._llm.repairs):
            reply = yield request_body(self._llm.api, messages, function)
            usage = _added(usage, reply)
            if reply.failure:
                break
            only_prose = only_prose and reply.is_prose
            new, refused, answers = self._checked(reply.calls, checker, claims)
            claims, several = claims + new, several or len(reply.calls) > 1
            # Each new call answers one earlier refusal. A refusal that goes unanswered stands.
            problems = problems[len(new) + len(refused) :] + refused
            if refused and not repairs:
                self._keep_new_values(reply.calls, checker, analysis)
            if refused and repairs < self._llm.repairs:
                repairs += 1
            elif new and reply.calls[0].id and not several:
                # Some servers make one call a turn, and wait for its answer before the next.
                if not (one_by_one := one_by_one or self._leaves_some_out(claims, analysis)):
                    break
                repairs = 0  # Its next call is another fact's first try.
            else:
                break
            messages += self._transport.answered(reply, answers)
        if failure := reply.failure or (_NO_CALL if only_prose and not claims else ""):
            analysis.lookup.degraded["llm"] = Degradation(part="llm", reason=printable(failure))
        rejected = [Rejection(reason=f"invalid LLM call: {why}", rule="llm_validation") for why in problems]
        grounder = self._grounder(analysis, self._parser, self._gate.doubtful)
        readings = [reading for claim in claims for reading in grounder.readings(claim)]
        return Advice(set(asked), rules, readings if claims or not failure else None, rejected, usage)

    def _leaves_some_out(self, claims: list[Claim], analysis: Analysis) -> bool:
        """Whether there are more clauses, or more local facts in them, than the claims account for."""
        asked, gate = set(self.clauses_to_ask(analysis)), self._gate
        local = [each for each in analysis.candidates if each.clause in asked and gate.decision(each) != "rejected"]
        stated = sum(len(each.reading.who) or 1 for each in local)
        return len(claims) < len(asked) or sum(len(claim.who) or 1 for claim in claims) < stated

    def _checked(
        self, calls: list[Call], checker: CallChecker, known: list[Claim]
    ) -> tuple[list[Claim], list[str], list[str]]:
        """The new claims, what is wrong with the invalid calls, and what the model is told of each call."""
        claims, problems, answers = [], [], []
        for call in calls:
            try:
                claim = checker.claim(call)
            except InputError as error:
                problems.append(str(error))
                answers.append(self._prompts.repair(str(error)))
            else:
                answers.append("Recorded.")
                if claim not in known and claim not in claims:
                    claims.append(claim)
        return claims, problems, answers

    def _keep_new_values(self, calls: list[Call], checker: CallChecker, analysis: Analysis) -> None:
        if self._keep and (found := list(dict.fromkeys(filter(None, map(checker.new_value, calls))))):
            try:
                self._keep(found)
            except StorageError as error:
                analysis.lookup.fail("corrections", error)


def _step(exchange: Exchange, reply: Reply | None) -> dict[str, Any] | Advice:
    try:
        return next(exchange) if reply is None else exchange.send(reply)
    except StopIteration as done:
        advice: Advice = done.value
        return advice


def _added(usage: Usage, reply: Reply) -> Usage:
    prompt, completion = usage.prompt_tokens + reply.prompt_tokens, usage.completion_tokens + reply.completion_tokens
    return Usage(
        calls=usage.calls + reply.requests,
        prompt_tokens=prompt,
        completion_tokens=completion,
        total_tokens=prompt + completion,
    )
