package prose

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// errNoPlan is the result of text that holds only remarks and comments.
var errNoPlan = errors.New("no plan")

// A candidate is one of the plans in a file, and the line that it starts on.
type candidate struct {
	line int
	plan puzzle.Plan
}

// file finds every plan in the text. They must be the same plan.
func (r *reader) file(all line) (puzzle.Plan, error) {
	if end := strings.LastIndex(all.text, "</think>"); end >= 0 { // a language model's notes to itself
		all = all.from(end + len("</think>"))
	}
	found, err := r.candidates(all)
	if err != nil {
		return nil, err
	}
	if len(found) > 0 {
		return r.agreed(found)
	}
	if lines := all.split(); len(lines) > 0 {
		return nil, at(lines[0], &mistake{"there is no crossing, here or below", "what follows a # is a comment; number crossings as \"1.\" or \"Step 1:\""})
	}
	return nil, nil
}

func (r *reader) candidates(all line) ([]candidate, error) {
	before, lists, after := moveLists(all)
	if len(lists) == 0 {
		return r.blocks(all)
	}
	found, err := r.each(lists, r.list)
	if err != nil || jsonStart().MatchString(all.text[:min(len(all.text), 1000)]) && strings.HasSuffix(strings.TrimSpace(all.text), "}") {
		return found, err
	}
	later, err := r.blocks(after)
	return slices.Concat(r.rivals(before, found[0].plan), found, later), err
}

// rivals looks at the reasoning that leads up to a plan. It is free text, unless
// all of it reads as crossings with which the plan does not begin.
func (r *reader) rivals(reasoning line, plan puzzle.Plan) []candidate {
	parsed := r.parsed
	found, _ := r.blocks(reasoning)
	r.parsed = parsed
	return slices.DeleteFunc(found, func(c candidate) bool {
		return len(c.plan) < 2 || samePlan(c.plan, plan[:min(len(c.plan), len(plan))])
	})
}

// blocks reads each fenced block, and the text outside them, as a plan of its own.
func (r *reader) blocks(all line) ([]candidate, error) {
	var outside strings.Builder
	var blocks []line
	number, offset, start := all.number, 0, -1
	for text := range strings.Lines(all.text) {
		mark := strings.TrimSpace(text)
		switch fence := strings.HasPrefix(mark, "~~~") || strings.HasPrefix(mark, "```") && !strings.Contains(strings.TrimLeft(mark, "`"), "`"); {
		case fence && start < 0:
			start = offset + len(text)
			blocks = append(blocks, line{number + 1, all.text[start:]})
		case fence:
			blocks[len(blocks)-1].text, start = all.text[start:offset], -1
		case start < 0:
			outside.WriteString(strings.TrimSuffix(text, "\n"))
		}
		outside.WriteByte('\n')
		number, offset = number+1, offset+len(text)
	}
	return r.each(append(blocks, line{all.number, outside.String()}), r.block)
}

func (r *reader) each(blocks []line, read func(line) (puzzle.Plan, error)) ([]candidate, error) {
	if len(blocks) > maxBlocks {
		return nil, &puzzle.LimitError{What: "plans in a file", Limit: maxBlocks, WayOut: "keep just one"}
	}
	var found []candidate
	for _, block := range blocks {
		plan, err := read(block)
		if err == nil {
			found = append(found, candidate{block.from(len(block.text) - len(strings.TrimLeft(block.text, " \n"))).number, plan})
		} else if !errors.Is(err, errNoPlan) {
			return nil, err
		}
	}
	return found, nil
}

func (r *reader) agreed(found []candidate) (puzzle.Plan, error) {
	first := found[0]
	for _, other := range found[1:] {
		if !samePlan(first.plan, other.plan) {
			return nil, at(line{number: other.line}, twoWays("the file",
				fmt.Sprintf("the plan at line %d: %s", first.line, r.outline(first.plan, other.plan)),
				fmt.Sprintf("the plan at line %d: %s", other.line, r.outline(other.plan, first.plan)), "keep just one plan in the file"))
		}
	}
	return first.plan, nil
}

// plan resolves moves, which may start afresh, as when the numbers do.
func (r *reader) plan(moves []move) (puzzle.Plan, error) {
	var found []candidate
	for start, end := 0, 1; end <= len(moves); end++ {
		if end == len(moves) || moves[end].afresh {
			plan, err := r.resolve(moves[start:end])
			if err != nil {
				return nil, err
			}
			found, start = append(found, candidate{moves[start].line.number, plan}), end
		}
	}
	if found == nil {
		return nil, nil
	}
	return r.agreed(found)
}
