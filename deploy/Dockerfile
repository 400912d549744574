FROM python:3.13-slim-bookworm AS build
COPY . /source
RUN python -m venv /opt/stillscarce \
    && /opt/stillscarce/bin/pip install --no-cache-dir \
        --constraint /source/deploy/constraints.txt "/source[postgres]" \
    && /opt/stillscarce/bin/pip uninstall --yes pip

FROM python:3.13-slim-bookworm
COPY --from=build /opt/stillscarce /opt/stillscarce
RUN useradd --uid 10001 --no-create-home stillscarce && install -d -o 10001 -m 700 /data
# Docker restarts a failed container within a minute for ever, which Discord counts as abuse.
ENV PATH=/opt/stillscarce/bin:$PATH XDG_DATA_HOME=/data STILLSCARCE_FAILURE_PAUSE=120
ENV STILLSCARCE_TELEGRAM_WEBHOOK_ADDRESS=0.0.0.0:8687 STILLSCARCE_STAGE_ADDRESS=0.0.0.0:8688
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8687 8688
HEALTHCHECK --interval=60s --timeout=15s --start-period=60s CMD ["stillscarce", "health"]
ENTRYPOINT ["stillscarce"]
CMD ["serve"]
