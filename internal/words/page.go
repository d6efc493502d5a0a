package words

import "strings"

// The rules of a puzzle, as the interactive page and worksheets list them.
var (
	PageGoal        = define("page-goal", "Goal: {aims}")
	PageAim         = define("page-aim", "{who} {where}")
	PageEveryone    = define("page-everyone", "everyone")
	PageAnyEnd      = define("page-any-end", "anyone anywhere")
	PageLimits      = define("page-limits", "The {boat} takes {limits}")
	PageFewest      = define("page-fewest", "at least {n}")
	PageSeats       = define("page-seats", "at most {n}")
	PageWeightLimit = define("page-weight-limit", "weight up to {n}")
	PagePace        = define("page-pace", "the pace of the slowest")
	PageBanned      = define("page-banned", "Reason to refuse a crossing: {rule}")
	PageBannedAt    = define("page-banned-at", "Reason to refuse a crossing ({where}): {rule}")
	PageDeadline    = define("page-deadline", "Deadline: {cost}")
	PageOneWay      = define("page-one-way", "One way only: {from} → {to}")
	PageMemory      = define("page-memory", "Counter “{memory}”: starts at {start}; must stay from 0 to {max}; each crossing sets it to {formula}")
	PageOwnMemory   = define("page-own-memory", "Counter “{memory}” of each {member}: starts at {start}; must stay from 0 to {max}; each crossing aboard sets it to {formula}")
	PageWeight      = define("page-weight", "weight {n}")
)

// Page returns, by key, the phrases that the page's markup and script fill in.
// There the argument {n} chooses between a singular and a plural, which are on a line each.
func (c Catalogue) Page() map[string]string {
	texts := make(map[string]string, len(page))
	for _, p := range page {
		if texts[p.Key] = c.text(p); p.counts() {
			texts[p.Key] = strings.Replace(texts[p.Key], "|", "\n", 1)
		}
	}
	texts["page-language"] = c.Language()
	return texts
}

