package model

// A Highlight is a state that the author points out. It is always shown.
type Highlight struct {
	State State  // its Role says only whether it can be reached
	Note  string // may be empty
}

// Highlight returns the highlight of the state with an ID, or nil.
func (s *Summary) Highlight(id int) *Highlight {
	for i := range s.Highlights {
		if s.Highlights[i].State.ID == id {
			return &s.Highlights[i]
		}
	}
	return nil
}
