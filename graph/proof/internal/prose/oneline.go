package prose

import (
	"slices"
	"strings"

	"rivercross/graph/proof/internal/wire"
	"rivercross/graph/puzzle"
)

var (
	innerNumber = lazy(`(?:^|\s)(?:(?i:step)\s*)?\d{1,9}[.):]\s`)
	sentenceEnd = lazy(`\.\s`)
	arrowLink   = lazy(`\s*(?:-+>|=>|→)\s*`)
)

// oneLine reads a whole plan on one line. The strongest separator that it has
// parts the crossings, so that weaker ones can join a load.
func (r *reader) oneLine(l line) ([]move, error) {
	parts := innerNumber().Split(l.text, -1)
	if r.onlyFamily() && !strings.Contains(l.text, "2. ") && !strings.Contains(l.text, "2: ") || strings.Contains(l.text, "(") {
		parts = parts[:0]
	}
	if len(parts) < 2 {
		parts = splitOutside(l.text, ';')
	}
	if len(parts) < 2 {
		parts = sentenceEnd().Split(l.text, -1)
	}
	if len(parts) >= 2 {
		return r.parts(l, parts)
	}
	if parts = splitOutside(l.text, ','); len(parts) >= 2 {
		return r.commaParts(l, parts)
	}
	moves, err := r.parts(l, parts)
	if chain := arrowLink().Split(l.text, -1); err != nil && len(chain) > 1 && len(r.p.Places) == 2 {
		if linked, chainErr := r.parts(l, chain); chainErr == nil {
			return linked, nil
		}
	}
	return moves, err
}

func (r *reader) parts(l line, parts []string) ([]move, error) {
	if err := wire.CheckSize(r.p, len(parts)); err != nil {
		return nil, err
	}
	var moves []move
	number := l.number
	for i, part := range parts {
		text := strings.TrimSpace(part)
		start := number + strings.Count(part[:len(part)-len(strings.TrimLeft(part, " \t\n"))], "\n")
		number += strings.Count(part, "\n")
		if text == "" && (i == 0 || i == len(parts)-1) {
			continue
		}
		m, err := r.move(line{start, text})
		if err != nil {
			return nil, err
		}
		moves = append(moves, m)
	}
	return moves, nil
}

// commaParts refuses "farmer, goat", which is as likely to be one load as two.
func (r *reader) commaParts(l line, parts []string) ([]move, error) {
	moves, err := r.parts(l, parts)
	if err != nil || len(moves) < 2 || len(moves) > len(r.p.Groups) {
		return moves, err
	}
	var each []tally
	together := make(puzzle.Party, len(r.p.Groups))
	for _, m := range moves {
		list := words(m.line.text)
		_, _, bySymbol := r.entry(list)
		group := slices.IndexFunc(m.load, func(n int) bool { return n > 0 })
		spelt := len(r.spell(strings.Join(list, ""), true)) > 0 && !strings.ContainsAny(m.line.text, `"'`) && (bySymbol || len(m.line.text) <= 3)
		if group < 0 || m.load.Size() != m.load[group] || together[group] > 0 || spelt || m.to != unstated || m.back ||
			strings.ContainsAny(m.line.text[:1], "[(") || slices.ContainsFunc(list, isVerb) {
			return moves, nil
		}
		together[group] = m.load[group]
		each = append(each, tally{group: m.load[group]})
	}
	if seats := r.p.Boat.Seats; seats != puzzle.Unlimited && together.Size() > seats {
		return moves, nil
	}
	return nil, at(l, r.oneOrSeveral(each))
}

// splitOutside splits text at each separator that is outside brackets.
func splitOutside(text string, separator byte) []string {
	var parts []string
	depth, start := 0, 0
	for i := range len(text) {
		depth += bracketStep(text[i : i+1])
		if text[i] == separator && depth == 0 {
			parts, start = append(parts, text[start:i]), i+1
		}
	}
	return append(parts, text[start:])
}
