# 54 appellations, three bottles of each. A text is read out at blind tastings, so it never names its wine.
# Where an appellation makes several styles, `style` is that of the bottle on the card.
# A price is the usual one in a French shop, to the nearest 5 €.

alsace:
  name: Alsace
  region: alsace
  style: white
  price: 10
  copies: 3
  text:
    fr: >-
      Dans sa haute bouteille effilée, la flûte, il porte le plus souvent le nom de son cépage : riesling, sylvaner ou
      gewurztraminer. Les Vosges abritent ses vignes de la pluie. La choucroute ne sort jamais sans lui.
    en: >-
      It comes in a tall, slim bottle called a flute, and usually goes by the name of its grape: Riesling, Sylvaner or
      Gewurztraminer. The Vosges shelter its vines from the rain. Sauerkraut is never seen without it.

rangen:
  name: Alsace grand cru Rangen
  region: alsace
  style: white
  price: 50
  copies: 3
  text:
    fr: >-
      À Thann, tout au sud de la route des vins, ses vignes plongent vers la Thur autour de la chapelle Saint-Urbain.
      La pente est si raide qu’on y travaille parfois encordé. Une roche volcanique donne à ses rieslings et à ses
      pinots gris une note fumée.
    en: >-
      At Thann, at the southern end of the wine route, its vines plunge towards the Thur around the chapel of Saint
      Urbain. The slope is so steep that workers sometimes rope up. Volcanic rock gives its Riesling and Pinot Gris a
      smoky note.

cremant_alsace:
  name: Crémant d’Alsace
  region: alsace
  style: sparkling
  price: 10
  copies: 3
  text:
    fr: >-
      Entre Vosges et Rhin, au pays des cigognes, on sait aussi faire sauter les bouchons. Ses bulles doivent
      l’essentiel au pinot blanc, et sa version rosée tout au pinot noir. Essayez-le avec un kouglof.
    en: >-
      Corks pop in stork country too, between the Vosges and the Rhine. Its bubbles owe most to Pinot Blanc, while the
      rosé version owes everything to Pinot Noir. Try it with a slice of kugelhopf.

champagne:
  name: Champagne
  region: champagne
  style: sparkling
  price: 30
  copies: 3
  text:
    fr: >-
      Chardonnay, pinot noir et meunier prennent mousse dans des caves de craie, sous Reims et Épernay. Le moine Dom
      Pérignon veille sur sa légende. On en arrose les podiums et la coque des navires neufs.
    en: >-
      Chardonnay, Pinot Noir and Meunier gain their sparkle in chalk cellars beneath Reims and Épernay. The monk Dom
      Pérignon watches over its legend. It gets sprayed from podiums and smashed against new ships.

riceys:
  name: Rosé des Riceys
  region: champagne
  style: rose
  price: 25
  copies: 3
  text:
    fr: >-
      Une seule commune de l’Aube, formée de trois bourgs, produit ce vin rare et sans bulles. Le pinot noir y macère
      juste assez pour prendre une robe de groseille. On raconte que des maçons du pays le firent goûter à Louis XIV,
      sur le chantier de Versailles.
    en: >-
      This rare still wine comes from a single commune in the Aube, made up of three villages. Its Pinot Noir steeps
      just long enough to turn redcurrant pink. Local masons working at Versailles are said to have given Louis XIV a
      taste.

coteaux_champenois:
  name: Coteaux champenois
  region: champagne
  style: red
  price: 30
  copies: 3
  text:
    fr: >-
      Au royaume des bulles, lui n’en a pas une : c’est un vin dit « tranquille ». Son rouge le plus connu, un pinot
      noir au goût de cerise, vient de Bouzy, sur la Montagne de Reims.
    en: >-
      In the kingdom of bubbles, this one has none at all: it is a still wine. Its best-known red, a cherry-flavoured
      Pinot Noir, comes from Bouzy on the Montagne de Reims.

