package cli

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"rivercross/internal/testtool"
)

func TestExamplesParse(t *testing.T) {
	for _, cmd := range commands() {
		if len(cmd.examples) == 0 {
			t.Errorf("%s has no examples", cmd.name)
		}
		for _, e := range cmd.examples {
			words := regexp.MustCompile(`'[^']*'|\S+`).FindAllString(regexp.MustCompile(` [|<>].*`).ReplaceAllString(e.args, ""), -1)
			for i, word := range words {
				words[i] = strings.Trim(word, "'")
			}
			fs := cmd.declare()
			err := fs.Parse(words[1:])
			if err == nil {
				err = cmd.operands.read(new(call), fs.Args())
			}
			if words[0] != cmd.name || err != nil {
				t.Errorf("%s: the example %q: %v", cmd.name, e.args, err)
			}
		}
	}
}

func TestManualHasEveryFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	testtool.OK(t, err)
	for _, cmd := range commands() {
		fs := cmd.declare()
		for _, name := range append(fs.Names(), cmd.name) {
			if !regexp.MustCompile("[` ]" + name + "[` ]").Match(manual) {
				t.Errorf("docs/commands.md lacks %s, of %s", name, cmd.name)
			}
		}
	}
}
