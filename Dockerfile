FROM python:3.11-slim AS build
RUN python -m venv /opt/socialbot
ENV PATH=/opt/socialbot/bin:$PATH PIP_NO_CACHE_DIR=1
WORKDIR /source
COPY requirements.lock .
# PyPI's torch brings gigabytes of CUDA. On a GPU, vLLM does the generating instead.
RUN pip install --no-deps --constraint requirements.lock torch \
    --index-url https://download.pytorch.org/whl/cpu
COPY . .
RUN pip install --constraint requirements.lock ".[postgres,wyoming]"

FROM python:3.11-slim
RUN useradd --uid 10001 --create-home socialbot && install -d -o socialbot /data
COPY --from=build /opt/socialbot /opt/socialbot
ENV PATH=/opt/socialbot/bin:$PATH \
    SOCIALBOT_HOME=/data/home SOCIALBOT_CACHE=/data/cache HF_HOME=/data/models
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 5005
# The first start fetches and converts the models.
HEALTHCHECK --start-period=15m CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:5005/health')"]
ENTRYPOINT ["socialbot"]
CMD ["serve", "--host", "0.0.0.0"]
