package figure

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rivercross/render/diagram"
	"rivercross/render/internal/scene"
)

// withholds reports whether the figure is a worksheet that asks for the given thing.
func (o Options) withholds(what string) bool { return slices.Contains(o.Blank, what) }

func (o Options) validateWorksheet() error {
	for _, what := range o.Blank {
		if !slices.Contains(Blanks(), what) {
			return fmt.Errorf("unknown --blank %q: use %s", what, strings.Join(Blanks(), ", "))
		}
	}
	switch {
	case len(o.Blank) == 0 && o.Key:
		return errors.New("--key fills in a worksheet; add the same --blank as the sheet has, such as --blank distances")
	case len(o.Blank) == 0:
		return nil
	case o.Frames != "":
		return errors.New("a worksheet (--blank) is one page, so it cannot have --frames; drop one of them")
	case o.Refused:
		return errors.New("--refused would give away what --blank asks; drop one of them")
	case o.Labels == labelsDots:
		return errors.New("--labels dots leaves no room to write what --blank asks; use --labels banks or tuple")
	case o.View == viewPlan:
		return errors.New("--view plan would give away what --blank asks; use --view layers")
	case o.View == viewLattice && (o.withholds(blankStates) || o.withholds(blankLoads)):
		return errors.New("the lattice's grid gives states and loads away; use --blank distances, or --view layers")
	}
	return nil
}

// worksheet draws a sheet to fill in, or its key. Both are laid out from the
// question alone, so they share their layout and it gives nothing away.
func (s *sheet) worksheet(lay func() (*drawing, error)) ([]*scene.Scene, error) {
	tooLarge := errors.New("a worksheet needs a box for each state and room to write, and this graph has none on this page; " +
		"show less with --depth or --only reachable, or use a larger --page")
	if s.d == nil || len(s.d.States) > maxBoxes || len(s.d.Crossings) > maxBoxCrossings {
		return nil, tooLarge
	}
	if len(s.d.States) == 0 {
		return nil, errors.New("no state is shown, so --blank leaves nothing to fill in; drop any --only or --depth, or loosen the puzzle's rules")
	}
	distances := s.opts.withholds(blankDistances)
	question, answer := s.d.Exercise(distances, s.opts.withholds(blankStates))
	s.d, s.neutral = question, distances
	if distances && s.opts.View != viewLattice {
		s.opts.Layout = cmp.Or(s.opts.Layout, "neato")
	}
	s.title = cmp.Or(s.opts.Title, s.d.Puzzle.Title)
	s.subtitle = "Fill in " + s.task()
	s.description = "A worksheet on the state graph of the puzzle “" + s.d.Puzzle.Title + "”. " + s.subtitle
	s.keys = slices.Clip // any revision keeps the plan and the reason out of the notes
	dr, err := lay()
	if errors.Is(err, errNoRoom) {
		return nil, tooLarge
	} else if err != nil {
		return nil, err
	}
	if s.opts.Key {
		s.leastHeading = s.heading(dr.arrangement.width).size
		s.d, s.subtitle = answer, "Key: "+s.task()
		s.description = "The key to a" + strings.TrimPrefix(s.description, "A")
	}
	items := s.paint(dr.layout, s.worksheetLook())
	if s.opts.withholds(blankLoads) && !s.opts.Key {
		items = append(items, s.loadBlanks(dr.layout)...)
	}
	return []*scene.Scene{s.scene(dr.arrangement, items...)}, nil
}

// task names what the sheet withholds.
func (s *sheet) task() string {
	var tasks []string
	if s.opts.withholds(blankStates) {
		tasks = append(tasks, fmt.Sprintf("who is where in each state, the %s too", s.d.Puzzle.Boat.Name))
	}
	if s.opts.withholds(blankLoads) {
		tasks = append(tasks, "who crosses at each blank")
	}
	if s.opts.withholds(blankDistances) {
		least := "fewest "
		if s.d.Puzzle.Timed {
			least = "least "
		}
		tasks = append(tasks, "the "+least+distanceTitle(s.d.Puzzle)+" to each state, or ∞ if there is no way")
	}
	return strings.Join(tasks, "; ") + "."
}

func (s *sheet) worksheetLook() look {
	full, asked := s.fullLook(), !s.opts.Key
	distances := s.opts.withholds(blankDistances)
	return look{
		state: func(i int) stateLook {
			l := full.state(i)
			l.noContents = asked && s.opts.withholds(blankStates)
			switch {
			case distances && asked:
				l.style, l.secret, l.noDistance = s.theme.states[diagram.Reachable], true, true
			case distances:
				l.style = s.theme.states[diagram.Reachable]
				if l.style.badge = s.theme.states[diagram.Path].badge; l.role == diagram.Unreachable {
					l.distance = "∞"
				}
			}
			return l
		},
		crossing: func(i int) crossingLook {
			l := full.crossing(i)
			if distances {
				l.style, l.secret = s.theme.crossings[diagram.Reachable], asked
			}
			l.noLoad = asked && s.opts.withholds(blankLoads)
			return l
		},
	}
}

// loadBlanks draws a box of one size wherever the key has a load.
func (s *sheet) loadBlanks(l *layout) []scene.Item {
	var blanks []scene.Item
	for _, c := range l.crossings {
		if len(c.load.lines) > 0 {
			box := scene.Around(c.load.at, c.loadRoom.X, c.loadRoom.Y)
			blanks = append(blanks, &scene.Box{Rect: box, Radius: 0.2 * em, Style: s.theme.blank})
		}
	}
	return blanks
}
