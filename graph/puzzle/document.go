package puzzle

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// document is a puzzle file as YAML, with its lines kept for messages.
type document struct {
	name  string
	kind  string // "puzzle" or "style"
	lines [][]rune
	root  *yaml.Node
}

// ReadYAML reads a file that goes with puzzles, such as a "style", as tolerantly as
// Parse reads one. The root is nil if the file is empty. place puts an error at a node.
func ReadYAML(kind, name string, src []byte) (root *yaml.Node, place func(*Error, *yaml.Node) *Error, err error) {
	d, fault := loadDocument(kind, name, src)
	if fault != nil {
		return nil, nil, Errors{fault}
	}
	return d.root, func(e *Error, n *yaml.Node) *Error { return d.place(e, n, 0) }, nil
}

// loadDocument reads src as one YAML document, or none.
func loadDocument(kind, name string, src []byte) (*document, *Error) {
	d := &document{name: name, kind: kind}
	if len(src) > MaxFileSize {
		return nil, d.locate(pastLimit(fileTooLarge("bytes in a "+kind+" file")), 1, 1)
	}
	text, _, err := transform.String(transform.Chain(textunicode.BOMOverride(transform.Nop), norm.NFC), string(src))
	if err != nil {
		return nil, d.locate(&Error{Message: err.Error(), Hint: "save the file as UTF-8"}, 1, 1)
	}
	// Text copied from a web page or a slide has spaces that YAML takes for letters.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\u3000", " ").Replace(text)
	isJSON := json.Valid([]byte(text))
	if isJSON {
		text = surrogatePair.ReplaceAllStringFunc(text, joinSurrogates)
	}
	for line := range strings.SplitSeq(text, "\n") {
		d.lines = append(d.lines, []rune(line))
	}
	if fault := d.decode(versionLine.ReplaceAllString(text, "${1}1")); fault != nil {
		return nil, fault
	}
	if d.root == nil {
		return d, nil
	}
	if !isJSON {
		keepNames(d.root)
	}
	return d, d.checkAliases()
}

// The YAML library refuses both of these, though it reads all else of YAML 1.2
// and of JSON.
var (
	versionLine   = regexp.MustCompile(`(?m)^(%YAML[ \t]+1\.)2`)
	surrogatePair = regexp.MustCompile(`\\\\|\\u(?i:d[89ab]..)\\u(?i:d[c-f]..)`) // or an escaped backslash, which starts none
)

func joinSurrogates(escapes string) string {
	var character string
	if escapes == `\\` || json.Unmarshal([]byte(`"`+escapes+`"`), &character) != nil {
		return escapes
	}
	return character
}

// keepNames makes text of each Null, NULL, null or ~ that the file declares as
// a name, which YAML would take for a value left out.
func keepNames(root *yaml.Node) {
	declared := map[string]bool{}
	var nulls []*yaml.Node
	var visit func(n *yaml.Node, listsNames bool)
	visit = func(n *yaml.Node, listsNames bool) {
		for i, child := range n.Content {
			key := ""
			if n.Kind == yaml.MappingNode && i%2 == 1 {
				key = n.Content[i-1].Value
			} else if n.Kind == yaml.MappingNode || listsNames {
				declared[child.Value] = true
			}
			if child.Tag == "!!null" && child.Value != key {
				nulls = append(nulls, child)
			}
			visit(child, strings.EqualFold(key, "cast") || strings.EqualFold(key, "places"))
		}
	}
	visit(root, false)
	for _, n := range nulls {
		if declared[n.Value] {
			n.Tag = "!!str"
		}
	}
}

func fileTooLarge(what string) *LimitError {
	return &LimitError{What: what, Limit: MaxFileSize, WayOut: "use counts, families and ranges to shorten it"}
}

func pastLimit(limit *LimitError) *Error { return &Error{Message: limit.Error(), limit: limit} }

