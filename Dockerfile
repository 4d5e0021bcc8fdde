FROM python:3.11-slim-bookworm AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
# With "no", the engine and the bots' search stay plain Python.
ARG COMPILE=yes
WORKDIR /source
COPY . .
# As constraints, the pins fix every version without bringing in the development tools.
RUN python -m venv /opt/fivepeaks \
    && /opt/fivepeaks/bin/pip install --no-cache-dir --constraint requirements.txt \
        --config-settings "compile=$COMPILE" .

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home fivepeaks && install -d -o fivepeaks -m 700 /data
COPY --from=build /opt/fivepeaks /opt/fivepeaks
ENV PATH=/opt/fivepeaks/bin:$PATH PYTHONUNBUFFERED=1 FIVEPEAKS_DATA_DIR=/data
USER 10001
WORKDIR /data
EXPOSE 8000
CMD ["fivepeaks", "serve", "--host", "0.0.0.0"]
