package graph

import (
	"container/heap"

	"rivercross/graph/internal/space"
	"rivercross/graph/puzzle"
)

// offers holds the least distance so far offered to each open state, as the
// textbook form of Dijkstra's algorithm does.
type offers struct {
	wave  *wave
	moves *space.Moves // of any cost
	heap  offerHeap
}

type offer struct {
	distance puzzle.Amount
	id       int
}

// makeFrom makes an offer along every edge from a layer to an open state.
func (o *offers) makeFrom(l layer) error {
	w, h := o.wave, &o.heap
	if w.needOpen(); h.places == nil {
		h.places = make([]*[pageSize]int32, w.space.Size()/pageSize+1)
	}
	var states, edges int
	for _, p := range l.patches {
		states += p.Size()
		for _, arrival := range w.walker.Leave(o.moves, p, w.open) {
			for to := range arrival.States() {
				h.lower(offer{l.distance + arrival.Cost, w.space.ID(to)})
				edges++
			}
		}
	}
	return w.meter.spend(w.walker.TakeSteps()+int64(edges), int64(states*len(w.space.Costs())))
}

func (o *offers) least() puzzle.Amount {
	if len(o.heap.offers) == 0 {
		return never
	}
	return o.heap.offers[0].distance
}

// accept closes the open states that have the least offer, and joins them to patches.
func (o *offers) accept(patches []space.Patch) []space.Patch {
	for distance := o.least(); o.least() == distance; heap.Pop(&o.heap) {
		if id := o.heap.offers[0].id; o.wave.marks[id] == 0 {
			state := o.wave.space.Locate(id)
			o.wave.close(state)
			patches = append(patches, state)
		}
	}
	return space.Tidy(patches)
}

// offerHeap is a heap.Interface with one offer for each state.
type offerHeap struct {
	offers []offer
	places []*[pageSize]int32 // in pages, since in most searches few states get an offer
}

const pageSize = 256

// place holds 1 + the index of a state's offer, or 0 if it has had none.
func (h *offerHeap) place(id int) *int32 {
	page := &h.places[uint(id)/pageSize]
	if *page == nil {
		*page = new([pageSize]int32)
	}
	return &(*page)[uint(id)%pageSize]
}

// lower adds an offer, unless its state has a better one.
func (h *offerHeap) lower(o offer) {
	if place := *h.place(o.id); place == 0 {
		heap.Push(h, o)
	} else if o.distance < h.offers[place-1].distance {
		h.offers[place-1] = o
		heap.Fix(h, int(place-1))
	}
}

func (h *offerHeap) Len() int           { return len(h.offers) }
func (h *offerHeap) Less(i, j int) bool { return h.offers[i].distance < h.offers[j].distance }

func (h *offerHeap) Swap(i, j int) {
	h.offers[i], h.offers[j] = h.offers[j], h.offers[i]
	*h.place(h.offers[i].id), *h.place(h.offers[j].id) = int32(i+1), int32(j+1)
}

func (h *offerHeap) Push(x any) {
	o, _ := x.(offer)
	h.offers = append(h.offers, o)
	*h.place(o.id) = int32(len(h.offers))
}

// Pop returns nothing, since accept has read the offer already.
func (h *offerHeap) Pop() any {
	h.offers = h.offers[:len(h.offers)-1]
	return nil
}
