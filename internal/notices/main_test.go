package main

import (
	"strings"
	"testing"

	"rivercross/internal/testtool"
)

func TestEveryLinkedModuleHasANotice(t *testing.T) {
	testtool.Need(t, "go")
	var text strings.Builder
	testtool.OK(t, writeNotices(&text))
	for _, want := range []string{"Go: LICENSE", "spf13/pflag", "Eclipse Public License", "SIL OPEN FONT LICENSE", "The FreeType Project LICENSE",
		"Jean-Sebastien Roy", "Takuji Nishimura", "Cynthia Brewer"} {
		if !strings.Contains(text.String(), want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(text.String(), "chromedp") {
		t.Error("the notices name a module that only tests use")
	}
}
