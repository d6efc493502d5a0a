package view

import (
	"slices"
	"strconv"

	"rivercross/internal/words"
	"rivercross/render/internal/canvas"
	"rivercross/render/internal/model"
	"rivercross/render/internal/room"
	"rivercross/render/internal/scene"
	"rivercross/render/internal/theme"
)

const (
	haloWidth   = 0.5 * em
	notePadding = 0.3 * em
	noteGap     = 0.25 * em // from a note to all else
	noteReach   = 9 * em    // from a note to its state
)

// noteWidths are those at which a note may be wrapped, the best first.
var noteWidths = []float64{16 * em, 9 * em, 6 * em}

// WithHighlights makes any view set the author's notes beside their states. Where
// there is no room, or the view has no picture of the state, the legend names it.
func WithHighlights(draw Func) Func {
	return func(f Figure) (*Drawing, error) {
		pending := f.Diagram.Highlights
		if len(pending) > 0 {
			f.Page = f.Page.Bleeding(haloWidth)
		}
		for {
			dr, err := draw(f)
			if err != nil || len(pending) == 0 {
				return dr, err
			}
			dr.notes = map[int][]scene.Item{}
			body, all := dr.paint(dr.FullLook()), pending
			pending = nil
			for _, h := range all {
				if dr.annotate(body, h) {
					pending = append(pending, h)
				} else {
					f.Notes = append(slices.Clip(f.Notes), f.spelledOut(h))
				}
			}
			if len(pending) == len(all) { // or else the legend has grown, and all may move
				return dr, nil
			}
		}
	}
}

func (f *Figure) spelledOut(h model.Highlight) string {
	state := f.CaptionNames().Inline(h.State.State)
	if h.Note == "" {
		return f.Say(words.NoteHighlighted, state)
	}
	return f.Say(words.NoteHighlightedNote, state, h.Note)
}

// groupsOf returns the groups that show a state: its own, and those of its contents that lie elsewhere.
func groupsOf(items []scene.Item, id int) (groups []*scene.Group) {
	var inner []*scene.Group // the contents of the latest state
	for g := range scene.Groups(items, "state", "contents") {
		if len(g.Items) > 0 && g.Attr("id") == strconv.Itoa(id) && !slices.Contains(inner, g) {
			groups, inner = append(groups, g), slices.Collect(scene.Groups(g.Items, "contents"))
		}
	}
	return groups
}

// picturesOf returns the bounds of each dot, box or picture that shows a state.
func picturesOf(items []scene.Item, id int) (pictures []scene.Rect) {
	for _, g := range groupsOf(items, id) {
		if g.Class == "state" {
			pictures = append(pictures, g.Items[0].Bounds())
		} else {
			pictures = append(pictures, g.Bounds())
		}
	}
	return pictures
}

// annotate finds room for a highlight's note, and reports whether the reader can
// then tell the state and its note from the body alone.
func (dr *Drawing) annotate(body []scene.Item, h model.Highlight) bool {
	const leastBox = 1.1 * em // anything lower is a dot
	pictures := picturesOf(body, h.State.ID)
	slices.SortStableFunc(pictures, func(a, b scene.Rect) int { return int(b.Height() - a.Height()) })
	if len(pictures) == 0 || pictures[0].Height() < leastBox && !dr.Layout.NamedByPlace {
		return false
	}
	return h.Note == "" || slices.ContainsFunc(pictures, func(picture scene.Rect) bool { return dr.noteBeside(picture, body, h) })
}

// noteBeside sets a highlight's note in the free room nearest to a picture, if there is any.
func (dr *Drawing) noteBeside(picture scene.Rect, body []scene.Item, h model.Highlight) bool {
	for _, notes := range dr.notes {
		body = append(slices.Clip(body), notes...)
	}
	target, a := picture.Grow(haloWidth), &dr.Arrangement
	crowd, solid := dr.crowdNear(body, picture, target.Grow(noteReach+noteWidths[0]+em))
	space, fill, ink := dr.Space(a.Width), theme.Fill("highlight", dr.Theme.Mark), dr.Theme.InkOnAccent(dr.Theme.Mark)
	var texts []canvas.Block
	for _, width := range noteWidths {
		texts = append(texts, dr.Lines(dr.Balanced(h.Note, canvas.Bold, width), canvas.Bold, theme.Fill("highlight note", ink), scene.Middle))
	}
	for distance := 0.6 * em; distance <= noteReach; distance += 0.6 * em {
		for _, text := range texts {
			for _, spot := range around(target, text.Size.Add(scene.Pt(2*notePadding, notePadding)), distance) {
				used := a.Used.Union(spot.Add(a.BodyAt))
				from, to := spot.Grow(-notePadding/2).Nearest(target.Center()), room.Exit(target, spot.Center())
				if used.Width() > space.X || used.Height() > space.Y || !crowd.Free(spot.Grow(noteGap), -1, 0) ||
					slices.ContainsFunc(solid, func(r scene.Rect) bool { return room.Crosses(from, to, r) }) {
					continue
				}
				a.Used = used
				dr.notes[h.State.ID] = append([]scene.Item{wedge(from, to, fill), &scene.Box{Rect: spot, Radius: notePadding, Style: fill}}, text.Around(spot.Center())...)
				return true
			}
		}
	}
	return false
}

