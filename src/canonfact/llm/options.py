"""Which model to ask, and how."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from canonfact._util import cause, quoted
from canonfact.errors import SettingsError

_KINDS = (("base_url", str | None, "a str"), ("api_key", str | None, "a str"), ("options", Mapping, "a mapping"))


@dataclass(frozen=True)
class LLM:
    """A model behind OpenAI's API, a compatible one, or a LlamaIndex LLM.

    Args:
        model: The model's name.
        client: Your own OpenAI client or LlamaIndex LLM, which keeps its URL, key and retries.
        base_url: A compatible server. By default `OPENAI_BASE_URL`, else OpenAI.
        api_key: By default `OPENAI_API_KEY`, which goes only to OpenAI or to `OPENAI_BASE_URL`.
        api: Chat Completions, or the Responses API.
        temperature: None sends none.
        timeout: Seconds to wait for the server, on each attempt.
        deadline: Seconds for all the requests about one text. By default, enough for every attempt.
        retries: After a 408, 409, 429, 5xx or time-out.
        repairs: Turns in which the model may mend invalid calls.
        concurrency: Texts under way in a batch.
        options: Added to each request.
    """

    model: str = "gpt-5.4-mini"
    _: KW_ONLY
    client: Any = field(default=None, repr=False)
    base_url: str | None = field(default=None, repr=False)
    api_key: str | None = field(default=None, repr=False)
    api: Literal["chat", "responses"] = "chat"
    temperature: float | None = 0
    timeout: float = 10
    deadline: float | None = None
    retries: int = 2
    repairs: int = 1
    concurrency: int = 8
    options: Mapping[str, Any] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        if not isinstance(self.model, str) or not self.model.strip():
            raise SettingsError(f"an LLM needs a model's name, got {quoted(self.model)}")
        if self.api not in ("chat", "responses"):
            raise SettingsError(f"api must be 'chat' or 'responses', got {quoted(self.api)}")
        for name, least in (("retries", 0), ("repairs", 0), ("concurrency", 1)):
            if not isinstance(number := getattr(self, name), int) or number < least:
                raise SettingsError(f"{name} must be a whole number from {least}, got {quoted(number)}")
        if not isinstance(self.timeout, int | float) or not self.timeout > 0:
            raise SettingsError(f"timeout must be a number of seconds above 0, got {quoted(self.timeout)}")
        if self.deadline is not None and not (isinstance(self.deadline, int | float) and self.deadline > 0):
            raise SettingsError(f"deadline must be a number of seconds above 0, or None; got {quoted(self.deadline)}")
        if not isinstance(self.temperature, int | float | None):
            raise SettingsError(f"temperature must be a number or None, got {quoted(self.temperature)}")
        for name, kind, wanted in _KINDS:
            if not isinstance(given := getattr(self, name), kind):
                raise SettingsError(f"{name} must be {wanted}, got {type(given).__name__}")
        if self.client is not None:
            self._check_client()

    def _check_client(self) -> None:
        kind = type(self.client).__name__
        if is_llama_index(self.client):
            self._adopt_llama_index(kind)
        else:
            try:
                _ = endpoint(self.client, self.api).with_raw_response
            except AttributeError:
                wanted = "a model's name, an LLM or an OpenAI client, or a LlamaIndex LLM"
                raise SettingsError(f"llm must be {wanted}; got {kind}") from None
        if self.base_url or self.api_key:
            raise SettingsError("a client has its own base_url and api_key: give those, or the client")

    def _adopt_llama_index(self, kind: str) -> None:
        try:
            about = self.client.metadata
        except Exception as error:
            raise SettingsError(f"the LlamaIndex LLM {kind} can't describe its model: {cause(error)}") from error
        if not (about.is_function_calling_model and hasattr(self.client, "chat_with_tools")):
            raise SettingsError(f"the LlamaIndex LLM {kind} doesn't call functions (see is_function_calling_model)")
        if self.api != "chat":
            raise SettingsError("a LlamaIndex LLM chooses its own API: leave api out")
        object.__setattr__(self, "model", about.model_name)


def is_llama_index(client: object) -> bool:
    return hasattr(type(client), "metadata") and callable(getattr(client, "stream_complete", None))


def endpoint(client: Any, api: str) -> Any:
    return client.chat.completions if api == "chat" else client.responses


def as_llm(llm: object) -> LLM | None:
    if llm is None or isinstance(llm, LLM):
        return llm
    return LLM(llm) if isinstance(llm, str) else LLM(client=llm)
