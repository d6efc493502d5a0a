//go:build !linux

package graph

func newLabels(states int) []uint32 { return make([]uint32, states) }