chablis:
  name: Chablis
  region: burgundy
  style: white
  price: 20
  copies: 3
  text:
    fr: >-
      Ce chardonnay vif pousse dans l’Yonne, sur les deux rives du Serein. Son sol est truffé de minuscules huîtres
      fossiles. Au printemps, on allume des bougies entre les rangs pour sauver les bourgeons du gel.
    en: >-
      This crisp Chardonnay grows in the Yonne, on both banks of the Serein. Its soil is packed with tiny fossil
      oysters. In spring, candles are lit between the rows to save the buds from frost.

gevrey_chambertin:
  name: Gevrey-Chambertin
  region: burgundy
  style: red
  price: 60
  copies: 3
  text:
    fr: >-
      Au sud de Dijon, ce village de la côte de Nuits compte neuf grands crus. Le plus illustre, dont il a ajouté le
      nom au sien, était le vin favori de Napoléon. Son pinot noir charpenté appelle un coq au vin.
    en: >-
      South of Dijon, this Côte de Nuits village boasts nine grands crus. The most famous, whose name it added to its
      own, was Napoleon’s favourite wine. Its sturdy Pinot Noir calls for coq au vin.

meursault:
  name: Meursault
  region: burgundy
  style: white
  price: 55
  copies: 3
  text:
    fr: >-
      Ce chardonnay de la côte de Beaune sent le beurre et la noisette. Son village fête la fin des vendanges par un
      banquet, la Paulée, où chacun apporte ses bouteilles. Sa mairie apparaît dans « La Grande Vadrouille ».
    en: >-
      This Côte de Beaune Chardonnay smells of butter and hazelnuts. Its village celebrates the end of the harvest
      with the Paulée, a banquet to which guests bring their own bottles. Its town hall appears in the film La Grande
      Vadrouille.

pouilly_fuisse:
  name: Pouilly-Fuissé
  region: burgundy
  style: white
  price: 25
  copies: 3
  text:
    fr: >-
      Près de Mâcon, ce chardonnay doré mûrit au pied des roches de Solutré et de Vergisson. Les hommes préhistoriques
      y chassaient le cheval. Ne le confondez pas avec son presque homonyme de la Loire !
    en: >-
      Near Mâcon, this golden Chardonnay ripens below the rocks of Solutré and Vergisson. Prehistoric people hunted
      horses there. Don’t mix it up with its near namesake on the Loire!

cremant_bourgogne:
  name: Crémant de Bourgogne
  region: burgundy
  style: sparkling
  price: 10
  copies: 3
  text:
    fr: >-
      Ici, pinot noir et chardonnay pétillent, grâce à une seconde fermentation en bouteille. Le pays de
      Châtillon-sur-Seine en a fait sa spécialité. À Dijon, on le verse sur un trait de crème de cassis.
    en: >-
      Here Pinot Noir and Chardonnay sparkle, thanks to a second fermentation in the bottle. The country round
      Châtillon-sur-Seine has made it a speciality. In Dijon they pour it over a dash of blackcurrant liqueur.

morgon:
  name: Morgon
  region: beaujolais
  style: red
  price: 15
  copies: 3
  text:
    fr: >-
      Ce gamay charnu, au goût de cerise et de kirsch, naît autour de la côte du Py. Les vignerons appellent son sol
      friable la « roche pourrie ». Il vieillit si bien qu’on a tiré un verbe de son nom.
    en: >-
      This fleshy Gamay, tasting of cherry and kirsch, grows on and around the Côte du Py. Growers call its crumbly
      soil “rotten rock”. It ages so well that the French have turned its name into a verb.

moulin_a_vent:
  name: Moulin-à-Vent
  region: beaujolais
  style: red
  price: 15
  copies: 3
  text:
    fr: >-
      Aucun village ne porte le nom du « seigneur » des dix crus : il le doit à un monument dont les quatre ailes
      dominent Romanèche-Thorins. Son gamay de garde pousse sur un granit rose veiné de manganèse.
    en: >-
      No village bears the name of this “lord” of the ten crus: it comes from a landmark whose four sails overlook
      Romanèche-Thorins. Its long-lived Gamay grows on pink granite veined with manganese.

