# Other names for the format's words. The first is the French one that exported sheets use.
id: id, identifiant, code, ref, référence, numéro, n°, no
name: nom, titre, title
text: texte, réponse libre, libre
info: info, information, informations, leçon, lesson
copies: exemplaires, exemplaire, quantité, quantity, nombre d’exemplaires
region: région
price: prix, cost, coût
effects: effets, effet, effect
picture: image, illustration, photo
challenge: défi, épreuve
keep: garder, à garder
before_roll: avant le lancer
against: contre
kind: type, genre, sorte, type de défi, type d’épreuve
prompt: question, consigne, énoncé
answer: réponse, bonne réponse, right answer, correct answer, solution
accept: accepter, accepté, acceptée, acceptées, autres réponses, autre réponse, accepted
wrong: mauvaise réponse, mauvaises réponses, faux, fausse réponse, fausses réponses, wrong answer, wrong answers
tolerance: tolérance, marge
items: élément, éléments, item, paires, pairs
need: à trouver, requis
secret: secret
timed: sablier, chronométré, chrono, hourglass
collective: collectif, collective
reader: lecteur
junior: junior, enfant, enfants
line: ligne, aide, indice, hint
choice: choix, QCM, choix multiple, multiple choice
memory: mémoire
anagram: anagramme
number: nombre, estimation
order: ordre, classement
list: liste
true_false: vrai/faux, vrai ou faux, V/F, true or false, T/F
pairs: paires, associer, association, appariement, relier, matching
exact: orthographe exacte, orthographe, exact spelling
several: cases à cocher, plusieurs, tick boxes, checkboxes
shuffle: mélanger
positions: positions, position
match_case: casse, majuscules
literal: littéral, tel quel
wildcards: jokers
sound: son, audio
mime: mime
drawing: dessin
perform: action, performance, gage
colour: couleur, color
icon: icône
languages: langues, langue
players: joueurs
player: joueur
rules: règles
dice: dés, dé, die
money: argent
decks: paquets, pioches
deck: paquet, pioche
cards: cartes
card: carte
fields: champs
board: plateau
squares: cases
square: case
kinds: types
length: longueur
start: départ
roads: routes
place: lieu, localité, town, locality
outline: contour
turn: tour
setup: mise en place
legend: légende
amount: montant
to: vers, à
by: de
then: alors
else: sinon
move: avancer, reculer, déplacer
go_to: aller, aller à, goto, jump
roll: lancer
pay: payer
receive: recevoir
draw: piocher
say: dire
skip_turn: passer, passer son tour, miss turn, lose turn
extra_turn: rejouer, play again
win: gagner
track: piste, parcours
graph: carte, map
lat: latitude
lon: longitude
off_road: hors route
symbol: symbole
card_name: nom d’une carte
from: depuis, de
setting: réglage, paramètre
# Headers that only one kind of sheet has.
square.id: case, square, number
square.name: ville, town, lieu, place, village
square.kind: type de case
deck.cards: onglet, tab
# The tabs and the settings of a whole pack's workbook: in French, in English, and then others.
tab.settings: Réglages, Settings, Paramètres
tab.squares: Cases, Squares, Plateau, Board
tab.towns: Villes, Towns
tab.roads: Routes, Roads
tab.ferries: Bacs, Ferries
tab.decks: Paquets, Decks
tab.kinds: Types de case, Kinds of square, Kinds, Types de cases
tab.regions: Régions, Regions
tab.notes: Notes, Notes, Aide, Help, Mode d’emploi
tab.translation: Traduction, Translation
setting.extends: Jeu de base, Based on
setting.name: Titre, Title, Nom, Name
setting.description: Description, Description
setting.credits: Crédits, Credits
setting.languages: Langues, Languages, Langue, Language
setting.colour: Couleur, Colour, Color
setting.players.min: Joueurs au moins, Fewest players
setting.players.max: Joueurs au plus, Most players
setting.players.age: Âge, Age
setting.players.minutes: Durée, Minutes
setting.hourglass: Sablier, Hourglass
setting.money.start: Argent de départ, Starting money
setting.board.start: Case de départ, Starting square, Départ, Start
setting.board.outline: Contour, Outline
setting.rules: Règles, Rules
