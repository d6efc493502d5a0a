package render_test

import (
	"bytes"
	"encoding/json"
	"html"
	"regexp"
	"strings"
	"testing"

	"rivercross/graph"
	"rivercross/graph/puzzle"
	"rivercross/graph/sweep"
	"rivercross/internal/flags"
	"rivercross/internal/words"
	"rivercross/render"
)

// pseudoLanguage is the whole catalogue in Cyrillic letters, so that a Latin
// letter in a figure has come from elsewhere.
func pseudoLanguage() map[string]string {
	texts, pieces := map[string]string{}, regexp.MustCompile(`\{[a-z]+\}|[a-zA-Z]`)
	for _, p := range words.Phrases() {
		texts[p.Key] = pieces.ReplaceAllStringFunc(p.English, func(piece string) string {
			if len(piece) > 1 {
				return piece
			}
			return string('а' + rune(strings.ToLower(piece)[0]-'a'))
		})
	}
	return texts
}

// greekPuzzles has puzzles of each kind that has words of its own, with any settings after a bar.
var greekPuzzles = map[string]string{
	"counts":     "{cast: {αρνιά: 3, λύκοι: 3}, boat: 2, rules: [{forbid: αρνιά and αρνιά < λύκοι, because: φόβος}]}",
	"impossible": "{title: Γρίφος, cast: {αρνιά: 3, λύκοι: 3}, boat: 3, rules: [{forbid: αρνιά and αρνιά < λύκοι, because: φόβος}]}|αρνιά=4 λύκοι=4 boat=2",
	"dots":       "{cast: {αρνιά: 20, λύκοι: 20}, boat: 4, rules: [{forbid: αρνιά and αρνιά < λύκοι, because: φόβος}]}",
	"overview":   "{cast: {αρνιά: 150, λύκοι: 150}, boat: 2}",
	"ferryman":   "{cast: {γεωργός: 1, λύκος: 1, αίγα: 1}, boat: {seats: 2, rowers: [γεωργός]}, rules: [{forbid: λύκος and αίγα and not γεωργός, because: φόβος}]}",
	"times":      "{cast: {πεζός: {time: [1, 2, 5]}}, boat: 2, within: 7}",
	"weights":    "{cast: {άνδρας: {count: 1, weight: 2}, παιδιά: {count: 2, weight: 1}}, boat: {weight: 2, cost: 1 + παιδιά}}",
	"one way":    "{cast: {παιδιά: 3}, boat: 2, places: [αρχή, νησί, τέλος], routes: [{from: αρχή, to: νησί}, [νησί, τέλος], [αρχή, τέλος]]}",
	"families":   "{cast: {σύζυγος: {weight: [1, 1]}, γυνή: {weight: [1, 1]}}, boat: 2, rules: [{forbid: 'γυνή[i] and σύζυγος and not σύζυγος[i]', because: 'ζήλια {i}'}]}",
}

var (
	latinWord = regexp.MustCompile(`[a-zA-Z][c-zC-Z]+|[c-zC-Z][a-zA-Z]+`) // couples are Aa and Bb in any language
	markup    = regexp.MustCompile(`(?s)<style.*?</style>|<script.*?</script>|<kbd>.*?</kbd>|<[^>]*>`)
	spoken    = regexp.MustCompile(`(?:aria-label|title)="([^"]*)"`)
	pageData  = regexp.MustCompile(`(?s)<script[^>]*id="data"[^>]*>(.*?)</script>`)
)

// prose returns all that an SVG or a page can show or say.
func prose(t *testing.T, document string) string {
	t.Helper()
	text := html.UnescapeString(markup.ReplaceAllString(document, " "))
	for _, label := range spoken.FindAllStringSubmatch(document, -1) {
		text += " " + label[1]
	}
	if found := pageData.FindStringSubmatch(document); found != nil {
		var data map[string]any
		if err := json.Unmarshal([]byte(found[1]), &data); err != nil {
			t.Fatal(err)
		}
		delete(data, "words") // they are the catalogue's, with placeholders
		text += strings.Join(stringsIn(data), " ")
	}
	return text
}

func stringsIn(value any) (all []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case []any:
		for _, item := range value {
			all = append(all, stringsIn(item)...)
		}
	case map[string]any:
		for key, item := range value {
			if key != "mark" && key != "algorithm" { // CSS, and a name for the script
				all = append(all, stringsIn(item)...)
			}
		}
	}
	return all
}

