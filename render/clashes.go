package render

import (
	"errors"
	"slices"
	"strings"
)

// A list has flags and formats, with commas between them. A flag is written "--frames"
// for any of its values, or "--frames bfs" for one; a format is its name.
type list string

// has reports whether the list names a flag that is set, or the format.
func (l list) has(set string) bool {
	name, _, _ := strings.Cut(set, " ")
	return slices.ContainsFunc(strings.Split(string(l), ", "), func(item string) bool { return item == set || item == name })
}

// A clash says what becomes of some flags beside a view, a format or another flag.
type clash struct {
	with, flags list
	also        list // unless empty, it holds only beside one of these too
	unless      list // it does not hold beside these
	// refusal is the error, in which {flag} and {with} are filled in. Without one
	// the flags are ignored, and [Options.Unused] says so.
	refusal string
}

const (
	exports  list = "dot, json, graphml"
	pictures list = "svg, png, pdf, tikz"
	// searches has the flags that ask for a textbook search.
	searches list = "--algorithm, --heuristic, --order, --repeats, --goal-test, --view tree, --frames search, --blank order"

	needsPicture = "{flag} needs a picture format (" + string(pictures) + "), not {with}; add one, such as -o figure.pdf"
	showsPlan    = "{flag} shows a plan, which --no-plan leaves out; drop one of them"
	givesAway    = "{flag} would give away what --blank asks; drop one of them"
)

// clashes is the one table of which options each format and view takes.
// Whatever it does not list works.
var clashes = []clash{
	// Formats
	{with: exports, flags: "--frames, --blank, --view lattice, --view plan", refusal: needsPicture},
	{with: exports, flags: "--refused", unless: "--view tree"},
	{with: exports, flags: "--page, --labels, --layout, --font, --dpi"},
	{with: "json, graphml", flags: "--no-title, --no-legend, --theme, --accent"},
	{with: "json", flags: "--load-notation"},
	{with: "html", flags: "--frames, --blank, --view tree", refusal: needsPicture},
	{with: "html, svg, pdf, tikz", flags: "--dpi"},
	{with: "html, " + pictures, flags: "--max-edges"},

	// Views
	{with: "--view", flags: "--layout",
		refusal: "--layout takes the place of the layers, so it cannot go with {with}; drop one of them"},
	{with: "--view lattice", flags: "--labels tokens, --labels banks, --labels tuple"},
	{with: "--view lattice", also: "--blank", flags: "--load-notation"},
	{with: "--view lattice", flags: "--blank states, --blank loads",
		refusal: "the lattice's grid gives states and loads away; use --blank distances, or --view layers"},
	{with: "--view plan", flags: "--refused, --labels"},
	{with: "--view plan", flags: "--only, --depth", also: pictures}, // the page's tabs heed them
	{with: "--view plan", flags: "--frames bfs",
		refusal: "--view plan shows no search; use --frames plan, or another view"},

	// Searches
	{with: "--view tree", flags: "--no-legend", also: "dot"},
	{with: "--view tree", flags: "--only"},
	{with: "--view tree", flags: "--highlight", also: exports},
	{with: "--view tree", flags: "--frames plan", refusal: "--view tree shows a search; use --frames search"},
	{with: "--view plan", flags: "--frames search", refusal: "--view plan shows no search; use --frames plan, or another view"},
	{with: searches, flags: "--frames bfs", refusal: "--frames bfs goes by layers, and takes no {with}; use --frames search"},
	{with: searches, flags: "--plan", unless: "html", refusal: "{with} shows the plan that a search finds, so it cannot go with --plan"},
	{with: searches, flags: "--view lattice, --labels dots", also: pictures,
		refusal: "{flag} has no room for the marks of a search ({with}); use --view layers or tree"},
	{with: searches, flags: "--blank distances, --blank states, --blank loads", refusal: "a search ({with}) can have only --blank order"},
	{with: searches, flags: "--no-plan", refusal: "{with} shows how a plan is found, which --no-plan leaves out; drop one of them"},
	{with: "--blank order", flags: "--only optimal", refusal: givesAway},

	// Frames and worksheets
	{with: "--frames bfs", flags: "--plan",
		refusal: "--frames bfs shows the search, which ends on its own plan; for --plan use --frames plan"},
	{with: "--blank", flags: "--frames",
		refusal: "a worksheet (--blank) is one page, so it cannot have --frames; drop one of them"},
	{with: "--blank", flags: "--plan, --refused, --view plan", unless: "--view tree", refusal: givesAway},
	{with: "--blank distances", flags: "--only optimal", refusal: givesAway},
	{with: "--blank", flags: "--labels dots",
		refusal: "--labels dots leaves no room to write what --blank asks; use --labels banks or tuple"},

	// Others
	{with: "--no-plan", flags: "--plan, --frames plan, --only optimal", refusal: showsPlan},
	{with: "--no-plan", flags: "--view plan", also: "html", refusal: showsPlan},
	{with: "--notation", flags: "--labels tokens, --labels banks, --labels tuple"},
	{with: "--labels dots", flags: "--refused, --layout dot",
		refusal: "{flag} needs a box for each state, which --labels dots leaves out; drop one of them"},
	{with: "--title", flags: "--no-title",
		refusal: "--title and --no-title contradict each other; drop one of them"},
}

// clashes returns the flags that are ignored in a format, and the first refusal.
// A flag that is ignored meets no further clash.
func (o Options) clashes(format string) (unused []Unused, refusal error) {
	set := append(o.setFlags(), format)
	for _, c := range clashes {
		i := slices.IndexFunc(set, c.with.has)
		if i < 0 || c.also != "" && !slices.ContainsFunc(set, c.also.has) || slices.ContainsFunc(set, c.unless.has) {
			continue
		}
		with := set[i]
		if c.refusal == "" {
			if with == format {
				with += " output"
			}
			for _, flag := range set {
				if c.flags.has(flag) {
					unused = append(unused, Unused{Flag: strings.Fields(flag)[0], By: with})
				}
			}
			set = slices.DeleteFunc(set, c.flags.has)
		} else if k := slices.IndexFunc(set, c.flags.has); k >= 0 && refusal == nil {
			refusal = errors.New(strings.NewReplacer("{flag}", set[k], "{with}", with).Replace(c.refusal))
		}
	}
	return unused, refusal
}
