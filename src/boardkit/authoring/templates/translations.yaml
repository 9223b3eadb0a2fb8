# What players read in these templates, by its English, in the other shipped languages. A model wrote them.
Roll the die, move on, and do what the square says. The first to reach the finish wins.:
  de: Würfle, ziehe vor und tu, was das Feld verlangt. Wer zuerst im Ziel ist, gewinnt.
  es: Tira el dado, avanza y haz lo que diga la casilla. Gana quien llegue primero a la meta.
  it: Tira il dado, avanza e fai quello che dice la casella. Vince chi arriva per primo.
  pt: Lance o dado, avance e faça o que a casa diz. Vence quem chegar primeiro.
Roll the die, drive that many towns, and do what the square says. The first with 3 points wins.:
  de: Würfle, fahre so viele Städte weit und tu, was das Feld verlangt. Wer zuerst 3 Punkte hat, gewinnt.
  es: Tira el dado, avanza esas ciudades y haz lo que diga la casilla. Gana quien llegue primero a 3 puntos.
  it: Tira il dado, avanza di altrettante città e fai quello che dice la casella. Vince chi arriva per primo a 3 punti.
  pt: Lance o dado, avance esse número de cidades e faça o que a casa diz. Vence quem fizer 3 pontos primeiro.
"Coordinates: GeoNames (CC BY 4.0).":
  de: "Koordinaten: GeoNames (CC BY 4.0)."
  es: "Coordenadas: GeoNames (CC BY 4.0)."
  it: "Coordinate: GeoNames (CC BY 4.0)."
  pt: "Coordenadas: GeoNames (CC BY 4.0)."
Die:
  de: Würfel
  es: Dado
  it: Dado
  pt: Dado
Start:
  de: Start
  es: Salida
  it: Partenza
  pt: Início
Question:
  de: Frage
  es: Pregunta
  it: Domanda
  pt: Pergunta
Questions:
  de: Fragen
  es: Preguntas
  it: Domande
  pt: Perguntas
Points:
  de: Punkte
  es: Puntos
  it: Punti
  pt: Pontos
Shortcut:
  de: Abkürzung
  es: Atajo
  it: Scorciatoia
  pt: Atalho
Inn:
  de: Gasthaus
  es: Posada
  it: Locanda
  pt: Pousada
Finish:
  de: Ziel
  es: Meta
  it: Arrivo
  pt: Chegada
Answer a question. If you are right, move on 2 squares.:
  de: Beantworte eine Frage. Liegst du richtig, ziehe 2 Felder vor.
  es: Responde a una pregunta. Si aciertas, avanza 2 casillas.
  it: Rispondi a una domanda. Se è giusta, avanza di 2 caselle.
  pt: Responda a uma pergunta. Se acertar, avance 2 casas.
Answer a question. If you are right, score a point.:
  de: Beantworte eine Frage. Liegst du richtig, bekommst du einen Punkt.
  es: Responde a una pregunta. Si aciertas, ganas un punto.
  it: Rispondi a una domanda. Se è giusta, fai un punto.
  pt: Responda a uma pergunta. Se acertar, marque um ponto.
Answer a question. If you are right, play again.:
  de: Beantworte eine Frage. Liegst du richtig, bist du noch einmal dran.
  es: Responde a una pregunta. Si aciertas, vuelve a jugar.
  it: Rispondi a una domanda. Se è giusta, gioca di nuovo.
  pt: Responda a uma pergunta. Se acertar, jogue de novo.
Follow the arrow.:
  de: Folge dem Pfeil.
  es: Sigue la flecha.
  it: Segui la freccia.
  pt: Siga a seta.
Miss a turn.:
  de: Setze einmal aus.
  es: Pierde un turno.
  it: Salta un turno.
  pt: Fique uma rodada sem jogar.
You have won.:
  de: Du hast gewonnen.
  es: Has ganado.
  it: Hai vinto.
  pt: Você venceu.
The longest river:
  de: Der längste Fluss
  es: El río más largo
  it: Il fiume più lungo
  pt: O rio mais longo
Which is the longest river in France?:
  de: Welcher Fluss ist der längste in Frankreich?
  es: ¿Cuál es el río más largo de Francia?
  it: Qual è il fiume più lungo della Francia?
  pt: Qual é o rio mais longo da França?
The Loire:
  de: Die Loire
  es: El Loira
  it: La Loira
  pt: O Loire
The Seine:
  de: Die Seine
  es: El Sena
  it: La Senna
  pt: O Sena
The Garonne:
  de: Die Garonne
  es: El Garona
  it: La Garonna
  pt: O Garona
The roof of the Alps:
  de: Das Dach der Alpen
  es: El techo de los Alpes
  it: Il tetto delle Alpi
  pt: O teto dos Alpes
What is the highest mountain in the Alps?:
  de: Wie heißt der höchste Berg der Alpen?
  es: ¿Cuál es la montaña más alta de los Alpes?
  it: Qual è la montagna più alta delle Alpi?
  pt: Qual é a montanha mais alta dos Alpes?
Mont Blanc:
  de: Mont Blanc
  es: Mont Blanc
  it: Monte Bianco
  pt: Mont Blanc / Monte Branco
The iron tower:
  de: Der eiserne Turm
  es: La torre de hierro
  it: La torre di ferro
  pt: A torre de ferro
In which year did the Eiffel Tower open?:
  de: In welchem Jahr wurde der Eiffelturm eröffnet?
  es: ¿En qué año se inauguró la torre Eiffel?
  it: In che anno fu inaugurata la Torre Eiffel?
  pt: Em que ano a Torre Eiffel foi inaugurada?