saint_amour:
  name: Saint-Amour
  region: beaujolais
  style: red
  price: 10
  copies: 3
  text:
    fr: >-
      Le plus au nord des dix crus du gamay se trouve tout entier en Saône-et-Loire. Tendre et fleuri, il sent la
      pivoine. Son nom lui vaut un franc succès chaque 14 février.
    en: >-
      The northernmost of Gamay’s ten crus lies wholly in Saône-et-Loire. Soft and floral, it smells of peonies. Its
      name makes it a great favourite every 14 February.

arbois:
  name: Arbois
  region: jura_savoie
  style: red
  price: 15
  copies: 3
  text:
    fr: >-
      Louis Pasteur a grandi dans sa petite ville et y a étudié la fermentation, avec les raisins de sa propre vigne.
      Ses rouges clairs viennent du poulsard et du trousseau. En 1936, il fut l’une des toutes premières appellations
      contrôlées.
    en: >-
      Louis Pasteur grew up in its little town and studied fermentation there, with grapes from his own vineyard. Its
      pale reds are made from Poulsard and Trousseau. In 1936 it became one of the very first controlled appellations.

chateau_chalon:
  name: Château-Chalon
  region: jura_savoie
  style: white
  price: 50
  copies: 3
  text:
    fr: >-
      Ce village perché ne met son nom que sur du vin jaune. Le savagnin y attend plus de six ans, surtout sous un
      voile de levures, avant de remplir un clavelin de 62 centilitres. Son goût de noix fait merveille avec le comté.
    en: >-
      This clifftop village puts its name to vin jaune alone. The Savagnin waits over six years, mostly under a veil
      of yeast, before filling a 62-centilitre bottle called a clavelin. Its walnut flavour works wonders with Comté.

macvin:
  name: Macvin du Jura
  region: jura_savoie
  style: sweet
  price: 20
  copies: 3
  text:
    fr: >-
      Ce vin de liqueur franc-comtois marie du jus de raisin et de l’eau-de-vie de marc, qui l’empêche de fermenter.
      Malgré sa première syllabe, il n’a rien d’écossais. On le sert à l’apéritif ou sur une glace.
    en: >-
      This liqueur wine from Franche-Comté blends grape juice with marc brandy, which stops it fermenting. Despite its
      first syllable, there is nothing Scottish about it. Serve it as an aperitif or over ice cream.

savoie:
  name: Vin de Savoie
  region: jura_savoie
  style: white
  price: 10
  copies: 3
  text:
    fr: >-
      Les skieurs connaissent bien ce blanc léger, ami de la fondue et de la raclette. À Apremont, près de Chambéry,
      son cépage, la jacquère, pousse sur les éboulis du mont Granier, effondré en 1248.
    en: >-
      Skiers know this light white well, as the friend of fondue and raclette. At Apremont, near Chambéry, its
      Jacquère grapes grow on the rubble of Mont Granier, which collapsed in 1248.

bugey:
  name: Bugey
  region: jura_savoie
  style: sparkling
  price: 10
  copies: 3
  text:
    fr: >-
      Ce petit vignoble de l’Ain est le pays du gastronome Brillat-Savarin. Sa vedette, le cerdon, est un rosé
      pétillant de gamay et de poulsard, doux et peu alcoolisé. On le boit avec une galette au sucre.
    en: >-
      This small wine district in the Ain is the homeland of the gastronome Brillat-Savarin. Its star is Cerdon, a
      pink fizz made from Gamay and Poulsard, sweet and low in alcohol. It goes down well with a sugar tart.

cote_rotie:
  name: Côte-Rôtie
  region: rhone
  style: red
  price: 50
  copies: 3
  text:
    fr: >-
      À Ampuis, la syrah cuit au soleil sur des terrasses vertigineuses et prend un parfum de violette. Selon la
      légende, un seigneur partagea ces pentes entre ses deux filles : elles s’appellent depuis la Brune et la Blonde.
    en: >-
      At Ampuis, Syrah bakes in the sun on dizzying terraces and takes on a scent of violets. Legend says that a lord
      shared these slopes between his two daughters, and they have been called the Brune and the Blonde ever since.

