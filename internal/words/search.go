package words

// Algorithms names each search, by the name that --algorithm takes.
var Algorithms = map[string]Phrase{
	"bfs":    define("search-bfs", "Breadth-first search"),
	"dfs":    define("search-dfs", "Depth-first search"),
	"ids":    define("search-ids", "Iterative deepening"),
	"ucs":    define("search-ucs", "Uniform-cost search"),
	"greedy": define("search-greedy", "Greedy best-first search"),
	"astar":  define("search-astar", "A* search"),
}

// The figures of a search.
var (
	SearchToDepth        = define("search-to-depth", "{search} to depth {n}")
	SearchCounts         = define("search-counts", "{n} node expanded, {generated} generated.|{n} nodes expanded, {generated} generated.")
	SearchOptimal        = define("search-optimal", "Plan: {cost}, optimal.")
	SearchNotOptimal     = define("search-not-optimal", "Plan: {cost}; optimum: {optimum}.")
	SearchNoPlan         = define("search-no-plan", "No plan found.")
	SearchHeuristic      = define("search-heuristic", "h = {formula}")
	SearchOrder          = define("search-order", "tried first: {loads}")
	SearchUsualOrder     = define("search-usual-order", "loads: fewer aboard first, then by {cast}")
	SearchOtherOrder     = define("search-other-order", "other loads: fewer aboard first, then by {cast}")
	SearchTies           = define("search-ties", "ties: the oldest node")
	SearchReplaces       = define("search-replaces", "a state that is waiting: the new node replaces the old")
	SearchReplacesDearer = define("search-replaces-dearer", "a state that is waiting: the node with less g stays")
	SearchOnExpand       = define("search-on-expand", "goal test: on leaving the frontier; the goal is not expanded")
	SearchCountLeft      = define("search-count-left", "how many are not yet at their goal")
	SearchTimeLeft       = define("search-time-left", "the slowest not yet at the goal")
	SearchBoatHome       = define("search-boat-home", "1 where it started, else 0")
	SearchLimit          = define("search-limit", "limit {n}")
	SearchOnGenerate     = define("search-on-generate", "goal test: at generation")

	SearchStep     = define("search-step", "Step {n}: expand {state}")
	SearchInRound  = define("search-in-round", "{step} (limit {n})")
	SearchGoal     = define("search-goal", "Goal: {state}")
	SearchFrontier = define("search-frontier", "Frontier: {nodes}")
	SearchEmpty    = define("search-empty", "empty")
	SearchImproved = define("search-improved", "Improved: {state}, g\u00a0=\u00a0{old}\u00a0→\u00a0{new}.")
	SearchTask     = define("search-task", "the order of expansion ({search}), or – if never expanded")

	LegendExpanded  = define("legend-expanded", "expanded")
	LegendInOrder   = define("legend-in-order", "expanded, in this order")
	LegendExpanding = define("legend-expanding", "this step")
	LegendWaiting   = define("legend-waiting", "frontier")
	LegendRepeat    = define("legend-repeat", "repeat, dropped")
	LegendReplaced  = define("legend-replaced", "replaced later")
	LegendAtLimit   = define("legend-at-limit", "at the depth limit")
	LegendFound     = define("legend-found", "the plan found")
	LegendReachedBy = define("legend-reached-by", "from a node's parent")
	LegendCostSoFar = define("legend-cost-so-far", "g: {unit} so far")
	LegendSoFar     = define("legend-so-far", "{unit} from the start")
	LegendSumBelow  = define("legend-sum-below", "below a state: {sum}")
	NoteLastRound   = define("note-last-round", "Only the last round is shown.")
	NoteNoRepeats   = define("note-no-repeats", "Left out: {n} repeat.|Left out: {n} repeats.")
	ShownNearSearch = define("shown-near-search", "those met, and the cheapest ways to them")
)

// RepeatRules names each rule for repeats, by the name that --repeats takes.
var RepeatRules = map[string]Phrase{
	"graph":  define("search-repeats-graph", "dropped: states seen before"),
	"path":   define("search-repeats-path", "dropped: states on their own path"),
	"parent": define("search-repeats-parent", "dropped: steps straight back"),
	"none":   define("search-repeats-none", "dropped: nothing"),
}
