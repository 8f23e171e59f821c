package puzzle

// Look is how publishers print a kind of clue. A scan picks the kinds that a mark may stand for by this
// alone, so a kind that looks like a known one needs no new reader. The zero Look is never read from a page.
type Look struct {
	Form       MarkForm
	Figures    []Figure // what is drawn, unless it is a bare line or number: any one of these
	Start, End End      // of a path, at the clue's first and last cell
	Hues       []Hue    // its usual colours, the commonest first; in black and white, any kind is grey
	Whole      bool     // a path that branches is one clue, not one for each branch
	Rare       bool     // few pages print it: a kind that looks the same is far likelier
}

// MarkForm is where a mark lies on the grid.
type MarkForm string

// The forms of mark.
const (
	CellMark   MarkForm = "cell"
	EdgeMark   MarkForm = "edge"
	CornerMark MarkForm = "corner"
	PathMark   MarkForm = "path"
	GroupMark  MarkForm = "group"
	MarginMark MarkForm = "margin"
)

// Figure tells apart the marks of one form.
type Figure string

// The figures.
const (
	RingFigure    Figure = "ring"
	DiscFigure    Figure = "disc"
	SquareFigure  Figure = "square"
	BarFigure     Figure = "bar"
	CrossFigure   Figure = "cross"   // the letter X
	VeeFigure     Figure = "vee"     // a chevron that points down, on whichever edge
	ChevronFigure Figure = "chevron" // one that points across its edge, at the clue's second cell
	DashesFigure  Figure = "dashes"  // round a group
	TintFigure    Figure = "tint"    // over a group
	ArrowFigure   Figure = "arrow"   // beside a number in the margin
)

// End is what a path starts or stops in.
type End string

// The ends.
const (
	PlainEnd   End = ""
	BulbEnd    End = "bulb"
	RingEnd    End = "ring"
	PillEnd    End = "pill" // the clue's Value is the number of cells in it
	DiamondEnd End = "diamond"
	ArrowEnd   End = "arrowhead"
)

// Hue names a colour of print.
type Hue string

// The hues.
const (
	GreyHue   Hue = "grey" // black too
	RedHue    Hue = "red"
	OrangeHue Hue = "orange"
	YellowHue Hue = "yellow"
	GreenHue  Hue = "green"
	TealHue   Hue = "teal"
	BlueHue   Hue = "blue"
	PurpleHue Hue = "purple"
	PinkHue   Hue = "pink"
)

func figureLook(form MarkForm, figures ...Figure) Look { return Look{Form: form, Figures: figures} }

// whole marks a look as that of a kind whose branches make one clue.
func (l Look) whole() Look {
	l.Whole = true
	return l
}

// rare marks a look as that of an uncommon kind.
func (l Look) rare() Look {
	l.Rare = true
	return l
}

func pathLook(start, end End, hues ...Hue) Look {
	return Look{Form: PathMark, Start: start, End: end, Hues: hues}
}
