package wording

// vocabulary holds the terms of which the rules' descriptions are made, each in English, German, French, Spanish and
// Dutch. The phrases are spelt as those of [puzzle.Words.Names] are.
//
//nolint:misspell // most of it is not English
var vocabulary = map[string]string{
	// Grammar.
	"all":     "all, every, each, alle*, jede*, samtliche*, tous, toutes, tout, chaque, todos, todas, cada, elk, elke, ieder*",
	"apply":   "apply, applies, gilt, gelten, applique*, aplica*, geldt, gelden, toepassing",
	"article": "a, an, the, any, ein, eine, einen, der, die, das, de, un, une, le, la, les, el, los, las, een, het",
	"none":    "no, not, without, kein*, nicht, ohne, pas, sans, aucun*, sin, ningun*, geen, niet, zonder",
	"not": "no, not, never, cannot, cant, dont, doesnt, arent, mustnt, nor, neither, non, forbidden, kein*, nicht, nie, niemals, weder, verboten, " +
		"pas, jamais, aucun*, interdit*, ni, nunca, ningun*, prohibid*, geen, niet, nooit, verboden",
	"without": "without, absence, no dot*, unmarked, ohne, fehlen*, kein punkt, sans, sin, ausencia, zonder, ontbre*, geen stip*",

	// The grid.
	"adjacent": "adjacent*, neighbo*, next to, touch*, share an edge, sharing an edge, share a side, sharing a side, side by side, orthogonal*, " +
		"benachbart*, nachbar*, nebeneinander*, angrenz*, beruhr*, voisin*, contigu*, cote a cote, " +
		"adyacent*, vecin*, tocar*, tocan, toquen, aangrenz*, naast elkaar, buur*, naburig*, raken, grenzen",
	"area":     "area, areas, bereich*, zone, zones, zona*, gebied*",
	"middle":   "middle, centre, center, mitte*, milieu, centro, midden",
	"window":   "window*, fenster*, fenetre*, ventana*, venster*",
	"box":      "box, boxes, block*, region*, 3x3, kasten, kastchen, gebiet*, bloc, blocs, caja*, bloque*, blok*",
	"corner":   "corner*, ecke*, eck, coin, coins, esquina*, hoek*",
	"diagonal": "diagonal*, diagonaal*, diagonaux, schrag*, schuin*",
	"end":      "end, ends, endpoint*, ende, enden, extremite*, bout, bouts, extremo*, uiteinde*",
	"main":     "main, both, two, long, marked, haupt*, beide*, deux, grande*, principal*, dos, ambas, hoofd*, twee",
	"outside":  "outside, margin, ausserhalb, rand*, aussen*, exterieur*, dehors, fuera, exterior*, buiten*",
	"position": "position*, same place, same spot, same location, stelle, emplacement*, meme place, posicion*, mismo lugar, positie*, plaats, plek",
	"row":      "row, rows, column*, zeile*, spalte*, colonne*, rangee*, fila, filas, rij, rijen, kolom*",

	// Marks.
	"arrow":   "arrow*, pfeil*, fleche*, flecha*, pijl*",
	"bar":     "bar, bars, balken, barre, barres, barra*, streep*",
	"black":   "black, schwarz*, noir*, negro*, zwart*",
	"bulb":    "bulb*, round end, kugel*, kolben, reservoir, bol, bolletje",
	"cage":    "cage*, dashed, dotted, kafig*, gestrichelt*, pointille*, jaula*, kooi*, stippellijn*",
	"circle":  "circle*, kreis*, cercle*, rond, ronds, circulo*, cirkel*, rondje*",
	"diamond": "diamond*, raute*, losange*, rombo*, ruit, ruiten",
	"dot":     "dot, dots, kropki*, punkt*, point, points, punto*, stip, stippen, punten",
	"line":    "line, lines, linie*, ligne*, trait, traits, linea*, lijn*",
	"pill":    "pill, pills, oval*, two digit number, zweistellig*, deux chiffres, dos cifras, tweecijferig*",
	"shaded":  "shaded, grey, gray, coloured, colored, grau*, gefarbt*, gris*, colore*, sombread*, grijs, grijze, gekleurd*",
	"sign":    "sign, signs, symbol*, zeichen, signe*, signo*, teken, tekens",
	"square":  "square*, quadrat*, carre*, cuadrad*, vierkant*",
	"white":   "white, weiss*, blanc*, wit, witte",
	"xv":      "xv, xs, vs, x, v",

	// Chess.
	"king":   "king, kings, konig*, koenig*, roi, rey, koning*",
	"knight": "knight*, horse*, springer*, rossel*, cavalier*, caballo*, paard*",
	"move": "move, moves, step*, jump*, leap*, apart, away, chess, zug, sprung, entfernt, schach*, saut*, deplacement*, mouvement*, echecs, salto*, movimiento*, ajedrez, zet, sprong, schaak*, " +
		"springerzug*, rosselsprung*, konigszug*, paardensprong*, koningszet*, koningssprong*",

	// Digits.
	"at-least":    "at least, or more, minimum, mindestens, oder mehr, au moins, ou plus, al menos, como minimo, o mas, minstens, ten minste, minimaal, of meer",
	"backwards":   "backward*, both direction*, either direction, both ways, either end, both ends, ruckwarts, beiden richtungen, deux sens, ambos sentidos, ambas direcciones, achteren, beide richtingen",
	"between":     "between, zwischen, entre, tussen",
	"consecutive": "consecuti*, sequential, differ by 1, differ by one, difference of 1, aufeinanderfolg*, fortlaufend*, suivent, successi*, seguid*, opeenvolg*",
	"different":   "differ*, distinct*, verschieden*, unterschied*, unterscheid*, ecart, distint*, diferen*, difier*, verschil*",
	"double":      "double, twice, ratio, doppelt*, doble, dubbel*",
	"even":        "even, gerade*, pair, pairs, paires, par, pares",
	"first":       "first, erste*, premier*, primer*, eerste",
	"five":        "5, five, funf, cinq, cinco, vijf",
	"given":       "given, shown, marked, drawn, gegeben, angegeben, eingezeichnet, markiert, donne*, indique*, marque*, dado*, dan, marcad*, muestran, indica*, gegeven, aangegeven, getekend",
	"greater":     "greater, larger, smaller, less than, grosser*, kleiner*, plus grand*, plus petit*, mayor, menor, groter",
	"height":      "height*, building*, visible, higher, taller, hohe*, hauser, sichtbar*, hauteur*, immeuble*, altura*, edificio*, hoogte*, gebouw*, zichtba*",
	"high":        "high, hoch, hohe*, haut*, grand, alto, hoog, hoge",
	"low":         "low, niedrig*, bas, petit, bajo, laag, lage",
	"remainder":   "remainder*, mod, rest, reste*, resto*",
	"increase":    "increas*, ascend*, rise, steig*, aufsteig*, ansteig*, croiss*, augment*, aument*, crec*, oplop*, lopen op, stijg*",
	"negative":    "negative constraint*, negative bedingung, contrainte negative, restriccion negativa",
	"nine":        "9, nine, neun, neuf, nueve, negen",
	"odd":         "odd, ungerade*, impair*, impar*, oneven",
	"once":        "once, einmal, une fois, une seule fois, una vez, una sola vez, eenmaal, een keer",
	"order":       "order, set, sequence, run, reihenfolge, ordre, suite, orden, volgorde, reeks",
	"same":        "same, equal*, identical, repeat*, gleich*, selbe*, dieselbe*, wiederhol*, meme, memes, identique*, egal*, repet*, mism*, igual*, repit*, zelfde, dezelfde, hetzelfde, gelijk*, herha*",
	"sum":         "sum, sums, total*, add up, adds up, summe*, addier*, somme*, suma*, som, opgeteld",
	"surround":    "surround*, four cells, around, touching, umliegend*, vier felder*, quatre cases, autour, cuatro casillas, cuatro celdas, alrededor, omliggend*, vier vak*, vier cellen",
	"ten":         "10, ten, zehn, dix, diez, tien",
	"three":       "3, three, drei, trois, tres, drie",

	"sudoku": "sudoku*, su doku, killer*",
}

// colours are those that a line may be said to have.
var colours = map[string]string{
	"black":  vocabulary["black"],
	"blue":   "blue, cyan, turquoise, teal, blau*, bleu*, azul*",
	"brown":  "brown, braun*, marron*, brun*, bruin*",
	"green":  "green, grun, grune*, gruen*, vert, verte, vertes, verts, verde*, groen*",
	"grey":   "grey, gray, grau*, gris*, grijs, grijze",
	"orange": "orange*, peach, naranja*, oranje",
	"purple": "purple, pink, violet*, magenta, lavender, lila*, rosa*, rose, roses, mauve*, morad*, purpura*, paars*, roze",
	"red":    "red, rot, rote*, rouge*, roja*, rojo*, rood, rode",
	"yellow": "yellow, gold*, gelb*, jaune*, amarill*, geel, gele",
}

// otherPuzzles look like sudokus, and are not.
var otherPuzzles = []struct{ name, names string }{
	{"KenKen", "ken ken, kendoku, calcudoku, mathdoku, target number*"},
	{"Kakuro", "kakuro*, kakro, cross sums, kreuzsummen*"},
	{"Futoshiki", "futoshiki*, hutoshiki"},
	{"Str8ts", "str8ts, strbts, strats"},
}
