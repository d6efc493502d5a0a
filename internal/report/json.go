package report

import (
	"bufio"
	"context"
	"encoding/json"
	"strings"

	"rivercross/graph"
	"rivercross/graph/puzzle"
)

const jsonIndent = "  "

// writeIndented writes a small value whole.
func writeIndented(w *bufio.Writer, v any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", jsonIndent)
	return encoder.Encode(v)
}

// A jsonStream writes objects whose lists may be long, an item a line. After an
// error they are left open, so that no reader takes them for complete.
type jsonStream struct {
	*bufio.Writer
	margin string // of the items of the innermost object or list
	begun  bool   // that has an item
}

// object opens an object with the fields of a struct.
func (j *jsonStream) object(fields any) {
	text, _ := json.MarshalIndent(fields, j.margin, jsonIndent) // numbers and text can't fail
	j.WriteString(strings.TrimSuffix(string(text), "\n"+j.margin+"}"))
	j.margin, j.begun = j.margin+jsonIndent, true
}

// list opens a list.
func (j *jsonStream) list() {
	j.WriteByte('[')
	j.margin, j.begun = j.margin+jsonIndent, false
}

// item starts a line for the next item.
func (j *jsonStream) item() *jsonStream {
	j.WriteString(choose(j.begun, ",\n", "\n"))
	j.WriteString(j.margin)
	j.begun = true
	return j
}

// field starts a line for the next field.
func (j *jsonStream) field(name string) *jsonStream {
	j.item().WriteString(`"` + name + `": `)
	return j
}

// value writes v on the current line.
func (j *jsonStream) value(v any) error {
	text, err := json.Marshal(v)
	if err == nil {
		_, err = j.Write(text)
	}
	return err
}

// end closes the innermost object or list, on a line of its own or after its last item.
func (j *jsonStream) end(bracket string, ownLine bool) {
	j.margin, j.begun = j.margin[len(jsonIndent):], true
	j.WriteString(choose(ownLine, "\n"+j.margin, "") + bracket + choose(j.margin == "", "\n", ""))
}

// answerFields open the JSON of solve and of explain.
type answerFields struct {
	Title    string         `json:"title"`
	Solvable bool           `json:"solvable"`
	Cost     *puzzle.Amount `json:"cost"`
	Least    *puzzle.Amount `json:"least,omitempty"` // if only the deadline is in the way
}

func (pg page) answerFields() answerFields {
	cost := known(pg.g.Optimum())
	return answerFields{pg.p.Title, cost != nil, cost, known(pg.g.Late())}
}

// known returns a value for a field that is null unless ok.
func known[T any](value T, ok bool) *T {
	if ok {
		return &value
	}
	return nil
}

// placeKey names a place in JSON, where the boat is "boat" whatever its name.
func placeKey(p *puzzle.Puzzle, place int) string {
	return choose(place == puzzle.InBoat, "boat", p.Places[max(place, 0)])
}

// jsonPlan writes the crossings along path as a list.
func (pg page) jsonPlan(ctx context.Context, j *jsonStream, path []graph.ID) error {
	j.list()
	err := pg.walk(ctx, path, func(s *step) error {
		_, err := j.Write(pg.p.AppendCrossing(j.item().AvailableBuffer(), s.Crossing))
		return err
	})
	if err == nil {
		j.end("]", j.begun)
	}
	return err
}
