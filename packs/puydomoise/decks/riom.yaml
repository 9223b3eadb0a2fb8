riom_01:
  name:
    fr: Le palais du duc
    en: The duke’s palace
  commune: Riom
  info:
    fr: >-
      À la fin du Moyen Âge, Riom est la capitale du duché d’Auvergne. Le duc Jean de Berry, grand amateur de bijoux
      et de manuscrits peints, s’y fait bâtir un palais. Il n’en reste que la Sainte-Chapelle et ses hautes
      verrières : le reste a cédé la place au palais de justice, où siège la cour d’appel.
    en: >-
      In the late Middle Ages, Riom was the capital of the duchy of Auvergne. Duke Jean de Berry, a great lover of
      jewels and painted manuscripts, had a palace built there. Only the Sainte-Chapelle, with its tall windows,
      survives: the rest made way for the law courts, home to the court of appeal.
  challenge:
    kind: choice
    prompt:
      fr: Le trésor le plus célèbre de Jean de Berry s’appelle « Les Très Riches Heures ». De quoi s’agit-il ?
      en: "Jean de Berry’s most famous treasure is known as the ‘Très Riches Heures’, or Very Rich Hours. What is it?"
    answer:
      fr: Un livre de prières illustré
      en: An illustrated prayer book
    wrong:
      - fr: Une horloge à automates
        en: A clock with automata
      - fr: Un cadran solaire en or
        en: A golden sundial
      - fr: Une tapisserie de chasse
        en: A hunting tapestry
    junior:
      line:
        fr: Plus que deux réponses ! Rappelle-toi ce que le duc collectionnait.
        en: Just two answers left! Remember what the duke collected.
      wrong:
        - fr: Une horloge à automates
          en: A clock with automata

riom_02:
  name:
    fr: L’eau sous les volcans
    en: Water under the volcanoes
  commune: Volvic
  info:
    fr: >-
      Au-dessus de Volvic, on ne voit presque pas de ruisseaux : le sol boit la pluie ! L’eau traverse lentement les
      couches de roches volcaniques, qui la filtrent, puis suit une ancienne vallée de granite enfouie sous la lave.
      Son voyage dure plusieurs années avant qu’on la capte en profondeur.
    en: >-
      There is hardly a stream to be seen above Volvic: the ground drinks the rain! The water seeps through layers of
      volcanic rock, which filter it, then follows an old granite valley buried under the lava. It travels for several
      years before being drawn from deep underground.
  challenge:
    kind: order
    prompt:
      fr: >-
        Tu es une goutte d’eau de Volvic. Remets les étapes de ton voyage dans l’ordre, de la première à la dernière.
      en: "You are a drop of Volvic water. Put the stages of your journey in order, from first to last."
    items:
      - fr: Tomber d’un nuage
        en: Fall from a cloud
      - fr: Traverser les roches volcaniques
        en: Seep through volcanic rock
      - fr: Suivre la vallée enfouie
        en: Follow the buried valley
      - fr: Remonter par un forage
        en: Rise up a borehole
      - fr: Remplir une bouteille
        en: Fill a bottle
    timed: true
    junior:
      line:
        fr: "Ton voyage ne compte que trois étapes, et tu as tout ton temps."
        en: "Your journey has only three stages, and you can take your time."
      items:
        - fr: Tomber d’un nuage
          en: Fall from a cloud
        - fr: Traverser les roches volcaniques
          en: Seep through volcanic rock
        - fr: Remplir une bouteille
          en: Fill a bottle
      timed: false

riom_03:
  name:
    fr: Tournoël assiégé
    en: Tournoël under siege
  commune: Volvic
  info:
    fr: >-
      Perché sur son éperon, le château de Tournoël surveille toute la plaine de la Limagne. On le disait imprenable,
      mais l’armée du roi Philippe Auguste s’en empara au début du XIIIe siècle. Il a gardé deux donjons, l’un carré
      et l’autre rond.
    en: >-
      From its rocky spur, Tournoël castle watches over the whole Limagne plain. It was said to be impregnable, yet
      King Philip Augustus’s army captured it in the early 13th century. It still has two keeps, one square and one
      round.
  challenge:
    kind: mime
    prompt:
      fr: "À l’assaut ! Sans un mot, fais deviner cette scène du siège d’un château fort."
      en: "Charge! Without a word, get the others to guess this scene from a castle siege."
    secret:
      fr: Enfoncer la porte avec un bélier
      en: Breaking down the gate with a battering ram
    answer:
      fr: Quelqu’un parle de bélier ou de porte enfoncée.
      en: Someone mentions a battering ram or breaking down a gate.
    timed: true
    junior:
      line:
        fr: "Jeune écuyer, ta scène est plus simple et les bruitages sont permis."
        en: "Young squire, your scene is simpler and sound effects are allowed."
      secret:
        fr: Tirer à l’arc
        en: Shooting with a bow
      answer:
        fr: "Quelqu’un parle d’arc, de flèche ou d’archer."
        en: "Someone mentions a bow, an arrow or an archer."

