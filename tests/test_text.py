import json
import re
import shutil
import subprocess
from collections import Counter
from importlib.resources import files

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


NAMED = [
    ("fr", "Les Marmottes", "Aux Marmottes de jouer. Les Marmottes gagnent. La carte des Marmottes."),
    ("fr", "Les Salers", "Aux Salers de jouer. Les Salers gagnent. La carte des Salers."),
    ("fr", "les Dupont", "Aux Dupont de jouer. les Dupont gagnent. La carte des Dupont."),
    ("fr", "Le Gang", "Au Gang de jouer. Le Gang gagne. La carte du Gang."),
    ("fr", "Ana et Bo", "À Ana et Bo de jouer. Ana et Bo gagnent. La carte d’Ana et Bo."),
    ("fr", "Léa", "À Léa de jouer. Léa gagne. La carte de Léa."),
    ("fr", "Les", "À Les de jouer. Les gagne. La carte de Les."),
    ("fr", "Les B.", "À Les B. de jouer. Les B. gagne. La carte de Les B.."),
    ("fr", "Leslie", "À Leslie de jouer. Leslie gagne. La carte de Leslie."),
    ("en", "The Tigers", "The Tigers’ turn. The Tigers win."),
    ("en", "Les Salers", "Les Salers’ turn. Les Salers win."),
    ("en", "The Boss", "The Boss’s turn. The Boss wins."),
    ("en", "Les Paul", "Les Paul’s turn. Les Paul wins."),
    ("en", "James", "James’s turn. James wins."),
    ("de", "Die Füchse", "Die Füchse gewinnen."),
    ("de", "Die Rasselbande", "Die Rasselbande gewinnt."),
    ("de", "Dieter", "Dieter gewinnt."),
    ("es", "Los Lobos", "Los Lobos ganan. Turno de Los Lobos."),
    ("es", "Lasse", "Lasse gana. Turno de Lasse."),
    ("it", "I Lupi", "Tocca ai Lupi. I Lupi vincono. Dei Lupi."),
    ("it", "Gli Orsi", "Tocca agli Orsi. Gli Orsi vincono. Degli Orsi."),
    ("it", "Le Volpi", "Tocca alle Volpi. Le Volpi vincono. Delle Volpi."),
    ("it", "la banca", "Tocca alla banca. la banca vince. Della banca."),
    ("it", "L'Aquila", "Tocca all’Aquila. L'Aquila vince. Dell’Aquila."),
    ("it", "Ada ed Eva", "Tocca ad Ada ed Eva. Ada ed Eva vincono. Di Ada ed Eva."),
    ("it", "Ilaria", "Tocca a Ilaria. Ilaria vince. Di Ilaria."),
    ("pt", "Os Lobos", "Vez dos Lobos. Os Lobos vencem. Aos Lobos."),
    ("pt", "As Raposas", "Vez das Raposas. As Raposas vencem. Às Raposas."),
    ("pt", "o banco", "Vez do banco. o banco vence. Ao banco."),
    ("pt", "Ana e Bia", "Vez de Ana e Bia. Ana e Bia vencem. A Ana e Bia."),
    ("en", "I Robot", "I Robot’s turn. I Robot wins."),
]
TURN = {
    "fr": "À {who} de jouer. {who} [gagne|gagnent]. La carte de {who}.",
    "en": "{who}’s turn. {who} [wins|win].",
    "de": "{who} [gewinnt|gewinnen].",
    "es": "{who} [gana|ganan]. Turno de {who}.",
    "it": "Tocca a {who}. {who} [vince|vincono]. Di {who}.",
    "pt": "Vez de {who}. {who} [vence|vencem]. A {who}.",
}
AGREEMENTS = [(TURN[lang], lang, {"who": name}, sentence) for lang, name, sentence in NAMED] + [
    ("À {n:and}", "fr", {"n": ["Les Marmottes", "Bo", "Les Salers"]}, "Aux Marmottes, à Bo et aux Salers"),
    ("À {n:and} [va|vont]", "fr", {"n": ["Ana", "Bo"]}, "À Ana et Bo vont"),
    ("a {n:and}", "it", {"n": ["I Lupi", "Bo", "Le Volpi"]}, "ai Lupi, a Bo e alle Volpi"),
    ("per {n}", "it", {"n": "la banca"}, "per la banca"),
    ("por {n}", "pt-BR", {"n": "a ponte"}, "pela ponte"),
    ("{n:or}", "en", {"n": ["a", "b", "c"]}, "a, b or c"),
    ("{n} [karta|karty|kart]", "pl", {"n": 25}, "25 kart"),
    ("{n} [point|points]", "fr", {"n": 0}, "0 point"),
    ("{a} [n: x|y] [a|b] {b}", "qaa", {"a": "Bo", "n": 2}, "Bo y a {b}"),
]


@pytest.mark.parametrize(("template", "lang", "values", "sentence"), AGREEMENTS)
def test_sentences_agree_with_names(template, lang, values, sentence):
    assert Phrase(template, **values).render(lang) == sentence


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_page_agrees_in_the_same_way():
    script = files("boardkit.apps.web.static").joinpath("grammar.js").read_text(encoding="utf-8")
    script += f"console.log(JSON.stringify({json.dumps(AGREEMENTS)}.map(([t, l, v]) => fill(t, v, l))));"
    done = subprocess.run(["node", "--input-type=module"], input=script, capture_output=True, encoding="utf-8")
    assert json.loads(done.stdout) == [case[-1] for case in AGREEMENTS]


def test_no_catalogue_defines_a_key_twice():
    """YAML keeps the last of two equal keys in silence, which would show the wrong sentence."""
    for file in (files("boardkit.text") / "messages").iterdir():
        if file.name.endswith(".yaml"):
            keys = Counter(re.findall(r"^([^\s#][^:\n]*):", file.read_text("utf-8"), re.MULTILINE))
            assert keys and [key for key, count in keys.items() if count > 1] == [], file.name
