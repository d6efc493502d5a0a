// Package yamlfile reads a puzzle or a style as people save it, and keeps its
// lines so that a message can point into them.
package yamlfile

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// MaxSize is in bytes, and holds also with a file's aliases written out.
const MaxSize = 1 << 20

// File is one YAML document.
type File struct {
	Root  *yaml.Node // nil if the file is empty; each alias is replaced by its value
	lines [][]rune
}

// Fault is why a file can't be read.
type Fault struct {
	Line, Column  int // from 1, in characters
	Message, Hint string

	// Limit is set if the fault is to be past a limit. Message then says what is counted.
	Limit int64
}

// The YAML library refuses both of these, though it reads all else of YAML 1.2 and of JSON.
var (
	versionLine   = regexp.MustCompile(`(?m)^(%YAML[ \t]+1\.)2`)
	surrogatePair = regexp.MustCompile(`\\\\|\\u(?i:d[89ab]..)\\u(?i:d[c-f]..)`) // or an escaped backslash, which starts none
)

// Read reads a file of some kind, such as "puzzle". The File has its lines even if there is a fault.
func Read(kind string, src []byte) (*File, *Fault) {
	f := &File{}
	if len(src) > MaxSize {
		return f, tooLarge("bytes in a "+kind+" file", 1, 1)
	}
	text, _, err := transform.String(transform.Chain(unicode.BOMOverride(transform.Nop), norm.NFC), string(src))
	if err != nil {
		return f, &Fault{Line: 1, Column: 1, Message: err.Error(), Hint: "save the file as UTF-8"}
	}
	// Text copied from a web page or a slide has spaces that YAML takes for letters.
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ", "\u202f", " ", "\u3000", " ").Replace(text)
	isJSON := json.Valid([]byte(text))
	if isJSON {
		text = surrogatePair.ReplaceAllStringFunc(text, joinSurrogates)
	}
	for line := range strings.SplitSeq(text, "\n") {
		f.lines = append(f.lines, []rune(line))
	}
	if fault := f.decode(kind, versionLine.ReplaceAllString(text, "${1}1")); fault != nil || f.Root == nil {
		return f, fault
	}
	if !isJSON {
		keepNames(f.Root)
	}
	return f, f.replaceAliases(kind)
}

func tooLarge(what string, line, column int) *Fault {
	return &Fault{Line: line, Column: column, Limit: MaxSize, Message: what, Hint: "use counts, families and ranges to shorten it"}
}

func joinSurrogates(escapes string) string {
	var character string
	if escapes == `\\` || json.Unmarshal([]byte(`"`+escapes+`"`), &character) != nil {
		return escapes
	}
	return character
}

// decode sets Root to the only document that is not empty.
func (f *File) decode(kind, text string) *Fault {
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return f.syntaxFault(err, text)
		case len(doc.Content) == 0 || IsEmpty(doc.Content[0]):
		case f.Root != nil:
			return &Fault{Line: doc.Line, Column: doc.Column, Message: "a second " + kind + " starts here", Hint: "keep one " + kind + " in a file, or remove the ---"}
		default:
			f.Root = doc.Content[0]
		}
	}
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

// replaceAliases puts each alias's value in its place, unless they would blow the file up.
func (f *File) replaceAliases(kind string) *Fault {
	size := 0
	for pending := []**yaml.Node{&f.Root}; len(pending) > 0; {
		slot := pending[len(pending)-1]
		if pending = pending[:len(pending)-1]; (*slot).Alias != nil {
			*slot = (*slot).Alias
		}
		n := *slot
		if size += len(n.Value) + len(n.Content); size > MaxSize {
			return tooLarge("bytes in a "+kind+" file, with its aliases written out", n.Line, n.Column)
		}
		for i := range n.Content {
			pending = append(pending, &n.Content[i])
		}
	}
	return nil
}
