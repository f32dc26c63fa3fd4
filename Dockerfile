FROM python:3.11-slim AS build
RUN python -m venv /opt/cardnight
COPY pyproject.toml README.md LICENSE /source/
COPY src /source/src
RUN /opt/cardnight/bin/pip install --no-cache-dir "/source[nodes]"

FROM python:3.11-slim
RUN useradd --create-home --uid 10001 cardnight && install -d -o cardnight -m 700 /data
COPY --from=build /opt/cardnight /opt/cardnight
ENV PATH=/opt/cardnight/bin:$PATH \
    CARDNIGHT_DATA=/data \
    CARDNIGHT_HOST=0.0.0.0 \
    CARDNIGHT_PORT=8013 \
    CARDNIGHT_NO_BROWSER=1
USER cardnight
WORKDIR /home/cardnight
# Into this user's cache, so that strong bots are ready when the container starts.
RUN python -m cardnight.server.kernel_warmer sequence thirteen
VOLUME /data
EXPOSE 8013
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['CARDNIGHT_PORT']), timeout=4); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["cardnight"]
CMD ["serve"]
