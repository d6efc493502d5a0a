package proof_test

import (
	"regexp"
	"strings"
	"testing"

	"rivercross/graph/proof"
	"rivercross/internal/testpuzzle"
)

// eachChanged reads every text that change makes of each of the solutions, and passes on those that get a verdict.
func eachChanged(t *testing.T, change func(text string) []string, check func(text, whole, got string, run proof.Run)) {
	t.Helper()
	for _, test := range solutions {
		p := testpuzzle.Load(t, test.puzzle)
		for _, text := range test.texts {
			whole, _ := readPlan(p, text)
			for _, changed := range change(text) {
				if plan, err := readPlan(p, changed); err == nil {
					check(changed, brief(p, whole), brief(p, plan), proof.Replay(p, plan))
				}
			}
		}
	}
}

// The reader knows few of the words that people use, and must not blame them for it.
func TestAnUnknownWordNeverFailsASolution(t *testing.T) {
	word, sentence := regexp.MustCompile(`[A-Za-z]{3,}`), regexp.MustCompile(`[^.\n]+`)
	garble := func(text string) (texts []string) {
		for _, at := range append(word.FindAllStringIndex(text, -1), sentence.FindAllStringIndex(text, -1)...) {
			texts = append(texts, text[:at[0]]+word.ReplaceAllString(text[at[0]:at[1]], "blorp")+text[at[1]:])
		}
		return texts
	}
	eachChanged(t, garble, func(text, _, got string, run proof.Run) {
		if !run.Complete {
			t.Errorf("%q: got %q", text, got)
		}
	})
}

// Only the whole of a solution shows its notation for sure, but its start must not be taken for another plan.
func TestASolutionCutShortIsNeverIllegal(t *testing.T) {
	lineEnd := regexp.MustCompile(`\n+`)
	cut := func(text string) (texts []string) {
		for i, at := range lineEnd.FindAllStringIndex(text, -1) {
			if i > 1 { // a heading and the start are no plan
				texts = append(texts, text[:at[0]])
			}
		}
		return texts
	}
	eachChanged(t, cut, func(text, whole, got string, run proof.Run) {
		if run.Fault != nil || !strings.HasPrefix(whole, got) {
			t.Errorf("%q: got %q of %q", text, got, whole)
		}
	})
}

// mailed gives a text as e-mail leaves it: wrapped at several widths, and each of those quoted.
func mailed(text string) (texts []string) {
	for _, width := range []string{"40", "56", "72"} {
		wrapped := strings.TrimSpace(regexp.MustCompile(`(?m)(.{1,`+width+`})(?: +|$)\n?`).ReplaceAllString(text, "$1\n"))
		texts = append(texts, wrapped, "> "+strings.ReplaceAll(wrapped, "\n", "\n> "))
	}
	return texts
}

func TestAMailedSolutionIsNeverAnotherPlan(t *testing.T) {
	eachChanged(t, mailed, func(text, whole, got string, _ proof.Run) {
		if got != whole {
			t.Errorf("%q: got %q, not %q", text, got, whole)
		}
	})
}

func TestMailedProseIsRead(t *testing.T) {
	const prose = "The farmer rows the goat across and comes back alone. He takes the wolf over and brings the goat back with him. " +
		"Then he takes the cabbage across, returns by himself, and takes the goat over."
	p := testpuzzle.Load(t, goat)
	for _, text := range mailed(prose) {
		if plan, err := readPlan(p, text); brief(p, plan) != "FG>right F>left FW>right FG>left FC>right F>left FG>right" {
			t.Errorf("%q: got %q, %v", text, brief(p, plan), err)
		}
	}
}
