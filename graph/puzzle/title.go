package puzzle

import (
	"cmp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/words"
)

// readTitle makes a title that is true of the puzzle under its settings: the
// file's own unless a setting contradicts it, and then each change that it
// does not show.
func (r *reader) readTitle(n *yaml.Node) {
	p := r.puzzle
	r.shown = map[int]bool{}
	title := oneLine(r.fill(n, 0))
	shown, written := r.shown, title
	r.shown = nil
	if r.failed > 0 {
		return
	}
	if title == "" || r.contradicts(title, shown) {
		title, shown = r.castTitle()
	}
	var members, others []string
	for i, s := range p.settings {
		switch entry := i - len(r.params); {
		case !s.Changed || r.isEvident(i, shown):
		case entry < 0:
			others = append(others, s.Name+" = "+shorten(strings.ReplaceAll(s.Value, ",", ", ")))
		case entry < len(p.Cast):
			e := p.Cast[entry]
			members = append(members, p.Catalogue().Count(e.Size, e.Singular, e.Plural))
		case p.Boat.Seats == Unlimited:
			others = append(others, p.Catalogue().Say(words.TitleAnySeats, p.boatName()))
		default:
			others = append(others, p.Catalogue().Say(words.TitleSeats, p.boatName(), p.Boat.Seats))
		}
	}
	if p.Title = title; members != nil {
		p.Title = p.Catalogue().Say(words.TitleRecast, title, p.Catalogue().And(members...))
	}
	if others != nil {
		p.noteInTitle(strings.Join(others, "; "))
	}
	if written != "" && p.Title != written && p.About != "" { // a story that the title had to depart from
		p.About = p.Catalogue().Say(words.AboutChanged, strings.TrimSpace(p.About), p.Title)
	}
}

func (p *Puzzle) noteInTitle(change string) {
	p.Title = p.Catalogue().Say(words.TitleChanged, p.Title, change)
}

// contradicts reports whether a setting makes the title false: it recounts
// someone whom the title names without a count, as "a werewolf", or it cuts
// something loose from a param that the title shows, as "{n} couples".
func (r *reader) contradicts(title string, shown map[int]bool) bool {
	isChanged := func(setting int) bool { return setting != noSetting && r.puzzle.settings[setting].Changed }
	for i, p := range r.params {
		if shown[i] && slices.ContainsFunc(p.usedBy, isChanged) {
			return true
		}
	}
	nouns := strings.FieldsFunc(strings.ToLower(title), func(c rune) bool { return !formula.IsWordRune(c) })
	names := func(noun string) bool { return slices.Contains(nouns, strings.ToLower(noun)) }
	for i, e := range r.puzzle.Cast {
		if (names(e.Singular) || names(e.Plural)) && r.isRecounted(i, shown) {
			return true
		}
	}
	return false
}

// isRecounted reports whether settings that are not shown change the size of an entry.
func (r *reader) isRecounted(entry int, shown map[int]bool) bool {
	setting := len(r.params) + entry
	for i, p := range r.params {
		listsIt := func(key string) bool {
			n := r.entries[entry].fields[key]
			return n != nil && scalarText(n) == p.name
		}
		if p.resized && !shown[i] && !shown[setting] && slices.ContainsFunc(traitKeys, listsIt) {
			return true
		}
	}
	return r.changesUnseen(setting, shown, map[int]bool{})
}

// changesUnseen reports whether a setting is changed, or follows from one that
// is, with nothing shown on the way.
func (r *reader) changesUnseen(setting int, shown, visited map[int]bool) bool {
	if shown[setting] || visited[setting] {
		return false
	}
	visited[setting] = true
	if r.puzzle.settings[setting].Changed {
		return true
	}
	for i, p := range r.params {
		if slices.Contains(p.usedBy, setting) && r.changesUnseen(i, shown, visited) {
			return true
		}
	}
	return false
}

// isEvident reports whether a title shows a setting, or all that follows from it.
func (r *reader) isEvident(setting int, shown map[int]bool) bool {
	if _, known := shown[setting]; !known && setting != noSetting && setting < len(r.params) {
		shown[setting] = false // a faulty value that was replaced may refer to itself
		shown[setting] = !slices.ContainsFunc(r.params[setting].usedBy, func(user int) bool { return !r.isEvident(user, shown) })
	}
	return shown[setting]
}

// castTitle says who is in the puzzle, and which settings that shows.
func (r *reader) castTitle() (title string, shown map[int]bool) {
	const mostNamed = 5
	var names []string
	var settings []int
	shown = map[int]bool{}
	for i, e := range r.puzzle.Cast {
		if shown[len(r.params)+i] = true; e.Size > 0 {
			names, settings = append(names, string(e.AppendCount(nil, e.Size))), append(settings, len(r.params)+i)
		}
	}
	if len(names) > mostNamed {
		names = append(names[:mostNamed-1], r.puzzle.Catalogue().Say(words.TitleOthers))
		for _, setting := range settings[mostNamed-1:] {
			shown[setting] = false
		}
	}
	return capitalise(cmp.Or(r.puzzle.Catalogue().And(names...), r.puzzle.Catalogue().Say(words.Nobody))), shown
}
