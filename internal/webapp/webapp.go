// Package webapp holds what runs in the browser, for the interactive page and
// for the playground, and puts it into one HTML document.
//
// The scripts are ordinary modules, which "npm run check" checks. They are
// joined here into one, so no two files may use the same top-level name.
package webapp

import (
	"bufio"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"rivercross/internal/words"
)

//go:embed page playground
var assets embed.FS

// Document is the content of an interactive page.
type Document struct {
	Title, Answer string
	Scheme        string // "light", "dark", or empty for the reader's choice
	Figure        string // SVG; trusted
	FigureStyle   string // CSS; trusted
	Words         words.Catalogue
	Data          any // written as JSON
}

// WritePage writes a page that loads nothing else.
func WritePage(w io.Writer, doc Document) error { return pageApp().write(w, doc) }

// WritePlayground writes the playground: an empty page with a sidebar, which
// fetches pages from its server. The config is written as JSON.
func WritePlayground(w io.Writer, config any) error {
	return playgroundApp().write(w, Document{Title: "rivercross playground", Data: config})
}

// An app is the fixed part of a document.
type app struct {
	Style   template.CSS
	Script  template.JS
	Sidebar template.HTML
	Policy  string
}

var (
	pageApp       = sync.OnceValue(func() app { return newApp("'none'", "page") })
	playgroundApp = sync.OnceValue(func() app { return newApp("'self'", "page", "playground") })
	skeleton      = sync.OnceValue(func() *template.Template {
		return template.Must(template.ParseFS(assets, "page/page.html"))
	})
)

// newApp joins the files of some folders. Only the last folder's main.js runs.
// Its policy lets no other script run, and lets it connect only to peer.
func newApp(peer string, folders ...string) app {
	var style, script, sidebar string
	for _, folder := range folders {
		style += join(folder + "/*.css")
		script += join(folder+"/*.js", folder+"/main.js")
		sidebar += join(folder + "/sidebar.html")
	}
	script += join(folders[len(folders)-1] + "/main.js")
	script = regexp.MustCompile(`(?m)^import [^;]*;\n`).ReplaceAllString(script, "")
	digest := sha256.Sum256([]byte(script))
	return app{
		Style: template.CSS(style), Script: template.JS(script), Sidebar: template.HTML(sidebar),
		Policy: "default-src 'none'; base-uri 'none'; img-src data:; style-src 'unsafe-inline'; connect-src " + peer +
			"; script-src 'sha256-" + base64.StdEncoding.EncodeToString(digest[:]) + "'",
	}
}

// join reads the files that match a pattern, in order of name. A browser hashes
// a script with plain newlines, whatever a Windows checkout has.
func join(pattern string, except ...string) string {
	names, _ := fs.Glob(assets, pattern) // the patterns are fixed
	var text strings.Builder
	for _, name := range names {
		if !slices.Contains(except, name) {
			content, _ := assets.ReadFile(name) // embedded, and just listed
			text.Write(content)
		}
	}
	return strings.ReplaceAll(text.String(), "\r\n", "\n")
}

func (a app) write(w io.Writer, doc Document) error {
	buffered := bufio.NewWriter(w)
	err := skeleton().Execute(buffered, map[string]any{
		"App": a, "Title": doc.Title, "Answer": doc.Answer, "Scheme": doc.Scheme, "Data": doc.Data, "Words": doc.Words.Page(),
		"Figure": template.HTML(doc.Figure), "FigureStyle": template.CSS(doc.FigureStyle),
	})
	if err != nil {
		return err
	}
	return buffered.Flush()
}
