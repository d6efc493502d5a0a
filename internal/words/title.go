package words

// What a puzzle's title adds when the puzzle differs from its file.
var (
	AboutChanged     = define("about-changed", "{story} In this version: {title}.")
	TitleChanged     = define("title.changed", "{title} ({changes})")
	TitleRecast      = define("title.recast", "{title}, but with {members}")
	TitleSeats       = define("title.seats", "{boat} for {seats}")
	TitleAnySeats    = define("title.any-seats", "{boat} for any number")
	TitleWithoutRule = define("title.without-rule", "without rule {number}")
	TitleWithIsland  = define("title.with-island", "with an island")
)

// TitleOthers ends the list of a large cast.
var TitleOthers = define("title.others", "others")