func greekPuzzle(t *testing.T, name string) *puzzle.Puzzle {
	t.Helper()
	source, settings, _ := strings.Cut(greekPuzzles[name], "|")
	p, err := puzzle.Parse(name, []byte(source), strings.Fields(settings)...)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestNoEnglishBypassesTheCatalogue(t *testing.T) {
	kinds := []string{"-T html", "-T svg --labels tuple", "-T svg --labels dots", "-T svg --refused", "-T svg --depth 2 --only optimal",
		"-T svg --notation {left}/{αρνιά.right}/{boat:1/0} --load-notation {αρνιά}+{λύκοι}", "-T svg --symmetry", "-T svg --no-plan", "-T svg --blank states --key"}
	for _, kind := range kindsOfOutput() {
		if strings.Contains(kind, "svg") {
			kinds = append(kinds, kind)
		}
	}
	for name := range greekPuzzles {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			drawnKinds := 0
			for _, kind := range kinds {
				out := inPseudoLanguage(t, name, kind)
				if !strings.HasPrefix(out, "<") { // it is refused
					continue
				}
				drawnKinds++
				if english := latinWord.FindAllString(prose(t, out), 12); english != nil {
					t.Errorf("%s: %q", kind, english)
				}
			}
			if drawnKinds < 3 {
				t.Errorf("only %d kinds were drawn", drawnKinds)
			}
		})
	}
}

// inPseudoLanguage draws one of greekPuzzles with some flags. It spares the large ones most flags.
func inPseudoLanguage(t *testing.T, name, args string) string {
	t.Helper()
	d, err := flags.ParseDraw(strings.Fields(args))
	if large := name == "dots" || name == "overview"; err != nil || large && strings.Count(args, "--") > 1 {
		return ""
	}
	g, err := graph.Build(t.Context(), greekPuzzle(t, name), d.Graph)
	if err != nil {
		t.Fatal(err)
	}
	d.Render.Words = pseudoLanguage()
	return output(t, g, d.Format, d.Render)
}

func TestNoEnglishInAHeatMap(t *testing.T) {
	table, err := sweep.Run(t.Context(), greekPuzzle(t, "counts"), []string{"αρνιά=2..4", "λύκοι=3..4"}, sweep.Options{Name: "γρίφος", Count: true})
	var out bytes.Buffer
	if err == nil {
		err = render.DrawTable(t.Context(), &out, table, "svg", render.Options{Words: pseudoLanguage()})
	}
	if english := latinWord.FindAllString(prose(t, out.String()), -1); err != nil || english != nil {
		t.Errorf("error %v, English %q", err, english)
	}
}

func TestEmptyLegendItemsAreDropped(t *testing.T) {
	none := map[string]string{}
	for _, p := range words.Phrases() {
		if strings.HasPrefix(p.Key, "legend-") {
			none[p.Key] = ""
		}
	}
	for _, name := range []string{"counts", "impossible", "dots", "ferryman", "times", "weights", "one way", "families"} {
		g, err := graph.Build(t.Context(), greekPuzzle(t, name), graph.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, view := range render.Choices()["view"] {
			emptied, without := output(t, g, "svg", render.Options{View: view, Words: none}), output(t, g, "svg", render.Options{View: view, NoLegend: true})
			if emptied, without := strings.Fields(prose(t, emptied)), strings.Fields(prose(t, without)); len(emptied) > len(without) {
				t.Errorf("%s as %s has %d words, and %d with no legend; it ends %q", name, view, len(emptied), len(without), emptied[max(len(emptied)-40, 0):])
			}
		}
	}
}

func TestABoatIsABoatUnderAnyName(t *testing.T) {
	picture := func(name string) string {
		p, err := puzzle.Parse("p", []byte("{cast: {A: 2}, boat: {seats: 2, name: "+name+"}}"))
		if err != nil {
			t.Fatal(err)
		}
		g, err := graph.Build(t.Context(), p, graph.Options{})
		if err != nil {
			t.Fatal(err)
		}
		return output(t, g, "svg", render.Options{View: "plan", NoLegend: true})
	}
	if picture("Boot") != picture("boat") || picture("Fackel") != picture("torch") || picture("boat") == picture("torch") ||
		picture("rope") == picture("boat") || picture("basket") == picture("boat") {
		t.Error("the picture depends on the name's language, or what does not float is drawn as a boat")
	}
}
