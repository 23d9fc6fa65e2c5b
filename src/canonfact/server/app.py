"""The server's routes."""

from datetime import datetime
from typing import Annotated, Any

from fastapi import APIRouter, Depends, FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, PlainTextResponse, Response
from fastapi.security import HTTPBearer
from prometheus_client import CONTENT_TYPE_LATEST
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException as AnyHTTPException

from canonfact._util import quoted
from canonfact._util.install import VERSION
from canonfact.core import Degradation
from canonfact.core.facts import Text
from canonfact.errors import CanonfactError, InputError
from canonfact.integrations.vocabulary import vocabulary
from canonfact.normalizer import SemanticNormalizer
from canonfact.server import messages, rasa
from canonfact.server.guard import Guard, has_token
from canonfact.server.refusals import RASA_PARSE, RASA_STATUS, RASA_VERSION, described, refusal
from canonfact.server.reloading import Opener
from canonfact.server.service import Service
from canonfact.server.settings import ServerSettings

_FAILURE: dict[str, Any] = {"model": messages.ErrorReply, "description": "The error names the cause."}
_RASA_FAILURE = {"description": "An error in Rasa's form, with the cause in `message`."}


class ParseBody(BaseModel):
    """Other keys, such as `message_id`, are accepted. Of a list of texts, the first is read."""

    text: Text | Annotated[list[Text], Field(min_length=1)]


def create_app(open_normalizer: Opener, settings: ServerSettings | None = None) -> FastAPI:
    """An ASGI app. `open_normalizer` makes a normalizer from a pack's files, now and whenever they change."""
    service = Service(open_normalizer, settings or ServerSettings())
    app = FastAPI(
        title="canonfact",
        version=VERSION,
        docs_url=None,  # Both pages would load their scripts from another site.
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        lifespan=lambda _: service.running(),
    )
    routers = [_reading(service), _learning(service), _rasa(service), _monitoring(service)]
    bearer = [Depends(HTTPBearer(auto_error=False))] if service.settings.token else []  # Only for the schema.
    for router in routers:
        app.include_router(router, dependencies=bearer)
    for kind in (AnyHTTPException, RequestValidationError, CanonfactError):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(Guard, service.settings, service.metrics, set(app.openapi()["paths"]))
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    path = request.scope["path"]
    if isinstance(error, AnyHTTPException):
        return refusal(path, error.status_code, _explained(error, request), error.headers)
    if isinstance(error, RequestValidationError):
        return refusal(path, 400 if error.errors()[0]["type"] == "json_invalid" else 422, described(error.errors()))
    return refusal(path, 422 if isinstance(error, InputError) else 503, str(error))


def _explained(error: AnyHTTPException, request: Request) -> str:
    """The framework's own refusals don't say what was wrong."""
    if error.status_code == 404:
        return f"no route {quoted(request.scope['path'])}; there are {', '.join(request.app.openapi()['paths'])}"
    if error.status_code == 405:
        return f"this route takes {(error.headers or {}).get('Allow')}, not {request.method}"
    if isinstance(error.__cause__, UnicodeDecodeError):
        return "the body must be JSON in UTF-8, and not compressed"
    return "the body's JSON is nested too deeply" if isinstance(error.__cause__, RecursionError) else error.detail


def _reading(service: Service) -> APIRouter:
    router = APIRouter(prefix="/v1", responses={"4XX": _FAILURE, 503: _FAILURE})

    @router.post("/normalize", response_model=messages.ResultReply)
    async def normalize(body: messages.NormalizeBody) -> Response:
        """The facts that a text states."""
        [answer] = await service.read([body.text], body)
        return JSONResponse(messages.result_json(answer.result(), answer.fingerprint, body.offsets))

    @router.post("/normalize/batch", response_model=messages.BatchReply)
    async def normalize_batch(body: messages.BatchBody) -> Response:
        """One result for each text, in order. A bad text's error stands in its place."""
        service.check(body)
        results = [
            {"error": str(answer.outcome)}
            if isinstance(answer.outcome, InputError)
            else messages.result_json(answer.result(), answer.fingerprint, body.offsets)
            for answer in await service.read(body.texts, body)
        ]
        return JSONResponse({"results": results})

    @router.get("/vocabulary")
    def get_vocabulary(dimension: str | None = None) -> messages.VocabularyReply:
        """The dimensions, values and slots that a fact can have."""
        normalizer = service.pack.edition.normalizer
        return messages.VocabularyReply(
            **dict(vocabulary(normalizer.pack, dimension)), fingerprint=normalizer.fingerprint
        )

    return router