condrieu:
  name: Condrieu
  region: rhone
  style: white
  price: 40
  copies: 3
  text:
    fr: >-
      Voici le berceau du viognier, son unique cépage, qui faillit disparaître dans les années 1960. Au sud de Vienne,
      ses terrasses de granit donnent un blanc opulent au parfum d’abricot. Un fromage de chèvre, la rigotte, vient du
      même pays.
    en: >-
      This is the home of Viognier, its only grape, which nearly died out in the 1960s. South of Vienne, its granite
      terraces yield an opulent white that smells of apricots. Rigotte, a goat’s cheese, hails from the same place.

chateauneuf:
  name: Châteauneuf-du-Pape
  region: rhone
  style: red
  price: 35
  copies: 3
  text:
    fr: >-
      Les pontifes d’Avignon avaient là leur résidence d’été. Treize cépages, grenache en tête, ont leur place sur ses
      galets roulés. Depuis 1954, un arrêté municipal y interdit l’atterrissage des soucoupes volantes.
    en: >-
      The pontiffs of Avignon had their summer residence here. Thirteen grapes, led by Grenache, have a place on its
      rounded stones. Since 1954, a local by-law has banned flying saucers from landing.

tavel:
  name: Tavel
  region: rhone
  style: rose
  price: 15
  copies: 3
  text:
    fr: >-
      Ce cru du Gard, voisin de Lirac, ne produit que du rosé. Sa robe soutenue et son corps de grenache lui
      permettent de tenir tout un repas. Il se proclame « premier rosé de France ».
    en: >-
      This cru in the Gard, next door to Lirac, makes nothing but rosé. Deep in colour and built on Grenache, it can
      see you through a whole meal. It styles itself “the first rosé of France”.

clairette_de_die:
  name: Clairette de Die
  region: rhone
  style: sparkling
  price: 10
  copies: 3
  text:
    fr: >-
      Ses bulles douces naissent dans la vallée de la Drôme, au pied du Vercors. Elle porte le nom d’un cépage, mais
      c’est un autre, le muscat, qui domine. Les Voconces, un peuple gaulois, auraient plongé leurs jarres de vin dans
      la rivière tout l’hiver.
    en: >-
      Its sweet bubbles come from the Drôme valley, at the foot of the Vercors. It is named after one grape, yet
      another, Muscat, takes the lead. A Gaulish people, the Vocontii, are said to have sunk their wine jars in the
      river all winter.

beaumes_de_venise:
  name: Muscat de Beaumes-de-Venise
  region: rhone
  style: sweet
  price: 15
  copies: 3
  text:
    fr: >-
      Ce vin doux naturel mûrit dans le Vaucluse, à l’abri des Dentelles de Montmirail. Son nom fait rêver de
      gondoles, mais on n’en trouve aucune au village. Il sent la rose et le litchi, et adore le melon de Cavaillon.
    en: >-
      This sweet fortified wine ripens in the Vaucluse, sheltered by the Dentelles de Montmirail. Its name conjures up
      gondolas, though the village has none. It smells of roses and lychees, and loves a Cavaillon melon.

bandol:
  name: Bandol
  region: provence
  style: red
  price: 25
  copies: 3
  text:
    fr: >-
      Près de Toulon, le mourvèdre regarde la mer depuis des terrasses de pierre sèche, les restanques. Il donne un
      rouge puissant, élevé au moins dix-huit mois sous bois. Son nom est celui du port varois où l’on embarquait ses
      tonneaux.
    en: >-
      Near Toulon, Mourvèdre looks out to sea from dry-stone terraces called restanques. It makes a powerful red, aged
      in wood for at least eighteen months. The name is that of the port in the Var where its barrels were loaded.

cassis:
  name: Cassis
  region: provence
  style: white
  price: 20
  copies: 3
  text:
    fr: >-
      Entre les calanques et le cap Canaille, ce petit port fait surtout du blanc, de marsanne et de clairette. C’est
      le compagnon attitré de la bouillabaisse. Son nom s’écrit comme celui d’une baie noire, qui n’y est pour rien.
    en: >-
      Between the calanques and Cap Canaille, this little port makes mostly white wine, from Marsanne and Clairette.
      It is the proper partner for bouillabaisse. It shares its name with a blackcurrant liqueur, but is no relation.