riom_04:
  name:
    fr: Le parc sous la lave
    en: The park beneath the lava
  commune: Saint-Ours
  info:
    fr: >-
      Ouvert en 2002 à l’initiative de Valéry Giscard d’Estaing, Vulcania explique les volcans et les colères de la
      Terre. Pour ménager le paysage, l’architecte Hans Hollein en a enterré la plus grande partie dans d’anciennes
      coulées. On repère le parc à son grand cône, doré à l’intérieur, et son nom rappelle un dieu de l’Antiquité.
    en: >-
      Opened in 2002 at the urging of former president Valéry Giscard d’Estaing, Vulcania explains volcanoes and our
      restless planet. To spare the landscape, the architect Hans Hollein sank most of it into old lava flows. You can
      spot the park by its great cone, golden on the inside, and its name recalls an ancient god.
  challenge:
    kind: text
    prompt:
      fr: "Quel dieu romain, forgeron sous l’Etna, a donné son nom aux montagnes qui crachent le feu ?"
      en: "Which Roman god, a blacksmith beneath Mount Etna, gave his name to fire-breathing mountains?"
    answer:
      fr: Vulcain
      en: Vulcan
    accept:
      - Vulcanus
    wrong:
      - Vulcania
      - fr: volcan
        en: volcano
    reader: true
    junior:
      line:
        fr: "Dis le nom du parc à voix haute, puis choisis parmi trois dieux."
        en: "Say the park’s name out loud, then choose among three gods."
      kind: choice
      prompt:
        fr: Quel dieu romain règne sur le feu et les forges ?
        en: Which Roman god rules over fire and forges?
      answer:
        fr: Vulcain
        en: Vulcan
      wrong:
        - Neptune
        - Mars

riom_05:
  name:
    fr: Le gour de Tazenat
    en: The Gour de Tazenat
  commune: Charbonnières-les-Vieilles
  info:
    fr: >-
      Quand du magma qui monte rencontre de l’eau, tout explose ! C’est ainsi que s’est creusé le gour de Tazenat, un
      cratère que les géologues appellent un maar. Un lac presque parfaitement rond l’occupe aujourd’hui : il mesure
      environ 700 mètres d’une rive à l’autre et plus de 60 mètres de profondeur.
    en: >-
      When rising magma meets water, everything blows up! That is how the Gour de Tazenat was hollowed out, a type of
      crater that geologists call a maar. An almost perfectly round lake now fills it, about 700 metres from shore to
      shore and over 60 metres deep.
  challenge:
    kind: number
    prompt:
      fr: "Un canard fait le tour complet du lac en longeant la rive. Combien de mètres nage-t-il, à peu près ?"
      en: "A duck swims right round the lake, hugging the shore. Roughly how many metres does it swim?"
    answer: 2200
    tolerance: 300
    timed: true
    collective: true
    junior:
      line:
        fr: "Pas de calcul pour toi : imagine que tu es un oiseau."
        en: "No sums for you: imagine that you are a bird."
      kind: choice
      prompt:
        fr: Quelle forme a ce lac, vu du ciel ?
        en: What shape is this lake, seen from the sky?
      answer:
        fr: Un rond
        en: A circle
      wrong:
        - fr: Un carré
          en: A square
        - fr: Un triangle
          en: A triangle
      timed: false

riom_06:
  name:
    fr: Le viaduc des Fades
    en: The Fades viaduct
  commune: Sauret-Besserve
  info:
    fr: >-
      À son inauguration, en 1909, le viaduc des Fades était l’un des plus hauts ponts du monde : ses rails passent à
      132 mètres au-dessus de la Sioule. Ses deux piles géantes en granite sont creuses, et les maçons y montaient par
      l’intérieur. Son nom vient d’un mot occitan qui désigne les fées.
    en: >-
      When it opened in 1909, the Fades viaduct was one of the tallest bridges in the world: its rails run 132 metres
      above the Sioule. Its two giant granite piers are hollow, and the masons went up on the inside. Its name comes
      from the Occitan word for fairies.
  challenge:
    kind: number
    prompt:
      fr: >-
        Une très grande girafe mesure près de 6 mètres. Combien faudrait-il en empiler, depuis la rivière, pour
        atteindre les rails ?
      en: >-
        A very tall giraffe stands nearly 6 metres high. How many would you have to stack up from the river to reach
        the rails?
    answer: 22
    tolerance: 1
    timed: true
    reader: true
    junior:
      line:
        fr: Ta pile est bien plus petite, et tu as tout ton temps.
        en: Your stack is much smaller, and you can take your time.
      prompt:
        fr: Une girafe mesure 6 mètres. Combien de mètres mesurent trois girafes l’une sur l’autre ?
        en: A giraffe is 6 metres tall. How many metres tall are three giraffes, one on top of another?
      answer: 18
      tolerance: 0
      timed: false