func (d *document) decode(text string) *Error {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return d.syntaxError(err, text)
		case len(doc.Content) == 0 || isEmpty(doc.Content[0]):
		case d.root != nil:
			return d.locate(&Error{Message: "a second " + d.kind + " starts here", Hint: "keep one " + d.kind + " in a file, or remove the ---"}, doc.Line, doc.Column)
		default:
			d.root = doc.Content[0]
		}
	}
}

// checkAliases refuses a document that its aliases would blow up.
func (d *document) checkAliases() *Error {
	size := 0
	for pending := []*yaml.Node{d.root}; len(pending) > 0; {
		n := pending[len(pending)-1]
		pending = append(pending[:len(pending)-1], n.Content...)
		if n.Alias != nil {
			pending = append(pending, n.Alias)
		}
		if size += len(n.Value) + len(n.Content); size > MaxFileSize {
			return d.locate(pastLimit(fileTooLarge("bytes in a "+d.kind+" file, with its aliases written out")), n.Line, n.Column)
		}
	}
	return nil
}

// locate puts e at a line and column.
func (d *document) locate(e *Error, line, column int) *Error {
	e.File, e.Line, e.Column = d.name, max(line, 1), max(column, 1)
	e.Source = string(d.line(e.Line))
	return e
}

// place locates e at offset runes into n's text.
func (d *document) place(e *Error, n *yaml.Node, offset int) *Error {
	line, column := n.Line, n.Column
	if offset > 0 || n.Style&^(yaml.TaggedStyle|yaml.FlowStyle) != 0 { // quoted, or a block
		line, column = d.position(n, offset)
	}
	return d.locate(e, line, column)
}

func (d *document) line(number int) []rune {
	if number < 1 || number > len(d.lines) {
		return nil
	}
	return d.lines[number-1]
}

// position finds the rune at offset in n's text. It follows the text through
// the source, so that quotes, indentation and folded lines are passed over.
func (d *document) position(n *yaml.Node, offset int) (line, column int) {
	text := []rune(scalarText(n))
	if len(text) == 0 {
		return n.Line, n.Column
	}
	wanted := []rune(strings.Join(strings.Fields(string(text[:min(offset+1, len(text))])), ""))
	line, column = n.Line, n.Column
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		line, column = line+1, 1
	}
	for ; line <= len(d.lines); line, column = line+1, 1 {
		for source := d.line(line); column <= len(source); column++ {
			if source[column-1] != wanted[0] {
				continue
			}
			if wanted = wanted[1:]; len(wanted) > 0 {
				continue
			}
			if offset >= len(text) {
				column++
			}
			return line, column
		}
	}
	return n.Line, n.Column
}

// startsWithTag reports whether YAML has taken a ! at the start of n as a tag.
func (d *document) startsWithTag(n *yaml.Node) bool {
	line := d.line(n.Line)
	source := line[min(max(n.Column-1, 0), len(line)):]
	isStandard := len(source) > 1 && source[1] == '!' && (n.Tag == "!!str" || n.Tag == "!!int" || n.Tag == "!!float")
	return len(source) > 0 && source[0] == '!' && !isStandard
}

// scalarText leaves out the invisible characters that force a direction of
// writing, since they would turn round whatever is printed after the text.
func scalarText(n *yaml.Node) string {
	return strings.TrimFunc(strings.Map(func(r rune) rune {
		if forcesDirection(r) {
			return -1
		}
		return r
	}, n.Value), unicode.IsSpace)
}

func forcesDirection(r rune) bool {
	return '\u202a' <= r && r <= '\u202e' || '\u2066' <= r && r <= '\u2069'
}

// isEmpty reports whether a value is left out or blank.
func isEmpty(n *yaml.Node) bool {
	return n == nil || n.Kind == yaml.ScalarNode && (n.Tag == "!!null" || scalarText(n) == "" && n.Style&yaml.TaggedStyle == 0)
}