cotes_de_provence:
  name: Côtes de Provence
  region: provence
  style: rose
  price: 10
  copies: 3
  text:
    fr: >-
      De la montagne Sainte-Victoire au golfe de Saint-Tropez, cette vaste appellation voit la vie en rose pâle.
      Grenache, cinsault et tibouren y sont souvent vendangés de nuit, pour garder leur fraîcheur. Les cigales
      fournissent la musique.
    en: >-
      From Mont Sainte-Victoire to the gulf of Saint-Tropez, this vast appellation sees life in pale pink. Grenache,
      Cinsault and Tibouren are often picked at night to keep them cool. The cicadas provide the music.

patrimonio:
  name: Patrimonio
  region: corsica
  style: red
  price: 15
  copies: 3
  text:
    fr: >-
      Ce vignoble, premier de l’île à obtenir une appellation, en 1968, domine le golfe de Saint-Florent. Son cépage,
      le nielluccio, est le jumeau du sangiovese de Toscane. Chaque été, son village accueille les Nuits de la
      guitare.
    en: >-
      The island’s first appellation, recognised in 1968, overlooks the gulf of Saint-Florent. Its grape, Nielluccio,
      is the twin of Tuscany’s Sangiovese. Every summer its village hosts a guitar festival.

ajaccio:
  name: Ajaccio
  region: corsica
  style: red
  price: 15
  copies: 3
  text:
    fr: >-
      Il porte le nom de la ville natale de Napoléon, à deux pas des îles Sanguinaires. Sur ses collines de granit
      règne le sciaccarello, le raisin « croquant ». Ce rouge clair sent le poivre et le maquis.
    en: >-
      It is named after Napoleon’s birthplace, a stone’s throw from the Sanguinaires islands. Its granite hills are
      ruled by Sciaccarello, the “crunchy” grape. This pale red smells of pepper and wild scrubland.

cap_corse:
  name: Muscat du Cap Corse
  region: corsica
  style: sweet
  price: 20
  copies: 3
  text:
    fr: >-
      Ce vin doux naturel vient de la presqu’île qui pointe comme un doigt au nord de Bastia. Ses petits grains dorent
      sous l’œil des tours génoises. Il sent le cédrat confit et accompagne le fiadone, un gâteau au brocciu.
    en: >-
      This sweet fortified wine comes from the peninsula that points like a finger north of Bastia. Its small berries
      turn gold beneath Genoese watchtowers. It smells of candied citron and goes with fiadone, a cake made with
      brocciu cheese.

corbieres:
  name: Corbières
  region: languedoc_roussillon
  style: red
  price: 10
  copies: 3
  text:
    fr: >-
      Entre Carcassonne, Narbonne et la mer, ce vaste massif de l’Aude abrite les abbayes de Fontfroide et de
      Lagrasse. De vieux carignans y résistent au cers, un vent sec. Son rouge épicé réclame un cassoulet.
    en: >-
      Between Carcassonne, Narbonne and the sea, this great range of hills in the Aude hides the abbeys of Fontfroide
      and Lagrasse. Old Carignan vines stand up to a dry wind, the cers. Its spicy red cries out for cassoulet.

pic_saint_loup:
  name: Pic Saint-Loup
  region: languedoc_roussillon
  style: red
  price: 15
  copies: 3
  text:
    fr: >-
      Au nord de Montpellier, une montagne pointue fait face à la falaise de l’Hortus et donne son nom à ce rouge de
      garrigue. Les nuits fraîches y affinent la syrah. Sur l’étiquette rôde l’ennemi du Petit Chaperon rouge.
    en: >-
      North of Montpellier, a pointed mountain faces the Hortus cliff and lends its name to this herb-scented red.
      Cool nights refine its Syrah. Little Red Riding Hood’s enemy lurks on the label, in French.

limoux:
  name: Blanquette de Limoux
  region: languedoc_roussillon
  style: sparkling
  price: 10
  copies: 3
  text:
    fr: >-
      Les moines de l’abbaye de Saint-Hilaire, dans l’Aude, auraient découvert ses bulles dès 1531. Son cépage, le
      mauzac, a un goût de pomme et un duvet blanc sous les feuilles. Sa ville fête un carnaval qui dure tout l’hiver,
      ou presque.
    en: >-
      The monks of Saint-Hilaire abbey, in the Aude, are said to have discovered its bubbles as early as 1531. Its
      grape, Mauzac, tastes of apples and has white down under its leaves. Its town holds a carnival that lasts for
      most of the winter.

