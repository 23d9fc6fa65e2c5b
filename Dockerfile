# docker build --build-arg PACK=path/to/pack -t bot .
# docker run -p 8000:8000 -e CANONFACT_TOKEN=... -v bot-data:/data bot
FROM python:3.11-slim AS bake
RUN pip install --no-cache-dir uv && uv pip install --system --no-cache "torch<2.14" --torch-backend cpu
COPY pyproject.toml README.md /src/
COPY src /src/src
COPY data /src/data
COPY prompts /src/prompts
COPY serve /src/serve
RUN pip install --no-cache-dir /src
RUN python -m venv /opt/venv && /opt/venv/bin/pip install --no-cache-dir "/src/serve[server]"
ARG PACK=examples/booking
COPY ${PACK} /opt/pack
RUN canonfact index --pack /opt/pack --out /opt/baked && chmod -R a+rX /opt/pack /opt/baked

FROM python:3.11-slim
COPY --from=bake /opt /opt
RUN useradd --create-home app && install -d -o app /data
USER app
ENV PATH=/opt/venv/bin:$PATH CANONFACT_BAKED=/opt/baked CANONFACT_HOME=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000); c.request('GET', '/health'); assert c.getresponse().status == 200"]
ENTRYPOINT ["canonfact", "serve", "--pack", "/opt/pack", "--host", "0.0.0.0"]
