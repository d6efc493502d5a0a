package render

// A clash says what becomes of some flags beside a view, a format or another flag.
// A flag is written "--frames" for any of its values, or "--frames bfs" for one;
// a format is its name.
type clash struct {
	with  []string
	flags []string
	in    []string // the formats where it holds; nil for all
	also  []string // if any, it holds only beside one of these flags too
	// refusal is the error, in which {flag} and {with} are filled in. Without one
	// the flags are ignored, and [Options.Unused] says so.
	refusal string
}

var (
	exports  = []string{"dot", "json", "graphml"}
	pictures = []string{"svg", "png", "pdf", "tikz"}
)

const (
	needsPicture = "{flag} needs a picture format (svg, png, pdf, tikz), not {with}; add one, such as -o figure.pdf"
	givesAway    = "{flag} would give away what --blank asks; drop one of them"
)

// clashes is the one table of which options each format and view takes.
// Whatever it does not list works.
var clashes = []clash{
	// Formats
	{with: exports, flags: []string{"--frames", "--blank", "--view"}, refusal: needsPicture},
	{with: exports, flags: []string{"--page", "--theme", "--labels", "--layout", "--refused", "--no-legend", "--font", "--dpi"}},
	{with: []string{"json", "graphml"}, flags: []string{"--no-title", "--accent"}},
	{with: []string{"json"}, flags: []string{"--load-notation"}},
	{with: []string{"html"}, flags: []string{"--frames", "--blank"}, refusal: needsPicture},
	{with: []string{"html", "svg", "pdf", "tikz"}, flags: []string{"--dpi"}},
	{with: append([]string{"html"}, pictures...), flags: []string{"--max-edges"}},

	// Views
	{with: []string{"--view"}, flags: []string{"--layout"},
		refusal: "--layout takes the place of the layers, so it cannot go with {with}; drop one of them"},
	{with: []string{"--view lattice"}, flags: []string{"--labels tokens", "--labels banks", "--labels tuple"}},
	{with: []string{"--view lattice"}, also: []string{"--blank"}, flags: []string{"--load-notation"}},
	{with: []string{"--view lattice"}, flags: []string{"--blank states", "--blank loads"},
		refusal: "the lattice's grid gives states and loads away; use --blank distances, or --view layers"},
	{with: []string{"--view plan"}, flags: []string{"--refused", "--labels"}},
	{with: []string{"--view plan"}, flags: []string{"--only", "--depth"}, in: pictures}, // the page's tabs heed them
	{with: []string{"--view plan"}, flags: []string{"--frames bfs"},
		refusal: "--view plan shows no search; use --frames plan, or another view"},

	// Frames and worksheets
	{with: []string{"--frames bfs"}, flags: []string{"--plan"},
		refusal: "--frames bfs shows the search, which ends on its own plan; for --plan use --frames plan"},
	{with: []string{"--blank"}, flags: []string{"--frames"},
		refusal: "a worksheet (--blank) is one page, so it cannot have --frames; drop one of them"},
	{with: []string{"--blank"}, flags: []string{"--plan", "--refused", "--view plan"}, refusal: givesAway},
	{with: []string{"--blank distances"}, flags: []string{"--only optimal"}, refusal: givesAway},
	{with: []string{"--blank"}, flags: []string{"--labels dots"},
		refusal: "--labels dots leaves no room to write what --blank asks; use --labels banks or tuple"},

	// Others
	{with: []string{"--no-plan"}, flags: []string{"--plan", "--view plan", "--frames plan", "--only optimal"},
		refusal: "{flag} shows a plan, which --no-plan leaves out; drop one of them"},
	{with: []string{"--notation"}, flags: []string{"--labels tokens", "--labels banks", "--labels tuple"}},
	{with: []string{"--labels dots"}, flags: []string{"--notation"}, in: pictures},
	{with: []string{"--labels dots"}, flags: []string{"--refused", "--layout dot"},
		refusal: "{flag} needs a box for each state, which --labels dots leaves out; drop one of them"},
	{with: []string{"--title"}, flags: []string{"--no-title"},
		refusal: "--title and --no-title contradict each other; drop one of them"},
}