banyuls:
  name: Banyuls
  region: languedoc_roussillon
  style: sweet
  price: 15
  copies: 3
  text:
    fr: >-
      Tout près de l’Espagne, ses terrasses de schiste tombent dans la mer, sur la Côte Vermeille. Ce vin doux naturel
      de grenache est le grand ami du chocolat. Le sculpteur Maillol est né dans son port.
    en: >-
      On Spain’s doorstep, its schist terraces tumble into the sea along the Côte Vermeille. This sweet fortified
      Grenache is chocolate’s best friend. The sculptor Maillol was born in its harbour town.

maury:
  name: Maury
  region: languedoc_roussillon
  style: sweet
  price: 15
  copies: 3
  text:
    fr: >-
      Dans la vallée de l’Agly, sous le château de Quéribus, le grenache noir pousse sur des schistes sombres. Ce vin
      doux naturel vieillit parfois dehors, en plein soleil, dans des bonbonnes de verre. Il en sort parfumé de
      pruneau et de cacao.
    en: >-
      In the Agly valley, below Quéribus castle, black Grenache grows on dark schist. This sweet fortified wine is
      sometimes aged outdoors, in full sun, in glass demijohns. It comes out smelling of prunes and cocoa.

cahors:
  name: Cahors
  region: south_west
  style: red
  price: 10
  copies: 3
  text:
    fr: >-
      Les Anglais du Moyen Âge appréciaient déjà ce vin du Quercy, surnommé le « vin noir ». Le malbec y mûrit dans
      les boucles du Lot. Sa ville est célèbre pour le pont Valentré, où se cache un petit diable.
    en: >-
      The English were already fond of this “black wine” of Quercy in the Middle Ages. Its Malbec ripens in the loops
      of the Lot. Its town is famous for the Valentré bridge, where a little devil hides.

madiran:
  name: Madiran
  region: south_west
  style: red
  price: 10
  copies: 3
  text:
    fr: >-
      Ce Gascon sombre et musclé doit sa force au tannat, un cépage riche en tanins. Il partage ses collines avec un
      blanc, le pacherenc du Vic-Bilh. Servez-lui un confit de canard, il ne craint rien.
    en: >-
      This dark, muscular Gascon owes its strength to Tannat, a grape rich in tannin. It shares its hills with a
      white, Pacherenc du Vic-Bilh. Bring on the duck confit: nothing frightens it.

jurancon:
  name: Jurançon
  region: south_west
  style: sweet
  price: 15
  copies: 3
  text:
    fr: >-
      À sa naissance, dit-on, le futur Henri IV eut les lèvres frottées d’ail et mouillées de ce vin. Près de Pau,
      face aux Pyrénées, le petit manseng se flétrit sur le cep jusque tard dans l’automne. Il en tire une douceur
      acidulée.
    en: >-
      The newborn Henri IV is said to have had his lips rubbed with garlic and moistened with this wine. Near Pau,
      facing the Pyrenees, Petit Manseng shrivels on the vine until late autumn. The result is sweet and tangy at
      once.

monbazillac:
  name: Monbazillac
  region: south_west
  style: sweet
  price: 10
  copies: 3
  text:
    fr: >-
      Au sud de Bergerac, un château aux quatre tours rondes veille sur ce liquoreux du Périgord. Les protestants
      exilés firent sa fortune en Hollande. Son sémillon au goût de miel escorte le foie gras.
    en: >-
      South of Bergerac, a château with four round towers watches over this sweet wine of Périgord. Exiled Protestants
      made its fortune in Holland. Its honeyed Sémillon is the classic escort for foie gras.

