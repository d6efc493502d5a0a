package sweep

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/graph/puzzle"
)

// maxCells is the size of the largest table.
const maxCells = 100_000

const wayOut = "use shorter ranges, or a list such as n=10,100,1000"

// Axis is a setting that varies.
type Axis struct {
	Name   string // as typed
	Values []string
}

// splitAxes parts settings into those that vary and those that do not. A list
// given to a setting that takes a list, such as times, is one value.
func splitAxes(p *puzzle.Puzzle, settings []string) (axes []Axis, fixed []string, err error) {
	var seen []string
	cells := 1
	for _, typed := range settings {
		name, value, _ := strings.Cut(typed, "=")
		name = strings.TrimSpace(name)
		setting, err := p.Setting(name)
		if err != nil {
			return nil, nil, err
		}
		if slices.Contains(seen, setting.Name) {
			return nil, nil, fmt.Errorf("%s is set twice; give it one range or list, as in %s=1..5", setting.Name, name)
		}
		seen = append(seen, setting.Name)
		if setting.List || !strings.Contains(value, "..") && !strings.Contains(value, ",") {
			fixed = append(fixed, typed)
			continue
		}
		values, err := puzzle.ParseList(value)
		if limit, ok := errors.AsType[*puzzle.LimitError](err); ok && strings.Contains(limit.What, "list") {
			err = &puzzle.LimitError{What: "cells along one axis of a table", Limit: limit.Limit, WayOut: wayOut}
		}
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", typed, err)
		}
		if cells *= len(values); cells > maxCells {
			return nil, nil, &puzzle.LimitError{What: "cells in a table", Limit: maxCells, WayOut: wayOut}
		}
		axis := Axis{Name: name}
		for _, v := range values {
			axis.Values = append(axis.Values, v.String())
		}
		axes = append(axes, axis)
	}
	return axes, fixed, nil
}

// Values returns each axis's value at the cell with this index.
func (t *Table) Values(cell int) []string {
	values := make([]string, len(t.Axes))
	for i, axis := range slices.Backward(t.Axes) {
		values[i], cell = axis.Values[cell%len(axis.Values)], cell/len(axis.Values)
	}
	return values
}

// Settings returns the axes' values at a cell as they would be typed.
func (t *Table) Settings(cell int) []string {
	settings := t.Values(cell)
	for i, axis := range t.Axes {
		settings[i] = axis.Name + "=" + settings[i]
	}
	return settings
}
