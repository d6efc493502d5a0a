package paint

import (
	"bytes"
	"io"
	"strconv"

	"rivercross/graph/puzzle"
	"rivercross/render/internal/scene"
)

// Limits of TeX, as TeX Live sets it up.
const (
	// MaxTikZSide is in points. TeX's lengths end at 16,383, and TikZ adds them.
	MaxTikZSide = 8000
	// maxTikZWords bounds one frame's share of TeX's 5 million words of memory:
	// about 12,000 lines, or 2,500 texts.
	maxTikZWords = 2_400_000
)

// texWords estimates the memory that TeX needs for some code, from measurement.
func texWords(code []byte) int {
	count := func(word string) int { return bytes.Count(code, []byte(word)) }
	return 3*len(code) + 600*count(`\node[`) + 200*(count("rounded corners=")+count(" circle ("))
}

// TikZ writes one tikzpicture, to \input in a document that loads tikz. Several
// scenes, all of one size, become Beamer overlays. Text is set in the document's
// font, and as outlines where pdflatex could not set it. docs/latex.md has the
// names of the nodes and styles.
func TikZ(w io.Writer, frames ...*scene.Scene) error {
	if err := check(frames); err != nil {
		return err
	}
	first := frames[0]
	if max(first.Width, first.Height) > MaxTikZSide {
		return &puzzle.LimitError{What: "points on a side of a TikZ picture", Limit: MaxTikZSide,
			WayOut: "choose a --page, or write PDF and use \\includegraphics"}
	}
	var body bytes.Buffer
	p := &tikzPainter{printer: newPrinter(&body), styles: tikzStyles{defined: map[string][]string{}, known: map[look]string{}}}
	for i, frame := range frames {
		before := body.Len()
		p.frame(frame, i, len(frames))
		if texWords(body.Bytes()[before:]) > maxTikZWords {
			return &puzzle.LimitError{What: "words of TeX's memory for one TikZ picture", Limit: maxTikZWords,
				WayOut: "write PDF and use \\includegraphics, or draw less with --only or --depth"}
		}
	}
	out := newPrinter(w)
	out.write(tikzOpening)
	p.styles.define(out, first.Serif)
	out.write(`\useasboundingbox (0,0) rectangle (`, number(first.Width), ",", number(first.Height), ");\n", tikzFit)
	_, _ = body.WriteTo(out)
	out.write("\\end{tikzpicture}\\endgroup%\n")
	return out.Flush()
}

const tikzOpening = `% Made by rivercross. Needs \usepackage{tikz}. To restyle it or add to it, set beforehand
% \tikzset{rivercross/.style={rc path state/.append style={fill=yellow}, execute at end picture={...}}}
\begingroup%
`

// tikzFit narrows a text that the document's font sets wider than it was measured.
const tikzFit = `\def\rcfit#1#2{\sbox0{#2}\ifdim\wd0>#1bp\resizebox{#1bp}{\height}{\usebox0}\else\usebox0\fi}
`

type tikzPainter struct {
	printer
	styles tikzStyles
}

func (p *tikzPainter) frame(s *scene.Scene, index, count int) {
	if count > 1 {
		overlay := strconv.Itoa(index + 1)
		if index == count-1 {
			overlay += "-" // it stays while the slide goes on
		}
		// As the argument of \only, the frame would be in memory several times over.
		p.write(`\def\rcshown{0}\only<`, overlay, `>{\def\rcshown{1}}\ifnum\rcshown=1`, "\n")
	}
	// A white page is the paper's, or the slide's own colour.
	if s.Background != white {
		p.box(background(s))
	}
	mark(p, s.Items...)
	if count > 1 {
		p.write("\\fi\n")
	}
	_ = p.Flush() // into memory
}

func (p *tikzPainter) box(b *scene.Box) {
	if b.Round {
		p.point(`\path[`+p.styles.options(look{style: b.Style})+"] ", b.Rect.Center())
		p.write(" circle (", number(b.Rounding()), "bp);\n")
		return
	}
	p.point(`\path[`+p.boxOptions(b)+"] ", b.Rect.Min)
	p.point(" rectangle ", b.Rect.Max)
	p.write(";\n")
}

// boxOptions gives a box its style and, as a node, its shape.
func (p *tikzPainter) boxOptions(b *scene.Box) string {
	options := p.styles.options(look{style: b.Style})
	switch {
	case b.Round:
		return options + ", circle"
	case b.Rounding() > 0:
		return options + ", rounded corners=" + number(b.Rounding()) + "bp"
	}
	return options
}

func (p *tikzPainter) point(prefix string, at scene.Point) {
	p.write(prefix)
	p.number("(", at.X)
	p.number(",", at.Y)
	p.write(")")
}

// group makes a named group's first item its node, if that is a box.
func (p *tikzPainter) group(g *scene.Group) {
	name, rest := styleName(g.Name), g.Items
	if name != "" && len(rest) > 0 {
		options, rect := "draw=none, fill=none", g.Bounds()
		if box, isBox := rest[0].(*scene.Box); isBox {
			options, rect, rest = p.boxOptions(box), box.Rect, rest[1:]
		}
		p.write(`\node[`, options)
		p.number(", inner sep=0pt, minimum width=", rect.Width())
		p.number("bp, minimum height=", rect.Height())
		p.write("bp] (", name)
		p.point(") at ", rect.Center())
		p.write(" {};\n")
	}
	mark(p, rest...)
}

func (p *tikzPainter) path(path *scene.Path) {
	p.write(`\path[`, p.styles.options(look{style: path.Style}), "]")
	for i, s := range path.Segments {
		if i%4 == 3 {
			p.write("\n ") // TeX reads lines of a limited length
		}
		switch s.Op {
		case scene.MoveTo:
			p.point(" ", s.To)
		case scene.LineTo:
			p.point(" -- ", s.To)
		case scene.CurveTo:
			p.point(" .. controls ", s.C1)
			p.point(" and ", s.C2)
			p.point(" .. ", s.To)
		case scene.Close:
			p.write(" -- cycle")
		}
	}
	p.write(";\n")
}

func (p *tikzPainter) text(t *scene.Text) {
	for _, part := range t.Split(func(r rune) bool { return texCharacter(r) != "" }) {
		switch part := part.(type) {
		case *scene.Text:
			p.node(part)
		case *scene.Path:
			part.Style.Name = "" // a text's style does not suit a path
			p.path(part)
		case *scene.Image:
			p.image(part)
		}
	}
}

func (p *tikzPainter) node(t *scene.Text) {
	p.write(`\node[`, p.styles.options(textLook(t)))
	p.write(", anchor=", [...]string{"base west", "base", "base east"}[t.Anchor])
	if t.Turned {
		p.write(", rotate=90")
	}
	p.point("] at ", t.At)
	p.number(` {\rcfit{`, t.Width()/textScale(t.Font))
	p.write("}{", texString(t.String), "}};\n")
}