riom_07:
  name:
    fr: Vue du Paradis
    en: The view from Paradise
  commune: Queuille
  info:
    fr: >-
      À Queuille, un belvédère nommé le Paradis domine l’un des plus beaux paysages des Combrailles. Tout en bas, la
      Sioule fait presque demi-tour autour d’une longue presqu’île couverte de forêt. Une telle boucle s’appelle un
      méandre ; ici, un barrage en aval a élargi la rivière et calmé ses eaux.
    en: >-
      At Queuille, a viewpoint called Paradise looks out over one of the finest landscapes in the Combrailles. Far
      below, the Sioule all but doubles back round a long, wooded peninsula. A loop like this is called a meander;
      here, a dam downstream has made the river wide and calm.
  challenge:
    kind: drawing
    prompt:
      fr: >-
        Dessine le site vu du ciel, de la main qui n’écrit pas ! Il faut la boucle de la rivière et au moins trois
        arbres à l’intérieur.
      en: >-
        Draw the place from above, with the hand you don’t write with! You need the loop of the river and at least
        three trees inside it.
    answer:
      fr: "Une rivière en U ou en fer à cheval, avec au moins trois arbres dans la boucle."
      en: "A U-shaped or horseshoe river, with at least three trees inside the loop."
    timed: true
    junior:
      line:
        fr: "Toi, tu peux prendre ta meilleure main."
        en: You may use your better hand.
      prompt:
        fr: "Dessine le site vu du ciel : la boucle de la rivière et au moins trois arbres à l’intérieur."
        en: "Draw the place from above: the loop of the river and at least three trees inside it."

riom_08:
  name:
    fr: Un herbier de pierre
    en: Pressed in stone
  commune: Menat
  info:
    fr: >-
      Il y a environ 60 millions d’années, quelques millions d’années après la fin des grands dinosaures, un lac de
      cratère dormait à Menat, au milieu d’une forêt chaude et humide. Feuilles, poissons et insectes tombés dans sa
      vase sont devenus des fossiles. On y a même trouvé l’une des plus vieilles abeilles connues !
    en: >-
      About 60 million years ago, a few million years after the great dinosaurs died out, a crater lake lay at Menat
      in the middle of a warm, damp forest. Leaves, fish and insects that sank into its mud turned into fossils. One
      of the oldest known bees was even found here!
  challenge:
    kind: order
    prompt:
      fr: Range ces habitants de la Terre du plus ancien au plus récent.
      en: "Put these inhabitants of the Earth in order, from the earliest to the most recent."
    items:
      - fr: Le diplodocus
        en: Diplodocus
      - fr: Le tyrannosaure
        en: Tyrannosaurus
      - fr: L’abeille de Menat
        en: The Menat bee
      - fr: Le mammouth laineux
        en: The woolly mammoth
      - fr: Vercingétorix
        en: Vercingetorix
    timed: true
    collective: true
    junior:
      line:
        fr: Trois habitants seulement à ranger sur ta frise du temps.
        en: Only three to place on your timeline.
      items:
        - fr: Le tyrannosaure
          en: Tyrannosaurus
        - fr: L’abeille de Menat
          en: The Menat bee
        - fr: Vercingétorix
          en: Vercingetorix

riom_09:
  name:
    fr: Les mines de Pontgibaud
    en: The mines of Pontgibaud
  commune: Pontgibaud
  info:
    fr: >-
      Autour de Pontgibaud, on a longtemps creusé pour extraire la galène, un minerai gris, brillant et très lourd qui
      cache un peu d’argent. Au XIXe siècle, des mineurs sont même venus de Cornouailles, en Angleterre, pour y
      travailler. Un musée raconte cette aventure au château Dauphin.
    en: >-
      For centuries, people around Pontgibaud dug for galena, a shiny, grey and very heavy ore that hides a little
      silver. In the 19th century, miners even came from Cornwall to work here. A museum at the Château Dauphin tells
      their story.
  challenge:
    kind: choice
    prompt:
      fr: Les fonderies de Pontgibaud tiraient de la galène un peu d’argent et beaucoup d’un autre métal. Lequel ?
      en: "Pontgibaud’s smelters got a little silver out of galena, and a great deal of another metal. Which one?"
    answer:
      fr: Le plomb
      en: Lead
    wrong:
      - fr: L’aluminium
        en: Aluminium
      - fr: Le cuivre
        en: Copper
      - fr: L’étain
        en: Tin
    junior:
      line:
        fr: "Entre ces deux métaux, pense à celui qui pèse le plus lourd."
        en: "Of these two metals, think which is the heavier."
      wrong:
        - fr: L’aluminium
          en: Aluminium

riom_10:
  name:
    fr: Les gueules noires
    en: Down the pit
  commune: Saint-Éloy-les-Mines
  info:
    fr: >-
      Saint-Éloy a grandi grâce au charbon, extrait jusqu’à la fin des années 1970. Un chevalement, cette tour qui
      descendait les hommes au fond du puits, veille encore sur la ville. Sous terre, les mineurs de charbon
      redoutaient les éboulements, les incendies et le grisou.
    en: >-
      Saint-Éloy grew up on coal, which was mined here until the late 1970s. A headframe, the tower that lowered the
      men down the shaft, still stands over the town. Underground, coal miners dreaded roof falls, blazes and
      firedamp.
  challenge:
    kind: anagram
    prompt:
      fr: "Invisible et sans odeur, ce gaz peut exploser à la moindre étincelle. Remets ses lettres en place."
      en: "You can neither see nor smell this gas, and one spark can set it off. Unscramble its name."
    answer:
      fr: grisou
      en: firedamp
    timed: true
    junior:
      line:
        fr: "Le mot commence par une couleur, entre le noir et le blanc. Oublie le sablier."
        en: The word starts with something hot and ends with ‘slightly wet’. Forget the hourglass.
      timed: false

