"""Who is let in."""

import stat

import pytest

TURN = {"user": "ada", "text": "hello"}


@pytest.fixture
def load_small(load_bot):
    return lambda **settings: load_bot(disabled_modules="small_talk samples", **settings)


def test_a_token_guards_everything_but_health_and_alexa(client_of, load_small):
    client = client_of(load_small(token="sésame"))
    schema = client.get("/openapi.json", params={"token": "sésame"}).json()
    routes = [(method, path) for path, methods in schema["paths"].items() for method in methods]
    routes += [("get", path) for path in ("/", "/static/index.html", "/openapi.json", "/health/")]
    routes += [("post", "/alexa"), ("post", "/alexa/x")]
    open_routes = {
        path for method, path in routes if client.request(method, path).status_code != 401
    }
    assert open_routes == {"/health", "/alexa"}

    for wrong in ("Bearer", "Bearer s", "Basic !", "Basic c8Opc2FtZQ==", "sésame", "Bearer \xff"):
        assert client.get("/metrics", headers={"Authorization": wrong.encode()}).status_code == 401
    assert client.get("/metrics?token=%ff%ed%a0%80").status_code == 401
    assert client.get("/metrics", headers={"Authorization": "bearer sésame".encode()}).is_success
    assert client.get("/", auth=("anyone", "sésame")).is_success
    assert client.get("/").headers["WWW-Authenticate"].startswith("Basic")

    # A browser adds the password by itself, whichever site makes the request.
    foreign = {"Origin": "https://other.example"}
    assert client.post("/web/visitors", auth=("", "sésame"), headers=foreign).status_code == 403
    proxied = {"Host": "bot.example", "Origin": "https://bot.example"}
    assert client.post("/web/visitors", auth=("", "sésame"), headers=proxied).is_success


@pytest.mark.parametrize(
    ("host", "settings"), [("0.0.0.0", {}), ("127.0.0.1", {"alexa_skill_id": "amzn1.ask.skill.x"})]
)
def test_a_server_that_others_can_reach_makes_itself_a_token(client_of, load_small, host, settings):
    bot = load_small(**settings)
    assert client_of(bot, host).post("/api/turns", json=TURN).status_code == 401
    file = bot.settings.home / "token"
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    token = {"token": file.read_text()}
    assert client_of(bot, host).post("/api/turns", json=TURN, params=token).is_success


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "http://127.0.0.1:8080"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "other.example:5005", "Origin": "http://other.example:5005"},
        {"Host": "127.0.0.1.other.example", "Sec-Fetch-Site": "same-origin"},
        {"Host": "["},
    ],
    ids=str,
)
def test_another_site_in_the_browser_can_neither_talk_nor_read(client, user, headers):
    sent = {"sender": user, "message": "hello"}
    for response in (
        client.post("/webhooks/rest/webhook", json=sent, headers=headers),
        client.options("/api/turns", headers=headers),
        client.get("/api/turns", params={"user": user}, headers=headers),
    ):
        assert response.status_code == 403
        assert "Access-Control-Allow-Origin" not in response.headers


@pytest.mark.parametrize("host", ["localhost:5005", "127.0.0.1:5005", "[::1]:5005"])
def test_the_page_itself_can_talk(client, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert client.post("/web/visitors", headers=headers).is_success


def test_the_page_can_be_linked_to_but_not_framed_and_loads_only_its_own_files(client):
    page = client.get("/", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.headers["Content-Type"].startswith("text/html")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert "frame-ancestors 'none'" in policy
    for path in ("/docs", "/redoc", "/static/%2e%2e/terminal.py", "/static/%00"):
        assert client.get(path).status_code == 404


@pytest.mark.parametrize("path", ["/api/turns", "/alexa"])
def test_a_body_over_256_kb_is_refused_whether_or_not_its_length_is_given(client, path):
    body = b" " * (256 * 1024 + 1)
    assert client.post(path, content=body).status_code == 413
    assert client.post(path, content=iter([body])).status_code == 413
    assert client.post(path, content=body[1:]).status_code == 400
