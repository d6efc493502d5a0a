//go:build !linux

package graph

func newLevels(states int) []uint32 { return make([]uint32, states) }
