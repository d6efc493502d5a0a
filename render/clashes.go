package render

import "slices"

// A clash says what becomes of some flags beside a view, a format or another flag.
// A flag is written "--frames" for any of its values, or "--frames bfs" for one;
// a format is its name.
type clash struct {
	with   []string
	flags  []string
	in     []string // the formats where it holds; nil for all
	also   []string // if any, it holds only beside one of these flags too
	unless string   // a flag beside which it does not hold
	// refusal is the error, in which {flag} and {with} are filled in. Without one
	// the flags are ignored, and [Options.Unused] says so.
	refusal string
}

var (
	exports  = []string{"dot", "json", "graphml"}
	pictures = []string{"svg", "png", "pdf", "tikz"}
	// searches has the flags that ask for a textbook search.
	searches = []string{"--algorithm", "--heuristic", "--order", "--repeats", "--goal-test", "--view tree", "--frames search", "--blank order"}
)

const (
	needsPicture = "{flag} needs a picture format (svg, png, pdf, tikz), not {with}; add one, such as -o figure.pdf"
	showsPlan    = "{flag} shows a plan, which --no-plan leaves out; drop one of them"
	givesAway    = "{flag} would give away what --blank asks; drop one of them"
)

// clashes is the one table of which options each format and view takes.
// Whatever it does not list works.
var clashes = []clash{
	// Formats
	{with: exports, flags: []string{"--frames", "--blank", "--view lattice", "--view plan"}, refusal: needsPicture},
	{with: exports, flags: []string{"--refused"}, unless: "--view tree"},
	{with: exports, flags: []string{"--page", "--labels", "--layout", "--font", "--dpi"}},
	{with: []string{"json", "graphml"}, flags: []string{"--no-title", "--no-legend", "--theme", "--accent"}},
	{with: []string{"json"}, flags: []string{"--load-notation"}},
	{with: []string{"html"}, flags: []string{"--frames", "--blank", "--view tree"}, refusal: needsPicture},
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

	// Searches
	{with: []string{"--view tree"}, flags: []string{"--no-legend"}, in: []string{"dot"}},
	{with: []string{"--view tree"}, flags: []string{"--only"}},
	{with: []string{"--view tree"}, flags: []string{"--highlight"}, in: exports},
	{with: []string{"--view tree"}, flags: []string{"--frames plan"}, refusal: "--view tree shows a search; use --frames search"},
	{with: []string{"--view plan"}, flags: []string{"--frames search"}, refusal: "--view plan shows no search; use --frames plan, or another view"},
	{with: searches, flags: []string{"--frames bfs"}, refusal: "--frames bfs goes by layers, and takes no {with}; use --frames search"},
	{with: searches, flags: []string{"--plan"}, in: slices.Concat(exports, pictures), refusal: "{with} shows the plan that a search finds, so it cannot go with --plan"},
	{with: searches, flags: []string{"--view lattice", "--labels dots"}, in: pictures,
		refusal: "{flag} has no room for the marks of a search ({with}); use --view layers or tree"},
	{with: searches, flags: []string{"--blank distances", "--blank states", "--blank loads"}, refusal: "a search ({with}) can have only --blank order"},
	{with: searches, flags: []string{"--no-plan"}, refusal: "{with} shows how a plan is found, which --no-plan leaves out; drop one of them"},
	{with: []string{"--blank order"}, flags: []string{"--only optimal"}, refusal: givesAway},

	// Frames and worksheets
	{with: []string{"--frames bfs"}, flags: []string{"--plan"},
		refusal: "--frames bfs shows the search, which ends on its own plan; for --plan use --frames plan"},
	{with: []string{"--blank"}, flags: []string{"--frames"},
		refusal: "a worksheet (--blank) is one page, so it cannot have --frames; drop one of them"},
	{with: []string{"--blank"}, flags: []string{"--plan", "--refused", "--view plan"}, unless: "--view tree", refusal: givesAway},
	{with: []string{"--blank distances"}, flags: []string{"--only optimal"}, refusal: givesAway},
	{with: []string{"--blank"}, flags: []string{"--labels dots"},
		refusal: "--labels dots leaves no room to write what --blank asks; use --labels banks or tuple"},

	// Others
	{with: []string{"--no-plan"}, flags: []string{"--plan", "--frames plan", "--only optimal"}, refusal: showsPlan},
	{with: []string{"--no-plan"}, flags: []string{"--view plan"}, in: []string{"html"}, refusal: showsPlan},
	{with: []string{"--notation"}, flags: []string{"--labels tokens", "--labels banks", "--labels tuple"}},
	{with: []string{"--labels dots"}, flags: []string{"--refused", "--layout dot"},
		refusal: "{flag} needs a box for each state, which --labels dots leaves out; drop one of them"},
	{with: []string{"--title"}, flags: []string{"--no-title"},
		refusal: "--title and --no-title contradict each other; drop one of them"},
}