gaillac:
  name: Gaillac
  region: south_west
  style: sparkling
  price: 10
  copies: 3
  text:
    fr: >-
      Près d’Albi, sur les rives du Tarn, ce vignoble remonte aux Romains. Il cultive des cépages bien à lui, comme le
      duras et le loin de l’œil. Ses bulles de mauzac naissent d’une seule fermentation, selon la méthode ancestrale.
    en: >-
      Near Albi, on the banks of the Tarn, these vineyards date back to the Romans. They grow grapes of their own,
      such as Duras and Loin de l’Œil, or “far from the eye”. Their Mauzac bubbles come from a single fermentation, by
      the ancestral method.

pauillac:
  name: Pauillac
  region: bordeaux
  style: red
  price: 45
  copies: 3
  text:
    fr: >-
      Cette commune du Médoc réunit trois premiers crus classés : Lafite, Latour et Mouton. Au bord de l’estuaire, le
      cabernet sauvignon y prend des notes de cassis et de cèdre. Son agneau est presque aussi réputé que son vin.
    en: >-
      This Médoc commune is home to three first growths: Lafite, Latour and Mouton. Beside the estuary, its Cabernet
      Sauvignon takes on notes of blackcurrant and cedar. Its lamb is almost as renowned as its wine.

margaux:
  name: Margaux
  region: bordeaux
  style: red
  price: 40
  copies: 3
  text:
    fr: >-
      La plus au sud des appellations communales du Médoc passe pour la plus délicate. Son premier cru, un château à
      colonnes, s’appelle comme elle. Une petite-fille de l’écrivain Hemingway en a fait son prénom.
    en: >-
      The southernmost of the Médoc’s village appellations is held to be the most delicate. Its first growth, a
      château with columns, shares its name. A granddaughter of the writer Hemingway took it as her first name.

saint_emilion:
  name: Saint-Émilion
  region: bordeaux
  style: red
  price: 20
  copies: 3
  text:
    fr: >-
      Près de Libourne, cette cité médiévale doit son nom à un ermite breton et possède une église creusée dans le
      roc. Le merlot y donne des rouges veloutés. Sa confrérie en robe rouge, la Jurade, proclame le ban des
      vendanges.
    en: >-
      Near Libourne, this medieval town is named after a Breton hermit and has a church hollowed out of the rock.
      Merlot makes its reds velvety. Its red-robed brotherhood, the Jurade, proclaims the start of the harvest.

sauternes:
  name: Sauternes
  region: bordeaux
  style: sweet
  price: 25
  copies: 3
  text:
    fr: >-
      En automne, les brumes d’une petite rivière, le Ciron, couvrent ses raisins de pourriture noble. On les cueille
      en plusieurs passages, parfois grain par grain. Le château d’Yquem est le roi de ce vin d’or.
    en: >-
      In autumn, mists from a little river, the Ciron, coat its grapes in noble rot. They are picked in several
      passes, sometimes berry by berry. Château d’Yquem is the king of this golden wine.

entre_deux_mers:
  name: Entre-deux-Mers
  region: bordeaux
  style: white
  price: 5
  copies: 3
  text:
    fr: >-
      Son nom promet le grand large, mais ses rivages sont ceux de la Garonne et de la Dordogne, où remonte la marée.
      Autour de l’abbaye de La Sauve-Majeure, le sauvignon donne un blanc sec et vif. Les huîtres d’Arcachon
      l’attendent.
    en: >-
      Its name promises open water, but its shores are those of the tidal Garonne and Dordogne. Around the abbey of La
      Sauve-Majeure, Sauvignon makes a lively dry white. The oysters of Arcachon are waiting for it.

muscadet:
  name: Muscadet
  region: loire
  style: white
  price: 5
  copies: 3
  text:
    fr: >-
      Aux portes de Nantes, ce blanc sec vient d’un cépage au nom de fruit, le melon de Bourgogne. Il passe souvent
      l’hiver « sur lie », ce qui le fait légèrement perler. Pas de plateau de fruits de mer sans lui !
    en: >-
      On the outskirts of Nantes, this dry white is made from a grape named after a fruit, Melon de Bourgogne. It
      often spends the winter on its lees, which gives it a slight prickle. No seafood platter is complete without it!

