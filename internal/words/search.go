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
