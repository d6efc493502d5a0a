package puzzle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"rivercross/graph/internal/formula"
)

// assignSymbols gives each entry the symbol that the file names, or else the
// shortest prefix of its name that tells it from the rest.
func (r *reader) assignSymbols() {
	var taken, unnamed []string
	spellings := map[string]int{}
	for _, e := range r.entries {
		if e.fields["symbol"] == nil {
			spellings[spelling(e.Name)]++
		} else if e.Symbol = r.readSymbol(e, taken); e.Symbol != "" {
			taken = append(taken, e.Symbol)
		}
	}
	for _, e := range r.entries {
		if e.Symbol == "" && spellings[spelling(e.Name)] > 1 && formula.IsWord(e.Name) {
			e.Symbol = e.Name // no prefix tells a from A
		}
		if e.Symbol == "" {
			unnamed = append(unnamed, spelling(e.Name))
		} else {
			taken = append(taken, e.Name)
		}
	}
	prefixes := distinctPrefixes(unnamed, taken)
	for _, e := range r.entries {
		if e.Symbol == "" {
			e.Symbol, prefixes = prefixes[0], prefixes[1:]
		}
		e.setting.Symbol = e.Symbol
	}
}

func (r *reader) readSymbol(e *entry, taken []string) string {
	n := e.fields["symbol"]
	switch symbol := r.name(n); {
	case strings.ContainsFunc(symbol, unicode.IsSpace) || strings.ContainsAny(symbol, ",;|#"):
		r.fail(n, "the symbol "+quote(symbol)+" would be misread in a plan", "leave out spaces and , ; | #")
	case slices.Contains(taken, symbol):
		r.fail(n, "duplicate symbol "+quote(symbol), "give each name its own symbol; a and A count as different")
	case symbol != e.Name && slices.Contains(r.castNames, symbol):
		r.fail(n, "the symbol "+quote(symbol)+" is another's name", "choose a symbol that can mean only "+quote(e.Name))
	default:
		return symbol
	}
	return ""
}

// spelling is a name as a symbol would write it in full: capitalised, with no
// spaces or punctuation, and no digit first, which would read as a count.
func spelling(name string) string {
	name = strings.ToLower(strings.ReplaceAll(strings.Join(formula.Words(name), ""), "_", ""))
	if first, _ := utf8.DecodeRuneInString(name); name == "" || unicode.IsDigit(first) {
		return "N" + name
	}
	return capitalise(name)
}

func capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + text[size:]
}

// distinctPrefixes gives each word its shortest prefix that starts no other
// word and is not taken. A word with none is kept whole, and lengthened if that
// still clashes.
func distinctPrefixes(words, taken []string) []string {
	used := map[string]bool{}
	for _, symbol := range taken {
		used[symbol] = true
	}
	sorted := slices.Sorted(slices.Values(words))
	prefixes := make([]string, len(words))
	for i, word := range words {
		at, _ := slices.BinarySearch(sorted, word)
		isShared := func(prefix string) bool {
			return at > 0 && strings.HasPrefix(sorted[at-1], prefix) || at+1 < len(sorted) && strings.HasPrefix(sorted[at+1], prefix)
		}
		prefix := ""
		for rest := word; rest != "" && (prefix == "" || used[prefix] || isShared(prefix)); {
			_, rest, _, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
			prefix = word[:len(word)-len(rest)]
		}
		for n := 1; used[prefix]; n++ {
			prefix = word + letterSuffix(n)
		}
		prefixes[i], used[prefix] = prefix, true
	}
	return prefixes
}

// letterSuffix counts b, c, ... z, ba, bb; digits would read as a member's number.
func letterSuffix(n int) string {
	if n == 0 {
		return ""
	}
	return letterSuffix(n/26) + string(rune('a'+n%26))
}

// memberSymbol is W2 for the second W, but P1_2 for the second P1.
func memberSymbol(symbol string, member int) string {
	if last, _ := utf8.DecodeLastRuneInString(symbol); unicode.IsDigit(last) {
		symbol += "_"
	}
	return symbol + strconv.Itoa(member)
}

// checkMemberSymbols finds a symbol, such as W2, that also reads as a member of
// a family. It lengthens a default one, and refuses one that the file gave.
func (r *reader) checkMemberSymbols() {
	p := r.puzzle
	owners := make(map[string]int, len(p.Groups))
	for i, g := range p.Groups {
		if _, taken := owners[g.Symbol]; !taken || g.Member > 0 {
			owners[g.Symbol] = i
		}
	}
	for i := range p.Groups {
		g := &p.Groups[i]
		if owners[g.Symbol] == i {
			continue
		}
		if n := r.entries[g.Entry].fields["symbol"]; n != nil || g.Member > 0 {
			r.fail(cmp.Or(n, r.entries[g.Entry].key), "duplicate symbol "+quote(g.Symbol)+": it also stands for "+p.Groups[owners[g.Symbol]].Name, "choose another symbol")
			return
		}
		for taken := true; taken; _, taken = owners[g.Symbol] {
			g.Symbol += "x"
		}
		owners[g.Symbol], r.entries[g.Entry].Symbol = i, g.Symbol
	}
}