riom_11:
  name:
    fr: Un écrivain aux eaux
    en: A writer takes the waters
  commune: Châtel-Guyon
  info:
    fr: >-
      Riches en magnésium, les eaux de Châtel-Guyon sont réputées pour soigner les maux de ventre. Guy de Maupassant y
      vint en cure et s’en inspira pour son roman « Mont-Oriol », où un banquier lance une station thermale. À la
      Belle Époque, la ville se couvrit d’hôtels et de villas, autour de son parc et de son théâtre.
    en: >-
      Rich in magnesium, the waters of Châtel-Guyon are known for soothing troubled stomachs. Guy de Maupassant came
      for a cure and drew on it for his novel ‘Mont-Oriol’, in which a banker launches a spa. Around 1900, hotels and
      villas sprang up all round the town’s park and theatre.
  challenge:
    kind: memory
    prompt:
      fr: "Dans le roman de Maupassant, quel est le métier de l’homme qui lance la station thermale ?"
      en: "In Maupassant’s novel, what is the profession of the man who launches the spa?"
    answer:
      fr: banquier
      en: banker
    accept:
      - financier
    wrong:
      - fr: boulanger
        en: baker
    reader: true
    junior:
      line:
        fr: "Trois métiers te sont proposés : lequel as-tu entendu ?"
        en: "You get three jobs to choose from: which one did you hear?"
      kind: choice
      prompt:
        fr: Qui lance la station thermale dans le roman ?
        en: Who launches the spa in the novel?
      answer:
        fr: Un banquier
        en: A banker
      wrong:
        - fr: Un médecin
          en: A doctor
        - fr: Un boulanger
          en: A baker

riom_12:
  name:
    fr: Douceurs d’Aigueperse
    en: Sweet Aigueperse
  commune: Aigueperse
  info:
    fr: >-
      Étirée le long de sa Grande Rue, Aigueperse fut la capitale du duché de Montpensier. Les gourmands s’y arrêtent
      depuis des générations pour deux spécialités : les pralines, croquantes sous leur robe de sucre cuit, et les
      massepains, de petits gâteaux moelleux cousins du macaron.
    en: >-
      Strung out along its main street, Aigueperse was once the capital of the duchy of Montpensier. For generations,
      travellers with a sweet tooth have stopped for two specialities: pralines, crunchy in their coat of cooked
      sugar, and massepains, soft little cakes related to the macaroon.
  challenge:
    kind: text
    prompt:
      fr: "Entier dans la praline, en poudre dans le massepain : quel fruit sec les deux recettes ont-elles en commun ?"
      en: "Whole in a praline, ground in a massepain: which nut do the two recipes share?"
    answer:
      fr: amande
      en: almond
    accept:
      - fr: amandes
        en: almonds
    reader: true
    junior:
      line:
        fr: Pense à la pâte colorée des gâteaux, et choisis.
        en: Think of the marzipan on a cake, and choose.
      kind: choice
      prompt:
        fr: Qu’y a-t-il sous le sucre d’une praline ?
        en: What is under the sugar of a praline?
      answer:
        fr: Une amande
        en: An almond
      wrong:
        - fr: Une châtaigne
          en: A chestnut
        - fr: Une olive
          en: An olive

riom_13:
  name:
    fr: Chez la princesse Adélaïde
    en: Princess Adélaïde’s estate
  commune: Randan
  info:
    fr: >-
      Adélaïde d’Orléans, sœur du roi Louis-Philippe, fit de Randan une grande demeure de campagne, entourée d’un parc
      et de forêts. Un incendie a ravagé le château en 1925, mais la chapelle, les immenses cuisines et l’orangerie
      ont survécu. On y conserve aussi une étonnante collection d’animaux naturalisés.
    en: >-
      Adélaïde d’Orléans, sister of King Louis-Philippe, made Randan a grand country home surrounded by parkland and
      forest. Fire gutted the château in 1925, but the chapel, the huge kitchens and the orangery survived. The estate
      also keeps a remarkable collection of stuffed animals.
  challenge:
    kind: choice
    prompt:
      fr: "Dans un domaine comme Randan, à quoi servait d’abord l’orangerie ?"
      en: "On an estate like Randan, what was the orangery mainly for?"
    answer:
      fr: À abriter des arbres du gel
      en: Keeping frost off trees
    wrong:
      - fr: À presser les fruits du goûter
        en: Pressing fruit for teatime
      - fr: À distiller des eaux de parfum
        en: Distilling scented waters
      - fr: À sécher des écorces en cuisine
        en: Drying peel for the cooks
    junior:
      line:
        fr: Demande-toi comment sont les hivers en Auvergne.
        en: Ask yourself what winters are like in Auvergne.
      wrong:
        - fr: À presser les fruits du goûter
          en: Pressing fruit for teatime

