import pytest

from socialbot.nlu import Context


def named(heard, label):
    return [entity.name for entity in heard.entities if entity.label == label]


@pytest.mark.parametrize(
    ("text", "label", "name", "title"),
    [
        ("when was marie curie born", "person", "Marie Curie", "Marie Curie"),
        ("i grew up in kenya", "place", "Kenya", "Kenya"),
        ("i love octopuses", "animal", "octopus", "Octopus"),
        ("we had ice cream", "food", "ice cream", "Ice cream"),
        ("my beagle snores", "animal", "beagle", None),
        ("i love the god father", "film", "The Godfather", "The Godfather"),
        ("how tall is kill a man jaro", "place", "Mount Kilimanjaro", "Mount Kilimanjaro"),
        ("who was einstien", "person", "Albert Einstein", "Albert Einstein"),
        ("we saw jurasic park", "film", "Jurassic Park", None),
    ],
)
def test_names_are_found_repaired_and_linked(hear, text, label, name, title):
    assert (label, name, title) in [(e.label, e.name, e.title) for e in hear(text).entities]


@pytest.mark.parametrize(
    "text",
    ["i saw her yesterday", "i loved it", "i woke up late", "my hands are frozen", "my friends"],
)
def test_everyday_words_are_not_titles(hear, text):
    heard = hear(text, "What have you been watching?", "film show")
    assert named(heard, "film") + named(heard, "show") == []


@pytest.mark.parametrize(
    ("text", "expecting", "name"),
    [
        ("have you seen up", "", "Up"),
        ("the movie it", "", "It"),
        ("um probably her", "film", "Her"),
        ("the quiet girl", "film", "The Quiet Girl"),
    ],
)
def test_context_makes_everyday_words_a_title(hear, text, expecting, name):
    assert named(hear(text, expecting=expecting), "film") == [name]


def test_real_words_are_not_repaired_into_other_things(hear):
    heard = hear("Helo there! we ate tortillas by the crib and fed the beagles")
    assert not {"Halo", "gorilla", "crab", "The Beatles"} & {
        entity.name for entity in heard.entities
    }


def test_part_of_a_name_is_not_linked_alone(hear):
    assert not any(entity.title for entity in hear("I drink too much Red Bull").entities)


def test_what_was_asked_for_labels_a_plausible_noun(hear):
    assert named(hear("mostly tomatoes", expecting="food"), "food")
    assert named(hear("i have a chinchilla", expecting="animal"), "animal")
    assert named(hear("quokkas", expecting="animal"), "animal")


@pytest.mark.parametrize(
    "text", ["i have a headache", "you need a robot body first", "a rainbow", "sdfkjhsdf"]
)
def test_what_was_asked_for_does_not_label_just_anything(hear, text):
    assert not named(hear(text, expecting="animal"), "animal")


def test_negation_reaches_only_so_far(hear):
    heard = hear("i don't have a cat but i have a dog")
    assert {e.name: e.negated for e in heard.entities} == {"cat": True, "dog": False}


@pytest.mark.parametrize(
    ("previous", "text", "referent"),
    [
        ("", "i saw the godfather who directed it", "The Godfather"),
        ("I really like Jaws.", "who directed that one", "Jaws"),
        ("Marie Curie once met Albert Einstein.", "when was he born", "Albert Einstein"),
        ("Albert Einstein once met Marie Curie.", "when was she born", "Marie Curie"),
        ("Penguins are great swimmers.", "where do they live", "penguin"),
        ("I'd love to see Kyoto.", "have you been there", "Kyoto"),
        ("I really like Jaws.", "who wrote the music for that movie", "Jaws"),
        ("What's the last film you saw?", "i can't remember it", None),
        ("I really like Jaws.", "what time is it", None),
        ("I really like Jaws.", "how old is she", None),
    ],
)
def test_pronouns(hear, previous, text, referent):
    found = [entity.name for entity in hear(text, previous).entities if entity.pronoun]
    assert found == ([referent] if referent else [])


def test_earlier_turns_are_not_read_without_a_pronoun(nlu):
    earlier = iter(nlu.entities_in("I like Jane Austen."))
    nlu.understand("i love octopuses", Context(entities=earlier))
    assert next(earlier).name == "Jane Austen"


def test_a_pronoun_reaches_back_to_earlier_turns(nlu):
    context = Context("That's a fine choice.", nlu.entities_in("I like Jane Austen."))
    (entity,) = nlu.understand("where did she live", context).entities
    assert (entity.text, entity.title) == ("she", "Jane Austen")


@pytest.mark.parametrize(
    ("text", "expecting", "name"),
    [
        ("i'm sam", "", "Sam"),
        ("no, I'm Sam", "", "Sam"),
        ("call me priya", "", "Priya"),
        ("my name is Ana", "", "Ana"),
        ("my name is ada. who wrote hamlet?", "", "Ada"),
        ("hi i'm zsofia nice to meet you", "name", "Zsofia"),
        ("sam", "name", "Sam"),
        ("will", "name", "Will"),
        ("sam", "", None),
        ("my friend is called bob", "", None),
        *((text, "name", None) for text in ("I'm tired", "i'm good", "no thanks", "why")),
        *((text, "name", None) for text in ("i'm an engineer", "pizza", "i'd rather not say")),
    ],
)
def test_the_users_name(hear, text, expecting, name):
    assert hear(text, expecting=expecting).user_name == name


@pytest.mark.parametrize(("text", "name"), [("he's called biscuit", "Biscuit"), ("Rex", "Rex")])
def test_a_pets_name_is_not_the_users(hear, text, name):
    heard = hear(text, expecting="pet_name")
    assert (named(heard, "name"), heard.user_name) == ([name], None)
