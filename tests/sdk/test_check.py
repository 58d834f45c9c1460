"""`socialbot check` names every fault of a bot in one run, by file and line, with the fix."""

import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from socialbot.tools.checking import check
from socialbot.tools.checking.files import Yaml

# A line that ends with `<- words` must be reported with those words, and no other line may be.
FAULTY = {
    "bot.yml": """
        generater: off <- unknown setting 'generater'. Did you mean 'generator'?
        deadline: soon <- bad setting 'deadline'
        country: GB
        country: NO <- the key 'country' appears twice. Merge it with line 3.
        disabled_modules: [movis] <- no module is called 'movis'. Did you mean 'movies'?
        """,
    "templates/tea.yml": """
        no: on
        12:30: Time for tea.
        unquoted: {{ kind }} is nice <- put all of it in double quotes
        tabbed:
        \t- A line <- Indent with spaces, not tabs.
        colon:
          - Note: it is hot <- Put all of it in double quotes.
          - We are #1 for tea <- warning: YAML drops '#1 for tea' as a comment
        filter: "{{ kind | shout }}" <- No filter named 'shout'
        typo: I like {{ knid }}. <- tea.typo is never given 'knid'. Did you mean 'kind'?
        praise: "{{ kind }} is good {{ when | default('now') }}."
        rude: You are a stupid idiot. <- warning: the safety gate refuses this line
        named: Hello, {{ user }}. <- warning: tea.named fails until the user gives a name
        """,
    "templates/greeting.yml": """
        helo: Hi! <- warning: nothing asks for greeting.helo. Did you mean 'hello'?
        hello: Hi, {{ nickname }}! <- greeting.hello is never given 'nickname'
        """,
    "knowledge/meanings/brew.yml": "strong: black <- it should be a list",
    "knowledge/persona.yml": "name: [Tess] <- name: Input should be a valid string",
    "tests/tea.yml": "a test:\n  - usr: hi <- Did you mean 'user'?",
    "modules/a.py": "x = 1\ndef f(: <- SyntaxError",
    "modules/b.py": "import nothing_of_the_kind <- ModuleNotFoundError",
    "modules/tea.py": """
        from socialbot import Topic, ask, done

        tea = Topic("tea", examples=["let's talk about tea", "i love a hot drink"])
        idle = Topic("idle") <- Mark its first function with @idle.opener.

        @tea.opener
        def start(turn):
            kind = turn.entity("food")
            turn.line("tea.typo", kind=1), turn.line("tea.named"), turn.line("tea.no")
            turn.line("tea.praise", kind="green"), turn.means("brew")
            turn.line("tea.praise") <- needs 'kind'. Add kind=... to this call.
            turn.line("tea.prase") <- no template 'tea.prase'. Did you mean 'tea.praise'?
            turn.line("tea.farewell") <- Add `farewell:` to templates/tea.yml.
            turn.means("blend") <- there is no knowledge/meanings/blend.yml
            ask("Milk?", then="herd") <- there is no step 'herd'. Did you mean 'heard'?
            ask("Milk?", then=unmarked) <- Put @tea.step above its `def`.
            ask("Milk?", then=heard) <- the step 'heard' needs 'kind'
            ask("Milk?", then=heard, kinds="x") <- takes no argument 'kinds'. Did you mean 'kind'?
            ask("Milk?", then=heard, kind=kind) <- an Entity, which cannot be stored as JSON
            ask("Milk?", then=heard, kind=[{"a"}]) <- Pass list(...) of it.
            turn.user.remember("tea", at=turn.now.date()) <- Pass its .isoformat().
            kind = str(kind)
            return ask("Milk?", then=heard, expecting="food", kind=kind)

        @tea.step(formerly="old")
        def heard(turn, kind, sugar=0):
            return done(f"Shut up, you stupid {kind} idiot.") <- warning: the safety gate refuses

        def unmarked(turn): ...
        """,
    "modules/tea_order.py": """
        from datetime import date
        from socialbot import Form, done, slot

        class Order(Form):
            examples = [
                "order some tea",
                "I love a hot drink!", <- 'order' and 'tea' (tea.py, line 3) both claim
                "book a table", <- warning: the built-in module 'book_table' also claims
            ]
            day: date = slot("tea.ask_day") <- there is no template 'tea.ask_day'

            def check_dya(self, turn): ... <- Order has no slot 'dya'. Did you mean 'day'?

            def submit(self, turn):
                return done().with_event("ordered", day=self.day) <- day is a date or time
        """,
    "modules/untyped.py": """
        from socialbot import Form, slot

        class Untyped(Form): <- needs one of these annotations
            things: list = slot("Which?")
            def submit(self, turn): ...
        """,
    "modules/unready.py": """
        from socialbot import Module

        class Unready(Module):
            name = "unready"
            def setup(self, setup):
                return {}["key"] <- KeyError: 'key'
        """,
}