def _learning(service: Service) -> APIRouter:
    router = APIRouter(prefix="/v1", responses={"4XX": _FAILURE, 503: _FAILURE})

    def learner() -> SemanticNormalizer:
        if not service.settings.learn:
            raise HTTPException(403, "this server takes no corrections; start it with --learn")
        return service.pack.edition.normalizer

    @router.post("/learn")
    def learn(body: messages.LearnBody) -> messages.Reply:
        """From the next request on, the text gives exactly these facts."""
        normalizer = learner()
        normalizer.learn(body.text, body.facts, subjects=body.subjects, history=body.history, slots=body.slots)
        return messages.Reply(fingerprint=normalizer.fingerprint)

    @router.post("/forget")
    def forget(body: messages.TextBody) -> messages.ForgetReply:
        """Drop the text's correction."""
        normalizer = learner()
        return messages.ForgetReply(forgotten=normalizer.forget(body.text), fingerprint=normalizer.fingerprint)

    return router


def _rasa(service: Service) -> APIRouter:
    router = APIRouter(tags=["Rasa"], responses={"4XX": _RASA_FAILURE, 503: _RASA_FAILURE})

    @router.post(RASA_PARSE, response_model=dict[str, Any])
    async def parse(body: ParseBody, request: Request) -> Response:
        """The text's intent and entities, as Rasa gives them."""
        if request.query_params.get("emulation_mode"):
            raise InputError("emulation_mode is not supported: replies come only in Rasa's own form")
        text, now = body.text if isinstance(body.text, str) else body.text[0], datetime.now()
        if payload := rasa.parsed_payload(text, service.pack.edition):
            return JSONResponse(payload | {"fingerprint": service.pack.fingerprint})
        [answer] = await service.read([text], messages.Options())
        parsed = rasa.parsed_result(answer.result(), answer.edition, now)
        return JSONResponse(parsed | {"fingerprint": answer.fingerprint})

    @router.get(RASA_STATUS)
    def status() -> dict[str, str | int]:
        normalizer = service.pack.edition.normalizer
        return {"model_file": normalizer.pack.id, "model_id": normalizer.fingerprint, "num_active_training_jobs": 0}

    @router.get("/version")
    async def version() -> dict[str, str]:
        return {"version": RASA_VERSION, "minimum_compatible_version": RASA_VERSION, "canonfact": VERSION}

    @router.get("/", response_class=PlainTextResponse)
    async def hello() -> str:
        return f"Hello from Rasa: {RASA_VERSION}"

    return router


def _monitoring(service: Service) -> APIRouter:
    router = APIRouter()

    @router.get("/health")
    async def health(request: Request) -> messages.HealthReply:
        """200 whenever the pack can answer, with the parts that are down. Their reasons need the token."""
        degraded = service.degraded
        if not has_token(request, service.settings.token):
            degraded = [Degradation(part=item.part, reason="send the token to see the reason") for item in degraded]
        status = "degraded" if degraded else "ok"
        return messages.HealthReply(status=status, fingerprint=service.pack.fingerprint, degraded=degraded)

    @router.get("/metrics", response_class=PlainTextResponse)
    def metrics() -> Response:
        """Counts and latencies, in Prometheus's text format."""
        return Response(service.metrics.page(), media_type=CONTENT_TYPE_LATEST)

    return router
