# The server. See docs/server.md.
FROM python:3.13-bookworm AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/chouine && /opt/chouine/bin/pip install --no-cache-dir .

FROM python:3.13-slim-bookworm
COPY --from=build /opt/chouine /opt/chouine
ENV PATH=/opt/chouine/bin:$PATH
USER 65534:65534
EXPOSE 8032
HEALTHCHECK CMD ["python", "-c", "from urllib.request import *; build_opener(ProxyHandler({})).open('http://127.0.0.1:8032/healthz')"]
ENTRYPOINT ["chouine-solve", "serve", "--host", "0.0.0.0"]
