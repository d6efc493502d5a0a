package examples_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"rivercross/examples"
	"rivercross/graph/puzzle"
	"rivercross/internal/randpuzzle"
	"rivercross/internal/testtool"
)

func loadSchema(t *testing.T, part string) *jsonschema.Schema {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile("../docs/puzzle.schema.json" + part)
	testtool.OK(t, err)
	return schema
}

func validate(t *testing.T, schema *jsonschema.Schema, src []byte) error {
	t.Helper()
	var file any
	testtool.OK(t, yaml.Unmarshal(src, &file))
	return schema.Validate(file)
}

func TestSchemaAcceptsTheBuiltInsAndRandomPuzzles(t *testing.T) {
	schema := loadSchema(t, "")
	var sources [][]byte
	for _, name := range examples.Names() {
		src, _ := examples.Source(name)
		sources = append(sources, src)
	}
	for seed := range uint64(200) {
		sources = append(sources, randpuzzle.Source(seed), randpuzzle.Extended(seed))
	}
	for _, src := range sources {
		if err := validate(t, schema, src); err != nil {
			t.Errorf("%v\n%s", err, src)
		}
	}
}

func TestSchemaAndReaderRefuseTheSameShapes(t *testing.T) {
	schema := loadSchema(t, "")
	for _, src := range []string{
		"{cast: {a: 1}}",
		"{cast: {}, boat: 2}",
		"{cast: {a: -1}, boat: 2}",
		"{cast: {a: {count: 1, each: 1}}, boat: 2}",
		"{cast: {a: {time: [1, 0]}}, boat: 2}",
		"{cast: {a: 1}, boat: {min: 1}}",
		"{cast: {a: 1}, boat: 2, rule: []}",
		"{cast: {a: 1}, boat: 2, routes: [[left]]}",
		"{cast: {a: 1}, boat: 2, routes: [{from: left}]}",
		"{cast: {a: 1}, boat: 2, within: -1}",
		"{cast: {a: 1}, boat: 2, memory: {hour: {next: 1}}}",
		"{cast: {a: {start: {left: -1}}}, boat: 2}",
	} {
		if _, err := puzzle.Parse("p.yaml", []byte(src)); err == nil || validate(t, schema, []byte(src)) == nil {
			t.Errorf("%s: one of them accepts it; the reader says %v", src, err)
		}
	}
}

// The reader's hint for an unknown key lists all the keys that it knows there.
func TestSchemaHasTheReadersKeys(t *testing.T) {
	for part, src := range map[string]string{
		"":                     "{zzz: 1, cast: {a: 1}, boat: 2}",
		"#/definitions/entry":  "{cast: {a: {zzz: 1}}, boat: 2}",
		"#/definitions/boat":   "{cast: {a: 1}, boat: {zzz: 1}}",
		"#/definitions/memory": "{cast: {a: 1}, boat: 2, memory: {m: {zzz: 1}}}",
		"#/definitions/rule":   "{cast: {a: 1}, boat: 2, rules: {zzz: 1}}",
	} {
		_, err := puzzle.Parse("p.yaml", []byte(src))
		_, hint, _ := strings.Cut(err.Error(), "the keys here are ")
		want := strings.Split(strings.Replace(hint, " and ", ", ", 1), ", ")
		slices.Sort(want)
		if got := slices.Sorted(maps.Keys(loadSchema(t, part).Properties)); !slices.Equal(got, want) {
			t.Errorf("%q: the schema has %v, the reader %v", part, got, want)
		}
	}
}
