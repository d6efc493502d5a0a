package boxes

import (
	"slices"

	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/view"
)

// Surroundings are what goes around the reachable states.
type surroundings struct {
	areas  []area
	legend canvas.Panel
	extra  []canvas.Panel // that the request needs room for
}

type surroundingsKey struct {
	*detail
	least    model.Role
	goalsRun way
}

// around returns the surroundings of a detail with loads from a role up, or nil if those find no room.
func (b *fitter) around(d *detail, least model.Role, goalsRun way) *surroundings {
	key := surroundingsKey{d, least, goalsRun}
	around, known := b.surroundings[key]
	if !known {
		if areas, ok := d.areas(b.rest, least, goalsRun); ok {
			around = &surroundings{areas, d.legendFor(least), b.Request.Room}
		}
		b.surroundings[key] = around
	}
	return around
}

// panels returns all that must be arranged, the areas first.
func (s *surroundings) panels() []canvas.Panel {
	panels := make([]canvas.Panel, len(s.areas))
	for i, shapes := range s.areas {
		for _, shape := range shapes {
			panels[i] = append(panels[i], canvas.Block{Size: shape.size})
		}
	}
	return slices.Concat(panels, []canvas.Panel{s.legend}, s.extra)
}

// as returns the surroundings with their areas and legend in only the shapes that an arrangement chose.
func (s *surroundings) as(a canvas.Arrangement) *surroundings {
	chosen := &surroundings{extra: s.extra}
	if len(s.legend) > 0 {
		chosen.legend = canvas.Panel{s.legend[a.Spots[len(s.areas)].Shape]}
	}
	for i, shapes := range s.areas {
		chosen.areas = append(chosen.areas, area{shapes[a.Spots[i].Shape]})
	}
	return chosen
}

// including adds the unreachable states to a drawing, where they were given room.
func (s *surroundings) including(dr *view.Drawing) *view.Drawing {
	for i, shapes := range s.areas {
		spot := dr.Arrangement.Spots[i]
		dr.Layout.Merge(shapes[spot.Shape].Layout, spot.Rect.Min.Sub(dr.Arrangement.BodyAt))
	}
	return dr
}
