import pytest

from boardkit.text import Figure, Phrase
from support.games import tiny_pack


@pytest.mark.parametrize(
    ("name", "lang", "sentence"),
    [
        ("Émile", "fr", "La carte d’Émile, plus belle qu’Émile, aide Émile."),
        ("Hugo", "fr", "La carte de Hugo, plus belle que Hugo, aide Hugo."),
        ("an_id", "fr", "La carte de an_id, plus belle que an_id, aide an_id."),
        ("Ana", "es", "La carte de Ana, plus belle que Ana, aide Ana."),
    ],
)
def test_french_elides_before_a_name(name, lang, sentence):
    assert Phrase("La carte de {name}, plus belle que {name}, aide {name}.", name=name).render(lang) == sentence


@pytest.mark.parametrize(
    ("template", "lang", "values", "sentence"),
    [
        ("{n} [point|points]", "en", {"n": 0}, "0 points"),
        ("{n} [point|points]", "fr", {"n": 0}, "0 point"),
        ("{n} [point|points]", "fr", {"n": 1_000_000}, "1000000 points"),
        ("{n} [point|points]", "fr", {"n": Figure(1200.5)}, "1\u202f200,5 points"),
        ("{n} [punt|punts]", "qaa", {"n": Figure(1200)}, "1,200 punts"),
        ("{n} [ponto|pontos]", "pt-BR", {"n": Figure(1200)}, "1.200 pontos"),
        ("{n} [karta|karty|kart]", "pl", {"n": 22}, "22 karty"),
        ("{n} [karta|karty|kart]", "pl", {"n": "25"}, "25 kart"),
        ("[Il reste|Restent] {n}", "fr", {"n": "1\u202f200\xa0€"}, "Restent 1\u202f200\xa0€"),
        ("{who}: [n: a turn|{n} turns]", "en", {"who": "Bo", "n": 2}, "Bo: 2 turns"),
        ("{n:and} [wins|win]", "en", {"n": ["Ana", "Bo", "Cy"]}, "Ana, Bo and Cy win"),
        ("{n:or}", "de", {"n": ["Ana", "Bo", "Cy"]}, "Ana, Bo oder Cy"),
        ("{n}", "de", {"n": ["Ana", "Bo"]}, "Ana, Bo"),
        ("Type [a|b].", "en", {}, "Type [a|b]."),
        ("{n} [wins|win]", "en", {"n": "[a|b] {n}"}, "[a|b] {n} wins"),
    ],
)
def test_plurals_and_lists(template, lang, values, sentence):
    assert Phrase(template, **values).render(lang) == sentence


def test_a_sentence_that_falls_back_keeps_its_own_grammar():
    phrase = Phrase({"en": "{n} [point|points] for {who:and}"}, n=0, who=["Ana", "Bo"])
    assert phrase.render("fr") == "0 points for Ana and Bo"


@pytest.mark.parametrize(
    ("messages", "one", "two"),
    [
        ({}, "A will miss a turn.", "A will miss 2 turns."),
        ({"event.delay": "Wait."}, "Wait.", "A will miss 2 turns."),
        ({"event.delay.several": "Wait {turns}."}, "A will miss a turn.", "Wait 2."),
        ({"event.delay": "{turns} [nap|naps]."}, "1 nap.", "2 naps."),
    ],
)
def test_a_pack_words_one_turn_and_several(messages, one, two):
    game = tiny_pack(messages=messages).new_game(["A", "B"])
    assert [game.describe({"type": "delay", "seat": 0, "turns": turns}) for turns in (1, 2)] == [one, two]
