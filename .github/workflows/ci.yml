name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

env:
  # torch without CUDA, which would be several GB.
  PIP_EXTRA_INDEX_URL: https://download.pytorch.org/whl/cpu

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.lock
      - uses: mamba-org/setup-micromamba@v2
      - name: Keep the models between runs
        uses: actions/cache@v4
        with:
          path: |
            ~/.cache/huggingface
            ~/.cache/socialbot
          key: models-${{ hashFiles('requirements.lock') }}
          restore-keys: models-
      - name: Lint and test, with real servers
        run: .ci/run

  install:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install the wheel outside the checkout
        run: |
          python -m pip wheel --no-deps --wheel-dir "$RUNNER_TEMP/dist" .
          python -m venv "$RUNNER_TEMP/venv"
          "$RUNNER_TEMP/venv/bin/pip" install --constraint requirements.lock "$RUNNER_TEMP"/dist/*.whl
          echo "$RUNNER_TEMP/venv/bin" >> "$GITHUB_PATH"
      - name: Make a bot, test it and talk to it
        working-directory: ${{ runner.temp }}
        run: |
          socialbot new my_bot
          socialbot check --strict --bot my_bot
          socialbot test --bot my_bot
          echo "who wrote hamlet?" | socialbot chat --bot my_bot | grep Shakespeare
