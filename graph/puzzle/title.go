package puzzle

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"rivercross/graph/internal/formula"
	"rivercross/internal/suggest"
	"rivercross/internal/words"
	"rivercross/internal/yamlfile"
)

// readTitle makes a title that is true of the puzzle under its settings: the
// file's own unless a setting contradicts it, and then each change that it
// does not show.
func (r *reader) readTitle(n *yaml.Node) {
	p, say := r.puzzle, r.puzzle.Words.Say
	clear(r.shown)
	written := oneLine(r.fill(n, 0))
	if r.failed > 0 {
		return
	}
	if p.Title = written; written == "" || r.contradicts(written) {
		p.Title = r.castTitle()
	}
	isNews := func(s *setting) bool { return s.Changed && !r.isEvident(s) }
	var members, others []string
	for _, e := range r.entries {
		if isNews(e.setting) {
			members = append(members, p.Words.Count(e.Size, e.Singular, e.Plural))
		}
	}
	if members != nil {
		p.Title = say(words.TitleRecast, p.Title, p.Words.And(members...))
	}
	for _, s := range r.params {
		if isNews(s) {
			others = append(others, s.Name+" = "+suggest.Shorten(strings.ReplaceAll(s.Value, ",", ", ")))
		}
	}
	if isNews(r.seats) && p.Boat.Seats == Unlimited {
		others = append(others, say(words.TitleAnySeats, p.boatName()))
	} else if isNews(r.seats) {
		others = append(others, say(words.TitleSeats, p.boatName(), p.Boat.Seats))
	}
	p.noteInTitle(strings.Join(others, "; "))
	if written != "" && p.Title != written && p.About != "" { // a story that the title had to depart from
		p.About = say(words.AboutChanged, strings.TrimSpace(p.About), p.Title)
	}
}

func (p *Puzzle) noteInTitle(change string) {
	if change != "" {
		p.Title = p.Words.Say(words.TitleChanged, p.Title, change)
	}
}

// contradicts reports whether a setting makes the title false: it cuts something
// loose from a param that the title shows, as "{n} couples", or it recounts
// someone whom the title names without a count, as "a werewolf".
func (r *reader) contradicts(title string) bool {
	for _, p := range r.params {
		for user := range p.usedBy {
			if r.shown[p] && user != nil && user.Changed {
				return true
			}
		}
	}
	nouns := formula.Words(strings.ToLower(title))
	names := func(noun string) bool { return slices.Contains(nouns, strings.ToLower(noun)) }
	return slices.ContainsFunc(r.entries, func(e *entry) bool { return (names(e.Singular) || names(e.Plural)) && r.isRecounted(e) })
}

// isRecounted reports whether settings that are not shown change the size of an entry.
func (r *reader) isRecounted(e *entry) bool {
	for _, key := range []string{"weight", "time", "start", "goal"} {
		isItsList := func(p *setting) bool { return p.resized && !r.shown[p] && yamlfile.Text(e.fields[key]) == p.Name }
		if e.fields[key] != nil && !r.shown[e.setting] && slices.ContainsFunc(r.params, isItsList) {
			return true
		}
	}
	return r.changesUnseen(e.setting, maps.Clone(r.shown))
}

// changesUnseen reports whether a setting is changed, or follows from one that
// is, by way of none that is seen. It adds those that it visits to seen.
func (r *reader) changesUnseen(s *setting, seen map[*setting]bool) bool {
	if seen[s] {
		return false
	}
	seen[s] = true
	return s.Changed || slices.ContainsFunc(r.params, func(p *setting) bool { return p.usedBy[s] && r.changesUnseen(p, seen) })
}

// isEvident reports whether the title shows a setting, or all that follows from it.
func (r *reader) isEvident(s *setting) bool {
	if _, known := r.shown[s]; !known && s != nil && s.param != nil {
		r.shown[s] = false // a faulty value that was replaced may refer to itself
		for user := range s.usedBy {
			if !r.isEvident(user) {
				return false
			}
		}
		r.shown[s] = true
	}
	return r.shown[s]
}

// castTitle says who is in the puzzle, and notes which settings that shows.
func (r *reader) castTitle() string {
	const mostNamed = 5
	say, present := r.puzzle.Words.Say, slices.DeleteFunc(slices.Clone(r.entries), func(e *entry) bool { return e.Size == 0 })
	clear(r.shown)
	for _, e := range r.entries {
		r.shown[e.setting] = true
	}
	var names []string
	for i, e := range present {
		if r.shown[e.setting] = i < mostNamed-1 || len(present) == mostNamed; r.shown[e.setting] {
			names = append(names, string(e.AppendCount(nil, e.Size)))
		}
	}
	if len(present) > mostNamed {
		names = append(names, say(words.TitleOthers))
	}
	return capitalise(cmp.Or(r.puzzle.Words.And(names...), say(words.Nobody)))
}
