"""Lists of words, mostly French and English, that may surround an answer. Most are written without their accents."""

from __future__ import annotations


def _word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


ARTICLES = _word_set("le la les l un une des du de d da the a an of")
# These count only in their own language, and at the start of an answer: "die" and "as" are other words in English.
ARTICLES_BY_LANGUAGE = {
    "de": _word_set("der die das den dem ein eine einen"),
    "es": _word_set("el los las una unos unas"),
    "it": _word_set("il lo i gli uno una"),
    "pt": _word_set("o os as um uma"),
}
SHORT_FORMS = {"st": "saint", "ste": "sainte", "sts": "saints", "mt": "mont", "clef": "clé", "et": "and"}

NEGATIONS = _word_set(
    "pas not ni nor neither sauf except jamais never sans without aucun aucune no non contraire opposite"
)
ALTERNATIVES = _word_set("ou or soit either sinon entre between /")
BOUNDS = _word_set("plus moins more less fewer over under than above below")
COPULAS = _word_set("est sont etait etaient serait is are was were appelle appellent appelait nomme called named cest")
SUBJECTS = _word_set("il elle ils elles on ca nous he she it they we you")
REASONS = _word_set("parce car puisque because since cause")

FILLERS = (
    ARTICLES
    | COPULAS
    | SUBJECTS
    | _word_set("""
    je j me m moi mon ma tu te se s c ce cet cette ceci cela sa son ses leur leurs y en dans au aux sur chez vers par
    pour avec comme depuis pendant que qu qui ai as ont avait avaient ete etre suis sera fut fait font faisait faut doit
    devrait peut pense crois dirais dis dit sais semble souviens trouve agit reponse reponds nom mot avis selon alors
    donc bien sure surement certainement probablement evidemment sur vraiment plutot euh heu hum hmm ben bah bon oui
    ouais voila facile environ pres peu presque exactement juste tout total ya cetait ces sest grace merci
    i my im its that thats this these those there his her their in on at to from by for with into near during am be been
    has have had do does did would will must might could should can ll think thought believe guess say said reckon know
    remember answer name word maybe perhaps probably surely definitely obviously course certainly pretty quite really
    just well so then um umm uh er erm oh ah ok okay yes yeah easy about around roughly approximately approx nearly
    almost exactly all some our notre nos votre vos your made please thanks one ~ ≈
    """)
)

# Category nouns, which an answer may include or leave out, as in "the river Loire" or "the Pacific Ocean".
CATEGORIES = _word_set("""
    fleuve riviere mer ocean lac mont monts montagne massif chaine volcan puy ile iles desert plaine vallee foret
    ville village commune pays departement region continent planete tour chateau cathedrale musee pont roi reine
    empereur imperatrice president general marechal capitaine docteur professeur monsieur madame dieu deesse cepage
    detroit raisin couleur langue siecle annee mois lettre chiffre nombre numero gaz metal animal
    river sea lake mount mountain mountains range volcano island islands plain valley forest strait city town country
    planet tower castle cathedral museum bridge king queen emperor empress marshal captain doctor dr professor sir mr
    mrs lord god goddess grape colour color language century year month letter number gas
    """)

# Words that turn a place name into a different place, as "New" does to "York".
PLACE_WORDS = _word_set("""
    new nouveau nouvelle saint sainte san santa north south east west nord sud est ouest united unis uni great grand
    grande haute haut basse bas los las costa puerto
    """)
ASKS_FOR_A_PERSON = _word_set("""
    who whom whose auteur author ecrivain writer poete poet peintre painter compositeur composer savant scientist
    inventeur inventor ingenieur engineer president explorateur explorer physicien physicist philosophe philosopher
    artiste artist chanteur chanteuse singer acteur actrice actor actress joueur player astronaute astronaut
    """)
KNOWN_BY_FIRST_NAME = _word_set("napoleon dante galileo rembrandt elvis leonardo michelangelo")
FIRST_NAMES = KNOWN_BY_FIRST_NAME | _word_set("""
    abraham adam adolf agatha alain alan albert alexander alexandre alfred alphonse amadeus amelia andre anne antoine
    antonio arthur auguste barack benjamin bernard blaise bob camille catherine charles charlie charlotte christophe
    christopher claude coco daniel david denis edgar edith edouard edward elisabeth elizabeth emile emily emma emmanuel
    ernest eugene ferdinand fernand florence francis francois franklin franz frederic gabrielle george georges guillaume
    gustave guy hans harry henri henry honore isaac jack jacques james jane jean jeanne johann johannes john joseph
    jules julius karl leon leonard lewis louis louise ludwig mahatma marc marcel marco margaret marguerite marie mark
    martin mary maurice michael michel neil nelson nicolas nikola oscar pablo paul peter philippe pierre rene richard
    roald robert rosa salvador samuel sebastian sebastien sigmund simone stephen thomas victor vincent virginia walt
    william winston wolfgang youri yuri
    """)

_MONTH_NAMES = (
    "janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre",
    "january february march april may june july august september october november december",
)
MONTHS = {name: number for names in _MONTH_NAMES for number, name in enumerate(names.split(), 1)}