layon:
  name: Coteaux du Layon
  region: loire
  style: sweet
  price: 10
  copies: 3
  text:
    fr: >-
      Au sud d’Angers, ce moelleux porte le nom de la petite rivière qui serpente sous ses vignes. Le chenin, cueilli
      très mûr, y prend un goût de coing et de miel. Bonnezeaux et Quarts de Chaume sont ses illustres voisins.
    en: >-
      South of Angers, this sweet wine is named after the little river that winds below its vines. Chenin, picked very
      ripe, tastes of quince and honey here. Bonnezeaux and Quarts de Chaume are its illustrious neighbours.

saumur:
  name: Saumur
  region: loire
  style: sparkling
  price: 10
  copies: 3
  text:
    fr: >-
      Sa ville est celle des cavaliers du Cadre noir. Ses fines bulles vieillissent dans des kilomètres de galeries
      creusées dans le tuffeau, la pierre blanche des châteaux. Dans les caves voisines poussent des champignons de
      Paris.
    en: >-
      Its town is home to the riders of the Cadre Noir. Its fine bubbles mature in miles of tunnels cut into tuffeau,
      the white stone of the châteaux. Button mushrooms grow in the caves next door.

chinon:
  name: Chinon
  region: loire
  style: red
  price: 10
  copies: 3
  text:
    fr: >-
      Rabelais, enfant du pays, a chanté ce rouge des bords de la Vienne. Le cabernet franc, qu’on appelle ici «
      breton », lui donne un goût de framboise. Dans sa forteresse, Jeanne d’Arc rencontra Charles VII en 1429.
    en: >-
      Rabelais, a local lad, sang the praises of this red from the banks of the Vienne. Cabernet Franc, known here as
      “Breton”, gives it a raspberry flavour. Joan of Arc met Charles VII in its fortress in 1429.

vouvray:
  name: Vouvray
  region: loire
  style: sparkling
  price: 10
  copies: 3
  text:
    fr: >-
      Aux portes de Tours, en face de Montlouis, le chenin se fait sec, moelleux ou, le plus souvent, pétillant. Il
      dort dans des caves troglodytiques. Balzac y envoya son illustre Gaudissart, et les rillettes lui vont à ravir.
    en: >-
      Just outside Tours, across the river from Montlouis, Chenin turns out dry, sweet or, most often, sparkling. It
      sleeps in cave cellars. Balzac sent his Illustrious Gaudissart here, and rillettes suit it perfectly.

sancerre:
  name: Sancerre
  region: loire
  style: white
  price: 20
  copies: 3
  text:
    fr: >-
      Perchée sur son piton, une petite ville du Berry domine la rive gauche du fleuve. Son sauvignon, aux arômes
      d’agrumes et de buis, a fait le tour du monde. Il reste fidèle à son voisin, le crottin de Chavignol.
    en: >-
      Perched on its hill, a small town in Berry overlooks the river’s left bank. Its Sauvignon, scented with citrus
      and boxwood, has travelled the world. It stays faithful to the goat’s cheese next door, Crottin de Chavignol.

pouilly_fume:
  name: Pouilly-Fumé
  region: loire
  style: white
  price: 15
  copies: 3
  text:
    fr: >-
      Dans la Nièvre, sur la rive droite du fleuve, le sauvignon tire des silex une odeur de pierre à fusil. Son nom
      évoque le feu, et aussi le voile gris de ses raisins mûrs. Ne le confondez pas avec son presque homonyme du
      Mâconnais !
    en: >-
      In the Nièvre, on the river’s right bank, Sauvignon grows on flinty soil and smells of gunflint. Its name
      suggests a fire, and also the grey bloom on its ripe grapes. Don’t mix it up with its near namesake from Mâcon
      way!

auvergne:
  name: Côtes d’Auvergne
  region: loire
  style: red
  price: 10
  copies: 3
  text:
    fr: >-
      Son gamay poivré pousse au pied des volcans, autour de Clermont-Ferrand. Il compte cinq crus : Madargue,
      Châteaugay, Chanturgue, Corent et Boudes. Sortez le saint-nectaire !
    en: >-
      Its peppery Gamay grows at the foot of the volcanoes around Clermont-Ferrand. It has five named crus: Madargue,
      Châteaugay, Chanturgue, Corent and Boudes. Get out the Saint-Nectaire!