riom_14:
  name:
    fr: Les tanneries de la Morge
    en: Tanneries on the Morge
  commune: Maringues
  info:
    fr: >-
      Maringues a longtemps vécu du cuir. Au bord de la Morge, les tanneurs lavaient les peaux, les faisaient tremper
      pendant des semaines pour qu’elles ne pourrissent plus, puis les suspendaient dans des greniers ouverts au vent.
      L’odeur était terrible ! Quelques-unes de leurs hautes maisons bordent toujours la rivière.
    en: >-
      Maringues long made its living from leather. Beside the Morge, tanners washed the hides, soaked them for weeks
      so that they would not rot, then hung them in lofts open to the wind. The smell was dreadful! A few of their
      tall buildings still line the river.
  challenge:
    kind: anagram
    prompt:
      fr: "Autrefois en cuir, il prend chaque matin le chemin de l’école. Démêle ses lettres !"
      en: "Traditionally made of leather, it sets off for school every morning. Untangle its letters!"
    answer:
      fr: cartable
      en: satchel
    timed: true
    collective: true
    junior:
      line:
        fr: "Tu y ranges ta trousse, et son nom commence par un C."
        en: "Your pencil case goes in it, and its name starts with an S."

riom_15:
  name:
    fr: Les chapiteaux de Mozac
    en: The capitals of Mozac
  commune: Mozac
  info:
    fr: >-
      Fondée par saint Calmin, l’abbaye de Mozac est célèbre pour ses chapiteaux romans, ces pierres sculptées qui
      coiffent les colonnes. On y croise des griffons, des centaures et Jonas avalé par un monstre marin. Quelques-uns
      sont posés au sol : on peut regarder dans les yeux des personnages taillés au XIIe siècle !
    en: >-
      Founded by Saint Calmin, Mozac abbey is famous for its Romanesque capitals, the carved stones that crown its
      columns. They show griffins, centaurs and Jonah being swallowed by a sea monster. A few stand at floor level, so
      you can look 12th-century figures in the eye!
  challenge:
    kind: drawing
    prompt:
      fr: >-
        Invente un nouveau chapiteau : dessine cette créature, sans lettres ni paroles. Les autres n’ont que trois
        essais pour la nommer.
      en: >-
        Design a new capital: draw this creature, with no letters and no talking. The others have only three guesses.
    secret:
      fr: "Le Minotaure, un homme à tête de taureau"
      en: "The Minotaur, a man with a bull’s head"
    answer:
      fr: "Le Minotaure, ou un homme-taureau, est reconnu en trois essais au plus."
      en: "The Minotaur, or a bull-headed man, is named within three guesses."
    timed: true
    junior:
      line:
        fr: L’apprenti sculpteur reçoit une créature plus connue et travaille sans sablier.
        en: The apprentice carver gets a better-known creature and works with no hourglass.
      secret:
        fr: Une sirène
        en: A mermaid
      answer:
        fr: La sirène est reconnue en trois essais au plus.
        en: The mermaid is named within three guesses.
      timed: false

riom_16:
  name:
    fr: Le complot de Cinq-Mars
    en: The Cinq-Mars plot
  commune: Effiat
  info:
    fr: >-
      Le maréchal d’Effiat, chargé des finances de Louis XIII, se fit aménager en Limagne un château digne de sa
      fortune. Son fils, le marquis de Cinq-Mars, devint le favori du roi. Mais le jeune homme complota avec l’Espagne
      contre le tout-puissant cardinal qui gouvernait la France, et fut décapité à Lyon en 1642, à 22 ans.
    en: >-
      Marshal d’Effiat, who ran Louis XIII’s finances, gave himself a château in the Limagne to match his fortune. His
      son, the Marquis de Cinq-Mars, became the king’s favourite. But the young man plotted with Spain against the
      all-powerful cardinal who governed France, and was beheaded in Lyon in 1642, aged 22.
  challenge:
    kind: choice
    prompt:
      fr: Qui était ce ministre que Cinq-Mars voulait renverser ?
      en: Who was the minister that Cinq-Mars hoped to bring down?
    answer: Richelieu
    wrong:
      - Mazarin
      - Colbert
      - Talleyrand
    reader: true
    junior:
      line:
        fr: Il porte une robe rouge et fait aussi des misères aux trois mousquetaires.
        en: He wears red robes and makes trouble for the Three Musketeers too.
      wrong:
        - Colbert