// around lists rectangles of a size at a distance from a target, those above and below it first.
func around(target scene.Rect, size scene.Point, distance float64) (spots []scene.Rect) {
	reach := scene.Pt((target.Width()+size.X)/2+distance, (target.Height()+size.Y)/2+distance)
	for along := 0.0; along <= 1; along += 0.125 {
		for _, d := range []scene.Point{{X: along, Y: -1}, {X: along, Y: 1}, {X: -along, Y: -1}, {X: -along, Y: 1}, {X: 1, Y: along}, {X: -1, Y: along}, {X: 1, Y: -along}, {X: -1, Y: -along}} {
			spots = append(spots, scene.Around(target.Center().Add(scene.Pt(d.X*reach.X, d.Y*reach.Y)), size.X, size.Y))
		}
	}
	return spots
}

// crowdNear returns all that a note must not touch in some part of the body, and the
// texts and shapes among that, other than its own state's, which its wedge must not cross.
func (dr *Drawing) crowdNear(body []scene.Item, own, near scene.Rect) (crowd *room.Crowd, solid []scene.Rect) {
	crowd = &room.Crowd{}
	for _, spot := range dr.Arrangement.Spots {
		solid = append(solid, spot.Rect.Add(dr.Arrangement.BodyAt.Mul(-1)).Grow(noteGap))
	}
	for item := range scene.Leaves(append(dr.halos(body), body...)...) {
		bounds := item.Bounds()
		if !bounds.Grow(em).Overlaps(near) || own.Grow(haloWidth+1).Contains(bounds) {
			continue
		}
		if box, isBox := item.(*scene.Box); isBox && bounds.Contains(own) {
			item = box.Outline() // the frame of an area
		}
		if path, isPath := item.(*scene.Path); isPath {
			for line := range path.Polylines(0.2) {
				crowd.AddLine(room.Scenery, line, path.Style.Width)
			}
		} else {
			solid = append(solid, bounds.Grow(0.2*em))
		}
	}
	for _, r := range solid {
		crowd.AddRect(r)
	}
	return crowd, solid
}

// halos returns a patch of colour for under each highlighted state in a body.
func (dr *Drawing) halos(body []scene.Item) (items []scene.Item) {
	for _, h := range dr.Diagram.Highlights {
		for _, picture := range picturesOf(body, h.State.ID) {
			items = append(items, &scene.Box{Rect: picture.Grow(haloWidth), Radius: canvas.BoxRadius + haloWidth, Style: theme.Fill("highlight", dr.Theme.Mark)})
		}
	}
	return items
}

// highlighted returns a body with the halos and notes of the states that it shows.
// They lie over the ground, and under all else.
func (dr *Drawing) highlighted(body []scene.Item) []scene.Item {
	marks := dr.halos(body)
	if marks == nil {
		return body
	}
	for _, h := range dr.Diagram.Highlights {
		groups := groupsOf(body, h.State.ID)
		if groups == nil {
			continue
		}
		marks = append(marks, dr.notes[h.State.ID]...)
		told := slices.ContainsFunc(groups, func(g *scene.Group) bool { return g.Attr("highlight") != "" })
		flag(groups[0], "highlight", !told) // an overview has pictures only
	}
	first := slices.IndexFunc(body, func(item scene.Item) bool {
		g, isGroup := item.(*scene.Group)
		return isGroup && (g.Class == "crossing" || g.Class == "state" || g.Class == "contents")
	})
	return slices.Insert(body, max(first, 0), scene.Item(&scene.Group{Class: "highlights", Items: marks}))
}