var page = []Phrase{
	// The frame.
	define("page-tabs", "What to do"),
	define("page-tab-explore", "Explore"),
	define("page-tab-search", "Search"),
	define("page-tab-plan", "Plan"),
	define("page-tab-play", "Play"),
	define("page-graph", "State graph"),
	define("page-zoom-out", "Zoom out"),
	define("page-zoom-in", "Zoom in"),
	define("page-zoom-fit", "Show it all"),
	define("page-river", "The river"),
	define("page-cast", "The cast"),
	define("page-can-row", "can row"),

	// The help.
	define("page-help", "Help"),
	define("page-anywhere", "Anywhere"),
	define("page-drag", "Drag"),
	define("page-scroll", "Scroll, pinch"),
	define("page-point", "Point"),
	define("page-click", "Click"),
	define("page-key-home", "Home"),
	define("page-key-end", "End"),
	define("page-key-space", "Space"),
	define("page-pan", "Pan"),
	define("page-zoom", "Zoom"),
	define("page-show-state", "Show a state"),
	define("page-keep-state", "Keep a state"),
	define("page-next-state", "Next state"),
	define("page-to-start", "To the start"),
	define("page-previous-next", "Previous step, next step"),
	define("page-first-last", "First step, last step"),
	define("page-board-or-move", "Board a member, or go to a ringed state"),
	define("page-destination", "Choose a destination"),

	// In several tabs.
	define("page-place", "{place}: {party}."),
	define("page-place-with-boat", "{place}: {party}, with the {boat}."),
	define("page-refusal", "{reason} (there: {party})"),
	define("page-legal", "Legal crossings"),
	define("page-some-legal", "Crossings on this page"),
	define("page-abridged", "Too many crossings to judge: only the figure's and the hints are here, and some refusals."),
	define("page-renamed", "Members may be renamed after a crossing."),
	define("page-more", "and {n} more"),
	define("page-none", "None"),
	define("page-previous-step", "Previous step"),
	define("page-next-step", "Next step"),
	define("page-run", "Play"),
	define("page-pause", "Pause"),
	define("page-slider", "Step"),
	define("page-so-far", "So far: {cost}."),
	define("page-remaining", "To the goal: {cost}."),
	define("page-optimum", "Optimum: {optimum}."),
	define("page-unsafe-start", "No legal start."),
	define("page-dead-end", "Dead end: no way to the goal from here."),
	define("page-plan-cut", "The rest of the way is too long for this page."),

	// Explore.
	define("page-this-state", "This state"),
	define("page-this-class", "This class"),
	define("page-from-start", "From the start"),
	define("page-to-goal", "To the goal"),
	define("page-unreachable", "unreachable"),
	define("page-goal-unreachable", "no way"),
	define("page-is-unsafe", "an unsafe start"),
	define("page-is-start", "the start"),
	define("page-is-goal", "a goal"),
	define("page-is-on-plan", "on an optimal plan"),
	define("page-is-cut-off", "safe, but cut off"),
	define("page-is-reachable", "reachable"),
	define("page-is-detour", "a detour"),
	define("page-is-dead-end", "a dead end"),
	define("page-is-late", "beyond the deadline"),
	define("page-to-go", "{n} to go"),
	define("page-refusals", "Refused"),

	// Search.
	define("page-algorithm", "Algorithm"),
	define("page-takes-bfs", "Next: always the oldest node."),
	define("page-takes-dfs", "Next: always the deepest node."),
	define("page-takes-ids", "Next: the deepest node, to the limits 0, 1, 2, …"),
	define("page-takes-ucs", "Next: always the least g."),
	define("page-takes-greedy", "Next: always the least h."),
	define("page-takes-astar", "Next: always the least f = g + h."),
	define("page-frontier", "Frontier"),
	define("page-frontier-by", "Frontier, by {value}"),
	define("page-expand", "Expand {state}."),
	define("page-search-limit", "Limit: {n}."),
	define("page-improved", "Improved: {state}, g = {old} → {new}."),
	define("page-search-counts", "Expanded: {n}. Generated: {generated}."),
	define("page-search-goal", "Goal: {state}, at {cost}."),
	define("page-search-none", "No plan found."),
	define("page-search-cut", "Steps on this page: the first {n}."),

	// Plan.
	define("page-crossings", "Crossings"),
	define("page-optimal-plan", "An optimal plan: {cost}."),
	define("page-no-plan", "No solution."),
	define("page-step-through", "Step through it, or press play."),
	define("page-step", "Step {n}: {crossing}."),
	define("page-goal-after", "At the goal: {cost}."),
	define("page-flag-illegal", "illegal"),
	define("page-flag-astray", "astray"),
	define("page-astray", "Astray. Best total from here: {total}. Optimum: {optimum}."),
	define("page-better", "Better: {crossing}."),
	define("page-past-goal", "Astray: already at the goal."),
	define("page-first-astray", "First astray at step {n}."),
	define("page-remaining-before", "To the goal, before that step: {cost}."),
	define("page-verdict-optimal", "Legal, complete and optimal: {cost}."),
	define("page-verdict-longer", "Legal and complete, but not optimal: {cost}."),
	define("page-verdict-unfinished", "Legal but unfinished: {cost}."),
	define("page-verdict-illegal", "Illegal at step {n}."),

	// Play.
	define("page-rules", "Rules"),
	define("page-cross", "Cross"),
	define("page-cross-to", "To {place}"),
	define("page-undo", "Undo"),
	define("page-hint", "Hint"),
	define("page-restart", "Restart"),
	define("page-your-move", "Your move."),
	define("page-choose-load", "Choose who goes, then cross."),
	define("page-choose-row", "Choose a crossing."),
	define("page-choose-ringed", "Choose a ring next to yours."),
	define("page-no-crossing", "No crossing leads there."),
	define("page-aboard", "With the {boat}:"),
	define("page-no-room", "No room:"),
	define("page-refused", "Refused:"),
	define("page-try", "Try {crossing}."),
	define("page-no-way", "No way to the goal."),
	define("page-back-out", "Undo {n} crossing to get out.|Undo {n} crossings to get out."),
	define("page-too-late", "Past the deadline of {deadline}."),
	define("page-no-way-in-time", "No way to the goal within {deadline}."),
	define("page-best-total", "Best total from here: {total}."),
	define("page-last", "Last: {crossing}."),
	define("page-solved", "Solved in {cost}."),
	define("page-is-optimal", "That is optimal."),
}