riom_17:
  name:
    fr: Le général Desaix
    en: General Desaix
  commune: Ayat-sur-Sioule
  info:
    fr: >-
      Louis Desaix naît à Ayat en août 1768 et devient général pendant la Révolution. Il suit Bonaparte en Égypte, où
      on le surnomme, dit-on, « le sultan juste ». En juin 1800, son arrivée sauve l’armée française à Marengo, en
      Italie, mais il y est tué. Sa statue fait face à celle de Vercingétorix, place de Jaude, à Clermont.
    en: >-
      Louis Desaix was born at Ayat in August 1768 and became a general during the Revolution. He followed Bonaparte
      to Egypt, where he is said to have been called ‘the Just Sultan’. In June 1800 his arrival saved the French army
      at Marengo, in Italy, but he was killed there. His statue faces that of Vercingetorix in Clermont’s Place de
      Jaude.
  challenge:
    kind: number
    prompt:
      fr: "Quel âge avait Desaix à Marengo, en années révolues ? Attention aux mois !"
      en: How many years old was Desaix at Marengo? Mind the months!
    answer: 31
    tolerance: 0
    reader: true
    junior:
      line:
        fr: Laisse les dates aux grands, et pars en voyage.
        en: Leave the dates to the grown-ups, and go on a journey.
      kind: choice
      prompt:
        fr: Desaix a suivi Bonaparte au pays des pharaons. Quel est ce pays ?
        en: Desaix followed Bonaparte to the land of the pharaohs. Which country is that?
      answer:
        fr: L’Égypte
        en: Egypt
      wrong:
        - fr: L’Italie
          en: Italy
        - fr: La Chine
          en: China

riom_18:
  name:
    fr: Bach à la campagne
    en: Bach in the countryside
  commune: Pontaumur
  info:
    fr: >-
      Un vétérinaire passionné de musique a lancé à Pontaumur le festival Bach en Combrailles. Depuis 2004, l’église
      du bourg abrite même une copie de l’orgue d’Arnstadt, en Allemagne, dont Jean-Sébastien Bach devint l’organiste
      à 18 ans. Cet instrument se joue avec les mains sur les claviers, et avec les pieds sur le pédalier.
    en: >-
      A music-loving vet started the Bach en Combrailles festival at Pontaumur. Since 2004, the village church has
      even housed a copy of the organ at Arnstadt, in Germany, where Johann Sebastian Bach became organist at 18. It
      is played with the hands on the keyboards and the feet on the pedals.
  challenge:
    kind: perform
    prompt:
      fr: >-
        À toi l’orgue ! Chante « Frère Jacques » en entier, en pianotant sur la table et en battant la mesure d’un
        pied, puis de l’autre.
      en: >-
        Your turn at the organ! Sing ‘Frère Jacques’ right through, playing the table with your fingers and beating
        time with each foot in turn.
    answer:
      fr: "L’air va jusqu’au bout, même fredonné, sans que les mains ni les pieds s’arrêtent."
      en: "The tune gets to the end, even if hummed, and neither hands nor feet stop."
    junior:
      line:
        fr: "Tes pieds n’atteignent pas encore le pédalier : les mains suffiront."
        en: "Your feet can’t reach the pedals yet, so hands will do."
      prompt:
        fr: Chante ou fredonne « Frère Jacques » en pianotant sur la table.
        en: Sing or hum ‘Frère Jacques’ while playing the table with your fingers.
      answer:
        fr: L’air se reconnaît et les doigts jouent.
        en: The tune is recognisable and the fingers are playing.

riom_19:
  name:
    fr: Les terres noires
    en: The black earth
  commune: Ennezat
  info:
    fr: >-
      Autour d’Ennezat, la Limagne était jadis un marais, que des générations de paysans ont asséché en creusant des
      fossés appelés rases. Sa terre noire compte parmi les plus fertiles de France. On y cultive le blé, le maïs,
      l’orge, le tournesol, le colza et l’ail, et l’on voit de loin l’église, surnommée « la cathédrale du Marais ».
    en: >-
      Around Ennezat the Limagne was once a marsh, which generations of farmers drained by digging ditches known as
      rases. Its black soil is among the most fertile in France. Wheat, maize, barley, sunflowers, oilseed rape and
      garlic grow here, and the church, nicknamed ‘the cathedral of the Marsh’, can be seen from afar.
  challenge:
    kind: list
    prompt:
      fr: "Rentrez la moisson : parmi les six cultures citées, trois sont des céréales. Lesquelles ?"
      en: "Bring in the harvest: three of the six crops mentioned are cereals. Which ones?"
    items:
      - fr: blé / froment
        en: wheat
      - fr: maïs
        en: maize / corn / sweetcorn
      - fr: orge
        en: barley
    need: 3
    timed: true
    collective: true
    junior:
      line:
        fr: Deux suffisent à remplir ta remorque. Cherche les plantes à épis.
        en: Two are enough to fill your trailer. Look for plants with ears or cobs.
      need: 2
      prompt:
        fr: Retrouve deux céréales parmi les cultures citées sur la carte.
        en: Name two cereals among the crops mentioned on the card.

riom_20:
  name:
    fr: Jour de foire
    en: Fair day
  commune: Giat
  info:
    fr: >-
      Aux portes de la Creuse, dans un pays de prés et de haies, Giat doit sa renommée à ses foires aux bestiaux. Les
      éleveurs y menaient dès l’aube leurs veaux, leurs vaches et leurs bœufs. Le marchand, appelé maquignon, tâtait
      les bêtes et discutait ferme ; une tape dans la main valait ensuite signature.
    en: >-
      On the edge of the Creuse, among meadows and hedges, Giat made its name with its cattle fairs. Farmers brought
      in their calves, cows and oxen at dawn. The dealer, known as a maquignon, prodded the animals and haggled hard;
      a slap of the hand was then as good as a signature.
  challenge:
    kind: memory
    prompt:
      fr: Quel nom donnait-on au marchand de bestiaux ?
      en: What was the French name for the cattle dealer?
    answer: maquignon
    accept:
      - maquignons
    reader: true
    junior:
      line:
        fr: "Retrouve le mot parmi trois, et tope là !"
        en: "Pick the word out of three, and it’s a deal!"
      kind: choice
      prompt:
        fr: Comment appelait-on le marchand de bestiaux ?
        en: What was the cattle dealer called?
      answer: Maquignon
      wrong:
        - Marmiton
        - Compagnon

