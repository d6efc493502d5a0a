package paint

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

// texSymbols holds the characters that need a command. None needs a package, a
// font encoding or an input encoding.
var texSymbols = map[rune]string{
	'\\': `\textbackslash{}`, '{': `\{`, '}': `\}`, '$': `{\char36}`, '&': `\&`, '#': `\#`, '%': `\%`, '_': `\_`,
	'^': `\textasciicircum{}`, '~': `\textasciitilde{}`, '<': `\textless{}`, '>': `\textgreater{}`, '|': `\textbar{}`,
	'"': `{\ttfamily\char34}`, '`': "", '\u00a0': "~",
	'ß': `\ss{}`, 'æ': `\ae{}`, 'Æ': `\AE{}`, 'œ': `\oe{}`, 'Œ': `\OE{}`, 'ø': `\o{}`, 'Ø': `\O{}`,
	'ł': `\l{}`, 'Ł': `\L{}`, 'ı': `\i{}`, '¡': `\textexclamdown{}`, '¿': `\textquestiondown{}`,
	'–': `\textendash{}`, '—': `\textemdash{}`, '…': `\dots{}`,
	'‘': `\textquoteleft{}`, '’': `\textquoteright{}`, '“': `\textquotedblleft{}`, '”': `\textquotedblright{}`,
	'„': `{,}\kern-.1em{,}`, '«': `\raisebox{.2ex}{$\scriptscriptstyle\ll$}`, '»': `\raisebox{.2ex}{$\scriptscriptstyle\gg$}`,
	'×': `$\times$`, '·': `$\cdot$`, '•': `$\bullet$`, '−': `$-$`, '∞': `$\infty$`, '≤': `$\leq$`, '≥': `$\geq$`, '≈': `$\approx$`,
	'→': `$\rightarrow$`, '←': `$\leftarrow$`, '↔': `$\leftrightarrow$`,
}

var texAccents = map[rune]string{
	0x300: "`", 0x301: "'", 0x302: "^", 0x303: "~", 0x304: "=", 0x306: "u",
	0x307: ".", 0x308: `"`, 0x30a: "r", 0x30b: "H", 0x30c: "v", 0x327: "c",
}

// texCharacter returns the code for a character, or "" if pdflatex cannot set it.
func texCharacter(r rune) string {
	if code, ok := texSymbols[r]; ok {
		return code
	}
	if ' ' <= r && r <= '~' {
		return string(r)
	}
	parts := []rune(norm.NFD.String(string(r)))
	if len(parts) != 2 || parts[0] < 'A' || parts[0] > 'z' || texAccents[parts[1]] == "" {
		return ""
	}
	letter := string(parts[0])
	if letter == "i" || letter == "j" {
		letter = `\` + letter // without its dot
	}
	return `\` + texAccents[parts[1]] + "{" + letter + "}"
}

// texString returns the code for a string of characters that pdflatex can set.
func texString(s string) string {
	var code strings.Builder
	var last rune
	for _, r := range s {
		if r == last && strings.ContainsRune("-', ", r) {
			code.WriteString("{}") // or TeX would make one character of the two
		}
		code.WriteString(texCharacter(r))
		last = r
	}
	return code.String()
}