def test_every_fault_is_found_in_one_run(run, write):
    write({name: re.sub(" <- .*", "", text) for name, text in FAULTY.items()})
    result = run("check", "--bot", "bot")
    found = dict(line.split(": ", 1) for line in result.output.splitlines()[:-1])
    expected = {
        f"bot/{name}, line {number}": line.partition(" <- ")[2]
        for name, text in FAULTY.items()
        for number, line in enumerate(textwrap.dedent(text).lstrip("\n").split("\n"), 1)
        if " <- " in line
    }
    assert sorted(found) == sorted(expected)
    assert {place: found[place] for place in found if expected[place] not in found[place]} == {}
    assert result.exit_code == 1


def test_a_warning_fails_only_a_strict_check(run, write):
    write({"bot.yml": "disabled_modules: small_talk, samples", "templates/tea.yaml": "a: b"})
    result = run("check", "--bot", "bot")
    assert result.exit_code == 0
    assert "tea.yaml: warning: this is not read. Rename it to tea.yml." in result.output
    assert run("check", "--bot", "bot", "--strict").exit_code == 1


def test_a_broken_table_is_reported_once_and_a_missing_one_by_where_it_belongs(write):
    search = "from socialbot import Search\nit = Search('{0}', 'knowledge/{0}.csv', slots=['size'])"
    folder = write(
        {
            "bot.yml": "disabled_modules: small_talk, samples",
            "modules/hats.py": search.format("hats"),
            "modules/socks.py": search.format("socks"),
            "knowledge/hats.csv": "name,colour\nCap,red",
        }
    )
    hats, socks = check(folder).faults
    assert (hats.path.name, socks.path) == ("hats.csv", folder / "knowledge/socks.csv")
    assert "size" in hats.problem


@pytest.mark.parametrize("text", ["a: " + "[" * 100_000, "- " * 5_000 + "a"])
def test_endless_nesting_is_refused(write, text):
    [fault] = Yaml.read(write({"templates/a.yml": text}) / "templates/a.yml").faults
    assert "nest" in fault.problem


@given(st.text("a:- \n\t{}[]\"'#&*|?", max_size=30))
def test_any_text_is_read_or_faulted_without_a_crash(tmp_path, text):
    (tmp_path / "t.yml").write_text(text)
    file = Yaml.read(tmp_path / "t.yml")
    assert file.is_readable or file.faults


def test_what_knowledge_would_be_passed_over_is_reported(write):
    persona = """
        favorites:
          ship: {name: the Ark, because: It floats.}
        questions:
          sailing:
            ask: [can you sail]
            say: ["I'd sail on {ship} and eat {food}."]
            bak: Can you?
        """
    files = dict.fromkeys(["faq.md", "documents/a.pdf", "documents/b.md"], "We open at nine.")
    files["persona.yml"] = persona
    faults = check(write({f"knowledge/{name}": text for name, text in files.items()})).faults
    found = {(fault.path.name, fault.line): fault.problem for fault in faults}
    assert len(faults) == 5
    assert "Save it as Markdown" in found["a.pdf", None]
    assert "Move it to knowledge/documents/" in found["faq.md", None]
    assert "Did you mean 'favourites'?" in found["persona.yml", 1]
    assert "{ship} would be spoken" in found["persona.yml", 6]
    assert "Did you mean 'back'?" in found["persona.yml", 7]