riom_21:
  name:
    fr: Les moulins du Bédat
    en: The mills on the Bédat
  commune: Sayat
  info:
    fr: >-
      Les eaux vives de Sayat ont fait tourner jusqu’à dix-sept moulins. L’un d’eux, remis en marche par des bénévoles
      dans les années 1990, fabrique de l’huile de noix. Les cerneaux sont écrasés sous une meule, la pâte est
      chauffée doucement, puis la presse en fait couler un filet doré.
    en: >-
      Sayat’s rushing streams once turned as many as seventeen mills. One of them, brought back to life by volunteers
      in the 1990s, makes walnut oil. The kernels are crushed under a millstone, the paste is gently warmed, and the
      press squeezes out a golden trickle.
  challenge:
    kind: mime
    prompt:
      fr: "De l’arbre à l’assiette, il y a du travail ! Mime cette étape jusqu’à ce que quelqu’un la devine."
      en: It is a long way from tree to plate! Mime this step until somebody guesses it.
    secret:
      fr: Préparer une vinaigrette
      en: Making a salad dressing
    answer:
      fr: Quelqu’un parle de vinaigrette ou d’assaisonner la salade.
      en: Someone mentions vinaigrette or dressing a salad.
    timed: true
    junior:
      line:
        fr: "Ton geste est plus facile, et tu peux t’aider d’un objet de la table."
        en: "Your action is easier, and you may use something on the table as a prop."
      secret:
        fr: Casser des noix
        en: Cracking walnuts
      answer:
        fr: Quelqu’un parle de casser des noix ou d’un casse-noix.
        en: Someone mentions cracking nuts or a nutcracker.

riom_22:
  name:
    fr: La pierre qui passe au four
    en: The stone that goes in the kiln
  commune: Volvic
  info:
    fr: >-
      Née d’une coulée du puy de la Nugère, la pierre de Volvic a donné sa couleur sombre à Riom et à la cathédrale de
      Clermont. Elle supporte si bien la chaleur qu’on peut la couvrir d’émail et la cuire à près de 1 000 degrés. Le
      comte de Chabrol, un Riomois devenu préfet de la Seine, l’a fait adopter à Paris.
    en: >-
      Volvic stone, from a lava flow of the Puy de la Nugère, gave Riom and Clermont cathedral their dark colour. It
      stands heat so well that it can be coated with enamel and fired at nearly 1,000 degrees. The Comte de Chabrol, a
      Riom man who became prefect of the Seine, brought it into use in Paris.
  challenge:
    kind: choice
    prompt:
      fr: >-
        Les couleurs de la lave émaillée ne craignent ni la pluie ni le soleil. Qu’en a-t-on fait à Paris, au XIXe
        siècle ?
      en: The colours of enamelled lava stand up to both rain and sun. What was it made into in 19th-century Paris?
    answer:
      fr: Des plaques de rue
      en: Street signs
    wrong:
      - fr: Des vitraux d’église
        en: Church windows
      - fr: Des roues de fiacre
        en: Carriage wheels
      - fr: Des cloches
        en: Bells
    junior:
      line:
        fr: "Cette pierre est lourde, et le jour ne passe pas au travers."
        en: "This stone is heavy, and no light gets through it."
      wrong:
        - fr: Des vitraux d’église
          en: Church windows

riom_23:
  name:
    fr: La légende de saint Amable
    en: The legend of Saint Amable
  commune: Riom
  info:
    fr: >-
      Amable, prêtre de Riom au Ve siècle, est devenu le saint patron de la ville, et une basilique porte son nom. La
      légende assure qu’il faisait fuir les serpents et reculer les incendies. Elle raconte même qu’un jour, ne
      sachant où poser son manteau, il l’accrocha tout simplement à un rayon de soleil.
    en: >-
      Amable, a priest in Riom in the 5th century, became the town’s patron saint, and a basilica bears his name.
      Legend has it that he could put snakes to flight and drive back fires. It even tells how one day, with nowhere
      to put his cloak, he simply hung it on a sunbeam.
  challenge:
    kind: memory
    prompt:
      fr: "D’après la légende, quels animaux prenaient la fuite devant Amable ?"
      en: "According to the legend, which creatures fled from Amable?"
    answer:
      fr: serpents
      en: snakes
    accept:
      - fr: serpent
        en: snake
      - fr: vipères
        en: vipers
      - fr: vipère
        en: serpents
      - fr: couleuvres
        en: adders
    timed: true
    collective: true
    junior:
      line:
        fr: "Ne cherche pas leurs pattes : ils n’en ont pas."
        en: "Don’t look for their legs: they haven’t any."

riom_24:
  name:
    fr: Au fil de la Sioule
    en: Down the Sioule
  commune: Châteauneuf-les-Bains
  info:
    fr: >-
      Connue pour ses sources, Châteauneuf-les-Bains s’étire au bord de la Sioule, où l’on pêche la truite et où l’on
      se promène en canoë. La rivière naît près du lac de Servières et file vers le nord entre des gorges boisées. Un
      mammifère discret y pêche aussi, surtout la nuit ; longtemps chassé pour sa fourrure, il est aujourd’hui
      protégé.
    en: >-
      Known for its springs, Châteauneuf-les-Bains stretches along the Sioule, a river for trout fishing and canoeing.
      The Sioule rises near Lac de Servières and runs north through wooded gorges. A shy mammal fishes here too,
      mostly at night; long hunted for its fur, it is now protected.
  challenge:
    kind: text
    prompt:
      fr: "Pattes palmées, longues moustaches, queue effilée : quelle cousine de la belette pêche dans la Sioule ?"
      en: "Webbed feet, long whiskers, a tapering tail: which cousin of the weasel goes fishing in the Sioule?"
    answer:
      fr: loutre
      en: otter
    accept:
      - fr: loutres
        en: otters
      - fr: loutre d’Europe
        en: European otter
      - fr: loutre commune
        en: Eurasian otter
    timed: true
    reader: true
    junior:
      line:
        fr: "Trois animaux au choix, et personne ne te chronomètre."
        en: "Three animals to choose from, and nobody is timing you."
      kind: choice
      prompt:
        fr: Lequel de ces animaux plonge pour attraper des poissons ?
        en: Which of these animals dives to catch fish?
      answer:
        fr: La loutre
        en: The otter
      wrong:
        - fr: Le blaireau
          en: The badger
        - fr: Le hérisson
          en: The hedgehog
      timed: false

riom_25:
  name:
    fr: Une aciérie dans les prés
    en: A steelworks in the fields
  commune: Les Ancizes-Comps
  info:
    fr: >-
      Surprise au milieu des pâturages des Combrailles : une grande aciérie ! L’usine Aubert et Duval des Ancizes
      élabore des aciers spéciaux, assez solides pour les avions. Ses fours sont électriques, et ce n’est pas un
      hasard si elle est née, au début du XXe siècle, tout près des gorges de la Sioule.
    en: >-
      Here is a surprise among the pastures of the Combrailles: a huge steelworks! The Aubert et Duval plant at Les
      Ancizes makes special steels, strong enough for aircraft. Its furnaces are electric, and it is no accident that
      it was set up, in the early 20th century, so close to the Sioule gorges.
  challenge:
    kind: choice
    prompt:
      fr: Qu’est-ce que la Sioule apportait de si précieux à l’usine ?
      en: What did the Sioule provide that was so valuable to the works?
    answer:
      fr: L’énergie d’un barrage
      en: Power from a dam
    wrong:
      - fr: Un port pour les péniches
        en: A harbour for barges
      - fr: Du sable chargé de fer noir
        en: Sand rich in iron ore
      - fr: Du bois flotté à brûler
        en: Driftwood for burning
    junior:
      line:
        fr: Souviens-toi de ce qui fait chauffer les fours.
        en: Remember what makes the furnaces hot.

riom_26:
  name:
    fr: Un volcan à ciel ouvert
    en: A volcano laid bare
  commune: Saint-Ours
  info:
    fr: >-
      À force d’en extraire la pouzzolane, des carriers ont mis à nu l’intérieur du puy de Lemptégy : on se promène
      aujourd’hui entre ses cheminées ! Les géologues y trient par taille ce que les volcans ont craché. Les cendres
      sont fines comme du sable, les lapilli ressemblent à du gravier, et les bombes peuvent peser plusieurs tonnes.
    en: >-
      Digging for volcanic grit, quarrymen laid bare the inside of the Puy de Lemptégy, and today you can stroll among
      its vents! Geologists sort what the volcanoes spat out by size. Ash is as fine as sand, lapilli look like
      gravel, and bombs can weigh several tonnes.
  challenge:
    kind: list
    prompt:
      fr: Gare aux retombées ! Nomme les trois tailles de projections volcaniques citées sur la carte.
      en: Heads up! Name the three sizes of volcanic fallout mentioned on the card.
    items:
      - fr: cendres / cendre / cendres volcaniques
        en: ash / ashes / volcanic ash
      - fr: lapilli / lapillis
        en: lapilli
      - fr: bombes / bombe / bombes volcaniques
        en: bombs / bomb / volcanic bombs / lava bombs
    need: 3
    timed: true
    junior:
      line:
        fr: "Deux sur trois, et tu gagnes ton casque de volcanologue."
        en: Two out of three will earn you your volcanologist’s helmet.
      need: 2
      prompt:
        fr: Nomme deux des trois sortes de projections volcaniques citées sur la carte.
        en: Name two of the three sizes of volcanic fallout mentioned on the card.
